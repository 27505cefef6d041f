/* What a report says of a failure, chosen from all that was found. Every report has the parts of
 * this value, in their order; views/failure.c only prints them. */
#ifndef JUDGE_ACCOUNT_H
#define JUDGE_ACCOUNT_H

#include "judge/outcome.h"

/* Who reads a report decides which commands it may offer. */
enum audience {
    AUDIENCE_SHELL,
    AUDIENCE_PROMPT,
    AUDIENCE_STUDENT, /* who is handed it, and does not have this program */
};

/* What is shown of the wrong route. */
enum exhibit {
    EXHIBIT_NONE,
    EXHIBIT_SUM,   /* its steps, added up */
    EXHIBIT_PATH,  /* its steps, as a table */
    EXHIBIT_STEPS, /* the same, beside own_steps */
    EXHIBIT_ROW,   /* own_row under the true prefix sums; it has own_steps too */
};

/* An empty text or a NULL is left out. A text may have several lines. Pointers are borrowed from
 * the outcome or the verdict. */
struct account {
    char headline[SENTENCE_SIZE]; /* stands alone */

    /* The smallest example. */
    char example_title[CLAIM_SIZE];
    const struct problem *example;
    const struct layout *example_layout;
    char how_to_save[NOTE_SIZE]; /* for when the example cannot be shown whole */
    char result[SENTENCE_SIZE];
    const char *output;

    /* The evidence. */
    char evidence[2 * SENTENCE_SIZE];
    enum exhibit exhibit;
    const struct verdict *verdict;
    const struct numbers *own_steps, *own_row;
    size_t wrong_step;            /* the first that differs, along the route */
    char step_reason[CLAIM_SIZE]; /* why that step costs what it does */
    size_t wrong_cell;            /* the first that differs, in the row */
    const char *errors_title;
    const char *errors; /* the program's own text, or its compiler's */

    /* One thing to try. */
    char advice[SENTENCE_SIZE];
    char commands[3 * COMMAND_SIZE];
};

/* Formats onto the end of one of an account's texts. */
#define ACCOUNT_ADD(text, ...) text_append(text, sizeof(text), __VA_ARGS__)

/* For `stress`. After a pass there is only a headline. */
void account_of_outcome(struct account *account, const struct outcome *outcome,
                        enum audience audience);

/* For `check`, whose verdict is wrong or bad-output. */
void account_of_verdict(struct account *account, const struct verdict *verdict);

#endif
