/* How course platforms name the files and folders in their download of a class's work. */
#ifndef JUDGE_PLATFORM_H
#define JUDGE_PLATFORM_H

#include "base/texts.h"

struct platform {
    const char *name;

    /* An extended regular expression for the name of a student's entry. The fields below give the
     * numbers of its groups, or 0 where it has no such group. */
    const char *pattern;
    size_t owner;   /* starts the name, and is the same for all of one student's entries */
    size_t person;  /* the start of that, if the rest is only a number that any name might have */
    size_t sent;    /* ends the name, and is what the student called the file */
    size_t attempt; /* a later attempt's sorts after an earlier one's */
    size_t receipt; /* matches if the platform wrote this file about the student's attempt */

    const char *class_file; /* what it writes about the whole class; may be NULL */
    bool numbers_resent;    /* a util.h that is sent again becomes util-1.h */
};

/* What an entry's name says. The texts point into that name. */
struct platform_entry {
    const struct platform *platform; /* NULL if it fits no platform's pattern */
    const char *name;                /* without its folder */
    size_t owner_length, person_length;
    const char *sent; /* or else the whole name */
    const char *attempt;
    size_t attempt_length;
    bool is_receipt;
};

struct platform_entry platform_read(const char *path);

/* Whether both fit one platform's pattern, and name the same student. */
bool platform_same_owner(const struct platform_entry *one, const struct platform_entry *other);

/* Writes util.h for util-1.h, and any other name as it is. Returns `into`. */
const char *platform_unnumber(const char *name, char *into, size_t size);

/* The platform that most of a folder's entries are named by; or NULL. One that would give them all
 * the same person's name is not recognised: hw_1_1001_a.c and hw_1_1002_b.c are more likely two
 * students than one who is called hw. */
const struct platform *platform_recognise(const struct texts *paths);

#endif
