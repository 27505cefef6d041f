/* Judges a source file as it was handed in: it is yet to be built, and its layout is yet to be
 * found. docs/architecture.md follows one on its way. */
#ifndef JUDGE_SUBMISSION_H
#define JUDGE_SUBMISSION_H

#include "judge/assignment.h"
#include "judge/code/toolbox.h"

/* Whether this names a file in one of the languages that can be built. */
bool submission_is_source(const char *path);

/* Opens the zeroed options->toolbox, and does what these files' builds can share. toolbox_close is
 * due even on failure. */
bool submission_prepare(char *const *paths, size_t count, const struct judge_options *options,
                        struct error *error);

/* Builds a source file, or takes a ready program, and tries the samples. Returns the layout that it
 * shows evidence of reading; or NULL, also if it cannot be tried. */
const struct layout *submission_find_layout(const char *path, const struct judge_options *options);

/* Whether this is one of the layouts in which the arguments of getMinCost are written. */
bool submission_is_function_layout(const struct layout *layout);

/* Fills in a zeroed outcome. */
bool submission_judge_source(const char *path, const struct judge_options *options,
                             struct outcome *outcome, struct error *error);

#endif
