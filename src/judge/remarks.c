#include "judge/remarks.h"

#include <inttypes.h>
#include <string.h>

#include "base/text.h"
#include "judge/checker.h"
#include "judge/process/program.h"
#include "judge/rebuild.h"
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
static void remark_on_silence(struct outcome *outcome, const char *advice)
{
    const bool is_explained = *outcome->verdict.excerpt || findings_have_slip(&outcome->findings);
    const bool is_function = outcome->layout_choice == LAYOUT_FUNCTION;
    if (is_silent(outcome) && outcome->verdict.kind == VERDICT_BAD_OUTPUT && !is_explained)
        findings_advise(findings_add(&outcome->findings, FINDING_NO_OUTPUT, "%s",
                                     is_function ? "getMinCost returns no answers"
                                                 : "your program prints nothing"),
                        "%s", advice);
}

static const char plain_silence[] =
    "Check that the line which prints an answer is reached, and that it prints to standard output.";

static const char *advise_on_silence(const struct build *build)
{
    const struct code *code = build->code;
    const bool has_writer = code_has(code, "PrintWriter") || code_has(code, "BufferedWriter") ||
                            code_has(code, "NewWriter");
    if (build->with_driver && code->language->is_like_c && !code_has(code, "vector"))
        return "If it has a parameter for the number of answers, it must store that number, as in "
               "*result_count = m.";
    if (build->with_driver)
        return "Return a list with one number for each query. What it prints does not count.";
    if (has_writer && !code_has(code, "flush") && !code_has(code, "Flush"))
        return "A buffered writer keeps what you print until it is flushed. After the last answer, "
               "call its flush(), which Go spells Flush().";
    return plain_silence;
}

/* freopen is in force if the program leaves its standard input unread, or a file behind. */
static bool remark_on_freopen(const struct build *build, double time_limit, struct outcome *outcome,
                              struct error *error)
{
    struct run run;
    /* A crash before any reading looks the same, so a freopen that has a guard is not blamed for
     * it. */
    const bool is_excused =
        code_has(build->code, "ONLINE_JUDGE") && outcome->verdict.kind != VERDICT_BAD_OUTPUT;
    if (!is_silent(outcome) || build->with_driver || !code_has(build->code, "freopen") ||
        is_excused)
        return true;
    if (!repeat(&build->launch, time_limit, outcome, &run, error))
        return false;
    if (run.has_read && !run.has_left_files)
        return true;
    findings_drop(&outcome->findings, FINDING_IGNORES_INPUT);
    struct note *note =
        findings_add(&outcome->findings, FINDING_NO_OUTPUT, "your program %s",
                     run.has_left_files ? "writes to a file, not to standard output"
                                        : "prints nothing, and never reads its input");
    findings_advise(note, "Take freopen out, or put it inside #ifndef ONLINE_JUDGE.");
    return true;
}

static bool check_runtime(const struct code *code, const struct outcome *outcome,
                          struct error *error)
{
    const char *said = outcome->verdict.excerpt;
    const bool is_for_v8 =
        code_has(code, "readline") && !code_has(code, "require") && !code_has(code, "import");
    const bool lacks_function = strstr(said, "ReferenceError: readline is not") ||
                                strstr(said, "ReferenceError: print is not");
    if (!is_for_v8 || !lacks_function)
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
        !rebuild_with_skips(build, options, outcome, error) ||
        !remark_on_freopen(build, options->time_limit, outcome, error))
        return false;
    remark_on_silence(outcome, advise_on_silence(build));
    remark_on_refusal(&build->launch, options, outcome);
    return rebuild_without_long(build, options, outcome, error);
}

void remarks_on_program(const struct launch *launch, const struct judge_options *options,
                        struct outcome *outcome)
{
    if (!launch->memory_limit && outcome->peak_bytes > options->memory_limit)
        findings_add(&outcome->findings, FINDING_MEMORY_LIMIT,
                     "it used more memory than the limit of %" PRIu64 " MiB",
                     options->memory_limit >> 20);
    remark_on_silence(outcome, plain_silence);
    if (outcome->is_padded)
        checker_warn_of_padding(&options->warner);
    remark_on_refusal(launch, options, outcome);
}
