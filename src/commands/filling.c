/* build */
#include "commands/filling.h"

#include "base/text.h"
#include "session/current.h"
#include "session/walking.h"
#include "syntax/call.h"
#include "syntax/keys.h"
#include "views/building.h"
#include "views/building_code.h"
#include "views/page/html.h"
#include "views/plot/figure.h"

static const struct key key_language = {"language", building_language_names, NULL,
                                        "show the loop too, in this language; c is also C++"};

/* A demo that was given a language shows the loop beside each cell that its script fills. */
static void choose_code(const struct context *context, const struct call *call, struct walk *walk)
{
    const struct demo *demo = context->session->demo;
    const int chosen = call_key_choice(call, &key_language);
    if (chosen >= 0) {
        walk->shows_code = true;
        walk->language = (enum code_language)chosen;
    } else if (demo && demo->has_language && call->count > 1) {
        walk->shows_code = true;
        walk->language = demo->language;
    }
}

static bool list_row(struct context *context, const struct track *track, const struct walk *walk)
{
    const struct view *view = &context->view;
    if (walk->row == ROW_SUM && !track_check_total(track, track->length - 1, &context->error))
        return false;
    if (view->is_figure) {
        figure_row(view->sink, track, walk->row, walk->route);
        return true;
    }
    if (html_is_page(view->sink))
        walking_add_to_page(view->sink, track, walk, 0, track->length - 1);
    building_print_row(view, track, walk->row, walk->shows_code ? CODE_HEIGHT : 0);
    if (walk->shows_code)
        building_print_code(view->sink, track, walk->row, 0, walk->language);
    return true;
}

static bool run_build(struct context *context, const struct call *call)
{
    const enum prefix_row row = (enum prefix_row)text_find(row_names, call->arguments[0].text);
    struct walk walk = {true, .kind = WALK_ROW, .row = row};
    struct track track;
    if (!current_row(context, &track, row))
        return false;
    walk.route = query_between(0, track.length - 1);
    choose_code(context, call, &walk);
    if (call->count == 1)
        return list_row(context, &track, &walk);
    return current_position(context, &track, &call->arguments[1], &walk.steps) &&
           walking_start(context, walk);
}

const struct command build_command = {
    .name = "build",
    .arguments = "right|left|sum [INDEX]",
    .counts = TAKES(1) | TAKES(2),
    .choices = row_names,
    .keys = {&key_all, &key_language},
    .summary = "how each cell of a prefix row is filled",
    .help =
        "Lists the formula of each cell, as 'print' takes it. sum[] is the ordinary prefix sum, "
        "of the values themselves. With INDEX it shows the row filled only that far, with the "
        "new cell in [] and what it is made from in (). Then 'next' or an "
        "empty line fills another cell, and 'back' returns. Sent to a file NAME.svg, it is a "
        "figure for a slide.",
    .example = "build left 4",
    .draws = true,
    .walks = true,
    .run = run_build,
};
