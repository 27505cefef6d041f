#include "views/claims.h"

#include <inttypes.h>
#include <string.h>

#include "views/prose.h"
#include "views/record.h"

static bool print_record(const struct view *view, const struct claim_result *result,
                         const struct numbers *values, int64_t first)
{
    enum { VERDICT, CASES, VALUES, FIRST, LETTERS };
    struct field fields[LETTERS + CLAIM_LETTERS] = {
        [VERDICT] = {"verdict", cell_text(result->is_wrong ? "wrong" : "ok")},
        [CASES] = {"cases", cell_number((int64_t)result->cases)},
        [VALUES] = {.name = "values"},
        [FIRST] = {.name = "first"},
    };
    if (values) {
        fields[VALUES].cell = (struct cell){CELL_LIST, .list = values};
        fields[FIRST].cell = cell_number(first);
    }
    for (size_t i = 0; i < CLAIM_LETTERS; i++) {
        const struct claim_letter *letter = &result->letters[i];
        fields[LETTERS + i].name = letter->name;
        if (letter->is_used)
            fields[LETTERS + i].cell = cell_number(letter->index);
    }
    return record_print(view, fields, result->is_wrong ? COUNT_OF(fields) : VALUES);
}

const char *claim_word_case(const struct claim_result *result, char into[CLAIM_CASE_SIZE])
{
    *into = '\0';
    for (size_t i = 0; i < CLAIM_LETTERS; i++)
        if (result->letters[i].is_used)
            text_append(into, CLAIM_CASE_SIZE, "%s %s = %" PRId64, *into ? "," : " at",
                        result->letters[i].name, result->letters[i].index);
    return into;
}

const char *claim_word_left_out(const struct claim_result *result, char into[CLAIM_CASE_SIZE])
{
    *into = '\0';
    if (result->outside > 0)
        text_append(into, CLAIM_CASE_SIZE, "%" PRIu64 " %s an index outside the array",
                    result->outside, text_plural(result->outside, "case has", "cases have"));
    if (result->unmet > 0)
        text_append(into, CLAIM_CASE_SIZE, "%s%" PRIu64 " %s not meet the condition",
                    *into ? ", and " : "", result->unmet,
                    text_plural(result->unmet, "case does", "cases do"));
    return into;
}

static void print_counterexample(struct sink *sink, const struct claim_result *result)
{
    char place[CLAIM_CASE_SIZE];
    prose_line(sink, "wrong%s: %s", claim_word_case(result, place), result->comparison);
}

static void print_left_out(struct sink *sink, const struct claim_result *result)
{
    char words[CLAIM_CASE_SIZE];
    if (*claim_word_left_out(result, words))
        prose_line(sink, "  left out: %s", words);
}

void claim_print(const struct view *view, const struct claim_result *result,
                 const struct slot *slot, int64_t first)
{
    const struct numbers *values = slot ? &slot->array->data.values : NULL;
    char where[32 + NAME_SIZE] = "";
    if (slot)
        text_append(where, sizeof where, " on this array");
    if (slot && strcmp(slot->name, "main") != 0)
        text_append(where, sizeof where, ", '%s'", slot->name);
    if (print_record(view, result, values, first))
        return;
    if (result->is_wrong) {
        print_counterexample(view->sink, result);
        return;
    }
    if (result->cases <= 2)
        prose_line(view->sink, "ok: it holds in %s%s",
                   text_plural(result->cases, "the only case", "both cases"), where);
    else
        prose_line(view->sink, "ok: it holds in all %" PRIu64 " cases%s", result->cases, where);
    print_left_out(view->sink, result);
}

static void print_array(struct sink *sink, const struct track *track)
{
    char line[SURVEY_LONGEST * DIGITS_SIZE] = "";
    for (size_t i = 0; i < track->length; i++)
        text_append(line, sizeof line, " %" PRId64, track->values[i]);
    prose_line(sink, "  with the %s%s, numbered from %" PRId64,
               text_plural(track->length, track->model->value, track->model->values), line,
               track->first);
}

static void print_tried(struct sink *sink, const struct survey *survey)
{
    const struct model *model = survey->track.model;
    for (enum survey_stage stage = 0; stage < SURVEY_SEEDED; stage++) {
        const struct survey_bounds bounds = survey_bounds(survey, stage);
        prose_line(sink,
                   "  tried every array that fits, of up to %zu %s from %" PRId64 " to %" PRId64,
                   bounds.longest, model->values, bounds.lowest, bounds.highest);
    }
    const struct survey_bounds bounds = survey_bounds(survey, SURVEY_SEEDED);
    prose_line(sink, "  tried %d seeded arrays, of up to %zu %s from %" PRId64 " to %" PRId64,
               SURVEY_SEEDED_COUNT, bounds.longest, model->values, bounds.lowest, bounds.highest);
}

void claim_print_survey(const struct view *view, const struct claim_result *result,
                        const struct survey *survey)
{
    int64_t items[SURVEY_LONGEST];
    const struct numbers values = {items, .count = survey->track.length};
    memcpy(items, survey->values, sizeof items);
    if (print_record(view, result, &values, survey->track.first))
        return;
    if (result->is_wrong) {
        print_counterexample(view->sink, result);
        print_array(view->sink, &survey->track);
        return;
    }
    prose_line(view->sink, "ok: no counterexample among %zu arrays", survey->count);
    print_tried(view->sink, survey);
    prose_line(view->sink, "  it held in %" PRIu64 " %s", result->cases,
               text_plural(result->cases, "case", "cases"));
    print_left_out(view->sink, result);
}
