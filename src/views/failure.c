#include "views/failure.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "views/grid.h"
#include "views/prose.h"
#include "views/steps.h"

/* A failure with more values or queries than this is described rather than printed. */
enum { PRINTABLE_ITEMS = 200 };

/* A failure that cannot be shrunk below this is more about its size than its values. */
enum { NOTABLE_ITEMS = 40 };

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
    struct track track = layout_track(verdict->layout, &verdict->values);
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

static void describe_problem(struct sink *sink, const struct layout *layout,
                             const struct problem *problem)
{
    const size_t queries = problem_queries(problem);
    uint64_t steps = 0;
    for (size_t i = 0; i < problem->count; i++)
        for (size_t j = 0; j < problem->cases[i].queries.count; j++)
            steps += query_steps(problem->cases[i].queries.items[j]);
    char cases[48] = "";
    if (problem->count > 1)
        snprintf(cases, sizeof cases, " in %zu cases", problem->count);
    prose_line(sink, "  %zu %s and %zu %s%s, %s%" PRIu64 " steps long", problem_values(problem),
               layout->model->positions, queries, text_plural(queries, "query", "queries"), cases,
               queries > 1 ? "on average " : "", steps / size_max(queries, 1));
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
        describe_problem(sink, layout, problem);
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
    const struct track track = layout_track(verdict->layout, &verdict->values);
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

static void print_wrong_answer(const struct view *view, const struct outcome *outcome)
{
    const struct verdict *verdict = &outcome->verdict;
    char query[128];
    const bool is_alone = problem_queries(&outcome->problem) == 1;
    prose_line(view->sink, "%s%sexpected %" PRId64 ", got %" PRId64,
               is_alone ? "" : spell_query(verdict, query, sizeof query), is_alone ? "" : ": ",
               verdict->expected, verdict->got);
    print_own_steps(view, outcome);
    if (query_steps(verdict->query) == 0)
        prose_line(view->sink, "that route ends where it starts, and so has no steps to pay for");
}

static void print_mishap(struct sink *sink, const struct verdict *verdict)
{
    print_detail(sink, "", &verdict->detail);
    if (*verdict->excerpt)
        prose_line(sink, verdict->kind == VERDICT_CRASH ? "from its standard error:"
                                                        : "its output began:");
    failure_print_lines(sink, verdict->excerpt);
}

static void print_conclusions(struct sink *sink, const struct outcome *outcome)
{
    const struct verdict *verdict = &outcome->verdict;
    size_t found = 0;
    for (enum finding finding = 0; finding < FINDING_MEMORY_LIMIT; finding++) {
        if (findings_have(&outcome->findings, finding)) {
            prose_line(sink, "%s", outcome->findings.sentences[finding]);
            found++;
        }
    }
    if (*outcome->findings.remark)
        prose_line(sink, "%s", outcome->findings.remark);
    const bool is_unexplained = found == 0 && !*outcome->findings.remark;
    if (!verdict->cause && !findings_have(&outcome->findings, FINDING_MEMORY_ERROR) &&
        outcome->is_shrunk && count_items(&outcome->problem) > NOTABLE_ITEMS)
        prose_line(sink, "nothing smaller showed this: is one of your arrays too short?");
    else if (verdict->cause || (is_unexplained && verdict->kind == VERDICT_WRONG))
        print_cause(sink, verdict);
    if (outcome->better_layout)
        prose_line(
            sink,
            "it was tested as %s, but its answers fit the sample of %s: put layout=%s before it",
            verdict->layout->name, outcome->better_layout->name, outcome->better_layout->name);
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
        print_mishap(sink, verdict);
    print_conclusions(sink, outcome);
}

const char *failure_summary(const struct outcome *outcome, char into[SENTENCE_SIZE])
{
    const struct verdict *verdict = &outcome->verdict;
    char query[128];
    snprintf(into, SENTENCE_SIZE, "%s", verdict->cause_sentence);
    for (enum finding finding = 0; finding < FINDING_COUNT && !*into; finding++)
        text_append(into, SENTENCE_SIZE, "%s", outcome->findings.sentences[finding]);
    if (!*into && verdict->kind == VERDICT_WRONG)
        text_append(into, SENTENCE_SIZE, "%s: expected %" PRId64 ", got %" PRId64,
                    spell_query(verdict, query, sizeof query), verdict->expected, verdict->got);
    if (!*into)
        text_append(into, SENTENCE_SIZE, "%s", verdict->detail.message);
    return *into ? into : NULL;
}
