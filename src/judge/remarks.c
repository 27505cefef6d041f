#include "judge/remarks.h"

#include <inttypes.h>
#include <string.h>

#include "base/text.h"
#include "judge/checker.h"
#include "judge/process/program.h"
#include "judge/trial.h"

static bool has_conditions(const struct code *code)
{
    return code_has(code, "ifdef") || code_has(code, "ifndef") || code_has(code, "defined");
}

/* Code that chooses between the two spellings needs no warning. */
bool remarks_mend_formats(struct code *code, const struct warner *warner, struct error *error)
{
    const char *text = buffer_text(&code->text);
    struct buffer mended = {0};
    bool is_told = has_conditions(code) && strstr(text, "%lld");
    if (!code->language->is_like_c || !strstr(text, "%I64"))
        return true;
    for (size_t at = 0; at < code->text.length; at++) {
        buffer_append_char(&mended, text[at]);
        if (code->bare.bytes[at] != CODE_STRING || strncmp(text + at, "%I64", strlen("%I64")) != 0)
            continue;
        if (!is_told)
            warner_say(warner, code->path, code_line(code, at),
                       "write %lld, which Codeforces takes too",
                       "%%I64d works only on Windows, so it was tested as %%lld");
        is_told = true;
        buffer_append_text(&mended, "ll");
        at += strlen("I64");
    }
    buffer_free(&code->text);
    code->text = mended;
    return code_strip(code, error);
}

bool remarks_reads_test(const struct launch *launch, bool *reads, struct error *error)
{
    char nothing[] = "0\n";
    const struct buffer input = {nothing, .length = strlen(nothing)};
    const struct job job = {launch, &input, NULL, 1, 1 << 20};
    struct runner runner = {0};
    const bool ran = runner_run(&runner, &job, error);
    *reads =
        runner.run.has_read && strspn(buffer_text(&runner.output), " \r\n") == runner.output.length;
    runner_close(&runner);
    return ran;
}

/* Runs a problem once more; `run` tells how that went. */
static bool repeat(const struct launch *launch, double time_limit, const struct outcome *outcome,
                   struct run *run, struct error *error)
{
    struct trial trial = {launch, outcome->plan.layout, .time_limit = time_limit};
    enum verdict_kind kind;
    const bool ran = trial_try(&trial, &outcome->problem, &kind, error);
    *run = trial.runner.run;
    trial_close(&trial);
    return ran;
}

static void remark_on_refusal(const struct launch *launch, const struct judge_options *options,
                              const struct outcome *outcome)
{
    const bool says_so = program_was_denied(outcome->verdict.excerpt) ||
                         program_was_denied(outcome->verdict.printed);
    if (launch->rights && outcome_has_test(outcome) && says_so)
        WARN(&options->warner,
             "a solution has standard input and output and an empty folder, but no other files and "
             "no network",
             "it tried something that is forbidden here, and this may be why it failed");
}

static bool is_silent(const struct outcome *outcome)
{
    return outcome->was_silent && outcome->tests_run == 1 && outcome_has_test(outcome);
}

/* A traceback, or a slip that has been shown, says more than that nothing was printed. */
static void remark_on_silence(struct outcome *outcome, const char *sentence)
{
    if (is_silent(outcome) && outcome->verdict.kind == VERDICT_BAD_OUTPUT &&
        !*outcome->verdict.excerpt && !findings_first(&outcome->findings, WEIGHT_SLIP))
        findings_add(&outcome->findings, FINDING_NO_OUTPUT, "%s", sentence);
}

static const char plain_silence[] = "it printed nothing; the answers go to standard output";

static const char *word_silence(const struct build *build)
{
    const struct code *code = build->code;
    const bool has_writer = code_has(code, "PrintWriter") || code_has(code, "BufferedWriter") ||
                            code_has(code, "NewWriter");
    if (build->with_driver && code->language->is_like_c && !code_has(code, "vector"))
        return "getMinCost returned no answers; if it has a parameter for their number, it must "
               "store that, as in *result_count = m";
    if (build->with_driver)
        return "getMinCost returned no answers; what it prints does not count";
    if (has_writer && !code_has(code, "flush") && !code_has(code, "Flush"))
        return "it printed nothing, and its buffered writer has no flush(); that must come after "
               "the last answer";
    return plain_silence;
}

/* freopen is in force if the program leaves our input unread, or a file behind. */
static bool remark_on_freopen(const struct build *build, double time_limit, struct outcome *outcome,
                              struct error *error)
{
    struct run run;
    if (!is_silent(outcome) || build->with_driver || !code_has(build->code, "freopen"))
        return true;
    if (!repeat(&build->launch, time_limit, outcome, &run, error))
        return false;
    if (run.has_read && !run.has_left_files)
        return true;
    findings_drop(&outcome->findings, FINDING_IGNORES_INPUT);
    findings_add(
        &outcome->findings, FINDING_NO_OUTPUT,
        "it printed nothing, and %s; put freopen inside #ifndef ONLINE_JUDGE, or take it out",
        run.has_left_files ? "wrote a file instead" : "did not read the test");
    return true;
}

