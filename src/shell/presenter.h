/* Plays the demo on top of the input stack, one move at a time. */
#ifndef SHELL_PRESENTER_H
#define SHELL_PRESENTER_H

#include "session/context.h"

/* Shows the next step's narration, unless that has been done. Once the demo is stopped, it
 * ends it instead, and context->player is then NULL. */
bool presenter_narrate(struct context *context);

/* Returns to the demo's own state, and pushes the next step's command as an input. After the last
 * step, it stops the demo. */
bool presenter_play_step(struct context *context);

#endif
