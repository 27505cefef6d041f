#include "formats/csv/column.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/memory.h"
#include "formats/csv/title.h"

enum { TALLIED_ROWS = 100, TALLIED_BYTES = 1 << 19 };

/* What the first rows hold in one column. */
struct tally {
    uint32_t values, texts;
    char decimal_mark;
};

struct column_survey {
    const struct parse *parse;
    struct source *source;
    struct table_row header; /* has no cells if there is none */
    struct tally *tallies;   /* owned; `width` of them */
    size_t width, capacity;
    size_t first_extent; /* of the first row */
    char spoilt[24];     /* a cell that stands for a number but is none, such as nan */
};

static bool tally_row(struct column_survey *survey, const struct table_row *row,
                      struct error *error)
{
    const bool takes_spaces = row_number_style(row, '\0').takes_spaces;
    struct tally *tallies =
        memory_grow(survey->tallies, &survey->capacity, row->extent + 1, sizeof *tallies, error);
    if (!tallies)
        return false;
    survey->tallies = tallies;
    survey->first_extent = survey->width == 0 ? row->extent : survey->first_extent;
    while (survey->width < row->extent)
        tallies[survey->width++] = (struct tally){0};
    for (size_t i = 0; i < row->extent; i++) {
        const char *cell = row_cell(row, i);
        const bool is_value = cell_is_value(cell);
        tallies[i].values += is_value;
        tallies[i].texts += !is_value && *cell != '\0';
        if (is_value && !cell_is_number(cell, takes_spaces))
            snprintf(survey->spoilt, sizeof survey->spoilt, "%.20s", cell);
        if (is_value && !tallies[i].decimal_mark)
            tallies[i].decimal_mark = cell_decimal_mark(cell, takes_spaces);
    }
    return true;
}

/* A later row that cannot be read ends the tally; whoever reads that far will report it. */
static bool tally_rows(struct column_survey *survey, const struct table_shape *shape,
                       struct error *error)
{
    struct table_row row = {shape->delimiter, .limit = SOURCE_LINE_LIMIT};
    bool read = true;
    size_t rows = 0;
    while (read && rows < TALLIED_ROWS) {
        bool found;
        read = row_read(&row, survey->source, &found, error);
        if (!read || !found || row.start - shape->body.offset > TALLIED_BYTES)
            break;
        if (!row_is_filler(&row)) {
            read = tally_row(survey, &row, error);
            rows++;
        }
    }
    row_free(&row);
    return read || (error->kind == ERROR_INVALID && rows > 0);
}

static size_t column_count(const struct column_survey *survey)
{
    return size_max(survey->width, survey->header.extent);
}

static struct tally tally_of(const struct column_survey *survey, size_t index)
{
    return index < survey->width ? survey->tallies[index] : (struct tally){0};
}

static bool is_numeric(const struct column_survey *survey, size_t index)
{
    const struct tally tally = tally_of(survey, index);
    return tally.values > 0 && tally.values >= tally.texts;
}

/* Each of these three finds the best column by one rule, and counts those that are as good. */

static size_t find_titled(const struct table_row *header, const char *wanted, size_t *best)
{
    size_t count = 0;
    for (size_t i = 0; i < header->extent; i++)
        if (title_match(row_cell(header, i), wanted) > title_match(row_cell(header, *best), wanted))
            *best = i;
    for (size_t i = 0; i < header->extent; i++)
        count += title_match(row_cell(header, i), wanted) != TITLE_OTHER &&
                 !title_beats(row_cell(header, *best), row_cell(header, i), wanted);
    return count;
}

static size_t find_titled_value(const struct table_row *header, size_t *best)
{
    size_t count = 0;
    for (size_t i = 0; i < header->extent; i++) {
        if (title_is_value(row_cell(header, i))) {
            *best = i;
            count++;
        }
    }
    return count;
}

/* A later row that is longer than the header adds no column: it is a fault, reported at its line.
 */
static size_t find_numeric(const struct column_survey *survey, size_t *best)
{
    const bool has_header = survey->header.count > 0;
    const size_t columns =
        has_header ? size_max(survey->header.count, survey->first_extent) : survey->width;
    size_t count = 0;
    for (size_t i = 0; i < columns; i++) {
        if (is_numeric(survey, i)) {
            *best = i;
            count++;
        }
    }
    return count;
}

/* Numbers that may be mere ids give way to a later column that was left empty, unless for notes. */
static size_t pass_over_ids(const struct column_survey *survey, size_t numeric)
{
    static const char *const notes[] = {"",         "note",    "notes", "comment",
                                        "comments", "remarks", NULL};
    const struct table_row *header = &survey->header;
    if (numeric > 0 && title_match(row_cell(header, numeric), "id") == TITLE_OTHER)
        return numeric;
    for (size_t i = numeric + 1; i < header->extent; i++) {
        const bool is_empty = tally_of(survey, i).values + tally_of(survey, i).texts == 0;
        if (is_empty && text_find(notes, row_cell(header, i)) < 0)
            return i;
    }
    return numeric;
}

