#include "views/report.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "views/message.h"
#include "views/prose.h"
#include "views/record.h"
#include "views/steps.h"

/* A failure with more values or queries than this is described rather than printed. */
enum { PRINTABLE_ITEMS = 200 };

/* A failure that cannot be shrunk below this is more about its size than its values. */
enum { NOTABLE_ITEMS = 40 };

static struct cell number_if(bool is_known, int64_t number)
{
    return is_known ? cell_number(number) : (struct cell){0};
}

/* As record_print. `values` stand in for the verdict's unless an answer is wrong; may be NULL. */
static bool print_record(const struct view *view, const struct verdict *verdict,
                         const struct numbers *values)
{
    const int64_t first = verdict->layout->first;
    const bool is_wrong = verdict->kind == VERDICT_WRONG;
    const struct numbers *shown = is_wrong ? &verdict->values : values;
    const struct field fields[] = {
        {"verdict", cell_text(verdict_names[verdict->kind])},
        {"values", {shown ? CELL_LIST : CELL_NULL, .list = shown}},
        {"first", number_if(shown != NULL, first)},
        {"from", number_if(is_wrong, first + verdict->query.from)},
        {"to", number_if(is_wrong, first + verdict->query.to)},
        {"expected", number_if(is_wrong, verdict->expected)},
        {"got", number_if(is_wrong, verdict->got)},
        {"cause", cell_text(verdict->cause ? verdict->cause->cause : NULL)},
    };
    const bool is_bare = verdict->kind == VERDICT_OK && view->format == FORMAT_JSON;
    if (!record_print(view, fields, is_bare ? 1 : COUNT_OF(fields)))
        return false;
    /* No field holds this, but whoever reads the log will want it. */
    if (verdict->kind != VERDICT_OK && !is_wrong)
        message_warning(&verdict->detail);
    return true;
}

static void print_cause(struct sink *sink, const struct verdict *verdict)
{
    if (verdict->cause)
        prose_line(sink, "likely cause: %s", verdict->cause->explanation);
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

static bool print_wrong_answers(const struct view *view, const struct verdict *verdict,
                                struct error *error)
{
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

bool report_check(const struct view *view, const struct verdict *verdict, struct error *error)
{
    if (print_record(view, verdict, NULL))
        return true;
    if (verdict->kind == VERDICT_WRONG)
        return print_wrong_answers(view, verdict, error);
    if (verdict->kind == VERDICT_OK)
        prose_line(view->sink, "ok: %" PRIu64 " %s right", verdict->answer_count,
                   text_plural(verdict->answer_count, "answer is", "answers are"));
    else
        print_detail(view->sink, "bad output: ", &verdict->detail);
    return true;
}

/* Prints lines of text, indented, and never wrapped: they may be for pasting. */
static void print_indented(struct sink *sink, const char *text)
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

static void print_problem(struct sink *sink, const struct stress_result *result)
{
    const struct layout *layout = result->verdict.layout;
    const struct problem *problem = &result->problem;
    struct buffer text = {0};
    const bool is_small = count_items(problem) <= PRINTABLE_ITEMS;
    if (is_small)
        layout_write_text(layout, problem, &text);
    if (!is_small || text.failed || result->verdict.kind == VERDICT_TIMEOUT)
        describe_problem(sink, layout, problem);
    if (!text.failed)
        print_indented(sink, buffer_text(&text));
    if (!is_small)
        prose_line(sink, "  too large to print: %s layout=%s' writes it to a file",
                   result->is_shrunk ? "'export failure" : "'testset DIR", layout->name);
    buffer_free(&text);
}

static void print_failure(struct sink *sink, const struct stress_result *result)
{
    static const char *const headings[] = {[VERDICT_WRONG] = "wrong answer",
                                           [VERDICT_TIMEOUT] = "timeout",
                                           [VERDICT_CRASH] = "crash",
                                           [VERDICT_BAD_OUTPUT] = "bad output"};
    const struct verdict *verdict = &result->verdict;
    prose_line(sink, "%s on test \"%s\"%s:", headings[verdict->kind], result->test_name,
               result->is_shrunk ? ", shrunk to" : "");
    print_problem(sink, result);
    if (verdict->kind != VERDICT_WRONG) {
        print_detail(sink, "", &verdict->detail);
        if (*verdict->excerpt)
            prose_line(sink, verdict->kind == VERDICT_CRASH ? "from its standard error:"
                                                            : "its output began:");
        print_indented(sink, verdict->excerpt);
        return;
    }
    char query[128];
    const bool is_alone = problem_queries(&result->problem) == 1;
    prose_line(sink, "%s%sexpected %" PRId64 ", got %" PRId64,
               is_alone ? "" : spell_query(verdict, query, sizeof query), is_alone ? "" : ": ",
               verdict->expected, verdict->got);
    if (!verdict->cause && !is_alone && verdict->answer_number > 1 && result->is_shrunk &&
        verdict->answer_count <= 3)
        prose_line(sink, "it took an earlier %s to show this: is something left over from it?",
                   verdict->case_number > 1 ? "case" : "query");
    else if (!verdict->cause && result->is_shrunk && count_items(&result->problem) > NOTABLE_ITEMS)
        prose_line(sink, "nothing smaller showed this: is one of your arrays too short?");
    else
        print_cause(sink, verdict);
}

void report_stress(const struct view *view, const struct stress_result *result)
{
    const struct verdict *verdict = &result->verdict;
    const bool has_one_case = verdict->kind != VERDICT_OK && verdict->kind != VERDICT_TIMEOUT &&
                              result->problem.count == 1;
    if (print_record(view, verdict, has_one_case ? &result->problem.cases[0].values : NULL))
        return;
    if (verdict->kind != VERDICT_OK)
        print_failure(view->sink, result);
    else
        prose_line(view->sink, "ok: %zu tests passed as %s; worst time %.2f s, peak memory %.1f MB",
                   result->tests_run, verdict->layout->name, result->worst_seconds,
                   (double)result->peak_bytes / 1e6);
}
