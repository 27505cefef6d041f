#include "views/failure.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "judge/statement.h"
#include "views/building.h"
#include "views/grid.h"
#include "views/prose.h"
#include "views/steps.h"

enum {
    WIDEST = 80,
    MOST_STEPS = 4, /* rows in the table of a program's own steps */
    MOST_PATH_LINES = 8,
    FEWEST_INPUT_LINES = 2,
};

/* A part of the report, set aside so that its lines can be counted. */
struct draft {
    struct sink sink;
    struct buffer text;
};

/* A report is wrapped even in a file, so a draft is always set as for a terminal. */
static void start_draft(struct draft *draft, const struct sink *target)
{
    buffer_truncate(&draft->text, 0);
    sink_start_memory(&draft->sink, &draft->text);
    draft->sink.is_terminal = true;
    draft->sink.width = size_min(target->width, WIDEST);
    draft->sink.height = MOST_PATH_LINES;
    draft->sink.has_color = target->has_color;
    draft->sink.has_unicode = target->has_unicode || !target->is_terminal;
}

static size_t draft_height(struct draft *draft)
{
    sink_flush(&draft->sink);
    return text_count_lines(buffer_text(&draft->text));
}

void failure_print_lines(struct sink *sink, const char *text)
{
    for (; *text; text = text_next_line(text)) {
        sink_text(sink, "  ");
        prose_escape(sink, text, strcspn(text, "\n"));
        sink_char(sink, '\n');
    }
}

/* Each line of `text` starts with `indent`, and its further lines with `margin`. */
static void print_wrapped(struct sink *sink, const char *text, const char *indent,
                          const char *margin)
{
    struct buffer line = {0};
    for (; *text && !line.failed; text = text_next_line(text)) {
        buffer_truncate(&line, 0);
        buffer_append_text(&line, indent);
        buffer_append(&line, text, strcspn(text, "\n"));
        prose_wrap(sink, buffer_text(&line), 0, margin, sink->width);
    }
    sink->memory->failed |= line.failed;
    buffer_free(&line);
}

static void print_prose(struct sink *sink, const char *text)
{
    print_wrapped(sink, text, "", "");
}

/* Prints at most `most` lines, indented, and cuts each at the edge. Returns what is left. */
static const char *print_cut(struct sink *sink, const char *text, size_t most)
{
    static const char dots[] = " ...";
    const size_t room = sink->width - size_min(sink->width, 2 + strlen(dots));
    for (; *text && most > 0; text = text_next_line(text), most--) {
        const size_t length = strcspn(text, "\n");
        const bool fits = prose_width(sink, text, length) <= room + strlen(dots);
        size_t end = fits ? length : prose_fitting(sink, text, length, room);
        const size_t edge = end;
        while (!fits && end > 0 && text[end] != ' ')
            end--;
        sink_text(sink, "  ");
        prose_escape(sink, text, end > 0 ? end : edge);
        sink_format(sink, "%s\n", fits ? "" : dots);
    }
    return text;
}

/* The exhibits. */

enum { FROM, TO, FROM_VALUE, TO_VALUE, COST, OWN_COST, MARK, COLUMN_COUNT };

static void fill_own_step(const struct grid *grid, size_t row, struct cell *cells)
{
    const struct track *track = grid->track;
    const int64_t *own_steps = grid->data;
    const size_t ends[] = {query_position(grid->route, row), query_position(grid->route, row + 1)};
    for (size_t end = 0; end < 2; end++) {
        cells[FROM + end] = cell_number(track_index(track, ends[end]));
        cells[FROM_VALUE + end] = cell_number(track->values[ends[end]]);
    }
    cells[COST] = cell_number(track->model->move_cost(track, ends[0], ends[1]));
    cells[OWN_COST] = cell_number(own_steps[row]);
    cells[MARK] = cell_text(cells[OWN_COST].number == cells[COST].number ? "" : "wrong");
    cells[MARK].style = STYLE_ERROR;
}

