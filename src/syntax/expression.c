#include "syntax/expression.h"

#include "base/text.h"
#include "syntax/evaluation.h"

/* For what a text has in it. A faulty one has what comes before its fault. */
static void glance(struct formula *formula, const char *text)
{
    struct error ignored;
    formula_parse(formula, text, GRAMMAR_PRINT, &ignored);
    formula_free(formula);
}

enum expression_need expression_need(const char *text)
{
    struct formula formula;
    glance(&formula, text);
    if (formula_needs_sums(&formula))
        return EXPRESSION_NEEDS_SUMS;
    return formula.reads_array ? EXPRESSION_NEEDS_VALUES : EXPRESSION_NEEDS_NOTHING;
}

bool expression_reads(const char *text, enum prefix_row row)
{
    struct formula formula;
    glance(&formula, text);
    return formula.reads_row[row];
}

bool expression_evaluate(const char *text, const struct track *track, int64_t *value,
                         struct error *error)
{
    struct formula formula;
    const bool has_value = formula_parse(&formula, text, GRAMMAR_PRINT, error) &&
                           evaluation_value(&formula, track, value, error);
    formula_free(&formula);
    return has_value;
}

/* Whether the text has a value. Free the formula either way. */
static bool work_out(struct formula *formula, const char *text, const struct track *track)
{
    struct error ignored;
    int64_t value = 0;
    return formula_parse(formula, text, GRAMMAR_PRINT, &ignored) &&
           evaluation_value(formula, track, &value, &ignored);
}

/* The ends of a cost() that has been worked out. */
static struct query route_of(const struct formula *formula, const struct track *track,
                             const struct operation *cost)
{
    return query_between((size_t)(formula->operations[cost->left].value - track->first),
                         (size_t)(formula->operations[cost->right].value - track->first));
}

static void visit_route(const struct track *track, struct query route, expression_visitor *visit,
                        void *data)
{
    const enum prefix_row row = route.from > route.to ? ROW_LEFT : ROW_RIGHT;
    const size_t ends[] = {query_high(route), query_low(route)};
    for (size_t i = 0; i < COUNT_OF(ends); i++)
        visit(data, row_names[row], track_index(track, ends[i]), track_cell(track, row, ends[i]));
}

void expression_visit(const char *text, const struct track *track, expression_visitor *visit,
                      void *data)
{
    struct formula formula;
    const uint32_t count = work_out(&formula, text, track) ? formula.count : 0;
    for (uint32_t i = 0; i < count; i++) {
        const struct operation *operation = &formula.operations[i];
        const int64_t index = formula.operations[operation->left].value;
        if (operation->kind == OPERATION_VALUE)
            visit(data, "a", index, operation->value);
        else if (operation->kind == OPERATION_CELL)
            visit(data, row_names[operation->row], index, operation->value);
        else if (operation->kind == OPERATION_COST)
            visit_route(track, route_of(&formula, track, operation), visit, data);
    }
    formula_free(&formula);
}

bool expression_is_route(const char *text, const struct track *track, struct query *route)
{
    struct formula formula;
    const struct operation *last =
        work_out(&formula, text, track) ? &formula.operations[formula.count - 1] : NULL;
    const bool is_route = last && last->kind == OPERATION_COST;
    if (is_route)
        *route = route_of(&formula, track, last);
    formula_free(&formula);
    return is_route;
}

size_t expression_reading_length(const char *text, const char *place)
{
    if (place > text && text_is_letter(place[-1]))
        return 0;
    const char *end = place;
    while (text_is_letter(*end))
        end++;
    if (end == place + 1 && text_lower(*place) == 'n')
        return 1;
    const bool has_name = end > place;
    end = text_skip_blanks(end);
    if (!has_name || (*end != '[' && !text_starts_with(place, "cost")))
        return 0;
    for (size_t depth = 0; *end;) {
        depth += *end == '[' || *end == '(';
        depth -= *end == ']' || *end == ')';
        end++;
        if (depth == 0)
            break;
    }
    return (size_t)(end - place);
}
