/* A solution's failure, in words. */
#include "views/report.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "views/building.h"
#include "views/grid.h"
#include "views/prose.h"
#include "views/steps.h"

/* A failure with more values or queries than this is described rather than printed. */
enum { PRINTABLE_ITEMS = 200 };

/* A failure that cannot be shrunk below this is more about its size than its values. */
enum { NOTABLE_ITEMS = 40 };

/* The verdict's values in the words of its statement, which `nouns` is there to hold. */
static struct track track_of(const struct verdict *verdict, struct model *nouns)
{
    struct track track = layout_track(verdict->layout, &verdict->values);
    *nouns = *track.model;
    if (verdict->layout == &layout_1922c) {
        nouns->position = "city";
        nouns->positions = "cities";
        nouns->value = "coordinate";
        nouns->values = "coordinates";
    }
    track.model = nouns;
    return track;
}

static void print_cause(struct sink *sink, const struct verdict *verdict)
{
    if (verdict->cause)
        prose_line(sink, "likely cause: %s", verdict->cause_sentence);
    else
        prose_line(sink, "no single known mistake explains these answers");
}

static void print_detail(struct sink *sink, const char *opening, const struct error *detail)
{
    if (detail->line > 0)
        prose_line(sink, "%sline %" PRIu64 ": %s", opening, detail->line, detail->message);
    else
        prose_line(sink, "%s%s", opening, detail->message);
    if (detail->hint[0] != '\0')
        prose_line(sink, "  %s", detail->hint);
}

/* Writes "case 2, query 3 (1 to 7)". */
static const char *spell_query(const struct verdict *verdict, char *into, size_t size)
{
    const int64_t first = verdict->layout->first;
    into[0] = '\0';
    if (verdict->case_count > 1)
        text_append(into, size, "case %" PRIu64 ", ", verdict->case_number);
    text_append(into, size, "query %" PRIu64 " (%" PRId64 " to %" PRId64 ")", verdict->query_number,
                first + verdict->query.from, first + verdict->query.to);
    return into;
}

bool failure_print_verdict(const struct view *view, const struct verdict *verdict,
                           struct error *error)
{
    if (verdict->kind != VERDICT_WRONG) {
        print_detail(view->sink, "bad output: ", &verdict->detail);
        return true;
    }
    struct model nouns;
    struct track track = track_of(verdict, &nouns);
    struct prefix_table table = {0};
    char query[128];
    const bool summed = track_sum(&track, &table, error);
    if (summed) {
        prose_line(view->sink, "wrong: %" PRIu64 " of %" PRIu64 " %s", verdict->wrong_count,
                   verdict->answer_count, text_plural(verdict->answer_count, "answer", "answers"));
        prose_line(view->sink, "the first is %s: expected %" PRId64 ", got %" PRId64,
                   spell_query(verdict, query, sizeof query), verdict->expected, verdict->got);
        steps_print(view, &track, verdict->query, 5);
        print_cause(view->sink, verdict);
    }
    prefix_free(&table);
    return summed;
}

void failure_print_lines(struct sink *sink, const char *text)
{
    while (*text) {
        const size_t length = strcspn(text, "\n");
        sink_text(sink, "  ");
        prose_escape(sink, text, length);
        sink_char(sink, '\n');
        text += length + (text[length] != '\0');
    }
}

static void describe_problem(struct sink *sink, const struct outcome *outcome)
{
    const struct problem *problem = &outcome->problem;
    struct model nouns;
    const size_t queries = problem_queries(problem);
    uint64_t steps = 0;
    for (size_t i = 0; i < problem->count; i++)
        for (size_t j = 0; j < problem->cases[i].queries.count; j++)
            steps += query_steps(problem->cases[i].queries.items[j]);
    char cases[48] = "";
    if (problem->count > 1)
        snprintf(cases, sizeof cases, " in %zu cases", problem->count);
    prose_line(sink, "  %zu %s and %zu %s%s, %s%" PRIu64 " steps long", problem_values(problem),
               track_of(&outcome->verdict, &nouns).model->positions, queries,
               text_plural(queries, "query", "queries"), cases, queries > 1 ? "on average " : "",
               steps / size_max(queries, 1));
}

