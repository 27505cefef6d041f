/* Reads the notation that the program prints, once, into a list of operations:
 *
 *     claim   = chain { "if" chain }        each chain with a comparison
 *     chain   = sum { ("=" | "!=" | "<" | "<=" | ">" | ">=") sum }
 *     sum     = term { ("+" | "-") term }
 *     term    = { "+" | "-" } operand
 *     operand = NUMBER | "n" | "i" | "s" | "t" | "(" sum ")" | array "[" sum "]"
 *             | "cost" "(" sum "," sum ")" | ("max" | "min") "(" sum { "," sum } ")"
 *             | "abs" "(" sum ")"
 *     array   = "a" | "right" | "left" | "sum"
 *
 * evaluation.h works the list out. */
#ifndef SYNTAX_FORMULA_H
#define SYNTAX_FORMULA_H

#include "models/model.h"

enum {
    FORMULA_DEPTH_LIMIT = 64, /* brackets inside brackets */
    FORMULA_SHORT = 250,      /* bytes; reading such a text allocates nothing */
};

/* Each takes all that the one before it does. */
enum grammar {
    GRAMMAR_REPLY,    /* numbers, cells, max(), min(), abs(), =, and n inside brackets */
    GRAMMAR_QUESTION, /* cost() and n */
    GRAMMAR_PRINT,    /* the other comparisons */
    GRAMMAR_CLAIM,    /* the letters, and `if` */
};

enum { LETTER_I, LETTER_S, LETTER_T, LETTER_COUNT };
extern const char *const letter_names[]; /* ends in NULL */

/* A comparison is the set of these outcomes that it accepts. */
enum { ORDER_LESS = 1, ORDER_EQUAL = 2, ORDER_GREATER = 4 };

enum operation_kind {
    OPERATION_GIVEN, /* a number or a letter: it has its value already */
    OPERATION_LENGTH,
    OPERATION_NEGATE,
    OPERATION_ABSOLUTE,
    OPERATION_ADD,
    OPERATION_SUBTRACT,
    OPERATION_MAX,
    OPERATION_MIN,
    OPERATION_VALUE, /* a cell of a[] */
    OPERATION_CELL,  /* a cell of a row */
    OPERATION_COST,
    OPERATION_COMPARE,
};

struct operation {
    enum operation_kind kind;
    union {
        enum prefix_row row; /* of a cell */
        unsigned orders;     /* that a comparison accepts */
    };
    uint32_t left, right; /* the earlier operations whose values it takes */
    uint32_t places[2];   /* in the text, from 0: of its sign, or of each of its indexes */
    int64_t value;        /* when it was last worked out */
};

/* It may point into itself, so it must not be copied. */
struct formula {
    /* The letters, then the first chain, and from `conditions` on the chains after each `if`. */
    struct operation *operations;
    uint32_t conditions;
    uint32_t count;
    uint32_t first_side; /* the operation that gives the first sum of the first chain */

    /* What the text has in it. */
    bool has_letter[LETTER_COUNT];
    bool reads_array; /* in any way */
    bool reads_row[ROW_SUM + 1];
    bool reads_cost;
    bool has_inequality;

    struct operation nearby[LETTER_COUNT + FORMULA_SHORT];
};

/* An error's column counts in `text`. Free the formula, also on failure. O(length of the text). */
bool formula_parse(struct formula *formula, const char *text, enum grammar grammar,
                   struct error *error);
void formula_free(struct formula *formula);

/* Whether it can only be worked out on an array that fits the model. */
bool formula_needs_sums(const struct formula *formula);

size_t formula_letter_count(const struct formula *formula);

/* Whether the text starts with a name that formulas have, such as n or max. */
bool formula_starts_with_name(const char *text);

/* Whether one word is meant as a piece of a formula, even a faulty one, and not as a name: it has
 * a bracket, or else only numbers, signs and the names that formulas have. */
bool formula_claims_word(const char *word);

/* Sets the hint for one who has written `sum` and then `rest`, such as "(1,3)" or " 1 3". */
void formula_advise_on_range(const char *rest, struct error *error);

#endif
