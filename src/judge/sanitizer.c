#include "judge/sanitizer.h"

#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/interrupt.h"
#include "base/text.h"
#include "io/progress.h"
#include "judge/code/drivers.h"
#include "judge/trial.h"

enum { ROUNDS = 10, SLOWDOWN = 4, PROBES = 2 };

/* A run goes on after an error, since the first is often harmless. */
static const char address_options[] =
    "halt_on_error=0:print_legend=0:detect_leaks=0:alloc_dealloc_mismatch=0:"
    "new_delete_type_mismatch=0:verify_asan_link_order=0";
static const char *const variables[] = {"ASAN_OPTIONS", address_options, "UBSAN_OPTIONS",
                                        "halt_on_error=0:print_stacktrace=1", NULL};

static const char check_index[] =
    "Work out that index for this input, and check the size that the array was declared or "
    "allocated with. An array of length n has the indexes 0 to n - 1.";
static const char check_lifetime[] = "Keep that memory for as long as it is used.";
static const char check_free[] = "Free only what malloc gave you, and only once.";

struct meaning {
    const char *sign; /* in the first line of a sanitizer's report */
    const char *words;
    const char *advice;
};

/* The first whose sign is there counts. */
static const struct meaning meanings[] = {
    {"out of bounds for type", "an index is outside its array", check_index},
    {"heap-buffer-overflow", "an index is outside its array", check_index},
    {"buffer-overflow", "an index is outside its array", check_index},
    {"buffer-underflow", "an index is outside its array", check_index},
    {"use-after-free", "memory is used after it was freed or moved", check_lifetime},
    {"use-after-", "a local variable is used after its block ended", check_lifetime},
    {"double-free", "memory is freed twice", check_free},
    {"not malloc()-ed", "memory is freed that was not allocated", check_free},
    {"integer overflow", "a result is too large for its type",
     "Use long long for sums. If the numbers should be small, check that each variable has been "
     "given a value."},
    {"division by zero", "a number is divided by zero", "Check the divisor for this input."},
    {"without returning a value", "a function ends without returning its value",
     "Make sure that every way through that function ends in a return."},
    {"stack-overflow", "the recursion goes too deep",
     "Use a loop instead, or check that the calls end."},
    {"SEGV", "memory is used that the program does not own",
     "Check each index and pointer on that line. Does its array have a length? A vector's reserve "
     "gives it none. In a scanf, does each variable have its &?"},
    {"null pointer", "a null pointer or an empty vector is used",
     "Give the vector its length, or allocate the array, before you use an index."},
    {"", "it does something that C and C++ do not allow",
     "Check each index on that line, and that each variable has been given a value."},
};

static const struct meaning unreadable_answers = {
    "", "the function returns answers that cannot be read",
    "Are they in a local array, a freed one, or one that is too short? Allocate one with room for "
    "every query."};

struct examination {
    const struct build *build;
    struct trial trial;
    struct outcome *outcome;
    bool is_on_failing_case;
    bool has_run;     /* to its end, at least once */
    bool is_finished; /* there is no point in another run */
};

/* The start of the first line that opens a report; NULL if there is none. */
static const char *find_report(const char *errors)
{
    const char *undefined = strstr(errors, ": runtime error: ");
    const char *address = strstr(errors, "ERROR: AddressSanitizer: ");
    const char *report = undefined && (!address || undefined < address) ? undefined : address;
    while (report && report > errors && report[-1] != '\n')
        report--;
    return report;
}

/* The line of the report's innermost frame in `file`, whose ending may be left off; 0 if there is
 * none. The frames end at a blank line, and what follows is about where the memory came from. */
static unsigned long find_line(const char *report, const char *file)
{
    const char *end = strstr(report, "\n\n");
    for (const char *at = report; (at = strstr(at, file)) && (!end || at < end); at++) {
        const char *colon = at + strlen(file) + strspn(at + strlen(file), "chpx+");
        if (*colon == ':' && text_is_digit(colon[1]))
            return strtoul(colon + 1, NULL, 10);
    }
    return 0;
}

/* The line that allocated the block which a report is about; 0 if that is not sure. The report
 * names the nearest block, which is the one that was meant only if the access is right at its end.
 */
static unsigned long find_origin(const char *report, const char *file)
{
    const char *next = find_report(text_next_line(report));
    const char *place = strstr(report, " is located ");
    if (!place || (next && place > next))
        return 0;
    const bool is_at_end = text_starts_with(place, " is located 0 bytes to the right") ||
                           text_starts_with(place, " is located 0 bytes after");
    const char *origin = text_next_line(place);
    return is_at_end && text_starts_with(origin, "allocated by") ? find_line(origin, file) : 0;
}

