/* Plays the steps of a deck. A demo's state changes here and nowhere else. */
#ifndef SESSION_DEMO_H
#define SESSION_DEMO_H

#include "io/sink.h"
#include "session/deck.h"
#include "workspace/workspace.h"

#define DEMO_PUT_BACK "put things back as the demo had them"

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
