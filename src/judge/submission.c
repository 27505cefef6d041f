#include "judge/submission.h"

#include <string.h>

#include "base/interrupt.h"
#include "base/text.h"
#include "io/outfile.h"
#include "io/path.h"
#include "judge/process/contain.h"
#include "judge/process/program.h"
#include "judge/remarks.h"
#include "judge/trial.h"

/* Precompiling takes about as long as it saves on this many files. */
enum { WORTH_PRECOMPILING = 3 };

/* One reading of a source file, and what the samples say of it. */
struct candidate {
    struct build build;
    struct fit fit;
    const char *entry; /* the line of its entries that fits best; NULL until they are tried */
};

/* A file with getMinCost may be that function or a whole program, so it may be built both ways. */
struct submission {
    const struct judge_options *options;
    struct toolbox own_toolbox;
    struct code code;
    struct candidate whole, function;
    struct sanitizer sanitizer;
    bool reads_test; /* the whole program does; asked only if the file names getMinCost */
};

enum choice {
    TEST_WHOLE,
    TEST_FUNCTION,
    REFUSE_WHOLE,
    REFUSE_FUNCTION,
    WRONG_PROBLEM,
    CANNOT_CALL
};

bool submission_is_source(const char *path)
{
    return language_of(path) && path_exists(path);
}

static bool is_function_layout(const struct layout *layout)
{
    return layout == &layout_hackerrank || layout == &layout_named;
}

/* Build and fit. */

static bool allows_function(const struct judge_options *options)
{
    return !assignment_excludes(options, &layout_hackerrank) &&
           (!options->is_layout_fixed || is_function_layout(options->plan.layout));
}

static bool is_ready(const struct candidate *candidate)
{
    return candidate->build.result.state == BUILD_READY;
}

static bool is_perfect(const struct candidate *candidate)
{
    return candidate->fit.score == FIT_PERFECT;
}

/* Finds the entry that fits best. A later one must be plainly better, since a faulty program may
 * score a little more by chance; so once there is evidence, a glance is enough. */
static bool fit_entries(struct candidate *candidate, const struct layout *const *list,
                        double time_limit, struct error *error)
{
    struct build *build = &candidate->build;
    for (const char *entry = build->result.entries; *entry && !is_perfect(candidate);
         entry = text_next_line(entry)) {
        const bool has_evidence = candidate->fit.score >= FIT_LIKELY;
        struct fit fit;
        if (!build_choose_entry(build, entry, error) ||
            !fitting_find(&build->launch, list, has_evidence ? FITTING_ONLY_GLANCE : time_limit,
                          &fit, error))
            return false;
        if (!candidate->entry || fit.score >= (has_evidence ? FIT_PERFECT : FIT_LIKELY)) {
            candidate->fit = fit;
            candidate->entry = entry;
        }
    }
    return build_choose_entry(build, candidate->entry, error);
}

static bool names_function(const struct submission *submission)
{
    return code_find_function(code_first(&submission->code)).length > 0;
}

static bool try_whole(struct submission *submission, struct error *error)
{
    const struct judge_options *options = submission->options;
    const struct layout_set list = assignment_layouts(options, ONLY_ASKED);
    const double time_limit =
        is_perfect(&submission->function) ? FITTING_ONLY_GLANCE : options->time_limit;
    struct candidate *whole = &submission->whole;
    if (!build_make(&whole->build, error))
        return false;
    if (!is_ready(whole))
        return true;
    if (names_function(submission) &&
        !remarks_reads_test(&whole->build.launch, &submission->reads_test, error))
        return false;
    const bool needs_fit = list.count > 1 || strchr(whole->build.result.entries, '\n') ||
                           names_function(submission) || options->is_in_class;
    return !needs_fit || fit_entries(whole, list.items, time_limit, error);
}

static bool try_function(struct submission *submission, struct error *error)
{
    static const struct layout *const list[] = {&layout_hackerrank, NULL};
    struct candidate *function = &submission->function;
    if (!submission->code.language->build_function) {
        function->build.result.state = BUILD_NO_ENTRY;
        return true;
    }
    return build_make(&function->build, error) &&
           (!is_ready(function) ||
            fit_entries(function, list, submission->options->time_limit, error));
}