static void note_error(struct examination *examination, uint64_t line,
                       const struct meaning *meaning, const char *detail, uint64_t origin)
{
    struct outcome *outcome = examination->outcome;
    for (size_t i = 0; i < outcome->memory_error_count; i++)
        if (outcome->memory_errors[i].line == line)
            return;
    if (outcome->memory_error_count == MOST_MEMORY_ERRORS)
        return;
    struct memory_error *noted = &outcome->memory_errors[outcome->memory_error_count++];
    *noted = (struct memory_error){line,
                                   examination->is_on_failing_case,
                                   meaning->words,
                                   meaning->advice,
                                   .is_bad_index = meaning->advice == check_index,
                                   .origin = origin};
    text_append(noted->detail, sizeof noted->detail, "%s", detail);
    text_append(noted->warning, SENTENCE_SIZE, "%.200s:%" PRIu64 ": %s",
                examination->build->code->path, line, meaning->words);
    if (*detail)
        text_append(noted->warning, SENTENCE_SIZE, " (%s)", noted->detail);
    if (outcome_has_test(outcome))
        text_append(noted->warning, SENTENCE_SIZE, "; seen on %s",
                    noted->is_on_failing_case ? "the failing case" : "another test");
    findings_add(&outcome->findings, FINDING_MEMORY_ERROR, "on line %" PRIu64 ", %s", line,
                 meaning->words);
}

/* What lies beside an array is whatever an earlier case left on the heap. So a program that reads
 * there seems to keep something from case to case, though it clears all that it should. */
static void doubt_left_over(struct outcome *outcome)
{
    if (outcome->verdict.case_number > 1)
        findings_drop(&outcome->findings, FINDING_LEFT_OVER);
}

static void read_report(struct examination *examination, const char *report)
{
    static const char opening[] = "runtime error: ";
    const struct code *code = examination->build->code;
    char heading[256] = "";
    text_append(heading, sizeof heading, "%.*s", (int)strcspn(report, "\n"), report);
    const unsigned long line = find_line(report, examination->build->result.copy);
    /* It was the driver that stopped, as it read the answers. */
    if (line == 0 && find_line(report, DRIVERS_CALLER ".") > 0)
        note_error(examination,
                   code_line(code, code_offset(code, code_find_function(code_first(code)))),
                   &unreadable_answers, "", 0);
    /* Frames are larger under a sanitizer, so deep recursion counts only if it crashed anyway. */
    if (line == 0 ||
        (strstr(heading, "stack-overflow") && examination->outcome->verdict.kind != VERDICT_CRASH))
        return;
    size_t i = 0;
    while (!strstr(heading, meanings[i].sign))
        i++;
    const char *detail = strstr(heading, opening);
    note_error(examination, line, &meanings[i], detail ? detail + strlen(opening) : "",
               find_origin(report, examination->build->result.copy));
    if (examination->is_on_failing_case && strstr(heading, "heap-buffer-overflow"))
        doubt_left_over(examination->outcome);
}

static bool try_problem(struct examination *examination, const struct problem *problem,
                        struct error *error)
{
    const struct runner *runner = &examination->trial.runner;
    enum verdict_kind kind;
    if (!trial_try(&examination->trial, problem, &kind, error))
        return false;
    const char *errors = buffer_text(&runner->errors);
    examination->is_finished = kind == VERDICT_TIMEOUT || runner->run.ending == RUN_FLOODED;
    for (const char *report = errors; (report = find_report(report));
         report = text_next_line(report))
        read_report(examination, report);
    examination->has_run |= examination->is_finished || !strstr(errors, "Sanitizer") ||
                            examination->outcome->memory_error_count > 0;
    examination->is_on_failing_case = false;
    return true;
}

static bool try_test(struct examination *examination, const struct plan *plan, size_t index,
                     struct error *error)
{
    struct problem problem = {0};
    char name[PLAN_NAME_SIZE];
    if (examination->is_finished || examination->outcome->memory_error_count > 0)
        return true;
    const bool tried =
        plan_make(plan, index, &problem, name, error) && try_problem(examination, &problem, error);
    problem_free(&problem);
    return tried;
}

/* A report takes long to write. So once there is one, further lines are looked for only on a few
 * tests that ask every pair. */
static bool try_probes(struct examination *examination, struct error *error)
{
    const struct outcome *outcome = examination->outcome;
    bool tried = true;
    for (size_t i = 0; tried && i < PROBES && !examination->is_finished; i++) {
        struct problem probe = {0};
        tried = plan_make_probe(&outcome->plan, i, &probe, error) &&
                try_problem(examination, &probe, error);
        problem_free(&probe);
    }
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
    examination->is_on_failing_case = outcome_has_test(outcome) && !has_stalled;
    bool tried =
        !examination->is_on_failing_case || try_problem(examination, &outcome->problem, error);
    /* More tests in a layout that it may not read would only blame lines that are right. */
    if (!has_stalled && outcome_may_be_misread(outcome))
        return tried;
    for (size_t i = 0; tried && i < count; i++) {
        progress_show("looking for memory errors", i, count);
        tried = try_test(examination, &plan, i, error);
    }
    /* An array that is just too short may do no visible harm. */
    if (tried && outcome->verdict.kind == VERDICT_OK)
        tried = try_test(examination, &plan, plan_first_full_size(&plan), error);
    return tried && (outcome->memory_error_count == 0 || try_probes(examination, error));
}

