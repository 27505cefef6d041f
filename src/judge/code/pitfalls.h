/* What in a solution's text means one thing here and another on the judge's machine. */
#ifndef JUDGE_CODE_PITFALLS_H
#define JUDGE_CODE_PITFALLS_H

#include "formats/layout.h"
#include "judge/code/code.h"

/* Turns each %I64d into the %lld that it means on Codeforces. True, with a warning, if there was
 * one that the code does not seem to keep to Windows. */
bool pitfalls_mend_formats(struct code *code, struct error *notice);

/* True, with a warning, if a plain `long` may be too short for the layout's answers. */
bool pitfalls_find_long(const struct code *code, const struct layout *layout, struct error *notice);

/* Whether it opens files in place of its standard streams, whoever compiles it. */
bool pitfalls_has_freopen(const struct code *code);

#endif
