/* Tells the delimiter, the header and what each column holds from a table's first rows. */
#include <stdio.h>

#include "base/memory.h"
#include "formats/csv/table.h"
#include "formats/csv/title.h"

/* No table starts with a row longer than this; a list on one line may. */
enum { SURVEY_ROWS = 100, SURVEY_BYTES = 1 << 18, MOST_TITLES_WITH_NUMBERS = 3 };

struct survey {
    struct dialect *dialect;
    struct source *source;
    const char *wanted; /* a title */
    struct row row;
    bool after_blank;
    size_t score;          /* of a delimiter */
    bool has_only_numbers; /* one of the rows so far */
    bool first_ends_open;
};

/* A number with something stuck to it, such as $7, 8849 m or l0; but not a date or a time. */
static bool is_spoilt_number(const char *cell)
{
    const size_t before = strcspn(cell, "0123456789");
    size_t letters = 0;
    size_t date_marks = 0;
    for (size_t i = 0; cell[i]; i++) {
        if (i < before && text_is_letter(cell[i]) && !(before == 1 && strchr("OolI", cell[i])))
            return false;
        letters += text_is_letter(cell[i]);
        date_marks += i > before && strchr("-/.", cell[i]) ? 1 : cell[i] == ':' ? 2 : 0;
    }
    return cell[before] != '\0' && before <= 4 && letters <= 3 && date_marks < 2;
}

/* A number, or something that stands where one should be and so must never pass for a title. */
static bool is_data(const struct row *row, size_t index)
{
    static const char *const missing[] = {"N/A", "NA", "NaN", "null", "none", "-", "?", NULL};
    const char *cell = row_cell(row, index);
    const bool is_sheet_error = cell[0] == '#' && (cell[1] == '#' || strpbrk(cell, "!?/"));
    return row_is_number(row, index, NULL) || text_find(missing, cell) >= 0 || is_sheet_error ||
           is_spoilt_number(cell);
}

/* Whether a row has a title that we know. One cell alone is rather the table's title, unless it is
 * just a name for the values or their unit. */
static bool is_named(const struct row *row, const char *wanted)
{
    if (row->count == 1)
        return title_match(row_cell(row, 0), wanted) >= TITLE_WITH_UNIT ||
               title_is_unit(row_cell(row, 0));
    for (size_t i = 0; i < row->extent; i++)
        if (title_match(row_cell(row, i), wanted) != TITLE_OTHER)
            return true;
    return false;
}

/* Some rows are headers even if they hold numbers, such as "name,2023,2024". */
static bool is_surely_header(const struct row *row, const char *wanted)
{
    static const char *const openings[] = {"name", "id", "label", NULL};
    for (size_t i = 0; wanted && i < row->extent; i++)
        if (text_equal(row_cell(row, i), wanted))
            return true;
    return row->filled > 1 && text_find(openings, row_cell(row, 0)) >= 0;
}

static bool is_run_of_numbers(const struct row *row)
{
    const char *cell = row_cell(row, 0);
    const size_t length = strcspn(cell, " \t");
    const char *rest = text_skip_blanks(cell + length);
    return row->filled == 1 && number_is_spelt(cell, length) &&
           number_is_spelt(rest, strcspn(rest, " \t"));
}

/* Whether a row without numbers is the header, so that all above it are titles. Otherwise it is a
 * damaged row. Titles may have numbers in them, but not many, and hardly nothing else. */
static bool is_header(const struct survey *survey, bool has_name)
{
    const struct dialect *dialect = survey->dialect;
    const size_t extent = survey->row.extent;
    const bool spans = dialect->header_extent >= size_max(dialect->width, 2);
    if (dialect->data_rows == 0) {
        if (dialect->header_is_named && (spans || extent == 1))
            return has_name && extent >= dialect->header_extent;
        return has_name || extent > dialect->header_extent || dialect->header_extent == 1 ||
               (survey->after_blank && extent > 1);
    }
    if (dialect->data_rows > MOST_TITLES_WITH_NUMBERS ||
        (dialect->header_is_named && (spans || dialect->width == 1)))
        return false;
    if (survey->has_only_numbers)
        return has_name && survey->after_blank;
    return (has_name && extent > 1) || extent > dialect->width ||
           (survey->after_blank && !spans && extent == dialect->width);
}

static bool tally_row(struct survey *survey, size_t data_cells, struct error *error)
{
    struct dialect *dialect = survey->dialect;
    const struct row *row = &survey->row;
    struct column_tally *tallies =
        memory_grow(dialect->tallies, &dialect->capacity, row->extent, sizeof *tallies, error);
    if (!tallies)
        return false;
    dialect->tallies = tallies;
    dialect->is_ragged |= dialect->data_rows > 0 && row->extent != dialect->width;
    while (dialect->width < row->extent)
        tallies[dialect->width++] = (struct column_tally){0};
    for (size_t i = 0; i < row->extent; i++) {
        const bool data = is_data(row, i);
        tallies[i].numbers += data;
        tallies[i].texts += !data && *row_cell(row, i) != '\0';
        if (data && !row_is_number(row, i, &tallies[i].decimal_mark))
            snprintf(dialect->spoilt, sizeof dialect->spoilt, "%.20s", row_cell(row, i));
    }
    const bool ends_open = row->count == row->extent + 1;
    if (dialect->data_rows++ == 0) {
        survey->first_ends_open = ends_open;
        dialect->header_is_apart = survey->after_blank;
    }
    survey->has_only_numbers |= data_cells == row->filled;
    dialect->is_wrapped = survey->first_ends_open && !ends_open;
    dialect->has_quotes |= row->has_quotes;
    dialect->has_text |= data_cells < row->filled;
    return true;
}

