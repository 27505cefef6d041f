/* Who is in a class, and which file is each one's solution. */
#ifndef JUDGE_ROSTER_H
#define JUDGE_ROSTER_H

#include "base/text.h"
#include "base/texts.h"

/* Few enough that a list of them is no large block, which workers would not see. */
enum { MOST_STUDENTS = 10000 };

/* Starts zeroed, but for `pattern`. */
struct roster {
    struct texts entries; /* a file or a folder for each student, in the order of their rows */
    const char *pattern;  /* picks among a student's source files; borrowed; may be NULL */
    const char *folder;   /* that the entries were found in; borrowed; NULL if they were named */
    bool has_folders;     /* that one, or a student's: then it is all one assignment */
    bool has_namesakes;   /* so a name is the whole path */
};

struct student {
    const char *entry; /* borrowed from the roster, as are the next two */
    const char *name;
    const char *root;       /* their own folder; NULL for one who is a file */
    struct buffer solution; /* its path; owned */
    size_t other_sources;   /* in their folder */
    bool is_misnamed;       /* the pattern does not match it, but there is no other */
    bool is_stray;          /* it is a file that was named, and is no solution */
};

/* Takes each entry of a folder as a student, and warns of the files that are nobody's work. */
bool roster_read_folder(struct roster *roster, const char *folder, const struct warner *warner,
                        struct error *error);

/* Takes each of these files and folders as a student. */
bool roster_take_paths(struct roster *roster, const struct texts *paths, struct error *error);

/* Fills in a zeroed student. If there is no one solution, fails with the reason, and leaves that
 * field empty. */
bool roster_find(const struct roster *roster, size_t index, struct student *student,
                 struct error *error);

/* Whether a file written in this folder would lie among the submissions. */
bool roster_covers(const struct roster *roster, const char *folder);

bool roster_is_folder(const char *path);
bool roster_is_archive(const char *path);

#endif
