/* The editor on GNU readline. Strings that readline frees come straight from malloc. */
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <readline/history.h>
#include <readline/readline.h>
#include <signal.h>

#include "base/interrupt.h"
#include "shell/prompt/complete.h"
#include "shell/prompt/editor.h"
#include "shell/prompt/history.h"
#include "shell/prompt/keyboard.h"
#include "syntax/words.h"
#include "views/redraw.h"

const char editor_name[] = "GNU readline";
const bool editor_lets_terminal_echo = false;

/* Readline's callbacks take no pointer to the program's data. */
static const struct session *current_session;
static struct candidates candidates;
static size_t next_candidate;
static int files_offered;
static bool reads_data;

static struct sigaction on_ctrl_c; /* the program's own handler */

/* Ends the line on Ctrl-C, which readline's own reader would wait through. Readline handles the
 * other signals, but must never see that one: in a search, 8.3 then frees what it goes on using.
 * So it is blocked except during the wait, and for the wait the program's handler is put back. */
static int wait_for_key(FILE *stream)
{
    while (!interrupt_pending()) {
        rl_check_signals();
        sigaction(SIGINT, &on_ctrl_c, NULL);
        if (keyboard_wait())
            return rl_getc(stream);
        if (interrupt_pending())
            rl_echo_signal_char(SIGINT);
    }
    return EOF;
}

static char *read_with_ctrl_c_blocked(const char *prompt)
{
    sigset_t ctrl_c;
    sigset_t before;
    sigemptyset(&ctrl_c);
    sigaddset(&ctrl_c, SIGINT);
    sigaction(SIGINT, NULL, &on_ctrl_c);
    sigprocmask(SIG_BLOCK, &ctrl_c, &before);
    char *line = readline(prompt);
    sigprocmask(SIG_SETMASK, &before, NULL);
    return line;
}

/* In a paste that the terminal has not marked as one, a tab that tried to complete would vanish
 * and join two numbers. */
static bool tab_is_text(void)
{
    if (RL_ISSTATE(RL_STATE_MOREINPUT)) /* a marked paste, or a search, is reading it */
        return false;
    return reads_data || (keyboard_has_input() && complete_is_data(rl_line_buffer));
}

static int read_key(FILE *stream)
{
    int key;
    while ((key = wait_for_key(stream)) == '\t' && tab_is_text()) {
        rl_insert_text("\t");
        rl_redisplay();
    }
    return key;
}

static int is_escaped(char *line, int index) /* NOLINT(readability-non-const-parameter) */
{
    int backslashes = 0;
    while (backslashes < index && line[index - 1 - backslashes] == '\\')
        backslashes++;
    return backslashes % 2;
}

static char *unescape(char *text, int quote) /* NOLINT(readability-non-const-parameter) */
{
    char *plain = malloc(strlen(text) + 1);
    char *into = plain;
    for (; plain && *text; *into++ = *text++)
        text += *text == '\\' && words_is_special(text[1], (char)quote);
    if (plain)
        *into = '\0';
    return plain;
}

/* Inside a quote that the user opened, readline expects that quote before the text. */
static char *escape(char *text, int match,
                    char *quote) /* NOLINT(readability-non-const-parameter) */
{
    char *escaped = malloc(2 * strlen(text) + 2);
    (void)match;
    if (escaped) {
        escaped[0] = *quote;
        words_escape(text, *quote, escaped + (*quote != '\0'));
    }
    return escaped;
}

static char *next_match(const char *text, int state)
{
    if (state == 0) {
        next_candidate = 0;
        files_offered = 0;
    }
    if (next_candidate < candidates.words.length) {
        const char *word = candidates.words.bytes + next_candidate;
        next_candidate += strlen(word) + 1;
        return strdup(word);
    }
    return candidates.wants_files ? rl_filename_completion_function(text, files_offered++) : NULL;
}

