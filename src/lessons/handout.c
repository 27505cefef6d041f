#include "lessons/handout.h"

#include <inttypes.h>
#include <stdio.h>

#include "lessons/givens.h"
#include "views/building.h"
#include "views/page/html.h"
#include "views/plot/figure.h"

enum { ATTRIBUTES_SIZE = 64 };

static void write_reply(struct sink *markup, const struct question *question, int64_t number)
{
    char attributes[ATTRIBUTES_SIZE];
    char reply[VERDICT_SIZE];
    snprintf(attributes, sizeof attributes, "data-number=\"%" PRId64 "\"", number);
    html_element(markup, "li", attributes, worksheet_verdict(question, number, reply));
}

/* The right number comes first. */
static void write_replies(struct sink *markup, const struct question *question)
{
    sink_text(markup, "<ul class=\"replies\" hidden>\n");
    write_reply(markup, question, question->answer);
    for (size_t i = 0; i < question->slip_count; i++)
        write_reply(markup, question, question->slips[i].number);
    sink_text(markup, "</ul>\n");
    if (*question->nudge)
        html_element(markup, "p", "class=\"nudge\" hidden", question->nudge);
}

static void write_hints(struct sink *markup, const struct question *question)
{
    for (size_t i = 0; i < question->hint_count; i++) {
        sink_format(markup, "<details class=\"hint\"><summary>Hint %zu of %zu</summary>\n", i + 1,
                    question->hint_count);
        html_element(markup, "p", "", question->hints[i]);
        sink_text(markup, "</details>\n");
    }
}

static void write_working(struct sink *markup, const struct question *question)
{
    sink_format(markup, "<div class=\"working\">\n<p>The answer is <b>%" PRId64 "</b>.</p>\n",
                question->answer);
    if (*question->working)
        html_element(markup, "pre", "", question->working);
    if (*question->working_rows)
        html_element(markup, "pre", "", question->working_rows);
    sink_text(markup, "</div>\n");
}

/* `note` may be empty. Without a script, the hints and the answer are folded away. */
static void write_question(struct sink *sink, const struct question *question, const char *note,
                           bool is_marked)
{
    struct sink *markup = html_markup(sink);
    sink_text(markup, "<div class=\"question\">\n");
    html_element(markup, "p", "class=\"asked\"", question->text);
    if (*note)
        html_element(markup, "p", "class=\"note\"", note);
    sink_text(markup, "<p class=\"blank\">Answer:</p>\n");
    if (is_marked) {
        write_replies(markup, question);
        write_hints(markup, question);
        sink_text(markup, "<details class=\"answer\"><summary>Show the answer</summary>\n");
        write_working(markup, question);
        sink_text(markup, "</details>\n");
    }
    sink_text(markup, "</div>\n");
}

void handout_write_question(struct sink *sink, const struct track *track,
                            const struct question *question)
{
    if (track)
        givens_print(sink, track, question);
    write_question(sink, question, "", true);
}

static void write_rules(struct sink *sink, const struct practice *practice)
{
    const struct track *rules = &practice->rules;
    struct sink *markup = html_markup(sink);
    char meaning[MEANING_SIZE];
    sink_text(markup, "<div class=\"rules\">\n");
    if (practice->topic == TOPIC_SUMS)
        html_element(markup, "p", "", building_meaning(rules, ROW_SUM, meaning));
    else
        html_element(markup, "p", "", worksheet_rule(practice));
    if (practice->topic == TOPIC_ROWS) {
        html_element(markup, "p", "", building_meaning(rules, ROW_RIGHT, meaning));
        html_element(markup, "p", "", building_meaning(rules, ROW_LEFT, meaning));
    }
    sink_text(markup, "</div>\n");
}

static void write_picture(struct sink *sink, const struct track *track)
{
    for (enum html_layout layout = 0; layout < HTML_LAYOUT_COUNT; layout++) {
        struct sink *markup = html_start_figure(sink, layout, false);
        figure_bare(markup, track);
        html_end_figure(markup);
    }
}

static void write_exercise(struct sink *sink, const struct practice *practice, size_t index,
                           enum sheet sheet)
{
    const struct track track = practice_track(practice, index);
    const struct question *question = &practice->exercises[index].question;
    char meaning[MEANING_SIZE] = "";
    if (sheet == SHEET_KEY_ONLY) {
        html_element(html_markup(sink), "p", "", question->text);
        write_working(html_markup(sink), question);
        return;
    }
    if (question->kind == QUESTION_CELL)
        building_meaning(&track, question->row, meaning);
    if (!worksheet_print_table(sink, practice, index))
        write_picture(sink, &track);
    write_question(sink, question, meaning, sheet == SHEET_WITH_KEY);
}

void handout_write_sheet(struct sink *sink, const struct practice *practice, enum sheet sheet)
{
    static const char *const topics[] = {[TOPIC_ROUTES] = "the cost of a route",
                                         [TOPIC_ROWS] = "the two prefix rows",
                                         [TOPIC_SUMS] = "range sums"};
    char title[64];
    snprintf(title, sizeof title, "%s: %s", sheet == SHEET_KEY_ONLY ? "Answers" : "Practice",
             topics[practice->topic]);
    html_begin(sink, title, "", sheet == SHEET_WITH_KEY);
    worksheet_print_seed(sink, practice);
    if (sheet != SHEET_KEY_ONLY) {
        sink_text(html_markup(sink), "<p class=\"blank name\">Name:</p>\n");
        write_rules(sink, practice);
    }
    for (size_t i = 0; i < practice->count; i++) {
        html_start_step(sink);
        write_exercise(sink, practice, i, sheet);
    }
    if (sheet == SHEET_WITH_KEY) {
        html_start_step(sink);
        sink_text(html_markup(sink), "<div class=\"score\"><p class=\"blank\">Score:</p></div>\n");
    }
}

void handout_write_set(struct sink *sink, const struct practice *practice, enum sheet sheet)
{
    const bool is_key_only = sheet == SHEET_KEY_ONLY;
    worksheet_print_seed(sink, practice);
    if (!is_key_only)
        write_rules(sink, practice);
    for (size_t i = 0; i < practice->count; i++)
        write_exercise(sink, practice, i, is_key_only ? SHEET_KEY_ONLY : SHEET_WITH_KEY);
}
