/* Prints the answers of `query`, `print` and `solve` as they come. It also sets answers side by
 * side: those of both models for `compare`, and those of the rows and a search for `verify`. */
#ifndef VIEWS_ANSWERS_H
#define VIEWS_ANSWERS_H

#include "views/record.h"

enum { ANSWER_FIELDS = 5, ANSWER_TAIL = 64 };

struct answer_list {
    const struct view *view;
    uint64_t count;
    bool has_header;
    size_t head;               /* text answers after this many are held back, */
    int64_t tail[ANSWER_TAIL]; /* and the last of them kept in this ring */
};

/* Fills in model, first, from, to and cost. */
void answer_fields(const struct track *track, struct query query, int64_t cost,
                   struct field *fields);

/* What `print` found: bare as text. */
void answer_print_value(const struct view *view, const char *expression, int64_t value);

/* What `query sum` found: bare as text. */
void answer_print_sum(const struct view *view, const struct track *track, struct query range,
                      int64_t sum);

void answer_list_start(struct answer_list *list, const struct view *view);

/* `case_number` is 0 unless the layout has cases. */
void answer_list_add(struct answer_list *list, const struct track *track, uint64_t case_number,
                     const struct query *queries, const int64_t *costs, size_t count);

void answer_list_finish(struct answer_list *list);

struct comparison_row {
    const struct model *model;
    bool fits;
    int64_t cost, back;
    struct error reason; /* unless it fits */
};

/* Positions are numbered as on `track` in every row. */
void comparison_print(const struct view *view, const struct track *track, struct query route,
                      const struct comparison_row *rows, size_t count);

struct verification {
    uint64_t pairs;
    bool differs;
    struct query query; /* the last that was compared */
    int64_t searched, summed;
};

void comparison_print_search(const struct view *view, const struct track *track,
                             const struct verification *result);

#endif
