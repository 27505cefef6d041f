/* Private temporary folders. */
#ifndef JUDGE_PROCESS_SCRATCH_H
#define JUDGE_PROCESS_SCRATCH_H

#include "base/text.h"

/* Makes a folder under $TMPDIR, and puts its absolute path in the zeroed `folder`. */
bool scratch_open(struct buffer *folder, struct error *error);

/* Replaces `path` with that of `name` in `folder`. */
bool scratch_name(struct buffer *path, const char *folder, const char *name, struct error *error);

/* Makes a folder, unless it is there. */
bool scratch_make(const char *path, struct error *error);

bool scratch_write(const char *path, const char *bytes, size_t length, struct error *error);

/* Removes a file, or a folder with all that it holds. */
void scratch_remove(const char *path);

/* Removes the folder, if there is one, and frees its path. */
void scratch_close(struct buffer *folder);

#endif
