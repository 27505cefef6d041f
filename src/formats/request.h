/* What a caller asks of the reader, and where warnings go. Every stage may look at it. */
#ifndef FORMATS_REQUEST_H
#define FORMATS_REQUEST_H

#include "io/source.h"
#include "models/track.h"

struct reader_options {
    const struct layout *layout; /* NULL: detect it */
    const struct model *model;   /* replaces the layout's; may be NULL */
    const struct model *chosen;  /* the model that the user last chose; may be NULL */
    int64_t first;               /* replaces the layout's, unless FIRST_UNSET */
    enum ties ties;
    const char *column; /* of a table, by name or number; may be NULL */
    int64_t scale;      /* multiplies the values, which may then have decimals; 0 if it does not */
    bool wants_problem; /* data without queries is an error */
    void (*warn)(void *listener, const struct error *notice); /* may be NULL */
    void *listener;
    struct warner warner;
};

/* Warns about a line of the source, or with 0 about the whole. `hint` may be empty. */
void request_warn(const struct reader_options *options, const struct source *source, uint64_t line,
                  const char *hint, const char *format, ...) PRINTF_LIKE(5);

#endif
