#include "session/current.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "formats/scan/number.h"
#include "lessons/lessons.h"
#include "syntax/evaluation.h"
#include "views/plain.h"

bool current_track(struct context *context, struct track *track)
{
    const struct slot *slot = workspace_current(context->workspace);
    if (!slot) {
        error_set(&context->error, "no array is loaded");
        error_hint(&context->error, "type 'load 2 5 6 9 11' or 'load FILE', or paste a sample");
        return false;
    }
    *track = workspace_track(context->workspace, slot->array);
    return true;
}

bool current_sums(struct context *context, struct track *track)
{
    return current_track(context, track) &&
           array_sum(workspace_current(context->workspace)->array, track, &context->error);
}

static bool add_totals(struct context *context, struct track *track)
{
    return track_total(track, &workspace_current(context->workspace)->array->cache.totals,
                       &context->error);
}

bool current_row(struct context *context, struct track *track, enum prefix_row row)
{
    if (row != ROW_SUM)
        return current_sums(context, track);
    return current_track(context, track) && add_totals(context, track);
}

bool current_check_fit(struct context *context)
{
    struct track track;
    if (!workspace_current(context->workspace) || current_sums(context, &track))
        return true;
    /* Any other failure will be met again by the first command that needs the costs. */
    if (context->error.kind == ERROR_INVALID)
        context_warn(context, &context->error);
    return false;
}

bool current_position(struct context *context, const struct track *track, const struct word *word,
                      size_t *position)
{
    int64_t index = 0;
    if (number_parse(word->text, strlen(word->text), INT64_MAX, &index) != NUMBER_OK)
        return call_number(word, "an index", track->first, track_index(track, track->length - 1),
                           &index, &context->error);
    if (track_locate(track, index, position))
        return true;
    track_refuse_index(track, index, &context->error);
    return call_blame(word, &context->error);
}

bool current_range(struct context *context, const struct track *track, const struct word *words,
                   size_t count, struct query *range)
{
    size_t from = 0;
    size_t to = track->length - 1;
    if (count > 0 && (!current_position(context, track, &words[0], &from) ||
                      !current_position(context, track, &words[1], &to)))
        return false;
    *range = query_between(from, to);
    return true;
}

bool current_sum_range(struct context *context, struct track *track, const struct word *words,
                       size_t count, struct query *range)
{
    struct query ends;
    if (!current_row(context, track, ROW_SUM))
        return false;
    const struct track plain = plain_track(track);
    if (!current_range(context, &plain, words, count, &ends))
        return false;
    *range = query_between(query_low(ends), query_high(ends));
    return track_check_total(track, range->to, &context->error);
}

bool current_route(struct context *context, const struct track *track, const struct call *call,
                   struct query *route)
{
    const struct slot *slot = workspace_current(context->workspace);
    if (call->count > 0 || !slot->has_last_query)
        return current_range(context, track, call->arguments, call->count, route);
    *route = slot->last_query;
    return true;
}

void current_remember(struct context *context, struct query route)
{
    struct slot *slot = workspace_current(context->workspace);
    struct walk *walk = &context->workspace->walk;
    walk->is_active = walk->is_active && walk->kind == WALK_ROUTE;
    slot->has_last_query = true;
    slot->last_query = route;
}

bool current_answer(struct context *context, struct query route, int64_t cost)
{
    if (!answers_replace(&context->workspace->answers, cost, &context->error))
        return false;
    current_remember(context, route);
    return true;
}

bool current_for_formula(struct context *context, const struct formula *formula,
                         struct track *track)
{
    *track = (struct track){0};
    if (!formula->reads_array)
        return true;
    const bool has_track =
        formula_needs_sums(formula) ? current_sums(context, track) : current_track(context, track);
    return has_track && (!formula->reads_row[ROW_SUM] || add_totals(context, track));
}

static bool evaluate(struct context *context, const char *text, enum grammar grammar,
                     struct track *track, int64_t *value)
{
    struct formula formula;
    const bool has_value = formula_parse(&formula, text, grammar, &context->error) &&
                           current_for_formula(context, &formula, track) &&
                           evaluation_value(&formula, track, value, &context->error);
    formula_free(&formula);
    return has_value;
}

bool current_evaluate(struct context *context, const char *text, struct track *track,
                      int64_t *value)
{
    return evaluate(context, text, GRAMMAR_QUESTION, track, value);
}

void current_note_file(const struct context *context, const struct call *call)
{
    if (context->is_typed && call->redirect.text)
        context_advise(context, "the result goes to the file '%.200s'", call->redirect.text);
}

bool current_take_reply(struct context *context, const char *line)
{
    struct quiz *quiz = context->session->quiz;
    struct sink *sink = session_sink(context->session);
    struct buffer formula = {0};
    int64_t number = 0;
    if (quiz_wants_hint(line)) {
        quiz_hint(quiz, sink);
        return true;
    }
    quiz_find_answer(line, &formula);
    const bool is_answer =
        buffer_check(&formula, &context->error) &&
        evaluate(context, buffer_text(&formula), GRAMMAR_REPLY, &(struct track){0}, &number);
    if (is_answer)
        quiz_mark(quiz, sink, buffer_text(&formula), number);
    else if (context->error.kind == ERROR_INVALID)
        quiz_refuse_answer(line, &context->error);
    buffer_free(&formula);
    return is_answer;
}

const char *current_describe(const struct context *context, char *into, size_t size)
{
    const struct workspace *workspace = context->workspace;
    const struct track track = workspace_track(workspace, workspace_current(workspace)->array);
    const bool is_plain = lessons_is_plain(session_lesson(context->session), &workspace->settings);
    if (track.length == 1)
        snprintf(into, size, "1 %s, numbered %" PRId64, is_plain ? "value" : track.model->position,
                 track.first);
    else
        snprintf(into, size, "%zu %s, numbered %" PRId64 " to %" PRId64, track.length,
                 is_plain ? "values" : track.model->positions, track.first,
                 track_index(&track, track.length - 1));
    return into;
}
