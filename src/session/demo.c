#include "session/demo.h"

#include "base/memory.h"
#include "base/text.h"
#include "views/building_code.h"
#include "views/narration.h"
#include "views/page/html.h"
#include "views/prose.h"

struct demo *demo_open(struct deck *deck, bool has_audience, struct workspace *workspace,
                       const struct settings *settings, struct error *error)
{
    struct demo *demo = memory_allocate(1, sizeof *demo, error);
    if (demo) {
        *demo = (struct demo){*deck, .has_audience = has_audience, .workspace = workspace,
                              .users = *workspace};
        if (deck->array_use == ARRAY_MADE || deck->is_lesson) {
            workspace_start(workspace, settings);
            return demo;
        }
        if (workspace_copy(&demo->users, workspace, error)) {
            workspace->walk.takes_enter = false;
            return demo;
        }
    }
    memory_free(demo);
    deck_free(deck);
    return NULL;
}

static bool take_snapshot(struct demo *demo, struct error *error)
{
    if (demo->snapshot_count > demo->next)
        return true;
    struct workspace *snapshots = memory_grow(demo->snapshots, &demo->snapshot_capacity,
                                              demo->next + 1, sizeof *snapshots, error);
    if (!snapshots)
        return false;
    demo->snapshots = snapshots;
    if (!workspace_copy(&snapshots[demo->next], demo->workspace, error))
        return false;
    demo->snapshot_count++;
    return true;
}

static void keep_snapshots(struct demo *demo, size_t count)
{
    while (demo->snapshot_count > count)
        workspace_free(&demo->snapshots[--demo->snapshot_count]);
}

static bool restore(struct demo *demo, size_t step, struct error *error)
{
    struct workspace restored;
    if (!workspace_copy(&restored, &demo->snapshots[step], error))
        return false;
    restored.walk.takes_enter = false; /* Enter now goes on with the demo, not with its walk */
    workspace_replace(demo->workspace, &restored);
    keep_snapshots(demo, step + 1);
    demo->next = step;
    return true;
}

/* Goes up, so that what follows appears at the prompt where Enter was pressed. */
static void erase_prompt(struct sink *sink)
{
    if (sink->has_cursor)
        sink_text(sink, "\033[A\r\033[K");
}

/* How much of the narration can be shown without pushing away what has not been read. */
static size_t measure_screenful(const struct demo *demo, const struct sink *sink, const char *text,
                                size_t length)
{
    const size_t shown = sink_lines_shown();
    const bool is_last = demo->next == demo->deck.count;
    const size_t used = shown + 1 + is_last; /* with the prompt, and "That was the last step" */
    if (used + narration_height(sink, text, length) <= sink->height)
        return length;
    return shown > 2 ? 0 : narration_fitting(sink, text, length, sink->height - shown - 2);
}

static void print_screenful(struct demo *demo, struct sink *sink)
{
    const struct deck *deck = &demo->deck;
    const struct step *step = &deck->steps[demo->next];
    const char *text = deck->script.bytes + step->narration + demo->narrated;
    const size_t length = step->command - step->narration - demo->narrated;
    sink_measure(sink);
    const size_t shown = demo->has_audience ? measure_screenful(demo, sink, text, length) : length;
    narration_print(sink, text, shown);
    demo->narrated += shown;
    if (narration_height(sink, text + shown, length - shown) > 0) {
        if (text_starts_with(text + shown, NARRATION_CODE)) /* it will be copied with the code */
            sink_format(sink, "%s ", building_comment_mark(demo->language));
        prose_remark(sink, "Enter for more");
        demo->state = DEMO_HOLDING;
    } else if (demo->has_audience && demo->next == deck->count) {
        /* The demo stays open, since an audience asks its questions at the end. */
        prose_line(sink, "That was the last step. Enter leaves, 'prev' goes back.");
    }
}

/* The closing narration is a step of the page too, if there is any. */
static void start_step_on_page(const struct demo *demo, struct sink *sink)
{
    const struct step *step = &demo->deck.steps[demo->next];
    const char *text = demo->deck.script.bytes + step->narration;
    const size_t length = step->command - step->narration;
    if (demo->next < demo->deck.count || !narration_is_empty(text, length))
        narration_write(html_start_step(sink), text, length);
}

bool demo_narrate(struct demo *demo, struct sink *sink, struct error *error)
{
    const struct walk *walk = &demo->workspace->walk;
    const size_t count = demo->deck.count;
    demo->is_unseen = false;
    if (demo->has_audience && demo->snapshot_count == 0)
        prose_line(sink, "%zu %s. Enter plays the next, 'prev' goes back, 'stop' leaves.", count,
                   text_plural(count, "step", "steps"));
    if (demo->has_audience && !take_snapshot(demo, error)) {
        demo->state = DEMO_STOPPED;
        return false;
    }
    if (demo->state == DEMO_HOLDING)
        erase_prompt(sink);
    else
        demo->narrated = 0;
    demo->state = DEMO_WAITING;
    if (demo->next < demo->goal)
        return true;
    if (html_is_page(sink)) {
        start_step_on_page(demo, sink);
    } else if (walk_goes_on(walk) && walk->takes_enter) {
        prose_remark(sink, "each Enter takes one step; 'next K' takes K steps");
        demo->state = DEMO_HOLDING;
    } else {
        print_screenful(demo, sink);
    }
    return true;
}

bool demo_play(struct demo *demo, struct sink *sink, struct source **lines, struct error *error)
{
    const struct deck *deck = &demo->deck;
    const struct step *step = &deck->steps[demo->next];
    const size_t goal = demo->goal;
    *lines = NULL;
    /* If anything below fails, a jump ends here, and so does a demo that nobody is watching. */
    demo->goal = 0;
    if (demo->next == deck->count || !demo->has_audience)
        demo->state = DEMO_STOPPED;
    if (demo->next == deck->count)
        return true;
    if (demo->has_audience) /* stepping a walk does not count as a change */
        demo->workspace->walk = demo->snapshots[demo->next].walk;
    const bool was_changed =
        demo->has_audience && !workspace_is_like(demo->workspace, &demo->snapshots[demo->next]);
    if (demo->has_audience && !restore(demo, demo->next, error))
        return false;
    *lines = source_open_text(deck->name, deck->script.bytes + step->command,
                              step[1].narration - step->command, error);
    if (!*lines)
        return false;
    (*lines)->line = step->line;
    demo->goal = goal;
    demo->is_unseen = demo->next++ < goal;
    demo->state = DEMO_ARRIVED;
    if (demo->has_audience && !demo->is_unseen)
        erase_prompt(sink);
    if (was_changed)
        prose_remark(sink, DEMO_PUT_BACK);
    return true;
}

void demo_aim(struct demo *demo, size_t step)
{
    demo->goal = step;
    demo->state = DEMO_JUMPING;
}

bool demo_jump(struct demo *demo, struct error *error)
{
    demo->state = DEMO_ARRIVED;
    return restore(demo, size_min(demo->goal, demo->snapshot_count - 1), error);
}

void demo_halt(struct demo *demo)
{
    demo->goal = 0;
    demo->is_unseen = false;
}

void demo_stop(struct demo *demo)
{
    demo->state = DEMO_STOPPED;
}

void demo_close(struct demo *demo)
{
    workspace_replace(demo->workspace, &demo->users);
    keep_snapshots(demo, 0);
    memory_free(demo->snapshots);
    deck_free(&demo->deck);
    memory_free(demo);
}
