#include "formats/facts.h"

#include "formats/csv/cell.h"

enum { LONGEST_VALUE = 95 };

enum piece { PIECE_MARK, PIECE_WORD, PIECE_STAND_IN, PIECE_NUMBER };

static bool is_delimiter(char byte)
{
    return byte == ',' || byte == ';' || byte == '\t' || byte == '|';
}

/* The size of what parts two pieces at `text`; 0 if a piece is there. */
static size_t gap_size(const char *text)
{
    if (text_is_digit(*text) || text_is_letter(*text))
        return 0;
    return *text && strchr(",;|\"`[]{}()=", *text) ? 1 : text_blank_size(text);
}

/* Copies a piece or a cell without quotes and blanks around it. False if it is too long a value. */
static bool copy_bare(const char *text, size_t length, char into[LONGEST_VALUE + 1])
{
    while (length > 0 && strchr("\"' ", *text)) {
        text++;
        length--;
    }
    while (length > 0 && strchr("\"' ", text[length - 1]))
        length--;
    if (length > LONGEST_VALUE)
        return false;
    memcpy(into, text, length);
    into[length] = '\0';
    return true;
}

static enum piece kind_of_piece(const char *text, size_t length)
{
    char piece[LONGEST_VALUE + 1];
    if (number_is_spelt(text, length))
        return PIECE_NUMBER;
    if (!copy_bare(text, length, piece))
        return PIECE_WORD;
    if (piece[strspn(piece, "-+*/:.?!<>&_")] == '\0')
        return PIECE_MARK;
    if (!cell_is_value(piece))
        return PIECE_WORD;
    return number_is_spelt(piece, strlen(piece)) ? PIECE_NUMBER : PIECE_STAND_IN;
}

static void note_piece(struct facts *facts, const char *text, size_t length)
{
    const enum piece kind = kind_of_piece(text, length);
    const bool is_value = kind >= PIECE_STAND_IN;
    int64_t number = -1;
    number_parse(text, length, INT64_MAX, &number);
    if (facts->pieces == 0) {
        facts->first = number;
        facts->starts_with_value = is_value;
        facts->counts_up = number == 0 || number == 1;
    }
    facts->counts_up = facts->counts_up && number == facts->first + (int64_t)facts->pieces;
    facts->has_year |= number >= 1900 && number < 2100;
    facts->last = number;
    facts->pieces++;
    facts->numbers += kind == PIECE_NUMBER;
    facts->values += is_value;
    facts->words += kind == PIECE_WORD;
    facts->last_values = is_value ? facts->last_values + 1 : 0;
}

static void note_pieces(struct facts *facts, const char *text, const char *end)
{
    size_t other_gaps = 0; /* than a comma alone */
    for (const char *at = text, *last = NULL; at < end;) {
        const char *start = at;
        while (at < end && gap_size(at) == 0)
            at++;
        if (at == start) {
            at += gap_size(at);
            continue;
        }
        other_gaps += last && !(*last == ',' && last + 1 == start);
        note_piece(facts, start, (size_t)(at - start));
        last = at;
    }
    facts->has_only_commas = facts->pieces > 1 && other_gaps == 0;
}

static void note_cell(struct facts *facts, const char *text, size_t length, bool is_loose)
{
    char cell[LONGEST_VALUE + 1];
    const bool is_short = copy_bare(text, length, cell);
    facts->ends_open = is_short && *cell == '\0';
    facts->cells += !facts->ends_open && !is_loose;
    facts->loose_cells += !facts->ends_open;
    facts->has_value_cell = facts->has_value_cell || (is_short && cell_is_value(cell));
}

static void note_cells(struct facts *facts, const char *text, const char *end)
{
    const char *start = text;
    bool in_quotes = false;
    bool is_loose = false; /* a comma and a blank come before this cell */
    for (const char *at = text; at < end; at++) {
        in_quotes ^= *at == '"';
        if (in_quotes || !is_delimiter(*at))
            continue;
        note_cell(facts, start, (size_t)(at - start), is_loose);
        facts->has_tab |= *at == '\t';
        is_loose = *at == ',' && at[1] == ' ';
        start = at + 1;
    }
    note_cell(facts, start, (size_t)(end - start), is_loose);
}

static void note_brackets(struct facts *facts, const char *text, const char *end)
{
    size_t open = 0;
    for (const char *at = text; at < end; at++) {
        const bool opens = *at == '[' || *at == '{' || *at == '(';
        const bool closes = *at == ']' || *at == '}' || *at == ')';
        facts->has_code |= opens || closes || *at == '=';
        open = open + opens - (closes && open > 0);
        if (opens && text_is_digit(at[1 + strspn(at + 1, " -")]))
            facts->has_list |= *at != '(' || facts->numbers > 1;
    }
    facts->leaves_open = open > 0;
}

static const char *end_before_comment(const char *text, size_t length)
{
    for (size_t i = 1; i + 1 < length; i++) {
        const bool is_hash = text[i] == '#' && text[i + 1] == ' ';
        const bool is_slash = text[i] == '/' && (text[i + 1] == '/' || text[i + 1] == '*');
        if ((is_hash || is_slash) && text[i - 1] == ' ')
            length = i;
    }
    while (length > 0 && text[length - 1] == ' ')
        length--;
    return text + length;
}

struct facts facts_of(const char *text, size_t length)
{
    const char *end = end_before_comment(text, length);
    struct facts facts = {0};
    note_pieces(&facts, text, end);
    note_cells(&facts, text, end);
    note_brackets(&facts, text, end);
    /* How a spreadsheet writes an empty cell in a table of one column. */
    if (end - text == 2 && text[0] == '"' && text[1] == '"')
        facts = (struct facts){.values = 1, .pieces = 1, .cells = 1, .has_value_cell = true};
    return facts;
}
