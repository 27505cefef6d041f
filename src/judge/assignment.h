/* What is asked of a solution: which problem, in which layouts, and within what limits. */
#ifndef JUDGE_ASSIGNMENT_H
#define JUDGE_ASSIGNMENT_H

#include "judge/fitting.h"
#include "judge/outcome.h"

/* Which counts, in a file that has both a getMinCost and a main that reads input. */
enum class_form { FORM_OPEN, FORM_PROGRAM, FORM_FUNCTION };

struct judge_options {
    struct plan plan;         /* its layout is the one to take, unless the samples show another */
    bool is_layout_fixed;     /* the user named it */
    bool is_model_fixed;      /* the user chose that of the layout, or most of the class did */
    bool wants_better_layout; /* is to be looked for, if a ready program fails the sample */
    double time_limit;
    uint64_t memory_limit; /* in bytes */
    bool is_contained;     /* where the system can contain */

    /* One of several: it is contained even if it is a ready program, must not solve the other
     * problem, and leaves the other cores to its classmates. */
    bool is_in_class;
    const struct bundle *bundle; /* in a class, all that the student sent; NULL for a lone file */
    enum class_form form;        /* what most of the class handed in */
    bool is_form_required;       /* most chose it, and the user has not said that either will do */
    struct toolbox *toolbox;     /* see submission_prepare; NULL if none is shared */
    struct warner warner;
};

enum scope { ONLY_ASKED, OTHER_PROBLEM, ANY_LAYOUT };

/* Ends in NULL. The plan's comes first, and so wins a tie. */
struct layout_set {
    const struct layout *items[FITTING_MOST_LAYOUTS + 1];
    size_t count;
};

struct layout_set assignment_layouts(const struct judge_options *options, enum scope scope);

/* Whether one problem was asked for, and this layout is the other's. */
bool assignment_excludes(const struct judge_options *options, const struct layout *layout);

/* Fails in a class for a right solution to the other problem. `own` is its fit to this one. */
bool assignment_check(const struct judge_options *options, const struct launch *launch,
                      const struct fit *own, const char *path, struct error *error);

/* Sets the outcome's plan, with a layout that fits or else the one asked for. */
void assignment_plan(const struct judge_options *options, const struct fit *fit,
                     struct outcome *outcome);

/* The same for a source file, whose name may tell the problem if its runs do not. */
void assignment_plan_file(const struct judge_options *options, const struct fit *fit,
                          const char *path, struct outcome *outcome);

#endif
