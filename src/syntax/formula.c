#include "syntax/formula.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "base/text.h"
#include "formats/scan/number.h"

const char *const letter_names[] = {"i", "s", "t", NULL};
static const char *const other_names[] = {"a", "n", "cost", "max", "min", "abs", NULL};

/* A sign comes before any shorter one that it starts with. Slides have three of their own. */
static const struct comparison {
    const char *sign;
    unsigned orders;
} comparisons[] = {
    {"=", ORDER_EQUAL},
    {"!=", ORDER_LESS | ORDER_GREATER},
    {"<=", ORDER_LESS | ORDER_EQUAL},
    {">=", ORDER_GREATER | ORDER_EQUAL},
    {"<", ORDER_LESS},
    {">", ORDER_GREATER},
    {"\u2260", ORDER_LESS | ORDER_GREATER},
    {"\u2264", ORDER_LESS | ORDER_EQUAL},
    {"\u2265", ORDER_GREATER | ORDER_EQUAL},
};

enum { TOKEN_SIZE = 48 };

struct parser {
    const char *text;
    const char *next; /* never at a blank */
    enum grammar grammar;
    struct formula *formula;
    size_t depth;
    bool is_complete; /* the text could end here */
    struct error *error;
};

/* Like each function that takes a part of the text, it sets *result to the operation that gives
 * that part's value. */
static bool take_sum(struct parser *parser, uint32_t *result);

static uint32_t here(const struct parser *parser)
{
    return (uint32_t)(parser->next - parser->text);
}

static bool blame(const struct parser *parser, uint32_t place)
{
    parser->error->column = (size_t)place + 1;
    return false;
}

/* There is room, since each operation stands for a byte of the text that no other does. */
static uint32_t emit(struct parser *parser, struct operation operation)
{
    struct formula *formula = parser->formula;
    formula->operations[formula->count] = operation;
    return formula->count++;
}

static bool take(struct parser *parser, const char *symbol)
{
    if (!text_starts_with(parser->next, symbol))
        return false;
    parser->next = text_skip_blanks(parser->next + strlen(symbol));
    return true;
}

/* 1, -1, or 0 if there is no sign. Slides and web pages have two more spellings of a minus. */
static int take_sign(struct parser *parser)
{
    if (take(parser, "-") || take(parser, "\u2212") || take(parser, "\u2013"))
        return -1;
    return take(parser, "+");
}

/* The orders that it accepts, or 0 if there is no comparison. */
static unsigned take_comparison(struct parser *parser)
{
    for (size_t i = 0; i < COUNT_OF(comparisons); i++)
        if (take(parser, comparisons[i].sign))
            return comparisons[i].orders;
    return 0;
}

/* The length of the number or name that `text` starts with. */
static size_t measure_token(const char *text)
{
    for (size_t length = 0;; length++) {
        const char next = text[length];
        const bool is_exponent_sign = /* as in 1E+09 */
            next == '+' && text_is_digit(*text) && text_lower(text[length - 1]) == 'e';
        const bool is_mark = next == '_' || next == '.' || next == '^';
        if (!text_is_letter(next) && !text_is_digit(next) && !is_mark && !is_exponent_sign)
            return length;
    }
}

static const char *copy_token(const char *text, size_t length, char into[TOKEN_SIZE])
{
    const size_t kept = size_min(length, TOKEN_SIZE - 1);
    memcpy(into, text, kept);
    into[kept] = '\0';
    return into;
}

static const char *peek_token(const struct parser *parser, char into[TOKEN_SIZE])
{
    return copy_token(parser->next, measure_token(parser->next), into);
}

static bool is_known(const char *name)
{
    return text_find(other_names, name) >= 0 || text_find(row_names, name) >= 0 ||
           text_find(letter_names, name) >= 0;
}

/* The last character before the next token that is not a blank; NUL at the start. */
static char previous_character(const struct parser *parser)
{
    const size_t length = text_trimmed_length(parser->text, here(parser));
    return (char)(length > 0 ? parser->text[length - 1] : '\0');
}

/* What to write in place of a sign that formulas do not have; NULL if nothing is known. */
static const char *advice_on_sign(char sign, char previous)
{
    if (previous == '=' && sign == '=')
        return "a single = compares";
    if (previous == '=' && (sign == '<' || sign == '>'))
        return "the = comes second, as in <= and >=";
    return sign == '|' ? "for |x| write abs(x); there is no 'or'" : NULL;
}

