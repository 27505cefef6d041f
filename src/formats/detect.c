#include "formats/detect.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/text.h"
#include "formats/cases.h"
#include "formats/foreign.h"
#include "formats/layouts/named_opening.h"
#include "formats/sketch.h"
#include "formats/wrapping.h"

#define LIST_HINT "layout=list takes every number as a value"

struct detection {
    struct parse *parse;
    const struct reader_options *options;
    struct source *source;
    struct guess *guess;
    struct sketch sketch;
    struct parse trial; /* as the last rehearsal left it */
    struct error fault; /* why that failed */
    struct error *error;
    bool has_failed; /* a rehearsal could not tell, for want of memory or input */
};

static bool rehearse(struct detection *detection, const struct layout *layout, bool thorough)
{
    if (detection->has_failed)
        return false;
    const bool fits = cases_rehearse(&detection->trial, layout, thorough, &detection->fault);
    detection->has_failed = !fits && detection->fault.kind != ERROR_INVALID;
    if (detection->has_failed)
        *detection->error = detection->fault;
    return fits;
}

static bool fits(struct detection *detection, const struct layout *layout, bool thorough)
{
    detection->trial = *detection->parse;
    return rehearse(detection, layout, thorough);
}

static bool is_1922c_without_count(struct detection *detection)
{
    const struct sketch *sketch = &detection->sketch;
    detection->trial = *detection->parse;
    detection->trial.case_number = 1; /* as if the count and one case had been read */
    detection->trial.case_count = 2;
    return sketch->counts[1] > 1 && sketch->counts[2] == 1 &&
           rehearse(detection, &layout_1922c, false) && detection->trial.current.query_count > 0;
}

/* A sample that lost its newlines is solved in the one layout that fits, and loaded as a list. */
static bool choose_for_row(struct detection *detection)
{
    static const struct layout *const candidates[] = {&layout_1709b, &layout_1922c,
                                                      &layout_hackerrank};
    const bool wants_problem = detection->options->wants_problem;
    const struct parse *trial = &detection->trial;
    const uint64_t line = detection->sketch.first.line;
    struct error *error = detection->error;
    const char *names[COUNT_OF(candidates) + 1] = {NULL};
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(candidates); i++) {
        if (!fits(detection, candidates[i], true))
            continue;
        if (wants_problem)
            detection->guess->layout = candidates[i];
        if (wants_problem || (trial->current.query_count > 0 && trial->scanner.token.line == line))
            names[count++] = candidates[i]->name;
    }
    if (detection->has_failed || count <= (wants_problem ? 1 : 0))
        return true;
    char list[64];
    text_join_choices(names, list, sizeof list);
    error_set(error, "these numbers fit more than one layout: %s", list);
    error_hint(error, "layout=%s reads them as that problem%s", names[0],
               wants_problem ? "" : "; layout=list confirms the list");
    if (wants_problem)
        return source_blame(detection->source, line, error);
    request_warn(detection->options, detection->source, line, error->hint,
                 "these numbers were read as a list, but they also fit layout %s", list);
    return true;
}

/* Whether the counts of layout hackerrank agree. If not, the guess keeps the reason. */
static bool is_hackerrank(struct detection *detection)
{
    struct guess *guess = detection->guess;
    const struct sketch *sketch = &detection->sketch;
    if (sketch_is_large_problem(&detection->parse->scanner) ||
        fits(detection, &layout_hackerrank, false))
        return true;
    guess->starts_alone = true;
    guess->is_column = sketch->counts[1] < 2;
    guess->first_number = sketch->first.kind == TOKEN_NUMBER ? sketch->first.value : 0;
    guess->as_problem = detection->fault;
    return false;
}

static bool choose_for_lone_number(struct detection *detection)
{
    if (is_hackerrank(detection))
        detection->guess->layout = &layout_hackerrank;
    if (!detection->guess->starts_alone || !is_1922c_without_count(detection))
        return true;
    error_set(detection->error, "this looks like layout 1922c without its first line");
    error_hint(detection->error, "put the number of cases, 1, above it%s",
               detection->options->wants_problem ? "" : "; " LIST_HINT);
    return source_blame(detection->source, detection->sketch.first.line, detection->error);
}

