/* What both editors need from the terminal's input side. */
#ifndef SHELL_PROMPT_KEYBOARD_H
#define SHELL_PROMPT_KEYBOARD_H

#include <stdio.h>

#include "base/text.h"

/* Where prompts and typed text are shown: standard output, unless that is redirected. */
FILE *keyboard_screen(void);

/* Shows text there, as if it had been typed. */
void keyboard_show(const char *text);

bool keyboard_has_input(void);

/* A terminal sends Ctrl-C's signal first and throws its pending output away afterwards. This gives
 * it a moment, so that what is printed next is not lost with that. */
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

#endif
