/* `set`, `insert` and `remove`: an edit, and the report of what it did to the costs. */
#ifndef SESSION_REVISE_H
#define SESSION_REVISE_H

#include "session/context.h"

enum { REVISE_DESCRIPTION_SIZE = NAME_SIZE + 128 };

/* Applies a delta of one value to the current array, on behalf of `command`. Where that is
 * confirmed, it names the steps and the queries whose cost changed, in O(stored queries). */
bool revise_array(struct context *context, const char *command, struct delta delta);

/* Writes what a delta has done, from its `reverse` and the track as it is now: "column 4 has height
 * 13, was 6". `name` is the array's, or "" to leave it out. Returns `into`. */
const char *revise_describe(const struct track *track, const struct delta *reverse,
                            const char *name, char into[REVISE_DESCRIPTION_SIZE]);

#endif
