/* How an output spells its answers. Codeforces' checkers take only plain integers between white
 * space: no commas, brackets, plus signs or leading zeros. */
#ifndef JUDGE_SPELLING_H
#define JUDGE_SPELLING_H

#include "formats/layout.h"

/* Starts zeroed. */
struct spelling {
    uint64_t lines; /* that have ended */
    size_t blanks;  /* before the current word */
    size_t length;  /* of the current word */
    char word[24];  /* its start; or that of the first odd word */
    bool is_odd;    /* a word is no plain integer; nothing after it is looked at */
    bool is_padded; /* a number fills 64 columns, which is what %I64d does outside Windows */
};

/* Looks at the next piece of an output. A count of 0 marks its end. */
void spelling_read(struct spelling *spelling, const char *bytes, size_t count);

/* Whether the layout's judge takes what was read. If not, `detail` says why, and on which line. */
bool spelling_suits(const struct spelling *spelling, const struct layout *layout,
                    struct error *detail);

/* The warning for %I64d. */
void spelling_explain_padding(struct error *notice);

#endif
