#include "shell/echo.h"

#include <string.h>

#include "io/path.h"
#include "shell/prompt/terminal.h"
#include "syntax/words.h"
#include "views/page/html.h"
#include "views/prose.h"

/* In columns. A `load` may have all of a long array on its one line. */
enum { LONGEST_ON_A_PAGE = 240 };

/* The path that a word gives, alone or as a key's value, if it leads out of the script's folder;
 * otherwise NULL. A seed is only text. */
static char *find_outer_path(const struct word *word)
{
    char *value = word->text + (word->key_length > 0 ? word->key_length + 1 : 0);
    const bool leads_out = *value == '/' || text_starts_with(value, "~/") || strstr(value, "../");
    return leads_out && !text_starts_with(word->text, "seed=") ? value : NULL;
}

/* Leaves only the last name of the path, in place. */
static void drop_folders(char *path)
{
    for (size_t length = strlen(path); length > 1 && path[length - 1] == '/'; length--)
        path[length - 1] = '\0';
    memmove(path, path_name(path), strlen(path_name(path)) + 1);
}

/* Appends the line without the folders of such paths, and hides those in its result too. */
static bool shorten_paths(struct sink *sink, const char *line, struct buffer *shown,
                          struct error *error)
{
    struct words words = {0};
    size_t copied = 0; /* of the line */
    const bool is_split = words_split(&words, line, error);
    for (size_t i = 0; is_split && i < words.count; i++) {
        const struct word *word = &words.items[i];
        const bool is_last = i + 1 == words.count;
        char *path = find_outer_path(word);
        if (!path)
            continue;
        html_hide_path(sink, path);
        drop_folders(path);
        buffer_append(shown, line + copied, word->offset - copied);
        words_quote(shown, word->text);
        buffer_append_text(shown, is_last ? "" : " ");
        copied = is_last ? strlen(line) : word[1].offset;
    }
    buffer_append_text(shown, line + copied);
    words_free(&words);
    return is_split;
}

static bool echo_on_page(struct sink *sink, const char *prompt, const char *line, bool is_literal,
                         struct error *error)
{
    struct buffer shown = {0};
    if (is_literal)
        buffer_append_text(&shown, line);
    const bool is_ready =
        (is_literal || shorten_paths(sink, line, &shown, error)) && buffer_check(&shown, error);
    const size_t fitting =
        prose_fitting(sink, buffer_text(&shown), shown.length, LONGEST_ON_A_PAGE);
    html_set_text(sink, HTML_COMMAND);
    sink_text(sink, prompt);
    prose_escape(sink, buffer_text(&shown), fitting);
    sink_text(sink, fitting < shown.length ? "...\n" : "\n");
    html_set_text(sink, HTML_OUTPUT);
    buffer_free(&shown);
    return is_ready;
}

bool echo_line(struct sink *sink, const struct session *session, const char *line, bool is_literal,
               struct error *error)
{
    char prompt[PROMPT_SIZE];
    terminal_prompt(session, false, prompt);
    if (html_is_page(sink))
        return echo_on_page(sink, prompt, line, is_literal, error);
    sink_text(sink, prompt);
    sink_style(sink, STYLE_STRONG);
    prose_wrap(sink, line, strlen(prompt), "  ", prose_limit(sink));
    sink_style(sink, STYLE_PLAIN);
    return true;
}

/* On a screen, a long block would push the step's narration out of sight. */
void echo_block(struct sink *sink, const struct source *block)
{
    const size_t most = sink_is_screen(sink) ? sink->height / 2 : SIZE_MAX;
    const size_t width = sink_is_screen(sink) ? sink->width : SIZE_MAX;
    const size_t room = width - strlen(TERMINAL_BLOCK_PROMPT "...");
    size_t lines = 0;
    html_set_text(sink, HTML_COMMAND);
    for (const char *line = block->next; line < block->end; lines++) {
        const char *end = memchr(line, '\n', (size_t)(block->end - line));
        const size_t length = (size_t)((end ? end : block->end) - line);
        if (lines < most) {
            const size_t fitting = prose_fitting(sink, line, length, room);
            sink_text(sink, TERMINAL_BLOCK_PROMPT);
            prose_escape(sink, line, fitting);
            sink_text(sink, fitting < length ? "...\n" : "\n");
        }
        line += length + 1;
    }
    if (lines > most)
        prose_line(sink, TERMINAL_BLOCK_PROMPT "(%zu more lines)", lines - most);
    sink_text(sink, TERMINAL_BLOCK_PROMPT "end\n");
    html_set_text(sink, HTML_OUTPUT);
}
