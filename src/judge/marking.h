/* Judges every student of a class, several at a time, and hands their marks over in order. */
#ifndef JUDGE_MARKING_H
#define JUDGE_MARKING_H

#include "judge/student.h"
#include "judge/submission.h"
#include "judge/workers.h"

enum { MARK_NAME_SIZE = 32 };

/* A student's result. It comes from another process, and so holds no pointer. */
struct mark {
    bool is_judged; /* if not, `detail` says why */
    bool is_stray;  /* see student.h */
    enum verdict_kind verdict;
    bool has_passed[GROUP_COUNT];
    struct error detail;        /* as in struct verdict, */
    char excerpt[EXCERPT_SIZE]; /* and so is this */
    char cause[MARK_NAME_SIZE]; /* empty if there is none */
    char findings[FINDING_COUNT][MARK_NAME_SIZE];
    size_t finding_count;
    size_t warning_count;
    struct error warnings[]; /* and after them, mark_words */
};

static inline const char *mark_verdict_name(const struct mark *mark)
{
    return mark->is_judged ? verdict_names[mark->verdict] : "error";
}

/* What `describe` has written. */
static inline const char *mark_words(const struct mark *mark)
{
    return (const char *)&mark->warnings[mark->warning_count];
}

/* The caller fills in the first four fields and leaves the others zeroed. marking_close is due. */
struct marking {
    const struct roster *roster;
    struct judge_options options;

    /* An outcome stays in the process that has found it, so it is put into words there. It is NULL
     * if the student could not be judged. */
    void (*describe)(const void *describer, const struct mark *mark, const struct student *student,
                     const struct outcome *outcome, struct buffer *words);
    const void *describer;

    const struct model *assignment; /* the problem that the class was found to solve; may be NULL */
    bool is_tied;                   /* as many solve another */

    struct toolbox toolbox;
    struct workers workers;
    void (*job)(struct marking *marking, size_t index); /* writes `reply` */
    struct buffer reply;
};

/* Finds what the class was set, as far as the options leave that open, and sets to work. */
bool marking_start(struct marking *marking, struct error *error);

/* Each student's in turn, valid until the next call. NULL on Ctrl-C, or without memory. */
const struct mark *marking_next(struct marking *marking, size_t index, struct error *error);

void marking_close(struct marking *marking);

#endif
