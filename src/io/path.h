/* File names. */
#ifndef IO_PATH_H
#define IO_PATH_H

#include <sys/types.h>

#include "base/text.h"

/* The length of the part up to and including the last slash; 0 if there is none. */
size_t path_directory_length(const char *path);

/* The rest of the path. */
static inline const char *path_name(const char *path)
{
    return path + path_directory_length(path);
}

/* The file name's last dot and what follows; "" if it has none. */
const char *path_ending(const char *path);

/* Replaces `into` with the file that `typed` names: "~/" is the home directory, and a relative
 * path starts beside the file `script`, which may be empty. */
bool path_resolve(struct buffer *into, const char *typed, const char *script, struct error *error);

bool path_exists(const char *path);

bool path_is_folder(const char *path);
bool path_is_link(const char *path);

/* Whether `path` is `folder`, or lies in it at any depth, once all links are followed. */
bool path_lies_in(const char *path, const char *folder);

/* Whether it is a regular file, and not empty. */
bool path_has_content(const char *path);

/* Reads a regular file's first bytes and returns how many; 0 if there is no such file. */
size_t path_read_start(const char *path, char *into, size_t size);

/* Whether this file is an executable binary or #! script. */
bool path_is_program(const char *path);

/* The same, even if it lacks the permission. */
bool path_has_code(const char *path);

/* Whether the name ends as a header of C or C++ does. */
bool path_names_header(const char *path);

/* Whether the name ends as a zip file or another archive does. */
bool path_names_archive(const char *path);

/* Whether the name ends as source code does, in any common language. */
bool path_names_source_code(const char *path);

/* Like mkdir -p, and appends the name of each new one, with its NUL, to `made`. On failure errno
 * says why. */
bool path_make_directories(const char *path, mode_t mode, struct buffer *made);

#endif
