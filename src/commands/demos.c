/* demo, prev, stop */
#include <string.h>

#include "base/text.h"
#include "commands/registry.h"
#include "io/path.h"
#include "lessons/lessons.h"
#include "session/context.h"
#include "session/player.h"
#include "views/cell.h"
#include "views/prose.h"

static void list_lessons(struct context *context)
{
    const struct view *view = &context->view;
    for (const struct lesson *lesson = lessons; lesson->name; lesson++) {
        const struct field fields[] = {{"name", cell_text(lesson->name)},
                                       {"summary", cell_text(lesson->summary)}};
        if (view->format == FORMAT_TEXT)
            prose_entry(view->sink, lesson->name, 10, lesson->summary);
        else
            fields_print(view, fields, COUNT_OF(fields), lesson == lessons);
    }
    context_confirm(context, "'demo NAME' plays a lesson, and 'demo FILE' any script");
}

static struct source *open_script(struct context *context, const struct word *word,
                                  const struct lesson *lesson)
{
    if (lesson)
        return source_open_text(lesson->name, lesson->script, strlen(lesson->script),
                                &context->error);
    struct source *source = context_open(context, word);
    if (source || path_exists(buffer_text(&context->path)))
        return source;
    error_hint(&context->error, "it is no lesson either; 'demo' lists those");
    for (lesson = lessons; lesson->name; lesson++)
        if (text_resembles(word->text, lesson->name))
            error_hint(&context->error, "did you mean 'demo %s'?", lesson->name);
    return NULL;
}

static bool run_demo(struct context *context, const struct call *call)
{
    if (call->count == 0) {
        list_lessons(context);
        return true;
    }
    if (context->player) {
        error_set(&context->error, "a demo is already playing");
        error_hint(&context->error, "'stop' leaves it");
        return false;
    }
    const struct lesson *lesson = lessons_find(call->arguments[0].text);
    const struct settings settings = lesson ? settings_default() : context->first_settings;
    struct source *source = open_script(context, &call->arguments[0], lesson);
    struct player *player = source ? player_open(source, lesson != NULL, &context->error) : NULL;
    source_close(source);
    if (!player)
        return false;
    const struct input input = {INPUT_DEMO, .script = lesson ? "" : player->name,
                                .nesting = context->inputs[context->depth - 1].nesting};
    if (!player_begin(player, context->workspace, &settings, &context->error)) {
        player_close(player, NULL);
        return false;
    }
    if (!context_push(context, input)) {
        player_close(player, context->workspace);
        return false;
    }
    player->waits = context->has_presenter && context->view.sink->is_terminal;
    context->player = player;
    return true;
}

static const struct command demo_command = {
    .name = "demo",
    .arguments = "[NAME | FILE]",
    .counts = TAKES(0) | TAKES(1),
    .completion = COMPLETE_LESSONS,
    .is_unrecorded = true,
    .summary = "list the lessons, or play one, or any script",
    .help = "Plays a script as a presentation. Its comments are the narration, and Enter runs the "
            "next command. In between, type any command to answer a question; Enter then resumes "
            "from the demo's own state. Your arrays and settings come back afterwards.",
    .example = "demo tour",
    .run = run_demo,
};

static bool require_demo(struct context *context)
{
    if (context->player)
        return true;
    error_set(&context->error, "no demo is playing");
    error_hint(&context->error, "'demo' lists the lessons");
    return false;
}

static bool run_prev(struct context *context, const struct call *call)
{
    struct player *player = context->player;
    (void)call;
    if (!require_demo(context))
        return false;
    if (!context->is_typed || !player->waits)
        return FAIL(&context->error, "prev is for the presenter to type between two steps");
    if (player->next == 0)
        return FAIL(&context->error, "this is the first step");
    if (!player_return_to(player, player->next - 1, context->workspace, &context->error))
        return false;
    player->is_narrated = false;
    return true;
}

static const struct command prev_command = {
    .name = "prev",
    .arguments = "",
    .counts = TAKES(0),
    .is_unrecorded = true,
    .summary = "go back one step of the demo",
    .help = "Restores the arrays and settings from before the demo's last step, and shows that "
            "step's narration again. No command is run until you press Enter.",
    .example = "prev",
    .run = run_prev,
};

static bool run_stop(struct context *context, const struct call *call)
{
    (void)call;
    if (!require_demo(context))
        return false;
    context->player->is_stopped = true;
    return true;
}

static const struct command stop_command = {
    .name = "stop",
    .arguments = "",
    .counts = TAKES(0),
    .is_unrecorded = true,
    .summary = "leave the demo",
    .help = "Leaves the demo, and brings back your own arrays and settings.",
    .example = "stop",
    .run = run_stop,
};

static const struct command *const commands[] = {&demo_command, &prev_command, &stop_command, NULL};
const struct command_group demo_commands = {"Demos", commands};
