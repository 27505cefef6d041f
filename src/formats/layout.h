/* A layout is one way of writing an array, and perhaps queries, as text. */
#ifndef FORMATS_LAYOUT_H
#define FORMATS_LAYOUT_H

#include "engine/problem.h"
#include "io/sink.h"
#include "models/model.h"

struct parse;

struct layout {
    const char *name;
    const char *summary; /* for `help` */

    /* Reads the next case's values, and either its queries or how many pairs follow. */
    bool (*read_case)(struct parse *parse, struct error *error);

    /* The rest describes the layout's statement. `list` has none, and leaves it zeroed. */
    const struct model *model;
    int64_t first;
    bool serves_any_model; /* the user's choice of model, and its first index, replace those two */
    struct bounds bounds;
    const char *sample;
    const char *answers_variable; /* names a file for the answers, if the judge has one */
    void (*write)(struct sink *sink, const struct problem *problem, int64_t first);
};

extern const struct layout layout_1709b;
extern const struct layout layout_1922c;
extern const struct layout layout_hackerrank;
extern const struct layout layout_named;
extern const struct layout layout_list;

/* What named lists turn out to be if they are heights with queries. It is only ever read. */
extern const struct layout layout_named_heights;

/* All end in NULL, and an index means the same in each. The statements are all but `list`. */
extern const struct layout *const layouts[];
extern const char *const layout_names[];
extern const char *const layout_statement_names[];

/* Its place in `layouts`, where it must be. */
int64_t layout_index(const struct layout *layout);

/* The layout in which solutions for a model are tested unless another is asked for. */
const struct layout *layout_for_model(const struct model *model);

/* Whether the statement counts positions from another index than its model does. */
bool layout_has_own_first(const struct layout *layout);

/* A case's values as the layout's statement sees them. */
struct track layout_track(const struct layout *layout, const struct numbers *values);

/* Whether the statement allows this problem. If not, the error says which rule it breaks. */
bool layout_allows(const struct layout *layout, const struct problem *problem, struct error *error);

/* Appends a problem to `text`, as the judge would give it. A failure shows in text->failed. */
void layout_write_text(const struct layout *layout, const struct problem *problem,
                       struct buffer *text);

#endif
