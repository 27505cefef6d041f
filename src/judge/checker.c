#include "judge/checker.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"

enum { PADDED_WIDTH = 64 };

static const char not_a_number[] = "your program gives something that is not a whole number";

static const char *const unset_values[] = {"NaN", "undefined", "None", "null", NULL};

struct comparison {
    struct reader *problem;
    struct scanner output;
    struct diagnosis *diagnosis;
    struct verdict *verdict;
    struct track track;
    struct prefix_table table;
    uint64_t answers_read;
};

struct reader_options checker_options(const struct layout *layout)
{
    return (struct reader_options){.layout = layout, .first = FIRST_UNSET, .wants_problem = true};
}

/* Reads up to `wanted` answers, looking through brackets. Fewer means that the output has
 * something else next. What the scanner refuses is the output's fault, and no error. */
static bool read_answers(struct comparison *comparison, int64_t *answers, size_t wanted,
                         size_t *count, struct error *error)
{
    struct scanner *scanner = &comparison->output;
    for (*count = 0; *count < wanted;) {
        size_t got;
        if (!scanner_numbers(scanner, answers + *count, wanted - *count, &got, error)) {
            comparison->verdict->kind = VERDICT_BAD_OUTPUT;
            comparison->verdict->claim = not_a_number;
            comparison->verdict->detail = *error;
            return error->kind == ERROR_INVALID;
        }
        *count += got;
        if (got == 0 && scanner->token.kind != TOKEN_OPEN && scanner->token.kind != TOKEN_CLOSE)
            break;
    }
    return true;
}

/* Such as 2.0, 1e+07 or 5n. */
static bool is_number_in_other_form(const char *word)
{
    return text_is_digit(word[*word == '-']) && word[strspn(word, "0123456789+-.eEnL")] == '\0';
}

static void refuse_token(struct comparison *comparison, const char *expected)
{
    struct error *detail = &comparison->verdict->detail;
    const struct token *token = &comparison->output.token;
    comparison->verdict->kind = VERDICT_BAD_OUTPUT;
    scanner_refuse(&comparison->output, expected, detail);
    detail->column = 0;
    comparison->verdict->claim = not_a_number;
    if (token->kind == TOKEN_WORD && token->status == NUMBER_TOO_BIG) {
        comparison->verdict->claim = "your program prints a number that is far too large";
        error_set(detail, "expected %s, found %s, which is too large for a signed 64-bit integer",
                  expected, token->text);
        error_place(detail, comparison->output.source->name, token->line);
        error_hint(detail, "check for a subtraction that goes below 0 in an unsigned type");
    } else if (token->kind == TOKEN_NUMBER) {
        comparison->verdict->claim = "your program prints more numbers than there are queries";
        error_set(detail, "expected %s, but more numbers follow", expected);
        error_place(detail, comparison->output.source->name, token->line);
        error_hint(detail, "print one number for each query, and nothing else");
    } else if (token->kind == TOKEN_WORD && is_number_in_other_form(token->text)) {
        error_hint(detail, "keep the answers in a whole-number type, and print them in plain "
                           "digits, with no exponent, decimal point or suffix");
    } else if (token->kind == TOKEN_WORD && text_find(unset_values, token->text) >= 0) {
        error_hint(detail, "that comes from a value that was never set; check that each sum starts "
                           "at 0, and that no index is outside its array");
    } else if (token->kind != TOKEN_END) {
        error_hint(detail, "print only the answers, as whole numbers; debugging text can go to "
                           "standard error");
    }
}

static bool note_wrong(struct comparison *comparison, size_t later, struct query query,
                       int64_t expected, int64_t got, struct error *error)
{
    struct verdict *verdict = comparison->verdict;
    const struct reader *problem = comparison->problem;
    verdict->wrong_ways |= way_of(query);
    if (verdict->wrong_count++ > 0)
        return true;
    verdict->kind = VERDICT_WRONG;
    verdict->answer_number = verdict->answer_count - later;
    verdict->case_number = problem->case_number;
    verdict->case_count = problem->case_count;
    verdict->query_number = problem->queries_read - later;
    verdict->query = query;
    verdict->expected = expected;
    verdict->got = got;
    return numbers_append(&verdict->values, problem->values.items, problem->values.count, error);
}

