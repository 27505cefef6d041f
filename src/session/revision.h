/* Sets, inserts or removes one value of the current array, and tells the user which costs that has
 * changed. */
#ifndef SESSION_REVISION_H
#define SESSION_REVISION_H

#include "session/context.h"

enum { REVISION_DESCRIPTION_SIZE = NAME_SIZE + 128 };

/* Applies the delta. If the context confirms, it names the steps and the queries whose cost
 * changed, in O(stored queries). `command` is static, and is kept for `undo` to name. */
bool revision_apply(struct context *context, const char *command, struct delta delta);

/* Writes what a delta has done, from its `reverse` and the track as it is now: "column 4 has height
 * 13, was 6". `name` is the array's, or "" to leave it out. Returns `into`. */
const char *revision_describe(const struct track *track, const struct delta *reverse,
                              const char *name, char into[REVISION_DESCRIPTION_SIZE]);

#endif
