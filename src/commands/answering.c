/* query, compare */
#include <inttypes.h>

#include "base/text.h"
#include "commands/queries.h"
#include "commands/registry.h"
#include "commands/verifying.h"
#include "models/model.h"
#include "session/current.h"
#include "syntax/call.h"
#include "syntax/keys.h"
#include "views/answers.h"
#include "views/routes.h"
#include "workspace/workspace.h"

static bool query_route(struct context *context, const struct call *call)
{
    struct track track;
    struct query route;
    struct answer_list list;
    if (!current_sums(context, &track) || !current_route(context, &track, call, &route))
        return false;
    const int64_t cost = prefix_cost(track.table, route.from, route.to);
    if (!current_answer(context, route, cost))
        return false;
    answer_list_start(&list, &context->view);
    answer_list_add(&list, &track, 0, &route, &cost, 1);
    return true;
}

static bool query_sum(struct context *context, const struct call *call)
{
    struct track track;
    struct query range;
    if (!current_sum_range(context, &track, call->arguments, call->count, &range))
        return false;
    const int64_t sum = track_range_sum(&track, range);
    if (!answers_replace(&context->workspace->answers, sum, &context->error))
        return false;
    answer_print_sum(&context->view, &track, range, sum);
    return true;
}

static bool check_table_size(struct context *context, const struct track *track, struct query range)
{
    const size_t length = query_steps(range) + 1;
    const int64_t from = track_index(track, range.from);
    if (length <= ROUTES_LIMIT)
        return true;
    error_set(&context->error, "%zu %s are too many for a table of all routes: the limit is %d",
              length, track->model->positions, ROUTES_LIMIT);
    error_hint(&context->error,
               "'query all FROM TO' takes a part, such as 'query all %" PRId64 " %" PRId64 "'",
               from, from + 9);
    return false;
}

/* The costs for `expect`, in the order of the table. Past its limit, they are only counted. */
static bool collect_answers(const struct track *track, struct query range, struct answers *answers,
                            struct error *error)
{
    int64_t costs[ROUTES_LIMIT];
    for (size_t from = range.from; from <= range.to; from++) {
        for (size_t to = range.from; to <= range.to; to++)
            costs[to - range.from] = prefix_cost(track->table, from, to);
        if (!answers_add(answers, costs, query_steps(range) + 1, error))
            return false;
    }
    return true;
}

static bool query_all(struct context *context, const struct call *call)
{
    struct answers *kept = &context->workspace->answers;
    struct answers answers = {0};
    struct track track;
    struct query ends;
    if (!current_track(context, &track) ||
        !current_range(context, &track, call->arguments, call->count, &ends))
        return false;
    const struct query range = query_between(query_low(ends), query_high(ends));
    const bool answered = check_table_size(context, &track, range) &&
                          current_sums(context, &track) &&
                          collect_answers(&track, range, &answers, &context->error) &&
                          routes_print(&context->view, &track, range, &context->error);
    numbers_free(answered ? &kept->kept : &answers.kept);
    if (answered)
        *kept = answers;
    return answered;
}

static const struct form form_all = {"all", TAKES(0) | TAKES(2)};
static const struct form form_sum = {"sum", TAKES(2)};
static const struct form *const query_forms[] = {&form_all, &form_sum, NULL};

static bool run_query(struct context *context, const struct call *call)
{
    if (call->form == &form_all)
        return query_all(context, call);
    return call->form == &form_sum ? query_sum(context, call) : query_route(context, call);
}

static const struct command query_command = {
    .name = "query",
    .arguments = "FROM TO | all [FROM TO] | sum L R",
    .counts = TAKES(2),
    .forms = query_forms,
    .keys = {&key_all},
    .summary = "the cost of a route or of all, or a range's sum",
    .help = "Prints the cheapest cost as a bare number. It becomes the last query, which 'path', "
            "'explain', 'plot' and 'walk' take when given no FROM and TO. 'query all' prints a "
            "table of every route among up to 2000 positions, and names the dearest. 'query sum' "
            "adds up the values from L to R, both included. Neither changes the last query.",
    .example = "query 1 7",
    .run = run_query,
};

static bool compare_model(struct context *context, struct track track, struct query route,
                          struct comparison_row *row)
{
    struct cache *cache = &workspace_current(context->workspace)->array->cache;
    track.model = row->model;
    row->fits = cache_price(cache, &track, route, &row->cost, &row->back, &row->reason);
    if (!row->fits)
        context->error = row->reason;
    return row->fits || row->reason.kind == ERROR_INVALID;
}

static bool run_compare(struct context *context, const struct call *call)
{
    struct comparison_row rows[MODEL_COUNT] = {0};
    struct track track;
    struct query route;
    if (!current_track(context, &track) || !current_route(context, &track, call, &route))
        return false;
    for (size_t i = 0; i < MODEL_COUNT; i++) {
        rows[i].model = models[i];
        if (!compare_model(context, track, route, &rows[i]))
            return false;
    }
    current_remember(context, route);
    comparison_print(&context->view, &track, route, rows, MODEL_COUNT);
    return true;
}

static const struct command compare_command = {
    .name = "compare",
    .arguments = "[FROM TO]",
    .counts = TAKES(0) | TAKES(2),
    .summary = "both models and both directions, side by side",
    .help = "Answers one query under each model, there and back. FROM and TO are numbered as they "
            "are now in every row. A model that the array does not fit shows its reason.",
    .example = "compare 1 7",
    .run = run_compare,
};

static const struct command *const commands[] = {&query_command,   &queries_command, &solve_command,
                                                 &compare_command, &verify_command,  NULL};
const struct command_group query_commands = {"Queries", commands};