/* Sets the hint for a token that has no place where it stands. */
static void advise(const struct parser *parser, const char *token)
{
    struct error *error = parser->error;
    const bool is_claim = parser->grammar == GRAMMAR_CLAIM;
    const char previous = previous_character(parser);
    const char *advice = advice_on_sign(*token, previous);
    const bool is_unknown = text_is_letter(*token) && !is_known(token);
    if (strchr("*/%", *token))
        error_hint(error, "prefix sums need only + and -, so there is no %c", *token);
    else if (advice)
        error_hint(error, "%s", advice);
    else if (is_claim && text_equal(token, "over"))
        error_hint(error, "write over=all without blanks, and outside any quotes");
    else if (text_equal(token, "if"))
        error_hint(error, "'if' follows a whole claim, as in 'verify cost(s,t) > 0 if s < t'");
    else if (is_claim && parser->is_complete && (is_unknown || *token == '&'))
        error_hint(error, "only conditions can follow a claim, each after an 'if' of its own, as "
                          "in 'verify cost(s,t) > 0 if s < t if t < n'");
    else if (is_unknown && previous == '>' && !is_claim)
        error_hint(error, "here > compares; to write a file, end the line with > FILE, with a "
                          "blank on each side of the >");
    else if (is_unknown)
        error_hint(error,
                   "the names are %sn, a[], right[], left[], sum[], cost(), max(), min() "
                   "and abs()",
                   is_claim ? "i, s, t, " : "");
}

static bool refuse(const struct parser *parser, const char *expected)
{
    const char *next = parser->next;
    char token[TOKEN_SIZE];
    uint32_t character;
    if (*next == '\0') {
        error_set(parser->error, "expected %s, but the expression ends here", expected);
    } else {
        copy_token(next, size_max(measure_token(next), text_decode(next, &character)), token);
        error_set(parser->error, "expected %s, found '%s'", expected, token);
        advise(parser, token);
    }
    return blame(parser, here(parser));
}

static bool expect(struct parser *parser, const char *symbol)
{
    char quoted[8];
    if (take(parser, symbol))
        return true;
    snprintf(quoted, sizeof quoted, "'%s'", symbol);
    return refuse(parser, quoted);
}

static bool take_number(struct parser *parser, uint32_t *result)
{
    const size_t length = measure_token(parser->next);
    int64_t value = 0;
    const enum number_status status = number_parse(parser->next, length, INT64_MAX, &value);
    char token[TOKEN_SIZE];
    if (status == NUMBER_OK) {
        parser->next = text_skip_blanks(parser->next + length);
        *result = emit(parser, (struct operation){OPERATION_GIVEN, .value = value});
        return true;
    }
    if (status == NUMBER_TOO_BIG)
        error_set(parser->error, "this number passes the limit of +-(2^63 - 1)");
    else
        number_refuse(status, peek_token(parser, token), "a number", parser->error);
    parser->error->hint[0] = '\0'; /* it is about data */
    return blame(parser, here(parser));
}

static bool take_letter(struct parser *parser, int letter, uint32_t *result)
{
    const char *name = letter_names[letter];
    if (parser->grammar < GRAMMAR_CLAIM) {
        error_set(parser->error, "expected a number, found '%s'", name);
        error_hint(parser->error,
                   "only a claim has letters: 'verify a[%s] > 0' tries every position for %s", name,
                   name);
        return blame(parser, here(parser));
    }
    take(parser, name);
    parser->formula->has_letter[letter] = parser->formula->reads_array = true;
    *result = (uint32_t)letter;
    return true;
}

/* Takes n or cost. A reply may have only n, and only inside brackets, as in right[n]. */
static bool take_shortcut(struct parser *parser, const char *name)
{
    const bool is_part_of_index = text_equal(name, "n") && parser->depth > 0;
    if (parser->grammar == GRAMMAR_REPLY && !is_part_of_index) {
        error_set(parser->error, "'%s' would leave the work to the program", name);
        return blame(parser, here(parser));
    }
    parser->formula->reads_array = true;
    return take(parser, name);
}

/* For the name of an array that is followed by `rest`, if that has no index or two. */
static void advise_on_cell(const struct parser *parser, const char *name, const char *rest)
{
    const char after_index = rest[strspn(rest, "[ 0123456789")];
    const bool has_two_ends = after_index != '\0' && strchr(",:.", after_index);
    if (*rest == '[' && !has_two_ends)
        return;
    if (text_equal(name, row_names[ROW_SUM]))
        formula_advise_on_range(rest, parser->error);
    else if (parser->grammar == GRAMMAR_CLAIM)
        error_hint(parser->error,
                   "%s[] is an array, and takes one index; the letters that run "
                   "over the positions are i, s and t",
                   name);
    else
        error_hint(parser->error, "%s[] is an array, and takes one index, as in %s[1]", name, name);
}

/* NOLINTBEGIN(misc-no-recursion): the grammar nests, and take_inner bounds the depth. */

