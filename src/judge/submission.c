#include "judge/submission.h"

#include <string.h>

#include "base/interrupt.h"
#include "base/text.h"
#include "io/outfile.h"
#include "io/path.h"
#include "judge/code/bundle.h"
#include "judge/code/checkup.h"
#include "judge/code/drivers.h"
#include "judge/process/contain.h"
#include "judge/process/program.h"
#include "judge/ready.h"
#include "judge/remarks.h"
#include "judge/sanitizer.h"
#include "judge/stress.h"

/* Precompiling takes about as long as it saves on this many files. */
enum { WORTH_PRECOMPILING = 3 };

/* One way to build a source file, and what the samples say of it. */
struct version {
    struct build build;
    struct fit fit;
    const char *entry; /* the line of its entries that fits best; NULL until they are tried */
};

/* A file with getMinCost may be that function or a whole program, so it may be built both ways. */
struct submission {
    const struct judge_options *options;
    struct toolbox own_toolbox;
    struct bundle bundle;
    struct code code;
    struct version whole, function;
    struct sanitizer sanitizer;

    /* What the whole program does. These are asked only if the file names getMinCost. */
    bool reads_test; /* it reads input, and prints no prompt and no results of its own first */
    bool is_demo;    /* it reads nothing, and ends well */
};

enum choice {
    TEST_WHOLE,
    TEST_FUNCTION,
    REFUSE_WHOLE,
    REFUSE_FUNCTION,
    WRONG_PROBLEM,
    WRONG_FORM,
    CANNOT_CALL
};

bool submission_is_source(const char *path)
{
    return language_of(path) && path_exists(path);
}

bool submission_is_function_layout(const struct layout *layout)
{
    return layout == &layout_hackerrank || layout == &layout_named;
}

/* Build and fit. */

static bool allows_function(const struct judge_options *options)
{
    return !assignment_excludes(options, &layout_hackerrank) &&
           (!options->is_layout_fixed || submission_is_function_layout(options->plan.layout));
}

static bool is_ready(const struct version *version)
{
    return version->build.result.state == BUILD_READY;
}

static bool is_perfect(const struct version *version)
{
    return version->fit.score == FIT_PERFECT;
}

/* Finds the entry that fits best. A later one must be plainly better, since a faulty program may
 * score a little more by chance; so once there is evidence, a glance is enough. */
static bool fit_entries(struct version *version, const struct layout *const *list,
                        double time_limit, struct error *error)
{
    struct build *build = &version->build;
    for (const char *entry = build->result.entries; *entry && !is_perfect(version);
         entry = text_next_line(entry)) {
        const bool has_evidence = version->fit.score >= FIT_LIKELY;
        struct fit fit;
        if (!build_choose_entry(build, entry, error) ||
            !fitting_find(&build->launch, list, has_evidence ? FITTING_ONLY_GLANCE : time_limit,
                          &fit, error))
            return false;
        if (!version->entry || fit.score >= (has_evidence ? FIT_PERFECT : FIT_LIKELY)) {
            version->fit = fit;
            version->entry = entry;
        }
    }
    return build_choose_entry(build, version->entry, error);
}

static bool names_function(const struct submission *submission)
{
    return code_find_function(code_first(&submission->code)).length > 0;
}

/* HackerRank's stub reads a test, calls the function and writes the answers to a file. */
static bool is_stub(const struct submission *submission)
{
    return strstr(buffer_text(&submission->code.text), DRIVERS_ANSWERS) != NULL;
}

/* Runs the whole program on a test with no cases and no values. */
static bool watch_main(struct submission *submission, struct error *error)
{
    char nothing[] = "0\n";
    const struct buffer input = {nothing, .length = strlen(nothing)};
    const struct job job = {&submission->whole.build.launch, &input, NULL, 1, 1 << 20};
    struct runner runner = {0};
    const bool ran = runner_run(&runner, &job, error);
    const bool is_silent = strspn(buffer_text(&runner.output), " \r\n") == runner.output.length;
    submission->reads_test = runner.run.has_read && is_silent;
    submission->is_demo = !runner.run.has_read && run_succeeded(&runner.run);
    runner_close(&runner);
    return ran;
}

