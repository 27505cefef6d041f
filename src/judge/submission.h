/* Judges a solution as it was handed in: a ready program, or a source file that is yet to be built
 * and whose layout is yet to be found. docs/architecture.md follows one on its way. */
#ifndef JUDGE_SUBMISSION_H
#define JUDGE_SUBMISSION_H

#include "judge/code/toolbox.h"
#include "judge/outcome.h"

struct judge_options {
    struct plan plan;         /* its layout is the one to take, unless the samples show another */
    bool is_layout_fixed;     /* the user named it */
    bool is_model_fixed;      /* the user chose that of the layout, or most of the class did */
    bool wants_better_layout; /* is to be looked for, if a ready program fails the sample */
    double time_limit;
    uint64_t memory_limit; /* in bytes */
    bool is_contained;     /* where the system can contain */

    /* One of several: it is contained even if it is a ready program, must not solve the other
     * problem, and leaves the other cores to its classmates. */
    bool is_in_class;
    const char *root;        /* in a class, the student's own folder; NULL if there is none */
    struct toolbox *toolbox; /* see submission_prepare; NULL if none is shared */
    struct warner warner;
};

/* Whether this names a file in one of our languages. */
bool submission_is_source(const char *path);

/* Opens the zeroed options->toolbox, and does what these files' builds can share. toolbox_close is
 * due even on failure. */
bool submission_prepare(char *const *paths, size_t count, const struct judge_options *options,
                        struct error *error);

/* Builds a source file, or takes a ready program, and tries the samples. *model is that of the
 * problem which it shows evidence of solving, or NULL. */
bool submission_find_model(const char *path, const struct judge_options *options,
                           const struct model **model, struct error *error);

/* Both fill in a zeroed outcome. `words` is the program and its arguments, and ends in NULL. */
bool submission_judge_program(char *const *words, const struct judge_options *options,
                              struct outcome *outcome, struct error *error);
bool submission_judge_source(const char *path, const struct judge_options *options,
                             struct outcome *outcome, struct error *error);

#endif
