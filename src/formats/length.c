#include "formats/length.h"

#include <inttypes.h>

/* A number alone is taken for a count above a row, and for a value above a column. Either is in
 * doubt if the length of the list says the opposite. */
static bool check_count(const struct parse *parse, const struct selection *selection,
                        uint64_t first_line, struct error *error)
{
    const bool has_count = selection->reading.has_count;
    const bool is_column = selection->reading.width == 1 && selection->first.facts.pieces == 1;
    if (!has_count && (!is_column || selection->is_said))
        return true;
    const int64_t first = selection->first.facts.first;
    const uint64_t line = selection->first.start.line;
    const size_t others = parse->current.values.list.count - !has_count;
    const bool counts_them = others > 0 && first == (int64_t)others;
    if (counts_them == has_count)
        return true;
    error_set(error, "the first number, %" PRId64 ", may be a count or a value: %zu %s it", first,
              others, text_plural(others, "number follows", "numbers follow"));
    if (has_count)
        error_hint(error, "if it is a count, then it or the row below it is wrong");
    else
        parse_suggest(parse, (struct suggestion){SUGGEST_SKIP, (int64_t)(line - first_line) + 1});
    parse_suggest(parse, (struct suggestion){.key = SUGGEST_LIST});
    return source_blame(parse->scanner.source, line, error);
}

/* Finishes the rule of wrapping_of, in readings/as_list.c, where the head was too short for it. */
static bool check_rows(const struct parse *parse, const struct selection *selection,
                       struct error *error)
{
    const struct head_line *first = &selection->first;
    const struct values *values = &parse->current.values;
    const size_t wrap_length = selection->reading.wrap_length;
    const bool is_plain_list = selection->reading.grammar == GRAMMAR_LIST && !parse->options.layout;
    const bool may_be_table = first->facts.cells > 1 && values->last_line > values->line;
    if (is_plain_list && first->is_cut && may_be_table) {
        error_set(error, "one of a table's first rows is longer than the limit of %d KiB",
                  HEAD_LINE_LIMIT >> 10);
        parse_suggest(parse, (struct suggestion){.key = SUGGEST_LIST});
    } else if (wrap_length > 0 && values->list.count % wrap_length == 0) {
        error_set(error, "these rows of numbers may be one list, or a table");
    } else {
        return true;
    }
    return source_blame(parse->scanner.source, first->start.line, error);
}

bool length_check(const struct parse *parse, const struct selection *selection, uint64_t first_line,
                  struct error *error)
{
    return check_count(parse, selection, first_line, error) && check_rows(parse, selection, error);
}
