/* Reads data in any layout, a case at a time and its queries in batches. `load`, `solve` and
 * `check` all go through here. */
#ifndef FORMATS_READER_H
#define FORMATS_READER_H

#include "formats/layout.h"
#include "formats/scanner.h"

struct reader_options {
    const struct layout *layout; /* NULL: detect it */
    const struct model *model;   /* replaces the layout's; may be NULL */
    const struct model *chosen;  /* the model that the user last chose; may be NULL */
    int64_t first;               /* replaces the layout's, unless FIRST_UNSET */
    enum ties ties;
    const char *column; /* of a table, by name or number; may be NULL */
    bool wants_problem; /* data without queries is an error */
    void (*warn)(void *listener, const struct error *notice); /* may be NULL */
    void *listener;
};

struct reader {
    struct reader_options options;
    struct scanner scanner;
    const struct layout *layout;
    const struct model *model; /* NULL for a list, unless the options name one */
    int64_t first;

    /* The current case. The caller may take `values` away and leave a zeroed list. */
    uint64_t case_number; /* from 1 */
    uint64_t case_count;
    struct numbers values;
    size_t length;
    uint64_t values_line;
    bool has_queries; /* even if there are 0 of them */
    uint64_t query_count;
    uint64_t queries_read;
    struct queries stored; /* if the layout cannot hand them out as they come */
    char column_title[64]; /* if the values are a table's column with a title */

    /* What detection found out. */
    bool starts_with_count; /* a list after its length */
    bool starts_alone;      /* a number alone on the first line, but not a problem */
    bool counts_agree;      /* whatever went wrong after this, the layout is the right one */

    /* Line breaks are not part of any layout, but they show where a count has gone wrong. */
    bool ignores_lines;
    bool has_doubt;
    struct error doubt;  /* an odd line; or why the data is a list and not a problem */
    size_t careful_left; /* pairs to read one by one, since a batch of them looked wrong */
};

/* Detects the layout. `source` is borrowed. reader_close is due even if this fails. */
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

/* Blames the error of a failed track_sum on the line of the values. Returns false. */
bool reader_refuse_misfit(const struct reader *reader, const struct track *track,
                          struct error *error);

/* Sums the current case under the reader's model. */
bool reader_sum(const struct reader *reader, struct track *track, struct prefix_table *table,
                struct error *error);

/* Reads the rest of the data on `trial`, a copy of a reader, and then rewinds. With `sums`, every
 * case must also fit the model. Afterwards `trial` owns nothing and tells how far it came. */
bool reader_rehearse(struct reader *trial, bool sums, struct error *error);

void reader_use_layout(struct reader *reader, const struct layout *layout);
void reader_warn(const struct reader *reader, const struct error *notice);
void reader_close(struct reader *reader);

#endif
