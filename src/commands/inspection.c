/* path, explain, prefix, plot, walk, next, back */
#include "commands/registry.h"
#include "session/current.h"
#include "session/walking.h"
#include "syntax/call.h"
#include "syntax/keys.h"
#include "views/explanation.h"
#include "views/plot/figure.h"
#include "views/plot/picture.h"
#include "views/steps.h"

static bool find_route(struct context *context, const struct call *call, struct track *track,
                       struct query *route)
{
    return current_sums(context, track) && current_route(context, track, call, route);
}

static bool run_path(struct context *context, const struct call *call)
{
    struct track track;
    struct query route;
    if (!find_route(context, call, &track, &route))
        return false;
    steps_print(&context->view, &track, route, 2);
    return sink_check(context->view.sink, &context->error) &&
           current_answer(context, route, prefix_cost(track.table, route.from, route.to));
}

static const struct command path_command = {
    .name = "path",
    .arguments = "[FROM TO]",
    .counts = TAKES(0) | TAKES(2),
    .keys = {&key_all},
    .summary = "every step, with its cost and the running total",
    .help = "Lists the steps from FROM to TO. Without them it takes the last query, or else the "
            "whole array.",
    .example = "path 1 7",
    .run = run_path,
};

static const struct form form_sum = {"sum", TAKES(0) | TAKES(2)};
static const struct form *const row_forms[] = {&form_sum, NULL};

static bool explain_sum(struct context *context, const struct call *call)
{
    struct track track;
    struct query range;
    if (!current_sum_range(context, &track, call->arguments, call->count, &range))
        return false;
    if (context->view.is_figure)
        figure_explain_sum(context->view.sink, &track, range);
    else
        explanation_print_sum(&context->view, &track, range);
    return true;
}

static bool run_explain(struct context *context, const struct call *call)
{
    struct track track;
    struct query route;
    if (call->form == &form_sum)
        return explain_sum(context, call);
    if (!find_route(context, call, &track, &route))
        return false;
    if (context->view.is_figure)
        figure_explain(context->view.sink, &track, route);
    else
        explanation_print_route(&context->view, &track, route);
    current_remember(context, route);
    return true;
}

static const struct command explain_command = {
    .name = "explain",
    .arguments = "[sum] [FROM TO]",
    .forms = row_forms,
    .counts = TAKES(0) | TAKES(2),
    .keys = {&key_all},
    .summary = "the prefix row that is used, and the subtraction",
    .help = "Shows how one subtraction gives a route's cost, and that the steps add up to the "
            "same. Without FROM and TO it takes the last query, or else the whole array. With "
            "'sum' it does so for the total of the values from FROM to TO, or of them all. Sent to "
            "a file NAME.svg, it is a figure for a slide.",
    .example = "explain 7 1",
    .draws = true,
    .run = run_explain,
};

static bool prefix_sum(struct context *context, const struct call *call)
{
    struct track track;
    struct query range;
    if (!current_sum_range(context, &track, call->arguments, call->count, &range))
        return false;
    if (context->view.is_figure)
        figure_row(context->view.sink, &track, ROW_SUM, range);
    else
        explanation_print_totals(&context->view, &track, range);
    return true;
}

static bool run_prefix(struct context *context, const struct call *call)
{
    struct track track;
    struct query range;
    if (call->form == &form_sum)
        return prefix_sum(context, call);
    if (!current_sums(context, &track) ||
        !current_range(context, &track, call->arguments, call->count, &range))
        return false;
    if (context->view.is_figure)
        figure_prefix(context->view.sink, &track, range);
    else
        explanation_print_rows(&context->view, &track, range);
    return true;
}

static const struct command prefix_command = {
    .name = "prefix",
    .arguments = "[sum] [FROM TO]",
    .forms = row_forms,
    .counts = TAKES(0) | TAKES(2),
    .keys = {&key_all},
    .summary = "values, step costs and both prefix rows",
    .help = "Shows the two rows that answer every query: right[i] is the cost from the first "
            "position to i, and left[i] the cost from i back to the first. With 'sum' it shows "
            "sum[], the running total of the values themselves. Sent to a file NAME.svg, it is a "
            "figure for a slide.",
    .example = "prefix",
    .draws = true,
    .run = run_prefix,
};

static const struct key key_answer = {"answer", keys_yes_or_no, NULL,
                                      "show the costs (default yes), or leave them out to ask"};

/* A lesson's figure shows no prefix row before the lesson has spoken of it. */
static enum plot_detail choose_detail(const struct context *context, struct query route)
{
    const struct demo *demo = context->session->demo;
    const char *row = steps_row(route) == ROW_LEFT ? "left[" : "right[";
    const bool is_early =
        demo && !context->is_typed && deck_withholds(&demo->deck, demo->next - 1, row);
    return is_early ? PLOT_COSTS : PLOT_SUBTRACTION;
}