/* Rows of two numbers may be a problem with two values, or one that is wrapped; or else a table. */
static void suspect_two_columns(struct detection *detection, bool is_titled)
{
    const struct sketch *sketch = &detection->sketch;
    struct error *suspicion = &detection->guess->suspicion;
    const int64_t length = sketch->first.kind == TOKEN_NUMBER ? sketch->first.value : 1;
    if (sketch->counts[1] != 2 || sketch->counts[2] % 2 == 1 || !sketch->is_numeric ||
        length == 2 || (sketch->counts[2] == 0 && (length < 1 || length > LENGTH_LIMIT)))
        return;
    if (length <= 1 || sketch->has_tab || is_titled) /* numbered rows, or a spreadsheet's */
        error_set(suspicion, "expected a problem or one column of numbers, found rows of two");
    error_hint(suspicion, "if it is a table, 'load' with column=2 takes the second column");
    error_place(suspicion, detection->source->name, sketch->first.line);
}

static bool skip_count(struct detection *detection)
{
    const struct token *count = &detection->sketch.first;
    if (count->value == 1)
        request_warn(detection->options, detection->source, count->line, LIST_HINT,
                     "the 1 was read as a count, but may be a value");
    detection->parse->current.length = (size_t)count->value;
    return scanner_next(&detection->parse->scanner, detection->error);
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

/* What starts with no counts may be named lists, a plain list or a table. */
static bool choose_for_values(struct detection *detection)
{
    struct scanner *scanner = &detection->parse->scanner;
    const struct reader_options *options = detection->options;
    const struct token *first = &detection->sketch.first;
    struct guess *guess = detection->guess;
    struct dialect *dialect = &guess->dialect;
    const struct scanner_mark mark = scanner_hold(scanner);
    bool peeked = scanner_next(scanner, detection->error);
    if (peeked && !options->column && named_opening(scanner) != OPENING_NONE)
        guess->layout = &layout_named;
    peeked = peeked && scanner_next(scanner, detection->error);
    const bool opens_list =
        first->kind == TOKEN_OPEN && !options->column && !token_is_text(&scanner->token);
    scanner_release(scanner, &mark, false);
    if (guess->layout == &layout_named)
        foreign_suspect_prose(detection->source, &guess->suspicion);
    if (!peeked || opens_list || guess->layout == &layout_named)
        return peeked;
    if (!dialect_survey(dialect, detection->source, options, detection->error))
        return false;
    guess->is_table = options->column || looks_like_table(dialect, detection->source);
    if (guess->is_table && dialect->width > 1)
        guess->suspicion = (struct error){0}; /* its columns have been found */
    foreign_suspect_prose(detection->source, &guess->suspicion);
    if (guess->is_table)
        return true;
    if (dialect->is_ragged && !dialect->is_wrapped && dialect->delimiter != '\t' &&
        !options->layout && !*guess->suspicion.message)
        request_warn(options, detection->source, 0,
                     "if this is a table, pick a column with column=",
                     "rows of different lengths were read as one list");
    if (token_is_text(first))
        guess->layout = &layout_named;
    return true;
}

/* A column under a title is a table too, so a problem must be sound to be taken instead. */
static bool is_titled_hackerrank(struct detection *detection, const struct titles *titles)
{
    const struct parsed_case *found = &detection->trial.current;
    const bool is_header = titles->name_values || is_named_as_table(detection->source);
    if (!is_hackerrank(detection)) {
        detection->guess->starts_alone = !titles->name_values;
        return is_1922c_without_count(detection);
    }
    if (detection->options->wants_problem || detection->sketch.counts[1] > 1)
        return true;
    const bool is_large = sketch_is_large_problem(&detection->parse->scanner);
    if (!is_large && found->query_count == 0)
        return false;
    const bool is_taken =
        !is_header &&
        (is_large || (found->length > 1 && fits(detection, &layout_hackerrank, true)));
    request_warn(
        detection->options, detection->source, titles->last_line,
        is_taken
            ? "layout=list reads them as a table's column; layout=hackerrank confirms the problem"
            : "layout=hackerrank reads them as that problem; layout=list confirms the column",
        "the numbers under this title were read as %s",
        is_taken ? "layout hackerrank, but may be a column of values"
                 : "a column, but they also fit layout hackerrank");
    return is_taken;
}

/* Whether the numbers ahead, which stand under titles, are a problem rather than a table's rows. */
static bool is_titled_problem(struct detection *detection, const struct titles *titles)
{
    const struct sketch *sketch = &detection->sketch;
    const bool wants_problem = detection->options->wants_problem;
    if (sketch->has_tab && (titles->have_tab || is_named_as_table(detection->source)))
        return false;
    switch (sketch->start) {
    case START_PAIR:
        if (sketch->is_numeric && (sketch->counts[1] > 2 || wants_problem ||
                                   (!titles->name_values && fits(detection, &layout_1709b, true))))
            return true;
        suspect_two_columns(detection, true);
        return false;
    case START_CASES:
        return sketch->is_numeric && (wants_problem || !titles->name_values);
    case START_COUNTED:
        return sketch->is_numeric && sketch->counts[1] > 2;
    case START_LONE:
        return is_titled_hackerrank(detection, titles);
    case START_ROW:
        return !choose_for_row(detection) || detection->guess->layout != &layout_list;
    default:
        return false;
    }
}

/* Leaves the scanner where the data begins, which for a table is at its titles. */
static bool unwrap(struct detection *detection)
{
    struct scanner *scanner = &detection->parse->scanner;
    const struct layout *forced = detection->options->layout;
    const struct titles titles = wrapping_open(scanner);
    const enum below below = detection->options->column && !forced ? BELOW_NOTHING : titles.below;
    const bool may_be_values = !forced || forced == &layout_list || forced == &layout_named;
    bool skips = below == BELOW_NUMBERS
                     ? !may_be_values
                     : below != BELOW_NOTHING && may_be_values && !detection->options->column;
    if (below == BELOW_ARROWS) {
        error_set(detection->error,
                  "expected data, found a table that explains the input line by line");
        error_hint(detection->error,
                   "paste just the numbers left of the arrows, or just the lists right of them");
        return source_blame(detection->source, titles.end.line, detection->error);
    }
    if (below == BELOW_NUMBERS && !forced) {
        const struct scanner_mark mark = scanner_hold(scanner);
        wrapping_skip_titles(scanner, &titles);
        skips = sketch_draw(&detection->sketch, scanner, &detection->fault) &&
                is_titled_problem(detection, &titles);
        scanner_release(scanner, &mark, false);
    }
    if (skips && below == BELOW_NAMED)
        detection->guess->layout = &layout_named;
    if (skips)
        wrapping_skip_titles(scanner, &titles);
    else
        wrapping_keep_titles(scanner);
    return !detection->has_failed;
}

static bool choose_by_counts(struct detection *detection)
{
    switch (detection->sketch.start) {
    case START_ROW:
        return choose_for_row(detection);
    case START_PAIR:
        detection->guess->layout = &layout_1709b;
        suspect_two_columns(detection, false);
        return true;
    case START_CASES:
        detection->guess->layout = &layout_1922c;
        return true;
    case START_LONE:
        return choose_for_lone_number(detection);
    default:
        return true;
    }
}

bool detect_layout(struct parse *parse, struct guess *guess, struct error *error)
{
    const struct reader_options *options = &parse->options;
    struct detection detection = {parse, options, parse->scanner.source, guess, .error = error};
    const struct sketch *sketch = &detection.sketch;
    guess->layout = options->layout ? options->layout : &layout_list;
    if (!(options->column || foreign_refuse(detection.source, error)) || !unwrap(&detection) ||
        !sketch_draw(&detection.sketch, &parse->scanner, error))
        return false;
    if (sketch->first.kind == TOKEN_END)
        return FAIL_AT(error, detection.source, 0,
                       "expected data, found nothing: the input is empty");
    if (!options->layout && !options->column &&
        !(sketch->has_tab && is_named_as_table(detection.source))) {
        if (sketch->start == START_COUNTED)
            return skip_count(&detection);
        if (!choose_by_counts(&detection) || detection.has_failed)
            return false;
    }
    return guess->layout != &layout_list || choose_for_values(&detection);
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
    const struct numbers *values = &parse->current.values.list;
    const uint64_t line = parse->current.values.line;
    if (!guess->starts_alone || parse->current.has_queries)
        return true;
    if (values->items[0] == guess->first_number && looks_like_problem(values)) {
        if (parse->options.wants_problem)
            return false;
        char hint[300];
        snprintf(hint, sizeof hint,
                 "line %" PRIu64 ": %.200s; layout=list or layout=hackerrank settles it",
                 guess->as_problem.line, guess->as_problem.message);
        request_warn(&parse->options, parse->scanner.source, line, hint,
                     "this looks like a damaged hackerrank problem, but was read as a list");
    } else if (!guess->is_table && guess->layout == &layout_list && values->count > 1 &&
               (guess->first_number == (int64_t)values->count - 1 || !guess->is_column)) {
        request_warn(&parse->options, parse->scanner.source, line,
                     "remove it if it is a count; layout=list confirms that it is a value",
                     "the first number, %" PRId64
                     ", was read as a value, but may be a count: %zu numbers follow it",
                     guess->first_number, values->count - 1);
    }
    return true;
}
