/* The shape of the first lines of numbers, measured no further than it takes to tell layouts apart.
 */
#ifndef FORMATS_SKETCH_H
#define FORMATS_SKETCH_H

#include "formats/scan/scanner.h"

enum start {
    START_OTHER,   /* not with a number */
    START_ROW,     /* with a line of several */
    START_PAIR,    /* two, and more lines: 1709b */
    START_CASES,   /* one, one, several: 1922c */
    START_COUNTED, /* one, then a last line of that many */
    START_LONE,    /* one, otherwise */
};

struct sketch {
    enum start start;
    struct token first;
    bool has_tab;     /* after the first token */
    size_t counts[3]; /* of tokens on the first lines that have any, as far as they matter */
    bool is_numeric;  /* those lines end in a number, with no comma before it */
};

/* Consumes nothing. */
bool sketch_draw(struct sketch *sketch, struct scanner *scanner, struct error *error);

/* Whether a count, that many ascending values, a large count and thousands of indexes lie ahead.
 * No list looks like that, so the rest need not be held in memory to tell. Consumes nothing. */
bool sketch_is_large_problem(struct scanner *scanner);

#endif
