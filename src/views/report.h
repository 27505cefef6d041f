/* The results of `check` and `stress`. */
#ifndef VIEWS_REPORT_H
#define VIEWS_REPORT_H

#include "judge/outcome.h"
#include "views/view.h"

bool report_check(const struct view *view, const struct verdict *verdict, struct error *error);

void report_stress(const struct view *view, const struct outcome *outcome);

/* One line for one of several programs. CSV has its header before the first. */
void report_stress_line(const struct view *view, const struct outcome *outcome, const char *program,
                        bool is_first);

/* The same, for one that could not be judged. */
void report_stress_refusal(const struct view *view, const char *program, bool is_first);

#endif