static bool is_long_literal(struct lexeme word)
{
    return word.length > 1 && strspn(word.start, "0123456789") == word.length - 1 &&
           text_lower(word.start[word.length - 1]) == 'l';
}

/* Turns %ld into %d, and likewise %li and %lu. */
static void narrow_formats(struct buffer *text)
{
    for (char *at = text->bytes; !text->failed && (at = strstr(at, "%l")); at++)
        if (at[2] && strchr("diu", at[2]))
            memmove(at + 1, at + 2, text->length-- - (size_t)(at + 1 - text->bytes));
}

/* Appends the code with `int` for each plain `long`. Returns the offset of the first; or 0 if there
 * is none, or a macro has changed the word. */
static size_t narrow_longs(const struct code *code, struct buffer *text)
{
    size_t first = 0;
    size_t copied = 0;
    for (struct lexeme word = code_first(code); word.length > 0;) {
        const size_t start = code_offset(code, word);
        size_t end = start + word.length;
        size_t longs = 0;
        const bool is_literal = is_long_literal(word);
        for (; code_is(word, "long") ||
               (longs > 0 && (code_is(word, "int") || code_is(word, "double")));
             word = code_next(word)) {
            longs += !code_is(word, "int");
            end = code_offset(code, word) + word.length;
        }
        if (longs > 2)
            return 0;
        if (longs == 1 || is_literal) {
            buffer_append(text, code->text.bytes + copied, (is_literal ? end - 1 : start) - copied);
            buffer_append_text(text, is_literal ? "" : "int");
            copied = end;
        }
        first = longs == 1 && first == 0 ? start + 1 : first;
        word = longs > 0 ? word : code_next(word);
    }
    buffer_append_text(text, code->text.bytes + copied);
    narrow_formats(text);
    return first;
}

/* Only 1709B has sums past 32 bits. Whether a `long` holds one shows in a build without any. */
static bool remark_on_long(const struct build *build, const struct judge_options *options,
                           const struct outcome *outcome, struct error *error)
{
    const struct code *code = build->code;
    const struct plan *plan = &outcome->plan;
    if (!code->language->is_like_c || plan->layout != &layout_1709b ||
        outcome->verdict.kind != VERDICT_OK)
        return true;
    struct code narrow = *code;
    narrow.text = narrow.bare = (struct buffer){0};
    struct build again = {&narrow, build->toolbox, .with_driver = false};
    struct trial trial = {&again.launch, plan->layout, .time_limit = options->time_limit};
    struct problem problem = {0};
    char name[PLAN_NAME_SIZE];
    enum verdict_kind kind = VERDICT_OK;
    const size_t first = narrow_longs(code, &narrow.text);
    bool done = first == 0 || (code_strip(&narrow, error) && build_make(&again, error));
    if (done && again.result.state == BUILD_READY)
        done = plan_make(plan, plan_first_full_size(plan), &problem, name, error) &&
               trial_try(&trial, &problem, &kind, error);
    if (kind == VERDICT_WRONG)
        warner_say(&options->warner, code->path, code_line(code, first),
                   "make those that hold a sum 'long long': sums reach 5 * 10^13",
                   "a plain 'long' has only 32 bits on Codeforces, and with those this program's "
                   "answers are wrong");
    problem_free(&problem);
    trial_close(&trial);
    build_free(&again);
    code_free(&narrow);
    return done;
}

static bool check_runtime(const struct code *code, const struct outcome *outcome,
                          struct error *error)
{
    const char *said = outcome->verdict.excerpt;
    if (!code_has(code, "readline") || code_has(code, "require") || code_has(code, "import") ||
        !(strstr(said, "ReferenceError: readline is not") ||
          strstr(said, "ReferenceError: print is not")))
        return true;
    error_set(error,
              "%.300s cannot be judged: readline() and print() belong to the V8 shell, and Node "
              "lacks them",
              code->path);
    error_hint(error,
               "read with require('fs').readFileSync(0, 'utf8'), and print with console.log");
    return false;
}

bool remarks_on_source(const struct build *build, const struct judge_options *options,
                       struct outcome *outcome, struct error *error)
{
    if (!check_runtime(build->code, outcome, error) ||
        !remark_on_freopen(build, options->time_limit, outcome, error))
        return false;
    remark_on_silence(outcome, word_silence(build));
    remark_on_refusal(&build->launch, options, outcome);
    return remark_on_long(build, options, outcome, error);
}

void remarks_on_program(const struct launch *launch, const struct judge_options *options,
                        struct outcome *outcome)
{
    if (!launch->memory_limit && outcome->peak_bytes > options->memory_limit)
        findings_add(&outcome->findings, FINDING_MEMORY_LIMIT,
                     "the program used more than the judge's limit of %" PRIu64 " MiB",
                     options->memory_limit >> 20);
    remark_on_silence(outcome, plain_silence);
    if (outcome->is_padded)
        checker_warn_of_padding(&options->warner);
    remark_on_refusal(launch, options, outcome);
}
