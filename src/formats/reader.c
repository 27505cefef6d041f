#include "formats/reader.h"

#include <inttypes.h>

bool reader_open(struct reader *reader, struct source *source, const struct reader_options *options,
                 struct error *error)
{
    struct parse *parse = &reader->parse;
    *reader = (struct reader){.parse = {.options = *options, .case_count = 1}};
    scanner_start(&parse->scanner, source, false);
    if (!source_require_text(source, error) || !detect_layout(parse, &reader->guess, error))
        return false;
    parse_begin(parse, reader->guess.layout);
    reader->layout = reader->guess.layout;
    reader->model = parse->model;
    return true;
}

/* Someone who chose another model a while ago may not expect it to apply to this data. */
static bool mention_choice(const struct reader *reader, struct error *error)
{
    const struct model *own = reader->layout->model;
    if (error->kind == ERROR_INVALID && reader->layout->serves_any_model &&
        !reader->parse.options.model && reader->model != own) {
        const struct error plain = *error;
        error_hint(error,
                   "this was read under the %s model, since you chose that and not %s%s%.300s",
                   reader->model->name, own->name, *plain.hint ? "; " : "", plain.hint);
    }
    return false;
}

/* A guess that leads to an error may be the wrong guess, so say what it was. Returns false. */
static bool name_the_guess(const struct reader *reader, struct error *error)
{
    const struct reader_options *options = &reader->parse.options;
    const struct layout *layout = reader->layout;
    const struct first_lines *lines = &reader->guess.lines;
    const bool may_be_list =
        !options->wants_problem && reader->parse.scanner.token.kind <= TOKEN_NUMBER;
    if (error->kind != ERROR_INVALID || options->layout || layout == &layout_list ||
        layout == &layout_named)
        return mention_choice(reader, error);
    if (error->hint[0] == '\0')
        error_hint(error, "this was read as layout %s%s", layout->name,
                   may_be_list ? "; " LIST_HINT : "");
    if (layout == &layout_1709b && lines->counts[1] == 2 && lines->counts[2] != 1 &&
        lines->counts[2] <= 2)
        text_append(error->hint, sizeof error->hint, "; " COLUMN_HINT);
    return mention_choice(reader, error);
}

/* An odd line is the error, unless the rest of the data adds up and either the user has named the
 * layout or the line has no other reading. `read` is whether reading has succeeded so far. */
static bool settle(struct reader *reader, bool read, struct error *error)
{
    struct parse *parse = &reader->parse;
    const uint64_t line = parse->odd_line.line;
    bool adds_up = false;
    if (line > 0 && read) {
        struct parse trial = *parse;
        adds_up = parse_rehearse(&trial, reader->layout, false, error);
        read = parse->ignores_lines = adds_up && (parse->options.layout || parse->is_only_wrapped);
    }
    if (line > 0 && !read && (adds_up || error->kind == ERROR_INVALID)) {
        *error = parse->odd_line;
        error_place(error, parse->scanner.source->name, line);
        if (adds_up)
            error_hint(error, "the counts add up all the same; layout=%s ignores the line breaks",
                       reader->layout->name);
    }
    parse->odd_line.line = 0;
    parse->is_only_wrapped = false;
    reader->queries_read = parse->queries_read;
    return read || name_the_guess(reader, error);
}

static bool read_end(struct reader *reader, struct error *error)
{
    struct parse *parse = &reader->parse;
    if (!parse_read_end(parse, error))
        return name_the_guess(reader, error);
    return (parse->scanner.ending == ENDING_NONE || detect_check_sequel(parse, error)) &&
           source_check(parse->scanner.source, error);
}

static bool refuse_bare_values(const struct reader *reader, struct error *error)
{
    error_set(error, "expected a problem, found %zu %s and no queries", reader->length,
              text_plural(reader->length, "value", "values"));
    error_hint(error, "'load' or the option -i takes bare values");
    return source_blame(reader->parse.scanner.source, 0, error);
}

bool reader_next_case(struct reader *reader, bool *found, struct error *error)
{
    struct parse *parse = &reader->parse;
    struct query batch[QUERY_BATCH];
    for (size_t count; reader->queries_read < reader->query_count;)
        if (!reader_queries(reader, batch, &count, error))
            return false;
    *found = parse->case_number < parse->case_count;
    if (!*found)
        return read_end(reader, error);
    parse_advance(parse);
    const bool read = reader->guess.is_table ? table_read(parse, &reader->guess.dialect, error)
                                             : reader->layout->read_case(parse, error);
    if (!settle(reader, read && sections_check_indexes(parse, error), error))
        return false;
    reader->case_number = parse->case_number;
    reader->case_count = parse->case_count;
    reader->values = parse->current.values.list;
    reader->length = reader->values.count;
    reader->query_count = parse->current.query_count;
    return parse->current.has_queries ||
           (detect_check_list(parse, &reader->guess, error) &&
            (!parse->options.wants_problem || refuse_bare_values(reader, error)));
}

bool reader_queries(struct reader *reader, struct query *batch, size_t *count, struct error *error)
{
    return settle(reader, sections_read_queries(&reader->parse, batch, count, error), error);
}

bool reader_store_queries(struct reader *reader, struct queries *into, struct error *error)
{
    struct query batch[QUERY_BATCH];
    size_t count;
    if (reader->query_count > LENGTH_LIMIT) {
        error_set(error, "%" PRIu64 " queries are too many to store: the limit is 10^8",
                  reader->query_count);
        error_hint(error, "'solve FILE' streams any number of them");
        return source_blame(reader->parse.scanner.source, 0, error);
    }
    while (reader->queries_read < reader->query_count)
        if (!reader_queries(reader, batch, &count, error) ||
            !queries_append(into, batch, count, error))
            return false;
    return true;
}

bool reader_take_case(struct reader *reader, struct problem_case *into, struct error *error)
{
    into->values = reader->values;
    reader->values = reader->parse.current.values.list = (struct numbers){0};
    const bool stored = reader_store_queries(reader, &into->queries, error);
    parse_free(&reader->parse);
    return stored;
}

bool reader_refuse_misfit(const struct reader *reader, const struct track *track, uint64_t line,
                          struct error *error)
{
    if (error->kind != ERROR_INVALID)
        return false;
    /* The model's own remedies are for an array that is already loaded. */
    struct track lenient = *track;
    struct error ignored;
    lenient.ties = TIES_BOTH;
    if (!reader->parse.options.follows_settings)
        error->hint[0] = '\0';
    else if (!track_fits(track, &ignored) && track_fits(&lenient, &ignored))
        error_hint(error, "first pick a rule with 'ties' or --ties: left, right, both or neither");
    else
        error_hint(error, "'load' with model=%s takes it all the same, so that you can mend it",
                   reader->model->name);
    if (reader->layout == &layout_hackerrank && !reader->parse.options.layout &&
        !reader->parse.options.wants_problem)
        text_append(error->hint, sizeof error->hint, "; " LIST_HINT);
    error_place(error, reader->parse.scanner.source->name, line);
    return mention_choice(reader, error);
}

bool reader_sum(const struct reader *reader, struct track *track, struct prefix_table *table,
                struct error *error)
{
    *track = parse_track(&reader->parse);
    return track_sum(track, table, error) ||
           reader_refuse_misfit(reader, track, reader->parse.current.values.line, error);
}

void reader_close(struct reader *reader)
{
    parse_free(&reader->parse);
    table_free(&reader->guess.dialect);
}
