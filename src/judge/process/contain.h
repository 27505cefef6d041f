/* Takes from a process the rights that a solution and its compiler do not need. Landlock limits it
 * to a list of files, and a seccomp filter refuses what Landlock does not cover. Neither needs
 * root, and neither can be undone. docs/languages.md says what is promised. */
#ifndef JUDGE_PROCESS_CONTAIN_H
#define JUDGE_PROCESS_CONTAIN_H

#include "base/text.h"

#define CONTAIN_PATH "/usr/local/bin:/usr/bin:/bin"

enum right { RIGHT_READ = 'r', RIGHT_WRITE = 'w' };

/* Whether this system can contain. The first call tries it. */
bool contain_is_possible(void);

/* What is lacking if it cannot, as a clause for a message. */
const char *contain_obstacle(void);

/* Adds a file, or a folder with all that it holds, to a list of rights. */
void contain_allow(struct buffer *rights, enum right right, const char *path);

/* Lets it read the entries of `folder` that match one of the patterns, which end in NULL. */
void contain_allow_some(struct buffer *rights, const char *folder, const char *const *patterns);

/* The programs and libraries under a prefix such as /usr. The rest may be somebody's home. */
void contain_allow_prefix(struct buffer *rights, const char *prefix);

void contain_allow_system(struct buffer *rights);

/* For a child that leads its process group, before its exec. Besides `rights` it may read the
 * folder `readable` and write `writable`. On failure errno says why. */
bool contain_enter(const struct buffer *rights, const char *readable, const char *writable);

#endif