static bool try_whole(struct submission *submission, struct error *error)
{
    const struct judge_options *options = submission->options;
    const struct layout_set list = assignment_layouts(options, ONLY_ASKED);
    const bool is_runner_up = is_perfect(&submission->function) && options->form != FORM_PROGRAM;
    const double time_limit = is_runner_up ? FITTING_ONLY_GLANCE : options->time_limit;
    struct version *whole = &submission->whole;
    if (!build_make(&whole->build, error))
        return false;
    if (!is_ready(whole))
        return true;
    if (names_function(submission) && !watch_main(submission, error))
        return false;
    const bool needs_fit = list.count > 1 || strchr(whole->build.result.entries, '\n') ||
                           names_function(submission) || options->is_in_class;
    return !needs_fit || fit_entries(whole, list.items, time_limit, error);
}

static bool try_function(struct submission *submission, struct error *error)
{
    static const struct layout *const list[] = {&layout_hackerrank, NULL};
    struct version *function = &submission->function;
    if (!submission->code.language->build_function) {
        function->build.result.state = BUILD_NO_ENTRY;
        return true;
    }
    return build_make(&function->build, error) &&
           (!is_ready(function) ||
            fit_entries(function, list, submission->options->time_limit, error));
}

/* The text only says which version to try first. The other is skipped if it could not be chosen. */
static bool build_and_fit(struct submission *submission, struct error *error)
{
    const struct judge_options *options = submission->options;
    const struct code *code = &submission->code;
    const bool may_be_program = !code->language->is_compiled || code_has(code, "main");
    const bool is_function_first =
        names_function(submission) && (is_stub(submission) || !code_has(code, "main"));
    const struct version *first = is_function_first ? &submission->function : &submission->whole;
    if (!options->is_in_class &&
        !sanitizer_rehearse(&submission->sanitizer, &first->build, options, error))
        return false;
    if (is_function_first) {
        if (!try_function(submission, error))
            return false;
        const bool is_right_in_stub =
            is_stub(submission) && is_perfect(&submission->function) && allows_function(options);
        return !may_be_program || is_right_in_stub || try_whole(submission, error);
    }
    if (!try_whole(submission, error))
        return false;
    const bool is_right_for_contest = is_perfect(&submission->whole) &&
                                      !submission_is_function_layout(submission->whole.fit.layout);
    const bool is_settled = is_right_for_contest && options->form != FORM_FUNCTION;
    return !names_function(submission) || is_settled || try_function(submission, error);
}

/* Choose. The first row that holds decides. */
static enum choice choose(const struct submission *submission)
{
    const struct fit *whole = &submission->whole.fit;
    const struct fit *function = &submission->function.fit;
    const enum build_state whole_state = submission->whole.build.result.state;
    const enum build_state function_state = submission->function.build.result.state;
    const bool has_function = function_state == BUILD_READY;
    const bool function_is_wanted = has_function && allows_function(submission->options);
    const bool function_is_foreign =
        has_function && assignment_excludes(submission->options, &layout_hackerrank);
    const bool function_is_ruled_out =
        has_function && !function_is_wanted && submission->options->is_in_class;
    const bool function_fits_best =
        function->score > whole->score ||
        (function->score == whole->score && submission_is_function_layout(whole->layout));
    const bool whole_reads = submission->reads_test;
    const enum class_form form = submission->options->form;
    const bool main_counts = form == FORM_PROGRAM && function_is_wanted && !is_stub(submission);
    const bool function_counts = form == FORM_FUNCTION && function_is_wanted;
    const struct {
        bool holds;
        enum choice choice;
    } rows[] = {
        /* In a file that has both, the form that most of the class handed in is what counts. */
        {main_counts && whole_state == BUILD_READY && !submission->is_demo, TEST_WHOLE},
        {main_counts && whole_state == BUILD_REFUSED, REFUSE_WHOLE},
        {main_counts && submission->options->is_form_required, WRONG_FORM},
        {function_counts && !submission_is_function_layout(whole->layout), TEST_FUNCTION},
        /* The program around the function may set something up for it, or solve 1922C with it. */
        {function_is_wanted && function_fits_best, TEST_FUNCTION},
        {whole->score >= FIT_LIKELY, TEST_WHOLE},
        /* The whole program fits nothing, so a function is what was handed in. */
        {function_is_foreign && (!whole_reads || function->score >= FIT_LIKELY), WRONG_PROBLEM},
        {function_is_ruled_out && !whole_reads, WRONG_FORM},
        {function_is_wanted || (has_function && !whole_reads), TEST_FUNCTION},
        {function_state == BUILD_NO_ENTRY && whole_state != BUILD_REFUSED && !whole_reads,
         CANNOT_CALL},
        /* There is no function to test. */
        {whole_state == BUILD_READY, TEST_WHOLE},
        {function_state == BUILD_REFUSED, REFUSE_FUNCTION},
        {true, REFUSE_WHOLE},
    };
    size_t row = 0;
    while (!rows[row].holds)
        row++;
    return rows[row].choice;
}