/* The text only says which reading to try first. The other is skipped if it could not be chosen. */
static bool build_and_fit(struct submission *submission, struct error *error)
{
    const struct judge_options *options = submission->options;
    const struct code *code = &submission->code;
    const bool may_be_program = !code->language->is_compiled || code_has(code, "main");
    const bool is_stub = strstr(buffer_text(&code->text), DRIVERS_ANSWERS) != NULL;
    const bool is_function_first =
        names_function(submission) && (is_stub || !code_has(code, "main"));
    const struct candidate *first = is_function_first ? &submission->function : &submission->whole;
    if (!options->is_in_class &&
        !sanitizer_rehearse(&submission->sanitizer, &first->build, options, error))
        return false;
    if (is_function_first) {
        if (!try_function(submission, error))
            return false;
        const bool is_right_in_stub =
            is_stub && is_perfect(&submission->function) && allows_function(options);
        return !may_be_program || is_right_in_stub || try_whole(submission, error);
    }
    if (!try_whole(submission, error))
        return false;
    const bool is_right_for_contest =
        is_perfect(&submission->whole) && !is_function_layout(submission->whole.fit.layout);
    return !names_function(submission) || is_right_for_contest || try_function(submission, error);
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
    const bool function_fits_best =
        function->score > whole->score ||
        (function->score == whole->score && is_function_layout(whole->layout));
    const bool whole_reads = submission->reads_test;
    const struct {
        bool holds;
        enum choice choice;
    } rows[] = {
        /* The program around the function may set something up for it, or solve 1922C with it. */
        {function_is_wanted && function_fits_best, TEST_FUNCTION},
        {whole->score >= FIT_LIKELY, TEST_WHOLE},
        /* The whole program fits nothing, so a function is what was handed in. */
        {function_is_foreign && (!whole_reads || function->score >= FIT_LIKELY), WRONG_PROBLEM},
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

static bool test(struct submission *submission, const struct candidate *chosen,
                 struct outcome *outcome, struct error *error)
{
    const struct judge_options *options = submission->options;
    const struct build *build = &chosen->build;
    if (!stress_run(&build->launch, options->time_limit, outcome, error))
        return false;
    build_rename(build, outcome->verdict.excerpt);
    /* A right function must not hide that the solution around it is wrong. */
    if (build->with_driver && outcome->verdict.kind == VERDICT_OK && !options->is_layout_fixed &&
        submission->reads_test && !is_perfect(&submission->whole))
        WARN(&options->warner, "if that is meant to solve 1922C, put layout=1922c before the file",
             "only getMinCost passed: the program around it reads input, but failed on each layout "
             "that was tried");
    if (outcome->layout_choice == LAYOUT_NEAREST &&
        submission->function.build.result.state == BUILD_NO_ENTRY)
        WARN(&options->warner, "",
             "getMinCost is not called on its own: that takes C, C++, Java or "
             "Python, and a function that takes three lists and returns one");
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
        error_set(&verdict->detail, "%.300s has no 'main' method, spelt just so, and no getMinCost",
                  code->path);
        return;
    }
    error_set(&verdict->detail, "%.300s does not compile as %s", code->path, code->language->name);
    const bool is_unlinked =
        code->language->is_like_c && !strstr(build->result.log, build->result.copy);
    if (is_unlinked && !build->with_driver && !code_has(code, "main"))
        text_append(verdict->detail.message, sizeof verdict->detail.message,
                    ", and has no 'main' and no getMinCost");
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
                  "%.300s cannot be judged: it reads no test, and there is no driver for a "
                  "getMinCost in %s",
                  code->path, code->language->name);
        error_hint(error,
                   "add code that reads a test and prints the answers, as HackerRank's stub does");
    }
    return false;
}

static bool judge(struct submission *submission, struct outcome *outcome, struct error *error)
{
    const struct judge_options *options = submission->options;
    const struct candidate *whole = &submission->whole;
    const char *path = submission->code.path;
    assignment_plan(options, &whole->fit, outcome);
    switch (choose(submission)) {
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
        error_hint(error, "'help 1709b' has this task; layout=hackerrank judges the function");
        return false;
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
        WARN(&options->warner, "",
             "this runs with all your rights: containing it takes Linux 5.13 with Landlock");
    return toolbox_open(toolbox, is_contained, options->memory_limit, error);
}

/* close_submission is due even on failure. */
static bool open_submission(struct submission *submission, const char *path,
                            const struct judge_options *options, struct error *error)
{
    struct toolbox *toolbox = options->toolbox ? options->toolbox : &submission->own_toolbox;
    const struct code *code = &submission->code;
    *submission = (struct submission){
        .options = options,
        .code = {path, language_of(path), .root = options->is_in_class ? options->root : ""},
        .whole = {.build = {code, toolbox, .with_driver = false}},
        .function = {.build = {code, toolbox, .with_driver = true}}};
    return safe_permits("compile and run", path, error) && code_read(&submission->code, error) &&
           remarks_mend_formats(&submission->code, &options->warner, error) &&
           (options->toolbox || open_toolbox(toolbox, options, error));
}

static void close_submission(struct submission *submission)
{
    build_free(&submission->whole.build);
    build_free(&submission->function.build);
    sanitizer_close(&submission->sanitizer);
    code_free(&submission->code);
    toolbox_close(&submission->own_toolbox);
}

bool submission_judge_source(const char *path, const struct judge_options *options,
                             struct outcome *outcome, struct error *error)
{
    struct submission submission;
    const bool judged = open_submission(&submission, path, options, error) &&
                        build_and_fit(&submission, error) && judge(&submission, outcome, error);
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
        struct code code = {paths[i], language_of(paths[i]), .root = NULL};
        const struct tool *tool =
            code.language ? toolbox_find(options->toolbox, code.language, error) : NULL;
        if (tool && code.language->precompile && includers < WORTH_PRECOMPILING &&
            code_read(&code, error) && code_has(&code, "stdc") && ++includers == WORTH_PRECOMPILING)
            toolbox_precompile(options->toolbox, tool, error);
        code_free(&code);
    }
    return interrupt_check(error);
}

bool submission_find_model(const char *path, const struct judge_options *options,
                           const struct model **model, struct error *error)
{
    struct judge_options quiet = *options;
    struct fit fit = {0};
    bool found;
    quiet.warner = (struct warner){0};
    if (submission_is_source(path)) {
        struct submission submission;
        found =
            open_submission(&submission, path, &quiet, error) && build_and_fit(&submission, error);
        fit = choose(&submission) == TEST_FUNCTION ? (struct fit){&layout_hackerrank, FIT_LIKELY}
                                                   : submission.whole.fit;
        close_submission(&submission);
    } else {
        found = submission_fit_program(path, &quiet, &fit, error);
    }
    *model = found && fit.score >= FIT_LIKELY ? fit.layout->model : NULL;
    return found;
}
