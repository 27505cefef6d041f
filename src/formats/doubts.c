/* Reasons to refuse data that has been read: a list that may as well be something else, and a
 * problem that another one follows. */
#include <inttypes.h>

#include "base/text.h"
#include "formats/detect.h"
#include "formats/wrapping.h"

enum {
    WRAPPED_ROW = 7,   /* rows this long are rather a list's than a table's */
    UNEVEN_ROW = 5,    /* and this long, if the last is shorter */
    MOST_BLOCKS = 100, /* of numbers after the data, each of which is read as far as it may fit */
    CONVINCING_VALUES = 8, /* so many do not ascend by chance */
};

/* Whether a count is followed by ascending values, and then by little else than indexes. */
static bool looks_like_hackerrank(const struct numbers *list)
{
    const int64_t *items = list->items;
    if (items[0] < 2 || list->count < 4)
        return false;
    const size_t length = (size_t)items[0];
    for (size_t i = 2; i < size_min(size_max(3, length), list->count); i++)
        if (items[i] <= items[i - 1])
            return false;
    if (list->count <= length + 1)
        return list->count > CONVINCING_VALUES && items[1] <= items[0];
    if (list->count == length + 2)
        return items[length + 1] < items[length];
    size_t others = 0; /* the two counts need not be indexes */
    for (size_t i = length + 2; i < list->count; i++)
        others += items[i] < 0 || items[i] > items[0];
    return others <= 2 && 2 * others < list->count - length - 2;
}

/* The first number of a list stands alone, so it may be a count. Above rows it was taken for one.
 */
static bool check_count(const struct parse *parse, const struct guess *guess, struct error *error)
{
    const struct numbers *values = &parse->current.values.list;
    const struct first_lines *lines = &guess->lines;
    const bool was_taken = parse->current.length > 0;
    const size_t others = was_taken ? values->count : values->count - 1;
    const bool agrees = others > 0 && lines->firsts[0] == (int64_t)others;
    const bool is_cut = was_taken
                            ? lines->counts[1] == parse->current.length && lines->counts[2] == 1
                            : values->items[0] == lines->firsts[0] && looks_like_hackerrank(values);
    if (is_cut && !agrees) {
        *error = guess->as_problem;
        error_hint(error, "this was read as layout hackerrank; " LIST_HINT);
        return false;
    }
    if (agrees == was_taken)
        return true;
    error_set(error, "the first number, %" PRId64 ", may be a count or a value: %zu %s it",
              lines->firsts[0], others, text_plural(others, "number follows", "numbers follow"));
    error_hint(error, "remove it if it is a count; " LIST_HINT);
    return source_blame(parse->scanner.source, lines->line, error);
}

static bool are_numbered(const struct first_lines *lines)
{
    const int64_t *firsts = lines->firsts;
    if (firsts[1] != firsts[0] + 1)
        return false;
    return lines->counts[2] > 0 ? firsts[2] == firsts[0] + 2 : firsts[0] == 0 || firsts[0] == 1;
}

/* Rows are one list if they are long, or if they are equal but for a shorter last one. */
static bool is_wrapped(const struct first_lines *lines, size_t count)
{
    const size_t *counts = lines->counts;
    if (counts[0] >= WRAPPED_ROW && (counts[1] >= WRAPPED_ROW || counts[2] == 0))
        return true;
    if (lines->has_commas[0])
        return false;
    if (counts[2] == 0)
        return counts[1] < counts[0];
    return counts[0] >= UNEVEN_ROW && !lines->has_tab && counts[1] == counts[0] &&
           counts[2] <= counts[0] && count % counts[0] != 0;
}

