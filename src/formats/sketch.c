#include "formats/sketch.h"

#include "base/numbers.h"
#include "engine/problem.h"

enum { CONVINCING_INDEXES = 4096 };

static bool is_plain(const struct token *token)
{
    return token_is_numeric(token) && token->status != NUMBER_AMBIGUOUS && token->commas == 0;
}

static bool count_line(struct sketch *sketch, struct scanner *scanner, size_t line, size_t most,
                       struct error *error)
{
    scanner_approach(scanner);
    if (!scanner_count_line(scanner, most, &sketch->counts[line], error))
        return false;
    sketch->is_numeric &= sketch->counts[line] == 0 ||
                          (token_is_numeric(&scanner->token) && scanner->token.commas == 0);
    return true;
}

static bool trace_below_one(struct sketch *sketch, struct scanner *scanner, struct error *error)
{
    const struct token *first = &sketch->first;
    const size_t *counts = sketch->counts;
    const size_t claimed =
        first->kind == TOKEN_NUMBER && first->value > 0 && first->value <= LENGTH_LIMIT
            ? (size_t)first->value
            : 0;
    if (!count_line(sketch, scanner, 1, size_max(claimed + 1, 2), error))
        return false;
    if (counts[1] > 2 && counts[1] == claimed) { /* an explanation may follow */
        const struct scanner_mark mark = scanner_hold(scanner);
        const bool read = scanner_next_or_end(scanner, false, error);
        scanner_release(scanner, &mark, scanner->token.kind == TOKEN_END);
        if (!read)
            return false;
    }
    if (!count_line(sketch, scanner, 2, 2, error))
        return false;
    if (counts[1] == 1 && counts[2] > 1)
        sketch->start = START_CASES;
    else
        sketch->start =
            claimed > 0 && counts[1] == claimed && counts[2] == 0 ? START_COUNTED : START_LONE;
    return true;
}

static bool trace(struct sketch *sketch, struct scanner *scanner, struct error *error)
{
    const struct token *first = &sketch->first;
    size_t *counts = sketch->counts;
    if (!scanner_next(scanner, error))
        return false;
    *sketch = (struct sketch){START_OTHER, scanner->token, *scanner->source->next == '\t',
                              .is_numeric = true};
    if (!token_is_numeric(first) || first->status == NUMBER_AMBIGUOUS)
        return true;
    if (!scanner_count_line(scanner, 2, &counts[0], error))
        return false;
    sketch->start = START_ROW;
    if (++counts[0] > 2 || !is_plain(&scanner->token) || scanner->commas > 0)
        return true;
    if (counts[0] == 2) {
        if (!count_line(sketch, scanner, 1, 3, error))
            return false;
        sketch->start = counts[1] > 0 ? START_PAIR : START_ROW;
        return counts[1] != 2 || count_line(sketch, scanner, 2, 3, error);
    }
    return trace_below_one(sketch, scanner, error);
}

bool sketch_draw(struct sketch *sketch, struct scanner *scanner, struct error *error)
{
    const struct scanner_mark mark = scanner_hold(scanner);
    const bool traced = trace(sketch, scanner, error);
    scanner_release(scanner, &mark, false);
    return traced;
}

/* Reads `left` numbers that ascend; or, if they `are_indexes`, that lie from 0 to `limit`. */
static bool read_run(struct scanner *scanner, size_t left, bool are_indexes, int64_t limit)
{
    int64_t batch[LANE_BATCH];
    struct error ignored;
    bool fits = true;
    for (size_t count; fits && left > 0; left -= count) {
        if (!scanner_numbers(scanner, batch, left, &count, &ignored) || count == 0)
            return false;
        for (size_t i = 0; i < count && are_indexes; i++)
            fits &= batch[i] >= 0 && batch[i] <= limit;
        for (size_t i = 0; i < count && !are_indexes; limit = batch[i++])
            fits &= batch[i] > limit;
    }
    return fits;
}

static bool read_count(struct scanner *scanner, int64_t least, int64_t *count)
{
    struct error ignored;
    size_t found;
    return scanner_numbers(scanner, count, 1, &found, &ignored) && found == 1 && *count >= least &&
           *count <= LENGTH_LIMIT;
}

bool sketch_is_large_problem(struct scanner *scanner)
{
    const struct scanner_mark mark = scanner_hold(scanner);
    int64_t length;
    int64_t queries;
    const bool is_large = read_count(scanner, 1, &length) &&
                          read_run(scanner, (size_t)length, false, INT64_MIN) &&
                          read_count(scanner, CONVINCING_INDEXES, &queries) &&
                          read_run(scanner, CONVINCING_INDEXES, true, length);
    scanner_release(scanner, &mark, false);
    return is_large;
}
