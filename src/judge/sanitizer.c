#include "judge/sanitizer.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "io/progress.h"
#include "judge/trial.h"

enum { ROUNDS = 10, SLOWDOWN = 4 };

/* The first that a report has in it counts. */
static const struct {
    const char *sign;
    const char *meaning;
} meanings[] = {
    {"out of bounds for type", "an index is outside its array"},
    {"heap-buffer-overflow", "an index is outside its vector or allocated block"},
    {"buffer-overflow", "an index is outside its array"},
    {"buffer-underflow", "an index is outside its array"},
    {"use-after-free", "memory is used after it was freed, or after its vector has moved"},
    {"use-after-", "a local variable is used after its block has ended"},
    {"double-free", "memory is freed twice"},
    {"not malloc()-ed", "memory is freed that was not allocated"},
    {"integer overflow", "a result is too large for its signed type"},
    {"division by zero", "a number is divided by zero"},
    {"without returning a value", "a function ends without returning its value"},
    {"stack-overflow", "the recursion goes too deep"},
    {"SEGV", "memory is used that the program does not own; is an index out of range?"},
    {"", "it does something that the language leaves undefined"},
};

struct examination {
    const struct checked_program *program;
    struct trial trial;
    struct outcome *outcome;
    bool has_run;     /* to its end, at least once */
    bool is_finished; /* there is no point in another run */
};

static const char *find_report(const char *errors)
{
    const char *report = strstr(errors, ": runtime error: ");
    report = report ? report : strstr(errors, "ERROR: AddressSanitizer: ");
    while (report && report > errors && report[-1] != '\n')
        report--;
    return report;
}

/* The line of the report's innermost frame that is in the learner's file; 0 if there is none. The
 * frames end at a blank line, and what follows is about where the memory came from. */
static unsigned long find_line(const char *report, const char *copy)
{
    const char *end = strstr(report, "\n\n");
    for (const char *at = report; (at = strstr(at, copy)) && (!end || at < end); at++)
        if (at[strlen(copy)] == ':' && text_is_digit(at[strlen(copy) + 1]))
            return strtoul(at + strlen(copy) + 1, NULL, 10);
    return 0;
}

/* It was our driver that stopped, as it read the answers. */
static void blame_result(struct examination *examination)
{
    const struct checked_program *program = examination->program;
    findings_add(&examination->outcome->findings, FINDING_MEMORY_ERROR,
                 "%.200s:%" PRIu64
                 ": the answers that this function returns cannot be read; are they "
                 "in a local array, a freed one, or one that is too short?",
                 program->path, program->function_line);
    examination->is_finished = true;
}

static void read_report(struct examination *examination, const char *report)
{
    char heading[256] = "";
    text_append(heading, sizeof heading, "%.*s", (int)strcspn(report, "\n"), report);
    const unsigned long line = find_line(report, examination->program->copy);
    if (line == 0 && *examination->program->caller &&
        find_line(report, examination->program->caller) > 0)
        blame_result(examination);
    /* Frames are larger under a sanitizer, so deep recursion counts only if it crashed anyway. */
    if (line == 0 ||
        (strstr(heading, "stack-overflow") && examination->outcome->verdict.kind != VERDICT_CRASH))
        return;
    size_t i = 0;
    while (!strstr(heading, meanings[i].sign))
        i++;
    const char *detail = strstr(heading, "runtime error: ");
    findings_add(&examination->outcome->findings, FINDING_MEMORY_ERROR, "%.200s:%lu: %s%s%.120s%s",
                 examination->program->path, line, meanings[i].meaning, detail ? " (" : "",
                 detail ? detail + strlen("runtime error: ") : "", detail ? ")" : "");
    examination->is_finished = true;
}

static bool try_problem(struct examination *examination, const struct problem *problem,
                        struct error *error)
{
    const struct runner *runner = &examination->trial.runner;
    enum verdict_kind kind;
    if (!trial_try(&examination->trial, problem, &kind, error))
        return false;
    const char *errors = buffer_text(&runner->errors);
    const char *report = kind == VERDICT_CRASH ? find_report(errors) : NULL;
    examination->is_finished = kind == VERDICT_TIMEOUT || runner->run.ending == RUN_FLOODED;
    if (report)
        read_report(examination, report);
    examination->has_run |= examination->is_finished || !strstr(errors, "Sanitizer");
    return true;
}

static bool try_test(struct examination *examination, const struct plan *plan, size_t index,
                     struct error *error)
{
    struct problem problem = {0};
    char name[PLAN_NAME_SIZE];
    const bool tried = examination->is_finished || (plan_make(plan, index, &problem, name, error) &&
                                                    try_problem(examination, &problem, error));
    problem_free(&problem);
    return tried;
}

static bool try_problems(struct examination *examination, struct error *error)
{
    const struct outcome *outcome = examination->outcome;
    const struct plan plan = {.layout = outcome->plan.layout,
                              .seed = outcome->plan.seed,
                              .rounds = size_min(outcome->plan.rounds, ROUNDS)};
    const bool has_stalled = outcome->verdict.kind == VERDICT_TIMEOUT;
    const size_t count =
        size_min(plan_count_small(&plan), has_stalled ? outcome->tests_run : SIZE_MAX);
    bool tried = outcome->verdict.kind == VERDICT_OK || has_stalled ||
                 try_problem(examination, &outcome->problem, error);
    for (size_t i = 0; tried && i < count; i++) {
        progress_show("looking for memory errors", i, count);
        tried = try_test(examination, &plan, i, error);
    }
    /* An array that is just too short may do no visible harm. */
    if (tried && outcome->verdict.kind == VERDICT_OK)
        tried = try_test(examination, &plan, plan_first_full_size(&plan), error);
    return tried;
}

bool sanitizer_examine(const struct checked_program *program, double time_limit,
                       struct outcome *outcome, bool *is_missing, struct error *error)
{
    /* One that has timed out is likely to do so again, and is not waited for. */
    const double slowdown = outcome->verdict.kind == VERDICT_TIMEOUT ? 1 : SLOWDOWN;
    struct examination examination = {
        program,
        {program->launch, outcome->plan.layout, .time_limit = slowdown * time_limit},
        .outcome = outcome};
    const bool examined = try_problems(&examination, error);
    *is_missing = !examination.has_run;
    trial_close(&examination.trial);
    return examined;
}
