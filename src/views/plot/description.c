#include "views/plot/description.h"

#include <inttypes.h>
#include <string.h>

#include "base/text.h"

enum { MOST_LISTED = 32, AT_EACH_END = 8, LIST_SIZE = 1024 };

/* Numbers to be listed, from the one at route.from to the one at route.to. */
struct listed_numbers {
    const struct track *track;
    struct query route;
    size_t count;
    enum prefix_row row;
    int64_t (*number)(const struct listed_numbers *series, size_t index);
};

static int64_t value_in(const struct listed_numbers *series, size_t index)
{
    return series->track->values[query_position(series->route, index)];
}

static int64_t cell_in(const struct listed_numbers *series, size_t index)
{
    return track_cell(series->track, series->row, query_position(series->route, index));
}

static int64_t step_in(const struct listed_numbers *series, size_t index)
{
    return prefix_cost(series->track->table, query_position(series->route, index),
                       query_position(series->route, index + 1));
}

/* Ends the sentence in `into` with the numbers, and adds it. */
static void add_series(struct slide *slide, char into[LIST_SIZE],
                       const struct listed_numbers *series)
{
    for (size_t i = 0; i < series->count; i++) {
        if (series->count > MOST_LISTED && i == AT_EACH_END) {
            i = series->count - AT_EACH_END;
            text_append(into, LIST_SIZE, ", %zu more", i - AT_EACH_END);
        }
        text_append(into, LIST_SIZE, "%s %" PRId64, i > 0 ? "," : "", series->number(series, i));
    }
    description_add(slide, into);
}

void description_add_values(struct slide *slide)
{
    const struct scene *scene = &slide->scene;
    const struct track *track = scene->track;
    const struct model *model = track->model;
    const struct query shown = query_between(scene->begin, scene->begin + scene->count - 1);
    char sentence[LIST_SIZE] = "";
    if (scene->count == 1)
        text_append(sentence, sizeof sentence, "The %s at %s %" PRId64 " is", model->value,
                    model->position, track_index(track, shown.from));
    else
        text_append(sentence, sizeof sentence, "The %s at %s %" PRId64 " to %" PRId64 " are",
                    model->values, model->positions, track_index(track, shown.from),
                    track_index(track, shown.to));
    add_series(slide, sentence,
               &(struct listed_numbers){track, shown, scene->count, .number = value_in});
}

void description_add_steps(struct slide *slide, struct query route)
{
    const struct track *track = slide->scene.track;
    const size_t steps = query_steps(route);
    char sentence[LIST_SIZE] = "";
    if (steps == 0)
        return;
    text_append(sentence, sizeof sentence, "The %s from %" PRId64 " to %" PRId64 " %s",
                text_plural(steps, "step", "steps"), track_index(track, route.from),
                track_index(track, route.to), text_plural(steps, "costs", "cost"));
    add_series(slide, sentence, &(struct listed_numbers){track, route, steps, .number = step_in});
}

void description_add_row(struct slide *slide, enum prefix_row row, size_t filled)
{
    const struct scene *scene = &slide->scene;
    const struct track *track = scene->track;
    const size_t end = size_min(scene->begin + scene->count, filled);
    const struct query shown = query_between(scene->begin, end - 1);
    char sentence[LIST_SIZE] = "";
    const bool has_zero = scene_has_leading_zero(scene);
    text_append(sentence, sizeof sentence, "From index %" PRId64 " on, %s[] holds%s",
                track_index(track, shown.from) - (has_zero ? 1 : 0), row_names[row],
                has_zero ? " 0," : "");
    add_series(slide, sentence,
               &(struct listed_numbers){track, shown, end - scene->begin, row, cell_in});
}

void description_add(struct slide *slide, const char *text)
{
    char *into = slide->description;
    const size_t size = sizeof slide->description;
    if (!*text)
        return;
    const bool starts_with_cell = text[strcspn(text, " [")] == '[';
    const bool needs_capital = *text >= 'a' && *text <= 'z' && !starts_with_cell;
    text_append(into, size, "%s%c", *into ? " " : "", needs_capital ? *text - 'a' + 'A' : *text);
    const char *rest = text + 1;
    for (const char *arrow; (arrow = strstr(rest, "->")); rest = arrow + strlen("->"))
        text_append(into, size, "%.*sto", (int)(arrow - rest), rest);
    text_append(into, size, "%s%s", rest, text_ends_with(text, ".") ? "" : ".");
}
