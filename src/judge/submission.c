#include "judge/submission.h"

#include <inttypes.h>
#include <string.h>

#include "io/path.h"
#include "io/safe.h"
#include "judge/code/compile.h"
#include "judge/code/pitfalls.h"
#include "judge/fitting.h"
#include "judge/process/program.h"
#include "judge/sanitizer.h"
#include "judge/spelling.h"
#include "judge/stress.h"

/* A file with getMinCost may be that function or a whole program, so it may be built both ways. */
struct submission {
    const struct judge_options *options;
    struct code code;
    struct outline outline;
    struct build whole, function;
    struct fit whole_fit, function_fit;
};

bool submission_is_source(const char *path)
{
    return language_of(path) && path_exists(path) && !program_exists(path);
}

/* The plan's layout comes first, and so wins a tie. */
static void list_layouts(const struct judge_options *options, bool keeps_model,
                         const struct layout *list[FITTING_MOST_LAYOUTS + 1])
{
    size_t count = 0;
    list[count++] = options->plan.layout;
    for (size_t i = 0; !options->is_layout_fixed && layout_statement_names[i]; i++)
        if (layouts[i] != list[0] && (!keeps_model || layouts[i]->model == list[0]->model))
            list[count++] = layouts[i];
    list[count] = NULL;
}

/* One that has passed the sample reads this layout, and no layout makes a program sleep. */
static bool look_for_layout(const struct launch *launch, const struct judge_options *options,
                            struct outcome *outcome, struct error *error)
{
    const struct layout *list[FITTING_MOST_LAYOUTS + 1];
    struct fit fit;
    if (!options->wants_better_layout || options->is_layout_fixed || !outcome_has_test(outcome) ||
        outcome->tests_run > 1 || (outcome->verdict.kind == VERDICT_TIMEOUT && outcome->was_idle))
        return true;
    list_layouts(options, false, list);
    if (!fitting_find(launch, list, FITTING_GLANCE, &fit, error))
        return false;
    outcome->better_layout = fit.score >= FIT_LIKELY && fit.layout != list[0] ? fit.layout : NULL;
    return true;
}

static const char silent_program[] =
    "it printed nothing; the answers go to standard output, not to a file as with freopen";

static const char *explain_silence(const struct build *build)
{
    const enum family family = build->code->language->family;
    if (build->with_driver)
        return strchr(build->outline->roles, ROLE_COUNT)
                   ? "getMinCost returned no answers; does it store their number, as in "
                     "*result_count = m?"
                   : "getMinCost returned no answers; what it prints does not count";
    if (pitfalls_has_freopen(build->code))
        return "it printed nothing; if freopen ties it to files, put that inside #ifndef "
               "ONLINE_JUDGE, or take it out";
    if (family == FAMILY_C || family == FAMILY_CXX)
        return silent_program;
    return family == FAMILY_JAVA
               ? "it printed nothing; is a PrintWriter or BufferedWriter left without flush()?"
               : "it printed nothing; the answers go to standard output";
}

static void note_silence(struct outcome *outcome, bool has_freopen, const char *sentence)
{
    if (outcome->was_silent && outcome->tests_run == 1 &&
        (outcome->verdict.kind == VERDICT_BAD_OUTPUT || has_freopen))
        findings_add(&outcome->findings, FINDING_NO_OUTPUT, "%s", sentence);
}

/* Its author may not know that the executable bit decides how a source file is taken. */
static void warn_of_script(const char *path, const struct judge_options *options)
{
    char start[256] = "";
    struct error notice;
    if (!language_of(path) || !program_exists(path))
        return;
    path_read_start(path, start, sizeof start - 1);
    const bool has_return = start[strcspn(start, "\r\n")] == '\r';
    error_set(&notice, "%.200s ran as it is, because it is executable%s", path,
              has_return ? "; its #! line ends in CRLF, and the system takes the CR as part of it"
                         : "");
    error_hint(&notice,
               "after 'chmod -x' it is taken as source, whose layout or getMinCost is looked for");
    options->warner.hear(options->warner.listener, &notice);
}

/* execvp would hand a source file to a shell, if it is executable. */
static bool check_program(const char *name, struct error *error)
{
    const char *interpreter = language_interpreter(name);
    if (!interpreter || !path_exists(name) || program_exists(name))
        return safe_permits("run", name, error);
    error_set(error, "%.200s is a source file, not a program", name);
    error_hint(error, "name what runs it first: 'stress %s %.200s'", interpreter, name);
    return false;
}

