/* Builds a solution in a private folder. */
#ifndef JUDGE_CODE_COMPILE_H
#define JUDGE_CODE_COMPILE_H

#include "judge/code/kit.h"
#include "judge/process/runner.h"
#include "judge/verdict.h"

enum { COMMAND_WORDS = 40 };

/* A command with its holes filled in. */
struct command_line {
    struct buffer storage;
    char *words[COMMAND_WORDS + 1];
};

/* The caller fills in the first four fields and leaves the others zeroed. compile_free is due. */
struct build {
    const struct code *code;
    const struct outline *outline;
    bool with_driver;
    bool with_checks;

    bool is_runnable;
    struct launch launch; /* if it is runnable */
    struct buffer log;    /* otherwise, what the compiler said */
    bool driver_failed;   /* and whether it was our call of getMinCost that it refused */

    struct buffer folder;
    struct buffer tool;
    struct kit kit;
    struct command_line command;
};

/* Code that does not compile is no failure here; a compiler that is missing or broken is. */
bool compile_build(struct build *build, struct error *error);

/* Rewrites a message so that it names the learner's file, and not our copy. */
void compile_rename(const struct build *build, char excerpt[EXCERPT_SIZE]);

void compile_free(struct build *build);

#endif
