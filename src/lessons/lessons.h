/* The lessons: demo scripts from this folder, compiled into the program. */
#ifndef LESSONS_LESSONS_H
#define LESSONS_LESSONS_H

struct lesson {
    const char *name;
    const char *summary;
    const char *script;
};

/* Ends with a NULL name. */
extern const struct lesson lessons[];

/* In any letter case; NULL if there is none. */
const struct lesson *lessons_find(const char *name);

#endif