static char **attempt_completion(const char *text, int start, int end)
{
    const int quote = rl_completion_quote_character;
    char *before = strndup(rl_line_buffer, (size_t)(start - (quote != 0 && start > 0)));
    char *typed = strdup(text);
    char *plain = typed ? unescape(typed, quote) : NULL;
    char **matches = NULL;
    (void)end;
    rl_attempted_completion_over = 1;
    if (before && plain) {
        const char *last_line = strrchr(before, '\n');
        complete_find(current_session, last_line ? last_line + 1 : before, plain, &candidates);
        matches = rl_completion_matches(text, next_match);
        /* This is what makes readline quote a match, but it also puts a / after a directory. */
        rl_filename_completion_desired = candidates.wants_files || candidates.needs_quoting;
        rl_completion_suppress_append =
            matches && *matches[0] && strchr(matches[0], '\0')[-1] == '=';
        buffer_free(&candidates.words);
        if (matches && matches[1]) /* readline may list them */
            redraw_forget();
    }
    free(before);
    free(typed);
    free(plain);
    return matches;
}

/* Page Down and Page Up, which is what a presenter's clicker sends. */
static const char page_down[] = "\033[6~";
static const char page_up[] = "\033[5~";

/* What the keys do outside a demo; either may be NULL. */
static rl_command_func_t *usual_page_down;
static rl_command_func_t *usual_page_up;

static bool is_presenting(void)
{
    return current_session->demo && !reads_data && rl_end == 0;
}

static int do_as_usual(rl_command_func_t *usual, int count, int key)
{
    return usual ? usual(count, key) : 0;
}

static int on_page_down(int count, int key)
{
    return is_presenting() ? rl_newline(1, '\n') : do_as_usual(usual_page_down, count, key);
}

/* It takes back what Page Down did, which may have been one step of a walk. */
static int on_page_up(int count, int key)
{
    const struct walk *walk = &current_session->workspace.walk;
    if (!is_presenting())
        return do_as_usual(usual_page_up, count, key);
    const bool is_held = walk_goes_on(walk) || current_session->demo->state == DEMO_HOLDING;
    const bool is_stepping = walk->is_active && walk->takes_enter && is_held;
    rl_insert_text(is_stepping && walk->steps > 0 && !current_session->quiz ? "back" : "prev");
    rl_redisplay();
    return rl_newline(1, '\n');
}

/* Returns the function that the key had. A key that the user has given a macro keeps that. */
static rl_command_func_t *take_key(const char *sequence, rl_command_func_t *function)
{
    int kind = ISFUNC;
    rl_command_func_t *usual = rl_function_of_keyseq(sequence, NULL, &kind);
    if (usual && kind != ISFUNC)
        return NULL;
    rl_bind_keyseq(sequence, function);
    return usual;
}

void editor_open(const struct session *session)
{
    static char word_breaks[] = " \t\n\"'";
    setlocale(LC_CTYPE, "");
    current_session = session;
    rl_readline_name = "prefixwalk";
    rl_outstream = keyboard_screen();
    rl_getc_function = read_key;
    rl_change_environment = 0;
    rl_attempted_completion_function = attempt_completion;
    rl_completer_word_break_characters = word_breaks;
    rl_completer_quote_characters = "\"'";
    rl_filename_quote_characters = " \t\"'\\#>";
    rl_char_is_quoted_p = is_escaped;
    rl_filename_quoting_function = escape;
    rl_filename_dequoting_function = unescape;
    stifle_history(HISTORY_LINES);
    rl_initialize();
    usual_page_down = take_key(page_down, on_page_down);
    usual_page_up = take_key(page_up, on_page_up);
}

bool editor_read(const char *prompt, bool is_data, struct buffer *text, struct error *error)
{
    reads_data = is_data;
    rl_reset_screen_size(); /* readline misses a resize while a command runs */
    char *line = read_with_ctrl_c_blocked(prompt);
    const char *pastes = rl_variable_value("enable-bracketed-paste");
    if (line) {
        buffer_append_text(text, line);
        buffer_append_char(text, '\n');
    } else if (!pastes || strcmp(pastes, "on") != 0) { /* turning that mode off ends the line */
        fputc('\n', rl_outstream);
    }
    fflush(rl_outstream);
    free(line);
    return interrupt_check(error) && buffer_check(text, error);
}

void editor_remember(const char *line)
{
    add_history(line);
}