/* Test and explain. */

static bool check_toolchain(const struct submission *submission, struct error *error)
{
    return checkup_language(submission->whole.build.toolbox, submission->code.language, error);
}

/* After a build or a run could not be made. The tiny program may show a better reason. */
static bool fail_after_checkup(const struct submission *submission, struct error *error)
{
    if (submission->whole.build.tool || submission->function.build.tool)
        check_toolchain(submission, error);
    return false;
}

/* Whether no run has shown that the toolchain works, as a wrong answer would. */
static bool may_be_toolchain(const struct outcome *outcome)
{
    const enum verdict_kind kind = outcome->verdict.kind;
    return outcome->tests_run == 1 &&
           (kind == VERDICT_CRASH || kind == VERDICT_BAD_OUTPUT || kind == VERDICT_MEMORY_LIMIT);
}

/* Says so where the version that was not tested would have fared otherwise. */
static void warn_of_other_version(const struct submission *submission, const struct version *chosen,
                                  const struct outcome *outcome)
{
    const struct judge_options *options = submission->options;
    const struct warner *warner = &options->warner;
    const bool is_function = chosen == &submission->function;
    const bool has_passed = outcome->verdict.kind == VERDICT_OK;
    const bool main_fails = submission->reads_test && !is_perfect(&submission->whole);
    if (is_function && has_passed && main_fails && !options->is_layout_fixed &&
        options->form != FORM_FUNCTION)
        WARN(warner, "if that is meant to solve 1922C, put layout=1922c before the file",
             "only getMinCost passed: the program around it reads input, but failed on each "
             "problem's sample");
    if (is_function && options->form == FORM_PROGRAM)
        WARN(warner, "",
             "only getMinCost was tested, though most of the class sent whole programs");
    if (!is_function && !has_passed && options->form == FORM_PROGRAM &&
        is_perfect(&submission->function))
        WARN(warner, "",
             "getMinCost is right on the sample, but this class is marked on the whole program");
    if (is_function && !has_passed && options->form == FORM_FUNCTION &&
        is_perfect(&submission->whole))
        WARN(warner, "",
             "the whole program is right on the sample, but this class is marked on getMinCost");
    if (outcome->layout_choice == LAYOUT_NEAREST &&
        submission->function.build.result.state == BUILD_NO_ENTRY)
        WARN(warner, "",
             "getMinCost is not called on its own: that takes C, C++, Java or "
             "Python, and a function that takes three lists and returns one");
}

static bool test(struct submission *submission, const struct version *chosen,
                 struct outcome *outcome, struct error *error)
{
    const struct judge_options *options = submission->options;
    const struct build *build = &chosen->build;
    if (!stress_run(&build->launch, options->time_limit, outcome, error))
        return fail_after_checkup(submission, error);
    if (may_be_toolchain(outcome) && !check_toolchain(submission, error))
        return false;
    build_rename(build, outcome->verdict.excerpt);
    warn_of_other_version(submission, chosen, outcome);
    return remarks_on_source(build, options, outcome, error) &&
           sanitizer_examine(&submission->sanitizer, build,
                             chosen->entry ? chosen->entry : build->result.entries, options,
                             outcome, error);
}

