#include "shell/prompt/terminal.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "io/block.h"
#include "session/sniff.h"
#include "shell/prompt/editor.h"
#include "shell/prompt/paste.h"
#include "syntax/call.h"

const char *terminal_prompt(const struct session *session, bool shows_step, char into[PROMPT_SIZE])
{
    const char *model = session->workspace.settings.model->name;
    if (shows_step && session->quiz)
        snprintf(into, PROMPT_SIZE, "answer> ");
    else if (shows_step && session->demo)
        snprintf(into, PROMPT_SIZE, "%s %zu/%zu> ", model,
                 size_min(session->demo->next + 1, session->demo->deck.count),
                 session->demo->deck.count);
    else
        snprintf(into, PROMPT_SIZE, "%s> ", model);
    return into;
}

static void remember(struct terminal *terminal, const char *line)
{
    const size_t length = strcspn(line, "\n");
    struct buffer *last = &terminal->last_line;
    if (length > HISTORY_LINE_LIMIT || memchr(line, '\033', length) ||
        (length == last->length && strncmp(line, buffer_text(last), length) == 0))
        return;
    buffer_truncate(last, 0);
    buffer_append(last, line, length);
    if (last->failed)
        return;
    editor_remember(last->bytes);
    history_append(last->bytes);
}

/* Turns what was entered at the main prompt into lines for the interpreter. */
static void prepare_commands(struct terminal *terminal)
{
    const char *text = buffer_text(&terminal->entered);
    struct buffer *pending = &terminal->pending;
    const bool is_paste = *text_next_line(text) != '\0';
    const bool is_asked = terminal->session->quiz != NULL; /* then numbers are answers */
    const char *line = is_asked ? text : paste_end_of_data(text);
    if (line > text) {
        buffer_append_text(pending, "load\n");
        buffer_append(pending, text, (size_t)(line - text));
        buffer_append_text(pending, "end\n");
        line = block_is_end(line) ? text_next_line(line) : line;
    }
    /* An empty line is a key press that means "go on"; one inside a paste is not. */
    for (; *line; line = text_next_line(line)) {
        if (!is_paste || !paste_is_blank(line))
            buffer_append(pending, line, (size_t)(text_next_line(line) - line));
        if (!paste_is_blank(line) && ((!is_paste && !is_asked) || paste_is_command(line)))
            remember(terminal, line);
    }
}

/* Reads from the editor until there is something to feed. Leaves nothing at the end of input. */
static bool refill(struct terminal *terminal, struct error *error)
{
    const bool in_block = terminal->source->in_block;
    struct buffer *entered = &terminal->entered;
    char prompt[PROMPT_SIZE];
    terminal->fed = 0;
    buffer_truncate(&terminal->pending, 0);
    sink_flush(sink_standard_output());
    if (terminal->has_ended)
        return true;
    do {
        buffer_truncate(entered, 0);
        if (!editor_read(in_block ? TERMINAL_BLOCK_PROMPT
                                  : terminal_prompt(terminal->session, true, prompt),
                         in_block, entered, error))
            return false;
        const char *first = sniff_skip_remarks(buffer_text(entered));
        sink_restart_lines();
        if (!in_block && !terminal->session->quiz && *first &&
            (!paste_is_command(first) || shorthand_skip_prompt(first) > first) &&
            !keyboard_gather(entered, editor_lets_terminal_echo, &terminal->has_ended, error))
            return false;
        paste_tidy(entered);
        if (in_block)
            buffer_append(&terminal->pending, buffer_text(entered), entered->length);
        else
            prepare_commands(terminal);
    } while (entered->length > 0 && terminal->pending.length == 0 && !terminal->pending.failed);
    return buffer_check(&terminal->pending, error);
}

static bool feed_from_editor(void *feeder, char *into, size_t room, size_t *count,
                             struct error *error)
{
    struct terminal *terminal = feeder;
    if (terminal->fed == terminal->pending.length && !refill(terminal, error))
        return false;
    *count = size_min(room, terminal->pending.length - terminal->fed);
    memcpy(into, buffer_text(&terminal->pending) + terminal->fed, *count);
    terminal->fed += *count;
    return true;
}

struct source *terminal_source(struct terminal *terminal, const struct session *session,
                               struct error *error)
{
    if (terminal->source)
        return terminal->source;
    terminal->session = session;
    terminal->source = source_open_feed("<input>", feed_from_editor, terminal, error);
    if (terminal->source) {
        editor_open(session);
        history_load(editor_remember);
    }
    return terminal->source;
}

void terminal_resume(struct terminal *terminal)
{
    terminal->fed = terminal->pending.length;
    terminal->has_ended = false;
    if (terminal->source)
        source_resume(terminal->source);
}

void terminal_close(struct terminal *terminal)
{
    source_close(terminal->source);
    buffer_free(&terminal->entered);
    buffer_free(&terminal->pending);
    buffer_free(&terminal->last_line);
}
