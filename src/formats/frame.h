/* Step 1: where the data starts. That is past the lines that skip= names; past notes, if an Input
 * heading follows them; and inside a fence. The head and the parsers stop at the frame's other end,
 * which is a closing fence or an Output section. */
#ifndef FORMATS_FRAME_H
#define FORMATS_FRAME_H

#include "io/source.h"

/* Moves the source there. Refuses what only has data somewhere in it, such as a web page. */
bool frame_enter(struct source *source, int64_t skip, struct error *error);

#endif