static void blame_build(const struct build *build, const struct warner *warner,
                        struct verdict *verdict)
{
    const struct code *code = build->code;
    verdict->kind = VERDICT_COMPILE_ERROR;
    if (build->result.state == BUILD_NO_ENTRY) {
        error_set(&verdict->detail, "your program has no method named 'main', and no getMinCost");
        return;
    }
    error_set(&verdict->detail, "your program does not compile as %s", code->language->name);
    const bool is_unlinked =
        code->language->is_like_c && !strstr(build->result.log, build->result.copy);
    if (is_unlinked && !build->with_driver && !code_has(code, "main"))
        error_set(&verdict->detail, "your program has no 'main' function, and no getMinCost");
    memcpy(verdict->excerpt, build->result.log, sizeof verdict->excerpt);
    build_rename(build, verdict->excerpt);
    if (build->toolbox->is_contained && program_was_denied(verdict->excerpt))
        WARN(warner, "of the files beside a solution, only C and C++ headers can be read",
             "the compiler was asked for a file that is forbidden here");
}

static bool refuse_call(const struct code *code, struct error *error)
{
    if (code->language->build_function) {
        error_set(error, "cannot call the getMinCost of %.300s as it is declared", code->path);
        error_hint(
            error,
            "it should take capacity, fromServer and toServer as lists or arrays of "
            "integers, and return the costs in one more; a class around it must need no arguments");
    } else {
        error_set(error,
                  "%.300s cannot be judged: it reads no test, and a getMinCost in %s is not "
                  "called on its own",
                  code->path, code->language->name);
        error_hint(error,
                   "add code that reads a test and prints the answers, as HackerRank's stub does");
    }
    return false;
}

static bool judge(struct submission *submission, struct outcome *outcome, struct error *error)
{
    const struct judge_options *options = submission->options;
    const struct version *whole = &submission->whole;
    const char *path = submission->code.path;
    assignment_plan_file(options, &whole->fit, path, outcome);
    const enum choice choice = choose(submission);
    const bool is_tested = choice == TEST_WHOLE || choice == TEST_FUNCTION;
    if (!is_tested && !check_toolchain(submission, error))
        return false;
    switch (choice) {
    case TEST_WHOLE:
        return assignment_check(options, &whole->build.launch, &whole->fit, path, error) &&
               test(submission, whole, outcome, error);
    case TEST_FUNCTION:
        outcome->layout_choice = LAYOUT_FUNCTION;
        outcome->verdict.layout = outcome->plan.layout = &layout_hackerrank;
        return test(submission, &submission->function, outcome, error);
    case REFUSE_WHOLE:
        blame_build(&whole->build, &options->warner, &outcome->verdict);
        return true;
    case REFUSE_FUNCTION:
        blame_build(&submission->function.build, &options->warner, &outcome->verdict);
        return true;
    case WRONG_PROBLEM:
        error_set(error,
                  "%.300s is for the other problem: getMinCost is about servers, and it has no "
                  "program that fits %s",
                  path, options->plan.layout->name);
        if (!options->is_in_class)
            error_hint(error, "'help 1709b' has this task; layout=hackerrank judges the function");
        return false;
    case WRONG_FORM:
        return FAIL(error, "%.300s has a getMinCost, but no program that reads a test of %s", path,
                    options->plan.layout->name);
    case CANNOT_CALL:
        break;
    }
    return refuse_call(&submission->code, error);
}

static bool open_toolbox(struct toolbox *toolbox, const struct judge_options *options,
                         struct error *error)
{
    const bool is_contained = options->is_contained && contain_is_possible();
    if (options->is_contained && !is_contained)
        WARN(&options->warner, "", "this runs with all your rights: %s", contain_obstacle());
    return toolbox_open(toolbox, is_contained, options->memory_limit, error);
}

/* A teacher may have put a header beside the students' files, for them all to include. The folders
 * beside such a file are other students', so in a class they are not searched. */
