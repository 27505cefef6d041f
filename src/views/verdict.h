/* The results of `check` and `stress`. */
#ifndef VIEWS_VERDICT_H
#define VIEWS_VERDICT_H

#include "judge/stress.h"
#include "views/view.h"

bool verdict_print_check(const struct view *view, const struct verdict *verdict,
                         struct error *error);

void verdict_print_stress(const struct view *view, const struct stress_result *result);

#endif