bool submission_judge_program(char *const *words, const struct judge_options *options,
                              struct outcome *outcome, struct error *error)
{
    struct launch launch = {.words = words};
    struct error notice;
    outcome->plan = options->plan;
    outcome->layout_choice = options->is_layout_fixed ? LAYOUT_NAMED : LAYOUT_GIVEN;
    modes_save(&launch.modes);
    if (!check_program(words[0], error))
        return false;
    if (!stress_run(&launch, options->time_limit, outcome, error)) {
        if (error->kind == ERROR_SYSTEM && language_of(words[0]) && !path_exists(words[0]))
            error_hint(error, "check its name, and which folder it is in");
        return false;
    }
    if (outcome->peak_bytes > options->memory_limit)
        findings_add(&outcome->findings, FINDING_MEMORY_LIMIT,
                     "the program used more than the judge's limit of %" PRIu64 " MiB",
                     options->memory_limit >> 20);
    note_silence(outcome, false, silent_program);
    if (outcome->verdict.kind != VERDICT_OK)
        warn_of_script(words[0], options);
    if (outcome->is_padded) {
        spelling_explain_padding(&notice);
        options->warner.hear(options->warner.listener, &notice);
    }
    return look_for_layout(&launch, options, outcome, error);
}

static bool is_function_layout(const struct layout *layout)
{
    return layout == &layout_hackerrank || layout == &layout_named;
}

static bool try_function(struct submission *submission, struct error *error)
{
    static const struct layout *const list[] = {&layout_hackerrank, NULL};
    const struct judge_options *options = submission->options;
    struct build *build = &submission->function;
    if (!submission->outline.has_function ||
        (submission->outline.has_main && options->is_layout_fixed &&
         !is_function_layout(options->plan.layout)))
        return true;
    return compile_build(build, error) && (!build->is_runnable || !submission->outline.has_main ||
                                           fitting_find(&build->launch, list, options->time_limit,
                                                        &submission->function_fit, error));
}

static bool try_whole(struct submission *submission, struct error *error)
{
    const struct judge_options *options = submission->options;
    const struct layout *list[FITTING_MOST_LAYOUTS + 1];
    struct build *build = &submission->whole;
    const bool has_right_function = submission->function_fit.score == FIT_PERFECT;
    const bool is_stub = strstr(buffer_text(&submission->code.text), "OUTPUT_PATH") != NULL;
    if ((submission->outline.has_function && !submission->outline.has_main) ||
        (has_right_function && is_stub))
        return true;
    list_layouts(options, options->is_model_fixed, list);
    submission->whole_fit.layout = list[0];
    return compile_build(build, error) &&
           (!build->is_runnable || (!list[1] && !submission->outline.has_function) ||
            fitting_find(&build->launch, list, has_right_function ? 0 : options->time_limit,
                         &submission->whole_fit, error));
}

/* The function is the task, unless the program around it is plainly the better reading: it may set
 * something up for the function, or solve 1922C with its help. */
static bool prefers_function(const struct submission *submission)
{
    const struct fit *whole = &submission->whole_fit;
    const size_t score = submission->function_fit.score;
    if (!submission->whole.is_runnable)
        return submission->function.is_runnable || !submission->whole.folder.bytes;
    if (whole->score < FIT_LIKELY)
        return submission->function.is_runnable || submission->function.driver_failed;
    return submission->function.is_runnable &&
           (score > whole->score || (score == whole->score && is_function_layout(whole->layout)));
}

static void note_choice(const struct submission *submission, const struct build *build,
                        struct outcome *outcome)
{
    const struct judge_options *options = submission->options;
    const struct fit *fit = &submission->whole_fit;
    const bool had_choice = fit->score > 0 || !options->is_model_fixed;
    outcome->plan = options->plan;
    outcome->plan.layout = build->with_driver ? &layout_hackerrank : fit->layout;
    outcome->verdict.layout = outcome->plan.layout;
    outcome->layout_choice = build->with_driver         ? LAYOUT_FUNCTION
                             : options->is_layout_fixed ? LAYOUT_NAMED
                             : !had_choice              ? LAYOUT_GIVEN
                             : fit->score >= FIT_LIKELY ? LAYOUT_FITTED
                                                        : LAYOUT_NEAREST;
}

static bool refuse_build(const struct build *build, struct verdict *verdict, struct error *error)
{
    if (build->driver_failed) {
        error_set(error, "cannot call the getMinCost of %.300s as it is declared",
                  build->code->path);
        error_hint(error,
                   "it should take capacity, fromServer and toServer as vectors or arrays of "
                   "integers, and return the costs in one more");
        return false;
    }
    verdict->kind = VERDICT_COMPILE_ERROR;
    error_set(&verdict->detail, "%.300s does not compile as %s", build->code->path,
              build->code->language->name);
    program_quote_compiler(&build->log, verdict->excerpt, sizeof verdict->excerpt);
    return true;
}

