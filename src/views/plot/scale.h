/* The round numbers along the axes of a picture. */
#ifndef VIEWS_PLOT_SCALE_H
#define VIEWS_PLOT_SCALE_H

#include "io/digits.h"

enum { SCALE_LABEL_WIDTH = 8 };

/* Level i stands for floor + i * step. */
struct scale {
    int64_t floor;
    int64_t step;
    int64_t levels;
};

/* The round number after `step`: 1, 2, 5, 10, 20… */
int64_t scale_next_step(int64_t step);

/* The highest multiple of `step` that is at most `value`. */
int64_t scale_round_down(int64_t value, int64_t step);

/* What to take off the levels so that their labels fit: 0, or else the floor. */
int64_t scale_origin(const struct scale *scale);

/* Writes 2500000000 as 2.5e9 if it is too long as it is. False if it still is. */
bool scale_spell(int64_t value, char into[DIGITS_SIZE]);

#endif
