/* A script being played as a demo: its steps, and a snapshot of the workspace before each. */
#ifndef SESSION_PLAYER_H
#define SESSION_PLAYER_H

#include "io/source.h"
#include "workspace/workspace.h"

/* Offsets into the script. The narration runs up to the command, and that up to the next step. */
struct step {
    size_t narration;
    size_t command;
    uint64_t line; /* of the command */
};

struct player {
    char *name; /* of the lesson or the file; owned */
    bool is_lesson;
    struct buffer script;
    struct step *steps; /* `count` of them, and one more for the closing narration */
    size_t count;
    size_t capacity;
    bool brings_array; /* the script loads an array before it uses any */

    size_t next; /* the step to play */
    bool is_narrated;
    bool is_stopped;
    bool waits; /* for Enter before each step; otherwise it plays straight through */

    struct workspace *snapshots; /* before each step up to `next`, if it waits */
    size_t snapshot_count;
    size_t snapshot_capacity;
    struct workspace users; /* put aside while the demo plays */
};

/* Reads all of `source` and cuts it into steps. In a lesson, an `expect` line that directly follows
 * a command is a check for the tests, and belongs to that command's step. NULL on failure. */
struct player *player_open(struct source *source, bool is_lesson, struct error *error);

/* Puts the user's workspace aside. A script that brings its own array starts from an empty one with
 * `settings`; any other starts from a copy of the user's. */
bool player_begin(struct player *player, struct workspace *workspace,
                  const struct settings *settings, struct error *error);

/* Takes the snapshot for the next step, unless it has one. */
bool player_take_snapshot(struct player *player, const struct workspace *workspace,
                          struct error *error);

/* Makes `step`, which must have a snapshot, the next one, and the workspace what it was then. */
bool player_return_to(struct player *player, size_t step, struct workspace *workspace,
                      struct error *error);

/* Gives the user's workspace back, if `workspace` is not NULL, and frees the player. */
void player_close(struct player *player, struct workspace *workspace);

#endif
