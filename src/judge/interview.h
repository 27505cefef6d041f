/* Runs a faulty program on further questions about its failure, and collects the answers that are
 * steady. It notes the findings negative and unsteady on the way. */
#ifndef JUDGE_INTERVIEW_H
#define JUDGE_INTERVIEW_H

#include "judge/trial.h"

/* In place of an answer that differs from run to run. */
#define INTERVIEW_UNSTEADY INT64_MIN

/* A sheet is one case that asks every pair. The failing array comes with its mirror image, or else
 * its one route would seem to blame a direction. */
enum { SHEET_FAILING, SHEET_MIRRORED, SHEET_SMALL, SHEET_WIDE, SHEET_SMALL_AGAIN, SHEET_COUNT };

/* The caller fills in the first four fields and leaves the others zeroed. interview_close is due.
 */
struct interview {
    struct trial *trial;
    struct outcome *outcome;
    struct error *error;
    double deadline; /* after this, every question counts as timed out */

    struct problem sheets[SHEET_COUNT];
    struct problem question;
    struct numbers answers; /* of the last run; none unless there is one for each query */
    struct numbers steady;  /* see interview_ask_steadily */
    bool is_over;
};

bool interview_make_sheets(struct interview *interview);

/* Makes interview->question of these values and queries, and returns its copy of the latter. */
struct queries *interview_pose(struct interview *interview, const struct numbers *values,
                               struct queries queries);

bool interview_ask(struct interview *interview, const struct problem *problem,
                   enum verdict_kind *kind);

/* Asks one case twice, or more often if the program is unsteady, and leaves the answers in
 * interview->steady; none if a run gave none. */
bool interview_ask_steadily(struct interview *interview, const struct problem *problem);

/* Asks the sheets without the routes that have a trait of step_tally.h. *worst is "ok" or "wrong"
 * if the program always answers. */
bool interview_ask_without(struct interview *interview, unsigned trait, enum verdict_kind *worst);

/* Asks the failing test again, and sets outcome->is_unsteady. */
bool interview_repeat_failure(struct interview *interview);

/* Whether any test so far has given other results on another run. */
static inline bool interview_is_unsteady(const struct interview *interview)
{
    return findings_have(&interview->outcome->findings, FINDING_UNSTEADY);
}

void interview_close(struct interview *interview);

#endif
