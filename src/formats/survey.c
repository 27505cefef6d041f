#include "formats/survey.h"

#include <string.h>

#include "base/text.h"
#include "models/model.h"

/* No table starts with a row longer than this; a list on one line may. */
enum { SURVEY_ROWS = 100, SURVEY_BYTES = 1 << 18 };

/* All that the choice of a header needs to know about a row. */
struct sketch {
    uint64_t line;
    size_t extent;
    size_t data_cells;
    bool all_data;
    bool has_title; /* a cell names the column that we are after */
    bool after_blank;
};

struct pass {
    struct survey *survey;
    const char *wanted;
    struct row row;
    bool after_blank;
    size_t score;
    struct sketch sketches[SURVEY_ROWS];
    size_t count;
    bool first_ends_open;
};

int survey_title_score(const char *title, const char *wanted)
{
    if (wanted)
        return text_equal(title, wanted) ? 2 : text_contains(title, wanted);
    int score = 0;
    for (size_t i = 0; models[i]; i++) {
        if (text_equal(title, models[i]->value) || text_equal(title, models[i]->values))
            return 2;
        score |= text_contains(title, models[i]->value) || text_contains(title, models[i]->values);
    }
    return score;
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
    int64_t value;
    return row_number(row, index, &value) != NUMBER_NONE || text_find(missing, cell) >= 0 ||
           (cell[0] == '#' && cell[1] != '\0') || is_spoilt_number(cell);
}

/* Some rows are headers even if they hold numbers, such as "name,2023,2024". */
static bool is_surely_header(const struct row *row, const char *wanted)
{
    static const char *const openings[] = {"name", "id", "label", NULL};
    for (size_t i = 0; wanted && i < size_min(row->extent, SURVEY_COLUMNS); i++)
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

static void count_delimiters(struct pass *pass)
{
    pass->score += pass->row.filled > 1 ? SURVEY_ROWS + 1 : pass->row.count > 1;
}

static void sketch_row(struct pass *pass)
{
    const struct row *row = &pass->row;
    const bool is_run = is_run_of_numbers(row);
    const bool has_title = is_surely_header(row, pass->wanted);
    const bool is_header = has_title && pass->survey->width == 0;
    struct sketch sketch = {row->line, row->extent, .has_title = has_title,
                            .after_blank = pass->after_blank};
    for (size_t i = 0; i < size_min(row->extent, SURVEY_COLUMNS); i++) {
        sketch.data_cells += !is_header && is_data(row, i);
        sketch.has_title |= survey_title_score(row_cell(row, i), pass->wanted) > 0;
    }
    sketch.all_data = sketch.data_cells == row->filled;
    pass->survey->has_run |= is_run && pass->survey->width == 0;
    if (sketch.data_cells > 0)
        pass->survey->width = size_max(pass->survey->width, row->extent);
    pass->sketches[pass->count++] = sketch;
}

static void tally_row(struct pass *pass)
{
    struct survey *survey = pass->survey;
    const struct row *row = &pass->row;
    size_t data_cells = 0;
    if (row->line <= survey->header_line)
        return;
    const size_t extent = size_min(row->extent, SURVEY_COLUMNS);
    for (size_t i = 0; i < extent; i++) {
        const bool data = is_data(row, i);
        data_cells += data;
        survey->has_numbers[i] |= data;
        survey->leaning[i] =
            (int8_t)(survey->leaning[i] + (data ? 1 : -(*row_cell(row, i) != '\0')));
    }
    if (data_cells == 0)
        return;
    const bool ends_open = row->count == row->extent + 1;
    if (survey->data_rows++ == 0)
        pass->first_ends_open = ends_open;
    survey->is_wrapped = pass->first_ends_open && !ends_open;
    survey->is_ragged |= row->extent != survey->width;
    survey->has_quotes |= row->has_quotes;
    survey->has_text |= data_cells < size_min(row->filled, extent);
}

/* Shows the first rows that are not empty to `visit`, and rewinds. */
static bool visit_rows(struct pass *pass, struct source *source, void (*visit)(struct pass *),
                       struct error *error)
{
    const struct source_mark mark = source_hold(source);
    bool read = true;
    bool found = true;
    pass->after_blank = false;
    for (size_t rows = 0;
         rows < SURVEY_ROWS && source_offset(source) - mark.offset < SURVEY_BYTES;) {
        read = row_read(&pass->row, source, &found, error);
        if (!read || !found)
            break;
        if (pass->row.filled > 0) {
            visit(pass);
            rows++;
        }
        pass->after_blank = pass->row.filled == 0;
    }
    source_rewind(source, mark);
    /* A row that cannot be read ends the survey; whoever reads that far will report it. */
    return read || error->kind == ERROR_INVALID;
}

static bool choose_delimiter(struct pass *pass, struct source *source, struct error *error)
{
    size_t best = 0;
    pass->survey->delimiter = ',';
    for (const char *delimiter = "\t;,"; *delimiter; delimiter++) {
        pass->row.delimiter = *delimiter;
        pass->score = 0;
        if (!visit_rows(pass, source, count_delimiters, error))
            return false;
        if (pass->score > best)
            pass->survey->delimiter = *delimiter;
        best = size_max(best, pass->score);
    }
    pass->row.delimiter = pass->survey->delimiter;
    return true;
}

/* The rows with numbers that stand above a candidate for the header. */
struct above {
    size_t rows;
    size_t widest;
    bool has_only_numbers; /* one of them */
};

/* Whether those rows can be titles. Mostly a row of text below numbers is a damaged one. */
static bool are_titles(const struct above *above, const struct sketch *row, bool is_named,
                       size_t width)
{
    if (above->has_only_numbers)
        return is_named && row->after_blank;
    return is_named || (row->extent >= width && (row->after_blank || above->widest < width));
}

/* The header is a row without numbers. Titles may stand above it, even with numbers in them, and a
 * damaged row may stand below it; so the best is one that names our column and spans the table.
 * Among equals the first wins, unless something shows that it was a title. */
static void choose_header(const struct pass *pass)
{
    enum { MOST_TITLES_WITH_NUMBERS = 3 };
    struct survey *survey = pass->survey;
    struct above above = {0};
    int best = -1;
    for (size_t i = 0; i < pass->count && above.rows <= MOST_TITLES_WITH_NUMBERS; i++) {
        const struct sketch *row = &pass->sketches[i];
        if (row->data_cells > 0) {
            above = (struct above){above.rows + 1, size_max(above.widest, row->extent),
                                   above.has_only_numbers || row->all_data};
            continue;
        }
        const bool is_named = row->has_title && row->extent >= size_min(survey->width, 2);
        const int score = 2 * is_named + (row->extent >= survey->width);
        const bool wins_ties =
            above.rows == 0 && (is_named || row->after_blank || survey->width == 1);
        if (score + wins_ties > best &&
            (above.rows == 0 || are_titles(&above, row, is_named, survey->width))) {
            best = score;
            survey->header_line = row->line;
            survey->header_extent = row->extent;
            survey->header_is_named = row->has_title;
        }
    }
}

bool survey_take(struct survey *survey, struct source *source, const char *wanted,
                 struct error *error)
{
    struct pass pass = {.survey = survey, .wanted = wanted, .row.limit = SURVEY_BYTES};
    *survey = (struct survey){0};
    bool taken =
        choose_delimiter(&pass, source, error) && visit_rows(&pass, source, sketch_row, error);
    if (taken) {
        choose_header(&pass);
        taken = visit_rows(&pass, source, tally_row, error);
    }
    row_free(&pass.row);
    return taken;
}
