/* A deck being played. Its state changes here and nowhere else. */
#ifndef SESSION_DEMO_H
#define SESSION_DEMO_H

#include "io/sink.h"
#include "session/deck.h"
#include "workspace/workspace.h"

enum demo_state {
    DEMO_ARRIVED, /* at a step whose narration is still to be shown */
    DEMO_WAITING, /* for Enter */
    DEMO_STOPPED,
};

struct demo {
    struct deck deck;
    enum demo_state state;
    size_t next;       /* the step to play */
    bool has_audience; /* it waits before each step; otherwise it plays straight through */

    struct workspace *workspace; /* the session's; borrowed */
    struct workspace users;      /* what that was before the demo */
    struct workspace *snapshots; /* before each step up to `next`, if there is an audience */
    size_t snapshot_count;
    size_t snapshot_capacity;
};

/* Takes over `deck`, even on failure, and puts the user's workspace aside. A script that brings its
 * own array starts from an empty one with `settings`; any other from a copy of the user's. */
struct demo *demo_open(struct deck *deck, bool has_audience, struct workspace *workspace,
                       const struct settings *settings, struct error *error);

/* Shows the narration of the step that it has arrived at, and waits. */
bool demo_narrate(struct demo *demo, struct sink *sink, struct error *error);

/* Returns to the demo's own state, and gives the next step's lines for the caller to run and close.
 * After the last step *lines is NULL, and the demo has stopped. */
bool demo_play(struct demo *demo, struct sink *sink, struct source **lines, struct error *error);

/* Goes back to before an earlier step. */
bool demo_return_to(struct demo *demo, size_t step, struct error *error);

void demo_stop(struct demo *demo);

/* Gives the user's workspace back. */
void demo_close(struct demo *demo);

#endif
