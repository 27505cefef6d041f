/* print, route, reach */
#include "base/memory.h"
#include "base/text.h"
#include "commands/registry.h"
#include "session/current.h"
#include "syntax/call.h"
#include "syntax/evaluation.h"
#include "syntax/keys.h"
#include "views/answers.h"
#include "views/steps.h"

static bool print_formula(struct context *context, struct formula *formula, const char *text)
{
    struct track track;
    int64_t value = 0;
    if (!current_for_formula(context, formula, &track) ||
        !evaluation_value(formula, &track, &value, &context->error) ||
        !answers_replace(&context->workspace->answers, value, &context->error))
        return false;
    answer_print_value(&context->view, text_skip_blanks(text), value);
    if (formula->has_inequality && context->view.format == FORMAT_TEXT && !context->is_redirected)
        context_advise(context, "the comparison holds; this is the value of its first side");
    return true;
}

static bool run_print(struct context *context, const struct call *call)
{
    struct buffer text = {0};
    bool printed = call_join(call, &text, &context->error);
    if (printed) {
        struct formula formula;
        printed = formula_parse(&formula, buffer_text(&text), GRAMMAR_PRINT, &context->error) &&
                  print_formula(context, &formula, buffer_text(&text));
        formula_free(&formula);
    }
    if (printed)
        current_note_file(context, call);
    buffer_free(&text);
    return printed;
}

static const struct command print_command = {
    .name = "print",
    .arguments = "EXPRESSION",
    .counts = TAKES_AT_LEAST(1),
    .takes_formula = true,
    .summary = "work out a formula over a[] and the prefix rows",
    .help =
        "Prints the value as a bare number. An expression has whole numbers, the length n, "
        "a[], right[], left[], sum[], cost(FROM,TO), + and -, max(), min(), abs() and brackets. "
        "Sides joined by =, !=, <, <=, > or >= are compared: it prints the first side, or fails "
        "if a comparison is false. A line that starts with a cell needs no 'print', and "
        "'a[4] = 13' is 'set 4 13'.",
    .example = "print right[7] - right[3]",
    .run = run_print,
};

/* Goes on from `stop` to `position`. */
static bool move_on(struct stop *stop, const struct track *track, size_t position,
                    struct error *error)
{
    const struct query leg = query_between(stop->position, position);
    const int64_t jump = leg.from == leg.to ? -1 : track->model->move_cost(track, leg.from, leg.to);
    const int64_t cost = jump >= 0 ? jump : prefix_cost(track->table, leg.from, leg.to);
    stop->position = position;
    if (__builtin_add_overflow(stop->cost, cost, &stop->cost))
        return FAIL(error, "the total %s passes the limit of 2^63 - 1 here", track->model->cost);
    if (__builtin_add_overflow(stop->moves, jump >= 0 ? 1 : query_steps(leg), &stop->moves))
        return FAIL(error, "the route has too many moves to count");
    return true;
}

static bool price_trip(struct context *context, const struct call *call, const struct track *track,
                       struct stop *stops)
{
    struct stop stop = {0};
    for (size_t i = 0; i < call->count; i++) {
        size_t position = 0;
        if (!current_position(context, track, &call->arguments[i], &position))
            return false;
        if (i == 0)
            stop.position = position;
        else if (!move_on(&stop, track, position, &context->error))
            return call_blame(&call->arguments[i], &context->error);
        stops[i] = stop;
    }
    steps_print_trip(&context->view, track, &(struct trip){stops, call->count});
    return sink_check(context->view.sink, &context->error) &&
           current_answer(context, query_between(stops[0].position, stop.position), stop.cost);
}

static bool run_route(struct context *context, const struct call *call)
{
    struct track track;
    if (!current_sums(context, &track))
        return false;
    struct stop *stops = memory_allocate_zeroed(call->count, sizeof *stops, &context->error);
    const bool priced = stops && price_trip(context, call, &track, stops);
    memory_free(stops);
    return priced;
}

static const struct command route_command = {
    .name = "route",
    .arguments = "P P...",
    .counts = TAKES_AT_LEAST(2),
    .keys = {&key_all},
    .summary = "price a route of your own, beside the best",
    .help = "Goes to each position P in turn: under server in one move, and under minecraft by "
            "walking straight there. Try to beat the prefix sums. 'expect' sees your route's cost, "
            "and 'path' then shows the best between its ends.",
    .example = "route 1 5 3",
    .run = run_route,
};

static bool run_reach(struct context *context, const struct call *call)
{
    struct track track;
    size_t from = 0;
    int64_t budget = 0;
    if (!current_sums(context, &track) ||
        !current_position(context, &track, &call->arguments[0], &from) ||
        !call_number(&call->arguments[1], "a budget", 0, INT64_MAX, &budget, &context->error))
        return false;
    steps_print_reach(&context->view, &track, from, budget);
    return true;
}

static const struct command reach_command = {
    .name = "reach",
    .arguments = "FROM BUDGET",
    .counts = TAKES(2),
    .summary = "how far a budget goes in each direction",
    .help = "Finds the farthest position on each side of FROM that costs at most BUDGET to get to, "
            "and what the next step would add. The two rows never decrease, so a binary search "
            "does it.",
    .example = "reach 4 3",
    .run = run_reach,
};

static const struct command *const commands[] = {&print_command, &route_command, &reach_command,
                                                 NULL};
const struct command_group exploring_commands = {"Exploring", commands};
