/* The commands that succeeded, with their data and the comments between them. `history` prints
 * them, as a script that repeats the session. */
#ifndef SESSION_JOURNAL_H
#define SESSION_JOURNAL_H

#include "base/text.h"

/* Starts zeroed. */
struct journal {
    struct buffer text;
    size_t entry; /* where the entry being written starts */
    bool entry_is_cut;
    bool has_relative_paths; /* of files that its commands have read */
    bool has_gaps; /* entries were left out, for the limit of 16 MiB or for lack of memory */
};

/* Adds to the entry being written in the journal `listener`, which can thus hear a block. */
void journal_write(void *listener, const char *text, size_t length);

/* Ends that entry, and keeps it or drops it. */
void journal_settle(struct journal *journal, bool keep);

#endif
