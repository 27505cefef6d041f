#include "views/marks.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "io/path.h"
#include "views/message.h"
#include "views/prose.h"
#include "views/report.h"

enum { LINE_SIZE = 1024, COMMONEST = 5 };

/* The length of the folders in an absolute path that `text` starts with. A slash may also divide,
 * in a line of source, so the first of them must exist. */
static size_t measure_system_folders(const char *text)
{
    char path[PATH_MAX];
    if (*text != '/' || !text_is_letter(text[1]))
        return 0;
    snprintf(path, sizeof path, "%.*s", (int)strcspn(text, " \t\n\"':,()"), text);
    const size_t length = path_directory_length(path);
    path[1 + strcspn(path + 1, "/")] = '\0';
    return length > 1 && path_exists(path) ? length : 0;
}

/* Appends text for a student's eyes: a path of theirs starts at their entry, and any other absolute
 * path is cut down to its file's name. */
static void append_private(struct buffer *into, const char *text, const char *entry)
{
    char folder[PATH_MAX];
    char real[PATH_MAX] = "";
    snprintf(folder, sizeof folder, "%.*s", (int)path_directory_length(entry), entry);
    const size_t real_length = realpath(*folder ? folder : ".", real) ? strlen(real) : 0;
    for (bool starts_word = true; *text; text++) {
        if (starts_word && strncmp(text, entry, strlen(entry)) == 0)
            text += strlen(folder);
        else if (starts_word && real_length > 1 && strncmp(text, real, real_length) == 0 &&
                 text[real_length] == '/')
            text += real_length + 1;
        else if (starts_word)
            text += measure_system_folders(text);
        if (*text == '\0')
            break;
        buffer_append_char(into, *text);
        starts_word = !text_is_letter(*text) && !text_is_digit(*text) && !strchr("._-", *text);
    }
}

static void print_notice(struct sink *sink, const char *label, const struct error *notice)
{
    char place[sizeof notice->file + 32] = "";
    if (notice->line > 0)
        text_append(place, sizeof place, "%s:%" PRIu64 ": ", notice->file, notice->line);
    prose_line(sink, "%s%s: %s", place, label, notice->message);
    if (notice->hint[0] != '\0')
        prose_line(sink, "  %s", notice->hint);
}

static void print_warning(void *sink, const struct error *notice)
{
    print_notice(sink, "warning", notice);
}

/* Why no solution was found is the student's business, but what to do about it is the teacher's. */
static void print_report(struct sink *sink, const struct mark *mark, const struct student *student,
                         const struct outcome *outcome)
{
    const struct view view = {sink, FORMAT_TEXT, .is_short = false};
    for (size_t i = 0; i < mark->warning_count; i++)
        print_warning(sink, &mark->warnings[i]);
    if (outcome) {
        report_stress(&view, outcome);
        report_warn_of_findings(&view, outcome, &(struct warner){print_warning, sink});
    } else if (student->solution.length > 0) {
        print_notice(sink, "cannot be judged", &mark->verdict.detail);
    } else {
        prose_line(sink, "cannot be judged: %s", mark->verdict.detail.message);
    }
}

/* A student's fields, which point into it. */
struct row {
    struct report_record record;
    const char *groups[GROUP_COUNT];
};

static struct cell list_passed(const struct outcome *outcome, const char *groups[GROUP_COUNT])
{
    struct cell passed = {CELL_NAMES, .names = groups};
    const bool has_run = outcome && outcome->verdict.kind != VERDICT_COMPILE_ERROR;
    for (enum plan_group group = 0; has_run && group < GROUP_COUNT; group++)
        if (!(outcome->failed_groups & 1U << group))
            groups[passed.number++] = plan_group_names[group];
    return passed;
}

static void describe_row(struct row *row, enum format format, const struct student *student,
                         const struct outcome *outcome, const char *summary)
{
    struct report_record *record = &row->record;
    const char *program = student->solution.length > 0 ? student->solution.bytes : student->entry;
    if (outcome)
        report_describe(record, format, outcome);
    else
        report_describe_refusal(record, format);
    record->fields[record->count++] = (struct field){"program", cell_text(program)};
    record->fields[record->count++] = (struct field){"student", cell_text(student->name)};
    record->fields[record->count++] = (struct field){"passed", list_passed(outcome, row->groups)};
    record->fields[record->count++] = (struct field){"summary", cell_text(summary)};
}

static void summarize(const struct outcome *outcome, char *into, size_t size)
{
    char sentence[SENTENCE_SIZE];
    const bool has_passed = outcome->verdict.kind == VERDICT_OK;
    if (has_passed)
        snprintf(into, size, "passed all %zu tests", outcome->tests_run);
    else
        failure_heading(outcome, into, size);
    if (failure_summary(outcome, sentence))
        text_append(into, size, "%s%s", has_passed ? ", but " : ": ", sentence);
}

