#include "formats/sections.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/text.h"

/* A header may lie, so beyond this many values the memory follows what is really there. */
enum { TRUSTED_LENGTH = 1 << 24 };

bool sections_read_count(struct reader *reader, const char *things, uint64_t least, uint64_t *count,
                         struct error *error)
{
    const struct token *token = &reader->scanner.token;
    if (!scanner_next(&reader->scanner, error))
        return false;
    if (token->kind == TOKEN_NUMBER && token->value >= (int64_t)least) {
        *count = (uint64_t)token->value;
        return true;
    }
    char expected[120];
    const int used = snprintf(expected, sizeof expected, "the number of %s%s", things,
                              token->kind == TOKEN_NUMBER && least > 0 ? " (at least 1)" : "");
    if (reader->case_count > 1)
        snprintf(expected + used, sizeof expected - (size_t)used,
                 " in case %" PRIu64 " of %" PRIu64, reader->case_number, reader->case_count);
    return scanner_refuse(&reader->scanner, expected, error);
}

bool sections_read_length(struct reader *reader, size_t *length, struct error *error)
{
    uint64_t count = 0;
    if (!sections_read_count(reader, reader->model->positions, 1, &count, error))
        return false;
    *length = (size_t)count;
    if (count <= LENGTH_LIMIT)
        return true;
    error_set(error, "the data claims %" PRIu64 " %s, but the limit is 10^8", count,
              reader->model->positions);
    return scanner_blame(&reader->scanner, error);
}

static bool can_doubt(const struct reader *reader)
{
    return !reader->ignores_lines && !reader->has_doubt;
}

static void doubt_line(struct reader *reader, uint64_t line)
{
    error_place(&reader->doubt, reader->scanner.source->name, line);
    reader->has_doubt = true;
}

void sections_expect_line_end(struct reader *reader, const char *things)
{
    if (!can_doubt(reader) || scanner_line_ends(&reader->scanner))
        return;
    if (reader->scanner.token.line == reader->values_line || reader->values_line == 0) {
        reader->ignores_lines = true; /* the line breaks have been lost, so they say nothing */
        return;
    }
    error_set(&reader->doubt, "expected the number of %s alone on this line, found more after it",
              things);
    error_hint(&reader->doubt, "check the counts above this line");
    doubt_line(reader, reader->scanner.token.line);
}

bool sections_settle_doubt(struct reader *reader, bool read, struct error *error)
{
    if (!reader->has_doubt || (!read && error->kind != ERROR_INVALID))
        return read;
    reader->has_doubt = false;
    if (read) {
        struct reader trial = *reader;
        reader->ignores_lines = reader_rehearse(&trial, false, error);
        if (reader->ignores_lines) {
            error_hint(&reader->doubt,
                       "the counts add up all the same, so line breaks are ignored");
            reader_warn(reader, &reader->doubt);
        }
        if (reader->ignores_lines || error->kind != ERROR_INVALID)
            return reader->ignores_lines;
    }
    *error = reader->doubt;
    return false;
}

bool sections_add_values(struct reader *reader, const int64_t *values, size_t count,
                         struct error *error)
{
    if (reader->values.count + count <= LENGTH_LIMIT)
        return numbers_append(&reader->values, values, count, error);
    error_set(error, "too many values: the limit is 10^8");
    error_place(error, reader->scanner.source->name, reader->scanner.source->line);
    return false;
}

static bool refuse_value(const struct reader *reader, size_t length, struct error *error)
{
    const struct scanner *scanner = &reader->scanner;
    if (scanner->token.kind == TOKEN_END) {
        error_set(error, "expected %zu %s, found %zu", length,
                  text_plural(length, reader->model->value, reader->model->values),
                  reader->values.count);
        return scanner_blame(scanner, error);
    }
    char expected[80];
    snprintf(expected, sizeof expected, "%s %zu of %zu", reader->model->value,
             reader->values.count + 1, length);
    return scanner_refuse(scanner, expected, error);
}