static bool compare_batch(struct comparison *comparison, const struct query *queries, size_t count,
                          struct error *error)
{
    struct verdict *verdict = comparison->verdict;
    int64_t expected[QUERY_BATCH];
    int64_t got[QUERY_BATCH];
    size_t read = 0;
    verdict->answer_count += count;
    if (verdict->kind == VERDICT_BAD_OUTPUT)
        return true;
    if (!read_answers(comparison, got, count, &read, error))
        return false;
    comparison->answers_read += read;
    if (read < count) {
        char what[48];
        snprintf(what, sizeof what, "a number as answer %" PRIu64, comparison->answers_read + 1);
        if (verdict->kind != VERDICT_BAD_OUTPUT)
            refuse_token(comparison, what);
        return true;
    }
    prefix_costs(&comparison->table, queries, count, expected);
    for (size_t i = 0; i < count; i++) {
        if (comparison->diagnosis)
            diagnosis_observe(comparison->diagnosis, &comparison->track, queries[i], expected[i],
                              got[i]);
        if (got[i] != expected[i] &&
            !note_wrong(comparison, count - 1 - i, queries[i], expected[i], got[i], error))
            return false;
    }
    return true;
}

static bool compare_cases(struct comparison *comparison, struct error *error)
{
    struct reader *problem = comparison->problem;
    for (bool found; reader_next_case(problem, &found, error);) {
        if (!found)
            return true;
        if (!reader_sum(problem, &comparison->track, &comparison->table, error)) {
            if (error->kind == ERROR_INVALID)
                error_hint(error, "%s's statement rules this out, whatever the settings are",
                           problem->layout->name);
            return false;
        }
        while (problem->queries_read < problem->query_count) {
            struct query queries[QUERY_BATCH];
            size_t count;
            if (!reader_queries(problem, queries, &count, error) ||
                !compare_batch(comparison, queries, count, error))
                return false;
        }
    }
    return false;
}

static bool compare_end(struct comparison *comparison, struct error *error)
{
    struct verdict *verdict = comparison->verdict;
    const struct token *token = &comparison->output.token;
    const char *answers = text_plural(verdict->answer_count, "answer", "answers");
    if (verdict->kind == VERDICT_BAD_OUTPUT) {
        if (token->kind != TOKEN_END)
            return true;
        verdict->claim = "your program gives fewer answers than there are queries";
        snprintf(verdict->detail.message, sizeof verdict->detail.message,
                 "expected %" PRIu64 " %s, but the output ends after %" PRIu64,
                 verdict->answer_count, answers, comparison->answers_read);
        return true;
    }
    int64_t extra;
    size_t count;
    char what[64];
    if (!read_answers(comparison, &extra, 1, &count, error))
        return false;
    snprintf(what, sizeof what, "the end of the output after %" PRIu64 " %s", verdict->answer_count,
             answers);
    if (verdict->kind != VERDICT_BAD_OUTPUT && token->kind != TOKEN_END)
        refuse_token(comparison, what);
    return true;
}

/* Reads all of `problem` and of `output`, and shows every answer to `diagnosis`, if there is one.
 */
static bool compare(struct reader *problem, struct source *output, struct diagnosis *diagnosis,
                    struct verdict *verdict, struct error *error)
{
    struct comparison comparison = {.problem = problem, .diagnosis = diagnosis, .verdict = verdict};
    scanner_start(&comparison.output, output, true);
    const bool compared = compare_cases(&comparison, error) && compare_end(&comparison, error);
    verdict->layout = problem->layout;
    prefix_free(&comparison.table);
    return compared;
}

/* How an output writes its numbers. Codeforces' checkers take only plain integers between white
 * space: no commas, brackets, plus signs or leading zeros. */
struct notation {
    uint64_t lines; /* that have ended */
    size_t blanks;  /* before the current word */
    size_t length;  /* of the current word */
    char word[24];  /* its start; or that of the first odd word */
    bool is_odd;    /* a word is no plain integer; nothing after it is looked at */
    bool is_padded;
};

static void end_word(struct notation *notation)
{
    const size_t length = size_min(notation->length, sizeof notation->word - 1);
    const char *word = notation->word;
    size_t end = *word == '-';
    notation->word[length] = '\0';
    const bool starts_well = word[end] == '0' ? length == 1 : text_is_digit(word[end]);
    while (text_is_digit(word[end]))
        end++;
    notation->is_odd = !starts_well || end < length;
    /* One more blank may stand between two answers. */
    const size_t width = notation->blanks + length;
    notation->is_padded |= width == PADDED_WIDTH || width == PADDED_WIDTH + 1;
    notation->length = notation->blanks = 0;
}

/* Looks at the next piece of an output. A count of 0 marks its end. */
static void read_notation(struct notation *notation, const char *bytes, size_t count)
{
    if (count == 0 && notation->length > 0)
        end_word(notation);
    for (size_t i = 0; i < count && !notation->is_odd; i++) {
        const char byte = bytes[i];
        if (byte != ' ' && byte != '\n' && byte != '\r' && byte != '\t') {
            if (notation->length < sizeof notation->word)
                notation->word[notation->length++] = byte;
            continue;
        }
        if (notation->length > 0)
            end_word(notation);
        notation->blanks = byte == ' ' ? notation->blanks + 1 : 0;
        notation->lines += byte == '\n' && !notation->is_odd;
    }
}

