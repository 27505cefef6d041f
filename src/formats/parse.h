/* What a caller asks of the reader, and the state of a layout's parser, which goes through the
 * cases of its data in earnest or as a rehearsal. */
#ifndef FORMATS_PARSE_H
#define FORMATS_PARSE_H

#include "formats/layout.h"
#include "formats/scan/scanner.h"

/* A case's values as values.c gathers them. Starts zeroed, apart from the scale. */
struct values {
    int64_t scale;       /* see number_scale; 0 if they are taken as they stand */
    struct numbers list; /* owned */
    size_t rounded;      /* how many of them the scale left with a fraction */
    uint64_t line;       /* where they begin */
    bool in_run;         /* a comma with no blank joins the last one to the next */
    char title[64];      /* of their column or list; may be empty */
};

/* Refuses to pass LENGTH_LIMIT. */
bool values_add(struct values *values, int64_t value, const struct source *source,
                struct error *error);

/* Appends a list's first value, if the scanner's last token is one. *count says whether it was. */
bool values_begin(struct values *values, struct scanner *scanner, size_t *count,
                  struct error *error);

/* Appends from 1 to `most` values as scanner_numbers does, or as scanner_numbers_on_line. */
bool values_read(struct values *values, struct scanner *scanner, size_t most, bool on_line,
                 size_t *count, struct error *error);

/* Fails as scanner_refuse does, where a value was expected. */
bool values_refuse(const struct values *values, const struct scanner *scanner, const char *expected,
                   struct error *error);

struct reader_options {
    const struct layout *layout; /* NULL: detect it */
    const struct model *model;   /* replaces the layout's; may be NULL */
    const struct model *chosen;  /* the model that the user last chose; may be NULL */
    int64_t first;               /* replaces the layout's, unless FIRST_UNSET */
    enum ties ties;
    const char *column; /* of a table, by name or number; may be NULL */
    bool has_footer;    /* the user has said how many of a table's last rows to skip: */
    int64_t footer;
    int64_t scale;      /* multiplies the values, which may then have decimals; 0 if it does not */
    bool wants_problem; /* data without queries is an error */
    bool is_typed;      /* the data is a command's arguments */
    bool follows_settings; /* so a hint may name one */
    struct warner warner;
};

struct placed_index {
    int64_t value;
    uint64_t line;
};

/* All the starts or all the ends of a case's queries. They are checked only when all has been read,
 * since their array may come after them; for that it is enough to know the extremes. */
struct indexes {
    uint32_t *items; /* owned; one that does not fit is out of range, which an extreme shows */
    size_t count;
    size_t capacity;
    uint64_t line; /* where the list begins; 0 if there is none */
    struct placed_index lowest, highest;
};

/* What a layout makes of one case. It owns its lists. */
struct parsed_case {
    struct values values;
    size_t length;    /* as the data announced it; 0 for a list without a count */
    bool has_queries; /* even if there are 0 of them */
    uint64_t query_count;
    struct indexes starts, ends; /* unless the queries follow as pairs */
    uint64_t digest;             /* of those two and the values, to know them if they come again */
};

struct parse {
    struct reader_options options;
    struct scanner scanner;
    const struct model *model; /* NULL for a list, unless the options name one */
    int64_t first;
    uint64_t case_number, case_count;
    struct parsed_case current;
    uint64_t queries_read;
    size_t careful_left; /* pairs to read one by one, since a batch of them looked wrong */

    /* Line breaks are not part of any layout, but they show where a count has gone wrong. */
    bool ignores_lines;
    struct error odd_line; /* its line is 0 unless one has been seen */
    bool is_only_wrapped;  /* if the counts add up, that line has no other reading */
};

#define GAP_WARNING "a blank line inside the list is skipped"
#define LIST_HINT "'load' with layout=list takes every number as a value"
#define COLUMN_HINT "if it is a table, 'load' with column=2 takes the second column"

/* Warns about a line of the data, with no hint. */
#define PARSE_WARN(parse, line, ...)                                                               \
    warner_say(&(parse)->options.warner, (parse)->scanner.source->name, line, "", __VA_ARGS__)

/* Gives the parse the model and the first index that its options and the layout call for. */
void parse_begin(struct parse *parse, const struct layout *layout);

/* Makes way for the next case. */
void parse_advance(struct parse *parse);

/* Whether the data ends here, as it must after the last case. */
bool parse_read_end(struct parse *parse, struct error *error);

struct track parse_track(const struct parse *parse);

/* Reads the rest of the data on `trial`, a copy of a parse, and rewinds. Only pairs are held to
 * their range, unless it is `thorough`: then all indexes are, and each case must fit the model.
 * Afterwards `trial` owns nothing and tells how far it came. */
bool parse_rehearse(struct parse *trial, const struct layout *layout, bool thorough,
                    struct error *error);

void parse_free(struct parse *parse);

/* In layouts/sections.c: the pieces that layouts are made of. */

/* Reads "the number of `things`", from `least` up to the limit that applies. */
bool sections_read_count(struct parse *parse, const char *things, uint64_t least, uint64_t *count,
                         struct error *error);

/* Reads the number of values, which must be within the limit, and later that many. */
bool sections_read_length(struct parse *parse, struct error *error);
bool sections_read_values(struct parse *parse, struct error *error);

/* Notes an odd line unless the count just read ends its own. */
void sections_expect_line_end(struct parse *parse, const char *things);

/* Appends the `count` numbers that the scanner has just read, which are at least one. */
bool sections_add_indexes(struct indexes *list, const struct scanner *scanner,
                          const int64_t *numbers, size_t count, struct error *error);

/* Reads until the list has `wanted`, or scanner->token is something other than a number. */
bool sections_read_indexes(struct indexes *list, struct scanner *scanner, uint64_t wanted,
                           struct error *error);

void sections_free_indexes(struct indexes *list);

/* Makes the case's starts and ends its queries, if there are as many of each. */
bool sections_pair_up(struct parse *parse, struct error *error);

/* Whether those starts and ends are within the values. */
bool sections_check_indexes(const struct parse *parse, struct error *error);

/* Hands out up to QUERY_BATCH of the case's queries, and at least one if any are left. */
bool sections_read_queries(struct parse *parse, struct query *batch, size_t *count,
                           struct error *error);

/* The layouts that have a file of their own. */
bool list_read_case(struct parse *parse, struct error *error);
bool named_read_case(struct parse *parse, struct error *error);

#endif
