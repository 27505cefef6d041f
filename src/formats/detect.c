#include "formats/detect.h"

#include <inttypes.h>
#include <stdio.h>

#include "formats/csv/title.h"
#include "formats/layouts/declaration.h"
#include "formats/wrapping.h"

enum {
    LONG_ROW = 64,
    WRAPPED_ROW = 7,       /* rows this long are rather a list's than a table's */
    UNEVEN_ROW = 5,        /* and this long, if the last is shorter */
    CONVINCING_VALUES = 8, /* so many do not ascend by chance */
    CONVINCING_INDEXES = 4096,
    MOST_BLOCKS = 100, /* of numbers after the data, each of which is read as far as it may fit */
};

struct detection {
    struct parse *parse;
    const struct reader_options *options;
    struct source *source;
    struct guess *guess;
    struct titles titles;
    struct parse trial;  /* as the last rehearsal left it */
    struct error *error; /* also why that failed */
    bool has_failed;     /* the data was refused, or a rehearsal could not tell */
};

/* Reads a line, and returns whether the next is needed. */
static bool measure_line(struct first_lines *lines, size_t index, struct scanner *scanner)
{
    const struct token *token = &scanner->token;
    struct error ignored;
    if (!scanner_next(scanner, &ignored) || token->kind == TOKEN_END)
        return false;
    const bool starts_numeric = token_is_numeric(token);
    lines->has_tab |= index == 0 && source_peek(scanner->source, 0) == '\t';
    lines->firsts[index] = token->kind == TOKEN_NUMBER ? token->value : 0;
    size_t count = 1;
    for (; count < LONG_ROW && !scanner_line_ends(scanner) && scanner_next(scanner, &ignored);
         count++)
        lines->has_commas[index] |= token->commas > 0;
    lines->counts[index] = count;
    lines->has_commas[index] |= scanner->commas > 0 || token->status == NUMBER_AMBIGUOUS;
    if (index < 2 || lines->counts[1] == 1) /* text may follow a counted list */
        lines->is_numeric &= starts_numeric && token_is_numeric(token);
    /* To wait for the line after 1709b's values might stall a conversation. */
    return count < LONG_ROW && !(lines->counts[0] == 2 && lines->counts[1] > 2);
}

/* Consumes nothing. */
static struct first_lines measure_lines(struct scanner *scanner)
{
    const struct scanner_mark mark = scanner_hold(scanner);
    struct first_lines lines = {.line = scanner->source->line, .is_numeric = true};
    for (size_t i = 0; i < FIRST_LINES && measure_line(&lines, i, scanner);)
        i++;
    scanner_release(scanner, &mark, false);
    return lines;
}

/* Whether a count lies ahead, then values that ascend, and then little else than indexes. No list
 * looks like that, so the rest need not be held in memory to tell. Consumes nothing. */
static bool looks_like_hackerrank(struct scanner *scanner, int64_t length)
{
    const struct scanner_mark mark = scanner_hold(scanner);
    int64_t batch[LANE_BATCH];
    struct error ignored;
    int64_t seen = 0;
    int64_t last = INT64_MIN;
    int64_t others = 0;  /* than indexes, such as the second count */
    bool ascends = true; /* with the counts, as a sorted list does */
    bool ends_lower = false;
    bool fits = length > 1 && scanner_next(scanner, &ignored);
    for (size_t count = 1; fits && count > 0 && seen < length + CONVINCING_INDEXES;) {
        fits = scanner_numbers(scanner, batch, LANE_BATCH, &count, &ignored) &&
               scanner->token.kind <= TOKEN_NUMBER;
        for (size_t i = 0; fits && i < count; last = batch[i++], seen++) {
            /* The last value may be the count of queries, if one is missing. */
            fits = seen == length ? batch[i] > 0 : seen > length - 2 || batch[i] > last;
            others += seen > length && (batch[i] < 0 || batch[i] > length);
            ends_lower = batch[i] < last;
            ascends &= batch[i] > (seen == 0 ? length : last);
        }
    }
    scanner_release(scanner, &mark, false);
    if (!fits || ascends || seen == length)
        return false;
    if (seen < length)
        return seen >= CONVINCING_VALUES;
    return seen == length + 1 ? ends_lower : others <= 2 && 2 * others < seen - length - 1;
}

static bool fits(struct detection *detection, const struct parse *from, const struct layout *layout,
                 bool thorough)
{
    if (detection->has_failed)
        return false;
    detection->trial = *from;
    const bool fits = parse_rehearse(&detection->trial, layout, thorough, detection->error);
    detection->has_failed = !fits && detection->error->kind != ERROR_INVALID;
    return fits;
}

