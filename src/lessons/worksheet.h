/* Questions and their worked answers, on a screen, on paper and as data. */
#ifndef LESSONS_WORKSHEET_H
#define LESSONS_WORKSHEET_H

#include "lessons/practice.h"
#include "views/view.h"

enum { VERDICT_SIZE = 2 * REASON_SIZE + 48 };

/* Writes "Right: 8.", "No: 6 is the way back." or "No, it is not 5.", and returns `into`. */
const char *worksheet_verdict(const struct question *question, int64_t number,
                              char into[VERDICT_SIZE]);

/* A lone question under the values that it is about. `track` is NULL if it is about none. */
void worksheet_print_question(struct sink *sink, const struct track *track,
                              const struct question *question);

/* The same with its answer, where nobody can be asked. */
void worksheet_print_answered(const struct view *view, const struct track *track,
                              const struct question *question);

/* "LABEL 8", and how to get there. */
void worksheet_print_working(struct sink *sink, const char *label, const struct question *question);

/* All that it takes to get this set again. */
void worksheet_print_seed(struct sink *sink, const struct practice *practice);

/* What a step costs under the set's model. */
const char *worksheet_rule(const struct practice *practice);

/* What its questions take for granted. */
void worksheet_print_rules(struct sink *sink, const struct practice *practice);

/* An exercise's table. False, with nothing printed, if it has a picture in place of one. */
bool worksheet_print_table(struct sink *sink, const struct practice *practice, size_t index);

/* An exercise's picture or table, and its question. One that `is_live` keeps to the screen. */
void worksheet_print_exercise(struct sink *sink, const struct practice *practice, size_t index,
                              bool is_live);

enum sheet { SHEET_WITH_KEY, SHEET_WITHOUT_KEY, SHEET_KEY_ONLY };

/* The whole set. As data its questions name their seed only if `is_new`, since the caller knows any
 * other. */
void worksheet_print(const struct view *view, const struct practice *practice, enum sheet sheet,
                     bool is_new);

#endif
