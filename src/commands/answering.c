/* query, compare, verify */
#include "base/memory.h"
#include "base/text.h"
#include "commands/queries.h"
#include "commands/registry.h"
#include "io/progress.h"
#include "models/model.h"
#include "session/current.h"
#include "syntax/call.h"
#include "views/answers.h"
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

static const struct form form_sum = {"sum", TAKES(2)};
static const struct form *const query_forms[] = {&form_sum, NULL};

static bool run_query(struct context *context, const struct call *call)
{
    return call->form == &form_sum ? query_sum(context, call) : query_route(context, call);
}

static const struct command query_command = {
    .name = "query",
    .arguments = "FROM TO",
    .counts = TAKES(2),
    .forms = query_forms,
    .summary = "the cost of going from FROM to TO",
    .help = "Prints the cheapest cost as a bare number. It becomes the last query, which 'path', "
            "'explain', 'plot' and 'walk' take when given no FROM and TO.",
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

/* Searches from each position of `starts`, and compares the costs to each position of `ends`. */
static bool search_pairs(struct context *context, const struct track *track, struct query starts,
                         struct query ends, struct verification *result)
{
    int64_t *costs = memory_allocate(track->length, sizeof *costs, &context->error);
    bool searched = costs != NULL;
    for (size_t from = starts.from; searched && from <= starts.to && !result->differs; from++) {
        progress_show("searching", from, track->length);
        searched = search_from(track, from, costs, &context->error);
        for (size_t to = ends.from; searched && to <= ends.to && !result->differs; to++) {
            result->pairs++;
            result->query = query_between(from, to);
            result->searched = costs[to];
            result->summed = prefix_cost(track->table, from, to);
            result->differs = result->searched != result->summed;
        }
    }
    memory_free(costs);
    return searched;
}

static bool run_verify(struct context *context, const struct call *call)
{
    enum { ALL_PAIRS_LIMIT = 500, ONE_PAIR_LIMIT = 10000 };
    struct verification result = {0};
    struct track track;
    struct query range;
    if (!current_sums(context, &track) ||
        !current_range(context, &track, call->arguments, call->count, &range))
        return false;
    const bool all = call->count == 0;
    if (track.length > (all ? ALL_PAIRS_LIMIT : ONE_PAIR_LIMIT))
        return FAIL(&context->error,
                    "searching %zu %s would take long: the limit is %d for all pairs, and %d for "
                    "'verify FROM TO'",
                    track.length, track.model->positions, ALL_PAIRS_LIMIT, ONE_PAIR_LIMIT);
    if (!search_pairs(context, &track, all ? range : query_between(range.from, range.from),
                      all ? range : query_between(range.to, range.to), &result))
        return false;
    comparison_print_search(&context->view, &track, &result);
    context->found_difference = result.differs;
    return true;
}

static const struct command verify_command = {
    .name = "verify",
    .arguments = "[FROM TO]",
    .counts = TAKES(0) | TAKES(2),
    .summary = "confirm answers by a shortest-path search",
    .help = "Searches every legal move, with no prefix sums, and compares the answers. Without "
            "arguments it does all pairs of up to 500 values; one pair may have 10000.",
    .example = "verify",
    .run = run_verify,
};

static const struct command *const commands[] = {&query_command,   &queries_command, &solve_command,
                                                 &compare_command, &verify_command,  NULL};
const struct command_group query_commands = {"Queries", commands};
