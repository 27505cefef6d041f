/* Judges a solution as it was handed in: a ready program, or a source file that is yet to be built
 * and whose layout is yet to be found. */
#ifndef JUDGE_SUBMISSION_H
#define JUDGE_SUBMISSION_H

#include "judge/outcome.h"

struct judge_options {
    struct plan plan;         /* its layout is the one to take, unless the samples show another */
    bool is_layout_fixed;     /* the user named it */
    bool is_model_fixed;      /* the user chose that of the layout */
    bool wants_better_layout; /* is to be looked for, if a ready program fails the sample */
    double time_limit;
    uint64_t memory_limit; /* in bytes */
    struct warner warner;
};

/* Whether this names a file in one of our languages, and not an executable script. */
bool submission_is_source(const char *path);

/* Both fill in a zeroed outcome. `words` is the program and its arguments, and ends in NULL. */
bool submission_judge_program(char *const *words, const struct judge_options *options,
                              struct outcome *outcome, struct error *error);
bool submission_judge_source(const char *path, const struct judge_options *options,
                             struct outcome *outcome, struct error *error);

#endif
