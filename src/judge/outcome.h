/* All that `check` or `stress` has found out about one solution. */
#ifndef JUDGE_OUTCOME_H
#define JUDGE_OUTCOME_H

#include "judge/findings.h"
#include "judge/plan.h"

enum { EXCERPT_SIZE = 1024, PRINTED_SIZE = 240, COMMAND_SIZE = 512 };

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

/* The form of a mistake that gives a program's answers in one direction. */
struct culprit {
    const struct mistake *mistake; /* NULL if that direction has no wrong answers */
    size_t variant;
    bool has_gaps; /* it gives them only away from the array's ends */
};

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
    const char *claim; /* as in a note; NULL for a compile error */
    struct error detail;
    bool is_cut_off;            /* the program was stopped for printing too much */
    char printed[PRINTED_SIZE]; /* the start of a bad output */
    bool has_more;              /* output than that */
    char excerpt[EXCERPT_SIZE]; /* of its standard error, or of the compiler's */

    const struct mistake *cause;        /* NULL unless one stands out */
    struct culprit rightward, leftward; /* of that cause; neither, for slowness */
    bool is_right_one_way;              /* the cause spares one direction, which was asked too */
};

void verdict_free(struct verdict *verdict);

/* How the plan came by its layout. */
enum layout_choice {
    LAYOUT_GIVEN,    /* by the model */
    LAYOUT_NAMED,    /* by the user */
    LAYOUT_FITTED,   /* the program's output shows that it reads this one */
    LAYOUT_NEAREST,  /* it shows none, so this is the model's, or that of the file's name */
    LAYOUT_FUNCTION, /* it is that of the driver for getMinCost */
};

enum { MOST_MEMORY_ERRORS = 6 };

/* A line of the source that the sanitizers report. */
struct memory_error {
    uint64_t line;
    bool is_on_failing_case;
    const char *meaning; /* completes "on line 7, …" */
    const char *advice;
    bool is_bad_index;
    uint64_t origin;             /* the line that allocated the block; 0 if that is not known */
    char detail[CLAIM_SIZE];     /* the sanitizer's own words; may be empty */
    char warning[SENTENCE_SIZE]; /* all of it, after the file's name */
};

/* Starts zeroed, and is freed with outcome_free whatever happens. */
struct outcome {
    struct verdict verdict;
    struct findings findings;
    struct plan plan;
    enum layout_choice layout_choice;
    bool is_problem_known;      /* from the user, the class, the runs or the file's name */
    char program[COMMAND_SIZE]; /* the words that name it in a command, quoted */
    char file_name[256];        /* of its source, as its error text has that; may be empty */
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
    bool has_read;            /* some of that test */
    bool is_unsteady;         /* that test gives other results from run to run */
    size_t passed_size;       /* all shrunk tests up to this size passed; 0 if none is known */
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

/* Whether the failure may be only that of a program which was given the other problem's input. */
static inline bool outcome_is_problem_open(const struct outcome *outcome)
{
    return outcome_may_be_misread(outcome) && !outcome->is_problem_known && outcome->has_read;
}

/* The number of a test's values or of its queries, whichever is larger. */
static inline size_t outcome_size_of(const struct problem *problem)
{
    return size_max(problem_values(problem), problem_queries(problem));
}

/* Adds a word to outcome->program, in a form that the prompt and a shell both take. */
void outcome_name_program(struct outcome *outcome, const char *word);

/* The case with the wrong answer, or else the last. */
const struct problem_case *outcome_failing_case(const struct outcome *outcome);

/* Finds the first step of the wrong route whose cost differs in own_steps. */
bool outcome_find_wrong_step(const struct outcome *outcome, struct query *step);

void outcome_free(struct outcome *outcome);

#endif
