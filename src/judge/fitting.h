/* Finds the layout that a program reads, from what it prints for each layout's sample and for two
 * more small tests. It need not get them right: a fitting layout shows in the number of answers,
 * and in how many of them are the right ones, or else in an experiment that makes them right. */
#ifndef JUDGE_FITTING_H
#define JUDGE_FITTING_H

#include "formats/layout.h"
#include "judge/process/runner.h"

enum { FITTING_MOST_LAYOUTS = 8, FIT_PERFECT = 100, FIT_GOOD = 75, FIT_LIKELY = 50 };

/* Seconds. Given another layout's input, many programs never end. */
#define FITTING_GLANCE 0.5

/* The time limit with which fitting_find makes no experiments. */
enum { FITTING_ONLY_GLANCE = 0 };

struct fit {
    const struct layout *layout;
    size_t score; /* from 0 to FIT_PERFECT; below FIT_LIKELY it is no evidence */
};

/* Finds the best of `choices`, which ends in NULL; of equals, the first. Runs get more than a
 * glance, up to `time_limit`, only if that shows nothing likely. */
bool fitting_find(const struct launch *launch, const struct layout *const *choices,
                  double time_limit, struct fit *best, struct error *error);

#endif
