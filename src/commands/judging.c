#include "commands/judging.h"

#include <glob.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/text.h"
#include "io/outfile.h"
#include "io/path.h"
#include "judge/code/language.h"
#include "judge/process/contain.h"
#include "judge/process/program.h"
#include "judge/roster.h"
#include "session/current.h"
#include "session/load.h"
#include "syntax/call.h"
#include "views/marks.h"
#include "views/message.h"
#include "views/report.h"

const struct key key_statement = {"layout", layout_statement_names, NULL, "the problem's layout"};
const struct key key_rounds = {"rounds", NULL, "N", "how many random tests (default 200)"};
static const struct key key_timeout = {"timeout", NULL, "SECONDS", "for each run (default 2)"};
static const struct key key_memory = {"memory", NULL, "MIB", "for each run (default 256)"};
static const struct key key_contain = {"contain", keys_yes_or_no, NULL,
                                       "keep solutions from your files (default yes)"};
static const struct key key_file = {"file", NULL, "PATTERN", "picks among a student's files"};
static const struct key key_reports = {"reports", NULL, "DIR", "write a report for each student"};

const struct layout *judging_layout(const struct context *context, const struct call *call)
{
    const int choice = call_key_choice(call, &key_statement);
    return choice >= 0 ? layouts[choice] : layout_for_model(context->workspace->settings.model);
}

bool judging_plan(struct context *context, const struct call *call, struct plan *plan)
{
    int64_t rounds = PLAN_ROUNDS;
    *plan = (struct plan){.layout = judging_layout(context, call)};
    const bool read = keys_seed(call, &plan->seed, &context->error) &&
                      call_key_number(call, &key_rounds, 0, 1000000, &rounds, &context->error);
    plan->rounds = (size_t)rounds;
    return read;
}

static bool read_timeout(struct context *context, const struct call *call, double *seconds)
{
    const struct word *word = call_key(call, &key_timeout);
    char *end = NULL;
    *seconds = word ? strtod(word->text, &end) : 2;
    if (!word || ((*end == '\0' || strcmp(end, "s") == 0) && *seconds >= 0.001 && *seconds <= 3600))
        return true;
    error_set(&context->error, "expected seconds from 0.001 to 3600, found '%.40s'", word->text);
    return call_blame(word, &context->error);
}

static bool read_options(struct context *context, const struct call *call,
                         struct judge_options *options)
{
    const struct settings *settings = &context->workspace->settings;
    int64_t mebibytes = 256;
    *options = (struct judge_options){.is_layout_fixed = call_key(call, &key_statement) != NULL,
                                      .is_model_fixed = settings->chosen == settings->model,
                                      .is_contained = call_key_is_yes(call, &key_contain, true),
                                      .warner = context->warner};
    const bool read = judging_plan(context, call, &options->plan) &&
                      read_timeout(context, call, &options->time_limit) &&
                      call_key_number(call, &key_memory, 1, 1 << 20, &mebibytes, &context->error);
    options->memory_limit = (uint64_t)mebibytes << 20;
    return read;
}

/* A program with a slash in its name is a path like any other; the rest is left as it is. */
static bool copy_words(struct context *context, const struct call *call, struct texts *words)
{
    for (size_t i = 0; i < call->count; i++) {
        const struct word *word = &call->arguments[i];
        const bool is_path = i == 0 ? strchr(word->text, '/') != NULL
                                    : !word->is_quoted && text_starts_with(word->text, "~/");
        if (!texts_add(words, is_path ? context_path(context, word) : word->text, &context->error))
            return false;
    }
    return true;
}

/* At our own prompt, no shell has expanded the patterns. */
static bool add_files(struct context *context, const struct word *word, struct texts *files)
{
    const char *path = context_path(context, word);
    glob_t found = {0};
    bool added = true;
    if (!path || path_exists(path) || glob(path, 0, NULL, &found) != 0)
        added = texts_add(files, path, &context->error);
    for (size_t i = 0; added && i < found.gl_pathc; i++)
        added = texts_add(files, found.gl_pathv[i], &context->error);
    globfree(&found);
    return added;
}

/* Whether the words are what a shell makes of DIR/ and a star. The first may then be a student's
 * ready program, which must not be taken for a command of the user's own. */
static bool is_whole_folder(const struct call *call)
{
    const char *first = call->arguments[0].text;
    const size_t length = path_directory_length(first);
    char pattern[PATH_MAX];
    glob_t found = {0};
    snprintf(pattern, sizeof pattern, "%.*s*", (int)length, first);
    bool is_whole = length > 0 && call->count > 1 && glob(pattern, 0, NULL, &found) == 0 &&
                    found.gl_pathc == call->count;
    for (size_t i = 1; is_whole && i < call->count; i++)
        is_whole = strncmp(call->arguments[i].text, first, length) == 0;
    globfree(&found);
    return is_whole;
}

