#include "commands/judging.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "io/path.h"
#include "io/progress.h"
#include "io/safe.h"
#include "judge/code/language.h"
#include "judge/process/program.h"
#include "judge/submission.h"
#include "session/current.h"
#include "session/load.h"
#include "syntax/keys.h"
#include "views/message.h"
#include "views/report.h"

const struct key key_statement = {"layout", layout_statement_names, NULL, "the problem's layout"};
const struct key key_rounds = {"rounds", NULL, "N", "how many random tests (default 200)"};
static const struct key key_timeout = {"timeout", NULL, "SECONDS", "for each run (default 2)"};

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

/* Owned texts, with a NULL after the last. Starts zeroed. */
struct texts {
    char **items;
    size_t count, capacity;
};

static bool add_text(struct texts *texts, const char *text, struct error *error)
{
    char **grown =
        text ? memory_grow(texts->items, &texts->capacity, texts->count + 2, sizeof *grown, error)
             : NULL;
    if (!grown)
        return false;
    texts->items = grown;
    grown[texts->count + 1] = NULL;
    grown[texts->count] = memory_copy_text(text, error);
    if (!grown[texts->count])
        return false;
    texts->count++;
    return true;
}

static void free_texts(struct texts *texts)
{
    for (size_t i = 0; i < texts->count; i++)
        memory_free(texts->items[i]);
    memory_free(texts->items);
    *texts = (struct texts){0};
}

