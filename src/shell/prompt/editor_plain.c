/* The editor without a library: the terminal's own line mode does the editing. */
#include <errno.h>
#include <unistd.h>

#include "base/interrupt.h"
#include "shell/prompt/editor.h"
#include "shell/prompt/keyboard.h"

const char editor_name[] = "plain";
const bool editor_lets_terminal_echo = true;

void editor_open(const struct session *session)
{
    (void)session;
}

bool editor_read(const char *prompt, bool is_data, struct buffer *text, struct error *error)
{
    FILE *screen = keyboard_screen();
    const size_t start = text->length;
    const bool was_waiting = keyboard_has_input();
    bool is_whole = false;
    (void)is_data;
    fputs(prompt, screen);
    fflush(screen);
    while (!is_whole && !interrupt_pending()) {
        char piece[4096];
        if (!keyboard_wait())
            continue;
        const ssize_t count = read(STDIN_FILENO, piece, sizeof piece);
        if (count < 0 && (errno == EINTR || errno == EAGAIN))
            continue;
        if (count <= 0)
            break;
        buffer_append(text, piece, (size_t)count);
        is_whole = piece[count - 1] == '\n';
    }
    /* A line that was pasted or typed ahead was echoed above its prompt, far from its result. */
    if (is_whole && was_waiting)
        keyboard_show(buffer_text(text) + start);
    if (!is_whole)
        keyboard_show("\n");
    if (!is_whole && text->length > start)
        buffer_append_char(text, '\n');
    return interrupt_check(error) && buffer_check(text, error) &&
           (text->length == start || keyboard_check_length(text->length - start - 1, error));
}

void editor_remember(const char *line)
{
    (void)line;
}
