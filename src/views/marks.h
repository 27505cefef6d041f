/* The marks of a class: a row and a report for each student, and a tally at the end. */
#ifndef VIEWS_MARKS_H
#define VIEWS_MARKS_H

#include "judge/marking.h"
#include "views/view.h"

enum { TALLY_NAMES = 64 };

/* How often each of some constant names has come up, the commonest first. */
struct name_counts {
    struct name_count {
        const char *name;
        size_t count;
    } items[TALLY_NAMES];
    size_t count;
};

/* Starts zeroed. */
struct marks_tally {
    size_t students, passed;
    struct name_counts verdicts, causes, findings; /* the first without "ok" */
};

/* The `describe` of a struct marking, whose describer is the view. */
void marks_describe(const void *view, const struct mark *mark, const struct student *student,
                    const struct outcome *outcome, struct buffer *words);

/* Says which problem the class was found to solve, and prints CSV's header. */
void marks_print_opening(const struct view *view, const struct marking *marking,
                         const struct warner *warner);

/* Prints a student's warnings and row, and adds the row to the tally. */
void marks_print_row(const struct view *view, const struct mark *mark, const struct warner *warner,
                     struct marks_tally *tally);

/* What `stress` would have told this student alone, without the paths of this machine. */
const char *marks_report(const struct mark *mark);

void marks_print_tally(const struct view *view, const struct marks_tally *tally);

#endif
