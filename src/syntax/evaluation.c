#include "syntax/evaluation.h"

#include <inttypes.h>
#include <stdio.h>

/* sum[] has one more cell than the other rows: the 0 before the first position. */
static bool locate_cell(const struct track *track, enum prefix_row row, int64_t index,
                        size_t *position)
{
    if (row != ROW_SUM || index != track->first - 1)
        return track_locate(track, index, position);
    *position = BEFORE_FIRST;
    return true;
}

static bool read_value(const struct track *track, int64_t index, int64_t *value)
{
    size_t position;
    if (!track_locate(track, index, &position))
        return false;
    *value = track->values[position];
    return true;
}

static bool read_cell(const struct track *track, enum prefix_row row, int64_t index, int64_t *value)
{
    size_t position;
    struct error ignored;
    if (!locate_cell(track, row, index, &position) ||
        (row == ROW_SUM && !track_check_total(track, position, &ignored)))
        return false;
    *value = track_cell(track, row, position);
    return true;
}

static bool read_cost(const struct track *track, int64_t start, int64_t end, int64_t *value)
{
    size_t from;
    size_t to;
    if (!track_locate(track, start, &from) || !track_locate(track, end, &to))
        return false;
    *value = prefix_cost(track->table, from, to);
    return true;
}

/* -2^63 is left out, so that any value can be negated. */
static bool add(int64_t one, int64_t other, int64_t *value)
{
    return !__builtin_add_overflow(one, other, value) && *value != INT64_MIN;
}

static unsigned order_of(int64_t left, int64_t right)
{
    if (left == right)
        return ORDER_EQUAL;
    return left < right ? ORDER_LESS : ORDER_GREATER;
}

static bool carry_out(struct operation *operation, const struct track *track, int64_t left,
                      int64_t right)
{
    int64_t *value = &operation->value;
    switch (operation->kind) {
    case OPERATION_GIVEN:
        break;
    case OPERATION_LENGTH:
        *value = (int64_t)track->length;
        break;
    case OPERATION_NEGATE:
        *value = -left;
        break;
    case OPERATION_ABSOLUTE:
        *value = left < 0 ? -left : left;
        break;
    case OPERATION_MAX:
        *value = left > right ? left : right;
        break;
    case OPERATION_MIN:
        *value = left < right ? left : right;
        break;
    case OPERATION_ADD:
        return add(left, right, value);
    case OPERATION_SUBTRACT:
        return add(left, -right, value);
    case OPERATION_VALUE:
        return read_value(track, left, value);
    case OPERATION_CELL:
        return read_cell(track, operation->row, left, value);
    case OPERATION_COST:
        return read_cost(track, left, right, value);
    case OPERATION_COMPARE:
        return (operation->orders & order_of(left, right)) != 0;
    }
    return true;
}

uint32_t evaluation_run(struct formula *formula, const struct track *track, uint32_t begin,
                        uint32_t end)
{
    struct operation *const operations = formula->operations;
    for (struct operation *next = operations + begin; next < operations + end; next++)
        if (!carry_out(next, track, operations[next->left].value, operations[next->right].value))
            return (uint32_t)(next - operations);
    return end;
}

bool evaluation_is_outside(const struct formula *formula, const struct track *track, uint32_t stop)
{
    const struct operation *operation = &formula->operations[stop];
    const int64_t index = formula->operations[operation->left].value;
    size_t position;
    if (operation->kind == OPERATION_CELL)
        return !locate_cell(track, operation->row, index, &position);
    return operation->kind == OPERATION_VALUE || operation->kind == OPERATION_COST;
}

const char *evaluation_word_comparison(const struct formula *formula, uint32_t stop,
                                       char into[COMPARISON_SIZE])
{
    static const char *const denials[] = {
        [ORDER_EQUAL] = "is not",
        [ORDER_LESS] = "is not less than",
        [ORDER_GREATER] = "is not greater than",
        [ORDER_LESS | ORDER_GREATER] = "is equal to",
        [ORDER_LESS | ORDER_EQUAL] = "is greater than",
        [ORDER_GREATER | ORDER_EQUAL] = "is less than",
    };
    const struct operation *comparison = &formula->operations[stop];
    snprintf(into, COMPARISON_SIZE, "%" PRId64 " %s %" PRId64,
             formula->operations[comparison->left].value, denials[comparison->orders],
             formula->operations[comparison->right].value);
    return into;
}

static void refuse_comparison(const struct formula *formula, uint32_t stop, struct error *error)
{
    const struct operation *comparison = &formula->operations[stop];
    char words[COMPARISON_SIZE];
    if (comparison->orders != ORDER_EQUAL) {
        error_set(error, "this is false: %s", evaluation_word_comparison(formula, stop, words));
        return;
    }
    error_set(error, "the two sides differ: %" PRId64 " on the left, %" PRId64 " on the right",
              formula->operations[comparison->left].value,
              formula->operations[comparison->right].value);
    error_hint(error, "here = only compares; 'set INDEX VALUE' changes a value");
}

static void refuse_total(const struct track *track, int64_t index, struct error *error)
{
    size_t position;
    if (locate_cell(track, ROW_SUM, index, &position))
        track_check_total(track, position, error);
    else
        error_set(error,
                  "index %" PRId64 " is out of range: sum[] goes from %" PRId64 " to %" PRId64,
                  index, track->first - 1, track_index(track, track->length - 1));
}

bool evaluation_refuse(const struct formula *formula, const struct track *track, uint32_t stop,
                       struct error *error)
{
    const struct operation *operation = &formula->operations[stop];
    const enum operation_kind kind = operation->kind;
    const int64_t left = formula->operations[operation->left].value;
    const int64_t right = formula->operations[operation->right].value;
    size_t position;
    const bool blames_end = kind == OPERATION_COST && track_locate(track, left, &position);
    if (kind == OPERATION_COMPARE)
        refuse_comparison(formula, stop, error);
    else if (kind == OPERATION_ADD || kind == OPERATION_SUBTRACT)
        error_set(error, "this sum passes the limit of +-(2^63 - 1)");
    else if (kind == OPERATION_CELL && operation->row == ROW_SUM)
        refuse_total(track, left, error);
    else
        track_refuse_index(track, blames_end ? right : left, error);
    error->column = (size_t)operation->places[blames_end] + 1;
    return false;
}

bool evaluation_value(struct formula *formula, const struct track *track, int64_t *value,
                      struct error *error)
{
    const uint32_t stop = evaluation_run(formula, track, LETTER_COUNT, formula->count);
    if (stop < formula->count)
        return evaluation_refuse(formula, track, stop, error);
    *value = formula->operations[formula->first_side].value;
    return true;
}
