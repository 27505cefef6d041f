/* The command line. */
#ifndef SHELL_OPTIONS_H
#define SHELL_OPTIONS_H

#include "io/sink.h"
#include "workspace/workspace.h"

/* The strings are borrowed from argv; the two lists are owned. */
struct options {
    struct settings settings;
    enum color_choice color;
    bool is_interactive, echoes, keeps_going, is_safe;
    bool wants_help, wants_version;

    const char **files;
    size_t file_count;
    const char **lines; /* of -c */
    size_t line_count;
    char *const *words; /* COMMAND and its arguments, ending in NULL; or NULL */
};

struct option_help {
    const char *spelling;
    const char *meaning;
};

/* For --help and the man page. Ends with a NULL spelling. */
extern const struct option_help options_help[];

/* The caller frees the two lists, even on failure. */
bool options_parse(struct options *options, int argc, char **argv, struct error *error);

void options_print_help(struct sink *sink);

#endif
