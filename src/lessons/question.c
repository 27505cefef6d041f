#include "lessons/question.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "models/mistakes.h"
#include "syntax/expression.h"
#include "views/building.h"
#include "views/steps.h"

static const char off_by_one[] = "off-by-one";

/* The models' mistakes that a person makes too, by cause. Practice sets are drawn to tell these
 * apart, so a change here changes what a seed gives. */
static const struct reply {
    const char *cause;
    const char *reason;
    bool may_be_right; /* it does no harm on small arrays, or under some model */
} replies[] = {
    {"direction", "is the way back", false},
    {"sign", "has the wrong sign: take the smaller sum from the larger", false},
    {"ends-only", "uses only the two ends, but every step counts", true},
    {"overflow", "is what is left of it in 32 bits", true},
    {"absolute", "counts the climbs too", false},
    {"direct", "is one direct jump, with no cheap hops", false},
    {"jump", "hops and then jumps, but more cheap hops follow", false},
    {"one-stop", "stops only once on the way, but more stops help", false},
    {"symmetric", "takes a cheap hop to work both ways", false},
};

/* The first that has this cause; NULL if the model has none. */
static const struct mistake *find_mistake(const struct model *model, const char *cause)
{
    const struct mistake *const lists[] = {common_mistakes, model->mistakes};
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        for (const struct mistake *mistake = lists[i]; mistake->cause; mistake++)
            if (strcmp(mistake->cause, cause) == 0)
                return mistake;
    return NULL;
}

static struct slip *find_slip(struct question *question, int64_t number)
{
    for (size_t i = 0; i < question->slip_count; i++)
        if (question->slips[i].number == number)
            return &question->slips[i];
    return NULL;
}

static void add_slip(struct question *question, int64_t number, const char *cause,
                     const char *reason)
{
    struct slip *slip = find_slip(question, number);
    if (!slip && number != question->answer && question->slip_count < MOST_SLIPS) {
        slip = &question->slips[question->slip_count++];
        *slip = (struct slip){number, cause, ""};
        snprintf(slip->reason, sizeof slip->reason, "%s", reason);
    } else if (slip && slip->cause && strcmp(slip->cause, cause) != 0) {
        slip->cause = NULL;
    } else if (slip && slip->cause == off_by_one) {
        snprintf(slip->reason, sizeof slip->reason, "is off by one step, at one end");
    }
}

static void add_mistakes(struct question *question, const struct track *track)
{
    for (const struct reply *reply = replies; reply < replies + COUNT_OF(replies); reply++) {
        const struct mistake *mistake = find_mistake(track->model, reply->cause);
        char reason[REASON_SIZE];
        snprintf(reason, sizeof reason, "%s", reply->reason);
        if (strcmp(reply->cause, "direction") == 0)
            text_append(reason, sizeof reason, ", from %" PRId64 " to %" PRId64,
                        track_index(track, question->route.to),
                        track_index(track, question->route.from));
        for (size_t variant = 0; mistake && variant < mistake->variants; variant++)
            add_slip(question, mistake->answer(track, question->route, variant), reply->cause,
                     reason);
    }
}

/* A program can be off by one in hundreds of ways. A person takes one step too many or too few, at
 * one end, and can be told which. */
static void add_moved_ends(struct question *question, const struct track *track)
{
    const size_t from = question->route.from;
    const size_t to = question->route.to;
    const size_t onward = from < to ? 1 : SIZE_MAX; /* wraps to -1 */
    const struct {
        size_t from, to, named;
        const char *words;
    } moves[] = {
        {from - onward, to, from, "includes the step into"},
        {from + onward, to, from, "leaves out the step from"},
        {from, to + onward, to, "includes the step beyond"},
        {from, to - onward, to, "leaves out the step into"},
    };
    for (size_t i = 0; i < COUNT_OF(moves) && from != to; i++) {
        char reason[REASON_SIZE];
        if (moves[i].from >= track->length || moves[i].to >= track->length ||
            moves[i].from == moves[i].to)
            continue;
        snprintf(reason, sizeof reason, "%s %s %" PRId64, moves[i].words, track->model->position,
                 track_index(track, moves[i].named));
        add_slip(question, prefix_cost(track->table, moves[i].from, moves[i].to), off_by_one,
                 reason);
    }
}

static void word_route(struct question *question, const struct track *track, const char *opening)
{
    const struct model *model = track->model;
    const struct query route = question->route;
    const bool has_choice =
        query_steps(route) > 1 && model->move_cost(track, route.from, route.to) >= 0;
    text_append(question->text, sizeof question->text,
                "%s the %s%s%s from %s %" PRId64 " to %s %" PRId64 "?", opening,
                has_choice ? "least " : "", model->cost,
                question->kind == QUESTION_STEP ? " of the step" : "", model->position,
                track_index(track, route.from), model->position, track_index(track, route.to));
}

/* The length of the cell that `text` starts with, such as right[a[2]]; 0 if it starts with none. */
static size_t cell_length(const char *text)
{
    size_t length = 0;
    while (text_is_letter(text[length]))
        length++;
    if (length == 0 || text[length] != '[')
        return 0;
    size_t depth = 0;
    do {
        depth += text[length] == '[';
        depth -= text[length++] == ']';
    } while (depth > 0 && text[length] != '\0');
    return length;
}

