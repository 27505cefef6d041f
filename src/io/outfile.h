/* A file that is replaced whole or not at all. Every file that a command writes is opened here,
 * behind the --safe gate. Devices and pipes cannot be replaced, so they are written directly. */
#ifndef IO_OUTFILE_H
#define IO_OUTFILE_H

#include "io/sink.h"

struct outfile {
    struct sink sink;
    char *name;              /* as the user gave it; owned */
    struct buffer target;    /* with symbolic links followed */
    struct buffer temporary; /* empty when writing directly */
    struct outfile *older;   /* of those that are open */
};

/* NULL on failure. Otherwise the caller must either commit or abandon it. */
struct outfile *outfile_open(const char *path, struct error *error);

/* Puts the new file in place and frees `file`. On failure the old file is as it was. */
bool outfile_commit(struct outfile *file, struct error *error);

/* The same for two files that belong together: an interrupt or a full disk keeps both old ones. */
bool outfile_commit_both(struct outfile *first, struct outfile *second, struct error *error);

/* Refuses to read `path`, which may be "-", while an open outfile is about to replace it. */
bool outfile_check_input(const char *path, struct error *error);

/* Throws the new file away and frees `file`, which may be NULL. */
void outfile_abandon(struct outfile *file);

/* Creates a directory unless it exists. */
bool outfile_make_directory(const char *path, struct error *error);

#endif
