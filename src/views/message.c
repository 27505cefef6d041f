#include "views/message.h"

#include <inttypes.h>
#include <string.h>

#include "base/numbers.h"
#include "base/text.h"
#include "views/prose.h"

enum { MOST_REPEATS = 3 };

static struct fault {
    uint64_t gist;
    size_t count;
    struct error last;
} faults[16];
static size_t fault_count;

/* Prints "file:line:column: " and returns the screen column after it. */
static size_t print_place(struct sink *sink, const struct error *error)
{
    char place[sizeof error->file + 64] = "";
    if (error->file[0] == '\0')
        return 0;
    text_append(place, sizeof place, "%s:", error->file);
    if (error->line > 0)
        text_append(place, sizeof place, "%" PRIu64 ":", error->line);
    if (error->line > 0 && error->column > 0)
        text_append(place, sizeof place, "%zu:", error->column);
    text_append(place, sizeof place, " ");
    const size_t width = prose_width(sink, place, strlen(place));
    if (width + 22 > prose_limit(sink)) {
        prose_wrap(sink, place, 0, "", prose_limit(sink));
        return 0;
    }
    prose_escape(sink, place, strlen(place));
    return width;
}

/* Shows as much of the line around the column as fits. */
static void print_excerpt(struct sink *sink, const char *line, size_t column)
{
    const size_t length = strlen(line);
    const size_t at = size_min(column - 1, length);
    const size_t room = sink->width - 2;
    size_t start = at - size_min(at, room);
    while (((unsigned char)line[start] & 0xc0) == 0x80 && start < at)
        start++;
    if (start > 0 || prose_fitting(sink, line, length, room) < length)
        while (prose_width(sink, line + start, at - start) > room / 2)
            start += prose_fitting(sink, line + start, at - start, 12);
    const size_t dots = start > 0 ? 3 : 0;
    size_t shown = prose_fitting(sink, line + start, length - start, room - dots);
    const bool is_cut = start + shown < length;
    if (is_cut)
        shown = prose_fitting(sink, line + start, shown, room - dots - 3);

    sink_text(sink, start > 0 ? "  ..." : "  ");
    for (size_t end = start + shown, i = start; i < end;) {
        const size_t run = size_min(strcspn(line + i, "\t"), end - i);
        prose_escape(sink, line + i, run);
        sink_text(sink, i + run < end ? " " : "");
        i += run + 1;
    }
    sink_text(sink, is_cut ? "...\n" : "\n");
    sink_repeat(sink, " ", 2 + dots + prose_width(sink, line + start, at - start));
    sink_style(sink, STYLE_ERROR);
    sink_char(sink, '^');
    sink_style(sink, STYLE_PLAIN);
    sink_char(sink, '\n');
}

static void print(const struct error *error, const char *label, enum style style, const char *line)
{
    struct sink *sink = sink_standard_error();
    sink_flush(sink_standard_output());
    sink_measure(sink);
    const size_t column = print_place(sink, error);
    sink_style(sink, style);
    sink_text(sink, label);
    sink_style(sink, STYLE_PLAIN);
    sink_char(sink, ' ');
    prose_wrap(sink, error->message, column + strlen(label) + 1, "  ", prose_limit(sink));
    if (line && error->column > 0)
        print_excerpt(sink, line, error->column);
    for (const char *hint = error->hint; *hint; hint = text_next_line(hint))
        prose_line(sink, "  %.*s", (int)strcspn(hint, "\n"), hint);
    sink_flush(sink);
}

void message_error(const struct error *error, const char *line)
{
    print(error, "error:", STYLE_ERROR, line);
}

void message_warning(const struct error *notice)
{
    print(notice, "warning:", STYLE_WARNING, NULL);
}

/* The same for warnings that differ only in their numbers and in what they quote. */
static uint64_t gist_of(const struct error *notice)
{
    char letters[sizeof notice->message] = "";
    size_t length = 0;
    bool is_quoted = false;
    for (const char *at = notice->message; *at; at++) {
        if (*at == '\'')
            is_quoted = !is_quoted && (at == notice->message || at[-1] == ' ');
        else if (!is_quoted && text_is_letter(*at))
            letters[length++] = *at;
    }
    return text_hash(letters) ^ text_hash(notice->file);
}

void message_counted_warning(const struct error *notice)
{
    const uint64_t gist = gist_of(notice);
    size_t at = 0;
    while (at < fault_count && faults[at].gist != gist)
        at++;
    if (at == fault_count && at < COUNT_OF(faults))
        faults[fault_count++] = (struct fault){.gist = gist};
    if (at < fault_count && ++faults[at].count > MOST_REPEATS)
        faults[at].last = *notice;
    else
        message_warning(notice);
}

void message_count_repeats(void)
{
    for (struct fault *fault = faults; fault < faults + fault_count; fault++) {
        if (fault->count > MOST_REPEATS + 1)
            error_hint(&fault->last, "that is the last of %zu such warnings; %zu %s not shown",
                       fault->count, fault->count - MOST_REPEATS - 1,
                       text_plural(fault->count - MOST_REPEATS - 1, "was", "were"));
        if (fault->count > MOST_REPEATS)
            message_warning(&fault->last);
    }
    fault_count = 0;
}
