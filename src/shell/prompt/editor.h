/* The line editor, for which the build picks editor_readline.c or editor_plain.c; and what both
 * stand on, in complete.c, keyboard.c and history.c. */
#ifndef SHELL_PROMPT_EDITOR_H
#define SHELL_PROMPT_EDITOR_H

#include <stdio.h>

#include "session/session.h"

extern const char editor_name[];

/* `session` is borrowed, for completion. */
void editor_open(const struct session *session);

/* Whether text that arrives while the editor waits is shown by the terminal itself. */
extern const bool editor_lets_terminal_echo;

/* Appends a line, or all of a paste, to `text`, with a newline. Appends nothing at the end of
 * input. Ctrl-C is an ERROR_INTERRUPTED. With `is_data`, nothing is completed. */
bool editor_read(const char *prompt, bool is_data, struct buffer *text, struct error *error);

/* Lets the up arrow find this line. */
void editor_remember(const char *line);

/* In complete.c: what Tab offers, worked out from the descriptors. */
struct candidates {
    const char *typed;   /* what they all start with; borrowed */
    struct buffer words; /* each ends in a NUL; the caller frees it */
    bool wants_files;    /* the editor adds file names itself */
    bool needs_quoting;  /* the words are the user's, and may have blanks */
};

/* `before` is the line up to the word being completed, and `typed` that word so far. */
void complete_find(const struct session *session, const char *before, const char *typed,
                   struct candidates *candidates);

/* Whether a line so far is data: it ends in a number, or no command starts as it does. */
bool complete_is_data(const char *line);

/* Where prompts and typed text are shown: standard output, unless that is redirected. */
FILE *keyboard_screen(void);

/* Shows text there, as if it had been typed. */
void keyboard_show(const char *text);

bool keyboard_has_input(void);

/* A terminal sends Ctrl-C's signal first and throws its pending output away afterwards. This gives
 * it a moment, so that what we print next is not lost with that. */
void keyboard_settle(void);

/* Waits until there is something to read, or a signal has come; says which. A Ctrl-C just before
 * the wait is not missed, even if the caller has blocked it. */
bool keyboard_wait(void);

/* Appends the rest of a paste that the terminal did not mark as one: whatever arrives until there
 * is a short pause, including a last line without a newline. It is shown, unless the terminal
 * has done that. *has_ended says whether a Ctrl-D followed it. */
bool keyboard_gather(struct buffer *text, bool is_shown, bool *has_ended, struct error *error);

/* Fails for a line so long that the terminal may have cut it short. */
bool keyboard_check_length(size_t length, struct error *error);

enum { HISTORY_LINES = 1000, HISTORY_LINE_LIMIT = 4096 };

/* Shows the last HISTORY_LINES lines of earlier sessions to `remember`, oldest first. */
void history_load(void (*remember)(const char *line));

void history_append(const char *line);

#endif
