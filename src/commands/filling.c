/* build */
#include "commands/filling.h"

#include "base/text.h"
#include "session/current.h"
#include "syntax/call.h"
#include "views/building.h"

static const struct key key_language = {"language", building_language_names, NULL,
                                        "show the loop in this (default c, which is C++ too)"};

static bool run_build(struct context *context, const struct call *call)
{
    const struct demo *demo = context->session->demo;
    const enum prefix_row row = (enum prefix_row)text_find(row_names, call->arguments[0].text);
    const int chosen = call_key_choice(call, &key_language);
    struct walk walk = {true, .kind = WALK_ROW, .row = row,
                        .language = demo ? demo->language : CODE_C};
    struct track track;
    if (chosen >= 0)
        walk.language = (enum code_language)chosen;
    if (!current_row(context, &track, row))
        return false;
    walk.route = query_between(0, track.length - 1);
    if (call->count > 1)
        return current_position(context, &track, &call->arguments[1], &walk.steps) &&
               current_start_walk(context, walk);
    if (row == ROW_SUM && !track_check_total(&track, track.length - 1, &context->error))
        return false;
    building_print_row(&context->view, &track, row, chosen >= 0 ? CODE_HEIGHT : 0);
    if (chosen >= 0)
        building_print_code(context->view.sink, &track, row, 0, walk.language);
    return true;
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
        "new cell in [] and what it is made from in (), and a loop to copy. Then 'next' or an "
        "empty line fills another cell, and 'back' returns.",
    .example = "build left 4",
    .run = run_build,
};