static size_t count_items(const struct problem *problem)
{
    return size_max(problem_values(problem), problem_queries(problem));
}

/* `export` needs the workspace that holds the failure; `testset` makes the test anew. */
static void print_ways_to_file(struct sink *sink, const struct outcome *outcome)
{
    const struct plan *plan = &outcome->plan;
    char rounds[32] = "";
    if (plan->rounds > PLAN_ROUNDS)
        snprintf(rounds, sizeof rounds, " rounds=%zu", plan->rounds);
    prose_line(
        sink,
        "  too large to print: 'testset DIR layout=%s seed=%" PRIu64 "%s' writes it to a file%s",
        plan->layout->name, plan->seed, rounds, outcome->is_shrunk ? " as it was at first" : "");
    if (outcome->is_shrunk && outcome->problem.count == 1)
        prose_line(sink, "  at the prompt, 'export failure layout=%s' writes it as it is now",
                   plan->layout->name);
}

/* A function's author thinks of its arguments, not of an input. */
static void print_problem(struct sink *sink, const struct outcome *outcome)
{
    const struct layout *layout =
        outcome->layout_choice == LAYOUT_FUNCTION ? &layout_named : outcome->plan.layout;
    const struct problem *problem = &outcome->problem;
    struct buffer text = {0};
    const bool is_small = count_items(problem) <= PRINTABLE_ITEMS;
    if (is_small)
        layout_write_text(layout, problem, &text);
    if (!is_small || text.failed || outcome->verdict.kind == VERDICT_TIMEOUT)
        describe_problem(sink, outcome);
    if (!text.failed)
        failure_print_lines(sink, buffer_text(&text));
    if (!is_small)
        print_ways_to_file(sink, outcome);
    buffer_free(&text);
}

enum { FROM, TO, FROM_VALUE, TO_VALUE, KIND, COST, OWN_COST, MARK, COLUMN_COUNT };

static void fill_own_step(const struct grid *grid, size_t row, struct cell *cells)
{
    const struct track *track = grid->track;
    const struct numbers *own_steps = grid->data;
    for (size_t end = 0; end < 2; end++) {
        const size_t position = query_position(grid->route, row + end);
        cells[FROM + end] = cell_number(track_index(track, position));
        cells[FROM_VALUE + end] = cell_number(track->values[position]);
    }
    const size_t from = query_position(grid->route, row);
    const size_t to = query_position(grid->route, row + 1);
    cells[KIND] = cell_text(track->model->step_kind(track, from, to));
    cells[COST] = cell_number(track->model->move_cost(track, from, to));
    cells[OWN_COST] = cell_number(own_steps->items[row]);
    cells[MARK] = cell_text(cells[OWN_COST].number == cells[COST].number ? "" : "wrong");
    cells[MARK].style = STYLE_ERROR;
}

static void print_own_steps(const struct view *view, const struct outcome *outcome)
{
    const struct verdict *verdict = &outcome->verdict;
    struct model nouns;
    const struct track track = track_of(verdict, &nouns);
    const bool has_marks = findings_have(&outcome->findings, FINDING_STEP_COSTS);
    const struct column columns[COLUMN_COUNT] = {
        [FROM] = {.title = "step"},
        [TO] = {.is_joined = true},
        [FROM_VALUE] = {.title = track.model->value, .drop = 1},
        [TO_VALUE] = {.is_joined = true, .drop = 1},
        [KIND] = {.title = "move", .is_left = true, .drop = 2},
        [COST] = {.title = track.model->cost},
        [OWN_COST] = {.title = "yours"},
        [MARK] = {.title = has_marks ? "" : NULL, .is_left = true, .drop = 3},
    };
    const struct grid grid = {columns,        COLUMN_COUNT,       outcome->own_steps.count,
                              "steps",        fill_own_step,      &track,
                              verdict->query, &outcome->own_steps};
    /* `stress` has no all=yes with which to show hidden rows, and these are few. */
    if (grid.row_count > 0 && grid.row_count <= NOTABLE_ITEMS)
        grid_print(&(struct view){view->sink, view->format, .is_short = false}, &grid, 0);
}

