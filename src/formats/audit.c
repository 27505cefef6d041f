#include "formats/audit.h"

#include <inttypes.h>

#include "formats/csv/title.h"
#include "io/sink.h"

enum { MOST_LINES_WITH_VALUES = 3 }; /* above a header that vouches for them */

struct audit {
    const struct head_line *lines;
    const struct reading *reading;
    const struct facts *row; /* the reading's first */
    size_t count;            /* of the lines above it */
    bool has_header;         /* of several cells */
};

bool audit_is_surely_data(const struct facts *line)
{
    return facts_are_numbers(line) || facts_are_row(line);
}

bool audit_could_be_data(const struct facts *line)
{
    return line->has_value_cell || line->values > line->words;
}

/* Whether a line has the cells of one of the table's rows, so that it may be one, or its header. */
static bool spans_table(const struct audit *audit, const struct facts *line)
{
    const struct reading *reading = audit->reading;
    if (reading->shape.delimiter == DELIMITER_BLANKS)
        return line->pieces == reading->width;
    const bool has_loose_commas = audit->row->loose_cells > audit->row->cells;
    const size_t cells =
        has_loose_commas && reading->grammar == GRAMMAR_TABLE ? line->loose_cells : line->cells;
    return cells >= (audit->has_header ? reading->width : 2);
}

static bool names_values(const struct head_line *line)
{
    return title_match(line->text, NULL) >= TITLE_WITH_UNIT;
}

/* Such as "Ash 120" above 135. One digit, as in "Week 1", or a year, rather numbers a title. */
static bool ends_like_first_value(const struct facts *line, const struct facts *row)
{
    const bool is_serial = line->last < 10 || line->has_year;
    return !is_serial && !line->has_code && digits_width(line->last) == digits_width(row->first);
}

/* Whether the line right above values without a header may be the first of them, damaged. */
static bool runs_into_values(const struct audit *audit, size_t index)
{
    const struct facts *line = &audit->lines[index].facts;
    if (audit->has_header || index + 1 < audit->count)
        return false;
    if (line->last_values > 1 || (line->starts_with_value && line->words < 2))
        return true;
    if (audit->lines[index + 1].follows_gap)
        return false;
    if (audit->reading->grammar != GRAMMAR_TABLE || audit->reading->width == 1)
        return ends_like_first_value(line, audit->row);
    /* Such as "Ash," or "Ash 120" above "Birch,135". */
    const bool has_own_year = line->has_year && !audit->row->has_year;
    return line->ends_open ||
           (line->values > 0 && line->pieces == audit->row->pieces && !has_own_year);
}

/* In Height, absent, 135 the first line is the header, so the second is no title. */
static bool stands_for_value(const struct audit *audit, size_t index)
{
    const bool is_column = audit->reading->width == 1;
    return is_column && index > 0 && names_values(&audit->lines[index - 1]) &&
           !title_is_unit(audit->lines[index].text);
}

/* Whether a line and the next may be two rows of a table, or its header and a row. */
static bool starts_rows(const struct audit *audit, size_t index)
{
    if (index + 1 == audit->count)
        return false;
    const struct facts *line = &audit->lines[index].facts;
    const struct facts *next = &audit->lines[index + 1].facts;
    const bool are_alike = next->values > 0 && next->pieces == line->pieces;
    if (line->last_values > 0 && next->last_values > 0)
        return true;
    return are_alike && (line->values > 0 || line->pieces == audit->row->pieces);
}

/* Whether a line and the next are built alike and end in a number, as "Mon 4" and "Tue 9" are. Such
 * lines are rows of a table, whatever follows them. "n = 3" and "m = 2" are code. */
static bool starts_twin_rows(const struct audit *audit, size_t index)
{
    if (index + 1 == audit->count)
        return false;
    const struct facts *line = &audit->lines[index].facts;
    const struct facts *next = &audit->lines[index + 1].facts;
    const bool end_in_numbers = line->last_values > 0 && next->last_values > 0;
    const bool are_alike = line->pieces == next->pieces && line->has_year == next->has_year;
    return end_in_numbers && are_alike && !line->has_code && !next->has_code;
}

static bool is_title(const struct audit *audit, size_t index)
{
    const struct facts *line = &audit->lines[index].facts;
    if (audit_could_be_data(line) || starts_rows(audit, index))
        return false;
    return !spans_table(audit, line) && !runs_into_values(audit, index) &&
           !stands_for_value(audit, index);
}

static struct objection audit_unvouched(const struct audit *audit)
{
    for (size_t i = 0; i < audit->count; i++)
        if (!is_title(audit, i))
            return (struct objection){OBJECTION_DATA, .line = i};
    return (struct objection){0};
}

static bool has_row_of_values(const struct audit *audit, size_t index)
{
    const struct facts *line = &audit->lines[index].facts;
    return audit_could_be_data(line) || (line->values > 0 && spans_table(audit, line));
}

static bool may_be_header(const struct audit *audit, size_t index)
{
    const struct head_line *line = &audit->lines[index];
    if (has_row_of_values(audit, index))
        return false;
    return line->facts.cells > 1 || spans_table(audit, &line->facts) || names_values(line);
}