/* A sum inside brackets. */
static bool take_inner(struct parser *parser, uint32_t *result)
{
    if (parser->depth == FORMULA_DEPTH_LIMIT) {
        error_set(parser->error, "brackets are nested too deeply: the limit is %d",
                  FORMULA_DEPTH_LIMIT);
        return blame(parser, here(parser));
    }
    parser->depth++;
    const bool taken = take_sum(parser, result);
    parser->depth--;
    return taken;
}

static bool take_index(struct parser *parser, struct operation *cell)
{
    if (!expect(parser, "["))
        return false;
    cell->places[0] = here(parser);
    return take_inner(parser, &cell->left) && expect(parser, "]");
}

/* What follows the name of an array. */
static bool take_cell(struct parser *parser, const char *name, uint32_t *result)
{
    const int row = text_find(row_names, name);
    const char *rest = parser->next;
    struct operation cell = {.kind = row < 0 ? OPERATION_VALUE : OPERATION_CELL};
    if (!take_index(parser, &cell)) {
        advise_on_cell(parser, name, rest);
        return false;
    }
    if (row >= 0) {
        cell.row = (enum prefix_row)row;
        parser->formula->reads_row[row] = true;
    }
    parser->formula->reads_array = true;
    *result = emit(parser, cell);
    return true;
}

static bool take_cost(struct parser *parser, uint32_t *result)
{
    struct operation cost = {.kind = OPERATION_COST};
    if (!expect(parser, "("))
        return false;
    cost.places[0] = here(parser);
    if (!take_inner(parser, &cost.left) || !expect(parser, ","))
        return false;
    cost.places[1] = here(parser);
    if (!take_inner(parser, &cost.right) || !expect(parser, ")"))
        return false;
    parser->formula->reads_cost = true;
    *result = emit(parser, cost);
    return true;
}

/* What follows max, min or abs. */
static bool take_call(struct parser *parser, enum operation_kind kind, uint32_t *result)
{
    if (!expect(parser, "(") || !take_inner(parser, result))
        return false;
    if (kind == OPERATION_ABSOLUTE)
        *result = emit(parser, (struct operation){kind, .left = *result});
    while (kind != OPERATION_ABSOLUTE && take(parser, ",")) {
        struct operation choice = {kind, .left = *result};
        if (!take_inner(parser, &choice.right))
            return false;
        *result = emit(parser, choice);
    }
    return expect(parser, ")");
}

static bool take_named(struct parser *parser, uint32_t *result)
{
    char name[TOKEN_SIZE];
    if (!is_known(peek_token(parser, name)))
        return refuse(parser, "a number");
    const int letter = text_find(letter_names, name);
    if (letter >= 0)
        return take_letter(parser, letter, result);
    if (text_equal(name, "cost"))
        return take_shortcut(parser, name) && take_cost(parser, result);
    if (text_equal(name, "n")) {
        *result = emit(parser, (struct operation){.kind = OPERATION_LENGTH});
        return take_shortcut(parser, name);
    }
    take(parser, name);
    if (text_equal(name, "a") || text_find(row_names, name) >= 0)
        return take_cell(parser, name, result);
    if (text_equal(name, "abs"))
        return take_call(parser, OPERATION_ABSOLUTE, result);
    return take_call(parser, text_equal(name, "max") ? OPERATION_MAX : OPERATION_MIN, result);
}

static bool take_operand(struct parser *parser, uint32_t *result)
{
    if (text_is_digit(*parser->next))
        return take_number(parser, result);
    if (take(parser, "("))
        return take_inner(parser, result) && expect(parser, ")");
    return take_named(parser, result);
}

/* Takes a run of signs, and returns the one that they come to; 0 if there is none. */
static int take_signs(struct parser *parser)
{
    int product = take_sign(parser);
    for (int sign = take_sign(parser); sign != 0; sign = take_sign(parser))
        product *= sign;
    return product;
}

static bool take_sum(struct parser *parser, uint32_t *result)
{
    const bool is_negated = take_signs(parser) < 0;
    if (!take_operand(parser, result))
        return false;
    if (is_negated)
        *result = emit(parser, (struct operation){OPERATION_NEGATE, .left = *result});
    for (;;) {
        struct operation step = {.left = *result, .places = {here(parser)}};
        const int sign = take_signs(parser);
        if (sign == 0)
            return true;
        step.kind = sign > 0 ? OPERATION_ADD : OPERATION_SUBTRACT;
        if (!take_operand(parser, &step.right))
            return false;
        *result = emit(parser, step);
    }
}

/* NOLINTEND(misc-no-recursion) */

