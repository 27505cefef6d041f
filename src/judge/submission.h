/* Judges a solution as it was handed in: a ready program, or a source file that is yet to be built
 * and whose layout is yet to be found. docs/architecture.md follows one on its way. */
#ifndef JUDGE_SUBMISSION_H
#define JUDGE_SUBMISSION_H

#include "judge/assignment.h"
#include "judge/code/toolbox.h"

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

/* Fills in a zeroed outcome. */
bool submission_judge_source(const char *path, const struct judge_options *options,
                             struct outcome *outcome, struct error *error);

/* In ready.c. `words` is the program and its arguments, and ends in NULL; in a class it has none.
 */
bool submission_judge_program(char *const *words, const struct judge_options *options,
                              struct outcome *outcome, struct error *error);
bool submission_fit_program(const char *path, const struct judge_options *options, struct fit *fit,
                            struct error *error);

#endif
