#include "lessons/worksheet.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "lessons/givens.h"
#include "lessons/question_slips.h"
#include "syntax/words.h"
#include "views/building.h"
#include "views/plot/picture.h"
#include "views/prose.h"
#include "views/record.h"
#include "views/sideways.h"

static void print_text(struct sink *sink, const char *number, const struct question *question)
{
    sink_style(sink, STYLE_STRONG);
    sink_text(sink, number);
    prose_wrap(sink, question->text, strlen(number), "  ", sink->width);
    sink_style(sink, STYLE_PLAIN);
}

const char *worksheet_verdict(const struct question *question, int64_t number,
                              char into[VERDICT_SIZE])
{
    const char *reason = question_reason(question, number);
    if (number == question->answer)
        snprintf(into, VERDICT_SIZE, "Right: %" PRId64 ".", number);
    else if (reason)
        snprintf(into, VERDICT_SIZE, "No: %" PRId64 " %s.", number, reason);
    else
        snprintf(into, VERDICT_SIZE, "No, it is not %" PRId64 ".", number);
    return into;
}

void worksheet_print_question(struct sink *sink, const struct track *track,
                              const struct question *question)
{
    if (track)
        givens_print(sink, track, question);
    print_text(sink, "", question);
}

void worksheet_print_working(struct sink *sink, const char *label, const struct question *question)
{
    prose_line(sink, "%s %" PRId64, label, question->answer);
    if (*question->working)
        prose_formula(sink, question->working);
    if (*question->working_rows)
        prose_formula(sink, question->working_rows);
}