static bool refuse_inequality(const struct parser *parser, uint32_t place)
{
    error_set(parser->error, "%s is a number, so it cannot be a comparison",
              parser->grammar == GRAMMAR_REPLY ? "an answer" : "what is asked for");
    error_hint(parser->error, "'print' compares");
    return blame(parser, place);
}

/* The comparisons that follow a first sum, each between two neighbouring sides. */
static bool take_comparisons(struct parser *parser, uint32_t side)
{
    for (bool is_first = true;; is_first = false) {
        struct operation comparison = {OPERATION_COMPARE, .left = side, .places = {here(parser)}};
        comparison.orders = take_comparison(parser);
        if (comparison.orders == 0 && is_first && parser->grammar == GRAMMAR_CLAIM)
            return refuse(parser, "a comparison (=, !=, <, <=, > or >=)");
        if (comparison.orders == 0)
            return true;
        if (comparison.orders != ORDER_EQUAL && parser->grammar < GRAMMAR_PRINT)
            return refuse_inequality(parser, comparison.places[0]);
        if (!take_sum(parser, &side))
            return false;
        comparison.right = side;
        emit(parser, comparison);
        parser->formula->has_inequality |= comparison.orders != ORDER_EQUAL;
    }
}

static bool take_conditions(struct parser *parser)
{
    char token[TOKEN_SIZE];
    while (text_equal(peek_token(parser, token), "if")) {
        uint32_t side = 0;
        take(parser, token);
        if (!take_sum(parser, &side) || !take_comparisons(parser, side))
            return false;
    }
    return true;
}

bool formula_parse(struct formula *formula, const char *text, enum grammar grammar,
                   struct error *error)
{
    struct parser parser = {text, text_skip_blanks(text), grammar, formula, .error = error};
    const size_t length = strlen(parser.next);
    memset(formula, 0, offsetof(struct formula, nearby)); /* that is large, and written first */
    formula->operations =
        length <= FORMULA_SHORT
            ? formula->nearby
            : memory_allocate(LETTER_COUNT + length, sizeof *formula->operations, error);
    if (!formula->operations)
        return false;
    for (size_t i = 0; i < LETTER_COUNT; i++)
        emit(&parser, (struct operation){.kind = OPERATION_GIVEN});
    if (!take_sum(&parser, &formula->first_side) || !take_comparisons(&parser, formula->first_side))
        return false;
    formula->conditions = formula->count;
    if (grammar == GRAMMAR_CLAIM && !take_conditions(&parser))
        return false;
    parser.is_complete = true;
    return *parser.next == '\0' || refuse(&parser, "+ or -");
}

void formula_free(struct formula *formula)
{
    if (formula->operations != formula->nearby)
        memory_free(formula->operations);
    formula->operations = NULL;
}

bool formula_needs_sums(const struct formula *formula)
{
    return formula->reads_cost || formula->reads_row[ROW_RIGHT] || formula->reads_row[ROW_LEFT];
}

size_t formula_letter_count(const struct formula *formula)
{
    size_t count = 0;
    for (size_t i = 0; i < LETTER_COUNT; i++)
        count += formula->has_letter[i];
    return count;
}

bool formula_starts_with_name(const char *text)
{
    char token[TOKEN_SIZE];
    return is_known(copy_token(text, measure_token(text), token));
}

bool formula_claims_word(const char *word)
{
    if (strpbrk(word, "[]()"))
        return true;
    bool has_operand = false;
    while (*word) {
        uint32_t character;
        const size_t length = measure_token(word);
        const size_t size = text_decode(word, &character);
        const bool is_sign = strchr("+-*=!<>", *word) || character == 0x2212 || character == 0x2013;
        const bool is_number = length > 0 && number_is_spelt(word, length);
        if (!is_sign && !is_number && !formula_starts_with_name(word))
            return false;
        has_operand = has_operand || !is_sign;
        word += is_sign ? size : length;
    }
    return has_operand;
}

void formula_advise_on_range(const char *rest, struct error *error)
{
    char ends[2][12];
    const char *first = rest + strspn(rest, " \t([");
    if (sscanf(first, "%10[0-9]%*[ \t,.:;]%10[0-9]", ends[0], ends[1]) != 2) {
        error_hint(error, "'query sum L R' adds up the values from L to R; in a formula, write "
                          "sum[R] - sum[L - 1]");
        return;
    }
    const int64_t one = strtoll(ends[0], NULL, 10);
    const int64_t other = strtoll(ends[1], NULL, 10);
    const int64_t low = one < other ? one : other;
    const int64_t high = one < other ? other : one;
    error_hint(error,
               "'query sum %" PRId64 " %" PRId64 "' adds up the values from %" PRId64 " to %" PRId64
               "; in a formula, write sum[%" PRId64 "] - sum[%" PRId64 "]",
               low, high, low, high, high, low - 1);
}
