#include "views/grid.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "views/page/html.h"
#include "views/prose.h"

static const char joint[] = " -> ";
enum { JOINT_WIDTH = sizeof joint - 1 };

/* How a grid is laid out as text. */
struct grid_plan {
    const struct grid *grid;
    struct sink *sink;
    size_t head, tail; /* the rows before `head` and from `tail` on are shown */
    size_t widths[GRID_COLUMNS];
    bool is_shown[GRID_COLUMNS];
    bool is_tight; /* one blank between columns */
};

void grid_fill(const struct grid *grid, size_t row, struct cell *cells)
{
    memset(cells, 0, grid->column_count * sizeof *cells);
    grid->fill(grid, row, cells);
}

/* The text may be in `digits`. */
static const char *spell(const struct cell *cell, char digits[DIGITS_SIZE])
{
    if (cell->kind == CELL_NUMBER)
        return digits_format(cell->number, digits);
    if (cell->kind == CELL_FLAG)
        return cell->number ? "*" : "";
    return cell->kind == CELL_TEXT ? cell->text : "-";
}

static size_t width_of(const struct sink *sink, const struct cell *cell)
{
    char digits[DIGITS_SIZE];
    if (cell->kind == CELL_NUMBER)
        return digits_width(cell->number);
    const char *text = spell(cell, digits);
    return prose_width(sink, text, strlen(text));
}

static bool opens_pair(const struct grid *grid, size_t column)
{
    return column + 1 < grid->column_count && grid->columns[column + 1].is_joined;
}

static size_t next_row(const struct grid_plan *plan, size_t row)
{
    return row + 1 == plan->head ? plan->tail : row + 1;
}

static void measure(struct grid_plan *plan)
{
    const struct grid *grid = plan->grid;
    struct cell cells[GRID_COLUMNS];
    for (size_t row = 0; row < grid->row_count && sink_may_go_on(plan->sink);
         row = next_row(plan, row)) {
        grid_fill(grid, row, cells);
        for (size_t i = 0; i < grid->column_count; i++)
            plan->widths[i] = size_max(plan->widths[i], width_of(plan->sink, &cells[i]));
    }
    for (size_t i = 0; i < grid->column_count; i++) {
        const char *title = grid->columns[i].title;
        plan->is_shown[i] = title || (grid->columns[i].is_joined && plan->is_shown[i - 1]);
        if (title && opens_pair(grid, i)) {
            const size_t half = (size_max(strlen(title), JOINT_WIDTH) - JOINT_WIDTH + 1) / 2;
            plan->widths[i] = size_max(half, size_max(plan->widths[i], plan->widths[i + 1]));
            plan->widths[i + 1] = plan->widths[i];
        } else if (title) {
            plan->widths[i] = size_max(plan->widths[i], strlen(title));
        }
    }
}

/* The blanks after a column. One whose right edge is ragged gets one more, so that all the gaps
 * look alike. */
static size_t gap_after(const struct grid_plan *plan, size_t column)
{
    const struct column *described = &plan->grid->columns[column];
    if (opens_pair(plan->grid, column))
        return JOINT_WIDTH;
    if (plan->is_tight)
        return described->is_joined ? 2 : 1;
    return described->is_joined || described->is_left ? 3 : 2;
}

static size_t total_width(const struct grid_plan *plan)
{
    size_t total = 0;
    size_t gap = plan->is_tight ? 0 : 2;
    for (size_t i = 0; i < plan->grid->column_count; i++) {
        if (plan->is_shown[i]) {
            total += gap + plan->widths[i];
            gap = gap_after(plan, i);
        }
    }
    return total;
}

static bool drop_column(struct grid_plan *plan)
{
    const struct column *columns = plan->grid->columns;
    unsigned highest = 0;
    for (size_t i = 0; i < plan->grid->column_count; i++)
        if (plan->is_shown[i] && columns[i].drop > highest)
            highest = columns[i].drop;
    for (size_t i = 0; i < plan->grid->column_count && highest > 0; i++)
        plan->is_shown[i] = plan->is_shown[i] && columns[i].drop != highest;
    return highest > 0;
}

/* Tightens and drops columns until the grid fits. False if it cannot. */
static bool fit(struct grid_plan *plan, size_t width)
{
    do {
        plan->is_tight = false;
        if (total_width(plan) <= width)
            return true;
        plan->is_tight = true;
        if (total_width(plan) <= width)
            return true;
    } while (drop_column(plan));
    return false;
}

/* Blanks are owed rather than printed, so that no line ends in any. */
static void print_cell(struct sink *sink, const struct cell *cell, size_t width, bool is_left,
                       size_t *owed)
{
    char digits[DIGITS_SIZE];
    const char *text = spell(cell, digits);
    const size_t padding = width - size_min(width, width_of(sink, cell));
    *owed += is_left ? 0 : padding;
    if (*text != '\0') {
        sink_repeat(sink, " ", *owed);
        *owed = 0;
        if (cell->style != STYLE_PLAIN)
            sink_style(sink, cell->style);
        prose_escape(sink, text, strlen(text));
        if (cell->style != STYLE_PLAIN)
            sink_style(sink, STYLE_PLAIN);
    }
    *owed += is_left ? padding : 0;
}

