/* The commands that succeeded, with their data and the comments between them: what `history`
 * prints, and a script that repeats the session. A zeroed journal is empty. */
#ifndef SESSION_JOURNAL_H
#define SESSION_JOURNAL_H

#include "base/buffer.h"

struct journal {
    struct buffer text;
    size_t entry; /* where the entry being written starts */
    bool entry_is_cut;
    bool has_relative_paths; /* of files that its commands have read */
    bool has_gaps; /* entries were left out, for the limit of 16 MiB or for lack of memory */
};

/* Adds to the entry being written. */
void journal_write(struct journal *journal, const char *text, size_t length);

/* Ends the entry, and keeps it or drops it. */
void journal_settle(struct journal *journal, bool keep);

#endif
