/* Private temporary folders. */
#ifndef JUDGE_PROCESS_SCRATCH_H
#define JUDGE_PROCESS_SCRATCH_H

#include "base/text.h"

/* $TMPDIR, or else /tmp. */
const char *scratch_parent(void);

/* Makes a folder in that, and puts its absolute path in the zeroed `folder`. */
bool scratch_open(struct buffer *folder, struct error *error);

/* Replaces `path` with that of `name` in `folder`. */
bool scratch_name(struct buffer *path, const char *folder, const char *name, struct error *error);

/* Makes a folder, unless it is there. */
bool scratch_make(const char *path, struct error *error);

/* Makes each missing folder of a path, up to its last slash. */
bool scratch_make_folders_of(const char *path, struct error *error);

bool scratch_write(const char *path, const char *bytes, size_t length, struct error *error);

/* Copies a file, and lets its owner run the copy. */
bool scratch_copy_program(const char *path, const char *copy, struct error *error);

/* Does a job once, however many processes ask for it. The first calls `make`, which fills in
 * `result`, and keeps those bytes in the file `path`. The others wait, and read them from there. */
bool scratch_once(const char *path, void *result, size_t size,
                  bool (*make)(void *maker, struct error *error), void *maker, struct error *error);

/* Removes a file, or a folder with all that it holds. */
void scratch_remove(const char *path);

/* Removes the folder, if there is one, and frees its path. */
void scratch_close(struct buffer *folder);

#endif
