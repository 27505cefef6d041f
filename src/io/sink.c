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
    sink->memory_limit = SIZE_MAX;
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
        const size_t room = sink->memory_limit - size_min(sink->memory->length, sink->memory_limit);
        buffer_append(sink->memory, sink->bytes, size_min(sink->used, room));
        if (sink->memory->failed)
            sink->failure = ENOMEM;
    } else if (sink->descriptor >= 0) {
        write_out(sink, sink->bytes, sink->used);
    }
    sink->flushed += sink->used;
    sink->used = 0;
}

/* Room for `size` bytes, at most SINK_SIZE. The caller adds what it wrote to `used`. */
static char *sink_reserve(struct sink *sink, size_t size)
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

/* Integers are written four digits at a time. */
enum { FIELD = 20, BATCH = 128 };

/* "0000" to "9999", spelled out by the preprocessor so that starting up costs nothing. */
/* clang-format off */
#define ONES(p) p "0" p "1" p "2" p "3" p "4" p "5" p "6" p "7" p "8" p "9"
#define TENS(p) ONES(p "0") ONES(p "1") ONES(p "2") ONES(p "3") ONES(p "4") \
                ONES(p "5") ONES(p "6") ONES(p "7") ONES(p "8") ONES(p "9")
#define HUNDREDS(p) TENS(p "0") TENS(p "1") TENS(p "2") TENS(p "3") TENS(p "4") \
                    TENS(p "5") TENS(p "6") TENS(p "7") TENS(p "8") TENS(p "9")
static const char quads[] = HUNDREDS("0") HUNDREDS("1") HUNDREDS("2") HUNDREDS("3") HUNDREDS("4")
                            HUNDREDS("5") HUNDREDS("6") HUNDREDS("7") HUNDREDS("8") HUNDREDS("9");
/* clang-format on */

static uint64_t magnitude_of(int64_t value)
{
    return value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
}

static size_t count_digits(uint64_t magnitude)
{
#define FIVE_FROM(power) power##U, power##0U, power##00U, power##000U, power##0000U
    static const uint64_t powers[FIELD] = {0,
                                           10,
                                           100,
                                           1000,
                                           10000,
                                           FIVE_FROM(100000),
                                           FIVE_FROM(10000000000),
                                           FIVE_FROM(1000000000000000)};
    /* 1233 / 4096 is log10(2), near enough to be at most one short. */
    const size_t estimate = (size_t)(64 - __builtin_clzll(magnitude | 1)) * 1233 >> 12;
    return estimate + (magnitude >= powers[estimate]);
}

static void spell_eight(uint32_t value, char *into)
{
    memcpy(into, quads + (size_t)4 * (value / 10000), 4);
    memcpy(into + 4, quads + (size_t)4 * (value % 10000), 4);
}

/* Spells `value` so that it ends at field[FIELD], and returns its width. No branch depends on the
 * width of an everyday value: on random answers such a branch is guessed wrong half the time. */
static inline size_t spell(int64_t value, char *field)
{
    const uint64_t magnitude = magnitude_of(value);
    uint64_t high = magnitude / 100000000;
    spell_eight((uint32_t)(magnitude % 100000000), field + 12);
    if (high >= 100000000) {
        memcpy(field, quads + 4 * (high / 100000000), 4);
        high %= 100000000;
    }
    spell_eight((uint32_t)high, field + 4);
    size_t width = count_digits(magnitude);
    if (value < 0)
        field[FIELD - ++width] = '-';
    return width;
}

size_t digits_width(int64_t value)
{
    return count_digits(magnitude_of(value)) + (value < 0);
}

char *digits_format(int64_t value, char into[DIGITS_SIZE])
{
    char field[FIELD];
    const size_t width = spell(value, field);
    memcpy(into, field + FIELD - width, width);
    into[width] = '\0';
    return into;
}

void digits_print(struct sink *sink, int64_t value)
{
    digits_format(value, sink_reserve(sink, DIGITS_SIZE));
    sink->used += digits_width(value);
}

void digits_print_each(struct sink *sink, const int64_t *values, size_t count, char ending)
{
    /* Spelling a whole batch before copying any lets the small stores settle first. */
    char fields[(BATCH + 1) * DIGITS_SIZE];
    uint8_t widths[BATCH];
    for (size_t done = 0; done < count; done += BATCH) {
        const size_t batch = size_min(count - done, BATCH);
        for (size_t i = 0; i < batch; i++)
            widths[i] = (uint8_t)spell(values[done + i], fields + i * DIGITS_SIZE);
        char *const start = sink_reserve(sink, (batch + 1) * DIGITS_SIZE);
        char *into = start;
        for (size_t i = 0; i < batch; i++) {
            memcpy(into, fields + i * DIGITS_SIZE + FIELD - widths[i], FIELD);
            into += widths[i];
            *into++ = ending;
        }
        sink->used += (size_t)(into - start);
    }
}
