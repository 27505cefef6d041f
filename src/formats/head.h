/* The first lines of the data, on which the grammars are tried. Empty lines, comments and rules are
 * left out. */
#ifndef FORMATS_HEAD_H
#define FORMATS_HEAD_H

#include "formats/facts.h"
#include "io/source.h"

enum {
    MOST_TITLES = 200,
    HEAD_LINE_LIMIT = 256 << 10, /* bytes; of a longer line, the head has only the start */
};

enum head_line_kind { HEAD_CONTENT, HEAD_COMMENT, HEAD_RULE, HEAD_FENCE };

struct head_line {
    enum head_line_kind kind;
    struct source_mark start; /* past a label such as "Input: "; for a fence, past the fence */
    bool has_label;
    bool follows_gap; /* an empty line or row */
    bool is_cut;
    struct facts facts;
    char text[128]; /* as much as fits */
};

/* Starts zeroed. */
struct head {
    struct head_line *lines; /* owned */
    size_t count, capacity;
    struct source_mark end; /* where the next line starts */
    size_t value_lines;     /* rows, and lines of numbers */
    bool has_comment;
    bool is_whole; /* the data ends with it */
};

/* Takes the next line that is not empty. False at the end of the input, and once there has been
 * more text since the offset `since` than may stand between two numbers. */
bool head_look(struct source *source, uint64_t since, struct head_line *line);

/* Whether a line is a short heading with this word in it. */
bool head_is_heading(const struct head_line *line, const char *word);

/* Reads lines up to the first that is all numbers, and waits for no more. The source must be held
 * for as long as the head is used. */
bool head_begin(struct head *head, struct source *source, struct error *error);

/* Reads the rest: enough for any titles, and a hundred rows or so. */
bool head_complete(struct head *head, struct source *source, struct error *error);

/* The text of the line above this one; empty for the first. */
const char *head_title_above(const struct head *head, size_t index);

void head_free(struct head *head);

#endif
