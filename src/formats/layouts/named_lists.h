/* The lists that named data has given so far, and how they make a case. */
#ifndef FORMATS_NAMED_LISTS_H
#define FORMATS_NAMED_LISTS_H

#include "formats/layouts/declaration.h"
#include "formats/layouts/sections.h"

struct named_list {
    struct declaration head;
    uint64_t line;  /* 0 if there is no such list */
    size_t nesting; /* objects around the one that holds it */
    size_t count;
    struct values values;   /* under NAME_VALUES and NAME_OTHER */
    struct indexes indexes; /* under the other names */
    struct error fault;     /* which matters only if the list is used; its message may be empty */
};

/* Starts zeroed, apart from the parse. Owns its lists. */
struct named_lists {
    struct parse *parse;
    struct named_list lists[NAME_OTHER + 1];
    struct named_list rival; /* the head of a list under NAME_OTHER that is as likely the values */
    struct token unused;     /* the name of one that is less likely, if it has a line */
    struct token missing;    /* a title for values, which may have no list of numbers under it */
    bool is_open;            /* the last list is of values, and no bracket has closed it */
    bool has_warned;
    bool has_object;
    bool has_records; /* a list of objects, or of lists */
};

/* Reads the list that `head` declares, from the scanner's last token on, and files it under its
 * name if it is the best so far. A list without brackets ends at the token after it. */
bool named_read(struct named_lists *named, const struct declaration *head, size_t nesting,
                struct error *error);

/* Moves the lists into the parse's current case. */
bool named_assemble(struct named_lists *named, struct error *error);

void named_free(struct named_lists *named);

#endif