/* Completes the error that the caller has begun. Returns NULL, for no layout. */
static const struct layout *refuse(struct detection *detection)
{
    detection->has_failed =
        !source_blame(detection->source, detection->guess->lines.line, detection->error);
    return NULL;
}

static const struct layout *refuse_as_either(struct detection *detection,
                                             const struct layout *layout)
{
    error_set(detection->error, "these numbers may be a list, or a problem in layout %s",
              layout->name);
    error_hint(detection->error, "layout=%s reads them as that problem; " LIST_HINT, layout->name);
    return refuse(detection);
}

static bool is_named_as_table(const struct source *source)
{
    return text_ends_with(source->name, ".csv") || text_ends_with(source->name, ".tsv");
}

/* Whether the file's ending says that it holds values, or its title at least so well. */
static bool says_values(const struct detection *detection, enum title_match least)
{
    return !detection->options->wants_problem &&
           (is_named_as_table(detection->source) ||
            title_match(detection->titles.last, NULL) >= least);
}

/* A sample that lost its newlines is solved in the one layout that fits. It may be a list, too. */
static const struct layout *choose_for_row(struct detection *detection)
{
    static const struct layout *const candidates[] = {&layout_1709b, &layout_1922c,
                                                      &layout_hackerrank};
    const struct layout *chosen = NULL;
    if (detection->options->is_typed || says_values(detection, TITLE_HAS_WORD))
        return NULL;
    for (size_t i = 0; i < COUNT_OF(candidates); i++) {
        if (!fits(detection, detection->parse, candidates[i], true) ||
            detection->trial.current.query_count == 0)
            continue;
        if (!detection->options->wants_problem)
            return refuse_as_either(detection, candidates[i]);
        if (chosen) {
            error_set(detection->error, "these numbers fit more than one layout");
            error_hint(detection->error, "layout=%s or layout=%s picks one", chosen->name,
                       candidates[i]->name);
            return refuse(detection);
        }
        chosen = candidates[i];
    }
    return chosen;
}

/* Rows of two numbers may be a problem with two values, one that is wrapped, or a table. */
static const struct layout *choose_for_pair(struct detection *detection)
{
    const struct first_lines *lines = &detection->guess->lines;
    const bool is_two_wide =
        lines->counts[1] == 2 && (lines->counts[2] == 2 || lines->counts[2] == 0);
    if (!lines->is_numeric)
        return detection->titles.count > 0 || lines->has_tab ? NULL : &layout_1709b;
    if (lines->counts[1] > 2 || lines->firsts[0] > LENGTH_LIMIT)
        return &layout_1709b;
    if (title_match(detection->titles.last, NULL) >= TITLE_WITH_UNIT &&
        !detection->options->wants_problem)
        return NULL;
    if (!is_two_wide || lines->firsts[0] == 2 || (lines->firsts[0] > 2 && !lines->has_tab))
        return &layout_1709b;
    error_set(detection->error, "expected a problem or one column of numbers, found rows of two");
    error_hint(detection->error, COLUMN_HINT);
    return refuse(detection);
}

static bool is_1922c_without_count(struct detection *detection)
{
    struct parse second = *detection->parse;
    second.case_number = 1; /* as if the count and one case had been read */
    second.case_count = 2;
    return fits(detection, &second, &layout_1922c, false) &&
           detection->trial.current.query_count > 0;
}

/* One number alone: that of hackerrank's values, a list's count, or the first of a column. */
static const struct layout *choose_for_lone_number(struct detection *detection)
{
    const struct first_lines *lines = &detection->guess->lines;
    const int64_t first = lines->firsts[0];
    const bool is_column = lines->counts[1] < 2;
    if (is_column && says_values(detection, TITLE_WITH_UNIT))
        return NULL;
    const bool has_two_counts = !is_column && lines->is_numeric && lines->counts[2] == 1 &&
                                lines->firsts[2] > 0 && (int64_t)lines->counts[1] == first;
    if (has_two_counts && is_1922c_without_count(detection)) {
        error_set(detection->error, "this looks like layout 1922c without its first line");
        error_hint(detection->error, "put the number of cases, 1, above it; " LIST_HINT);
        return refuse(detection);
    }
    const bool is_said = is_column && says_values(detection, TITLE_HAS_WORD);
    if (has_two_counts || (!is_said && looks_like_hackerrank(&detection->parse->scanner, first)))
        return &layout_hackerrank;
    if (fits(detection, detection->parse, &layout_hackerrank, false)) {
        const bool is_doubtful = is_said || detection->trial.current.query_count == 0;
        if (is_column && is_doubtful && !detection->options->wants_problem)
            return refuse_as_either(detection, &layout_hackerrank);
        return &layout_hackerrank;
    }
    if (is_column || !lines->is_numeric)
        return NULL;
    /* Two numbers on a line may be one cell of a column: 1 200, or 71,5 under a title. */
    const bool may_be_cell = first != 2 || (detection->titles.count > 0 && lines->has_commas[1]);
    if ((lines->counts[1] == 2 && may_be_cell) || first < 1 || first > LENGTH_LIMIT)
        return NULL;
    detection->parse->current.length = (size_t)first;
    return &layout_list;
}

