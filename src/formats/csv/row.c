#include "formats/csv/row.h"

static bool is_too_long(const struct table_row *row, const struct source *source)
{
    return source_offset(source) - row->start > row->limit;
}

/* What is not UTF-8 is taken for Latin-1, so that such a title can be typed. */
static void take_character(struct table_row *row, struct source *source)
{
    uint32_t character;
    char bytes[4];
    if (*source->next & 0x80)
        source_peek(source, sizeof bytes - 1);
    const size_t size = text_decode(source->next, &character);
    if (character == TEXT_INVALID)
        character = (unsigned char)*source->next;
    source->next += size;
    source->line += character == '\n';
    /* A NUL would end the cell early, and so hide the rest of it. */
    buffer_append(&row->text, bytes, text_encode(character == 0 ? 0x7f : character, bytes));
}

static bool ends_cell(const struct table_row *row, struct source *source, int byte)
{
    return byte == '\n' || byte == row->delimiter || (byte == '`' && lexeme_is_fence(source, 0));
}

static bool read_cell(struct table_row *row, struct source *source, struct error *error)
{
    const size_t begin = row->text.length;
    while ((source_peek(source, 0) != '\t' || row->delimiter != '\t') &&
           source_blank_size(source, 0) > 0 && !is_too_long(row, source))
        source->next += source_blank_size(source, 0);
    bool in_quotes = source_peek(source, 0) == '"' && !row->is_comment;
    row->has_quotes |= in_quotes;
    source->next += in_quotes;
    for (int byte; (byte = source_peek(source, 0)) >= 0 && !is_too_long(row, source);) {
        if (in_quotes && byte == '"') {
            source->next++;
            in_quotes = source_peek(source, 0) == '"'; /* two stand for one */
            if (!in_quotes)
                continue;
        }
        if (!in_quotes && ends_cell(row, source, byte))
            break;
        take_character(row, source);
    }
    if (is_too_long(row, source))
        return FAIL_AT(error, source, row->line, "the row is longer than the limit of 16 MiB");
    if (in_quotes)
        return source_check(source, error) &&
               FAIL_AT(error, source, row->line,
                       "expected a closing quote, found the end of the data");
    buffer_append_char(&row->text, '\0');
    if (!buffer_check(&row->text, error))
        return false;
    char *cell = row->text.bytes + begin;
    cell[text_trimmed_length(cell, row->text.length - begin - 1)] = '\0';
    row->count++;
    row->filled += *cell != '\0';
    row->extent = *cell ? row->count : row->extent;
    return numbers_append(&row->starts, &(int64_t){(int64_t)begin}, 1, error);
}

static bool is_comment(struct source *source)
{
    const size_t ahead = source_past_blanks(source, 0);
    if (source_peek(source, ahead) != '#' || memchr(source->next, '\t', ahead))
        return false;
    return source_peek(source, ahead + 1) == ' ' || source_peek(source, ahead + 1) == '\n';
}

bool row_read(struct table_row *row, struct source *source, bool *found, struct error *error)
{
    row->start = source_offset(source);
    row->is_comment = is_comment(source);
    buffer_truncate(&row->text, 0);
    row->starts.count = row->count = row->extent = row->filled = 0;
    row->has_quotes = false;
    row->line = source->line;
    *found = source_peek(source, 0) >= 0 && !lexeme_is_fence(source, source_past_blanks(source, 0));
    const size_t indent = source_past_blanks(source, 0);
    if (row->delimiter == '|' && source_peek(source, indent) == '|') /* Markdown's left border */
        source->next += indent + 1;
    for (bool more = *found; more;) {
        if (!read_cell(row, source, error))
            return false;
        const int ending = source_peek(source, 0);
        source->next += ending >= 0 && ending != '`';
        source->line += ending == '\n';
        more = ending == row->delimiter && ending != '\n';
    }
    return source_available(source) > 0 || source_check(source, error);
}

const char *row_cell(const struct table_row *row, size_t index)
{
    return index < row->count ? text_skip_blanks(row->text.bytes + row->starts.items[index]) : "";
}

/* Such as |---|:-:| and +----+---+. */
static bool is_rule(const struct table_row *row)
{
    bool has_dashes = false;
    for (size_t i = 0; i < row->extent; i++) {
        const char *cell = row_cell(row, i);
        if (cell[strspn(cell, "-=:+")] != '\0')
            return false;
        has_dashes |= strlen(cell) > 1;
    }
    return has_dashes;
}

bool row_is_filler(const struct table_row *row)
{
    /* In a table of one column, "" is how a spreadsheet writes a cell that lacks its value. */
    const bool is_empty = row->filled == 0 && !(row->has_quotes && row->count == 1);
    return is_empty || row->is_comment || (row->delimiter != DELIMITER_NONE && is_rule(row));
}

struct number_style row_number_style(const struct table_row *row, char shown_mark)
{
    const bool is_alone = row->delimiter == DELIMITER_NONE;
    /* Semicolons are used where the comma is the decimal mark. */
    return (struct number_style){.takes_spaces = row->has_quotes || row->count > 1,
                                 .shown_mark = shown_mark,
                                 .usual_mark = row->delimiter == ';' ? ',' : '.',
                                 .is_quoted_for_thousands =
                                     row->delimiter == ',' || (is_alone && row->has_quotes)};
}

void row_free(struct table_row *row)
{
    buffer_free(&row->text);
    numbers_free(&row->starts);
}