/* Shows the steps that lead up to the first wrong one. */
static void print_own_steps(struct sink *sink, const struct account *account,
                            const struct track *track)
{
    const struct query route = account->verdict->query;
    const size_t count = size_min(account->own_steps->count, MOST_STEPS);
    const size_t skipped = account->wrong_step < count ? 0 : account->wrong_step + 1 - count;
    const struct column columns[COLUMN_COUNT] = {
        [FROM] = {.title = "step"},
        [TO] = {.is_joined = true},
        [FROM_VALUE] = {.title = track->model->value, .drop = 1},
        [TO_VALUE] = {.is_joined = true, .drop = 1},
        [COST] = {.title = track->model->cost},
        [OWN_COST] = {.title = "yours"},
        [MARK] = {.title = "", .is_left = true, .drop = 2},
    };
    const struct grid grid = {columns,
                              COLUMN_COUNT,
                              count,
                              "steps",
                              fill_own_step,
                              track,
                              query_between(query_position(route, skipped), route.to),
                              account->own_steps->items + skipped};
    if (query_steps(route) > 1)
        prose_line(sink, "Its answers for %s steps of that route, asked one at a time:",
                   count < query_steps(route) ? "some" : "the");
    grid_print(&(struct view){.sink = sink, .format = FORMAT_TEXT}, &grid, 0);
    print_prose(sink, account->step_reason);
}

static void print_own_row(struct sink *sink, const struct account *account,
                          const struct track *track)
{
    const enum prefix_row row = steps_row(account->verdict->query);
    char formula[256];
    building_formula(track, row, account->wrong_cell, formula, sizeof formula);
    const struct model *words = track->model;
    char first[32];
    char each[32];
    snprintf(first, sizeof first, "%s %" PRId64, words->position, track->first);
    snprintf(each, sizeof each, "each %s", words->position);
    prose_line(sink, "%s[] is the %s from %s to %s, and yours are your answers:", row_names[row],
               words->cost, row == ROW_LEFT ? each : first, row == ROW_LEFT ? first : each);
    building_print_beside(sink, track, row, account->own_row->items, account->wrong_cell);
    prose_formula(sink, formula);
}

static void print_sum(struct sink *sink, const struct account *account, const struct track *track)
{
    char sum[400];
    steps_sum(track, account->verdict->query, false, sum, sizeof sum);
    prose_line(sink, "The correct %s, %s", track->model->cost, sum);
}

static void print_exhibit(struct sink *sink, const struct account *account, enum exhibit exhibit,
                          bool shows_all)
{
    const struct verdict *verdict = account->verdict;
    const struct model words = statement_model(verdict->layout);
    struct track track = layout_track(verdict->layout, &verdict->values);
    struct prefix_table table = {0};
    struct error no_memory;
    track.model = &words;
    if (!track_sum(&track, &table, &no_memory))
        sink->memory->failed = true;
    else if (exhibit == EXHIBIT_ROW)
        print_own_row(sink, account, &track);
    else if (exhibit == EXHIBIT_STEPS)
        print_own_steps(sink, account, &track);
    else if (exhibit == EXHIBIT_SUM)
        print_sum(sink, account, &track);
    else
        steps_print(&(struct view){.sink = sink, .format = FORMAT_TEXT, .is_short = !shows_all},
                    &track, verdict->query, 0);
    prefix_free(&table);
}

/* The parts. */

struct printer {
    struct sink *sink;
    const struct account *account;
    size_t height;
    struct buffer input;
    struct draft opening, example, evidence, advice;
};

static void draft_opening(struct printer *printer)
{
    struct sink *sink = &printer->opening.sink;
    start_draft(&printer->opening, printer->sink);
    sink_style(sink, STYLE_STRONG);
    print_prose(sink, printer->account->headline);
    sink_style(sink, STYLE_PLAIN);
    sink_char(sink, '\n');
    print_prose(sink, printer->account->example_title);
}

static void draft_evidence(struct printer *printer, enum exhibit exhibit)
{
    const struct account *account = printer->account;
    struct sink *sink = &printer->evidence.sink;
    start_draft(&printer->evidence, printer->sink);
    print_prose(sink, account->result);
    if (account->output)
        print_cut(sink, account->output, SIZE_MAX);
    print_prose(sink, account->evidence);
    if (exhibit != EXHIBIT_NONE)
        print_exhibit(sink, account, exhibit, printer->height == SIZE_MAX);
    if (account->errors)
        print_prose(sink, account->errors_title);
}

