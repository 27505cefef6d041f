/* Which files a command's output may replace. It may not replace a solution, a saved workspace,
 * or a file that this run has read. */
#ifndef SESSION_GUARD_H
#define SESSION_GUARD_H

#include "io/outfile.h"

/* One running of a script. */
struct author {
    uint64_t script; /* the hash of its file's name; 0 if it has no file */
    uint64_t run;
};

/* The files that this run has read or written. Starts zeroed. */
struct guard {
    struct known_file *cells; /* a hash table, at most half full; owned */
    size_t count, capacity;
};

/* Protects a file that is being read; "-" is standard input. One of this run's own is
 * protected only once it `is_loaded`, so that it can be checked or played and then written anew. */
bool guard_note_read(struct guard *guard, const char *path, bool is_loaded, struct error *error);

/* Fails if the file would replace a protected one, unless an earlier run of the same script wrote
 * that. O(1). */
bool guard_admit(struct guard *guard, const struct outfile *file, struct author author,
                 struct error *error);

/* outfile_stage; a file that was admitted is then this run's own, until someone else changes it. */
bool guard_stage(struct guard *guard, struct outfile *file, struct error *error);

/* Fails if the name promises a kind of file that will not be written: a picture or a document, or
 * a figure from a command that `draws` none. */
bool guard_check_name(const char *path, bool draws, struct error *error);

#endif