/* The first cell in which the row that a program's answers imply differs from the true one. */
struct wrong_cell {
    struct model nouns;
    struct track track;
    struct prefix_table table;
    enum prefix_row row;
    size_t position;
    char name[48];
    char formula[256];
};

/* False if there is no row, or no memory for the true one. prefix_free is due even then. */
static bool find_wrong_cell(const struct outcome *outcome, struct wrong_cell *cell)
{
    const struct verdict *verdict = &outcome->verdict;
    const struct numbers *row = &outcome->own_row;
    struct error ignored;
    *cell = (struct wrong_cell){.row = steps_row(verdict->query)};
    cell->track = track_of(verdict, &cell->nouns);
    if (row->count == 0 || !track_sum(&cell->track, &cell->table, &ignored))
        return false;
    for (; cell->position < row->count; cell->position++) {
        if (row->items[cell->position] == track_cell(&cell->track, cell->row, cell->position))
            continue;
        snprintf(cell->name, sizeof cell->name, "%s[%" PRId64 "]", row_names[cell->row],
                 track_index(&cell->track, cell->position));
        building_formula(&cell->track, cell->row, cell->position, cell->formula,
                         sizeof cell->formula);
        return true;
    }
    return false;
}

static void print_own_row(struct sink *sink, const struct outcome *outcome)
{
    struct wrong_cell cell;
    if (find_wrong_cell(outcome, &cell)) {
        prose_line(sink, "the row that your %sward answers imply first differs at %s:",
                   row_names[cell.row], cell.name);
        building_print_beside(sink, &cell.track, cell.row, outcome->own_row.items, cell.position);
        prose_formula(sink, cell.formula);
    }
    prefix_free(&cell.table);
}

static void print_wrong_answer(const struct view *view, const struct outcome *outcome)
{
    const struct verdict *verdict = &outcome->verdict;
    char query[128];
    const bool is_alone = problem_queries(&outcome->problem) == 1;
    prose_line(view->sink, "%s%sexpected %" PRId64 ", got %" PRId64,
               is_alone ? "" : spell_query(verdict, query, sizeof query), is_alone ? "" : ": ",
               verdict->expected, verdict->got);
    print_own_steps(view, outcome);
    print_own_row(view->sink, outcome);
    if (query_steps(verdict->query) == 0)
        prose_line(view->sink, "that route ends where it starts, and so has no steps to pay for");
}

/* The checker's advice is about printing, which is beside the point for a function, and once a slip
 * is known. */
static void print_mishap(struct sink *sink, const struct outcome *outcome)
{
    const bool is_function = outcome->layout_choice == LAYOUT_FUNCTION;
    struct error detail = outcome->verdict.detail;
    if (is_function || findings_first(&outcome->findings, WEIGHT_SLIP))
        detail.hint[0] = '\0';
    if (is_function)
        detail.line = 0;
    print_detail(sink, "", &detail);
    if (*outcome->verdict.printed)
        prose_line(sink, is_function ? "what it returned began:" : "its output began:");
    failure_print_lines(sink, outcome->verdict.printed);
}

static bool print_findings(struct sink *sink, const struct findings *findings, enum weight weight)
{
    for (enum finding finding = 0; finding < FINDING_COUNT; finding++)
        if (findings_have(findings, finding) && finding_kind(finding).weight == weight)
            prose_line(sink, "%s", findings->sentences[finding]);
    return findings_first(findings, weight) != NULL;
}

