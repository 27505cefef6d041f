#include "formats/readings/as_list.h"

#include "formats/csv/title.h"

enum {
    SHORTEST_ROW = 3, /* two numbers may be the halves of one: 1 200 */
    UNEVEN_ROW = 5,   /* rows this long are a list's if the last is shorter */
    LONG_ROW = 7,     /* and rows this long, if blanks part their numbers */
};

/* Lines that hold only values. */
struct value_lines {
    const struct head_line *lines;
    size_t count;
    bool is_whole;                 /* its last line is the last of the list */
    const struct head_line *title; /* may be NULL */
};

static size_t length_of(const struct value_lines *block, size_t row)
{
    return block->lines[row].facts.values;
}

/* Whether the rows are numbered 1, 2, 3, or the first holds the indexes of the second. */
static bool is_numbered(const struct value_lines *block)
{
    const int64_t first = block->lines[0].facts.first;
    if (block->lines[0].facts.counts_up && block->count == 2 &&
        length_of(block, 0) == length_of(block, 1))
        return true;
    for (size_t i = 1; i < size_min(block->count, 3); i++)
        if ((uint64_t)block->lines[i].facts.first != (uint64_t)first + i)
            return false;
    return block->count > 2 || first == 0 || first == 1;
}

/* Whether all rows but the last are as long as the first. */
static bool is_even(const struct value_lines *block)
{
    for (size_t i = 1; i + 1 < block->count; i++)
        if (length_of(block, i) != length_of(block, 0))
            return false;
    return length_of(block, block->count - 1) <= length_of(block, 0);
}

/* Whether each line goes on in the next, as its last comma shows. */
static bool ends_lines_with_commas(const struct value_lines *block)
{
    const bool last_is_closed = !block->lines[block->count - 1].facts.ends_open;
    return block->lines[0].facts.ends_open && (last_is_closed || !block->is_whole);
}

enum wrapping { WRAPPED_NOT, WRAPPED_IF_LAST_IS_SHORT, WRAPPED };

static enum wrapping wrapping_of(const struct value_lines *block, bool is_table_file)
{
    const size_t length = length_of(block, 0);
    const bool has_delimiters = block->lines[0].facts.loose_cells > 1;
    const bool has_word_for_each = block->title && block->title->facts.words >= length;
    if (has_delimiters && !is_table_file && ends_lines_with_commas(block))
        return WRAPPED;
    if (length < SHORTEST_ROW || is_numbered(block) || has_word_for_each)
        return WRAPPED_NOT;
    if (has_delimiters)
        return length >= LONG_ROW && is_even(block) && !is_table_file ? WRAPPED_IF_LAST_IS_SHORT
                                                                      : WRAPPED_NOT;
    const bool is_titled = block->title && title_match(block->title->text, NULL) >= TITLE_WITH_UNIT;
    const bool are_long =
        length >= LONG_ROW && (length_of(block, 1) >= LONG_ROW || block->count == 2);
    if (is_titled || are_long)
        return WRAPPED;
    const bool is_long_enough = length >= UNEVEN_ROW || block->count == 2;
    return is_long_enough && is_even(block) ? WRAPPED_IF_LAST_IS_SHORT : WRAPPED_NOT;
}

static void rank(struct reading *reading, const struct value_lines *block,
                 const struct parse *parse)
{
    reading->rank = RANK_LIST;
    if (block->count == 1 || reading->width == 1 || parse->options.layout)
        return;
    const enum wrapping wrapping = wrapping_of(block, parse_is_table_file(parse));
    const bool ends_full = block->is_whole && length_of(block, block->count - 1) == reading->width;
    if (wrapping == WRAPPED_NOT || (wrapping == WRAPPED_IF_LAST_IS_SHORT && ends_full)) {
        reading->rank = RANK_BARE;
        reading->doubt = DOUBT_ROWS;
    } else if (wrapping == WRAPPED_IF_LAST_IS_SHORT) {
        reading->wrap_length = reading->width;
    }
}

static struct reading read_block(const struct parse *parse, const struct head *head, size_t first)
{
    struct reading reading = reading_at(GRAMMAR_LIST, &layout_list, first);
    size_t end = first;
    while (end < head->count && facts_are_values(&head->lines[end].facts))
        end++;
    const struct value_lines block = {head->lines + first, end - first,
                                      .is_whole = end < head->count || head->is_whole,
                                      .title = first > 0 ? &head->lines[first - 1] : NULL};
    reading.end = end < head->count ? end : NO_LINE;
    reading.rows = block.count;
    reading.width = length_of(&block, 0);
    if (reading.width == 1)
        reading_head_column(&reading, head);
    rank(&reading, &block, parse);
    return reading;
}

bool as_list_find(const struct parse *parse, const struct head *head, struct reading_list *readings,
                  struct error *error)
{
    for (size_t i = 0; i < head->count; i++) {
        if (!facts_are_values(&head->lines[i].facts))
            continue;
        const struct reading reading = read_block(parse, head, i);
        if (!readings_add(readings, &reading, error))
            return false;
        i += reading.rows;
    }
    return true;
}
