/* The marks of a class: a row for each student, and a tally at the end. */
#ifndef VIEWS_MARKS_H
#define VIEWS_MARKS_H

#include "views/hand_out.h"
#include "views/view.h"

enum { TALLY_NAMES = 64 };

/* How often each of some names has come up, the commonest first. */
struct name_counts {
    struct name_count {
        char name[MARK_NAME_SIZE];
        size_t count;
    } items[TALLY_NAMES];
    size_t count;
};

/* Starts zeroed. */
struct marks_tally {
    size_t students, passed;
    struct name_counts verdicts, causes, findings; /* the first without "ok" */
};

/* What is wanted of each student. */
struct marks_order {
    enum format format; /* of the row */
    bool wants_hand_out;
};

/* The `describe` of a struct marking, whose describer is a struct marks_order. */
void marks_describe(const void *order, const struct mark *mark, const struct student *student,
                    const struct outcome *outcome, struct buffer *words);

/* Says which platform and which problem were found, and prints CSV's header. */
void marks_print_opening(const struct view *view, const struct marking *marking,
                         const struct warner *warner);

/* Prints a student's warnings and row. */
void marks_print_row(const struct view *view, const struct roster *roster, size_t index,
                     const struct mark *mark, const struct warner *warner);

void marks_count(struct marks_tally *tally, const struct mark *mark);

/* The first line of the student's report, and what else they sent. */
const char *marks_summary(const struct mark *mark);

/* The text of one of the student's files, if they were wanted; empty if there is no such file. */
const char *marks_hand_out(const struct mark *mark, enum hand_out_part part);

void marks_print_tally(const struct view *view, const struct marks_tally *tally);

#endif
