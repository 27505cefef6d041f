/* A demo. deck.c cuts a script into its steps, and demo.c plays them: its state changes there and
 * nowhere else. */
#ifndef SESSION_DEMO_H
#define SESSION_DEMO_H

#include "io/sink.h"
#include "io/source.h"
#include "syntax/catalog.h"
#include "workspace/workspace.h"

#define DEMO_PUT_BACK "put things back as the demo had them"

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

/* Reads all of `source`. In a lesson, an `expect` line that directly follows a command is a check
 * for the tests, and belongs to that command's step. On failure there is nothing to free. */
bool deck_read(struct deck *deck, struct source *source, bool is_lesson,
               const struct catalog *catalog, struct error *error);

/* Whether this is a lesson that has not yet written `text` when it comes to that step's command. */
bool deck_withholds(const struct deck *deck, size_t step, const char *text);

void deck_free(struct deck *deck);

enum demo_state {
    DEMO_ARRIVED, /* at a step whose narration is still to be shown */
    DEMO_HOLDING, /* for Enter, before narration that has no room yet, or a walk to finish */
    DEMO_WAITING, /* for Enter, before the step's command */
    DEMO_JUMPING, /* to `goal`, once the inputs above the demo's have ended */
    DEMO_STOPPED,
};

struct demo {
    struct deck deck;
    enum demo_state state;
    size_t next;       /* the step to play */
    size_t narrated;   /* how much of its narration has been shown */
    size_t goal;       /* the steps before this one are played unseen */
    bool is_unseen;    /* the step being played is one of those */
    bool has_audience; /* it waits before each step; otherwise it plays straight through */
    enum code_language language; /* of the code that it shows */
    bool has_language;           /* language= was given */

    struct workspace *workspace; /* the session's; borrowed */
    struct workspace users;      /* what that was before the demo */
    struct workspace *snapshots; /* before each step up to `next`, if there is an audience */
    size_t snapshot_count;
    size_t snapshot_capacity;
};

/* Whether the step after the one being played works on the array as it is now. */
static inline bool demo_uses_array_next(const struct demo *demo)
{
    return demo->deck.steps[demo->next].uses_array;
}

/* Takes over `deck`, even on failure, and puts the user's workspace aside. A script that brings its
 * own array starts from an empty one with `settings`; any other from a copy of the user's. */
struct demo *demo_open(struct deck *deck, bool has_audience, struct workspace *workspace,
                       const struct settings *settings, struct error *error);

/* Shows as much of the step's narration as the screen has room for, and waits. */
bool demo_narrate(struct demo *demo, struct sink *sink, struct error *error);

/* Returns to the demo's own state, and gives the next step's lines for the caller to run and close.
 * After the last step *lines is NULL, and the demo has stopped. */
bool demo_play(struct demo *demo, struct sink *sink, struct source **lines, struct error *error);

/* Asks to go to before any step. demo_jump then restores a snapshot, and plays on from there. */
void demo_aim(struct demo *demo, size_t step);
bool demo_jump(struct demo *demo, struct error *error);

/* After Ctrl-C: stays where a jump has got to. */
void demo_halt(struct demo *demo);

void demo_stop(struct demo *demo);

/* Gives the user's workspace back. */
void demo_close(struct demo *demo);

#endif
