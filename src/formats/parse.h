/* What a caller asks of the reader, and the state of a layout's parser, which goes through the
 * cases of its data in earnest or as a dry run. */
#ifndef FORMATS_PARSE_H
#define FORMATS_PARSE_H

#include "formats/indexes.h"
#include "formats/layout.h"
#include "formats/values.h"

struct reader_options {
    const struct layout *layout; /* NULL: detect it */
    const struct model *model;   /* replaces the layout's; may be NULL */
    const struct model *chosen;  /* the model that the user last chose; may be NULL */
    int64_t first;               /* replaces the layout's, unless FIRST_UNSET */
    enum ties ties;
    int64_t skip;       /* how many lines to pass over, unseen */
    const char *column; /* of a table, by name or number; may be NULL */
    bool has_footer;    /* the user has said how many of a table's last rows to skip: */
    int64_t footer;
    int64_t scale;      /* multiplies the values, which may then have decimals; 0 if it does not */
    bool wants_problem; /* data without queries is an error */
    bool is_typed;      /* the data is a command's arguments */
    bool follows_settings; /* so a hint may name one */
    struct warner warner;
};

/* A key that might settle a refusal. Nobody hears of it until advice.c has tried it. */
struct suggestion {
    enum {
        SUGGEST_LAYOUT,
        SUGGEST_LIST,
        SUGGEST_COLUMN,
        SUGGEST_SKIP,
        SUGGEST_FOOTER,
        SUGGEST_SCALE,
        SUGGEST_FIRST
    } key;
    int64_t value; /* for a layout, its index in `layouts` */
};

enum { MOST_SUGGESTIONS = 12, MOST_SUGGESTED_COLUMNS = 8 };

struct suggestions {
    struct suggestion items[MOST_SUGGESTIONS];
    size_t count;
};

/* What a layout makes of one case. It owns its lists. */
struct parsed_case {
    struct values values;
    size_t length;    /* as the data announced it; 0 for a list without a count */
    bool has_queries; /* even if there are 0 of them */
    bool has_heights; /* named lists, which are a minecraft problem */
    uint64_t query_count;
    struct indexes starts, ends; /* unless the queries follow as pairs */
    uint64_t digest;             /* of those two and the values, to know them if they come again */
};

struct parse {
    struct reader_options options;
    struct suggestions *suggestions; /* borrowed; NULL if nobody wants them */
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

/* Notes a key for advice.c to try, should the data be refused. */
void parse_suggest(const struct parse *parse, struct suggestion suggestion);

/* Whether the file's name says that it holds a table. */
bool parse_is_table_file(const struct parse *parse);

void parse_free(struct parse *parse);

#endif