/* A program with a slash in its name is a path like any other; the rest is left as it is. */
static bool copy_words(struct context *context, const struct call *call, struct texts *words)
{
    for (size_t i = 0; i < call->count; i++) {
        const struct word *word = &call->arguments[i];
        const bool is_path = i == 0 ? strchr(word->text, '/') != NULL
                                    : !word->is_quoted && text_starts_with(word->text, "~/");
        if (!add_text(words, is_path ? context_path(context, word) : word->text, &context->error))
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
        added = add_text(files, path, &context->error);
    for (size_t i = 0; added && i < found.gl_pathc; i++)
        added = add_text(files, found.gl_pathv[i], &context->error);
    globfree(&found);
    return added;
}

/* Lists the solutions that the words name; or none, if they are a ready program's. A class's folder
 * may well start with a file that is no solution, such as its README. */
static bool list_solutions(struct context *context, const struct call *call, struct texts *files)
{
    const struct word *words = call->arguments;
    if (!add_files(context, &words[0], files))
        return false;
    const char *first = files->count > 0 ? files->items[0] : "";
    const bool is_stray =
        strpbrk(words[0].text, "./") && path_exists(first) && !program_exists(first);
    bool are_solutions = files->count > 1 || submission_is_source(first);
    for (size_t i = 1; i < call->count && (are_solutions || is_stray); i++)
        if (!add_files(context, &words[i], files))
            return false;
    for (size_t i = 0; i < files->count; i++)
        are_solutions |= submission_is_source(files->items[i]);
    if (!are_solutions)
        free_texts(files);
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
    struct error notice;
    for (size_t i = 1; words[i]; i++) {
        error_set(&notice, "%.40s goes to the program: keys go before PROGRAM", words[i]);
        if (is_our_key(words[i]))
            context_warn(context, &notice);
    }
}

/* An interpreter, or any command found on the PATH, is expected to name one solution. */
static void warn_of_unjudged(struct context *context, char *const *words)
{
    const char *first = !program_runs_others(words[0]) && strchr(words[0], '/') ? words[0] : NULL;
    size_t others = 0;
    struct error notice;
    for (size_t i = 1; words[i]; i++) {
        if (program_runs_others(words[i]) ||
            !(program_exists(words[i]) || submission_is_source(words[i])))
            continue;
        others += first != NULL;
        first = first ? first : words[i];
    }
    if (others == 0)
        return;
    error_set(&notice,
              "%zu %s not judged: %.200s ran as a ready program, and the words after it are its "
              "arguments",
              others, text_plural(others, "solution was", "solutions were"), first);
    error_hint(&notice, "to judge each, quote a pattern, as in: stress '%.*s*'",
               (int)size_min(path_directory_length(first), 200), first);
    context_warn(context, &notice);
}

/* As in `java Main.java` and `go run main.go`. */
static void warn_of_compiling(struct context *context, char *const *words)
{
    struct error notice;
    for (size_t i = 1; words[i] && program_runs_others(words[0]); i++) {
        if (submission_is_source(words[i]) && language_of(words[i])->is_compiled) {
            error_set(&notice, "this way, compiling %.200s counts towards each test's time",
                      words[i]);
            error_hint(&notice, "'stress %.200s' compiles it once", words[i]);
            context_warn(context, &notice);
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

/* What the report has no place for: the memory that was used, and errors that did no harm. */
static void warn_of_memory(struct context *context, const struct outcome *outcome)
{
    const bool is_reported =
        outcome->verdict.kind != VERDICT_OK && context->view.format == FORMAT_TEXT;
    struct error notice;
    for (enum finding finding = is_reported ? FINDING_MEMORY_LIMIT : FINDING_MEMORY_ERROR;
         finding <= FINDING_MEMORY_LIMIT; finding++) {
        error_set(&notice, "%s", outcome->findings.sentences[finding]);
        if (findings_have(&outcome->findings, finding))
            context_warn(context, &notice);
    }
}

static bool present(struct context *context, const struct outcome *outcome)
{
    const int64_t base = context->workspace->settings.base;
    if (outcome_has_test(outcome) && !keep_failure(context, outcome))
        return false;
    report_stress(&context->view, outcome);
    warn_of_memory(context, outcome);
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
    free_texts(&words);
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

struct member {
    struct context *context;
    const char *path;
};

static void warn_of_member(void *listener, const struct error *notice)
{
    const struct member *member = listener;
    struct error placed = *notice;
    if (placed.file[0] == '\0')
        error_place(&placed, member->path, 0);
    context_warn(member->context, &placed);
}

/* Judges one of several files, and prints its line. */
static bool judge_member(struct context *context, struct judge_options options, const char *path,
                         bool is_first)
{
    struct member member = {context, path};
    options.warner = (struct warner){warn_of_member, &member};
    struct outcome outcome = {0};
    struct buffer program = {0};
    buffer_append_text(&program, strchr(path, '/') ? "" : "./");
    buffer_append_text(&program, path);
    const bool judged = buffer_check(&program, &context->error) &&
                        (submission_is_source(path)
                             ? submission_judge_source(path, &options, &outcome, &context->error)
                             : submission_judge_program((char *[]){program.bytes, NULL}, &options,
                                                        &outcome, &context->error));
    progress_finish();
    if (judged) {
        report_stress_line(&context->view, &outcome, path, is_first);
        sink_flush(context->view.sink);
        context->found_difference |= outcome.verdict.kind != VERDICT_OK;
    }
    buffer_free(&program);
    outcome_free(&outcome);
    return judged;
}

static bool check_files(const struct texts *files, struct error *error)
{
    for (char *const *file = files->items; *file; file++) {
        if (path_exists(*file))
            continue;
        if (is_our_key(*file + path_directory_length(*file)))
            error_set(error, "%.40s must go before the files",
                      *file + path_directory_length(*file));
        else
            error_set(error, "there is no file %.300s", *file);
        error_hint(error, "the words after a source file are further solutions, not its arguments");
        return false;
    }
    return safe_permits("compile and run", files->items[0], error);
}

/* One file that cannot be judged must not hold up the rest of a class. */
static bool judge_several(struct context *context, const struct judge_options *options,
                          const struct texts *files)
{
    struct error *error = &context->error;
    size_t judged = 0;
    size_t refused = 0;
    if (!check_files(files, error))
        return false;
    for (char *const *file = files->items; *file && sink_check(context->view.sink, error); file++) {
        if (!submission_is_source(*file) && !program_exists(*file)) {
            error_set(error,
                      "%.300s is left out: it is no program, and in no language that we build",
                      *file);
            context_warn(context, error);
        } else if (judge_member(context, *options, *file, judged + refused == 0)) {
            judged++;
        } else if (error->kind != ERROR_INTERRUPTED) {
            report_stress_refusal(&context->view, *file, judged + refused == 0);
            error_place(error, *file, 0);
            message_error(error, NULL);
            refused++;
        }
    }
    return sink_check(context->view.sink, error) &&
           (refused == 0 ||
            FAIL(error, "%zu of %zu solutions could not be judged", refused, judged + refused));
}

static bool run_stress(struct context *context, const struct call *call)
{
    const struct settings *settings = &context->workspace->settings;
    struct judge_options options = {.is_layout_fixed = call_key(call, &key_statement) != NULL,
                                    .is_model_fixed = settings->chosen == settings->model,
                                    .memory_limit = 256 << 20,
                                    .is_contained = true,
                                    .warner = context->warner};
    struct texts files = {0};
    sink_flush(sink_standard_output());
    bool done = judging_plan(context, call, &options.plan) &&
                read_timeout(context, call, &options.time_limit) &&
                list_solutions(context, call, &files);
    if (done && files.count == 0)
        done = judge_program(context, call, &options);
    else if (done && files.count == 1)
        done = judge_source(context, call, &options, files.items[0]);
    else if (done)
        done = judge_several(context, &options, &files);
    free_texts(&files);
    return done;
}

const struct command stress_command = {
    .name = "stress",
    .arguments = "PROGRAM [ARG]...",
    .counts = TAKES_AT_LEAST(1),
    .keys = {&key_statement, &key_seed, &key_rounds, &key_timeout},
    .completion = COMPLETE_FILES,
    .takes_program = true,
    .array_use = ARRAY_MADE,
    .summary = "find a small test that a solution fails",
    .help =
        "Runs a solution on made-up tests, shrinks the first that it fails, says what is wrong "
        "and loads the test as the array 'failure'. PROGRAM may be a source file in C, C++, "
        "Java, Python, JavaScript, Rust or Go, or just the function getMinCost; its layout is "
        "found from the samples. Several source files get a line each. A ready program is "
        "tested as 1709b under minecraft and 1922c under server, and the words after it are its "
        "own. Keys go first.",
    .example = "stress solution.cpp",
    .run = run_stress,
};
