/* Files that are replaced whole or not at all. Each is written beside its target and then staged,
 * and all that a command has staged are put in place together, or none is. Devices and pipes cannot
 * be replaced, so they are written directly. */
#ifndef IO_OUTFILE_H
#define IO_OUTFILE_H

#include "io/sink.h"

struct outfile {
    struct sink sink;
    struct buffer target;    /* as realpath would give it; empty when writing directly */
    struct buffer temporary; /* likewise empty */
    struct outfile *older;   /* of those that are open */
    char name[];             /* as the user gave it */
};

/* NULL on failure. Otherwise the caller must either stage or abandon it. */
struct outfile *outfile_open(const char *path, struct error *error);

/* Writes the file out, even after Ctrl-C, and frees `file`, also on failure. */
bool outfile_stage(struct outfile *file, struct error *error);

/* Throws the new file away and frees `file`, which may be NULL. */
void outfile_abandon(struct outfile *file);

/* Like mkdir -p. The new directories count as staged. */
bool outfile_make_directory(const char *path, struct error *error);

/* Puts what is staged in place, or removes it. */
bool outfile_commit(struct error *error);
void outfile_discard(void);

/* Refuses to read `path`, which may be "-", while an open outfile is about to replace it. */
bool outfile_check_input(const char *path, struct error *error);

/* The --safe gate: whatever writes a file or starts a program asks here first. Once it is closed,
 * safe_permits fails with "--safe refuses to ACTION NAME", and nothing opens it again. */
void safe_enable(void);
bool safe_permits(const char *action, const char *name, struct error *error);

#endif
