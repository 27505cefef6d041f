/* What testing a claim has shown. */
#ifndef VIEWS_CLAIMS_H
#define VIEWS_CLAIMS_H

#include "models/survey.h"
#include "views/view.h"

enum { CLAIM_LETTERS = 3, CLAIM_CASE_SIZE = 160 };

/* Starts zeroed, and may add up over several arrays. */
struct claim_result {
    uint64_t cases;   /* that were tested, a counterexample included */
    uint64_t outside; /* left out, since an index was outside the array */
    uint64_t unmet;   /* left out, since a condition was false */

    /* The case at which it stopped, if it did. */
    bool is_wrong;
    struct claim_letter {
        const char *name; /* static */
        bool is_used;
        int64_t index;
    } letters[CLAIM_LETTERS];
    char comparison[120]; /* "0 is not -2" */
};

/* Writes " at s = 2, t = 1", or nothing if the claim has no letters. Returns `into`. */
const char *claim_word_case(const struct claim_result *result, char into[CLAIM_CASE_SIZE]);

/* Writes how many cases were left out and why, or nothing if none were. Returns `into`. */
const char *claim_word_left_out(const struct claim_result *result, char into[CLAIM_CASE_SIZE]);

/* Of a claim about one array. `slot` is NULL if the claim reads none. */
void claim_print(const struct view *view, const struct claim_result *result,
                 const struct slot *slot, int64_t first);

/* Of a claim about all arrays. The survey stands at its end, or else at the counterexample. */
void claim_print_survey(const struct view *view, const struct claim_result *result,
                        const struct survey *survey);

#endif