static bool is_submission(const char *path)
{
    return submission_is_source(path) || roster_is_folder(path) ||
           (roster_is_archive(path) && path_exists(path));
}

/* Lists the solutions that the words name; or none, if they are a ready program's. A class may well
 * start with a file that is no solution, such as its README. */
static bool list_solutions(struct context *context, const struct call *call, struct texts *files)
{
    const struct word *words = call->arguments;
    const bool is_bare = !strpbrk(words[0].text, "./");
    if (is_bare && call->count > 1 && program_runs_others(words[0].text))
        return true; /* even beside a folder named java */
    if (!add_files(context, &words[0], files))
        return false;
    const char *first = files->count > 0 ? files->items[0] : "";
    const bool is_stray = !is_bare && path_exists(first) && !path_is_program(first);
    bool are_solutions = files->count > 1 || is_submission(first) || is_whole_folder(call);
    for (size_t i = 1; i < call->count && (are_solutions || is_stray); i++)
        if (!add_files(context, &words[i], files))
            return false;
    for (size_t i = 0; i < files->count; i++)
        are_solutions |= is_submission(files->items[i]);
    if (!are_solutions)
        texts_free(files);
    return true;
}

static bool is_our_key(const char *word)
{
    for (const struct key *const *key = stress_command.keys; *key; key++)
        if (text_starts_with(word, (*key)->name) && word[strlen((*key)->name)] == '=')
            return true;
    return false;
}

static void warn_of_keys(struct context *context, char *const *words)
{
    for (size_t i = 1; words[i]; i++)
        if (is_our_key(words[i]))
            WARN(&context->warner, "", "%.40s goes to the program: keys go before PROGRAM",
                 words[i]);
}

/* An interpreter, or any command found on the PATH, is expected to name one solution. */
static void warn_of_unjudged(struct context *context, char *const *words)
{
    const char *first = !program_runs_others(words[0]) && strchr(words[0], '/') ? words[0] : NULL;
    size_t others = 0;
    char hint[300];
    for (size_t i = 1; words[i]; i++) {
        if (program_runs_others(words[i]) ||
            !(path_is_program(words[i]) || submission_is_source(words[i])))
            continue;
        others += first != NULL;
        first = first ? first : words[i];
    }
    if (others == 0)
        return;
    snprintf(hint, sizeof hint, "to judge each, quote a pattern, as in: stress '%.*s*'",
             (int)size_min(path_directory_length(first), 200), first);
    WARN(&context->warner, hint,
         "%zu %s not judged: %.200s ran as a ready program, and the words after it are its "
         "arguments",
         others, text_plural(others, "solution was", "solutions were"), first);
}

/* As in `java Main.java` and `go run main.go`. */
static void warn_of_compiling(struct context *context, char *const *words)
{
    char hint[300];
    for (size_t i = 1; words[i] && program_runs_others(words[0]); i++) {
        if (submission_is_source(words[i]) && language_of(words[i])->is_compiled) {
            snprintf(hint, sizeof hint, "'stress %.200s' compiles it once", words[i]);
            WARN(&context->warner, hint,
                 "this way, compiling %.200s counts towards each test's time", words[i]);
        }
    }
}

static bool keep_failure(struct context *context, const struct outcome *outcome)
{
    const struct verdict *verdict = &outcome->verdict;
    const struct layout *layout = verdict->layout;
    const bool is_wrong = verdict->kind == VERDICT_WRONG;
    const struct problem_case *failed = outcome_failing_case(outcome);
    struct problem_case data = {0};
    const bool kept =
        problem_case_copy(&data, failed, &context->error) &&
        load_put(context, "stress", "failure", &data,
                 layout_has_own_first(layout) ? layout->first : FIRST_UNSET, layout->model);
    problem_case_free(&data);
    if (kept)
        current_remember(context, is_wrong ? verdict->query : failed->queries.items[0]);
    return kept;
}

static bool present(struct context *context, const struct outcome *outcome)
{
    const int64_t base = context->workspace->settings.base;
    if (outcome_has_test(outcome) && !keep_failure(context, outcome))
        return false;
    report_stress(&context->view, outcome);
    report_warn_of_findings(&context->view, outcome, &context->warner);
    context->found_difference = outcome->verdict.kind != VERDICT_OK;
    if (!outcome_has_test(outcome))
        return true;
    context_advise(context, "%s is now the array 'failure'; try 'path' or 'plot'",
                   outcome->problem.count > 1 ? "the failing case, without the others," : "this");
    if (base != FIRST_UNSET && base != outcome->verdict.layout->first)
        context_advise(context, "'base auto' numbers it as the test does");
    return true;
}

