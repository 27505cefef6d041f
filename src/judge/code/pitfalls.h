/* What in a solution's text means one thing here and another on the judge's machine. */
#ifndef JUDGE_CODE_PITFALLS_H
#define JUDGE_CODE_PITFALLS_H

#include "formats/layout.h"
#include "judge/code/outline.h"

/* Turns each %I64d into the %lld that it means on Codeforces. True, with a warning, if there was
 * one that the code does not seem to keep to Windows. */
bool pitfalls_mend_formats(struct code *code, struct error *notice);

/* True, with a warning, if a plain `long` may be too short for the layout's answers. */
bool pitfalls_find_long(const struct code *code, const struct layout *layout, struct error *notice);

/* Whether it opens files in place of its standard streams, whoever compiles it. */
bool pitfalls_has_freopen(const struct code *code);

/* Whether it seems to read a test. A demo may wait for a key, or prompt a person. */
bool pitfalls_reads_test(const struct code *code);

/* Fails for code that may well be right, but that we have no way to run. */
bool pitfalls_check_runnable(const struct code *code, const struct outline *outline,
                             struct error *error);

/* The compiler's option that supplies Windows' __int64; "" unless the code needs it. */
const char *pitfalls_shim(const struct code *code);

#endif