static bool gather_bundle(struct submission *submission, struct error *error)
{
    const struct judge_options *options = submission->options;
    const struct bundle *sent = options->bundle;
    struct bundle *bundle = &submission->bundle;
    for (size_t i = 0; sent && i < sent->names.count; i++)
        if (!bundle_add(bundle, sent->paths.items[i], sent->names.items[i], error))
            return false;
    const bool is_in_subfolder = strchr(bundle_name_of(bundle, submission->code.path), '/') != NULL;
    return is_in_subfolder ||
           bundle_add_headers(bundle, &submission->code, !options->is_in_class, error);
}

/* close_submission is due even on failure. */
static bool open_submission(struct submission *submission, const char *path,
                            const struct judge_options *options, struct error *error)
{
    struct toolbox *toolbox = options->toolbox ? options->toolbox : &submission->own_toolbox;
    const struct code *code = &submission->code;
    *submission =
        (struct submission){.options = options,
                            .code = {path, language_of(path), .bundle = &submission->bundle},
                            .whole = {.build = {code, toolbox, .with_driver = false}},
                            .function = {.build = {code, toolbox, .with_driver = true}}};
    if (!safe_permits("compile and run", path, error) || !code_read(&submission->code, error) ||
        !remarks_mend_formats(&submission->code, &options->warner, error))
        return false;
    return gather_bundle(submission, error) &&
           (options->toolbox || open_toolbox(toolbox, options, error));
}

static void close_submission(struct submission *submission)
{
    build_free(&submission->whole.build);
    build_free(&submission->function.build);
    sanitizer_close(&submission->sanitizer);
    code_free(&submission->code);
    bundle_free(&submission->bundle);
    toolbox_close(&submission->own_toolbox);
}

bool submission_judge_source(const char *path, const struct judge_options *options,
                             struct outcome *outcome, struct error *error)
{
    struct submission submission;
    bool judged = open_submission(&submission, path, options, error);
    if (judged && !build_and_fit(&submission, error))
        judged = fail_after_checkup(&submission, error);
    judged = judged && judge(&submission, outcome, error);
    close_submission(&submission);
    return judged;
}

/* What goes wrong with one file or tool is met again when that file is judged. */
bool submission_prepare(char *const *paths, size_t count, const struct judge_options *options,
                        struct error *error)
{
    size_t includers = 0;
    if (!open_toolbox(options->toolbox, options, error))
        return false;
    for (size_t i = 0; i < count && interrupt_check(error); i++) {
        struct code code = {paths[i], .language = language_of(paths[i])};
        const struct tool *tool =
            code.language ? toolbox_find(options->toolbox, code.language, error) : NULL;
        const bool is_counted = tool && code.language->precompile && includers < WORTH_PRECOMPILING;
        if (is_counted && code_read(&code, error) && code_has(&code, "stdc")) {
            includers++;
            if (includers == WORTH_PRECOMPILING)
                toolbox_precompile(options->toolbox, tool, error);
        }
        code_free(&code);
    }
    return interrupt_check(error);
}

/* A main that fits 1922C shows that this was set, even if the function in it fits better. */
static struct fit fit_for_vote(const struct submission *submission)
{
    const struct fit *whole = &submission->whole.fit;
    const bool main_fits = whole->score >= FIT_LIKELY && whole->layout == &layout_1922c;
    if (choose(submission) == TEST_FUNCTION && !main_fits)
        return (struct fit){&layout_hackerrank, FIT_LIKELY};
    return *whole;
}

const struct layout *submission_find_layout(const char *path, const struct judge_options *options)
{
    struct judge_options quiet = *options;
    struct fit fit = {0};
    struct error ignored;
    bool found;
    quiet.warner = (struct warner){0};
    if (submission_is_source(path)) {
        struct submission submission;
        found = open_submission(&submission, path, &quiet, &ignored) &&
                build_and_fit(&submission, &ignored);
        fit = fit_for_vote(&submission);
        close_submission(&submission);
    } else {
        found = ready_fit(path, &quiet, &fit, &ignored);
    }
    return found && fit.score >= FIT_LIKELY ? fit.layout : NULL;
}