/* A right function must not hide that the solution around it is wrong. */
static void warn_of_main(const struct submission *submission, const struct outcome *outcome)
{
    const struct judge_options *options = submission->options;
    struct error notice;
    if (outcome->layout_choice != LAYOUT_FUNCTION || outcome->verdict.kind != VERDICT_OK ||
        options->is_layout_fixed || !submission->whole.is_runnable ||
        submission->whole_fit.score == FIT_PERFECT || !pitfalls_reads_test(&submission->code))
        return;
    error_set(&notice, "only getMinCost passed: the program around it reads input, but failed on "
                       "each layout that was tried");
    error_hint(&notice, "if that is meant to solve 1922C, put layout=1922c before the file");
    options->warner.hear(options->warner.listener, &notice);
}

static bool test_build(const struct submission *submission, const struct build *build,
                       struct outcome *outcome, struct error *error)
{
    const struct judge_options *options = submission->options;
    const struct code *code = &submission->code;
    struct error notice;
    bool lacks_sanitizers = false;
    if (pitfalls_find_long(code, outcome->plan.layout, &notice))
        options->warner.hear(options->warner.listener, &notice);
    if (!stress_run(&build->launch, options->time_limit, outcome, error))
        return false;
    note_silence(outcome, pitfalls_has_freopen(code), explain_silence(build));
    warn_of_main(submission, outcome);
    /* One that has read nothing works on garbage, and an error there would lead away from freopen.
     */
    const bool lacks_input =
        findings_have(&outcome->findings, FINDING_NO_OUTPUT) && pitfalls_has_freopen(code);
    struct build again = {code, build->outline, build->with_driver, .with_checks = true};
    const struct checked_program checked = {&again.launch, code->path, again.kit.copy,
                                            again.kit.caller,
                                            code_line(code, build->outline->function_offset)};
    if (code->language->checks && !lacks_input) {
        const bool examined =
            compile_build(&again, error) &&
            (!again.is_runnable ||
             sanitizer_examine(&checked, options->time_limit, outcome, &lacks_sanitizers, error));
        lacks_sanitizers |= !again.is_runnable;
        compile_free(&again);
        if (!examined)
            return false;
    }
    if (lacks_sanitizers) {
        error_set(&notice, "memory errors were not looked for: the sanitizers ASan and UBSan are "
                           "missing, or this code does not run with them");
        options->warner.hear(options->warner.listener, &notice);
    }
    return true;
}

static bool judge_code(struct submission *submission, struct outcome *outcome, struct error *error)
{
    const struct judge_options *options = submission->options;
    struct error notice;
    if (pitfalls_mend_formats(&submission->code, &notice))
        options->warner.hear(options->warner.listener, &notice);
    outline_read(&submission->outline, &submission->code);
    if (!pitfalls_check_runnable(&submission->code, &submission->outline, error) ||
        !try_function(submission, error) || !try_whole(submission, error))
        return false;
    const struct build *build =
        prefers_function(submission) ? &submission->function : &submission->whole;
    note_choice(submission, build, outcome);
    if (!build->with_driver && submission->outline.names_function &&
        (build->is_runnable ? outcome->layout_choice == LAYOUT_NEAREST
                            : !submission->outline.has_main)) {
        error_set(&notice, "getMinCost is not called on its own: that takes C, C++, Java or "
                           "Python, and a function that takes three lists and returns one");
        options->warner.hear(options->warner.listener, &notice);
    }
    const bool judged = build->is_runnable ? test_build(submission, build, outcome, error)
                                           : refuse_build(build, &outcome->verdict, error);
    compile_rename(build, outcome->verdict.excerpt);
    return judged;
}

bool submission_judge_source(const char *path, const struct judge_options *options,
                             struct outcome *outcome, struct error *error)
{
    struct submission submission = {
        options, .whole = {&submission.code, &submission.outline, .with_driver = false},
        .function = {&submission.code, &submission.outline, .with_driver = true}};
    const bool judged = safe_permits("compile and run", path, error) &&
                        code_read(&submission.code, path, error) &&
                        judge_code(&submission, outcome, error);
    compile_free(&submission.whole);
    compile_free(&submission.function);
    code_free(&submission.code);
    return judged;
}
