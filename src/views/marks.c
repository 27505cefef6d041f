#include "views/marks.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "views/message.h"
#include "views/prose.h"
#include "views/report.h"

enum { LINE_SIZE = 1024, COMMONEST = 5 };

/* A mark's words are these texts, each with its NUL, and then those of enum hand_out_part. */
enum { TEXT_ROW, TEXT_SUMMARY, TEXT_FIRST_HAND_OUT };

/* A student's fields, which point into it. */
struct student_record {
    struct report_record report;
    const char *groups[GROUP_COUNT];
};

static struct cell list_passed(const struct mark *mark, const char *groups[GROUP_COUNT])
{
    struct cell passed = {CELL_NAMES, .names = groups};
    for (enum plan_group group = 0; group < GROUP_COUNT; group++)
        if (mark->has_passed[group])
            groups[passed.number++] = plan_group_names[group];
    return passed;
}

static void describe_student(struct student_record *record, enum format format,
                             const struct mark *mark, const struct student *student,
                             const struct outcome *outcome, const char *summary)
{
    struct report_record *report = &record->report;
    const char *program = student->solution.length > 0 ? student->solution.bytes : student->entry;
    if (outcome)
        report_describe(report, format, outcome);
    else
        report_describe_refusal(report, format);
    report->fields[report->count++] = (struct field){"program", cell_text(program)};
    report->fields[report->count++] = (struct field){"student", cell_text(student->name)};
    report->fields[report->count++] = (struct field){"passed", list_passed(mark, record->groups)};
    report->fields[report->count++] = (struct field){"summary", cell_text(summary)};
}

static void append_sentence(struct buffer *into, const char *sentence,
                            const struct student *student)
{
    hand_out_hide_folders(into, sentence, student->entry);
    if (student->also_sent.length == 0)
        return;
    buffer_append_text(into, " (also sent: ");
    buffer_append_text(into, student->also_sent.bytes);
    buffer_append_text(into, ")");
}

static void append_summary(struct buffer *into, const struct mark *mark,
                           const struct student *student, const struct outcome *outcome)
{
    char sentence[SENTENCE_SIZE];
    if (outcome)
        report_summary(outcome, sentence);
    else
        snprintf(sentence, sizeof sentence, HAND_OUT_UNJUDGED, mark->detail.message);
    append_sentence(into, sentence, student);
}

/* A row of text is left for marks_print_row to escape and wrap, since only that has the screen. */
static void append_row(struct buffer *into, enum format format, const struct mark *mark,
                       const struct student *student, const struct outcome *outcome,
                       const char *summary)
{
    char line[LINE_SIZE];
    struct student_record record;
    struct sink sink;
    if (format == FORMAT_TEXT && outcome) {
        append_sentence(into, report_line(outcome, line, sizeof line), student);
    } else if (format == FORMAT_TEXT) {
        snprintf(line, sizeof line, "cannot be judged: %s", mark->detail.message);
        append_sentence(into, line, student);
    } else {
        describe_student(&record, format, mark, student, outcome, summary);
        sink_start_memory(&sink, into);
        record_print_row(&(struct view){&sink, .format = format}, record.report.fields,
                         record.report.count);
        sink_flush(&sink);
    }
}

void marks_describe(const void *order, const struct mark *mark, const struct student *student,
                    const struct outcome *outcome, struct buffer *words)
{
    const struct marks_order *wanted = order;
    struct buffer summary = {0};
    append_summary(&summary, mark, student, outcome);
    append_row(words, wanted->format, mark, student, outcome, buffer_text(&summary));
    buffer_append_char(words, '\0');
    buffer_append(words, buffer_text(&summary), summary.length + 1);
    for (enum hand_out_part part = 0; part < HAND_OUT_PARTS; part++) {
        if (wanted->wants_hand_out)
            hand_out_write(words, part, mark, student, outcome);
        buffer_append_char(words, '\0');
    }
    words->failed |= summary.failed;
    buffer_free(&summary);
}

static const char *text_at(const struct mark *mark, size_t index)
{
    const char *text = mark_words(mark);
    for (; index > 0; index--)
        text += strlen(text) + 1;
    return text;
}

const char *marks_summary(const struct mark *mark)
{
    return text_at(mark, TEXT_SUMMARY);
}

const char *marks_hand_out(const struct mark *mark, enum hand_out_part part)
{
    return text_at(mark, TEXT_FIRST_HAND_OUT + (size_t)part);
}

/* Beside JSON or CSV, it goes to standard error. */
static void announce(const struct view *view, const struct warner *warner, const char *line)
{
    if (view->format == FORMAT_TEXT)
        prose_line(view->sink, "%s", line);
    else
        WARN(warner, "", "%s", line);
}

