/* The one scanner of data. It cuts a source into numbers, words and brackets, and skips what stands
 * between them: blanks, commas, semicolons, quotes and comments. */
#ifndef FORMATS_SCANNER_H
#define FORMATS_SCANNER_H

#include <string.h>

#include "formats/scan/lane.h"
#include "formats/scan/lexeme.h"
#include "formats/scan/number.h"
#include "io/source.h"

enum token_kind {
    TOKEN_END,
    TOKEN_NUMBER,
    TOKEN_WORD,   /* also a number that was refused: see `status` */
    TOKEN_OPEN,   /* [ { ( */
    TOKEN_CLOSE,  /* ] } ), if it matches the last that was opened */
    TOKEN_STRAY,  /* one that does not */
    TOKEN_EQUALS, /* = : */
};

/* What parts a number from the one before it on its line. */
enum gap {
    GAP_NONE,
    GAP_BLANK,
    GAP_GROUP, /* a blank before three digits or a sign: 1 200, 10 -2 */
    GAP_COMMA, /* with no blank: 71,5 */
    GAP_WIDE_COMMA,
    GAP_SEMICOLON,
};

struct token {
    enum token_kind kind;
    enum number_status status;
    int64_t value;
    uint64_t line;
    uint64_t offset;
    size_t commas;            /* between it and the token before, on its own line */
    enum gap gap, gap_before; /* before it, and before the last number; kept where they differ */
    char text[48];            /* the start of it, unless it is a number */
    bool has_nul;             /* which cuts `text` short */
};

/* What has ended the data before the end of the input. */
enum ending { ENDING_NONE, ENDING_OUTPUT, ENDING_FENCE, ENDING_TEXT };

struct scanner {
    struct source *source; /* borrowed */
    lane_reader *lane;
    struct token token; /* the last one read */
    size_t commas;
    size_t depth;         /* of brackets */
    uint64_t brackets;    /* the kinds of the outermost 32 that are open, in two bits each */
    uint64_t number_end;  /* the offset after the last number */
    uint64_t string_end;  /* the offset after the last string of numbers in an object */
    uint64_t output_line; /* of the last comment that is a heading such as "## Output" */
    uint64_t ending_line;
    enum ending ending;
    bool strict;        /* a program's answers: plain integers only, and no comments */
    bool has_semicolon; /* the last of the commas is one */
    bool has_number;    /* one has been read */
    bool has_negative;  /* a negative one has, so more are likely */
    bool splits_groups; /* a comma separates even in 1,200, though not in 1,050 */
    bool in_code;       /* where 010 may be eight */
    bool in_object;     /* where a comma always separates, and a string of text is one word */
};

struct scanner_mark {
    struct scanner scanner;
    struct source_mark place;
};

void scanner_start(struct scanner *scanner, struct source *source, bool strict);

/* Reads the next token into scanner->token. */
bool scanner_next(struct scanner *scanner, struct error *error);

/* The next token, which is left unread; TOKEN_END if it cannot be read. */
struct token scanner_peek(struct scanner *scanner);

/* Whether the innermost open bracket is this one. */
bool scanner_is_inside(const struct scanner *scanner, char bracket);

/* The same where a number is due, so that two commas in a row are an error. */
bool scanner_next_number(struct scanner *scanner, struct error *error);

/* Refuses the last token if it is a number with more than `most` commas before it. */
bool scanner_allow_commas(const struct scanner *scanner, size_t most, struct error *error);

/* Reads from 1 to `wanted` numbers, waiting for input only until it has the first. A count of 0
 * means that scanner->token is something else, which has been consumed. */
bool scanner_numbers(struct scanner *scanner, int64_t *values, size_t wanted, size_t *count,
                     struct error *error);

/* The same, but it stays on the current line, on which a token must be left. */
bool scanner_numbers_on_line(struct scanner *scanner, int64_t *values, size_t wanted, size_t *count,
                             struct error *error);

/* Right after either: the line of the number that came `back` numbers before the last. */
uint64_t scanner_line_before(const struct scanner *scanner, size_t back);

/* Reads the next token, after data that is complete. A line of text ends the data, and is left
 * unread. */
bool scanner_next_or_end(struct scanner *scanner, struct error *error);

/* Ends the data where the scanner stands, because of what is on `line`. */
void scanner_stop(struct scanner *scanner, enum ending ending, uint64_t line);

/* Moves up to the next token, so that source->line is that token's. */
void scanner_approach(struct scanner *scanner);

/* Does that, and copies the rest of that line. False if the data has ended. */
bool scanner_peek_line(struct scanner *scanner, char text[LEXEME_LIMIT]);

/* Moves to the end of the line, whatever it holds. */
void scanner_skip_line(struct scanner *scanner);

/* Goes back before the last token, which must be the last thing read and no number. */
void scanner_unread(struct scanner *scanner);

/* Whether no token is left on the current line. */
bool scanner_line_ends(struct scanner *scanner);

/* Counts the tokens, up to `most`, of the line where the next one stands. Consumes nothing. */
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

#define SCANNER_NO_ROOM "expected a number within the limit of 16 MiB of other text, found none"

/* Whether the text since the last number is within its limit. */
static inline bool scanner_has_room(const struct scanner *scanner)
{
    return source_offset(scanner->source) - scanner->number_end <= SOURCE_LINE_LIMIT;
}

/* A number, even one that was refused. */
static inline bool token_is_numeric(const struct token *token)
{
    return token->kind == TOKEN_NUMBER ||
           (token->kind == TOKEN_WORD && token->status != NUMBER_NONE);
}

static inline bool token_is_text(const struct token *token)
{
    return token->kind == TOKEN_WORD && token->status == NUMBER_NONE;
}

/* One of the signs that join numbers in code. */
static inline bool token_is_operator(const struct token *token)
{
    return token_is_text(token) && token->text[0] && strchr("+-*/%\\", token->text[0]);
}

static inline bool token_opens(const struct token *token, char bracket)
{
    return token->kind == TOKEN_OPEN && token->text[0] == bracket;
}

/* Whether no blank parts a word from the next token. */
static inline bool token_touches(const struct token *word, const struct token *next)
{
    return token_is_text(word) && next->offset == word->offset + strlen(word->text);
}

#endif
