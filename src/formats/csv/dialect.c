#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "formats/csv/table.h"
#include "formats/csv/title.h"

/* No table starts with a row longer than this; a list on one line may. */
enum { SURVEY_ROWS = 100, SURVEY_BYTES = 1 << 18, MOST_TITLES_WITH_NUMBERS = 3 };

struct survey {
    struct dialect *dialect;
    const char *wanted;
    struct row row;
    bool after_blank;
    size_t score;          /* of a delimiter */
    bool has_only_numbers; /* one of the rows so far */
    bool first_ends_open;
};

size_t table_column_number(const char *wanted, size_t most)
{
    int64_t number = 0;
    if (wanted)
        number_parse(wanted, strlen(wanted), (int64_t)most, &number);
    return number > 0 ? (size_t)number : 0;
}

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
    return row_is_number(row, index) || text_find(missing, cell) >= 0 || is_sheet_error ||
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

static bool count_delimiters(struct survey *survey, struct error *error)
{
    (void)error;
    survey->score += survey->row.filled > 1 ? SURVEY_ROWS + 1 : survey->row.count > 1;
    return true;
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
        if (data && !row_is_number(row, i))
            snprintf(dialect->spoilt, sizeof dialect->spoilt, "%.20s", row_cell(row, i));
        if (data && !tallies[i].decimal_mark)
            tallies[i].decimal_mark = row_decimal_mark(row, i);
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

/* Shows the first rows that are not empty to `visit`, and rewinds. */
static bool visit_rows(struct survey *survey, struct source *source,
                       bool (*visit)(struct survey *, struct error *), struct error *error)
{
    const struct source_mark mark = source_hold(source);
    bool read = true;
    bool found = true;
    survey->after_blank = false;
    survey->score = 0;
    for (size_t rows = 0; read && found && rows < SURVEY_ROWS &&
                          source_offset(source) - mark.offset < SURVEY_BYTES;) {
        read = row_read(&survey->row, source, &found, error);
        if (read && found && survey->row.filled > 0 && !survey->row.is_comment) {
            read = visit(survey, error);
            rows++;
        }
        survey->after_blank = survey->row.filled == 0;
    }
    survey->dialect->is_cut = !read && source_offset(source) - survey->row.start > SURVEY_BYTES;
    source_release(source, mark, false);
    /* A row that cannot be read ends the survey; whoever reads that far will report it. */
    return read || error->kind == ERROR_INVALID;
}

static bool choose_delimiter(struct survey *survey, struct source *source, struct error *error)
{
    size_t best = 0;
    survey->dialect->delimiter = ',';
    for (const char *delimiter = "\t;,"; *delimiter; delimiter++) {
        survey->row.delimiter = *delimiter;
        if (!visit_rows(survey, source, count_delimiters, error))
            return false;
        if (survey->score > best)
            survey->dialect->delimiter = *delimiter;
        best = size_max(best, survey->score);
    }
    return true;
}

static bool survey_with(struct survey *survey, struct source *source, char delimiter,
                        struct error *error)
{
    struct dialect *dialect = survey->dialect;
    table_free(dialect);
    *dialect = (struct dialect){.delimiter = delimiter};
    survey->row.delimiter = delimiter;
    survey->has_only_numbers = false;
    if (!visit_rows(survey, source, weigh_row, error))
        return false;
    dialect->is_one_row =
        dialect->data_rows == 1 && dialect->width > 1 && dialect->header_extent < 2;
    return true;
}

/* Whether rows such as 71,5 may each be one number, now that a scale says that there are decimals.
 */
static bool may_have_decimal_commas(const struct dialect *dialect,
                                    const struct reader_options *options)
{
    return options->scale > 0 && dialect->delimiter == ',' && dialect->header_extent < 2 &&
           dialect->width == 2 && dialect->data_rows > 1 && !dialect->has_text &&
           !dialect->has_quotes && !dialect->tallies[0].decimal_mark &&
           !dialect->tallies[1].decimal_mark && table_column_number(options->column, 2) != 2;
}

static bool refuse_decimal_commas(const struct dialect *dialect, const struct source *source,
                                  struct error *error)
{
    error_set(error, "the commas are ambiguous: they may part two columns, or be decimal marks");
    error_hint(error,
               "put one title, height, above decimals; or two, as in x,height, above columns%s",
               dialect->header_line > 0
                   ? "; 'load' with column= and the title that is there takes decimals too"
                   : "");
    return source_blame(source, dialect->header_line, error);
}

bool table_survey(struct dialect *dialect, const struct parse *parse, struct error *error)
{
    const struct reader_options *options = &parse->options;
    struct source *source = parse->scanner.source;
    const bool is_number = table_column_number(options->column, TABLE_SURE_NUMBER) > 0;
    struct survey survey = {dialect, is_number ? NULL : options->column, .row.limit = SURVEY_BYTES};
    bool taken = choose_delimiter(&survey, source, error) &&
                 survey_with(&survey, source, dialect->delimiter, error);
    /* Two readings that only a key makes likely: columns apart by blanks, and decimal commas in a
     * table of one column. */
    if (taken && options->column && dialect->has_run && dialect->width <= 1)
        taken = survey_with(&survey, source, ' ', error) &&
                ((dialect->data_rows > 1 && !dialect->is_ragged) ||
                 survey_with(&survey, source, ',', error));
    else if (taken && may_have_decimal_commas(dialect, options))
        taken = dialect->header_is_named
                    ? survey_with(&survey, source, '\t', error) /* which leaves 1,200 in doubt */
                    : refuse_decimal_commas(dialect, source, error);
    row_free(&survey.row);
    return taken;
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