static bool weigh_row(struct survey *survey, struct error *error)
{
    struct dialect *dialect = survey->dialect;
    const struct row *row = &survey->row;
    const bool is_sure = dialect->data_rows == 0 && !dialect->header_is_named &&
                         is_surely_header(row, survey->wanted);
    size_t data_cells = 0;
    for (size_t i = 0; i < row->extent && !is_sure; i++)
        data_cells += is_data(row, i);
    survey->score += row->filled > 1 ? SURVEY_ROWS + 1 : row->count > 1;
    dialect->has_run |= dialect->data_rows == 0 && is_run_of_numbers(row);
    if (data_cells > 0)
        return tally_row(survey, data_cells, error);
    const bool has_name = is_sure || is_named(row, survey->wanted);
    if (!dialect->has_run && is_header(survey, has_name)) {
        table_free(dialect);
        *dialect =
            (struct dialect){row->delimiter, row->line, row->extent, .header_is_named = has_name};
        survey->has_only_numbers = false;
    }
    return true;
}

/* Weighs the first rows that are not empty, and rewinds. */
static bool survey_with(struct survey *survey, char delimiter, struct error *error)
{
    struct dialect *dialect = survey->dialect;
    struct source *source = survey->source;
    struct row *row = &survey->row;
    const struct source_mark mark = source_hold(source);
    bool read = true;
    bool found = true;
    table_free(dialect);
    *dialect = (struct dialect){.delimiter = delimiter};
    *survey =
        (struct survey){dialect, source, survey->wanted, .row = {delimiter, .limit = SURVEY_BYTES}};
    for (size_t rows = 0; read && found && rows < SURVEY_ROWS &&
                          source_offset(source) - mark.offset < SURVEY_BYTES;) {
        read = row_read(row, source, &found, error);
        if (read && found && row->filled > 0 && !row->is_comment) {
            read = weigh_row(survey, error);
            rows++;
        }
        survey->after_blank = row->filled == 0;
    }
    dialect->is_cut = !read && source_offset(source) - row->start > SURVEY_BYTES;
    dialect->is_one_row =
        dialect->data_rows == 1 && dialect->width > 1 && dialect->header_extent < 2;
    source_release(source, mark, false);
    row_free(row);
    /* A row that cannot be read ends the survey; whoever reads that far will report it. */
    return read || error->kind == ERROR_INVALID;
}

static bool survey_with_best(struct survey *survey, struct error *error)
{
    size_t best = 0;
    char chosen = ',';
    for (const char *delimiter = "\t;,"; *delimiter; delimiter++) {
        if (!survey_with(survey, *delimiter, error))
            return false;
        if (survey->score > best)
            chosen = *delimiter;
        best = size_max(best, survey->score);
    }
    return chosen == ',' || survey_with(survey, chosen, error);
}

/* Whether rows such as 71,5 may each be one number. */
static bool may_have_decimal_commas(const struct dialect *dialect)
{
    return dialect->delimiter == ',' && dialect->header_extent < 2 && dialect->width == 2 &&
           dialect->data_rows > 1 && !dialect->has_text && !dialect->has_quotes &&
           !dialect->tallies[0].decimal_mark && !dialect->tallies[1].decimal_mark;
}

bool table_survey(struct dialect *dialect, const struct parse *parse, struct error *error)
{
    const char *column = parse->options.column;
    int64_t place = 0;
    if (column)
        number_parse(column, strlen(column), TABLE_SURE_PLACE, &place);
    struct survey survey = {dialect, parse->scanner.source, .wanted = place > 0 ? NULL : column};
    if (!survey_with_best(&survey, error))
        return false;
    /* Two readings that only a key makes likely: columns apart by blanks, and decimal commas in a
     * table of one column. */
    if (column && dialect->width <= 1 &&
        (dialect->has_run || dialect->data_rows == 0 || *dialect->spoilt))
        return survey_with(&survey, ' ', error) &&
               ((dialect->data_rows > 1 && !dialect->is_ragged) ||
                survey_with(&survey, ',', error));
    if (parse->options.scale == 0 || place == 2 || !may_have_decimal_commas(dialect))
        return true;
    if (dialect->header_is_named)
        return survey_with(&survey, '\t', error); /* which leaves 1,200 in doubt */
    error_set(error, "the commas are ambiguous: they may part two columns, or be decimal marks");
    error_hint(error,
               "put one title, height, above decimals; or two, as in x,height, above columns");
    return source_blame(survey.source, dialect->header_line, error);
}

bool table_refuse_long_row(const struct parse *parse, struct error *error)
{
    return FAIL_AT(error, parse->scanner.source, 0,
                   "one of a table's first rows is longer than the limit of %d KiB",
                   SURVEY_BYTES >> 10);
}

void table_free(struct dialect *dialect)
{
    memory_free(dialect->tallies);
    dialect->tallies = NULL;
}