static bool judge_program(struct context *context, const struct call *call,
                          struct judge_options *options)
{
    struct texts words = {0};
    struct outcome outcome = {0};
    options->wants_better_layout = context->view.format == FORMAT_TEXT;
    bool done = copy_words(context, call, &words);
    if (done && words.count > 1)
        warn_of_keys(context, words.items);
    done = done && (submission_judge_program(words.items, options, &outcome, &context->error) ||
                    call_blame(&call->arguments[0], &context->error));
    done = done && present(context, &outcome);
    if (done && words.count > 1)
        warn_of_unjudged(context, words.items);
    if (done && words.count > 1 && outcome.verdict.kind == VERDICT_TIMEOUT)
        warn_of_compiling(context, words.items);
    outcome_free(&outcome);
    texts_free(&words);
    return done;
}

static bool judge_source(struct context *context, const struct call *call,
                         const struct judge_options *options, const char *path)
{
    struct outcome outcome = {0};
    const bool done = (submission_judge_source(path, options, &outcome, &context->error) ||
                       call_blame(&call->arguments[0], &context->error)) &&
                      present(context, &outcome);
    outcome_free(&outcome);
    return done;
}

static bool check_files(const struct texts *files, struct error *error)
{
    for (char *const *file = files->items; *file; file++) {
        if (path_exists(*file))
            continue;
        if (is_our_key(path_name(*file)))
            error_set(error, "%.40s must go before the files", path_name(*file));
        else
            error_set(error, "there is no file %.300s", *file);
        error_hint(error, "the words after a source file are further solutions, not its arguments");
        return false;
    }
    if (files->count == 1 && roster_is_archive(files->items[0]) &&
        !roster_is_folder(files->items[0])) {
        error_set(error, "%.300s is an archive", files->items[0]);
        error_hint(error, "unpack it first, and name the folder that it makes");
        return false;
    }
    return safe_permits("compile and run", files->items[0], error);
}

static bool check_containment(const struct judge_options *options, struct error *error)
{
    if (!options->is_contained || contain_is_possible())
        return true;
    error_set(error, "this system cannot contain programs, so students' code could read and change "
                     "your files");
    error_hint(error,
               "containing takes Linux with Landlock; if you trust the code, put contain=no first");
    return false;
}

/* One folder is a class, unless it is all that a pattern has matched. */
static bool read_roster(struct context *context, const struct call *call, const struct texts *files,
                        struct roster *roster)
{
    const struct word *pattern = call_key(call, &key_file);
    const char *named = context_path(context, &call->arguments[0]);
    roster->pattern = pattern ? pattern->text : NULL;
    if (named && files->count == 1 && roster_is_folder(named))
        return roster_read_folder(roster, files->items[0], &context->warner, &context->error);
    return named && roster_take_paths(roster, files, &context->error);
}

/* A report's name has '_' for each slash of its student's. */
static bool share_report(const char *one, const char *other)
{
    for (; *one && *other; one++, other++)
        if (*one != *other && !(strchr("/_", *one) && strchr("/_", *other)))
            return false;
    return *one == *other;
}

static bool check_report_names(const struct roster *roster, struct error *error)
{
    for (char *const *one = roster->entries.items; roster->has_namesakes && *one; one++) {
        for (char *const *other = one + 1; *other; other++) {
            if (!share_report(*one, *other) || strcmp(*one, *other) == 0)
                continue;
            error_set(error, "the reports of %.200s and %.200s would have one name", *one, *other);
            error_hint(error, "rename one of the two");
            return false;
        }
    }
    return true;
}

/* Leaves `folder` empty if no reports are wanted, and otherwise ends it with a slash. */
static bool make_reports_folder(struct context *context, const struct call *call,
                                const struct roster *roster, struct buffer *folder)
{
    const struct word *word = call_key(call, &key_reports);
    struct error *error = &context->error;
    if (!word)
        return true;
    const char *path = context_path(context, word);
    if (!path || !check_report_names(roster, error) || !outfile_make_directory(path, error))
        return call_blame(word, error);
    if (roster_covers(roster, path)) {
        error_set(error, "reports in %.300s would lie among the submissions", path);
        error_hint(error, "name a folder outside them");
        return call_blame(word, error);
    }
    buffer_append_text(folder, path);
    buffer_append_text(folder, text_ends_with(path, "/") ? "" : "/");
    return buffer_check(folder, error);
}