static struct cell cell_of_end(const struct track *track, const struct question *question,
                               size_t position)
{
    const bool has_ends = question_kinds[question->kind].has_ends;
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

/* A bracket after the = would make the word data for `load`, unless it is quoted. */
static void print_key(struct sink *sink, const char *key, const char *value)
{
    struct buffer word = {0};
    words_quote(&word, value);
    const char *quote = strspn(buffer_text(&word), "[{(") > 0 ? "\"" : "";
    sink_format(sink, " %s=%s%s%s", key, quote, buffer_text(&word), quote);
    if (word.failed)
        sink->failure = ENOMEM;
    buffer_free(&word);
}

/* The line is to be typed back, so it is not wrapped. */
void worksheet_print_seed(struct sink *sink, const struct practice *practice)
{
    const struct track *rules = &practice->rules;
    sink_format(sink, "Set: model %s,", rules->model->name);
    if (rules->first != rules->model->first)
        sink_format(sink, " base %" PRId64 ",", rules->first);
    if (rules->ties != TIES_REFUSE)
        sink_format(sink, " ties %s,", ties_names[rules->ties]);
    if (practice->topic != TOPIC_ROUTES)
        print_key(sink, "topic", practice_topic_names[practice->topic]);
    if (*practice->array)
        print_key(sink, "array", practice->array);
    sink_format(sink, " count=%zu", practice->count);
    print_key(sink, "seed", practice->seed);
    sink_char(sink, '\n');
}

/* The model's summary says where the numbering starts, so it will not do for another numbering. */
const char *worksheet_rule(const struct practice *practice)
{
    const struct model *model = practice->rules.model;
    return practice->rules.first == model->first ? model->summary : model->rule;
}

void worksheet_print_rules(struct sink *sink, const struct practice *practice)
{
    const struct track *rules = &practice->rules;
    if (practice->topic == TOPIC_SUMS) {
        building_print_meaning(sink, rules, ROW_SUM);
        return;
    }
    prose_wrap(sink, worksheet_rule(practice), 0, "", sink->width);
    if (practice->topic == TOPIC_ROWS) {
        building_print_meaning(sink, rules, ROW_RIGHT);
        building_print_meaning(sink, rules, ROW_LEFT);
    }
}

/* On a small screen a picture would push the last question's worked answer away. */
static bool has_room_for_picture(const struct sink *sink, const struct track *track)
{
    enum { AROUND = 7, LINE = 2 }; /* the labels, the question and the prompt; a number line */
    const size_t rows = track->model->picture == PICTURE_LINE ? LINE : HIGHEST_TERRAIN;
    return sink_lines_shown() + rows + AROUND <= sink->height;
}

bool worksheet_print_table(struct sink *sink, const struct practice *practice, size_t index)
{
    const struct track track = practice_track(practice, index);
    const struct question *question = &practice->exercises[index].question;
    if (practice->topic == TOPIC_SUMS)
        building_print_table(sink, &track, LINE_SUM, 0);
    else if (question->kind == QUESTION_FILL)
        building_print_table(sink, &track, LINE_VALUES | 1U << question->row,
                             query_high(question->route));
    else if (practice->topic == TOPIC_ROWS)
        building_print_table(sink, &track, LINE_RIGHT | LINE_LEFT, 0);
    else if (*practice->array)
        building_print_table(sink, &track, LINE_VALUES, 0);
    else
        return false;
    return true;
}

void worksheet_print_exercise(struct sink *sink, const struct practice *practice, size_t index,
                              bool is_live)
{
    const struct track track = practice_track(practice, index);
    const struct question *question = &practice->exercises[index].question;
    char number[32];
    sink_char(sink, '\n');
    if (!worksheet_print_table(sink, practice, index)) {
        if (is_live && !has_room_for_picture(sink, &track))
            building_print_table(sink, &track, LINE_VALUES, 0);
        else
            picture_bare(sink, &track);
    }
    snprintf(number, sizeof number, "%zu. ", index + 1);
    print_text(sink, number, question);
    if (question->kind == QUESTION_CELL)
        building_print_meaning(sink, &track, question->row);
}

static void print_questions(struct sink *sink, const struct practice *practice)
{
    sink_text(sink, "\nName: ________________________________\n\n");
    worksheet_print_rules(sink, practice);
    for (size_t i = 0; i < practice->count; i++) {
        worksheet_print_exercise(sink, practice, i, false);
        sink_text(sink, "\n\n\n   Answer: __________\n");
    }
}

static void print_answers(struct sink *sink, const struct practice *practice)
{
    sink_text(sink, "\nAnswers\n");
    for (size_t i = 0; i < practice->count; i++) {
        char number[32];
        snprintf(number, sizeof number, "%zu.", i + 1);
        worksheet_print_working(sink, number, &practice->exercises[i].question);
    }
}

static void print_as_data(const struct view *view, const struct practice *practice, size_t index,
                          enum sheet sheet, bool is_new)
{
    const struct track track = practice_track(practice, index);
    const struct question *question = &practice->exercises[index].question;
    const bool is_plain = practice->topic == TOPIC_SUMS;
    const bool has_rows = practice->topic == TOPIC_ROWS;
    int64_t cells[2][LONGEST_EXERCISE];
    for (size_t i = 0; i < track.length; i++) {
        cells[0][i] = track_cell(&track, is_plain ? ROW_SUM : ROW_RIGHT, i);
        cells[1][i] = track_cell(&track, is_plain ? ROW_SUM : ROW_LEFT, i);
    }
    const struct numbers values = {practice->exercises[index].values, .count = track.length};
    const struct numbers rows[] = {{cells[0], .count = track.length},
                                   {cells[1], .count = track.length}};
    const struct field number = {"number", cell_number((int64_t)index + 1)};
    struct field key[] = {
        number, {"answer", cell_number(question->answer)}, {"seed", cell_text(practice->seed)}};
    struct field fields[] = {
        number,
        {"kind", cell_text(question_kinds[question->kind].name)},
        {"model", cell_text(track.model->name)},
        {"first", cell_number(track.first)},
        {"values", {CELL_LIST, .list = &values}},
        {"from", cell_of_end(&track, question, question->route.from)},
        {"to", cell_of_end(&track, question, question->route.to)},
        {"question", cell_text(question->text)},
        {sheet == SHEET_WITH_KEY ? "answer" : NULL, cell_number(question->answer)},
        {is_new ? "seed" : NULL, cell_text(practice->seed)},
        {has_rows ? "right" : NULL, {CELL_LIST, .list = &rows[0]}},
        {has_rows ? "left" : NULL, {CELL_LIST, .list = &rows[1]}},
        {is_plain ? "sum" : NULL, {CELL_LIST, .list = &rows[0]}},
    };
    if (sheet == SHEET_KEY_ONLY)
        print_record(view, key, COUNT_OF(key), index == 0);
    else
        print_record(view, fields, COUNT_OF(fields), index == 0);
}

void worksheet_print(const struct view *view, const struct practice *practice, enum sheet sheet,
                     bool is_new)
{
    if (view->format != FORMAT_TEXT) {
        for (size_t i = 0; i < practice->count; i++)
            print_as_data(view, practice, i, sheet, is_new);
        return;
    }
    worksheet_print_seed(view->sink, practice);
    if (sheet != SHEET_KEY_ONLY)
        print_questions(view->sink, practice);
    if (sheet != SHEET_WITHOUT_KEY)
        print_answers(view->sink, practice);
}