static bool check_rows(const struct parse *parse, const struct guess *guess, struct error *error)
{
    const struct first_lines *lines = &guess->lines;
    const struct values *values = &parse->current.values;
    const bool has_delimiters = lines->has_commas[0] || lines->has_tab;
    if (guess->dialect.is_cut && has_delimiters && parse->scanner.token.line > values->line)
        return table_refuse_long_row(parse, error);
    const bool is_even = lines->counts[0] == lines->counts[1] &&
                         values->list.count % size_max(lines->counts[0], 1) == 0;
    const bool is_table = are_numbered(lines) || (guess->is_headed && is_even);
    if (lines->counts[1] == 0 || guess->dialect.is_wrapped ||
        (is_wrapped(lines, values->list.count) && !is_table))
        return true;
    error_set(error, "these rows of numbers may be one list, or a table");
    if (is_even)
        error_hint(error,
                   "'load' with column= picks a table's column, by title or number; " LIST_HINT);
    else
        error_hint(error, "a table needs a value in each cell; " LIST_HINT);
    return source_blame(parse->scanner.source, lines->line, error);
}

bool doubts_check_list(const struct parse *parse, const struct guess *guess, struct error *error)
{
    const struct first_lines *lines = &guess->lines;
    const bool is_column = lines->counts[0] == 1 && lines->counts[1] < 2;
    if (guess->layout != &layout_list || (guess->is_table && guess->dialect.width > 1))
        return true;
    if (parse->current.length > 0)
        return check_count(parse, guess, error);
    if (guess->is_said)
        return true;
    if (is_column)
        return !*guess->as_problem.message || check_count(parse, guess, error);
    return guess->is_table || check_rows(parse, guess, error);
}

/* Whether a problem in that layout starts with such lines, or may have lost its line breaks. */
static bool may_start(const struct layout *layout, enum line_kind kind,
                      const struct first_lines *lines)
{
    if (kind == LINE_STATEMENT || layout == &layout_named)
        return kind == LINE_STATEMENT && layout == &layout_named;
    if (layout == &layout_1709b)
        return lines->counts[0] > 1;
    return layout != &layout_1922c || lines->counts[0] > 2 || lines->counts[2] > 1;
}

/* Fails if a problem starts where `rest` stands, other than the one with that digest. */
static bool refuse_problem(struct parse *rest, enum line_kind kind, uint64_t digest,
                           struct error *error)
{
    const struct first_lines lines = detect_measure(&rest->scanner);
    /* Counts and a row of that many values are enough, even if the rest is damaged. */
    bool is_found =
        lines.counts[0] == 2 && lines.counts[1] > 2 && (int64_t)lines.counts[1] == lines.firsts[0];
    for (size_t i = 0; layout_statement_names[i] && !is_found; i++) {
        struct parse trial = *rest;
        const struct parsed_case *found = &trial.current;
        if (!may_start(layouts[i], kind, &lines))
            continue;
        if (parse_rehearse(&trial, layouts[i], false, error))
            is_found = found->query_count > 0 && (digest == 0 || found->digest != digest);
        else if (error->kind != ERROR_INVALID)
            return false;
    }
    if (!is_found)
        return true;
    error_set(error, "expected one problem, found a second one here");
    error_hint(error, "give each a file of its own");
    return source_blame(rest->scanner.source, lines.line, error);
}

bool doubts_check_sequel(struct parse *parse, struct error *error)
{
    const struct scanner *scanner = &parse->scanner;
    struct parse rest = {parse->options, *scanner, .case_count = 1};
    struct sequel sequel = {.under_output = scanner->ending == ENDING_OUTPUT};
    rest.options.warner = (struct warner){0};
    for (size_t count = 0; count < MOST_BLOCKS; count++) {
        const enum line_kind kind = wrapping_find_more(&rest.scanner, &sequel);
        if (kind == LINE_TEXT)
            break;
        if (!refuse_problem(&rest, kind, parse->current.digest, error))
            return false;
        scanner_skip_line(&rest.scanner);
    }
    if (sequel.has_text)
        PARSE_WARN(parse, scanner->ending_line, "the data ends here; %s is ignored",
                   scanner->ending == ENDING_OUTPUT ? "the Output section" : "the text after it");
    return true;
}
