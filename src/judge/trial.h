/* Runs a solution on one problem at a time, and judges what comes of it. */
#ifndef JUDGE_TRIAL_H
#define JUDGE_TRIAL_H

#include "judge/diagnosis.h"
#include "judge/outcome.h"
#include "judge/process/runner.h"

/* The caller fills in the first three fields and leaves the others zeroed. trial_close is due. */
struct trial {
    const struct launch *launch;
    const struct layout *layout;
    double time_limit;
    struct diagnosis *diagnosis; /* sees each run from the first wrong answer on; may be NULL */

    struct runner runner; /* tells of the last run */
    struct buffer input;
    unsigned wrong_ways; /* of all runs so far */
};

/* Fills in a zeroed verdict. */
bool trial_run(struct trial *trial, const struct problem *problem, struct verdict *verdict,
               struct error *error);

/* The same, when only its kind matters. */
bool trial_try(struct trial *trial, const struct problem *problem, enum verdict_kind *kind,
               struct error *error);

/* Runs the program on trial->input as the caller has left it, and judges nothing. */
bool trial_feed(struct trial *trial, size_t answer_count, struct error *error);

/* What the last run printed. */
const char *trial_output(const struct trial *trial);

/* Replaces `numbers` with the first `most` integers in the last output, whatever stands between. */
bool trial_numbers(const struct trial *trial, size_t most, struct numbers *numbers,
                   struct error *error);

void trial_close(struct trial *trial);

#endif
