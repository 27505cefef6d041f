/* Queries without an array, as `queries add FILE` takes them: rows of two numbers, a table with the
 * columns from and to, or pairs in brackets. A column or a key named first says what they count
 * from. The frame and the audit are those of all data. */
#ifndef FORMATS_QUERY_FILE_H
#define FORMATS_QUERY_FILE_H

#include "formats/parse.h"

/* Starts zeroed. */
struct query_file {
    struct queries queries; /* owned */
    bool is_marked;         /* as queries, by brackets or by the titles from and to */
};

/* The caller frees the queries in any case. The track gives the model, the length and
 * the first index; its values are not read. */
bool query_file_read(struct source *source, const struct track *track, struct warner warner,
                     struct query_file *file, struct error *error);

#endif