static bool read_some_values(struct reader *reader, size_t length, bool on_line,
                             struct error *error)
{
    struct numbers *values = &reader->values;
    size_t count;
    if (!numbers_reserve(values, values->count + 1, error))
        return false;
    const size_t room = size_min(length, values->capacity) - values->count;
    if (!(on_line ? scanner_numbers_on_line : scanner_numbers)(
            &reader->scanner, values->items + values->count, room, &count, error))
        return false;
    values->count += count;
    return count > 0 || refuse_value(reader, length, error);
}

/* A row of values may be wrapped. But if it is too long, or too short and followed by what looks
 * like a query or a count, its length is in doubt. */
static bool judge_first_row(struct reader *reader, size_t length, struct error *error)
{
    struct scanner *scanner = &reader->scanner;
    size_t found = reader->values.count;
    size_t ahead;
    if (found == length && scanner_line_ends(scanner))
        return true;
    if (!scanner_count_ahead(scanner, found == length ? LENGTH_LIMIT : 3, &ahead, error))
        return false;
    if (found == length)
        found += ahead;
    else if (ahead > 2 || (found == 1 && ahead == 1))
        return true;
    if (found == length) /* what follows is a pasted Output section */
        return true;
    error_set(&reader->doubt, "expected %zu %s, found %zu", length,
              text_plural(length, reader->model->value, reader->model->values), found);
    doubt_line(reader, reader->values_line);
    return true;
}

bool sections_read_values(struct reader *reader, size_t length, struct error *error)
{
    struct scanner *scanner = &reader->scanner;
    if (!numbers_reserve(&reader->values, size_min(length, TRUSTED_LENGTH), error))
        return false;
    scanner_approach(scanner);
    reader->values_line = scanner->source->line;
    if (reader->values_line == scanner->token.line)
        reader->ignores_lines = true;
    while (reader->values.count < length && !scanner_line_ends(scanner))
        if (!read_some_values(reader, length, true, error))
            return false;
    if (can_doubt(reader) && reader->values.count > 0 && !judge_first_row(reader, length, error))
        return false;
    while (reader->values.count < length)
        if (!read_some_values(reader, length, false, error))
            return false;
    return true;
}

static bool locate(const struct reader *reader, const struct token *token, size_t *position,
                   struct error *error)
{
    const struct track track = {
        .model = reader->model, .length = reader->length, .first = reader->first};
    if (track_locate(&track, token->value, position))
        return true;
    const int64_t other = 1 - reader->first;
    track_refuse_index(&track, token->value, error);
    if (token->value >= other && token->value - other < (int64_t)reader->length)
        error_hint(error,
                   "if the data counts from %" PRId64 ", say so with 'base %" PRId64
                   "', --base %" PRId64 " or first=%" PRId64,
                   other, other, other, other);
    error_place(error, reader->scanner.source->name, token->line);
    return false;
}

static bool refuse_pair(const struct reader *reader, bool has_start, struct error *error)
{
    const struct scanner *scanner = &reader->scanner;
    if (scanner->token.kind == TOKEN_END && !has_start) {
        error_set(error, "expected %" PRIu64 " %s, found %" PRIu64, reader->query_count,
                  text_plural(reader->query_count, "query", "queries"), reader->queries_read);
        return scanner_blame(scanner, error);
    }
    char expected[80];
    snprintf(expected, sizeof expected, "the %s of query %" PRIu64 " of %" PRIu64,
             has_start ? "end" : "start", reader->queries_read + 1, reader->query_count);
    return scanner_refuse(scanner, expected, error);
}

static bool read_one_pair(struct reader *reader, struct query *query, struct error *error)
{
    struct scanner *scanner = &reader->scanner;
    size_t ends[2];
    for (size_t i = 0; i < 2; i++) {
        if (!scanner_next(scanner, error))
            return false;
        if (scanner->token.kind != TOKEN_NUMBER)
            return refuse_pair(reader, i == 1, error);
        if (i == 0 && can_doubt(reader) && scanner_line_ends(scanner)) {
            error_set(&reader->doubt,
                      "expected two indexes for query %" PRIu64 " of %" PRIu64 ", found %" PRId64
                      " alone at the end of the line",
                      reader->queries_read + 1, reader->query_count, scanner->token.value);
            doubt_line(reader, scanner->token.line);
        }
        if (!locate(reader, &scanner->token, &ends[i], error))
            return false;
    }
    *query = query_between(ends[0], ends[1]);
    reader->queries_read++;
    return true;
}

