#include "formats/survey.h"

#include <string.h>

#include "base/text.h"
#include "models/model.h"

enum { SURVEY_ROWS = 100, SURVEY_BYTES = 1 << 20 };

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

/* A number, or something that stands where one should be and so must never pass for a title. */
static bool is_data(const struct row *row, size_t index)
{
    static const char *const missing[] = {"N/A", "NA", "NaN", "null", "none", "-", "?", NULL};
    const char *cell = row_cell(row, index);
    int64_t value;
    return row_number(row, index, &value) != NUMBER_NONE || text_find(missing, cell) >= 0 ||
           (cell[0] == '#' && cell[1] != '\0') ||
           (row->count == 1 && text_is_digit(cell[0]) && !strchr(cell, ' '));
}

static bool is_run_of_numbers(const struct row *row)
{
    const char *cell = row_cell(row, 0);
    const size_t length = strcspn(cell, " \t");
    const char *rest = text_skip_blanks(cell + length);
    int64_t value;
    return row->filled == 1 && number_parse(cell, length, INT64_MAX, &value) != NUMBER_NONE &&
           number_parse(rest, strcspn(rest, " \t"), INT64_MAX, &value) != NUMBER_NONE;
}

static void count_delimiters(struct pass *pass)
{
    pass->score += pass->row.filled > 1 ? SURVEY_ROWS + 1 : pass->row.count > 1;
}

static void sketch_row(struct pass *pass)
{
    const struct row *row = &pass->row;
    struct sketch sketch = {row->line, row->extent, .after_blank = pass->after_blank};
    for (size_t i = 0; i < size_min(row->extent, SURVEY_COLUMNS); i++) {
        sketch.data_cells += is_data(row, i);
        sketch.has_title |= survey_title_score(row_cell(row, i), pass->wanted) > 0;
    }
    sketch.all_data = sketch.data_cells == row->filled;
    if (sketch.data_cells > 0)
        pass->survey->width = size_max(pass->survey->width, row->extent);
    else if (pass->survey->width == 0 && is_run_of_numbers(row))
        pass->survey->has_run = true;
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

/* The header is a row without numbers. Titles may stand above it, even with numbers in them, and a
 * damaged row may stand below it; so the best is one that names our column and spans the table.
 * Among equals the first wins, unless something shows that it was a title. */
static void choose_header(const struct pass *pass)
{
    struct survey *survey = pass->survey;
    int best = -1;
    size_t data_rows = 0;
    size_t widest_data = 0;
    for (const struct sketch *row = pass->sketches; row < pass->sketches + pass->count; row++) {
        if (row->all_data || data_rows > 3)
            return;
        data_rows += row->data_cells > 0;
        if (row->data_cells > 0) {
            widest_data = size_max(widest_data, row->extent);
            continue;
        }
        const bool named = row->has_title && row->extent >= size_min(survey->width, 2);
        const bool spans = row->extent >= survey->width;
        const int score = 2 * named + spans;
        const bool follows_title = named || row->after_blank || survey->width == 1;
        const bool wins =
            data_rows == 0
                ? score > best || (score == best && follows_title)
                : score > best &&
                      (named || (spans && (row->after_blank || widest_data < survey->width)));
        if (wins && row + 1 < pass->sketches + pass->count) {
            best = score;
            survey->header_line = row->line;
            survey->header_extent = row->extent;
        }
    }
}

bool survey_take(struct survey *survey, struct source *source, const char *wanted,
                 struct error *error)
{
    struct pass pass = {.survey = survey, .wanted = wanted};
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