static void draft_advice(struct printer *printer)
{
    const struct account *account = printer->account;
    struct sink *sink = &printer->advice.sink;
    start_draft(&printer->advice, printer->sink);
    if (draft_height(&printer->evidence) > 0)
        sink_char(sink, '\n');
    print_prose(sink, account->advice);
    failure_print_lines(sink, account->commands);
}

static size_t room_for_example(struct printer *printer)
{
    const size_t taken = draft_height(&printer->opening) + draft_height(&printer->evidence) +
                         draft_height(&printer->advice);
    return printer->height - size_min(taken, printer->height);
}

static void draft_whole_example(struct printer *printer)
{
    start_draft(&printer->example, printer->sink);
    print_wrapped(&printer->example.sink, buffer_text(&printer->input), "  ", "    ");
    if (!printer->account->example)
        print_prose(&printer->example.sink, printer->account->how_to_save);
}

static void draft_cut_example(struct printer *printer, size_t room)
{
    const char *input = buffer_text(&printer->input);
    struct sink *sink = &printer->example.sink;
    const size_t saving = text_count_lines(printer->account->how_to_save);
    const size_t lines = size_max(room - size_min(room, saving), FEWEST_INPUT_LINES);
    start_draft(&printer->example, printer->sink);
    const char *rest = print_cut(sink, input, text_count_lines(input) <= lines ? lines : lines - 1);
    if (*rest)
        prose_line(sink, "  ... and %zu more lines", text_count_lines(rest));
    print_prose(sink, printer->account->how_to_save);
}

static void drop_exhibit_if_that_helps(struct printer *printer)
{
    const enum exhibit exhibit = printer->account->exhibit;
    draft_evidence(printer, EXHIBIT_NONE);
    if (draft_height(&printer->example) > room_for_example(printer))
        draft_evidence(printer, exhibit == EXHIBIT_ROW ? EXHIBIT_STEPS : exhibit);
}

/* The example matters most, so a tall exhibit gives way to it before it is cut. */
static void draft_parts(struct printer *printer)
{
    enum { LONGEST_ROW = 2 * WIDEST }; /* of values, that anyone would read */
    const char *input = buffer_text(&printer->input);
    bool has_long_row = false;
    for (const char *line = input; *line; line = text_next_line(line))
        has_long_row |= strcspn(line, "\n") > LONGEST_ROW;
    draft_opening(printer);
    draft_evidence(printer, printer->account->exhibit);
    draft_advice(printer);
    draft_whole_example(printer);
    if (printer->account->exhibit == EXHIBIT_ROW &&
        draft_height(&printer->example) > room_for_example(printer))
        draft_evidence(printer, EXHIBIT_STEPS);
    const bool is_crowded = draft_height(&printer->example) > room_for_example(printer);
    if (is_crowded && *input && !has_long_row && printer->account->exhibit != EXHIBIT_NONE)
        drop_exhibit_if_that_helps(printer);
    const size_t room = room_for_example(printer);
    if (*input && (has_long_row || draft_height(&printer->example) > room))
        draft_cut_example(printer, room);
}

bool failure_print(struct sink *sink, const struct account *account, size_t height,
                   struct error *error)
{
    struct printer printer = {.sink = sink, .account = account, .height = height};
    struct draft *const drafts[] = {&printer.opening, &printer.example, &printer.evidence,
                                    &printer.advice};
    if (account->example)
        layout_write_text(account->example_layout, account->example, &printer.input);
    draft_parts(&printer);
    bool is_whole = buffer_check(&printer.input, error);
    for (size_t i = 0; i < COUNT_OF(drafts); i++) {
        sink_flush(&drafts[i]->sink);
        is_whole = is_whole && buffer_check(&drafts[i]->text, error);
    }
    for (size_t i = 0; i < COUNT_OF(drafts); i++) {
        if (is_whole)
            sink_text(sink, buffer_text(&drafts[i]->text));
        if (is_whole && drafts[i] == &printer.evidence && account->errors)
            failure_print_lines(sink, account->errors);
        buffer_free(&drafts[i]->text);
    }
    buffer_free(&printer.input);
    return is_whole;
}