static void print_row(const struct view *view, const struct mark *mark,
                      const struct student *student, const struct outcome *outcome)
{
    char sentence[LINE_SIZE];
    struct buffer summary = {0};
    struct row row;
    if (!outcome)
        snprintf(sentence, sizeof sentence, "cannot be judged: %s", mark->verdict.detail.message);
    else if (view->format == FORMAT_TEXT)
        report_line(outcome, sentence, sizeof sentence);
    else
        summarize(outcome, sentence, sizeof sentence);
    append_private(&summary, sentence, student->entry);
    describe_row(&row, view->format, student, outcome, buffer_text(&summary));
    if (!record_print_row(view, row.record.fields, row.record.count))
        sink_text(view->sink, buffer_text(&summary));
    buffer_free(&summary);
}

/* The words are the row and the report, each with its NUL. A row of text is left for
 * marks_print_row to escape and wrap, since only that has the screen. */
void marks_describe(const void *view, const struct mark *mark, const struct student *student,
                    const struct outcome *outcome, struct buffer *words)
{
    const struct view *asked = view;
    struct buffer report = {0};
    struct sink sink;
    sink_start_memory(&sink, words);
    print_row(&(struct view){&sink, asked->format, .is_short = false}, mark, student, outcome);
    sink_flush(&sink);
    buffer_append_char(words, '\0');

    sink_start_memory(&sink, &report);
    print_report(&sink, mark, student, outcome);
    sink_flush(&sink);
    append_private(words, buffer_text(&report), student->entry);
    buffer_append_char(words, '\0');
    words->failed |= report.failed;
    buffer_free(&report);
}

const char *marks_report(const struct mark *mark)
{
    return mark_words(mark) + strlen(mark_words(mark)) + 1;
}

void marks_print_opening(const struct view *view, const struct marking *marking,
                         const struct warner *warner)
{
    char line[LINE_SIZE];
    struct row row;
    describe_row(&row, view->format, &(struct student){0}, NULL, NULL);
    record_print_header(view, row.record.fields, row.record.count);
    if (!marking->assignment)
        return;
    snprintf(line, sizeof line, "marking the %s problem, %s; -m or 'model' chooses the problem",
             marking->assignment->name,
             marking->is_tied ? "though as many of the class solve the other"
                              : "which most of the class solves");
    if (view->format == FORMAT_TEXT)
        prose_line(view->sink, "%s", line);
    else
        WARN(warner, "", "%s", line);
}

static void count_name(struct name_counts *counts, const char *name)
{
    size_t at = 0;
    while (at < counts->count && strcmp(counts->items[at].name, name) != 0)
        at++;
    if (at == TALLY_NAMES)
        return;
    counts->count = size_max(counts->count, at + 1);
    const struct name_count counted = {name, counts->items[at].count + 1};
    for (; at > 0 && counts->items[at - 1].count < counted.count; at--)
        counts->items[at] = counts->items[at - 1];
    counts->items[at] = counted;
}

static void count_mark(struct marks_tally *tally, const struct mark *mark)
{
    const struct verdict *verdict = &mark->verdict;
    tally->students++;
    if (mark->is_judged && verdict->kind == VERDICT_OK)
        tally->passed++;
    else
        count_name(&tally->verdicts, mark->is_judged ? verdict_names[verdict->kind] : "error");
    if (verdict->cause)
        count_name(&tally->causes, verdict->cause->cause);
    for (size_t i = 0; i < mark->finding_count; i++)
        count_name(&tally->findings, mark->findings[i]);
}

static struct error place_notice(const struct error *notice, const struct mark *mark)
{
    struct error placed = *notice;
    if (placed.file[0] == '\0')
        error_place(&placed, mark->entry, 0);
    return placed;
}

void marks_print_row(const struct view *view, const struct mark *mark, const struct warner *warner,
                     struct marks_tally *tally)
{
    const struct error detail = place_notice(&mark->verdict.detail, mark);
    for (size_t i = 0; i < mark->warning_count; i++) {
        const struct error notice = place_notice(&mark->warnings[i], mark);
        warner->hear(warner->listener, &notice);
    }
    if (view->format == FORMAT_TEXT) {
        prose_line(view->sink, "%.500s: %s", mark->label, mark_words(mark));
        if (!mark->is_judged && detail.hint[0] != '\0')
            prose_line(view->sink, "  %s", detail.hint);
    } else {
        sink_text(view->sink, mark_words(mark));
        if (mark->is_judged)
            report_warn_of_detail(&mark->verdict, mark->entry);
        else
            message_error(&detail, NULL);
    }
    sink_flush(view->sink);
    count_mark(tally, mark);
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