static int64_t evaluate_part(const struct track *track, const char *text, size_t length)
{
    char part[FORMULA_LIMIT + 1];
    struct error ignored; /* the whole has a value, and so has each part */
    int64_t value = 0;
    snprintf(part, sizeof part, "%.*s", (int)length, text);
    expression_evaluate(part, track, &value, &ignored);
    return value;
}

/* Writes "a[3] - a[4] = 9 - 6 = 3", without the middle if that would say nothing new. */
static void work_formula(struct question *question, const struct track *track, const char *text)
{
    char *into = question->working;
    const size_t size = sizeof question->working;
    const bool has_middle = strchr(text, '[') && cell_length(text) < strlen(text);
    text_append(into, size, "%s%s", text, has_middle ? " = " : "");
    while (has_middle && *text) {
        const size_t length = cell_length(text);
        const int64_t value = length > 0 ? evaluate_part(track, text, length) : 0;
        if (length > 0)
            text_append(into, size, value < 0 ? "(%" PRId64 ")" : "%" PRId64, value);
        else
            text_append(into, size, "%c", *text);
        text += length > 0 ? length : 1;
    }
    text_append(into, size, " = %" PRId64, question->answer);
}

static void work_route(struct question *question, const struct track *track)
{
    const struct query route = question->route;
    char *rows = question->working_rows;
    char subtraction[SUBTRACTION_SIZE];
    if (question->kind == QUESTION_STEP) {
        const struct step_working step = building_step(track, route.from, route.to);
        const bool has_cells = strchr(step.formula, '[') != NULL;
        if (has_cells)
            work_formula(question, track, step.formula);
        text_append(question->working, QUESTION_TEXT_SIZE, "%s%s",
                    has_cells && *step.reason ? "  # " : "", step.reason);
        return;
    }
    steps_sum(track, route, true, question->working, QUESTION_TEXT_SIZE);
    if (question->kind == QUESTION_CELL)
        building_formula(track, route.from > route.to, query_high(route), rows, QUESTION_TEXT_SIZE);
    else
        text_append(rows, QUESTION_TEXT_SIZE, "%s = %" PRId64,
                    steps_subtraction(track, route, subtraction), question->answer);
}

void question_on_route(struct question *question, enum question_kind kind,
                       const struct track *track, struct query route)
{
    *question =
        (struct question){kind, route, .answer = prefix_cost(track->table, route.from, route.to)};
    if (kind == QUESTION_CELL) {
        text_append(question->formula, sizeof question->formula, "%s[%" PRId64 "]",
                    route.from > route.to ? "left" : "right",
                    track_index(track, query_high(route)));
        text_append(question->text, sizeof question->text, "What is %s?", question->formula);
    } else {
        word_route(question, track, "What is");
    }
    if (kind == QUESTION_STEP || kind == QUESTION_CELL) {
        const size_t far = query_high(route);
        const bool is_left = route.from > route.to;
        text_append(question->nudge, sizeof question->nudge, "%s",
                    building_step(track, far - !is_left, far - is_left).nudge);
    }
    work_route(question, track);
    add_mistakes(question, track);
    add_moved_ends(question, track);
}

void question_on_edit(struct question *question, const struct track *track, struct query route,
                      size_t position, int64_t old_cost)
{
    question_on_route(question, QUESTION_EDIT, track, route);
    snprintf(question->text, sizeof question->text, "If %s %" PRId64 " had %s %" PRId64 ", ",
             track->model->position, track_index(track, position), track->model->value,
             track->values[position]);
    word_route(question, track, "what would be");
    add_slip(question, old_cost, "unchanged", "is the answer before the change");
}

void question_on_formula(struct question *question, const struct track *track, const char *formula,
                         int64_t answer)
{
    const size_t length = strlen(formula);
    const size_t name = strcspn(formula, "[");
    const bool is_cell = length > 0 && cell_length(formula) == length;
    size_t position = 0;
    if (is_cell && name > strlen("a"))
        track_locate(track, evaluate_part(track, formula + name + 1, length - name - 2), &position);
    if (position > 0) {
        question_on_route(question, QUESTION_CELL, track,
                          text_lower(*formula) == 'l' ? query_between(position, 0)
                                                      : query_between(0, position));
        return;
    }
    *question = (struct question){QUESTION_FORMULA, .answer = answer};
    text_append(question->formula, sizeof question->formula, "%s", formula);
    text_append(question->text, sizeof question->text, "What is %s?", formula);
    work_formula(question, track, formula);
}

const char *question_reason(const struct question *question, int64_t number)
{
    for (size_t i = 0; i < question->slip_count; i++)
        if (question->slips[i].number == number && question->slips[i].cause)
            return question->slips[i].reason;
    return NULL;
}

bool question_tells_mistakes_apart(const struct question *question, const struct track *track)
{
    for (const struct reply *reply = replies; reply < replies + COUNT_OF(replies); reply++) {
        const struct mistake *mistake = find_mistake(track->model, reply->cause);
        const int64_t number = mistake ? mistake->answer(track, question->route, 0) : 0;
        if (mistake && !(number == question->answer ? reply->may_be_right
                                                    : question_reason(question, number) != NULL))
            return false;
    }
    /* The habit from range sums reaches one position further left. */
    struct query reaching = question->route;
    uint32_t *low = reaching.from < reaching.to ? &reaching.from : &reaching.to;
    return (*low)-- == 0 ||
           question_reason(question, prefix_cost(track->table, reaching.from, reaching.to));
}
