#include "shell/prompt/keyboard.h"

#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

#include "base/interrupt.h"
#include "views/prose.h"

/* In its line mode a terminal drops what does not fit in its buffer: 4096 bytes on Linux and 1024
 * on macOS, with the newline. MAX_CANON cannot tell, since Linux gives it as 255. */
#ifdef __linux__
enum { CUT_LINE = 4095 };
#else
enum { CUT_LINE = 1023 };
#endif
enum { PAUSE_MILLISECONDS = 40, SETTLE_MILLISECONDS = 25 };

FILE *keyboard_screen(void)
{
    return sink_standard_output()->is_terminal ? stdout : stderr;
}

void keyboard_show(const char *text)
{
    struct sink *sink =
        keyboard_screen() == stdout ? sink_standard_output() : sink_standard_error();
    while (*text) {
        const size_t length = strcspn(text, "\r\n");
        prose_escape(sink, text, length);
        sink_text(sink, text[length] ? "\n" : "");
        text += length + (text[length] != '\0');
    }
    sink_flush(sink);
}

static bool input_within(int milliseconds)
{
    return poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, milliseconds) > 0;
}

bool keyboard_has_input(void)
{
    return input_within(0);
}

void keyboard_settle(void)
{
    poll(NULL, 0, SETTLE_MILLISECONDS);
}

bool keyboard_wait(void)
{
    sigset_t all;
    sigset_t before;
    fd_set input;
    FD_ZERO(&input);
    FD_SET(STDIN_FILENO, &input);
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    sigset_t waiting = before;
    sigdelset(&waiting, SIGINT);
    const bool is_ready =
        !interrupt_pending() && pselect(STDIN_FILENO + 1, &input, NULL, NULL, NULL, &waiting) > 0;
    sigprocmask(SIG_SETMASK, &before, NULL);
    if (!interrupt_pending())
        return is_ready;
    keyboard_settle();
    return false;
}

bool keyboard_check_length(size_t length, struct error *error)
{
    if (length < CUT_LINE)
        return true;
    error_set(error, "this line is too long: the terminal cuts a line at %d bytes", CUT_LINE);
    error_hint(error, "put the data in a file, and use 'load FILE'");
    return false;
}

bool keyboard_gather(struct buffer *text, bool is_shown, bool *has_ended, struct error *error)
{
    struct termios before;
    if (tcgetattr(STDIN_FILENO, &before) != 0)
        return true;
    struct termios raw = before;
    raw.c_lflag &= ~(tcflag_t)(is_shown ? ICANON : ICANON | ECHO);
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
    const size_t start = text->length;
    char piece[4096];
    for (ssize_t count;
         input_within(PAUSE_MILLISECONDS) && (count = read(STDIN_FILENO, piece, sizeof piece)) > 0;)
        buffer_append(text, piece, (size_t)count);
    tcsetattr(STDIN_FILENO, TCSANOW, &before);
    if (!interrupt_check(error) || !buffer_check(text, error))
        return false;
    /* A Ctrl-D is a byte here; a NUL if the terminal took it in while still in line mode. */
    const size_t end = start + strcspn(buffer_text(text) + start, "\004");
    *has_ended = end < text->length;
    buffer_truncate(text, end);
    if (!is_shown)
        keyboard_show(buffer_text(text) + start);
    if (text->length > start && !strchr("\r\n", text->bytes[text->length - 1])) {
        buffer_append_char(text, '\n');
        keyboard_show("\n");
    }
    for (const char *line = buffer_text(text) + start; *line; line += *line != '\0') {
        const size_t length = strcspn(line, "\r\n");
        if (!keyboard_check_length(length, error))
            return false;
        line += length;
    }
    return true;
}
