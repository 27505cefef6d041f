/* What a model tells the rest of the program. A model never prints, and nothing outside this
 * folder asks which model it has. */
#ifndef MODELS_MODEL_H
#define MODELS_MODEL_H

#include "base/numbers.h"
#include "engine/prefix.h"
#include "models/shape.h"

#define VALUE_LIMIT INT64_C(1000000000000000000) /* so any difference of two values is exact */

/* In place of a first index that nobody has chosen. The setting `base` comes first, then the
 * array's own first index, and then the model's. */
enum { FIRST_UNSET = -1 };

/* A value affects the costs of at most this many steps on each side of it. */
enum { MODEL_INFLUENCE = 2 };

/* Which of two equally close neighbours counts as the closest. */
enum ties { TIES_REFUSE, TIES_LEFT, TIES_RIGHT, TIES_BOTH, TIES_NEITHER };
extern const char *const ties_names[];

enum picture { PICTURE_TERRAIN, PICTURE_LINE };

/* An array as one model sees it. Everything it points to is borrowed. */
struct track {
    const struct model *model;
    const int64_t *values;
    size_t length; /* at least 1 */
    enum ties ties;
    int64_t first;                     /* the number that users know position 0 by */
    const struct prefix_table *table;  /* NULL until the costs have been summed */
    const struct prefix_table *totals; /* of the values, for sum[]; NULL until they are added up */
};

/* A run shows which answers a program gives, but not why, so the cause is put as a question. */
struct wording {
    const char *answers; /* completes "your program …" in at most 52 bytes, for either direction */
    const char *slips;   /* whole sentences: a question about the code, and what to do */
};

enum { MISTAKE_WORDINGS = 8 };

/* In place of an answer that depends on what lies outside the array. */
#define MISTAKE_ANY_ANSWER INT64_MIN

/* A well-known way to get the answers wrong, which `answer` acts out on a summed track. */
struct mistake {
    const char *cause; /* its fixed name; several mistakes may share one */
    size_t variants;   /* how many forms of the mistake `answer` knows */
    int64_t (*answer)(const struct track *track, struct query query, size_t variant);
    bool is_slow;                              /* `answer` takes O(steps), not O(1) */
    struct wording wordings[MISTAKE_WORDINGS]; /* the variants take these in turn */
};

/* How the cost of a step to a neighbour comes about. */
struct step_working {
    char formula[80]; /* one term, in the notation of `print` */
    char reason[80];  /* why that formula; empty if it is always the same */
    char nudge[80];   /* the question that leads to that reason */
    size_t low, high; /* the positions whose values decide it */
};

/* The same as the loop of `build` works it out, for the step between i - 1 and i. The texts are
 * valid in C and in Python, where n is the length and `step` holds the full cost. */
struct step_code {
    const char *full_cost;
    char edge[16]; /* the step is cheap if this holds, which may be empty, */
    char test[32]; /* or else if this does */
    int cheap_cost;
};

/* The arrays of which `verify … over=all` tries every one. There should be some tens of thousands,
 * and the usual false beliefs about the model should fail on them. */
struct small_arrays {
    size_t longest;
    int64_t highest; /* their values start at 1 */
    bool ascend;     /* no others fit, so no others need be looked at */
};

struct model {
    const char *name;
    const char *summary;              /* for `help` */
    const char *rule;                 /* what a step costs, in one sentence */
    const char *position, *positions; /* "column", "columns" */
    const char *value, *values;       /* "height", "heights" */
    const char *cost;                 /* "damage" */
    const char *step;                 /* what a step's cost is called: "fall" */
    const char *example; /* the values of the statement's sample, as `load` takes them */
    int64_t first;
    enum picture picture;
    struct small_arrays small_arrays;

    /* The costs of the `count` steps from step `first` on. They mean nothing beside a flaw.
     * O(count). */
    void (*price)(const struct track *track, size_t first, size_t count, struct prefix_pair *steps);

    /* 0 if positions `begin` to `end` - 1 obey the model's rules; else how grave their worst flaw
     * is. The error then names the first such flaw, and the remedy. NULL if any array will do. */
    unsigned (*flaw)(const struct track *track, size_t begin, size_t end, struct error *error);

    /* The statement's rule for one move between any two different positions; -1 if illegal. */
    int64_t (*move_cost)(const struct track *track, size_t from, size_t to);

