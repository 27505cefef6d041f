/* Who is in a class, and which of the download's files and folders are whose. */
#ifndef JUDGE_ROSTER_H
#define JUDGE_ROSTER_H

#include "base/text.h"
#include "judge/platform.h"

/* Few enough that a list of them is no large block, which workers would not see. */
enum { MOST_STUDENTS = 10000 };

/* One student's files and folders. There is only one, unless a platform says whose they are. */
struct enrolment {
    struct texts entries;
    size_t main; /* the entry that the student is called after */
};

/* Starts zeroed, but for `pattern`. roster_free is due. */
struct roster {
    const char *pattern; /* picks among a student's source files; borrowed; may be NULL */

    struct enrolment **students; /* in the order of their rows */
    size_t count, capacity;
    const char *folder; /* that the entries were found in; borrowed; NULL if they were named */
    const struct platform *platform; /* that the folder was downloaded from; may be NULL */
    bool has_folders;                /* that one, or a student's: then it is all one assignment */
    bool has_namesakes;              /* so a name is a path, from `name_start` on */
    size_t name_start;
};

/* Finds the students in a folder, and warns of the files that are nobody's work. */
bool roster_read_folder(struct roster *roster, const char *folder, const struct warner *warner,
                        struct error *error);

/* Takes each of these files and folders as a student. */
bool roster_take_paths(struct roster *roster, const struct texts *paths, struct error *error);

/* The path of a student's main entry, and their name. Both are borrowed from the roster. */
const char *roster_entry(const struct roster *roster, size_t index);
const char *roster_name(const struct roster *roster, size_t index);

/* Stays the same for a student whose new submission has another name in a later download. */
uint64_t roster_identity(const struct roster *roster, size_t index);

/* Whether the pattern, if there is one, picks the file that was sent under this name. */
bool roster_picks(const struct roster *roster, const char *name);

/* Whether this path is a submission, or lies in one or in the class's folder. */
bool roster_holds(const struct roster *roster, const char *path);

/* Appends the paths of a folder's entries, sorted by their bytes, but for what tools leave there.
 */
bool roster_list_folder(const char *folder, struct texts *paths, struct error *error);

void roster_free(struct roster *roster);

#endif
