/* Reads data in any layout, a case at a time and its queries in batches. `load`, `solve` and
 * `check` all go through here. selection.h tells how a reading is chosen; this is the last step,
 * which reads by that reading alone. What does not fit it is an error. */
#ifndef FORMATS_READER_H
#define FORMATS_READER_H

#include "formats/selection.h"

struct reader {
    struct selection selection;
    struct parse parse;
    struct suggestions suggestions; /* for advice.c */
    uint64_t first_line;            /* of the source */

    /* Where the parse stands, for callers to read. `values` is borrowed from it. */
    const struct layout *layout;
    const struct model *model;        /* NULL for a list, unless the options name one */
    uint64_t case_number, case_count; /* from 1 */
    struct numbers values;
    size_t length;
    uint64_t query_count, queries_read;
};

/* Chooses a reading. `source` is borrowed, and must be at its start. The reader must stay where it
 * is. reader_close is due even if this fails. */
bool reader_open(struct reader *reader, struct source *source, const struct reader_options *options,
                 struct error *error);

/* Moves to the next case, checking whatever was skipped. After the last, *found is false and the
 * data is known to end there. */
bool reader_next_case(struct reader *reader, bool *found, struct error *error);

/* Hands out up to QUERY_BATCH of the case's queries, waiting for input only until it has the
 * first. A count of 0 means that all have been read. */
bool reader_queries(struct reader *reader, struct query *batch, size_t *count, struct error *error);

/* Appends all of the case's remaining queries to `into`. */
bool reader_store_queries(struct reader *reader, struct queries *into, struct error *error);

/* Moves the case's values and its remaining queries into a zeroed `into`. */
bool reader_take_case(struct reader *reader, struct problem_case *into, struct error *error);

/* Blames the error of a failed track_sum on the line of the values. Returns false. */
bool reader_refuse_misfit(const struct reader *reader, const struct track *track, uint64_t line,
                          struct error *error);

/* Sums the current case under the reader's model. */
bool reader_sum(const struct reader *reader, struct track *track, struct prefix_table *table,
                struct error *error);

void reader_close(struct reader *reader);

#endif
