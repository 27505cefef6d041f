/* Judges every student of a class, several at a time, and hands their marks over in order. */
#ifndef JUDGE_MARKING_H
#define JUDGE_MARKING_H

#include "judge/roster.h"
#include "judge/submission.h"
#include "judge/workers.h"

/* It comes from another process, and so points to nothing but constants and the roster. */
struct mark {
    const char *entry, *name; /* of the student */
    const char *label;        /* one of those: a student is called as the user would call them */
    bool is_judged;           /* if not, verdict.detail says why */
    bool is_stray;            /* see roster.h */
    struct verdict verdict;   /* without its values */
    const char *findings[FINDING_COUNT];
    size_t finding_count;
    size_t warning_count;
    struct error warnings[]; /* and after them, mark_words */
};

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

/* Settles which problem a folder is about, unless the options do, and sets to work. */
bool marking_start(struct marking *marking, struct error *error);

/* Each student's in turn, valid until the next call. NULL on Ctrl-C, or without memory. */
const struct mark *marking_next(struct marking *marking, size_t index, struct error *error);

void marking_close(struct marking *marking);

#endif
