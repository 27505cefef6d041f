#include "session/walking.h"

#include "session/current.h"
#include "views/building.h"
#include "views/building_code.h"
#include "views/page/html.h"
#include "views/plot/figure.h"
#include "views/plot/picture.h"
#include "views/redraw.h"

enum { FRAMES_AT_EACH_END = 8 };

/* Which frames a page gets, by their steps. */
struct film {
    size_t first, last;
    bool plays; /* it opens on the first frame, and the page's Next goes through it */
};

static void draw_figure(struct sink *sink, const struct track *track, const struct walk *walk)
{
    if (walk->kind == WALK_ROUTE)
        figure_walk(sink, track, walk);
    else
        figure_build(sink, track, walk->row, walk->steps);
}

static void add_film(struct sink *page, const struct track *track, const struct walk *walk,
                     struct film film)
{
    for (enum html_layout layout = 0; layout < HTML_LAYOUT_COUNT; layout++) {
        struct sink *markup = html_start_figure(page, layout, film.plays);
        struct walk frame = *walk;
        for (frame.steps = film.first; frame.steps <= film.last; frame.steps++) {
            const bool is_in_middle = frame.steps - film.first >= FRAMES_AT_EACH_END &&
                                      film.last - frame.steps >= FRAMES_AT_EACH_END;
            if (is_in_middle)
                frame.steps = film.last - FRAMES_AT_EACH_END + 1;
            draw_figure(markup, track, &frame);
        }
        html_end_figure(markup);
    }
}

void walking_add_to_page(struct sink *page, const struct track *track, const struct walk *walk,
                         size_t first, size_t last)
{
    add_film(page, track, walk, (struct film){first, last, false});
}

static void print_code(struct sink *sink, const struct track *track, const struct walk *walk)
{
    if (walk->shows_code)
        building_print_code(sink, track, walk->row, walk->steps, walk->language);
}

static void print_text(struct sink *sink, const struct track *track, const struct walk *walk)
{
    if (walk->kind == WALK_ROUTE)
        picture_print_walk(sink, track, walk);
    else
        building_print_cell(sink, track, walk->row, walk->steps);
    print_code(sink, track, walk);
}

/* The frame is made aside, so that its rows can be counted. */
static bool print_on_screen(struct sink *screen, const struct track *track, const struct walk *walk,
                            struct redraw_rules rules, struct error *error)
{
    struct buffer frame = {0};
    struct sink aside;
    sink_start_memory(&aside, &frame);
    aside.is_terminal = true;
    aside.has_color = screen->has_color;
    aside.has_unicode = screen->has_unicode;
    aside.width = screen->width;
    aside.height = screen->height;
    print_text(&aside, track, walk);
    sink_flush(&aside);
    const bool is_made = buffer_check(&frame, error);
    if (is_made)
        redraw_print(screen, buffer_text(&frame), rules);
    buffer_free(&frame);
    return is_made;
}

static bool show(struct context *context, struct sink *sink, const struct walk *walk,
                 struct film film, struct redraw_rules rules)
{
    struct track track;
    if (!current_row(context, &track, walk->row))
        return false;
    if (walk->row == ROW_SUM && !track_check_total(&track, walk->steps, &context->error))
        return false;
    if (html_is_page(sink)) {
        add_film(sink, &track, walk, film);
        print_code(sink, &track, walk);
    } else if (context->view.is_figure) {
        draw_figure(sink, &track, walk);
    } else if (sink == sink_standard_output() && sink->has_cursor) {
        return print_on_screen(sink, &track, walk, rules, &context->error);
    } else {
        print_text(sink, &track, walk);
    }
    return true;
}

static struct film one_frame(const struct walk *walk)
{
    return (struct film){walk->steps, walk->steps, false};
}

/* A demo's own walk is stepped by its audience, unless the script's next command does that. */
static bool is_left_to_audience(const struct demo *demo, const struct walk *walk)
{
    return demo && walk->kind == WALK_ROUTE && !demo->deck.steps[demo->next].moves_walk;
}

bool walking_start(struct context *context, struct walk walk)
{
    const struct demo *demo = context->session->demo;
    const bool plays = is_left_to_audience(demo, &walk);
    /* A row is never shown beyond its cell, which the next question may ask for. */
    const struct film film = {0, plays ? query_steps(walk.route) : walk.steps, plays};
    walk.takes_enter = context->is_typed || (plays && demo->has_audience && !demo->is_unseen);
    if (!show(context, context->view.sink, &walk, film, (struct redraw_rules){0}))
        return false;
    context->workspace->walk = walk;
    const bool interrupts_demo =
        context->is_typed && demo && !context->session->quiz && demo->next < demo->deck.count;
    if (interrupts_demo && walk_goes_on(&walk))
        context_advise(context, "(each Enter takes one step; 'goto %zu' resumes the demo)",
                       demo->next + 1);
    return true;
}

bool walking_move(struct context *context, struct walk walk)
{
    /* While Enter steps a walk, a demo holds its narration back and says only how to go on. */
    const bool is_held = walk.takes_enter && query_steps(walk.route) > 0;
    const struct redraw_rules rules = {
        .may_replace = true,
        .may_wipe_remarks = context->is_typed && is_held,
        .is_prompt_gone = !context->is_typed && context->session->demo,
    };
    if (!show(context, context->view.sink, &walk, one_frame(&walk), rules))
        return false;
    context->workspace->walk = walk;
    return true;
}

void walking_redraw(struct context *context)
{
    const struct walk *walk = &context->workspace->walk;
    if (context->confirms && walk_goes_on(walk))
        show(context, context_report(context), walk, one_frame(walk), (struct redraw_rules){0});
}
