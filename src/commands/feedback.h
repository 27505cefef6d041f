/* The folder that reports= names. A hidden file in it, the ledger, lists what was written there
 * with a hash of each text. Only a file that is listed and unchanged is replaced or removed. */
#ifndef COMMANDS_FEEDBACK_H
#define COMMANDS_FEEDBACK_H

#include "judge/marking.h"
#include "session/context.h"

/* Starts zeroed. feedback_close is due. */
struct feedback {
    struct buffer folder; /* ends in a slash */
    struct written_file
        *files; /* those of the ledger that were unchanged at the start, and new ones */
    size_t count, capacity;
    bool has_written; /* so the ledger has been started afresh */
};

/* Makes the folder. Fails if it lies among the submissions, or if a student's file would replace
 * one that was not written by reports=. */
bool feedback_open(struct feedback *feedback, const char *folder, const struct roster *roster,
                   struct error *error);

/* Puts a student's files in place, and removes their others from earlier runs. */
bool feedback_write(struct feedback *feedback, struct context *context, const struct roster *roster,
                    size_t index, const struct mark *mark);

void feedback_close(struct feedback *feedback);

#endif
