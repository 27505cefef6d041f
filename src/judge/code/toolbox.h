/* What the builds of one command share: the tools that have been found, and a temporary folder for
 * the builds and for <bits/stdc++.h>. Only a tool's cache is kept after toolbox_close. */
#ifndef JUDGE_CODE_TOOLBOX_H
#define JUDGE_CODE_TOOLBOX_H

#include <limits.h>

#include "judge/code/language.h"
#include "judge/process/runner.h"

enum { COMMAND_WORDS = 64 };

/* A command of a language's row, with its holes filled in. Starts zeroed. */
struct tool_command {
    struct buffer storage;
    char *words[COMMAND_WORDS + 1];
};

struct hole {
    const char *name; /* NULL ends a list */
    const char *value;
    bool is_path; /* its blanks do not part words; any other value may have holes of its own */
};

/* One language's tools. */
struct tool {
    const struct language *language;
    struct buffer path, home; /* {tool} and {home} */
    struct buffer cache;      /* {cache}; empty unless its language has a build_library */
    struct buffer rights;     /* to read them and the system; see contain.h */
};

/* Starts zeroed. A forked process may use it, but not close it. */
struct toolbox {
    struct buffer folder; /* {shared} */
    bool is_contained;
    uint64_t memory_limit; /* in bytes */
    struct tool tools[LANGUAGE_MOST];
};

bool toolbox_open(struct toolbox *toolbox, bool is_contained, uint64_t memory_limit,
                  struct error *error);
void toolbox_close(struct toolbox *toolbox);

/* Finds a language's tools, once. NULL if they are missing or broken. */
const struct tool *toolbox_find(struct toolbox *toolbox, const struct language *language,
                                struct error *error);

/* Gives an error the hint for tools that are there, but do not work. */
void toolbox_advise_mending(const struct tool *tool, struct error *error);

/* Precompiles <bits/stdc++.h>. Builds only take longer if the compiler cannot. */
bool toolbox_precompile(const struct toolbox *toolbox, const struct tool *tool,
                        struct error *error);

/* Copies a ready program into the toolbox's folder, and puts the copy's path in `copy`. */
bool toolbox_copy_program(const struct toolbox *toolbox, const char *path, char copy[PATH_MAX],
                          struct error *error);

/* Fills in {tool}, {home}, {cache}, {shared} and `holes`. */
bool toolbox_spell(const struct toolbox *toolbox, const struct tool *tool,
                   struct tool_command *line, const char *pattern, const struct hole *holes,
                   struct error *error);

/* Runs a tool, with no input. Fails if it cannot start or does not end. */
bool toolbox_run(struct runner *runner, struct launch launch, struct error *error);

#endif
