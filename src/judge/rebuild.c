#include "judge/rebuild.h"

#include <string.h>

#include "judge/trial.h"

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

bool rebuild_without_long(const struct build *build, const struct judge_options *options,
                          const struct outcome *outcome, struct error *error)
{
    const struct code *code = build->code;
    const struct plan *plan = &outcome->plan;
    const bool has_large_sums = plan->layout == &layout_1709b;
    if (!code->language->is_like_c || !has_large_sums || outcome->verdict.kind != VERDICT_OK)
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

/* Appends the code with a skip before each nextLine whose result is used. Returns the offset of the
 * first, or 0 if there is none. */
static size_t add_skips(const struct code *code, struct buffer *text)
{
    enum { WORDS_BEFORE = 3 }; /* as in "; scanner . nextLine", whose line is thrown away */
    size_t first = 0;
    size_t copied = 0;
    size_t since_statement = 0;
    for (struct lexeme word = code_first(code); word.length > 0; word = code_next(word)) {
        const size_t start = code_offset(code, word);
        since_statement = strchr(";{}", *word.start) ? 0 : since_statement + 1;
        if (!code_is(word, "nextLine") || since_statement == WORDS_BEFORE)
            continue;
        buffer_append(text, code->text.bytes + copied, start - copied);
        buffer_append_text(text, "skip(\"\\\\s*\").");
        copied = start;
        first = first == 0 ? start : first;
    }
    buffer_append_text(text, code->text.bytes + copied);
    return first;
}

static bool passes_small_tests(struct trial *trial, const struct outcome *outcome, bool *passes,
                               struct error *error)
{
    static const size_t tests[] = {PLAN_SAMPLE, PLAN_ONE_QUERY, PLAN_EVERY_PAIR};
    enum verdict_kind kind = VERDICT_OK;
    bool ran = trial_try(trial, &outcome->problem, &kind, error);
    for (size_t i = 0; ran && kind == VERDICT_OK && i < COUNT_OF(tests); i++) {
        struct problem problem = {0};
        char name[PLAN_NAME_SIZE];
        ran = plan_make(&outcome->plan, tests[i], &problem, name, error) &&
              trial_try(trial, &problem, &kind, error);
        problem_free(&problem);
    }
    *passes = ran && kind == VERDICT_OK;
    return ran;
}

bool rebuild_with_skips(const struct build *build, const struct judge_options *options,
                        struct outcome *outcome, struct error *error)
{
    const struct code *code = build->code;
    const bool has_failed_sample = outcome_has_test(outcome) && outcome->tests_run == 1;
    const bool mixes_reads =
        code_has(code, "nextLine") && (code_has(code, "nextInt") || code_has(code, "nextLong"));
    if (!has_failed_sample || !mixes_reads || build->with_driver ||
        findings_have_slip(&outcome->findings))
        return true;
    struct code skipping = *code;
    skipping.text = skipping.bare = (struct buffer){0};
    struct build again = {&skipping, build->toolbox, .with_driver = false};
    struct trial trial = {&again.launch, outcome->plan.layout, .time_limit = options->time_limit};
    bool passes = false;
    const size_t first = add_skips(code, &skipping.text);
    bool done = first == 0 || (code_strip(&skipping, error) && build_make(&again, error));
    if (done && again.result.state == BUILD_READY)
        done = passes_small_tests(&trial, outcome, &passes, error);
    if (passes) {
        struct note *note = findings_add(&outcome->findings, FINDING_LINE_BREAK,
                                         "your program does not move on to the input's next line");
        findings_show(
            note, "When nextLine is made to skip the line break first, its answers are correct.");
        findings_advise(
            note,
            "nextInt leaves the end of its line unread, so a nextLine straight after it gets an "
            "empty string. Call nextLine once more in between, or read every number with nextInt.");
        outcome->is_problem_known = true;
    }
    trial_close(&trial);
    build_free(&again);
    code_free(&skipping);
    return done;
}
