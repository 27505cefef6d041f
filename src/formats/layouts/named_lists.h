/* The lists that named data has given so far, and how they make a case. */
#ifndef FORMATS_NAMED_LISTS_H
#define FORMATS_NAMED_LISTS_H

#include "formats/layouts/sections.h"

enum name { NAME_VALUES, NAME_STARTS, NAME_ENDS, NAME_N, NAME_M, NAME_OTHER, NAME_NONE };

/* As the statement spells them, up to NAME_M. */
extern const char *const named_titles[];

struct named_list {
    enum name name;
    struct token word; /* the name as it was written */
    uint64_t line;     /* 0 if there is no such list */
    size_t nesting;    /* objects around the one that holds it */
    bool is_bare;      /* it has no brackets */
    size_t count;
    struct values values;   /* under NAME_VALUES and NAME_OTHER */
    struct indexes indexes; /* under the other names */
    struct error fault;     /* which matters only if the list is used; its message may be empty */
};

/* Starts zeroed, apart from the parse. Owns its lists. */
struct named_lists {
    struct parse *parse;
    struct named_list lists[NAME_OTHER + 1];
    struct token
        runner_up; /* the name of the second best list under NAME_OTHER, if it has a line */
    int runner_up_rank;
    bool has_object;
    bool has_records; /* a list of objects */
};

enum name named_name_of(const char *word);

/* Reads numbers into `list`, from the scanner's last token up to one that is something else. Unless
 * the list is bare, that must be its closing bracket. */
bool named_read_list(struct parse *parse, struct named_list *list, struct error *error);

/* Files `list` under its name if it is the best so far, and leaves in it whatever is to be freed.
 */
bool named_keep(struct named_lists *named, struct named_list *list, struct error *error);

/* Whether a list under NAME_OTHER goes by a name that values have, such as heights. */
bool named_is_titled(const struct named_list *list);

/* Moves the lists into the parse's current case. */
bool named_assemble(struct named_lists *named, struct error *error);

void named_free_list(struct named_list *list);

#endif