/* Whether the layout's judge takes what was read. If not, `detail` says why. */
static bool suits_judge(const struct notation *notation, const struct layout *layout,
                        struct error *detail)
{
    if (!notation->is_odd || (layout != &layout_1709b && layout != &layout_1922c))
        return true;
    error_set(detail, "%s's judge takes only plain integers between white space, not '%s'",
              layout->name, notation->word);
    error_hint(detail, "print each answer on a line of its own, with no commas, brackets or "
                       "leading zeros");
    detail->line = notation->lines + 1;
    return false;
}

bool checker_has_only_numbers(const char *output)
{
    return output[strspn(output, "0123456789- \t\r\n")] == '\0';
}

void checker_warn_of_padding(const struct warner *warner)
{
    WARN(warner, "here it reads and prints only 32 bits; %lld works everywhere",
         "the answers are padded to 64 columns, as %%I64d does outside Windows");
}

bool checker_judge_run(const struct layout *layout, const struct buffer *input, const char *printed,
                       size_t length, struct diagnosis *diagnosis, struct verdict *verdict,
                       struct error *error)
{
    const struct reader_options options = checker_options(layout);
    struct reader reader = {0};
    struct notation notation = {0};
    struct source *problem = source_open_text("test", input->bytes, input->length, error);
    struct source *output = source_open_text("", printed, length, error);
    const bool compared = problem && output && reader_open(&reader, problem, &options, error) &&
                          compare(&reader, output, diagnosis, verdict, error);
    reader_close(&reader);
    source_close(output);
    source_close(problem);
    read_notation(&notation, printed, length);
    read_notation(&notation, NULL, 0);
    verdict->is_padded = notation.is_padded;
    if (verdict->kind != VERDICT_BAD_OUTPUT && !suits_judge(&notation, layout, &verdict->detail)) {
        verdict->kind = VERDICT_BAD_OUTPUT;
        verdict->claim = "your program writes its answers in a form that Codeforces refuses";
    }
    return compared;
}

/* Hands on an output's text, and reads its notation on the way. */
struct tap {
    struct source *output;
    struct notation notation;
};

static bool feed_from_tap(void *feeder, char *into, size_t room, size_t *count, struct error *error)
{
    struct tap *tap = feeder;
    struct source *output = tap->output;
    *count = source_peek(output, 0) < 0 ? 0 : size_min(room, source_available(output));
    memcpy(into, output->next, *count);
    output->next += *count;
    read_notation(&tap->notation, into, *count);
    return *count > 0 || source_check(output, error);
}

bool checker_judge_file(struct reader *problem, struct source *output, const struct warner *warner,
                        struct verdict *verdict, struct error *error)
{
    struct tap tap = {.output = output};
    struct diagnosis diagnosis;
    struct error refusal;
    struct source *tapped = source_open_feed(output->name, feed_from_tap, &tap, error);
    /* A list has no model, but is refused before any answer is weighed. */
    diagnosis_start(&diagnosis, problem->model ? problem->model : models[0]);
    const bool compared = tapped && compare(problem, tapped, &diagnosis, verdict, error);
    source_close(tapped);
    if (!compared || verdict->kind == VERDICT_BAD_OUTPUT)
        return compared;
    if (!suits_judge(&tap.notation, verdict->layout, &refusal))
        warner_say(warner, output->name, refusal.line, refusal.hint, "%s", refusal.message);
    if (verdict->kind == VERDICT_WRONG && tap.notation.is_padded) {
        diagnosis_acquit(&diagnosis, "overflow");
        checker_warn_of_padding(warner);
    }
    diagnosis_conclude(&diagnosis, verdict);
    return true;
}

bool checker_answers(const struct layout *layout, const struct problem *problem,
                     struct numbers *answers, struct error *error)
{
    struct prefix_table table = {0};
    bool summed = numbers_reserve(answers, problem_queries(problem), error);
    answers->count = 0;
    for (size_t i = 0; summed && i < problem->count; i++) {
        const struct queries *queries = &problem->cases[i].queries;
        struct track track = layout_track(layout, &problem->cases[i].values);
        summed = track_sum(&track, &table, error);
        if (summed)
            prefix_costs(&table, queries->items, queries->count, answers->items + answers->count);
        answers->count += summed ? queries->count : 0;
    }
    prefix_free(&table);
    return summed;
}
