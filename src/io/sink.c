#include "io/sink.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/interrupt.h"
#include "base/numbers.h"
#include "base/text.h"

enum { NARROWEST = 24, FORMAT_LIMIT = 1024 };

static const char *variable(const char *name)
{
    const char *value = getenv(name);
    return value ? value : "";
}

static bool locale_is_utf8(void)
{
    static const char *const names[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const char *locale = variable(names[i]);
        if (*locale)
            return text_contains(locale, "utf-8") || text_contains(locale, "utf8");
    }
    return false;
}

void sink_start(struct sink *sink, int descriptor, const char *name)
{
    const bool dumb = strcmp(variable("TERM"), "dumb") == 0;
    memset(sink, 0, offsetof(struct sink, bytes));
    sink->descriptor = descriptor;
    sink->name = name;
    sink->is_terminal = descriptor >= 0 && isatty(descriptor);
    sink->has_cursor = sink->is_terminal && !dumb;
    sink->has_color = sink->has_cursor && *variable("NO_COLOR") == '\0';
    sink->has_unicode = locale_is_utf8() && !dumb;
    sink->width = 80;
    sink->height = 24;
    sink_measure(sink);
}

void sink_start_memory(struct sink *sink, struct buffer *memory)
{
    sink_start(sink, -1, "to memory");
    sink->memory = memory;
}

struct sink *sink_standard_output(void)
{
    static struct sink sink;
    if (!sink.name)
        sink_start(&sink, STDOUT_FILENO, "standard output");
    return &sink;
}

struct sink *sink_standard_error(void)
{
    static struct sink sink;
    if (!sink.name)
        sink_start(&sink, STDERR_FILENO, "standard error");
    return &sink;
}

struct sink *sink_mute(void)
{
    static struct sink sink;
    if (!sink.name)
        sink_start(&sink, -1, "nowhere");
    return &sink;
}

void sink_choose_color(enum color_choice choice)
{
    if (choice == COLOR_AUTO)
        return;
    sink_standard_output()->has_color = choice == COLOR_ALWAYS;
    sink_standard_error()->has_color = choice == COLOR_ALWAYS;
}

void sink_measure(struct sink *sink)
{
    struct winsize size;
    if (!sink->is_terminal || ioctl(sink->descriptor, TIOCGWINSZ, &size) != 0 || size.ws_col == 0)
        return;
    sink->width = size_min(size_max(size.ws_col, NARROWEST), SINK_WIDEST);
    sink->height = size_max(size.ws_row, 12);
}

static size_t lines_shown;
static bool status_is_shown;

size_t sink_lines_shown(void)
{
    sink_flush(sink_standard_output());
    return lines_shown;
}

void sink_restart_lines(void)
{
    lines_shown = 0;
}

void sink_show_status(const char *text)
{
    fprintf(stderr, "\r%.*s\033[K", (int)sink_standard_error()->width - 1, text);
    status_is_shown = true;
}

void sink_erase_status(void)
{
    if (status_is_shown)
        fputs("\r\033[K", stderr);
    status_is_shown = false;
}

static void write_out(struct sink *sink, const char *bytes, size_t length)
{
    if (sink->is_terminal)
        sink_erase_status();
    for (size_t i = 0; sink->is_terminal && i < length; i++)
        lines_shown += bytes[i] == '\n';
    while (length > 0 && sink->failure == 0) {
        const ssize_t written = write(sink->descriptor, bytes, length);
        if (written >= 0) {
            bytes += written;
            length -= (size_t)written;
        } else if (errno == EAGAIN) {
            poll(&(struct pollfd){sink->descriptor, POLLOUT, 0}, 1, -1);
        } else if (errno != EINTR) {
            sink->failure = errno;
        }
        if (interrupt_pending())
            break;
    }
    if (sink->failure == EPIPE && sink->descriptor == STDOUT_FILENO)
        interrupt_request(SIGPIPE);
}

void sink_flush(struct sink *sink)
{
    if (sink->used == 0)
        return;
    if (sink->memory) {
        buffer_append(sink->memory, sink->bytes, sink->used);
        sink->failure = sink->memory->failed ? ENOMEM : 0;
    } else if (sink->descriptor >= 0) {
        write_out(sink, sink->bytes, sink->used);
    }
    sink->flushed += sink->used;
    sink->used = 0;
}

char *sink_reserve(struct sink *sink, size_t size)
{
    if (size > SINK_SIZE - sink->used)
        sink_flush(sink);
    return sink->bytes + sink->used;
}

void sink_write(struct sink *sink, const char *bytes, size_t length)
{
    while (length > 0) {
        const size_t piece = size_min(length, SINK_SIZE);
        memcpy(sink_reserve(sink, piece), bytes, piece);
        sink->used += piece;
        bytes += piece;
        length -= piece;
    }
}

void sink_text(struct sink *sink, const char *text)
{
    sink_write(sink, text, strlen(text));
}

void sink_char(struct sink *sink, char character)
{
    *sink_reserve(sink, 1) = character;
    sink->used++;
}

void sink_repeat(struct sink *sink, const char *text, size_t times)
{
    for (; times > 0; times--)
        for (const char *byte = text; *byte; byte++)
            sink_char(sink, *byte);
}

void sink_format(struct sink *sink, const char *format, ...)
{
    char *room = sink_reserve(sink, FORMAT_LIMIT);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(room, FORMAT_LIMIT, format, arguments);
    va_end(arguments);
    sink->used += strlen(room);
}

const char *sink_style_code(const struct sink *sink, enum style style)
{
    static const char *const codes[] = {
        [STYLE_PLAIN] = "\033[0m",      [STYLE_STRONG] = "\033[0;1m",
        [STYLE_FAINT] = "\033[0;2m",    [STYLE_ERROR] = "\033[1;31m",
        [STYLE_WARNING] = "\033[1;33m", [STYLE_CHEAP] = "\033[0;32m",
        [STYLE_COSTLY] = "\033[0;31m",  [STYLE_NARRATION] = "\033[0;36m",
    };
    return sink->has_color ? codes[style] : "";
}

void sink_style(struct sink *sink, enum style style)
{
    sink_text(sink, sink_style_code(sink, style));
}

bool sink_may_go_on(struct sink *sink)
{
    sink->is_cut = sink->failure != 0 || interrupt_pending();
    return !sink->is_cut;
}

bool sink_check(const struct sink *sink, struct error *error)
{
    if (!interrupt_check(error))
        return false;
    return sink->failure == 0 || FAIL_SYSTEM(error, "write", sink->name, sink->failure);
}
