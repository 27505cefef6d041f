#include "lessons/worksheet.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "syntax/words.h"
#include "views/building.h"
#include "views/plot/picture.h"
#include "views/prose.h"
#include "views/record.h"

static const char *const kind_names[] = {"step", "cell", "query", "edit"};

static void print_text(struct sink *sink, const char *number, const struct question *question)
{
    sink_style(sink, STYLE_STRONG);
    sink_text(sink, number);
    prose_wrap(sink, question->text, strlen(number), "  ", sink->width);
    sink_style(sink, STYLE_PLAIN);
}

void worksheet_print_question(struct sink *sink, const struct track *track,
                              const struct question *question)
{
    if (track)
        building_print_values(sink, track,
                              question->kind == QUESTION_FORMULA
                                  ? query_between(0, track->length - 1)
                                  : question->route);
    print_text(sink, "", question);
}

void worksheet_print_working(struct sink *sink, const char *label, const struct question *question)
{
    prose_line(sink, "%s %" PRId64, label, question->answer);
    prose_formula(sink, question->working);
    if (*question->working_rows)
        prose_formula(sink, question->working_rows);
}

static struct cell cell_of_end(const struct track *track, const struct question *question,
                               size_t position)
{
    const bool has_ends = question->kind != QUESTION_CELL && question->kind != QUESTION_FORMULA;
    return track && has_ends ? cell_number(track_index(track, position)) : (struct cell){0};
}

/* JSON leaves out the fields that do not apply; CSV needs the same columns in every row. */
static bool print_record(const struct view *view, struct field *fields, size_t count, bool is_first)
{
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        if (fields[i].name && (fields[i].cell.kind != CELL_NULL || view->format == FORMAT_CSV))
            fields[kept++] = fields[i];
    return (is_first ? record_print : record_print_row)(view, fields, kept);
}

void worksheet_print_answered(const struct view *view, const struct track *track,
                              const struct question *question)
{
    struct field fields[] = {
        {"model", cell_text(track ? track->model->name : NULL)},
        {"first", track ? cell_number(track->first) : (struct cell){0}},
        {"from", cell_of_end(track, question, question->route.from)},
        {"to", cell_of_end(track, question, question->route.to)},
        {"question", cell_text(question->text)},
        {"answer", cell_number(question->answer)},
    };
    if (print_record(view, fields, COUNT_OF(fields), true))
        return;
    worksheet_print_question(view->sink, track, question);
    worksheet_print_working(view->sink, "The answer is", question);
}

void worksheet_print_seed(struct sink *sink, const struct practice *practice)
{
    struct buffer seed = {0};
    words_quote(&seed, practice->seed);
    prose_line(sink, "Set: model %s, count=%zu seed=%s", practice->model->name, practice->count,
               buffer_text(&seed));
    buffer_free(&seed);
}

void worksheet_print_heading(struct sink *sink, const struct practice *practice)
{
    worksheet_print_seed(sink, practice);
    prose_wrap(sink, practice->model->summary, 0, "", sink->width);
}

/* On a small screen a picture would push the last question's worked answer away. */
static bool has_room_for_picture(const struct sink *sink, const struct track *track)
{
    enum { AROUND = 7, LINE = 2 }; /* the labels, the question and the prompt; a number line */
    const size_t rows = track->model->picture == PICTURE_LINE ? LINE : HIGHEST_TERRAIN;
    return sink_lines_shown() + rows + AROUND <= sink->height;
}

bool worksheet_print_exercise(struct sink *sink, const struct practice *practice, size_t index,
                              bool is_live, struct question *question, struct error *error)
{
    const struct track track = practice_track(practice, index);
    const bool has_picture = !is_live || has_room_for_picture(sink, &track);
    char number[32];
    sink_char(sink, '\n');
    if (!practice_question(practice, index, question, error) ||
        (has_picture && !picture_bare(sink, &track, error)))
        return false;
    if (!has_picture)
        building_print_values(sink, &track, query_between(0, track.length - 1));
    snprintf(number, sizeof number, "%zu. ", index + 1);
    print_text(sink, number, question);
    if (question->kind == QUESTION_CELL)
        building_print_meaning(sink, &track, question->route.from > 0);
    return true;
}

static bool print_as_data(const struct view *view, const struct practice *practice, size_t index,
                          const struct question *question, bool has_key, bool is_new)
{
    const struct track track = practice_track(practice, index);
    const struct numbers values = {practice->exercises[index].values, .count = track.length};
    struct field fields[] = {
        {"number", cell_number((int64_t)index + 1)},
        {"kind", cell_text(kind_names[question->kind])},
        {"model", cell_text(track.model->name)},
        {"first", cell_number(track.first)},
        {"values", {CELL_LIST, .list = &values}},
        {"from", cell_of_end(&track, question, question->route.from)},
        {"to", cell_of_end(&track, question, question->route.to)},
        {"question", cell_text(question->text)},
        {has_key ? "answer" : NULL, cell_number(question->answer)},
        {is_new ? "seed" : NULL, cell_text(practice->seed)},
    };
    return print_record(view, fields, COUNT_OF(fields), index == 0);
}

bool worksheet_print(const struct view *view, const struct practice *practice, bool has_key,
                     bool is_new, struct error *error)
{
    const bool is_text = view->format == FORMAT_TEXT;
    struct question question;
    if (is_text)
        worksheet_print_heading(view->sink, practice);
    for (size_t i = 0; i < practice->count && is_text; i++)
        if (!worksheet_print_exercise(view->sink, practice, i, false, &question, error))
            return false;
    if (is_text && has_key)
        sink_text(view->sink, "\nAnswers\n");
    for (size_t i = 0; i < practice->count && (has_key || !is_text); i++) {
        char number[32];
        snprintf(number, sizeof number, "%zu.", i + 1);
        if (!practice_question(practice, i, &question, error))
            return false;
        if (!print_as_data(view, practice, i, &question, has_key, is_new))
            worksheet_print_working(view->sink, number, &question);
    }
    return true;
}
