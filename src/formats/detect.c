#include "formats/detect.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/text.h"
#include "formats/cases.h"
#include "formats/layouts/layout_named.h"

/* The first lines, measured no further than it takes to tell the layouts apart. */
struct outline {
    struct token first; /* the very first token */
    size_t counts[3];   /* of tokens on the first lines that have any */
    bool is_plain;      /* the first line has only numbers, apart by blanks */
    bool has_tab;       /* between the first two */
};

/* Skips one label, such as "Input", "Copy" or "Sample Input 0:". False if there is none. */
static bool skip_label(struct scanner *scanner)
{
    static const char *const plain[] = {"input", "copy", "inputcopy", "stdin", NULL};
    static const char *const numbered[] = {"sample", "example", "examples", NULL};
    struct error ignored;
    const struct token *token = &scanner->token;
    if (!scanner_next(scanner, &ignored) || token->kind != TOKEN_WORD)
        return false;
    if (text_find(numbered, token->text) >= 0) {
        while (!scanner_line_ends(scanner) && scanner->commas == 0)
            if (!scanner_next(scanner, &ignored) ||
                (token->kind == TOKEN_WORD && text_find(plain, token->text) < 0) ||
                (token->kind == TOKEN_NUMBER && !scanner_line_ends(scanner) &&
                 *scanner->source->next != ':'))
                return false;
        return scanner->commas == 0;
    }
    if (text_find(plain, token->text) < 0 || *scanner->source->next == '\t')
        return false;
    if (!scanner_line_ends(scanner) && *scanner->source->next == ':')
        scanner->source->next++;
    return scanner->commas == 0;
}

static void skip_labels(struct scanner *scanner)
{
    for (size_t labels = 0; labels < 8; labels++) {
        const struct scanner_mark mark = scanner_hold(scanner);
        const bool is_label = skip_label(scanner);
        scanner_release(scanner, &mark, is_label);
        if (!is_label)
            return;
        scanner->has_number = false;
    }
}

static bool is_numeric(const struct token *token)
{
    return token->status != NUMBER_NONE && token->status != NUMBER_AMBIGUOUS;
}

static bool trace_outline(struct scanner *scanner, struct outline *outline, struct error *error)
{
    if (!scanner_next(scanner, error))
        return false;
    outline->first = scanner->token;
    outline->has_tab = *scanner->source->next == '\t';
    if (!is_numeric(&outline->first))
        return true;
    if (!scanner_count_line(scanner, 2, &outline->counts[0], error))
        return false;
    outline->counts[0]++;
    outline->is_plain =
        is_numeric(&scanner->token) && scanner->token.commas == 0 && scanner->commas == 0;
    if (outline->counts[0] > 2 || !outline->is_plain)
        return true;
    if (outline->counts[0] == 2)
        return scanner_count_ahead(scanner, 1, &outline->counts[1], error);
    scanner_approach(scanner);
    const int64_t claimed = outline->first.kind == TOKEN_NUMBER ? outline->first.value : 0;
    const size_t most = claimed > 0 && claimed <= LENGTH_LIMIT ? (size_t)claimed + 1 : 2;
    return scanner_count_line(scanner, most, &outline->counts[1], error) &&
           scanner_count_ahead(scanner, 2, &outline->counts[2], error);
}

/* A sample that lost its newlines is solved in the one layout that fits, and loaded as a list. */
static bool choose_for_one_line(const struct parse *parse, uint64_t line, struct guess *guess,
                                struct error *error)
{
    static const struct layout *const candidates[] = {&layout_1709b, &layout_1922c,
                                                      &layout_hackerrank};
    const bool wants_problem = parse->options.wants_problem;
    const char *names[COUNT_OF(candidates) + 1] = {NULL};
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(candidates); i++) {
        struct parse trial = *parse;
        const bool fits = cases_rehearse(&trial, candidates[i], true, error);
        if (!fits && error->kind != ERROR_INVALID)
            return false;
        if (fits && wants_problem)
            guess->layout = candidates[i];
        if (fits &&
            (wants_problem || (trial.current.query_count > 0 && trial.scanner.token.line == line)))
            names[count++] = candidates[i]->name;
    }
    if (count <= (wants_problem ? 1 : 0))
        return true;
    char list[64];
    text_join_choices(names, list, sizeof list);
    error_set(error, "these numbers fit more than one layout: %s", list);
    error_hint(error, "layout=%s reads them as that problem%s", names[0],
               wants_problem ? "" : "; layout=list confirms the list");
    if (wants_problem)
        return source_blame(parse->scanner.source, line, error);
    request_warn(&parse->options, parse->scanner.source, line, error->hint,
                 "these numbers were read as a list, but they also fit layout %s", list);
    return true;
}

static bool choose_for_lone_number(const struct parse *parse, struct guess *guess,
                                   struct error *error)
{
    struct parse trial = *parse;
    guess->starts_alone = !cases_rehearse(&trial, &layout_hackerrank, false, &guess->as_problem);
    guess->layout = guess->starts_alone ? &layout_list : &layout_hackerrank;
    *error = guess->as_problem;
    return !guess->starts_alone || error->kind == ERROR_INVALID;
}

static bool is_named_as_table(const struct source *source)
{
    return text_ends_with(source->name, ".csv") || text_ends_with(source->name, ".tsv");
}

static bool looks_like_table(const struct dialect *dialect, const struct source *source)
{
    if (dialect->header_is_named && (dialect->header_extent > 1 || dialect->data_rows > 1))
        return true;
    if (dialect->data_rows == 0 || dialect->has_run)
        return false;
    if (dialect->has_quotes)
        return true;
    if (dialect->is_one_row) /* only here would a list take an empty cell for mere blanks */
        return dialect->delimiter == '\t' && !dialect->has_text && is_named_as_table(source);
    if (dialect->header_line > 0)
        return true;
    return dialect->width > 1 && (dialect->has_text || is_named_as_table(source) ||
                                  (!dialect->is_ragged && !dialect->is_wrapped));
}

