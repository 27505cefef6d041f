/* The file that keeps typed lines from one session to the next. It is private to the user, bounded,
 * and locked while in use, so several copies may run at once. Since history is only a convenience,
 * a file that cannot be used is quietly done without. */
#ifndef SHELL_PROMPT_HISTORY_H
#define SHELL_PROMPT_HISTORY_H

enum { HISTORY_LINES = 1000, HISTORY_LINE_LIMIT = 4096 };

/* Shows the last HISTORY_LINES lines of earlier sessions to `remember`, oldest first. */
void history_load(void (*remember)(const char *line));

void history_append(const char *line);

#endif
