/* Which of a student's files is their solution, and what goes with it. */
#ifndef JUDGE_STUDENT_H
#define JUDGE_STUDENT_H

#include "judge/code/bundle.h"
#include "judge/roster.h"

struct student {
    const char *entry, *name; /* borrowed from the roster */
    struct buffer solution;   /* its path */
    struct bundle bundle;     /* their source files and headers; empty if they are just a file */
    struct buffer also_sent;  /* the names of other work of theirs, which is not marked */
    size_t other_sources;
    bool is_misnamed; /* the roster's pattern does not pick the solution, but there is no other */
    bool is_stray;    /* it is a file that was named, and is no solution */
};

/* Fills in a zeroed student. If there is no one solution, fails with the reason, and leaves that
 * field empty. student_free is due either way. */
bool student_find(const struct roster *roster, size_t index, struct student *student,
                  struct error *error);

void student_free(struct student *student);

#endif
