/* The page that every SVG figure has: a title, a caption, a picture of the array with its labels,
 * the figure's own rows, and notes. It is drawn from the top down.
 *
 * A slide is 960 by 540 pixels. For a sink of fewer than 60 columns, which stands for a phone, it
 * is 480 wide with letters of the same size, and as tall as its wrapped text makes it. */
#ifndef VIEWS_PLOT_SLIDE_H
#define VIEWS_PLOT_SLIDE_H

#include "views/plot/scene.h"
#include "views/plot/svg.h"

enum {
    SLIDE_ROW = 30, /* from one row of labels to the next */
    SLIDE_FONT = 22,
    SLIDE_SENTENCE_SIZE = 256,
    SLIDE_DESCRIPTION_SIZE = 4096,
};

struct slide {
    /* What the figure fills in. */
    struct scene scene; /* its `starts` and `width` are in pixels */
    char title[SLIDE_SENTENCE_SIZE];
    char caption[SLIDE_SENTENCE_SIZE]; /* may be empty */
    char description[SLIDE_DESCRIPTION_SIZE];
    const void *subject;      /* for the figure's own drawing function; borrowed */
    const char *values_title; /* NULL for the model's word */
    int picture_height;
    bool is_inset;   /* it has no heading, and is only as tall as it must be */
    bool names_ends; /* "start" and "target" stand over the route's ends */

    /* What slide_frame works out. */
    bool is_narrow;
    bool has_own_height; /* as opposed to a slide's 540 */
    int width;
    int edge;        /* the margin at each side */
    int left, right; /* of the picture, which starts after the rows' titles */
    int small_font;

    /* What drawing works out. */
    int top, bottom;    /* of the picture */
    struct scale scale; /* of its bars; zeroed for a line */
    int pitch;          /* the least distance of two cells */
    int font;           /* of the labels under the cells; 0 if those do not fit */
    size_t stride;      /* 1 if they fit; else only every so many positions get a label */
    int y;              /* the baseline of the last row so far */
};

/* Chooses the page's size and the positions to show: `low` to `high`, and some around them. */
void slide_frame(struct slide *slide, size_t low, size_t high);

/* Writes the whole figure. `draw` adds the picture and all rows, and may be called twice. */
void slide_write(struct slide *slide, void (*draw)(struct slide *slide));

/* Moves down to a new row, and writes its title. */
void slide_start_row(struct slide *slide, const char *title);

/* The largest font, up to `most`, in which `length` digits take at most `width`. */
int slide_fitting_font(size_t length, int width, int most);

/* The middle of a position's cell. The 0 that sum[] starts with has one too. */
int slide_middle(const struct slide *slide, size_t position);

/* A label in the font of the cells. */
void slide_number(const struct slide *slide, int x, int y, int64_t number,
                  enum lettering lettering);

/* Frames a position's label in the last row, if the cells have labels. */
void slide_frame_label(const struct slide *slide, size_t position, enum paint paint);

/* Words at the left edge, which are made smaller if they are too long. */
void slide_words(const struct slide *slide, int y, int size, const char *text);

/* Text under the last row, as near to `x` as the edges allow. It is wrapped on a narrow slide, and
 * made smaller on a wide one. */
void slide_paragraph(struct slide *slide, int x, int size, enum lettering lettering,
                     const char *text);

#endif
