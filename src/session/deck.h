/* A script, cut into the steps of a demo. */
#ifndef SESSION_DECK_H
#define SESSION_DECK_H

#include "io/source.h"
#include "syntax/catalog.h"

/* Offsets into the script. The narration runs up to the command, and that up to the next step. */
struct step {
    size_t narration;
    size_t command;
    uint64_t line; /* of the command */
    bool is_question;
    bool moves_walk;
    bool uses_array; /* as the step before leaves it; the closing narration counts as a use */
};

struct deck {
    char *name; /* of the lesson or the file; owned */
    bool is_lesson;
    struct buffer script;
    struct step *steps; /* `count` of them, and one more for the closing narration */
    size_t count;
    size_t capacity;
    enum array_use array_use; /* by the first command that has any */
};

/* A user's script that is played, one that becomes a web page, and a built-in lesson. */
enum deck_kind { DECK_SCRIPT, DECK_PAGE, DECK_LESSON };

/* Reads all of `source`. In a lesson and on a page, an `expect` line that directly follows a
 * command is the author's check: it runs unseen with that command's step, so that it gives no
 * answer away. On failure there is nothing to free. */
bool deck_read(struct deck *deck, struct source *source, enum deck_kind kind,
               const struct catalog *catalog, struct error *error);

/* Whether this is a lesson that has not yet written `text` when it comes to that step's command. */
bool deck_withholds(const struct deck *deck, size_t step, const char *text);

void deck_free(struct deck *deck);

#endif
