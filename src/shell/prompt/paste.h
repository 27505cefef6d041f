/* Makes sense of text that was pasted at the prompt. Every line of it ends in a newline. */
#ifndef SHELL_PROMPT_PASTE_H
#define SHELL_PROMPT_PASTE_H

#include "base/text.h"

/* Mends its line ends, and takes our own prompts off. Of a transcript, only what was typed stays.
 */
void paste_tidy(struct buffer *text);

/* Whether the first line of `text` is a command, as opposed to data. */
bool paste_is_command(const char *text);

/* Where the data that `text` starts with ends; `text` itself unless that is several lines. */
const char *paste_end_of_data(const char *text);

bool paste_is_blank(const char *line);

#endif
