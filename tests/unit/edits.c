/* Edits, undo and snapshots, against the simplest thing that would do: a full copy of every state.
 */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "models/model.h"
#include "unit.h"
#include "workspace/workspace.h"

enum { LONGEST = 60, MOST_QUERIES = 12, MOVES = 300 };

/* A query names its ends by their tags, which stay with a value wherever it moves. */
struct state {
    int64_t values[LONGEST];
    size_t tags[LONGEST];
    size_t length;
    size_t queries[MOST_QUERIES][2];
    size_t query_count;
};

struct history {
    struct state states[MOVES + 1];
    size_t oldest, at, newest;
};

static size_t find_tag(const struct state *state, size_t tag)
{
    size_t position = 0;
    while (position < state->length && state->tags[position] != tag)
        position++;
    return position;
}

static void insert_into(struct state *state, size_t position, int64_t value, size_t tag)
{
    for (size_t i = state->length++; i > position; i--) {
        state->values[i] = state->values[i - 1];
        state->tags[i] = state->tags[i - 1];
    }
    state->values[position] = value;
    state->tags[position] = tag;
}

static void remove_from(struct state *state, size_t position)
{
    const size_t tag = state->tags[position];
    size_t kept = 0;
    for (size_t i = 0; i < state->query_count; i++)
        if (state->queries[i][0] != tag && state->queries[i][1] != tag)
            memmove(state->queries[kept++], state->queries[i], sizeof state->queries[i]);
    state->query_count = kept;
    state->length--;
    for (size_t i = position; i < state->length; i++) {
        state->values[i] = state->values[i + 1];
        state->tags[i] = state->tags[i + 1];
    }
}

/* Mostly between its neighbours, so that the array often fits the server model. */
static int64_t pick_value(const struct state *state, size_t before, size_t after,
                          struct random *random)
{
    const int64_t low = before < state->length ? state->values[before] : state->values[0] - 20;
    const int64_t high = after < state->length ? state->values[after] : low + 20;
    return low + 1 < high && random_below(random, 12) > 0
               ? random_between(random, low + 1, high - 1)
               : low;
}

/* Makes an edit in the state, and writes the command that should do the same. */
static void make_edit(struct state *state, size_t tag, struct random *random, char line[64])
{
    const size_t choice = random_below(random, 20);
    const size_t here = random_below(random, state->length);
    const size_t there = random_below(random, state->length + 1);
    if (choice < 4 && state->length < LONGEST) {
        insert_into(state, there, pick_value(state, there - 1, there, random), tag);
        snprintf(line, 64, "insert %zu %" PRId64, there, state->values[there]);
    } else if (choice < 8 && state->length > 1) {
        remove_from(state, here);
        snprintf(line, 64, "remove %zu", here);
    } else if (choice < 14 && state->query_count < MOST_QUERIES) {
        const size_t end = size_min(there, state->length - 1);
        state->queries[state->query_count][0] = state->tags[here];
        state->queries[state->query_count++][1] = state->tags[end];
        snprintf(line, 64, "queries add %zu %zu", here, end);
    } else if (choice == 14) {
        state->query_count = 0;
        snprintf(line, 64, "queries clear");
    } else {
        state->values[here] = pick_value(state, here - 1, here + 1, random);
        snprintf(line, 64, "set %zu %" PRId64, here, state->values[here]);
    }
}

/* What a search finds between two tags; -1 if the state does not fit, or lacks one of them. */
static int64_t search(struct track track, const struct state *state, size_t from, size_t to)
{
    int64_t costs[LONGEST];
    struct error error;
    track.values = state->values;
    track.length = state->length;
    return size_max(find_tag(state, from), find_tag(state, to)) < state->length &&
                   track_fits(&track, &error) &&
                   search_from(&track, find_tag(state, from), costs, &error)
               ? costs[find_tag(state, to)]
               : -1;
}