/* Whether the line above a row of values heads another table. "Author,Smith" above "Year,2024" does
 * not, if that is its only row and the header below leaves no doubt that the values are its own. */
static bool heads_table(const struct audit *audit, size_t index)
{
    const bool is_plain_header =
        audit->reading->is_titled && audit->lines[audit->count].follows_gap;
    const bool has_more_rows = index + 2 < audit->count && has_row_of_values(audit, index + 2);
    const bool is_rival = title_match(audit->lines[index].text, NULL) != TITLE_OTHER;
    return may_be_header(audit, index) && (!is_plain_header || has_more_rows || is_rival);
}

static struct objection audit_above_header(const struct audit *audit)
{
    const struct head_line *header = &audit->lines[audit->reading->header];
    size_t with_values = 0;
    size_t bare = 0;
    for (size_t i = 0; i < audit->count; i++) {
        const bool has_values = has_row_of_values(audit, i);
        if (has_values && i > 0 && heads_table(audit, i - 1))
            return (struct objection){OBJECTION_TABLE, .line = i - 1};
        if (starts_twin_rows(audit, i))
            return (struct objection){OBJECTION_DATA, .line = i};
        if (!has_values)
            continue;
        /* One number, such as a year, may stand there if an empty row sets it apart. */
        bare += audit->lines[i].facts.words == 0 ? audit->lines[i].facts.values : 0;
        if (++with_values > MOST_LINES_WITH_VALUES || bare > header->follows_gap)
            return (struct objection){OBJECTION_DATA, .line = i};
    }
    return (struct objection){0};
}

static struct objection audit_vouched(const struct audit *audit)
{
    /* Counts agree only by design, but brackets may hold the total of the rows above them. */
    const bool is_list = audit->reading->grammar == GRAMMAR_NAMED;
    for (size_t i = 0; i < audit->count; i++)
        if (audit_is_surely_data(&audit->lines[i].facts) || (is_list && starts_twin_rows(audit, i)))
            return (struct objection){OBJECTION_DATA, .line = i};
    return (struct objection){0};
}

static bool is_like_row(const struct audit *audit, size_t index)
{
    const struct facts *line = &audit->lines[index].facts;
    const struct facts *row = audit->row;
    if (line->has_year && !row->has_year)
        return false;
    if (line->values == 0)
        return line->ends_open && runs_into_values(audit, index);
    if (line->words == 0 || line->last_values > 1)
        return true;
    const bool has_same_parts =
        line->values == row->values && row->words > 0 && line->words <= 2 * row->words + 1;
    const bool both_start_with_values = line->starts_with_value && row->starts_with_value;
    return has_same_parts || both_start_with_values || line->pieces == row->pieces;
}

/* It is fair to offer skip= if the lines are fewer than the rows, and none is like a row. */
static bool allows_skip(const struct audit *audit)
{
    size_t with_values = 0;
    for (size_t i = 0; i < audit->count; i++) {
        if (is_like_row(audit, i))
            return false;
        with_values += audit->lines[i].facts.values > 0;
    }
    return audit->reading->rows > 0 && with_values <= audit->reading->rows;
}

struct objection audit_reading(const struct head *head, const struct reading *reading)
{
    const size_t count = reading_top(reading);
    const struct audit audit = {head->lines, reading, &head->lines[reading->first].facts, count,
                                .has_header = count < reading->first};
    const bool is_set_apart = audit.has_header && head->lines[count].follows_gap;
    struct objection objection;
    if (count > (size_t)MOST_TITLES + !audit.has_header)
        objection = (struct objection){OBJECTION_TOO_MANY, .line = MOST_TITLES};
    else if (reading->grammar == GRAMMAR_PROBLEM || reading->rank == RANK_COUNTS)
        objection = audit_vouched(&audit);
    else if (reading->is_titled || is_set_apart)
        objection = audit_above_header(&audit);
    else
        objection = audit_unvouched(&audit);
    objection.allows_skip = objection.kind != OBJECTION_NONE && allows_skip(&audit);
    return objection;
}

bool audit_refuse(const struct head *head, const struct reading *reading,
                  const struct source *source, struct error *error)
{
    const struct head_line *line = &head->lines[reading->objection.line];
    const uint64_t values_line = head->lines[reading->first].start.line;
    if (reading->objection.kind == OBJECTION_TOO_MANY) {
        error_set(error, "expected data within the limit of %d lines of titles", MOST_TITLES);
    } else if (reading->objection.kind == OBJECTION_TABLE) {
        error_set(error, "expected one table, found one here and another on line %" PRIu64,
                  values_line);
        error_hint(error, "give each a file of its own");
    } else {
        error_set(
            error,
            "'%.40s' may be a title or data, but it does not fit the values from line %" PRIu64
            " on",
            line->text, values_line);
        error_hint(error, "if it is data, write it as the other lines are; if not, remove it");
    }
    return source_blame(source, line->start.line, error);
}