static bool write_report(struct context *context, const char *folder, const struct mark *mark)
{
    char path[PATH_MAX + NAME_MAX];
    struct stat status;
    snprintf(path, sizeof path, "%s%s.txt", folder, mark->name);
    for (char *slash = path + strlen(folder); (slash = strchr(slash, '/'));)
        *slash = '_';
    if (lstat(path, &status) == 0 && S_ISLNK(status.st_mode))
        return FAIL(&context->error, "%.300s is a link, so no report is written there", path);
    struct outfile *file = context_create(context, path);
    if (!file)
        return false;
    sink_text(&file->sink, marks_report(mark));
    return outfile_stage(file, &context->error) && outfile_commit(&context->error);
}

/* Neither a student who cannot be judged nor a report that cannot be written holds up the rest. */
static bool hand_out_marks(struct context *context, struct marking *marking, const char *reports)
{
    struct error *error = &context->error;
    const size_t count = marking->roster->entries.count;
    struct marks_tally tally = {0};
    size_t unjudged = 0;
    size_t strays = 0;
    size_t unwritten = 0;
    marks_print_opening(&context->view, marking, &context->warner);
    for (size_t i = 0; i < count; i++) {
        const struct mark *mark = marking_next(marking, i, error);
        if (!mark) {
            WARN(&context->warner, "", "the last %zu of %zu students were not marked", count - i,
                 count);
            return false;
        }
        context->keeps_output = true;
        if (*reports && !write_report(context, reports, mark)) {
            message_error(error, NULL);
            unwritten++;
        }
        marks_print_row(&context->view, mark, &context->warner, &tally);
        context->found_difference |= mark->verdict.kind != VERDICT_OK;
        unjudged += !mark->is_judged;
        strays += mark->is_stray;
        if (!sink_check(context->view.sink, error))
            return false;
    }
    marks_print_tally(&context->view, &tally);
    if (unwritten > 0)
        return FAIL(error, "%zu of %zu reports could not be written", unwritten, count);
    /* A README among the files that a pattern has matched is no reason to fail. */
    return (unjudged == strays && strays < count) ||
           FAIL(error, "%zu of %zu solutions could not be judged", unjudged, count);
}

static bool judge_class(struct context *context, const struct call *call,
                        const struct judge_options *options, const struct texts *files)
{
    struct roster roster = {0};
    struct marking marking = {&roster, *options, marks_describe, .describer = &context->view};
    struct buffer reports = {0};
    marking.options.plan.is_graded = context->view.format != FORMAT_TEXT;
    const bool done = check_files(files, &context->error) &&
                      check_containment(options, &context->error) &&
                      read_roster(context, call, files, &roster) &&
                      make_reports_folder(context, call, &roster, &reports) &&
                      marking_start(&marking, &context->error) &&
                      hand_out_marks(context, &marking, buffer_text(&reports));
    marking_close(&marking);
    buffer_free(&reports);
    texts_free(&roster.entries);
    return done;
}

static bool run_stress(struct context *context, const struct call *call)
{
    const struct word *reports = call_key(call, &key_reports);
    struct judge_options options;
    struct texts files = {0};
    sink_flush(sink_standard_output());
    bool done = read_options(context, call, &options) && list_solutions(context, call, &files);
    if (done && files.count == 0 && reports) {
        error_set(&context->error, "reports are written for a class, not for one ready program");
        done = call_blame(reports, &context->error);
    } else if (done && files.count == 0) {
        done = judge_program(context, call, &options);
    } else if (done && files.count == 1 && submission_is_source(files.items[0]) && !reports) {
        done = judge_source(context, call, &options, files.items[0]);
    } else if (done) {
        done = judge_class(context, call, &options, &files);
    }
    texts_free(&files);
    return done;
}

const struct command stress_command = {
    .name = "stress",
    .arguments = "PROGRAM [ARG]...",
    .counts = TAKES_AT_LEAST(1),
    .keys = {&key_statement, &key_seed, &key_rounds, &key_timeout, &key_memory, &key_contain,
             &key_file, &key_reports},
    .completion = COMPLETE_FILES,
    .takes_program = true,
    .array_use = ARRAY_MADE,
    .summary = "find a small test that a solution fails",
    .help =
        "Runs a solution on made-up tests, shrinks the first that it fails, says what is wrong "
        "and loads the test as the array 'failure'. PROGRAM may be a source file in C, C++, "
        "Java, Python, JavaScript, Rust or Go, or just the function getMinCost; its layout is "
        "found from the samples. It runs contained, away from your files. A folder is marked as "
        "a class, with a row for each file or folder in it; so are several files or folders. A "
        "ready program is tested as 1709b under minecraft and 1922c under server, and the words "
        "after it are its own. Keys go first.",
    .example = "stress solution.cpp",
    .run = run_stress,
};