static void print_titles(const struct grid_plan *plan)
{
    const struct grid *grid = plan->grid;
    size_t owed = plan->is_tight ? 0 : 2;
    for (size_t i = 0; i < grid->column_count; i++) {
        if (!plan->is_shown[i] || grid->columns[i].is_joined)
            continue;
        const bool is_pair = opens_pair(grid, i);
        const struct cell title = {CELL_TEXT, STYLE_STRONG, .text = grid->columns[i].title};
        print_cell(plan->sink, &title,
                   is_pair ? 2 * plan->widths[i] + JOINT_WIDTH : plan->widths[i],
                   is_pair || grid->columns[i].is_left, &owed);
        owed += gap_after(plan, i + is_pair);
    }
    sink_char(plan->sink, '\n');
}

static void print_aligned(const struct grid_plan *plan, const struct cell *cells)
{
    const struct grid *grid = plan->grid;
    size_t owed = plan->is_tight ? 0 : 2;
    for (size_t i = 0; i < grid->column_count; i++) {
        if (!plan->is_shown[i])
            continue;
        print_cell(plan->sink, &cells[i], plan->widths[i], grid->columns[i].is_left, &owed);
        if (opens_pair(grid, i))
            sink_text(plan->sink, joint);
        else
            owed += gap_after(plan, i);
    }
    sink_char(plan->sink, '\n');
}

/* When not even the essential columns fit side by side: "step 1 -> 2, damage 5, total 5". */
static void print_stacked(const struct grid_plan *plan, const struct cell *cells)
{
    char line[512] = "";
    for (size_t i = 0; i < plan->grid->column_count; i++) {
        char digits[DIGITS_SIZE];
        const struct column *column = &plan->grid->columns[i];
        const char *text = spell(&cells[i], digits);
        if (!plan->is_shown[i] || *text == '\0')
            continue;
        if (column->is_joined)
            text_append(line, sizeof line, "%s%s", joint, text);
        else
            text_append(line, sizeof line, "%s%s%s%s", *line ? ", " : "", column->title,
                        *column->title ? " " : "", text);
    }
    prose_line(plan->sink, "%s", line);
}

/* A joined column goes into the cell of the one before it. */
static void write_page_row(struct sink *markup, const struct grid *grid, const struct cell *cells)
{
    for (size_t i = 0; i < grid->column_count; i++) {
        char digits[2][DIGITS_SIZE];
        char pair[2 * DIGITS_SIZE + 8];
        if (!grid->columns[i].title)
            continue;
        const char *text = spell(&cells[i], digits[0]);
        if (opens_pair(grid, i)) {
            snprintf(pair, sizeof pair, "%s → %s", text, spell(&cells[i + 1], digits[1]));
            text = pair;
        }
        html_cell(markup, grid->columns[i].is_left ? HTML_WORDS : HTML_NUMBER, cells[i].style,
                  text);
    }
}

static void write_page_table(const struct grid_plan *plan)
{
    const struct grid *grid = plan->grid;
    struct sink *markup = html_start_table(plan->sink);
    size_t shown = 0;
    for (const struct column *column = grid->columns; column < grid->columns + grid->column_count;
         column++) {
        if (!column->title)
            continue;
        html_cell(markup, column->is_left ? HTML_WORDS_TITLE : HTML_COLUMN_TITLE, STYLE_PLAIN,
                  column->title);
        shown++;
    }
    for (size_t row = 0; row < grid->row_count && sink_may_go_on(plan->sink);
         row = next_row(plan, row)) {
        struct cell cells[GRID_COLUMNS];
        if (row == plan->tail) {
            char hidden[96];
            snprintf(hidden, sizeof hidden, "... %zu %s hidden ...", plan->tail - plan->head,
                     grid->things);
            html_next_row(markup);
            html_wide_cell(markup, shown, hidden);
        }
        grid_fill(grid, row, cells);
        html_next_row(markup);
        write_page_row(markup, grid, cells);
    }
    html_end_table(markup);
}

void grid_print(const struct view *view, const struct grid *grid, size_t spare)
{
    struct grid_plan plan = {grid, view->sink, .head = grid->row_count, .tail = grid->row_count};
    const size_t most = view_rows(view, spare + 1);
    if (grid->row_count > most) {
        plan.head = most / 2;
        plan.tail = grid->row_count - (most - 1) / 2;
    }
    if (html_is_page(view->sink)) {
        write_page_table(&plan);
        return;
    }
    measure(&plan);
    const bool is_aligned = fit(&plan, prose_limit(view->sink));
    if (is_aligned) {
        print_titles(&plan);
    } else if (view->is_short && grid->row_count > size_max(most / 3, 4)) {
        plan.head = size_max(most / 6, 2);
        plan.tail = grid->row_count - plan.head + 1;
    }
    for (size_t row = 0; row < grid->row_count && sink_may_go_on(plan.sink);
         row = next_row(&plan, row)) {
        struct cell cells[GRID_COLUMNS];
        if (row == plan.tail)
            prose_hidden(view->sink, plan.tail - plan.head, grid->things);
        grid_fill(grid, row, cells);
        (is_aligned ? print_aligned : print_stacked)(&plan, cells);
    }
}
