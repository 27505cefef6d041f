/* All that `check` or `stress` has found out about one solution. */
#ifndef JUDGE_OUTCOME_H
#define JUDGE_OUTCOME_H

#include "judge/plan.h"

enum { EXCERPT_SIZE = 1024, PRINTED_SIZE = 240, SENTENCE_SIZE = 640 };

enum verdict_kind {
    VERDICT_OK,
    VERDICT_WRONG,
    VERDICT_TIMEOUT,
    VERDICT_CRASH,
    VERDICT_BAD_OUTPUT,
    VERDICT_COMPILE_ERROR,
    VERDICT_MEMORY_LIMIT,
};
extern const char *const verdict_names[];

/* Directions, as a set. */
enum { WAY_RIGHT = 1, WAY_LEFT = 2, WAY_STAY = 4 };

static inline unsigned way_of(struct query query)
{
    if (query.from == query.to)
        return WAY_STAY;
    return query.from < query.to ? WAY_RIGHT : WAY_LEFT;
}

/* What came of one run, or of one saved output. A zeroed verdict is "ok". */
struct verdict {
    enum verdict_kind kind;
    const struct layout *layout;
    uint64_t answer_count;
    uint64_t wrong_count;
    unsigned wrong_ways;
    bool is_padded; /* a number fills 64 columns, which is what %I64d does outside Windows */

    /* VERDICT_WRONG: the first wrong answer. */
    uint64_t answer_number; /* from 1, through all cases */
    uint64_t case_number;
    uint64_t case_count;
    uint64_t query_number; /* from 1, within its case */
    struct numbers values; /* of its case; owned */
    struct query query;
    int64_t expected, got;

    /* The others: what went wrong, and for bad output on which line. */
    struct error detail;
    char printed[PRINTED_SIZE]; /* the start of a bad output */
    char excerpt[EXCERPT_SIZE]; /* of its standard error, or of the compiler's */

    const struct mistake *cause; /* NULL unless one stands out */
    char cause_sentence[SENTENCE_SIZE];
};

void verdict_free(struct verdict *verdict);

/* In the order in which JSON and CSV list them, so a new one goes last. */
enum finding {
    FINDING_STEP_COSTS,
    FINDING_NOT_ADDITIVE,
    FINDING_LEFTWARD_ONLY,
    FINDING_RIGHTWARD_ONLY,
    FINDING_LEFT_OVER,
    FINDING_NEGATIVE,
    FINDING_UNSTEADY,
    FINDING_NO_OUTPUT,
    FINDING_MEMORY_ERROR,
    FINDING_MEMORY_LIMIT,
    FINDING_INDEX_BASE,
    FINDING_CASE_COUNT,
    FINDING_EXTRA_OUTPUT,
    FINDING_IGNORES_INPUT,
    FINDING_COUNT
};

/* How far a finding leads, which decides where its sentence is printed. */
enum weight {
    WEIGHT_SLIP,    /* it accounts for the failure, so no cause is told beside it */
    WEIGHT_CLUE,    /* it narrows the search */
    WEIGHT_SYMPTOM, /* it says little alone */
    WEIGHT_MEMORY,  /* it may be beside the point, and is a warning even after a pass */
};

struct finding_kind {
    const char *name;
    enum weight weight;
};

struct finding_kind finding_kind(enum finding finding);

/* What runs have shown, in a plain sentence each. Starts zeroed. */
struct findings {
    char sentences[FINDING_COUNT][SENTENCE_SIZE]; /* empty for what was not seen */
    char remark[SENTENCE_SIZE];                   /* one more clue, which has no name */
};

/* Both do nothing if they have a sentence already. */
void findings_add(struct findings *findings, enum finding finding, const char *format, ...)
    PRINTF_LIKE(3);
void findings_remark(struct findings *findings, const char *format, ...) PRINTF_LIKE(2);

static inline void findings_drop(struct findings *findings, enum finding finding)
{
    findings->sentences[finding][0] = '\0';
}

static inline bool findings_have(const struct findings *findings, enum finding finding)
{
    return findings->sentences[finding][0] != '\0';
}

/* The first sentence of that weight; NULL if there is none. */
const char *findings_first(const struct findings *findings, enum weight weight);

/* Lists the names of those that were seen, and returns how many. */
size_t findings_list(const struct findings *findings, const char *names[FINDING_COUNT]);

/* How the plan came by its layout. */
enum layout_choice {
    LAYOUT_GIVEN,    /* by the model */
    LAYOUT_NAMED,    /* by the user */
    LAYOUT_FITTED,   /* the program's output shows that it reads this one */
    LAYOUT_NEAREST,  /* it shows none, so this is the model's */
    LAYOUT_FUNCTION, /* it is that of our driver for getMinCost */
};

enum { MOST_MEMORY_ERRORS = 6 };

/* A line of the source that the sanitizers report. */
struct memory_error {
    uint64_t line;
    bool is_on_failing_case;
    char sentence[SENTENCE_SIZE];
};

/* Starts zeroed, and is freed with outcome_free whatever happens. */
struct outcome {
    struct verdict verdict;
    struct findings findings;
    struct plan plan;
    enum layout_choice layout_choice;
    size_t tests_run;
    unsigned failed_groups; /* a bit for each enum plan_group; complete only if plan.is_graded */
    double worst_seconds;
    uint64_t peak_bytes;
    struct memory_error memory_errors[MOST_MEMORY_ERRORS];
    size_t memory_error_count;

    /* If a test has failed: */
    char test_name[PLAN_NAME_SIZE];
    struct problem problem;
    bool is_shrunk;
    bool was_silent;          /* it printed nothing on the test, before that was shrunk */
    bool was_idle;            /* it spent its time waiting */
    bool is_padded;           /* as in its verdict */
    struct numbers own_steps; /* what it says that each step of the wrong route costs; or none */
    struct numbers own_row;   /* the row that its answers in that direction imply; or none */
    const struct layout *better_layout; /* for a ready program; may be NULL */
};

static inline bool outcome_has_test(const struct outcome *outcome)
{
    return outcome->verdict.kind != VERDICT_OK && outcome->verdict.kind != VERDICT_COMPILE_ERROR;
}

/* Whether nothing shows that the program has read its tests as they were meant. */
static inline bool outcome_may_be_misread(const struct outcome *outcome)
{
    return outcome_has_test(outcome) && outcome->tests_run == 1 &&
           outcome->layout_choice == LAYOUT_NEAREST;
}

/* The case with the wrong answer, or else the last. */
const struct problem_case *outcome_failing_case(const struct outcome *outcome);

void outcome_free(struct outcome *outcome);

#endif
