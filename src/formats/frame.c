#include "formats/frame.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/numbers.h"
#include "formats/audit.h"

enum { SAMPLE_SIZE = 8192 }; /* bytes */

static bool skip_lines(struct source *source, int64_t count, struct error *error)
{
    for (int64_t skipped = 0; skipped < count; skipped++) {
        const size_t length = source_line_end(source, 0);
        if (length > SOURCE_LINE_LIMIT)
            return FAIL_AT(error, source, source->line,
                           "the line is longer than the limit of 16 MiB");
        if (source_peek(source, length + 1) < 0)
            return source_check(source, error) &&
                   FAIL_AT(error, source, 0, "skip=%" PRId64 " leaves no lines", count);
        source->next += length + 1;
        source->line++;
    }
    return true;
}

static bool is_test_file(const char *text)
{
    const char *key = strstr(text, "\"input\"");
    const char *value = key ? key + strlen("\"input\"") : "";
    value += strspn(value, ": \t\n");
    return value[0] == '"' && text_is_digit(value[1]) && !text_contains(text, "\"capacit");
}

static bool has_markup(const char *text)
{
    static const char *const signs[] = {"</", "<?", "<!", "<html", "<br"};
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        if (text_contains(text, signs[i]))
            return true;
    return false;
}

/* Such text gets a name and advice, and no reader. */
static bool refuse_foreign(struct source *source, struct error *error)
{
    size_t ahead = source_past_blanks(source, 0);
    while (ahead < SAMPLE_SIZE && source_peek(source, ahead) == '\n')
        ahead = source_past_blanks(source, ahead + 1);
    const int first = source_peek(source, ahead);
    if (first != '<' && first != '{' && first != '[')
        return true;
    char text[SAMPLE_SIZE + 1];
    source_peek(source, SAMPLE_SIZE - 1);
    snprintf(text, sizeof text, "%.*s", (int)size_min(source_available(source), SAMPLE_SIZE),
             source->next);
    if (first == '<' && text_contains(text, "<gpx")) {
        error_set(error, "expected data, found a GPX track");
        error_hint(error, "export the track as CSV, with a column of elevations");
    } else if (first == '<' && has_markup(text)) {
        error_set(error, "expected data, found HTML or other markup");
        error_hint(error, "open the page in a browser, and paste just the sample input");
    } else if (is_test_file(text)) {
        error_set(error, "expected data, found a test tool's JSON");
        error_hint(
            error,
            "paste just the sample: the text under \"input\", with a line break for each \\n");
    } else {
        return true;
    }
    return source_blame(source, 0, error);
}

/* Such as "3 -> capacity[] size n = 3". */
static bool is_explained_line(const struct head_line *line)
{
    const bool has_arrow = strstr(line->text, "->") || strstr(line->text, "\u2192");
    return text_is_digit(*line->text) && has_arrow && strchr(line->text, '=');
}

static bool starts_data(const struct head_line *line)
{
    return line->kind == HEAD_FENCE || facts_are_numbers(&line->facts) || line->facts.has_list;
}

/* A walk through the lines that may be notes. */
struct notes {
    struct source_mark heading; /* the last Input heading; its line is 0 if there is none */
    bool has_data; /* code, a list or answers, which only such a heading shows to be notes */
    bool in_fence, in_front_matter, under_output;
};

/* Whether a line is the data itself, so that a heading below it cannot make it a note. */
static bool ends_notes(const struct notes *notes, const struct head_line *line)
{
    const bool has_queries =
        text_contains(line->text, "server") || text_contains(line->text, "queries");
    if (line->is_cut || (line->facts.has_list && has_queries && !notes->in_fence))
        return true;
    return !notes->under_output && audit_is_surely_data(&line->facts);
}

static void note_line(struct notes *notes, const struct head_line *line, bool is_first)
{
    notes->has_data |= starts_data(line);
    notes->in_fence ^= line->kind == HEAD_FENCE;
    if (starts_data(line) || notes->in_fence)
        return;
    const bool is_rule = text_equal(line->text, "---");
    if (head_is_heading(line, "input") || (is_rule && notes->in_front_matter))
        notes->heading = line->start;
    notes->in_front_matter = is_rule ? is_first : notes->in_front_matter;
    notes->under_output = head_is_heading(line, "output");
    if (notes->under_output)
        notes->heading.line = 0;
}

static struct source_mark past_notes(struct source *source, struct source_mark top)
{
    struct notes notes = {0};
    struct head_line line;
    for (size_t count = 0; count <= MOST_TITLES && head_look(source, top.offset, &line);
         count += line.kind != HEAD_COMMENT) {
        if (notes.heading.line > 0 && starts_data(&line))
            return notes.has_data ? notes.heading : top;
        if (ends_notes(&notes, &line))
            break;
        note_line(&notes, &line, count == 0);
    }
    return top;
}

/* Moves *start into a fence that has only titles above it. */
static bool enter_fence(struct source *source, struct source_mark *start, struct error *error)
{
    struct head_line line;
    source_go_to(source, *start);
    for (size_t count = 0; count <= MOST_TITLES && head_look(source, start->offset, &line);
         count += line.kind != HEAD_COMMENT) {
        if (is_explained_line(&line)) {
            error_set(error, "expected data, found a table that explains the input line by line");
            error_hint(
                error,
                "paste just the numbers left of the arrows, or just the lists right of them");
            return source_blame(source, line.start.line, error);
        }
        if (line.kind == HEAD_FENCE)
            *start = line.start;
        if (line.is_cut || starts_data(&line) || audit_is_surely_data(&line.facts))
            break;
    }
    return true;
}

bool frame_enter(struct source *source, int64_t skip, struct error *error)
{
    if (!source_require_text(source, error) || !skip_lines(source, skip, error) ||
        !refuse_foreign(source, error))
        return false;
    const struct source_mark top = source_hold(source);
    struct source_mark start = past_notes(source, top);
    const bool entered = enter_fence(source, &start, error);
    source_release(source, start, false);
    return entered;
}
