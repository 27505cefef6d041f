/* The pieces that layouts are made of: a count, that many values, and queries as pairs or as two
 * lists of indexes. */
#ifndef FORMATS_SECTIONS_H
#define FORMATS_SECTIONS_H

#include "formats/parse.h"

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

/* The position that an index stands for; fails if that is not among the case's values. */
bool sections_locate(const struct parse *parse, struct placed_index index, size_t *position,
                     struct error *error);

/* Whether the starts and ends are within the values. */
bool sections_check_indexes(const struct parse *parse, struct error *error);

/* Hands out up to QUERY_BATCH of the case's queries, and at least one if any are left. */
bool sections_read_queries(struct parse *parse, struct query *batch, size_t *count,
                           struct error *error);

#endif
