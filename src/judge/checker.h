/* Compares a solution's output with the right answers, token by token. */
#ifndef JUDGE_CHECKER_H
#define JUDGE_CHECKER_H

#include "formats/reader.h"
#include "judge/diagnosis.h"
#include "judge/verdict.h"

/* Options for reading a problem exactly as its statement means it. `layout` may be NULL. */
struct reader_options checker_options(const struct layout *layout);

/* Reads all of `problem` and of `output`, fills in a zeroed `verdict`, and shows every answer to
 * `diagnosis`, which may be NULL. Fails only if the problem is damaged or cannot be read. */
bool checker_compare(struct reader *problem, struct source *output, struct diagnosis *diagnosis,
                     struct verdict *verdict, struct error *error);

/* Replaces `answers` with the right ones, for a problem that the statement allows. */
bool checker_answers(const struct layout *layout, const struct problem *problem,
                     struct numbers *answers, struct error *error);

#endif
