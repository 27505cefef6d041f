#include "formats/query_file.h"

#include "formats/audit.h"
#include "formats/frame.h"
#include "formats/layouts/named.h"
#include "formats/layouts/pairs.h"
#include "formats/layouts/sections.h"
#include "formats/query_rows.h"
#include "formats/readings/as_named.h"
#include "formats/sequel.h"

static bool check_titles(const struct head *head, struct reading *reading,
                         const struct source *source, struct error *error)
{
    reading->objection = audit_reading(head, reading);
    return reading->objection.kind == OBJECTION_NONE || audit_refuse(head, reading, source, error);
}

static size_t find_title(const struct table_row *header, const char *title)
{
    for (size_t i = 0; i < header->extent; i++)
        if (text_equal(row_cell(header, i), title))
            return i;
    return NO_COLUMN;
}

/* The strongest delimiter that a line has. */
static char delimiter_of(const struct head_line *line)
{
    for (const char *delimiter = "\t;|,"; *delimiter; delimiter++)
        if (strchr(line->text, *delimiter))
            return *delimiter;
    return DELIMITER_BLANKS;
}

/* Makes the line above the first row the header, if it has from and to, or else two cells. */
static bool read_header(struct source *source, const struct head *head, struct reading *reading,
                        struct query_columns *columns, struct error *error)
{
    const struct head_line *line = &head->lines[reading->first - 1];
    struct table_row header = {delimiter_of(line), .limit = HEAD_LINE_LIMIT};
    bool found;
    source_go_to(source, line->start);
    const bool read = row_read(&header, source, &found, error);
    const struct query_columns titled = {header.delimiter, header.extent,
                                         find_title(&header, "from"), find_title(&header, "to"),
                                         .first = find_title(&header, "first")};
    reading->is_titled = titled.from != NO_COLUMN && titled.to != NO_COLUMN;
    if (reading->is_titled)
        *columns = titled;
    columns->is_titled = reading->is_titled;
    if (reading->is_titled || (header.extent == 2 && line->facts.values == 0))
        reading->header = reading->first - 1;
    row_free(&header);
    return read || error->kind == ERROR_INVALID;
}

/* The first row is the first line that could be data. */
static bool find_rows(struct source *source, const struct head *head, size_t first,
                      struct query_columns *columns, struct error *error)
{
    struct reading reading = reading_at(GRAMMAR_TABLE, NULL, first);
    *columns =
        (struct query_columns){delimiter_of(&head->lines[first]), 2, 0, 1, .first = NO_COLUMN};
    if (first > 0 && !read_header(source, head, &reading, columns, error))
        return false;
    reading.width = columns->count;
    reading.shape.delimiter = columns->delimiter;
    source_go_to(source, head->lines[first].start);
    return check_titles(head, &reading, source, error);
}

/* Pairs one after another, or all in one more pair of brackets. */
static bool read_pairs(struct parse *parse, struct error *error)
{
    struct scanner *scanner = &parse->scanner;
    const struct pairs pairs = {&parse->current.starts, &parse->current.ends, parse->first};
    const bool is_enclosed = !pairs_lie_ahead(scanner);
    parse->current.starts.line = parse->current.ends.line = scanner->source->line;
    if ((is_enclosed && !scanner_next(scanner, error)) || !pairs_read(&pairs, scanner, error))
        return false;
    if (is_enclosed && scanner->token.kind != TOKEN_CLOSE)
        return scanner_refuse(scanner, "a pair or the list's closing bracket", error);
    if (is_enclosed && !scanner_next_or_end(scanner, error))
        return false;
    return scanner->token.kind == TOKEN_END ||
           scanner_refuse(scanner, "a pair or the end of the data", error);
}

static bool read_brackets(struct parse *parse, struct queries *into, struct error *error)
{
    const struct token next = scanner_peek(&parse->scanner);
    const bool are_pairs = pairs_lie_ahead(&parse->scanner) || token_opens(&next, '[');
    if (!(are_pairs ? read_pairs(parse, error) : named_read_queries(parse, error)) ||
        !sections_pair_up(parse, error) || !sections_check_indexes(parse, error) ||
        !queries_reserve(into, parse->current.query_count, error))
        return false;
    for (size_t count = 1; count > 0; into->count += count)
        sections_read_queries(parse, into->items + into->count, &count, error);
    return true;
}

static bool read_rows(struct parse *parse, const struct query_columns *columns,
                      struct queries *into, struct error *error)
{
    if (!query_rows_read(parse, columns, into, error))
        return false;
    scanner_start(&parse->scanner, parse->scanner.source, false);
    return scanner_next(&parse->scanner, error); /* a closing fence, if anything */
}

enum query_form { QUERIES_NONE, QUERIES_IN_ROWS, QUERIES_IN_BRACKETS };

/* Steps 2 to 4 for queries. Leaves the source where they begin. */
static bool find_queries(struct source *source, struct head *head, enum query_form *form,
                         struct query_columns *columns, struct error *error)
{
    struct reading reading;
    size_t first = 0;
    if (!head_begin(head, source, error))
        return false;
    if (as_named_find(source, head, &reading) && reading.rank >= RANK_NAME &&
        reading.end == NO_LINE) {
        *form = QUERIES_IN_BRACKETS;
        source_go_to(source, head->lines[reading.first].start);
        return check_titles(head, &reading, source, error);
    }
    while (first < head->count && !audit_could_be_data(&head->lines[first].facts))
        first++;
    *form = first < head->count ? QUERIES_IN_ROWS : QUERIES_NONE;
    if (*form == QUERIES_IN_ROWS)
        return find_rows(source, head, first, columns, error);
    /* No queries are printed as nothing, or as a header alone. */
    const bool is_header = head->count == 1 && text_ends_with(head->lines[0].text, "to");
    return head->count == 0 || is_header ||
           FAIL_AT(error, source, 0, "expected queries, found only text");
}

bool query_file_read(struct source *source, const struct track *track, struct warner warner,
                     struct query_file *file, struct error *error)
{
    struct parse parse = {{.first = track->first, .warner = warner},
                          .model = track->model,
                          .first = track->first,
                          .current.length = track->length};
    struct head head = {0};
    struct query_columns columns = {0};
    enum query_form form = QUERIES_NONE;
    if (!frame_enter(source, 0, error))
        return false;
    const struct source_mark top = source_hold(source);
    bool read = find_queries(source, &head, &form, &columns, error);
    source_release(source, top, true);
    head_free(&head);
    scanner_start(&parse.scanner, source, false);
    if (read && form == QUERIES_IN_ROWS)
        read = read_rows(&parse, &columns, &file->queries, error);
    else if (read && form == QUERIES_IN_BRACKETS)
        read = read_brackets(&parse, &file->queries, error);
    read = read && (parse.scanner.ending == ENDING_NONE || sequel_check(&parse, error));
    file->is_marked = form == QUERIES_IN_BRACKETS || columns.is_titled;
    parse_free(&parse);
    return read;
}
