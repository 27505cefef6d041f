#include "shell/presenter.h"

#include "base/text.h"
#include "session/player.h"
#include "views/narration.h"
#include "views/prose.h"

static void narrate(struct sink *sink, const struct player *player)
{
    const struct step *step = &player->steps[player->next];
    sink_measure(sink);
    narration_print(sink, player->script.bytes + step->narration, step->command - step->narration);
}

static bool finish(struct context *context)
{
    const struct player *player = context->player;
    struct sink *sink = context_sink(context);
    if (player->waits)
        prose_line(sink, "left the demo; your own arrays and settings are back");
    return context_pop(context, true);
}

bool presenter_narrate(struct context *context)
{
    struct player *player = context->player;
    struct sink *sink = context_sink(context);
    if (player->is_stopped)
        return finish(context);
    if (player->is_narrated)
        return true;
    if (player->waits && player->snapshot_count == 0)
        prose_line(sink, "%zu %s. Enter plays the next, 'prev' goes back, 'stop' leaves.",
                   player->count, text_plural(player->count, "step", "steps"));
    if (player->waits && !player_take_snapshot(player, context->workspace, &context->error)) {
        player->is_stopped = true;
        return false;
    }
    narrate(sink, player);
    if (player->waits && player->next == player->count) /* this is when the questions come */
        prose_line(sink, "That was the last step. Enter leaves, 'prev' goes back.");
    player->is_narrated = true;
    return true;
}

bool presenter_play_step(struct context *context)
{
    struct player *player = context->player;
    struct sink *sink = context_sink(context);
    const struct step *step = &player->steps[player->next];
    const struct input *demo = &context->inputs[context->depth - 1];
    /* Should this fail with nobody there to try again, the demo ends too. */
    player->is_stopped = player->next == player->count || !player->waits;
    if (player->next == player->count)
        return true;
    if (player->waits &&
        !player_return_to(player, player->next, context->workspace, &context->error))
        return false;
    struct source *source = source_open_text(player->name, player->script.bytes + step->command,
                                             step[1].narration - step->command, &context->error);
    if (!source || !context_push(context, (struct input){INPUT_STEP, source, demo->script,
                                                         .nesting = demo->nesting}))
        return false;
    source->line = step->line;
    player->next++;
    player->is_stopped = player->is_narrated = false;
    /* Go up, so that the command appears at the prompt where Enter was pressed. */
    if (player->waits && sink->has_cursor)
        sink_text(sink, "\033[A\r\033[K");
    return true;
}
