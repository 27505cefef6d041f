/* The pieces that layouts are made of: a count, that many values, and queries as pairs or as two
 * lists of indexes. */
#ifndef FORMATS_SECTIONS_H
#define FORMATS_SECTIONS_H

#include "formats/reader.h"

/* Indexes that are checked only when all has been read, since their array may come after them. */
struct index_list {
    struct numbers indexes;
    uint64_t line;
    struct token lowest, highest;
};

/* Reads "the number of `things`", from `least` up to the limit that applies. */
bool sections_read_count(struct reader *reader, const char *things, uint64_t least, uint64_t *count,
                         struct error *error);

/* Reads the number of values, which must be within the limit. */
bool sections_read_length(struct reader *reader, size_t *length, struct error *error);

/* Doubts the count just read unless it ends its line. */
void sections_expect_line_end(struct reader *reader, const char *things);

/* Appends values whose number was not announced, up to the limit. */
bool sections_add_values(struct reader *reader, const int64_t *values, size_t count,
                         struct error *error);

bool sections_read_values(struct reader *reader, size_t length, struct error *error);

/* Reads up to *count pairs, and at least one. */
bool sections_read_pairs(struct reader *reader, struct query *batch, size_t *count,
                         struct error *error);

/* After an odd line, goes on with a warning if the rest of the data adds up; otherwise that line
 * is the error. `read` is whether reading has succeeded so far. */
bool sections_settle_doubt(struct reader *reader, bool read, struct error *error);

/* Appends the number that `token` holds. */
bool sections_add_index(struct index_list *list, const struct token *token, struct error *error);

/* Checks both lists against the values and stores them as the case's queries. */
bool sections_pair_up(struct reader *reader, const struct index_list *starts,
                      const struct index_list *ends, struct error *error);

#endif
