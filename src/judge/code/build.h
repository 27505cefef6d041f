/* One build of a solution, in a private folder of the toolbox: as a whole program or with a driver
 * for its getMinCost, and plain or with sanitizers. Each is made once, whichever process asks. */
#ifndef JUDGE_CODE_BUILD_H
#define JUDGE_CODE_BUILD_H

#include "judge/code/code.h"
#include "judge/code/toolbox.h"
#include "judge/outcome.h"

enum build_state {
    BUILD_SKIPPED,  /* it was not needed */
    BUILD_REFUSED,  /* the compiler refuses the learner's file */
    BUILD_NO_ENTRY, /* it takes the file, but there is no main, or no getMinCost that can be called
                     */
    BUILD_READY,
};

/* Plain data, since it goes through a file. */
struct build_result {
    enum build_state state;
    char copy[256]; /* the name of the solution's copy, as compilers' messages give it */
    char dialect[32], extras[128];
    char entries[1024];     /* each {entry} at which it may be meant to start, a line each */
    char log[EXCERPT_SIZE]; /* if it was refused, the compiler's first lines */
};

/* The caller fills in the first four fields and leaves the others zeroed. build_free is due. */
struct build {
    const struct code *code;
    struct toolbox *toolbox;
    bool with_driver;
    bool with_checks;

    struct build_result result;
    struct launch launch; /* if it is ready; for its first entry, until build_choose_entry */

    const struct tool *tool;
    struct buffer top;    /* holds the copies of the solution and its bundle */
    struct buffer folder; /* that of the solution's copy: the top, or a folder below it */
    struct buffer beside; /* the folder of the solution itself */
    struct buffer rights;
    struct tool_command command, settings;
};

/* Code that does not compile is no failure here; a compiler that is missing or breaks down is. */
bool build_make(struct build *build, struct error *error);

/* `entry` is a line of result.entries. */
bool build_choose_entry(struct build *build, const char *entry, struct error *error);

/* Rewrites a message so that it names the learner's files, and not the copies. */
void build_rename(const struct build *build, char excerpt[EXCERPT_SIZE]);

void build_free(struct build *build);

/* For a language's build_whole and build_function: */

/* Writes a file into the folder. */
bool build_write(const struct build *build, const char *name, const char *text,
                 struct error *error);

/* Compiles these files of the folder, and makes the state ready or refused. If it `may_retry`, the
 * language's remedies are tried; those that it took stay in force. */
bool build_compile(struct build *build, const char *sources, bool may_retry, struct error *error);

/* Runs a command of the language's row in the folder, and leaves what it said in `runner`. */
bool build_run_tool(struct build *build, struct runner *runner, const char *pattern,
                    const char *sources, struct error *error);

#endif
