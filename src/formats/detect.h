/* Tells the layout from the shape of the first lines, and then commits to it: a damaged problem is
 * an error, and never turns into another layout. What has two readings is refused. */
#ifndef FORMATS_DETECT_H
#define FORMATS_DETECT_H

#include "formats/csv/table.h"

enum { FIRST_LINES = 3 };

/* The first lines of numbers, measured no further than it takes to tell layouts apart. */
struct first_lines {
    size_t counts[FIRST_LINES];  /* of tokens; 0 for a line that is not there or was not reached */
    int64_t firsts[FIRST_LINES]; /* 0 for a token that is no whole number */
    uint64_t line;
    bool is_numeric; /* those lines start and end with a number */
    bool has_commas[FIRST_LINES];
    bool has_tab; /* after the first token */
};

struct guess {
    const struct layout *layout;
    bool is_table;          /* a list, but in this dialect */
    struct dialect dialect; /* owned */
    struct first_lines lines;
    bool is_said;   /* to be values, by a title or the name of the file */
    bool is_headed; /* its title has a word for each number of a row */
};

/* Skips what stands above the data, and a list's count. `guess` starts zeroed. */
bool detect_layout(struct parse *parse, struct guess *guess, struct error *error);

/* Fails if the list that was read may as well be something else. */
bool detect_check_list(const struct parse *parse, const struct guess *guess, struct error *error);

/* Reads the text that has ended the data, and warns that it is ignored. Fails if it holds another
 * problem. */
bool detect_check_sequel(const struct parse *parse, struct error *error);

#endif