static bool run_plot(struct context *context, const struct call *call)
{
    struct track track;
    struct query route;
    const bool hides_costs = !call_key_is_yes(call, &key_answer, true);
    if (!find_route(context, call, &track, &route))
        return false;
    if (context->view.is_figure)
        figure_plot(context->view.sink, &track, route,
                    hides_costs ? PLOT_QUESTION : choose_detail(context, route));
    else
        picture_plot(context->view.sink, &track, route, hides_costs);
    current_remember(context, route);
    return true;
}

static const struct command plot_command = {
    .name = "plot",
    .arguments = "[FROM TO]",
    .counts = TAKES(0) | TAKES(2),
    .keys = {&key_answer},
    .summary = "a picture of the array, the route and its costs",
    .help = "Draws the terrain with its falls, or the servers on a number line with an arrow to "
            "each one's closest. S is the start and T the target; each step's cost stands under "
            "the place where it arrives. A short route zooms in on a long array. "
            "Sent to a file NAME.svg, it is a figure for a slide.",
    .example = "plot 1 7",
    .draws = true,
    .run = run_plot,
};

static bool run_walk(struct context *context, const struct call *call)
{
    struct track track;
    struct query route;
    if (!find_route(context, call, &track, &route) ||
        !walking_start(context, (struct walk){true, route, .kind = WALK_ROUTE}))
        return false;
    current_remember(context, route);
    return true;
}

static const struct command walk_command = {
    .name = "walk",
    .arguments = "[FROM TO]",
    .counts = TAKES(0) | TAKES(2),
    .summary = "go along the route step by step, on the picture",
    .help = "Stands at FROM, marked @. Then 'next' or an empty line takes a step, and 'back' "
            "returns. Until it arrives, an edit or a change of model redraws it. Another array "
            "ends the "
            "walk. Sent to a file NAME.svg, each of 'walk', 'next' and 'back' writes its frame as "
            "a figure.",
    .example = "walk 1 7",
    .draws = true,
    .walks = true,
    .run = run_walk,
};

static bool move(struct context *context, const struct call *call, bool forwards)
{
    struct walk walk = context->workspace->walk;
    int64_t wanted = 1;
    if (call->count > 0 && !call_number(&call->arguments[0], "a number of steps", 1, INT64_MAX,
                                        &wanted, &context->error))
        return false;
    if (!walk.is_active && walk.kind == WALK_ROW) {
        error_set(&context->error, "no walk is under way: the filling of %s[] has ended",
                  row_names[walk.row]);
        error_hint(&context->error, "'build %s INDEX' takes it up at that cell",
                   row_names[walk.row]);
        return false;
    }
    if (!walk.is_active) {
        error_set(&context->error, "no walk is under way on this array");
        error_hint(&context->error, "'walk FROM TO' starts one%s",
                   context->session->demo ? "; in a demo, Enter goes on and 'prev' goes back" : "");
        return false;
    }
    const size_t room = forwards ? query_steps(walk.route) - walk.steps : walk.steps;
    const size_t steps = (uint64_t)wanted < room ? (size_t)wanted : room;
    walk.steps = forwards ? walk.steps + steps : walk.steps - steps;
    return walking_move(context, walk);
}

static bool run_next(struct context *context, const struct call *call)
{
    return move(context, call, true);
}

static const struct command next_command = {
    .name = "next",
    .arguments = "[K]",
    .counts = TAKES(0) | TAKES(1),
    .summary = "take the walk's next step, or K of them",
    .help = "Goes on along the walk, or the row that 'build' is filling, at most to its end. An "
            "empty line at the prompt does the same. 'next > NAME.svg' writes the new frame as a "
            "figure.",
    .example = "next 2",
    .draws = true,
    .walks = true,
    .run = run_next,
};

static bool run_back(struct context *context, const struct call *call)
{
    return move(context, call, false);
}

static const struct command back_command = {
    .name = "back",
    .arguments = "[K]",
    .counts = TAKES(0) | TAKES(1),
    .summary = "take back the walk's last step, or K of them",
    .help = "Rewinds the walk, or the row that 'build' is filling, at most to its start. 'back > "
            "NAME.svg' writes the new frame as a figure.",
    .example = "back",
    .draws = true,
    .walks = true,
    .run = run_back,
};

static const struct command *const commands[] = {
    &path_command, &explain_command, &prefix_command, &plot_command,
    &walk_command, &next_command,    &back_command,   NULL};
const struct command_group inspection_commands = {"Inspection", commands};
