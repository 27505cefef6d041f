#include "formats/layouts/sections.h"

#include <inttypes.h>
#include <stdio.h>

/* A header may lie, so beyond this many values the memory follows what is really there. */
enum { TRUSTED_LENGTH = 1 << 24 };

bool sections_read_count(struct parse *parse, const char *things, uint64_t least, uint64_t *count,
                         struct error *error)
{
    const struct token *token = &parse->scanner.token;
    if (!scanner_next_number(&parse->scanner, error))
        return false;
    if (token->kind == TOKEN_NUMBER && token->value >= (int64_t)least) {
        *count = (uint64_t)token->value;
        return true;
    }
    char expected[120];
    snprintf(expected, sizeof expected, "the number of %s%s", things,
             token->kind == TOKEN_NUMBER && least > 0 ? " (at least 1)" : "");
    if (parse->case_count > 1)
        text_append(expected, sizeof expected, " in case %" PRIu64 " of %" PRIu64,
                    parse->case_number, parse->case_count);
    return scanner_refuse(&parse->scanner, expected, error);
}

bool sections_read_length(struct parse *parse, struct error *error)
{
    uint64_t count = 0;
    if (!sections_read_count(parse, parse->model->positions, 1, &count, error))
        return false;
    parse->current.length = (size_t)count;
    return count <= LENGTH_LIMIT ||
           FAIL_TOKEN(error, &parse->scanner,
                      "the data claims %" PRIu64 " %s, but the limit is 10^8", count,
                      parse->model->positions);
}

static bool heeds_lines(const struct parse *parse)
{
    return !parse->ignores_lines && parse->odd_line.line == 0;
}

void sections_expect_line_end(struct parse *parse, const char *things)
{
    if (!heeds_lines(parse) || scanner_line_ends(&parse->scanner))
        return;
    if (parse->scanner.token.line == parse->current.values.line ||
        parse->current.values.line == 0) {
        parse->ignores_lines = true; /* the line breaks have been lost, so they say nothing */
        return;
    }
    error_set(&parse->odd_line, "expected the number of %s alone on this line, found more after it",
              things);
    error_hint(&parse->odd_line, "check the counts above this line");
    parse->odd_line.line = parse->scanner.token.line;
}

static void describe_row(const struct parse *parse, size_t found, struct error *error)
{
    const size_t length = parse->current.length;
    error_set(error, "expected %zu %s, found %zu", length,
              text_plural(length, parse->model->value, parse->model->values), found);
}

static bool read_some_values(struct parse *parse, bool on_line, struct error *error)
{
    struct scanner *scanner = &parse->scanner;
    struct values *values = &parse->current.values;
    size_t count;
    if (!values_read(values, scanner, parse->current.length - values->list.count, on_line, &count,
                     error))
        return false;
    if (count > 0)
        return true;
    if (scanner->token.kind == TOKEN_END) {
        describe_row(parse, values->list.count, error);
        return scanner_blame(scanner, error);
    }
    char expected[80];
    snprintf(expected, sizeof expected, "%s %zu of %zu", parse->model->value,
             values->list.count + 1, parse->current.length);
    return values_refuse(values, scanner, expected, error);
}

/* A row of values may be wrapped. But if it is too long, or too short and followed by what looks
 * like a query or a count, its length is in doubt. */
static bool judge_first_row(struct parse *parse, struct error *error)
{
    const size_t found = parse->current.values.list.count;
    const bool is_full = found == parse->current.length;
    size_t ahead;
    if (is_full && scanner_line_ends(&parse->scanner))
        return true;
    if (!scanner_count_ahead(&parse->scanner, is_full ? LENGTH_LIMIT : 3, &ahead, error))
        return false;
    /* A full row may be followed by a pasted Output section, which counts as nothing. */
    if (is_full && ahead == 0)
        return true;
    const bool is_column = found == 1 && ahead == 1;
    if (!is_full && (ahead > 2 || is_column))
        return true;
    describe_row(parse, is_full ? found + ahead : found, &parse->odd_line);
    parse->odd_line.line = parse->current.values.line;
    parse->is_only_wrapped = found > 2 && found + ahead == parse->current.length;
    return true;
}

static bool ends_like_query(const struct parse *parse)
{
    const struct track track = {.length = parse->current.length, .first = parse->first};
    const int64_t *last = parse->current.values.list.items + track.length - 1;
    size_t position;
    return track_locate(&track, last[0], &position) && track_locate(&track, last[-1], &position);
}

bool sections_read_values(struct parse *parse, struct error *error)
{
    struct scanner *scanner = &parse->scanner;
    struct parsed_case *current = &parse->current;
    if (!numbers_reserve(&current->values.list, size_min(current->length, TRUSTED_LENGTH), error))
        return false;
    scanner_approach(scanner);
    current->values.line = scanner->source->line;
    parse->ignores_lines |= current->values.line == scanner->token.line;
    while (current->values.list.count < current->length && !scanner_line_ends(scanner))
        if (!read_some_values(parse, true, error))
            return false;
    if (heeds_lines(parse) && current->values.list.count > 0 && !judge_first_row(parse, error))
        return false;
    const size_t left = current->length - current->values.list.count;
    while (current->values.list.count < current->length)
        if (!read_some_values(parse, false, error))
            return false;
    current->values.last_line = scanner->token.line;
    if (parse->is_only_wrapped && left == 2 && ends_like_query(parse))
        parse->is_only_wrapped = false;
    return true;
}

bool sections_locate(const struct parse *parse, struct placed_index index, size_t *position,
                     struct error *error)
{
    const struct track track = {
        .model = parse->model, .length = parse->current.length, .first = parse->first};
    if (track_locate(&track, index.value, position))
        return true;
    track_refuse_index(&track, index.value, error);
    return source_blame(parse->scanner.source, index.line, error);
}