static bool holds(const struct workspace *workspace, const struct state *state)
{
    struct array *array = workspace_current(workspace)->array;
    struct track track = workspace_track(workspace, array);
    const struct queries *queries = &array->data.queries;
    struct error error;
    const bool fits = array_sum(array, &track, &error);
    bool matches = track.length == state->length && queries->count == state->query_count &&
                   memcmp(track.values, state->values, track.length * sizeof(int64_t)) == 0 &&
                   fits == track_fits(&track, &error);
    for (size_t i = 0; matches && i < queries->count; i++) {
        const struct query query = queries->items[i];
        const size_t *ends = state->queries[i];
        matches = query.from == find_tag(state, ends[0]) && query.to == find_tag(state, ends[1]) &&
                  (!fits || prefix_cost(track.table, query.from, query.to) ==
                                search(track, state, ends[0], ends[1]));
    }
    return matches;
}

/* Each "FROM -> TO: cost NOW, was THEN" of a report. Returns how many there are. */
static size_t check_report(const char *text, struct track track, const struct state *before,
                           const struct state *after)
{
    size_t count = 0;
    for (const char *arrow; (arrow = strstr(text, " -> ")); count++) {
        char *rest;
        const char *start = arrow;
        while (start[-1] != ' ')
            start--;
        const size_t from = after->tags[strtoul(start, NULL, 10)];
        const size_t to = after->tags[strtoul(arrow + strlen(" -> "), &rest, 10)];
        const int64_t now = strtoll(rest + strlen(": ") + strlen(track.model->cost), &rest, 10);
        const int64_t then = strncmp(rest, ", was", 5) == 0   ? strtoll(rest + 5, NULL, 10)
                             : strncmp(rest, ", new", 5) == 0 ? -1
                                                              : now;
        CU_ASSERT_EQUAL(now, search(track, after, from, to));
        CU_ASSERT_EQUAL(then, search(track, before, from, to));
        text = rest;
    }
    return count;
}

/* Returns how many costs the move reported. */
static size_t make_move(struct sitting *sitting, struct history *history, size_t tag,
                        struct random *random)
{
    const struct workspace *workspace = &sitting->interpreter.session.workspace;
    const size_t choice = random_below(random, 10);
    if (choice < 2 && history->at > history->oldest) {
        ASSERT_CONTAINS(sitting_run(sitting, "undo"), "undid");
        history->at--;
        return 0;
    }
    if (choice < 4) {
        ASSERT_CONTAINS(sitting_run(sitting, "redo"),
                        history->at < history->newest ? "redid" : "nothing");
        history->at += history->at < history->newest;
        return 0;
    }
    char line[64];
    struct state *state = &history->states[++history->at];
    *state = state[-1];
    history->newest = history->at;
    history->oldest = size_max(history->oldest, history->at - size_min(history->at, UNDO_LIMIT));
    make_edit(state, tag, random, line);
    const char *report = sitting_run(sitting, line);
    return check_report(report, workspace_track(workspace, workspace_current(workspace)->array),
                        state - 1, state);
}

static size_t follow_moves(struct sitting *sitting, struct history *history, struct random *random)
{
    static struct history kept;
    struct workspace *workspace = &sitting->interpreter.session.workspace;
    struct workspace snapshot = {0};
    struct error error;
    size_t reported = 0;
    for (size_t move = 0; move < MOVES; move++) {
        if (move % 40 == 0) {
            workspace_free(&snapshot);
            CU_ASSERT(workspace_copy(&snapshot, workspace, &error));
            kept = *history;
        } else if (move % 25 == 0) {
            workspace_free(workspace);
            CU_ASSERT(workspace_copy(workspace, &snapshot, &error));
            *history = kept;
        } else if (move % 7 == 0) {
            CU_ASSERT(holds(&snapshot, &kept.states[kept.at]));
        }
        reported += make_move(sitting, history, LONGEST + move, random);
        CU_ASSERT(holds(workspace, &history->states[history->at]));
    }
    workspace_free(&snapshot);
    return reported;
}

static void edits_undo_and_snapshots_match_a_search(void)
{
    static struct history history;
    size_t reported = 0;
    for (size_t round = 0; round < 30; round++) {
        struct random random = {round};
        struct sitting sitting;
        char script[100];
        snprintf(script, sizeof script,
                 "base 0\nmodel server\ngenerate random %zu max=400\nmodel %s\nties %s", 1 + round,
                 model_names[round % MODEL_COUNT], ties_names[round % 5]);
        sitting_start(&sitting);
        sitting_run(&sitting, script);
        sitting.interpreter.echoes = true;
        const struct numbers *values =
            &workspace_current(&sitting.interpreter.session.workspace)->array->data.values;
        history = (struct history){0};
        for (size_t i = 0; i < values->count; i++)
            insert_into(&history.states[0], i, values->items[i], i);
        reported += follow_moves(&sitting, &history, &random);
        sitting_end(&sitting);
    }
    CU_ASSERT(reported > 3000);
}