static bool is_text(const struct token *token)
{
    return token->kind == TOKEN_WORD && token->status == NUMBER_NONE;
}

/* What starts with no counts may be named lists, a plain list or a table. */
static bool choose_for_values(struct parse *parse, const struct token *first, struct guess *guess,
                              struct error *error)
{
    struct scanner *scanner = &parse->scanner;
    const struct reader_options *options = &parse->options;
    const struct dialect *dialect = &guess->dialect;
    struct scanner_mark mark = scanner_hold(scanner);
    if (!options->column && named_recognise(scanner))
        guess->layout = &layout_named;
    scanner_release(scanner, &mark, false);
    mark = scanner_hold(scanner);
    bool peeked = true;
    for (size_t i = 0; i < 2 && peeked; i++)
        peeked = scanner_next(scanner, error);
    const bool opens_list =
        first->kind == TOKEN_OPEN && !options->column && !is_text(&scanner->token);
    scanner_release(scanner, &mark, false);
    if (!peeked || opens_list || guess->layout == &layout_named)
        return peeked;
    if (!dialect_survey(&guess->dialect, scanner->source, options->column, error))
        return false;
    guess->is_table = options->column || looks_like_table(dialect, scanner->source);
    if (guess->is_table)
        return true;
    if (dialect->is_ragged && !dialect->is_wrapped && dialect->delimiter != '\t' &&
        !options->layout)
        request_warn(options, scanner->source, 0, "if this is a table, pick a column with column=",
                     "rows of different lengths were read as one list");
    if (is_text(first))
        guess->layout = &layout_named;
    return true;
}

static bool skip_count(struct parse *parse, const struct token *count, struct error *error)
{
    if (count->value == 1)
        request_warn(&parse->options, parse->scanner.source, count->line,
                     "layout=list takes every number as a value",
                     "the 1 was read as a count, but may be a value");
    return scanner_next(&parse->scanner, error);
}

bool detect_layout(struct parse *parse, struct guess *guess, struct error *error)
{
    struct scanner *scanner = &parse->scanner;
    const struct reader_options *options = &parse->options;
    struct outline outline = {0};
    const size_t *counts = outline.counts;
    *guess = (struct guess){.layout = options->layout ? options->layout : &layout_list};
    skip_labels(scanner);
    const struct scanner_mark mark = scanner_hold(scanner);
    const bool traced = trace_outline(scanner, &outline, error);
    scanner_release(scanner, &mark, false);
    if (!traced)
        return false;
    if (outline.first.kind == TOKEN_END)
        return FAIL_AT(error, scanner->source, 0,
                       "expected data, found nothing: the input is empty");
    const bool may_be_problem = !options->layout && !options->column && counts[0] > 0 &&
                                !(outline.has_tab && is_named_as_table(scanner->source));
    if (may_be_problem && counts[0] == 2 && counts[1] > 0) {
        guess->layout = &layout_1709b;
    } else if (may_be_problem && counts[1] == 1 && counts[2] > 1) {
        guess->layout = &layout_1922c;
    } else if (may_be_problem && counts[0] == 1 && outline.is_plain) {
        if (outline.first.kind == TOKEN_NUMBER && counts[1] > 0 && counts[2] == 0 &&
            outline.first.value == (int64_t)counts[1])
            return skip_count(parse, &outline.first, error);
        guess->is_column = counts[1] < 2;
        if (!choose_for_lone_number(parse, guess, error))
            return false;
    } else if (may_be_problem && !choose_for_one_line(parse, outline.first.line, guess, error)) {
        return false;
    }
    return guess->layout != &layout_list || choose_for_values(parse, &outline.first, guess, error);
}

/* The ascending values and small indexes of a hackerrank problem whose counts do not agree. */
static bool looks_like_problem(const struct numbers *list)
{
    const int64_t *items = list->items;
    if (items[0] < 2 || (uint64_t)items[0] + 2 > list->count)
        return false;
    const size_t length = (size_t)items[0];
    for (size_t i = 2; i <= size_max(2, length - 1); i++)
        if (items[i] <= items[i - 1])
            return false;
    if (list->count == length + 2)
        return items[length + 1] < items[length];
    size_t others = 0; /* the two counts need not be indexes */
    for (size_t i = length + 2; i < list->count; i++)
        others += items[i] < 0 || items[i] > items[0];
    return others <= 2 && 2 * others < list->count - length - 2;
}

bool detect_confirm(const struct parse *parse, const struct guess *guess)
{
    const struct numbers *values = &parse->current.values;
    const uint64_t line = parse->current.values_line;
    if (!guess->starts_alone || guess->is_table)
        return true;
    if (looks_like_problem(values)) {
        if (parse->options.wants_problem)
            return false;
        char hint[300];
        snprintf(hint, sizeof hint,
                 "line %" PRIu64 ": %.200s; layout=list or layout=hackerrank settles it",
                 guess->as_problem.line, guess->as_problem.message);
        request_warn(&parse->options, parse->scanner.source, line, hint,
                     "this looks like a damaged hackerrank problem, but was read as a list");
    } else if (values->count > 1 &&
               (values->items[0] == (int64_t)values->count - 1 || !guess->is_column)) {
        request_warn(&parse->options, parse->scanner.source, line,
                     "remove it if it is a count; layout=list confirms that it is a value",
                     "the first number, %" PRId64
                     ", was read as a value, but may be a count: %zu numbers follow it",
                     values->items[0], values->count - 1);
    }
    return true;
}