static void print_memory_errors(struct sink *sink, const struct outcome *outcome)
{
    if (outcome->memory_error_count > 0)
        prose_line(sink, "the sanitizers report %s, which may be the cause, a symptom or harmless:",
                   text_plural(outcome->memory_error_count, "this line", "these lines"));
    for (size_t i = 0; i < outcome->memory_error_count; i++)
        prose_line(sink, "  %s", outcome->memory_errors[i].sentence);
}

static const char short_array[] =
    "no smaller test that was tried shows this; is one of your arrays too short?";

static bool needs_size(const struct outcome *outcome)
{
    return outcome->is_shrunk && count_items(&outcome->problem) > NOTABLE_ITEMS &&
           outcome->memory_error_count == 0 && !outcome->verdict.cause;
}

/* What leads furthest comes last, where the eye is. */
static void print_conclusions(struct sink *sink, const struct outcome *outcome)
{
    const struct verdict *verdict = &outcome->verdict;
    const struct findings *findings = &outcome->findings;
    print_memory_errors(sink, outcome);
    const bool has_clue = print_findings(sink, findings, WEIGHT_CLUE) || *findings->remark;
    print_findings(sink, findings, WEIGHT_SYMPTOM);
    if (*findings->remark)
        prose_line(sink, "%s", findings->remark);
    if (print_findings(sink, findings, WEIGHT_SLIP))
        return;
    if (outcome_may_be_misread(outcome))
        prose_line(sink, "it may have misread this input, so nothing is concluded about its steps");
    else if (needs_size(outcome))
        prose_line(sink, "%s", short_array);
    else if (verdict->cause ||
             (verdict->kind == VERDICT_WRONG && !has_clue && outcome->memory_error_count == 0))
        print_cause(sink, verdict);
}

const char *failure_heading(const struct outcome *outcome, char *into, size_t size)
{
    static const char *const headings[] = {[VERDICT_OK] = "ok",
                                           [VERDICT_WRONG] = "wrong answer",
                                           [VERDICT_TIMEOUT] = "timeout",
                                           [VERDICT_CRASH] = "crash",
                                           [VERDICT_BAD_OUTPUT] = "bad output",
                                           [VERDICT_COMPILE_ERROR] = "compile error",
                                           [VERDICT_MEMORY_LIMIT] = "memory limit exceeded"};
    snprintf(into, size, "%s", headings[outcome->verdict.kind]);
    if (outcome_has_test(outcome))
        text_append(into, size, " on test \"%s\"", outcome->test_name);
    return into;
}

void failure_print(const struct view *view, const struct outcome *outcome)
{
    struct sink *sink = view->sink;
    const struct verdict *verdict = &outcome->verdict;
    char heading[128];
    failure_heading(outcome, heading, sizeof heading);
    if (!outcome_has_test(outcome)) {
        prose_line(sink, "%s: %s", heading, verdict->detail.message);
        failure_print_lines(sink, verdict->excerpt);
        return;
    }
    prose_line(sink, "%s%s:", heading, outcome->is_shrunk ? ", shrunk to" : "");
    print_problem(sink, outcome);
    if (verdict->kind == VERDICT_WRONG)
        print_wrong_answer(view, outcome);
    else
        print_mishap(sink, outcome);
    if (*verdict->excerpt)
        prose_line(sink, "from its standard error:");
    failure_print_lines(sink, verdict->excerpt);
    print_conclusions(sink, outcome);
    if (outcome->better_layout)
        prose_line(sink, "it was tested as %s, but its output fits %s: put layout=%s before it",
                   verdict->layout->name, outcome->better_layout->name,
                   outcome->better_layout->name);
}