    /* The name of a step to a neighbour, and whether it is of the cheap kind. */
    const char *(*step_kind)(const struct track *track, size_t from, size_t to);
    bool (*is_cheap)(const struct track *track, size_t from, size_t to);

    /* Gets `working` with no texts, and with the step's own two positions. */
    void (*work_step)(const struct track *track, size_t from, size_t to,
                      struct step_working *working);
    struct step_code (*code_step)(const struct track *track, bool goes_left);

    /* One more column for `path`; both NULL if there is none. */
    const char *extra_title;
    int64_t (*extra)(const struct track *track, size_t from, size_t to);

    /* Fills `length` values from 1 to `max` that fit under every tie rule. */
    bool (*generate)(enum shape shape, int64_t *values, size_t length, int64_t max,
                     struct random *random, struct error *error);

    /* A `max` that leaves every shape room and keeps small arrays easy to read. */
    int64_t (*default_max)(size_t length);

    const struct mistake *mistakes; /* its own; ends with a NULL cause */
};

extern const struct model minecraft_model;
extern const struct model server_model;

/* Both end in NULL and are in the same order. The first is the default, and takes any array. */
enum { MODEL_COUNT = 2 };
extern const struct model *const models[MODEL_COUNT + 1];
extern const char *const model_names[MODEL_COUNT + 1];

/* The rows of prefix sums: two of a model's costs, and one of the values themselves. */
enum prefix_row { ROW_RIGHT, ROW_LEFT, ROW_SUM };
extern const char *const row_names[]; /* ends in NULL */

/* What the code that fills them is shown in. */
enum code_language { CODE_C, CODE_PYTHON, CODE_LANGUAGE_COUNT };

/* The model's `flaw`, for any model and any `end`. */
unsigned track_flaw(const struct track *track, size_t begin, size_t end, struct error *error);

/* Whether the whole array obeys the model's rules. O(length). */
bool track_fits(const struct track *track, struct error *error);

/* Sums the track's costs into `table` and points the track at it. An ERROR_INVALID says why the
 * array does not fit the model. O(length). */
bool track_sum(struct track *track, struct prefix_table *table, struct error *error);

/* Says that the sums pass 2^63 - 1 at `position`, and returns false. */
bool track_refuse_total(const struct track *track, size_t position, struct error *error);

/* The steps whose cost the value at `position` can affect: *count of them from the one returned. */
size_t track_steps_near(const struct track *track, size_t position, size_t *count);

/* Corrects `table` after one value has changed. Returns false, with the table left as it was, if
 * the array no longer fits there. O(sqrt(length)). */
bool track_resum(const struct track *track, struct prefix_table *table, size_t position);

/* Points the track at `totals`, and adds up its values there unless that has been done. Any array
 * will do, but the table ends where it would no longer be exact. O(length). */
bool track_total(struct track *track, struct prefix_table *totals, struct error *error);

/* Fails unless that table reaches sum[position]. */
bool track_check_total(const struct track *track, size_t position, struct error *error);

/* Corrects it after one value has changed, or else leaves it empty. O(sqrt(length)). */
void track_retotal(const struct track *track, struct prefix_table *totals, size_t position);

/* The position of the 0 that sum[] starts with. Counting on from it wraps to position 0. */
#define BEFORE_FIRST SIZE_MAX

/* A cell of a row that the track has. O(1). */
int64_t track_cell(const struct track *track, enum prefix_row row, size_t position);

/* The total of the values from range.from to range.to, both included, by way of sum[]. O(1). */
int64_t track_range_sum(const struct track *track, struct query range);

/* The number that users know a position by. */
static inline int64_t track_index(const struct track *track, size_t position)
{
    return track->first + (int64_t)position;
}

/* The reverse; false if there is no such index. */
static inline bool track_locate(const struct track *track, int64_t index, size_t *position)
{
    *position = (size_t)((uint64_t)index - (uint64_t)track->first);
    return index >= track->first && (uint64_t)(index - track->first) < track->length;
}

/* Fills in "column 9 is out of range: columns are 1 to 7". */
void track_refuse_index(const struct track *track, int64_t index, struct error *error);

/* A second opinion for `verify`: Dijkstra's search over every legal move, with no prefix sums.
 * Fills costs[i] with the cheapest cost from `from` to position i of a track that fits.
 * O(length^2). */
bool search_from(const struct track *track, size_t from, int64_t *costs, struct error *error);

#endif
