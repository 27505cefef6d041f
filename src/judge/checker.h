/* Compares a solution's output with the right answers, token by token. */
#ifndef JUDGE_CHECKER_H
#define JUDGE_CHECKER_H

#include "formats/reader.h"
#include "judge/diagnosis.h"

/* Options for reading a problem exactly as its statement means it. `layout` may be NULL. */
struct reader_options checker_options(const struct layout *layout);

/* Both fill in a zeroed verdict, and fail only if the problem is damaged or cannot be read.
 *
 * For a saved output, whose cause is looked for. What only the contest's judge would refuse, such
 * as commas, gets a warning. */
bool checker_judge_file(struct reader *problem, struct source *output, const struct warner *warner,
                        struct verdict *verdict, struct error *error);

/* For what a program has printed, where that is bad output. Every answer is shown to `diagnosis`,
 * which may be NULL. */
bool checker_judge_run(const struct layout *layout, const struct buffer *input, const char *printed,
                       size_t length, struct diagnosis *diagnosis, struct verdict *verdict,
                       struct error *error);

/* Whether an output has nothing but integers and white space. */
bool checker_has_only_numbers(const char *output);

/* The warning for a verdict that is_padded. */
void checker_warn_of_padding(const struct warner *warner);

/* Replaces `answers` with the right ones, for a problem that the statement allows. */
bool checker_answers(const struct layout *layout, const struct problem *problem,
                     struct numbers *answers, struct error *error);

#endif
