/* What a picture shows, and where: the part that text and SVG have in common. */
#ifndef VIEWS_PLOT_SCENE_H
#define VIEWS_PLOT_SCENE_H

#include "io/sink.h"
#include "models/model.h"

enum {
    SCALE_LABEL_WIDTH = 8,
    SCENE_MARGIN = SCALE_LABEL_WIDTH + 2, /* for the rows' titles and the scale */
    SCENE_LABEL_SIZE = DIGITS_SIZE + 8,
    SCENE_NOTES_SIZE = 512,
    SCENE_LINE_PITCH = 4, /* the least room for a position on a line, with its arrows */
};

struct scene {
    struct sink *sink;
    const struct track *track; /* summed, unless it hides its costs */
    size_t room;               /* how many characters fit side by side, right of the margin */
    struct query route;        /* the positions that stand out */
    struct query taken;        /* the part of the route whose steps are drawn */
    bool is_walk;              /* the end of `taken` is where one stands */
    bool marks_ends;           /* the route's ends have S and T before their indexes */
    bool hides_costs;          /* and the arrows that would give them away */
    bool shows_sums;           /* the prefix rows are among the labels */
    bool is_plain;             /* the track is a plain_track, and its row is sum[] */
    bool prefers_labels;       /* even a short array is cut, if its labels would not fit */
    bool keeps_room_for_steps; /* before one is taken, so that the frames lie on each other */

    /* The `count` positions from `begin` on are drawn as `cells` cells of `span` positions each;
     * the last cell may have fewer. Cell i takes `width` screen columns or pixels from starts[i]
     * on. */
    size_t begin;
    size_t count;
    size_t span;
    size_t cells;
    size_t width;
    size_t starts[SINK_WIDEST];

    char notes[SCENE_NOTES_SIZE]; /* how it was scaled */
};

struct extent {
    int64_t low, high; /* low > high if it holds nothing */
};

/* Shows positions `low` to `high`, and as many around them as fit with all their labels. */
void scene_frame(struct scene *scene, size_t low, size_t high);

/* Shares the positions out among at most `most` <= SINK_WIDEST cells. */
void scene_divide(struct scene *scene, size_t most);

/* Gives each position a cell of its own between `first` and `last`: to scale, at up to
 * `widest_unit` for a difference of 1, but at least `pitch` apart. There must be room for that. */
void scene_spread(struct scene *scene, size_t first, size_t last, size_t pitch, double widest_unit);

/* Servers are drawn on a line; if there are too many for that, as bars of the gap before each. */
static inline bool scene_is_line(const struct scene *scene)
{
    return scene->track->model->picture == PICTURE_LINE;
}

static inline bool scene_shows(const struct scene *scene, size_t position)
{
    return position >= scene->begin && position - scene->begin < scene->count;
}

/* Whether the 0 that sum[] starts with takes a place before the first cell. */
static inline bool scene_has_leading_zero(const struct scene *scene)
{
    return scene->is_plain && scene->begin == 0;
}

/* Fills in the lowest and the highest bar of each cell, and returns those of all. O(count). */
struct extent scene_measure(const struct scene *scene, struct extent *extents);

/* Where clearly more of a cell's positions have their cheap neighbour: < or >; else x, or . if none
 * has one. */
char scene_arrow(const struct scene *scene, size_t cell);

bool scene_is_on_route(const struct scene *scene, size_t cell);

/* The first position of a cell; for one past the last cell, the end of the scene. */
size_t scene_position(const struct scene *scene, size_t cell);

/* The first position whose index is a multiple of `stride`. */
size_t scene_first_round(const struct scene *scene, size_t stride);

/* The screen column that marks for a position go in. */
size_t scene_middle(const struct scene *scene, size_t position);

/* The cost of the steps taken that arrive in a cell; -1 if none does. */
int64_t scene_cost(const struct scene *scene, size_t cell);
int64_t scene_highest_cost(const struct scene *scene);

/* Writes "S:1", "2" or "T:7" and returns `into`. */
const char *scene_spell_index(const struct scene *scene, size_t position,
                              char into[SCENE_LABEL_SIZE]);
size_t scene_widest_index(const struct scene *scene);

/* The digits of the prefix rows; 0 if it does not show them. */
size_t scene_widest_sum(const struct scene *scene);

/* The cell width at which the labels of each position can be written out. */
size_t scene_label_width(const struct scene *scene);
bool scene_has_room_for_labels(const struct scene *scene);

void scene_note(struct scene *scene, const char *format, ...) PRINTF_LIKE(2);

/* Says that a question lacks the values to work it out from. */
void scene_note_no_values(struct scene *scene);

/* Says what the bars are, given the names of their two shades. */
void scene_note_bars(struct scene *scene, const char *dark, const char *light);

/* The round numbers along an axis. Level i stands for floor + i * step. */
struct scale {
    int64_t floor;
    int64_t step;
    int64_t levels;
};

/* The round number after `step`: 1, 2, 5, 10, 20… */
int64_t scale_next_step(int64_t step);

/* The highest multiple of `step` that is at most `value`. */
int64_t scale_round_down(int64_t value, int64_t step);

/* What to take off the levels so that their labels fit: 0, or else the floor, with a note. */
int64_t scene_origin(struct scene *scene, const struct scale *scale);

/* Writes 2500000000 as 2.5e9 if it is too long as it is. False if it still is. */
bool scale_spell(int64_t value, char into[DIGITS_SIZE]);

#endif