/* The layout whose counts lie ahead; NULL if there are none. */
static const struct layout *choose_by_counts(struct detection *detection)
{
    const struct first_lines *lines = &detection->guess->lines;
    const size_t *counts = lines->counts;
    if (lines->has_tab && (detection->titles.has_tab || is_named_as_table(detection->source)))
        return NULL;
    if (counts[0] > 2 || lines->has_commas[0] || (counts[0] == 2 && counts[1] == 0))
        return choose_for_row(detection);
    if (counts[0] == 2)
        return choose_for_pair(detection);
    if (counts[1] != 1 || counts[2] < 2 || !lines->is_numeric)
        return choose_for_lone_number(detection);
    return detection->titles.count > 0 && says_values(detection, TITLE_HAS_WORD) ? NULL
                                                                                 : &layout_1922c;
}

static bool looks_like_table(const struct dialect *dialect, const struct detection *detection)
{
    const bool is_file = is_named_as_table(detection->source);
    if (dialect->header_is_named && (dialect->header_extent > 1 || dialect->data_rows > 1))
        return dialect->header_extent > 1 || !dialect->has_run ||
               detection->guess->lines.counts[0] == 2;
    if (dialect->data_rows == 0 || dialect->has_run)
        return false;
    if (dialect->has_quotes)
        return true;
    if (dialect->is_one_row) /* only here would a list take an empty cell for mere blanks */
        return dialect->delimiter == '\t' && !dialect->has_text && is_file;
    if (dialect->has_text || dialect->header_extent > 1)
        return true;
    if (dialect->width == 1)
        return dialect->header_line > 0;
    if (detection->options->layout || (dialect->is_wrapped && !is_file))
        return false;
    return dialect->header_line > 0 || is_file || !dialect->is_ragged;
}

static bool refuse_text(struct detection *detection)
{
    const struct titles *titles = &detection->titles;
    struct error *error = detection->error;
    if (titles->is_prose) {
        error_set(error, "expected data, found prose");
        error_hint(error, "if this is a problem's statement, paste just its sample input");
    } else if (titles->count > 0) {
        error_set(error, "expected numbers, found only a header or other text");
    } else {
        error_set(error, titles->has_comment ? "expected data, found only comments"
                                             : "expected data, found nothing: the input is empty");
    }
    return source_check(detection->source, error) && source_blame(detection->source, 0, error);
}

/* What has no counts is a table, or else a list: under its titles, or declared among them. */
static bool choose_for_values(struct detection *detection, bool has_keys)
{
    struct parse *parse = detection->parse;
    const struct titles *titles = &detection->titles;
    struct guess *guess = detection->guess;
    const struct dialect *dialect = &guess->dialect;
    const bool has_numbers = titles->below == LINE_NUMBERS;
    const bool goes_on = titles->goes_on || declaration_name_of(titles->last) <= NAME_ENDS;
    const bool is_declared = titles->declaration.line > 0 && (!has_numbers || goes_on);
    guess->layout = &layout_list;
    if (!table_survey(&guess->dialect, parse, detection->error))
        return false;
    if (dialect->is_cut && dialect->data_rows == 0 && (has_keys || !(has_numbers || is_declared)))
        return table_refuse_long_row(parse, detection->error);
    guess->is_table = has_keys || (!titles->goes_on && looks_like_table(dialect, detection));
    if (guess->is_table && !(titles->is_prose && dialect->data_rows == 0))
        return true;
    const bool is_only_text = titles->is_prose ? !strchr(titles->last, '[') : !titles->has_digit;
    if (titles->below == LINE_TEXT && is_only_text && !parse->options.is_typed)
        return refuse_text(detection);
    if (is_declared) {
        guess->layout = &layout_named;
        wrapping_skip_to(&parse->scanner, titles->declaration);
    } else if (has_numbers && !titles->may_be_data &&
               (dialect->header_line > 0 || dialect->is_cut)) {
        wrapping_skip_to(&parse->scanner, titles->end);
    }
    return true;
}