/* The same verdict, in the same words, and the same costs as summing afresh gives. */
static bool agrees_with_a_rebuild(struct cache *cache, struct track track, struct query route,
                                  bool sums)
{
    struct prefix_table table = {0};
    struct track fresh = track;
    struct error expected;
    struct error error;
    int64_t there = 0;
    int64_t back = 0;
    const bool fits = track_sum(&fresh, &table, &expected);
    bool agrees = fits == (sums ? cache_sum(cache, &track, &error)
                                : cache_price(cache, &track, route, &there, &back, &error));
    if (agrees && fits && sums) {
        there = prefix_cost(track.table, route.from, route.to);
        back = prefix_cost(track.table, route.to, route.from);
    }
    agrees = agrees && (fits ? there == prefix_cost(&table, route.from, route.to) &&
                                   back == prefix_cost(&table, route.to, route.from)
                             : unit_compare(error.message, expected.message, true));
    prefix_free(&table);
    return agrees;
}

/* Breaks up to a dozen values, by ties, by order or by size, and mends them again. */
static void the_cache_follows_an_array_in_and_out_of_fitting(void)
{
    enum { LENGTH = 700, PLACES = 12 };
    static int64_t clean[LENGTH];
    static int64_t items[LENGTH];
    struct error error;
    for (size_t round = 0; round < 60; round++) {
        struct random random = {round};
        struct cache cache = {0};
        struct numbers values = {items, 2 + random_below(&random, LENGTH - 1), LENGTH};
        size_t places[PLACES];
        CU_ASSERT(server_model.generate(SHAPE_RANDOM, clean, values.count, 4000, &random, &error));
        memcpy(items, clean, sizeof items);
        for (size_t i = 0; i < PLACES; i++)
            places[i] = random_below(&random, values.count);
        for (size_t move = 0; move < 200; move++) {
            const size_t at =
                places[move / 24 % 2 ? move % PLACES : random_below(&random, 1 + round % PLACES)];
            const int64_t broken = round % 3 ? clean[at] + random_between(&random, -3, 3)
                                             : VALUE_LIMIT * (move % 5 ? 1 : -1);
            items[at] = move / 24 % 2 ? clean[at] : broken;
            cache_touch(&cache, &values, at);
            const struct query route = query_between(at, random_below(&random, values.count));
            const enum ties ties = move < 150 ? TIES_REFUSE : TIES_LEFT;
            for (size_t i = 0; i < MODEL_COUNT; i++)
                CU_ASSERT(agrees_with_a_rebuild(
                    &cache, (struct track){models[i], items, values.count, .ties = ties}, route,
                    i == round % MODEL_COUNT));
        }
        cache_free(&cache);
    }
}

static void many_arrays_are_found_by_name(void)
{
    enum { COUNT = 500, UNDONE = 90 };
    struct sitting sitting;
    const struct workspace *workspace = &sitting.interpreter.session.workspace;
    char text[64];
    sitting_start(&sitting);
    for (size_t i = 0; i < COUNT + UNDONE; i++) {
        snprintf(text, sizeof text, "load 1 name=n%zu", i);
        sitting_run(&sitting, i < COUNT ? text : "undo");
    }
    sitting_run(&sitting, "redo");
    for (size_t i = 0; i < COUNT; i++) {
        snprintf(text, sizeof text, "n%zu", i);
        CU_ASSERT_PTR_EQUAL(workspace_find(workspace, text),
                            i <= COUNT - UNDONE ? &workspace->slots[i] : NULL);
    }
    sitting_end(&sitting);
}

CU_TestInfo edits_tests[] = {TEST(edits_undo_and_snapshots_match_a_search),
                             TEST(the_cache_follows_an_array_in_and_out_of_fitting),
                             TEST(many_arrays_are_found_by_name), CU_TEST_INFO_NULL};
