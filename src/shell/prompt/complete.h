/* What Tab offers, worked out from the descriptors. */
#ifndef SHELL_PROMPT_COMPLETE_H
#define SHELL_PROMPT_COMPLETE_H

#include "session/session.h"

struct candidates {
    const char *typed;   /* what they all start with; borrowed */
    struct buffer words; /* each ends in a NUL; the caller frees it */
    bool wants_files;    /* the editor adds file names itself */
    bool needs_quoting;  /* the words are the user's, and may have blanks */
};

/* `before` is the line up to the word being completed, and `typed` that word so far. */
void complete_find(const struct session *session, const char *before, const char *typed,
                   struct candidates *candidates);

/* Whether a line so far is data: it ends in a number, or no command starts as it does. */
bool complete_is_data(const char *line);

#endif
