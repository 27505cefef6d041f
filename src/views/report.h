/* The results of `check` and `stress`. */
#ifndef VIEWS_REPORT_H
#define VIEWS_REPORT_H

#include "judge/stress.h"
#include "views/view.h"

bool report_check(const struct view *view, const struct verdict *verdict, struct error *error);

void report_stress(const struct view *view, const struct stress_result *result);

#endif