static bool refuse_pair(const struct parse *parse, bool has_start, struct error *error)
{
    const struct scanner *scanner = &parse->scanner;
    const uint64_t count = parse->current.query_count;
    if (scanner->token.kind == TOKEN_END && !has_start)
        return FAIL_AT(error, scanner->source, scanner->token.line,
                       "expected %" PRIu64 " %s, found %" PRIu64, count,
                       text_plural(count, "query", "queries"), parse->queries_read);
    char expected[80];
    snprintf(expected, sizeof expected, "the %s of query %" PRIu64 " of %" PRIu64,
             has_start ? "end" : "start", parse->queries_read + 1, count);
    return scanner_refuse(scanner, expected, error);
}

static bool read_one_pair(struct parse *parse, struct query *query, struct error *error)
{
    struct scanner *scanner = &parse->scanner;
    size_t ends[2];
    for (size_t i = 0; i < 2; i++) {
        if (!scanner_next_number(scanner, error))
            return false;
        if (scanner->token.kind != TOKEN_NUMBER)
            return refuse_pair(parse, i == 1, error);
        if (i == 0 && heeds_lines(parse) && scanner_line_ends(scanner)) {
            error_set(&parse->odd_line,
                      "expected two indexes for query %" PRIu64 " of %" PRIu64 ", found %" PRId64
                      " alone at the end of the line",
                      parse->queries_read + 1, parse->current.query_count, scanner->token.value);
            parse->odd_line.line = scanner->token.line;
            parse->is_only_wrapped = true;
        }
        if (!sections_locate(parse,
                             (struct placed_index){scanner->token.value, scanner->token.line},
                             &ends[i], error))
            return false;
    }
    *query = query_between(ends[0], ends[1]);
    return true;
}

/* Reads up to `wanted` pairs with no thought for messages. Returns 0 if anything is amiss. */
static size_t read_plain_pairs(struct parse *parse, struct query *batch, size_t wanted)
{
    struct scanner *scanner = &parse->scanner;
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
    if (!parse->ignores_lines &&
        (scanner->token.line - first_line + 1 != pairs || !scanner_line_ends(scanner)))
        return 0;
    /* A position outside 0 to `last` sets the sign bit of one of these. */
    const int64_t first = parse->first;
    const int64_t last = (int64_t)parse->current.length - 1;
    int64_t signs = 0;
    for (size_t i = 0; i < pairs; i++) {
        const int64_t from = indexes[2 * i] - first;
        const int64_t to = indexes[2 * i + 1] - first;
        signs |= from | to | (last - from) | (last - to);
        batch[i] = query_between((size_t)from, (size_t)to);
    }
    return signs < 0 ? 0 : pairs;
}

static bool read_pairs(struct parse *parse, struct query *batch, size_t *count, struct error *error)
{
    if (parse->careful_left == 0) {
        const struct scanner_mark mark = scanner_hold(&parse->scanner);
        const size_t wanted = *count;
        *count = read_plain_pairs(parse, batch, wanted);
        scanner_release(&parse->scanner, &mark, *count > 0);
        if (*count > 0)
            return true;
        parse->careful_left = wanted;
    }
    parse->careful_left--;
    *count = 1;
    return read_one_pair(parse, batch, error);
}

bool sections_read_queries(struct parse *parse, struct query *batch, size_t *count,
                           struct error *error)
{
    const struct parsed_case *current = &parse->current;
    const uint64_t done = parse->queries_read;
    const uint64_t left = current->query_count - done;
    const bool are_pairs = current->starts.line == 0;
    *count = left < QUERY_BATCH ? (size_t)left : QUERY_BATCH;
    if (are_pairs && left > 0 && !read_pairs(parse, batch, count, error))
        return false;
    for (size_t i = 0; i < *count && !are_pairs; i++)
        batch[i] = query_between((size_t)(current->starts.items[done + i] - parse->first),
                                 (size_t)(current->ends.items[done + i] - parse->first));
    parse->queries_read += *count;
    return true;
}

/* A problem that a text repeats is short, so the first of its numbers are enough. */
static uint64_t digest(const struct parsed_case *current)
{
    enum { MOST = 256, FACTOR = 1000003 };
    uint64_t sum = current->length;
    for (size_t i = 0; i < size_min(current->values.list.count, MOST); i++)
        sum = sum * FACTOR + (uint64_t)current->values.list.items[i];
    for (size_t i = 0; i < size_min(current->starts.count, MOST); i++)
        sum = (sum * FACTOR + current->starts.items[i]) * FACTOR + current->ends.items[i];
    return sum;
}

bool sections_pair_up(struct parse *parse, struct error *error)
{
    struct parsed_case *current = &parse->current;
    const size_t starts = current->starts.count;
    const size_t ends = current->ends.count;
    if (starts != ends)
        return FAIL_AT(error, parse->scanner.source, current->ends.line,
                       "expected as many ends as starts, found %zu %s and %zu %s", starts,
                       text_plural(starts, "start", "starts"), ends,
                       text_plural(ends, "end", "ends"));
    current->has_queries = true;
    current->query_count = starts;
    current->digest = digest(current);
    return true;
}

bool sections_check_indexes(const struct parse *parse, struct error *error)
{
    const struct indexes *lists[] = {&parse->current.starts, &parse->current.ends};
    size_t position;
    for (size_t i = 0; i < COUNT_OF(lists) && lists[i]->count > 0; i++)
        if (!sections_locate(parse, lists[i]->highest, &position, error) ||
            !sections_locate(parse, lists[i]->lowest, &position, error))
            return false;
    return true;
}
