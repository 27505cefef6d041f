/* Lets a frame of `walk` or `build` take the place of the one before it on a terminal.
 *
 * A terminal is never asked where its cursor is. The rows from the top of the last frame down to
 * the cursor are counted instead, and the frame is replaced only if all of them are known. */
#ifndef VIEWS_REDRAW_H
#define VIEWS_REDRAW_H

#include "io/sink.h"

/* What may be wiped off the screen together with the last frame, besides the one prompt. */
struct redraw_rules {
    bool may_replace;
    bool may_wipe_remarks; /* the lines between the frame and the prompt */
    bool is_prompt_gone;   /* a demo has erased it, and echoed its step there */
};

/* Prints a frame of text, in place of the last one if the rules and the screen allow. */
void redraw_print(struct sink *sink, const char *frame, struct redraw_rules rules);

/* The prompt calls this before it waits, and redraw_note_entry once it has a line. `entry` is what
 * was typed, with its newline. */
void redraw_note_prompt(void);
void redraw_note_entry(const char *prompt, const char *entry);

/* Something that was not counted is on the screen, so the last frame stays. */
void redraw_forget(void);

#endif