/* Leaves *has_run false if the build or the sanitizers do not work. */
static bool examine(struct build *build, const char *entry, double time_limit,
                    struct outcome *outcome, bool *has_run, struct error *error)
{
    /* One that has timed out is likely to do so again, and is not waited for. */
    const double slowdown = outcome->verdict.kind == VERDICT_TIMEOUT ? 1 : SLOWDOWN;
    struct examination examination = {
        build,
        {&build->launch, outcome->plan.layout, .time_limit = slowdown * time_limit},
        .outcome = outcome};
    if (build->result.state != BUILD_READY)
        return true;
    if (!build_choose_entry(build, entry, error))
        return false;
    build->launch.variables = variables;
    const bool examined = try_problems(&examination, error);
    *has_run = examination.has_run;
    trial_close(&examination.trial);
    return examined;
}

/* The exit status of a rehearsal that has found nothing under this layout. */
static int clean_status(const struct layout *layout)
{
    return 1 + text_find(layout_names, layout->name);
}

static int rehearse(struct build *build, const struct judge_options *options)
{
    struct layout_set list = assignment_layouts(options, ONLY_ASKED);
    struct outcome outcome = {.plan = options->plan};
    struct error ignored; /* the parent will meet it too */
    struct fit fit;
    bool has_run = false;
    if (build->with_driver)
        list = (struct layout_set){{&layout_hackerrank}, 1};
    if (!build_make(build, &ignored) || build->result.state != BUILD_READY)
        return 0;
    build->launch.variables = variables;
    if (!fitting_find(&build->launch, list.items, FITTING_ONLY_GLANCE, &fit, &ignored) ||
        fit.score < FIT_PERFECT)
        return 0;
    outcome.plan.layout = fit.layout;
    const bool is_clean =
        examine(build, build->result.entries, options->time_limit, &outcome, &has_run, &ignored) &&
        has_run && outcome.memory_error_count == 0;
    return is_clean ? clean_status(fit.layout) : 0;
}

static struct build checked_twin(const struct build *plain)
{
    return (struct build){plain->code, plain->toolbox, plain->with_driver, .with_checks = true};
}

bool sanitizer_rehearse(struct sanitizer *sanitizer, const struct build *plain,
                        const struct judge_options *options, struct error *error)
{
    if (!plain->code->language->checks)
        return true;
    if (!toolbox_find(plain->toolbox, plain->code->language, error))
        return false;
    sanitizer->build = checked_twin(plain);
    sanitizer->rehearser = fork();
    if (sanitizer->rehearser != 0)
        return true;
    progress_mute();
    _exit(rehearse(&sanitizer->build, options));
}

/* Returns its exit status, or 0. */
static int end_rehearsal(struct sanitizer *sanitizer, bool is_wanted)
{
    int status = 0;
    for (bool has_ended = sanitizer->rehearser <= 0; !has_ended;) {
        if (!is_wanted || interrupt_pending())
            kill(sanitizer->rehearser, SIGTERM);
        has_ended = waitpid(sanitizer->rehearser, &status, 0) >= 0 || errno != EINTR;
    }
    sanitizer->rehearser = 0;
    return WIFEXITED(status) ? WEXITSTATUS(status) : 0;
}

/* One that freopen has cut off works on garbage, and an error there would lead away from that. */
bool sanitizer_examine(struct sanitizer *sanitizer, const struct build *plain, const char *entry,
                       const struct judge_options *options, struct outcome *outcome,
                       struct error *error)
{
    struct build *build = &sanitizer->build;
    const bool is_rehearsed = build->with_driver == plain->with_driver &&
                              entry == plain->result.entries && outcome->verdict.kind == VERDICT_OK;
    bool has_run = false;
    if (!plain->code->language->checks || outcome->verdict.kind == VERDICT_MEMORY_LIMIT ||
        (findings_have(&outcome->findings, FINDING_NO_OUTPUT) && code_has(plain->code, "freopen")))
        return true;
    *build = checked_twin(plain);
    if (!build_make(build, error) && error->kind != ERROR_INVALID)
        return false;
    if (end_rehearsal(sanitizer, is_rehearsed) == clean_status(outcome->plan.layout) &&
        is_rehearsed)
        return true;
    if (!examine(build, entry, options->time_limit, outcome, &has_run, error))
        return false;
    if (!has_run)
        WARN(&options->warner, "",
             "memory errors were not looked for: the compiler cannot build this code with its "
             "checks for them (-fsanitize=address,undefined)");
    return true;
}

void sanitizer_close(struct sanitizer *sanitizer)
{
    end_rehearsal(sanitizer, false);
    build_free(&sanitizer->build);
}