static size_t find_wanted(const struct column_survey *survey, const char *wanted, size_t *best)
{
    const size_t titled = find_titled(&survey->header, wanted, best);
    int64_t place = 0;
    number_parse(wanted, strlen(wanted), (int64_t)column_count(survey), &place);
    if (place <= 0 || (place > COLUMN_SURE_PLACE && titled == 1))
        return titled;
    *best = (size_t)place - 1;
    return 1;
}

static size_t find_column(const struct column_survey *survey, size_t *best)
{
    const char *wanted = survey->parse->options.column;
    if (wanted)
        return find_wanted(survey, wanted, best);
    size_t count = find_titled(&survey->header, NULL, best);
    if (count == 0)
        count = find_titled_value(&survey->header, best);
    if (count > 0 || column_count(survey) == 1)
        return size_max(count, 1);
    count = find_numeric(survey, best);
    *best = pass_over_ids(survey, *best);
    return count;
}

static void suggest_columns(const struct column_survey *survey)
{
    size_t suggested = 0;
    for (size_t i = 0; i < survey->width && suggested < MOST_SUGGESTED_COLUMNS; i++) {
        if (is_numeric(survey, i)) {
            parse_suggest(survey->parse, (struct suggestion){SUGGEST_COLUMN, (int64_t)i + 1});
            suggested++;
        }
    }
}

static bool refuse(const struct column_survey *survey, size_t count, size_t best, uint64_t line,
                   struct error *error)
{
    const char *wanted = survey->parse->options.column;
    size_t ignored;
    if (count == 1)
        error_set(error, "expected numbers in column '%.60s', found none",
                  row_cell(&survey->header, best));
    else if (wanted)
        error_set(error, "there is %s column '%.60s'", count == 0 ? "no" : "more than one", wanted);
    else
        error_set(error, "expected one column of numbers, found %s",
                  count == 0 ? "none" : "several");
    if (count > 1 && *survey->spoilt)
        text_append(error->message, sizeof error->message, "; a cell such as '%s' is no number",
                    survey->spoilt);
    if (find_numeric(survey, &ignored) > MOST_SUGGESTED_COLUMNS)
        error_hint(error, "column= picks any of the %zu columns, by its title or its number",
                   column_count(survey));
    suggest_columns(survey);
    return source_blame(survey->source, line, error);
}

/* R writes no title above the names of its rows. */
static bool refuse_short_header(const struct column_survey *survey, struct error *error)
{
    const size_t missing = survey->first_extent - survey->header.count;
    error_set(error, "the header is %s short: it has %zu, and the row below it has %zu",
              missing == 1 ? "a cell" : "several cells", survey->header.count,
              survey->first_extent);
    error_hint(error, "give each column a title%s",
               survey->header.delimiter == ',' ? ", and put quotes around a cell that holds a comma"
                                               : "");
    return source_blame(survey->source, survey->header.line, error);
}

static bool choose(const struct column_survey *survey, const struct table_shape *shape,
                   struct table_column *column, struct error *error)
{
    const struct table_row *header = &survey->header;
    size_t best = 0;
    if (header->count > 0 && survey->first_extent > header->count)
        return refuse_short_header(survey, error);
    const size_t count = find_column(survey, &best);
    const bool has_numbers = tally_of(survey, best).values > 0;
    if (count != 1 || !(has_numbers || survey->parse->options.column))
        return refuse(survey, count, best, header->line > 0 ? header->line : shape->body.line,
                      error);
    *column = (struct table_column){best, header->count, survey->width,
                                    tally_of(survey, best).decimal_mark,
                                    .is_indexed = text_equal(row_cell(header, 0), "index")};
    snprintf(column->title, sizeof column->title, "%s", row_cell(header, best));
    const bool is_picked = survey->parse->options.column && best < header->extent;
    if (header->count < 2 || *column->title || is_picked)
        return true;
    error_set(error,
              "row %" PRIu64 " has nothing in column %zu: it may be a header, or lack its value",
              header->line, best + 1);
    error_hint(error, "fill that cell with a value or a title, or remove the row");
    return source_blame(survey->source, header->line, error);
}

bool column_choose(const struct parse *parse, const struct table_shape *shape,
                   struct table_column *column, struct error *error)
{
    struct source *source = parse->scanner.source;
    struct column_survey survey = {parse, source,
                                   .header = {shape->delimiter, .limit = SOURCE_LINE_LIMIT}};
    bool found;
    bool chosen = true;
    if (shape->header.line > 0) {
        source_go_to(source, shape->header);
        chosen = row_read(&survey.header, source, &found, error);
    }
    source_go_to(source, shape->body);
    chosen = chosen && tally_rows(&survey, shape, error) && choose(&survey, shape, column, error);
    source_go_to(source, shape->body);
    row_free(&survey.header);
    memory_free(survey.tallies);
    return chosen;
}

size_t column_place(const struct reader_options *options)
{
    int64_t place = 0;
    if (options->column)
        number_parse(options->column, strlen(options->column), COLUMN_SURE_PLACE, &place);
    return place > 0 ? (size_t)place : 0;
}