void marks_print_opening(const struct view *view, const struct marking *marking,
                         const struct warner *warner)
{
    const struct roster *roster = marking->roster;
    char line[LINE_SIZE];
    struct student_record record;
    describe_student(&record, view->format, &(struct mark){0}, &(struct student){0}, NULL, NULL);
    record_print_header(view, record.report.fields, record.report.count);
    if (roster->platform) {
        snprintf(line, sizeof line, "reading the folder as a download from %s, with %zu students",
                 roster->platform->name, roster->count);
        announce(view, warner, line);
    }
    if (marking->assignment) {
        snprintf(line, sizeof line, "marking the %s problem, %s; -m or 'model' chooses the problem",
                 marking->assignment->name,
                 marking->is_tied ? "though as many of the class solve the other"
                                  : "which most of the class solves");
        announce(view, warner, line);
    }
    const struct judge_options *options = &marking->options;
    const bool has_two_forms =
        options->is_model_fixed && options->plan.layout->model == layout_hackerrank.model;
    if (has_two_forms && options->form != FORM_OPEN) {
        snprintf(line, sizeof line, "a file with both a getMinCost and a main is marked on its %s",
                 options->form == FORM_PROGRAM ? "main" : "getMinCost");
        announce(view, warner, line);
    }
}

static void count_name(struct name_counts *counts, const char *name)
{
    size_t at = 0;
    while (at < counts->count && strcmp(counts->items[at].name, name) != 0)
        at++;
    if (at == TALLY_NAMES)
        return;
    counts->count = size_max(counts->count, at + 1);
    struct name_count counted = {.count = counts->items[at].count + 1};
    snprintf(counted.name, sizeof counted.name, "%s", name);
    for (; at > 0 && counts->items[at - 1].count < counted.count; at--)
        counts->items[at] = counts->items[at - 1];
    counts->items[at] = counted;
}

void marks_count(struct marks_tally *tally, const struct mark *mark)
{
    tally->students++;
    if (mark->is_judged && mark->verdict == VERDICT_OK)
        tally->passed++;
    else
        count_name(&tally->verdicts, mark_verdict_name(mark));
    if (*mark->cause)
        count_name(&tally->causes, mark->cause);
    for (size_t i = 0; i < mark->finding_count; i++)
        count_name(&tally->findings, mark->findings[i]);
}

static struct error place_notice(const struct error *notice, const char *entry)
{
    struct error placed = *notice;
    if (placed.file[0] == '\0')
        error_place(&placed, entry, 0);
    return placed;
}

/* What no field of JSON or CSV holds, for whoever reads the log. */
static void warn_of_detail(const struct mark *mark, const char *entry)
{
    struct verdict verdict = {.kind = mark->verdict, .detail = mark->detail};
    const struct error placed = place_notice(&mark->detail, entry);
    memcpy(verdict.excerpt, mark->excerpt, sizeof verdict.excerpt);
    if (mark->is_judged)
        report_warn_of_detail(&verdict, entry);
    else
        message_error(&placed, NULL);
}

void marks_print_row(const struct view *view, const struct roster *roster, size_t index,
                     const struct mark *mark, const struct warner *warner)
{
    const char *entry = roster_entry(roster, index);
    const char *label = roster->folder ? roster_name(roster, index) : entry;
    for (size_t i = 0; i < mark->warning_count; i++) {
        const struct error notice = place_notice(&mark->warnings[i], entry);
        warner->hear(warner->listener, &notice);
    }
    if (view->format == FORMAT_TEXT) {
        prose_line(view->sink, "%.500s: %s", label, text_at(mark, TEXT_ROW));
        if (!mark->is_judged && mark->detail.hint[0] != '\0')
            prose_line(view->sink, "  %s", mark->detail.hint);
    } else {
        sink_text(view->sink, text_at(mark, TEXT_ROW));
        warn_of_detail(mark, entry);
    }
    sink_flush(view->sink);
}

static void print_counts(struct sink *sink, const char *title, const struct name_counts *counts,
                         size_t most)
{
    char line[LINE_SIZE] = "";
    for (size_t i = 0; i < counts->count && i < most; i++)
        text_append(line, sizeof line, "%s%s %zu", i > 0 ? ", " : "", counts->items[i].name,
                    counts->items[i].count);
    if (counts->count > 0)
        prose_line(sink, "%s: %s", title, line);
}

void marks_print_tally(const struct view *view, const struct marks_tally *tally)
{
    if (view->format != FORMAT_TEXT)
        return;
    sink_char(view->sink, '\n');
    prose_line(view->sink, "%zu of %zu passed", tally->passed, tally->students);
    print_counts(view->sink, "the others", &tally->verdicts, TALLY_NAMES);
    print_counts(view->sink, "commonest causes", &tally->causes, COMMONEST);
    print_counts(view->sink, "commonest findings", &tally->findings, COMMONEST);
}