/* The layout of what stands under the titles; NULL for values that those may be the header of. */
static const struct layout *choose_below_titles(struct detection *detection)
{
    struct scanner *scanner = &detection->parse->scanner;
    const struct titles *titles = &detection->titles;
    if (wrapping_is_list(titles->below))
        return &layout_named;
    const bool is_damaged =
        titles->goes_on || (titles->may_be_data && text_is_digit(*titles->last));
    if (titles->below != LINE_NUMBERS || detection->options->layout || is_damaged)
        return NULL;
    const struct scanner_mark mark = scanner_hold(scanner);
    wrapping_skip_to(scanner, titles->end);
    detection->guess->lines = measure_lines(scanner);
    const struct layout *layout = choose_by_counts(detection);
    scanner_release(scanner, &mark, false);
    return layout;
}

bool detect_layout(struct parse *parse, struct guess *guess, struct error *error)
{
    const struct reader_options *options = &parse->options;
    struct detection detection = {parse, options, parse->scanner.source, guess, .error = error};
    const struct titles *titles = &detection.titles;
    const bool has_keys = options->column || options->footer > 0;
    if (!wrapping_open(&parse->scanner, &detection.titles, error))
        return false;
    if (titles->below == LINE_TEXT && titles->count == 0)
        return refuse_text(&detection);
    if (options->layout && options->layout != &layout_list)
        guess->layout = options->layout;
    else if (!has_keys)
        guess->layout = choose_below_titles(&detection);
    if (detection.has_failed)
        return false;
    snprintf(parse->current.values.title, sizeof parse->current.values.title, "%s", titles->last);
    /* Over rows, a title with more words may be a header with blanks between its cells. */
    guess->is_said = guess->lines.counts[0] == 1
                         ? says_values(&detection, TITLE_HAS_WORD)
                         : title_match(titles->last, NULL) >= TITLE_WITH_UNIT;
    guess->is_headed = titles->words == guess->lines.counts[0];
    if (!guess->layout)
        return choose_for_values(&detection, has_keys);
    if (titles->below == LINE_NUMBERS ? guess->layout != &layout_named
                                      : wrapping_is_list(titles->below))
        wrapping_skip_to(&parse->scanner, titles->end);
    return guess->layout != &layout_list || scanner_next(&parse->scanner, error); /* its count */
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

bool detect_check_list(const struct parse *parse, const struct guess *guess, struct error *error)
{
    const struct first_lines *lines = &guess->lines;
    const bool has_count = parse->current.length > 0;
    if (guess->layout != &layout_list || (guess->is_table && guess->dialect.width > 1) ||
        (guess->is_said && !has_count))
        return true;
    if (!has_count && (lines->counts[0] != 1 || lines->counts[1] > 1))
        return guess->is_table || check_rows(parse, guess, error);
    /* A number alone was taken for a count above rows, and for a value above a column. */
    const size_t others = parse->current.values.list.count - !has_count;
    if ((others > 0 && lines->firsts[0] == (int64_t)others) == has_count)
        return true;
    error_set(error, "the first number, %" PRId64 ", may be a count or a value: %zu %s it",
              lines->firsts[0], others, text_plural(others, "number follows", "numbers follow"));
    error_hint(error, "remove it if it is a count; " LIST_HINT);
    return source_blame(parse->scanner.source, lines->line, error);
}

/* Fails if a problem starts where `rest` stands, other than the one that was read. */
static bool refuse_another(const struct parse *parse, struct scanner *rest, struct error *error)
{
    const struct first_lines lines = measure_lines(rest);
    const uint64_t digest = parse->current.digest;
    /* Counts and a row of that many values are enough, even if the rest is damaged. */
    bool is_found =
        lines.counts[0] == 2 && lines.counts[1] > 2 && (int64_t)lines.counts[1] == lines.firsts[0];
    for (size_t i = 0; layout_statement_names[i] && !is_found; i++) {
        struct parse trial = {parse->options, *rest, .case_count = 1};
        trial.options.warner = (struct warner){0};
        if (parse_rehearse(&trial, layouts[i], false, error))
            is_found =
                trial.current.query_count > 0 && (digest == 0 || trial.current.digest != digest);
        else if (error->kind != ERROR_INVALID)
            return false;
    }
    if (!is_found)
        return true;
    error_set(error, "expected one problem, found a second one here");
    error_hint(error, "give each a file of its own");
    return source_blame(rest->source, lines.line, error);
}

bool detect_check_sequel(const struct parse *parse, struct error *error)
{
    const struct scanner *scanner = &parse->scanner;
    struct scanner rest = *scanner;
    struct sequel sequel = {.under_output = scanner->ending == ENDING_OUTPUT};
    for (size_t count = 0; count < MOST_BLOCKS && wrapping_find_more(&rest, &sequel); count++) {
        if (!refuse_another(parse, &rest, error))
            return false;
        scanner_skip_line(&rest);
    }
    if (sequel.has_text)
        PARSE_WARN(parse, scanner->ending_line, "the data ends here; %s is ignored",
                   scanner->ending == ENDING_OUTPUT ? "the Output section" : "the text after it");
    return true;
}
