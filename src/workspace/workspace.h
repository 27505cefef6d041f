/* All that commands read and change: named arrays, settings, the undo log, the last answers and
 * the walk. A function here that fails has changed nothing. */
#ifndef WORKSPACE_WORKSPACE_H
#define WORKSPACE_WORKSPACE_H

#include "workspace/array.h"

enum { NAME_SIZE = 65, UNDO_LIMIT = 100, ANSWER_LIMIT = 100000 };

enum format { FORMAT_TEXT, FORMAT_JSON, FORMAT_CSV };
extern const char *const format_names[];
extern const char *const base_names[]; /* indexed by base - FIRST_UNSET */

struct settings {
    const struct model *model;
    const struct model *chosen; /* the last that the user named, as opposed to a layout; or NULL */
    int64_t base;               /* FIRST_UNSET is "auto" */
    enum ties ties;
    enum format format;
};

struct slot {
    char name[NAME_SIZE];
    struct array *array; /* one reference */
    bool has_last_query;
    struct query last_query;
};

/* What is needed to take a change back. Applying it exchanges that with the workspace's present
 * state, so the same record then serves to redo it. */
struct change {
    const char *command; /* that made it; static */
    size_t slot;
    struct slot other; /* its array is NULL if the slot is not to exist */
    size_t bytes;      /* that its array holds */

    /* Unless it is another version of the slot's array, and only one delta away: */
    bool replaces;
    size_t current;
    const struct model *model, *other_model; /* the same, unless the model was switched */
};

/* A ring, which starts after the changes that it has forgotten. Its first `done` can be undone, and
 * the rest redone. */
struct undo_log {
    struct change changes[UNDO_LIMIT];
    size_t forgotten;
    size_t count;
    size_t done;
    size_t bytes; /* of the arrays that they hold */
};

/* Along a route; or, for `build`, along the whole array as a row is filled. */
enum walk_kind { WALK_ROUTE, WALK_ROW };

struct walk {
    bool is_active;
    struct query route;
    size_t steps; /* taken so far */
    enum walk_kind kind;
    enum prefix_row row;         /* that is being filled */
    bool shows_code;             /* the loop that fills it is shown too, */
    enum code_language language; /* in this language */
    bool takes_enter;            /* in a demo too, an empty line steps it */
};

static inline bool walk_goes_on(const struct walk *walk)
{
    return walk->is_active && walk->steps < query_steps(walk->route);
}

/* What `expect` sees. Starts zeroed. */
struct answers {
    bool are_known;
    uint64_t count;
    struct numbers kept; /* the first ANSWER_LIMIT of them */
};

struct workspace {
    struct settings settings;
    struct slot *slots; /* owned */
    size_t slot_count;
    size_t slot_capacity;
    size_t *by_name; /* a hash table of 2 * slot_capacity cells: a slot's index + 1, or 0; owned */
    size_t current;
    struct undo_log log;
    struct walk walk;
    struct answers answers;
};

/* What it takes to go back to before one command. Unlike a snapshot, it takes no time in the number
 * of arrays: the undo log brings those back. */
struct workspace_mark {
    struct workspace rest; /* has no slots */
    struct slot current;   /* for its last query; holds no reference */
};

struct settings settings_default(void);

void workspace_start(struct workspace *workspace, const struct settings *settings);
void workspace_free(struct workspace *workspace);

/* Makes `copy` a snapshot that shares the arrays, and keeps them as they are now whatever edits
 * follow. On failure there is nothing to free. */
bool workspace_copy(struct workspace *copy, const struct workspace *workspace, struct error *error);

/* Frees the workspace and puts a snapshot, which it takes over, in its place. */
void workspace_replace(struct workspace *workspace, const struct workspace *snapshot);

/* After a mark, either roll back to it, or free its `rest`. */
bool workspace_mark(struct workspace_mark *mark, const struct workspace *workspace,
                    struct error *error);

/* Whether two snapshots have the same arrays, settings, last queries and walk. */
bool workspace_is_like(const struct workspace *one, const struct workspace *other);
bool slot_is_like(const struct slot *one, const struct slot *other);

/* NULL if nothing is loaded. Its array is awake. */
struct slot *workspace_current(const struct workspace *workspace);

/* NULL if nothing has that name. O(1). */
struct slot *workspace_find(const struct workspace *workspace, const char *name);

/* Wakes an array, and shows it under the present settings, not yet summed. */
struct track workspace_track(const struct workspace *workspace, struct array *array);

/* For edit.c. Slots come and go only at the end of the list; a new one has no array yet. */
bool workspace_add_slot(struct workspace *workspace, const char *name, struct error *error);
void workspace_drop_slot(struct workspace *workspace);

void workspace_use(struct workspace *workspace, const struct slot *slot);

void answers_forget(struct answers *answers);
bool answers_add(struct answers *answers, const int64_t *costs, size_t count, struct error *error);

/* Makes `value` the only answer. */
bool answers_replace(struct answers *answers, int64_t value, struct error *error);

#endif
