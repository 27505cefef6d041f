/* The one scanner of data. It cuts a source into numbers, words and brackets, and skips what stands
 * between them: blanks, commas, semicolons, quotes and comments. */
#ifndef FORMATS_SCANNER_H
#define FORMATS_SCANNER_H

#include "formats/scan/lane.h"
#include "formats/scan/number.h"
#include "io/source.h"

enum token_kind {
    TOKEN_END,
    TOKEN_NUMBER,
    TOKEN_WORD,   /* also a number that was refused: see `status` */
    TOKEN_OPEN,   /* [ { ( */
    TOKEN_CLOSE,  /* ] } ) */
    TOKEN_EQUALS, /* = : */
};

struct token {
    enum token_kind kind;
    enum number_status status;
    int64_t value;
    uint64_t line;
    uint64_t offset;
    size_t commas; /* between it and the token before, on its own line */
    char text[48]; /* the start of it, unless it is a number */
    bool has_nul;  /* which cuts `text` short */
};

struct scanner {
    struct source *source; /* borrowed */
    lane_reader *lane;
    bool strict;        /* a program's answers: plain integers only, and no comments */
    struct token token; /* the last one read */
    size_t commas;
    size_t depth;         /* of brackets */
    bool has_number;      /* one has been read */
    uint64_t number_end;  /* the offset after the last one */
    uint64_t output_line; /* where a pasted "Output" ended the data; 0 if none did */
};

struct scanner_mark {
    struct scanner scanner;
    struct source_mark place;
};

void scanner_start(struct scanner *scanner, struct source *source, bool strict);

/* Reads the next token into scanner->token. */
bool scanner_next(struct scanner *scanner, struct error *error);

/* Reads from 1 to `wanted` numbers, waiting for input only until it has the first. A count of 0
 * means that scanner->token is something else, which has been consumed. */
bool scanner_numbers(struct scanner *scanner, int64_t *values, size_t wanted, size_t *count,
                     struct error *error);

/* The same, but it stays on the current line, on which a token must be left. */
bool scanner_numbers_on_line(struct scanner *scanner, int64_t *values, size_t wanted, size_t *count,
                             struct error *error);

/* Moves up to the next token, so that source->line is that token's. */
void scanner_approach(struct scanner *scanner);

/* Whether no token is left on the current line. */
bool scanner_line_ends(struct scanner *scanner);

/* Consumes the current line's tokens, but no more than `most`, and says how many there were. */
bool scanner_count_line(struct scanner *scanner, size_t most, size_t *count, struct error *error);

/* The same for the line where the next token stands, but it consumes nothing. */
bool scanner_count_ahead(struct scanner *scanner, size_t most, size_t *count, struct error *error);

/* Each hold needs one release, which goes back to the mark unless what was read is to be kept. */
struct scanner_mark scanner_hold(struct scanner *scanner);
void scanner_release(struct scanner *scanner, const struct scanner_mark *mark, bool keeps);

/* Gives `error` the place of the last token. Returns false. */
bool scanner_blame(const struct scanner *scanner, struct error *error);

#define FAIL_TOKEN(error, scanner, ...)                                                            \
    (error_set(error, __VA_ARGS__), scanner_blame(scanner, error))

/* Fails with "expected …, found" and the last token. */
bool scanner_refuse(const struct scanner *scanner, const char *expected, struct error *error);

#endif