/* Adds the line of an excerpt that names its error, or else the first. */
static void quote_error(const char *excerpt, char into[SENTENCE_SIZE])
{
    char line[200];
    for (const char *next = excerpt; *next; next = text_next_line(next)) {
        snprintf(line, sizeof line, "%.*s", (int)strcspn(next, "\n"), next);
        if (*line != ' ' && !text_ends_with(line, ":") &&
            (text_contains(line, "error") || text_contains(line, "exception"))) {
            excerpt = next;
            break;
        }
    }
    if (*excerpt)
        text_append(into, SENTENCE_SIZE, ": %.*s", (int)strcspn(excerpt, "\n"), excerpt);
}

/* The sentence that was worded when it was found; NULL if the verdict's own facts say more. */
static const char *best_sentence(const struct outcome *outcome)
{
    const struct findings *findings = &outcome->findings;
    const struct verdict *verdict = &outcome->verdict;
    const char *slip = findings_first(findings, WEIGHT_SLIP);
    const char *clue = findings_first(findings, WEIGHT_CLUE);
    const bool is_wrong = verdict->kind == VERDICT_WRONG;
    if (slip)
        return slip;
    if (verdict->cause)
        return verdict->cause_sentence;
    if (verdict->kind == VERDICT_OK)
        return findings_first(findings, WEIGHT_MEMORY);
    if (outcome->memory_errors[0].is_on_failing_case && (!is_wrong || !clue))
        return outcome->memory_errors[0].sentence;
    if (needs_size(outcome))
        return short_array;
    if (findings_have(findings, FINDING_LEFT_OVER))
        return findings->sentences[FINDING_LEFT_OVER];
    if (outcome->own_row.count > 0 || (!is_wrong && *verdict->excerpt))
        return NULL;
    return *findings->remark ? findings->remark : clue;
}

static void summarize_wrong_answer(const struct outcome *outcome, char into[SENTENCE_SIZE])
{
    enum { MOST_VALUES = 12 };
    const struct verdict *verdict = &outcome->verdict;
    struct wrong_cell cell;
    const bool has_cell = find_wrong_cell(outcome, &cell);
    if (verdict->values.count <= MOST_VALUES) {
        text_append(into, SENTENCE_SIZE, "for the %s", cell.nouns.values);
        for (size_t i = 0; i < verdict->values.count; i++)
            text_append(into, SENTENCE_SIZE, " %" PRId64, verdict->values.items[i]);
    } else {
        text_append(into, SENTENCE_SIZE, "among %zu %s", verdict->values.count,
                    cell.nouns.positions);
    }
    if (has_cell)
        text_append(into, SENTENCE_SIZE, ", your answers imply %s = %" PRId64 ", but %s", cell.name,
                    outcome->own_row.items[cell.position], cell.formula);
    else
        text_append(into, SENTENCE_SIZE,
                    ", %" PRId64 " to %" PRId64 " costs %" PRId64 ", but your answer is %" PRId64,
                    track_index(&cell.track, verdict->query.from),
                    track_index(&cell.track, verdict->query.to), verdict->expected, verdict->got);
    prefix_free(&cell.table);
}

const char *failure_summary(const struct outcome *outcome, char into[SENTENCE_SIZE])
{
    const struct verdict *verdict = &outcome->verdict;
    const char *sentence = best_sentence(outcome);
    into[0] = '\0';
    if (outcome_may_be_misread(outcome) && !findings_first(&outcome->findings, WEIGHT_SLIP))
        text_append(into, SENTENCE_SIZE,
                    "tested as %s, which it may not be meant for: ", verdict->layout->name);
    if (sentence) {
        text_append(into, SENTENCE_SIZE, "%s", sentence);
    } else if (verdict->kind == VERDICT_WRONG) {
        summarize_wrong_answer(outcome, into);
    } else {
        text_append(into, SENTENCE_SIZE, "%s", verdict->detail.message);
        quote_error(verdict->excerpt, into);
    }
    return *into ? into : NULL;
}
