/* The lists that a text has declared so far: for each role, the likeliest of those that have it. */
#ifndef FORMATS_SHELF_H
#define FORMATS_SHELF_H

#include "formats/layouts/declaration.h"
#include "formats/parse.h"

struct named_list {
    struct declaration declaration;
    uint64_t line;  /* 0 if there is no such list */
    size_t nesting; /* objects around the one that holds it */
    size_t count;
    struct values values;         /* for ROLE_CAPACITY and ROLE_OTHER */
    struct indexes indexes, ends; /* for the other roles; only pairs have ends */
    bool is_unreadable;           /* values may have been meant, but it holds no numbers */
    struct error fault; /* which matters only if the list is used; its message may be empty */
};

/* Starts zeroed, apart from the first. */
struct shelf {
    struct parse *parse;
    struct named_list lists[ROLE_OTHER + 1];
    struct token unused; /* the name of a list that another has beaten, if it has a line */
    bool has_object;
};

/* Takes over a list, and keeps it unless a likelier one has its role. */
void shelf_put(struct shelf *shelf, struct named_list *list);

/* What heights count from: 1, unless the user has said otherwise. */
static inline int64_t shelf_first_of_heights(const struct parse *parse)
{
    return parse->options.first == FIRST_UNSET ? 1 : parse->options.first;
}

bool shelf_has_values(const struct shelf *shelf);

/* Whether no further list can belong to the data. */
bool shelf_is_complete(const struct shelf *shelf);

/* Moves the values, and the queries if there are any, into the parse's current case. */
bool shelf_take_case(struct shelf *shelf, struct error *error);

/* Moves only the queries, which there must be. */
bool shelf_take_queries(struct shelf *shelf, struct error *error);

void named_list_free(struct named_list *list);
void shelf_free(struct shelf *shelf);

#endif
