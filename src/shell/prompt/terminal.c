#include "shell/prompt/terminal.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "commands/registry.h"
#include "io/block.h"
#include "lessons/lessons.h"
#include "session/sniff.h"
#include "shell/prompt/editor.h"
#include "shell/prompt/history.h"
#include "shell/prompt/keyboard.h"
#include "syntax/call.h"
#include "syntax/shorthand.h"
#include "views/redraw.h"

const char *terminal_prompt(const struct session *session, bool shows_step, char into[PROMPT_SIZE])
{
    const struct lesson *lesson = session_lesson(session);
    const struct settings *settings = &session->workspace.settings;
    const char *name = lessons_is_plain(lesson, settings) ? lesson->name : settings->model->name;
    if (shows_step && session->quiz)
        snprintf(into, PROMPT_SIZE, "answer> ");
    else if (shows_step && session->demo)
        snprintf(into, PROMPT_SIZE, "%s %zu/%zu> ", name,
                 size_min(session->demo->next + 1, session->demo->deck.count),
                 session->demo->deck.count);
    else
        snprintf(into, PROMPT_SIZE, "%s> ", name);
    return into;
}

/* Here and below, every line of what was entered ends in a newline. */
static bool is_blank(const char *line)
{
    return *text_skip_blanks(line) == '\n';
}

static bool is_double_spaced(const char *line)
{
    while (*line && *text_next_line(line) == '\n')
        line = text_next_line(line) + 1;
    return *text_next_line(line) == '\0';
}

/* A terminal turns each CR into a newline, so a paste with CRLFs arrives double-spaced. */
static void mend_line_ends(struct buffer *text)
{
    for (size_t i = 0; i < text->length; i++)
        if (text->bytes[i] == '\r' || text->bytes[i] == '\0')
            text->bytes[i] = text->bytes[i] == '\r' ? '\n' : ' ';
    if (!is_double_spaced(buffer_text(text)))
        return;
    size_t length = 0;
    for (size_t i = 0; i < text->length; i += text->bytes[i] == '\n' ? 2 : 1)
        text->bytes[length++] = text->bytes[i];
    buffer_truncate(text, length);
}

/* Takes the program's own prompts off. Of a transcript, only what was typed stays. */
static void drop_prompts(struct buffer *text)
{
    const char *first = buffer_text(text);
    size_t prompts = 0;
    for (const char *line = first; *line; line = text_next_line(line))
        prompts += shorthand_skip_prompt(line) > line;
    const bool is_transcript = prompts > 1 && shorthand_skip_prompt(first) > first;
    size_t length = 0;
    for (const char *line = first; *line;) {
        const char *start = shorthand_skip_prompt(line);
        const bool is_output =
            is_transcript && start == line && !sniff_is_valid_call(&registry, line);
        line = text_next_line(start);
        if (is_output)
            continue;
        memmove(text->bytes + length, start, (size_t)(line - start));
        length += (size_t)(line - start);
    }
    buffer_truncate(text, length);
}

/* Whether the text starts with a cell such as a[3], alone or before a sign. Data can start much the
 * same: a table may be headed a[i], or have a row that is named a[0]. */
static bool is_formula(const char *text)
{
    if (shorthand_kind(text) == SHORTHAND_NONE)
        return false;
    const char *index = strchr(text, '[') + 1;
    const char *end = index + strspn(index, "0123456789");
    if (end == index || *end != ']')
        return false;
    const char next = end[1 + strspn(end + 1, " ")];
    return strchr("+-=#<>!\n", next) != NULL;
}

/* Whether the first line of `text` is a command, as opposed to data. */
static bool is_command(const char *text)
{
    const enum sniff kind = sniff_text(&registry, text);
    return kind == SNIFF_SCRIPT || is_formula(text) ||
           (kind == SNIFF_LIKELY_SCRIPT && sniff_is_valid_call(&registry, text));
}

/* Where the data that `text` starts with ends; `text` itself unless that is several lines. */
static const char *end_of_data(const char *text)
{
    const char *line = sniff_skip_remarks(text);
    size_t lines = 0;
    bool has_number = false;
    for (; *line && !block_is_end(line) && !is_command(line);
         line = sniff_skip_remarks(text_next_line(line))) {
        const char *start = text_skip_blanks(line);
        const bool has_separator = start[strcspn(start, "[,;\t\n")] != '\n';
        const bool is_only_words = text_is_letter(*start) && !has_separator;
        lines++;
        has_number = has_number || !is_only_words;
    }
    return lines > 1 && has_number ? line : text;
}

static void remember(struct terminal *terminal, const char *line)
{
    const size_t length = strcspn(line, "\n");
    struct buffer *last = &terminal->last_line;
    const bool has_escape = memchr(line, '\033', length) != NULL;
    const bool is_repeat = length == last->length && strncmp(line, buffer_text(last), length) == 0;
    if (length > HISTORY_LINE_LIMIT || has_escape || is_repeat)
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
    const char *line = is_asked ? text : end_of_data(text);
    if (line > text) {
        buffer_append_text(pending, "load\n");
        buffer_append(pending, text, (size_t)(line - text));
        buffer_append_text(pending, "end\n");
        line = block_is_end(line) ? text_next_line(line) : line;
    }
    const bool is_typed_command = !is_paste && !is_asked;
    /* An empty line is a key press that means "go on"; one inside a paste is not. */
    for (; *line; line = text_next_line(line)) {
        if (!is_paste || !is_blank(line))
            buffer_append(pending, line, (size_t)(text_next_line(line) - line));
        if (!is_blank(line) && (is_typed_command || is_command(line)))
            remember(terminal, line);
    }
}

/* Whether this may be the first line of a paste that the terminal has not marked as one: data, or
 * a transcript with its prompts. */
static bool may_start_paste(const char *text)
{
    const char *first = sniff_skip_remarks(text);
    return *first && (!is_command(first) || shorthand_skip_prompt(first) > first);
}

/* Shows the prompt, and takes one line or one paste. */
static bool read_entry(struct terminal *terminal, struct error *error)
{
    const bool in_block = terminal->source->in_block;
    struct buffer *entered = &terminal->entered;
    char prompt[PROMPT_SIZE] = TERMINAL_BLOCK_PROMPT;
    if (!in_block)
        terminal_prompt(terminal->session, true, prompt);
    redraw_note_prompt();
    if (!editor_read(prompt, in_block, entered, error))
        return false;
    redraw_note_entry(prompt, buffer_text(entered));
    sink_restart_lines();
    if (in_block || terminal->session->quiz || !may_start_paste(buffer_text(entered)))
        return true;
    return keyboard_gather(entered, editor_lets_terminal_echo, &terminal->has_ended, error);
}

/* Reads from the editor until there is something to feed. Leaves nothing at the end of input. */
static bool refill(struct terminal *terminal, struct error *error)
{
    const bool in_block = terminal->source->in_block;
    struct buffer *entered = &terminal->entered;
    terminal->fed = 0;
    buffer_truncate(&terminal->pending, 0);
    sink_flush(sink_standard_output());
    if (terminal->has_ended)
        return true;
    do {
        buffer_truncate(entered, 0);
        if (!read_entry(terminal, error))
            return false;
        mend_line_ends(entered);
        drop_prompts(entered);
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
