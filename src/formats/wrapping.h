/* What pages and people put around data: titles, labels, fences, answers and explanations. */
#ifndef FORMATS_WRAPPING_H
#define FORMATS_WRAPPING_H

#include "formats/scan/scanner.h"

enum line_kind {
    LINE_TEXT,
    LINE_COMMENT,
    LINE_NUMBERS,
    LINE_ROW,       /* text, a delimiter and a number */
    LINE_LIST,      /* "heights = [7, 2]", "[7, 2]" or an object */
    LINE_STATEMENT, /* one of getMinCost's lists */
    LINE_ARROWS,    /* "3 -> capacity[] size n = 3" */
    LINE_FENCE,
};

static inline bool wrapping_is_list(enum line_kind kind)
{
    return kind == LINE_LIST || kind == LINE_STATEMENT;
}

/* The lines of text above data. Whether they are a table's header is for detection to say. */
struct titles {
    enum line_kind below; /* LINE_TEXT if no data was found */
    struct source_mark end;
    size_t count;
    char last[64];
    size_t words;     /* in the last */
    bool has_tab;     /* the last has one */
    bool may_be_data; /* the last may as well be a damaged line of numbers */
    bool goes_on;     /* the last declares a list, which the numbers below belong to */
    struct source_mark declaration; /* the first that looks like a list's; its line may be 0 */
    bool has_comment, has_digit, is_prose, is_endless;
};

/* Skips notes and all up to an opening fence, and looks past any titles. Refuses what only has data
 * somewhere in it, such as a web page. */
bool wrapping_open(struct scanner *scanner, struct titles *titles, struct error *error);

/* Moves on to a place that wrapping_open has seen. */
void wrapping_skip_to(struct scanner *scanner, struct source_mark place);

/* A walk through the text after data. Starts zeroed, apart from the first. */
struct sequel {
    bool under_output;
    bool has_text;         /* anything but fences */
    uint64_t numbers_line; /* the last line of numbers */
};

/* Moves to the next of getMinCost's lists, or the next block of numbers that are no answers.
 * False at the end. The caller skips that line. */
bool wrapping_find_more(struct scanner *scanner, struct sequel *sequel);

#endif