/* Reads up to `wanted` pairs with no thought for messages. Returns 0 if anything is amiss. */
static size_t read_plain_pairs(struct reader *reader, struct query *batch, size_t wanted)
{
    struct scanner *scanner = &reader->scanner;
    int64_t indexes[2 * QUERY_BATCH];
    struct error ignored;
    size_t count;
    size_t more = 0;
    scanner_approach(scanner);
    const uint64_t first_line = scanner->source->line;
    if (!scanner_numbers(scanner, indexes, 2 * wanted, &count, &ignored) ||
        (count % 2 == 1 &&
         (!scanner_numbers(scanner, indexes + count, 1, &more, &ignored) || more == 0)))
        return 0;
    const size_t pairs = (count + more) / 2;
    if (!reader->ignores_lines &&
        (scanner->token.line - first_line + 1 != pairs || !scanner_line_ends(scanner)))
        return 0;
    /* A position outside 0 to `last` sets the sign bit of one of these. */
    const int64_t first = reader->first;
    const int64_t last = (int64_t)reader->length - 1;
    int64_t signs = 0;
    for (size_t i = 0; i < pairs; i++) {
        const int64_t from = indexes[2 * i] - first;
        const int64_t to = indexes[2 * i + 1] - first;
        signs |= from | to | (last - from) | (last - to);
        batch[i] = query_between((size_t)from, (size_t)to);
    }
    return signs < 0 ? 0 : pairs;
}

bool sections_read_pairs(struct reader *reader, struct query *batch, size_t *count,
                         struct error *error)
{
    if (reader->careful_left == 0) {
        const struct scanner_mark mark = scanner_hold(&reader->scanner);
        const size_t pairs = read_plain_pairs(reader, batch, *count);
        if (pairs > 0) {
            scanner_release(&reader->scanner);
            reader->queries_read += *count = pairs;
            return true;
        }
        scanner_rewind(&reader->scanner, &mark);
        reader->careful_left = *count;
    }
    reader->careful_left--;
    *count = 1;
    return sections_settle_doubt(reader, read_one_pair(reader, batch, error), error);
}

bool sections_add_index(struct index_list *list, const struct token *token, struct error *error)
{
    if (list->indexes.count == LENGTH_LIMIT)
        return FAIL(error, "too many queries to store: the limit is 10^8");
    if (list->indexes.count == 0 || token->value < list->lowest.value)
        list->lowest = *token;
    if (list->indexes.count == 0 || token->value > list->highest.value)
        list->highest = *token;
    return numbers_append(&list->indexes, &token->value, 1, error);
}

bool sections_pair_up(struct reader *reader, const struct index_list *starts,
                      const struct index_list *ends, struct error *error)
{
    const size_t count = starts->indexes.count;
    if (ends->indexes.count != count) {
        error_set(error, "expected as many ends as starts, found %zu %s and %zu %s", count,
                  text_plural(count, "start", "starts"), ends->indexes.count,
                  text_plural(ends->indexes.count, "end", "ends"));
        error_place(error, reader->scanner.source->name, ends->line);
        return false;
    }
    const struct token *extremes[] = {&starts->highest, &starts->lowest, &ends->highest,
                                      &ends->lowest};
    size_t position;
    reader->length = reader->values.count;
    for (size_t i = 0; i < COUNT_OF(extremes) && count > 0; i++)
        if (!locate(reader, extremes[i], &position, error))
            return false;
    for (size_t i = 0; i < count; i++) {
        const struct query query = query_between((size_t)(starts->indexes.items[i] - reader->first),
                                                 (size_t)(ends->indexes.items[i] - reader->first));
        if (!queries_append(&reader->stored, &query, 1, error))
            return false;
    }
    reader->has_queries = true;
    reader->query_count = count;
    return true;
}
