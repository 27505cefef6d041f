/* The state of a layout's parser, and the pieces that layouts are made of: a count, that many
 * values, and queries as pairs or as two lists of indexes. */
#ifndef FORMATS_SECTIONS_H
#define FORMATS_SECTIONS_H

#include "formats/layout.h"
#include "formats/layouts/indexes.h"
#include "formats/request.h"
#include "formats/values.h"

#define SECTIONS_LIST_GOES_ON "a number or the list's closing bracket"

/* What a layout makes of one case. It owns its lists. */
struct parsed_case {
    struct values values;
    size_t length;    /* as the data announced it; 0 for a list without a count */
    bool has_queries; /* even if there are 0 of them */
    uint64_t query_count;
    struct indexes starts, ends; /* unless the queries follow as pairs */
};

struct parse {
    struct reader_options options;
    struct scanner scanner;
    const struct model *model; /* NULL for a list, unless the options name one */
    int64_t first;
    uint64_t case_number, case_count;
    struct parsed_case current;
    uint64_t queries_read;
    size_t careful_left; /* pairs to read one by one, since a batch of them looked wrong */

    /* Line breaks are not part of any layout, but they show where a count has gone wrong. */
    bool ignores_lines;
    struct error odd_line; /* its line is 0 unless one has been seen */
};

/* Reads "the number of `things`", from `least` up to the limit that applies. */
bool sections_read_count(struct parse *parse, const char *things, uint64_t least, uint64_t *count,
                         struct error *error);

/* Reads the number of values, which must be within the limit, and later that many. */
bool sections_read_length(struct parse *parse, struct error *error);
bool sections_read_values(struct parse *parse, struct error *error);

/* Notes an odd line unless the count just read ends its own. */
void sections_expect_line_end(struct parse *parse, const char *things);

/* Makes the case's starts and ends its queries, if there are as many of each. */
bool sections_pair_up(struct parse *parse, struct error *error);

/* Whether those starts and ends are within the values. */
bool sections_check_indexes(const struct parse *parse, struct error *error);

/* Hands out up to QUERY_BATCH of the case's queries, and at least one if any are left. */
bool sections_read_queries(struct parse *parse, struct query *batch, size_t *count,
                           struct error *error);

#endif
