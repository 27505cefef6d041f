#include "formats/reader.h"

#include <inttypes.h>

#include "formats/csv/body.h"
#include "formats/dry_run.h"
#include "formats/layouts/sections.h"
#include "formats/length.h"
#include "formats/sequel.h"

/* Advice reads a stream again, so its start is kept. Of a contest file, which must be fast, it is
 * only as much as the window has to spare. */
enum { FREELY_KEPT = 16000 };

/* Tells the scanner and the list's parser what the reading has found. */
static bool begin_list(struct reader *reader, struct error *error)
{
    const struct reading *reading = &reader->selection.reading;
    const struct facts *first = &reader->selection.first.facts;
    struct parse *parse = &reader->parse;
    parse->scanner.splits_groups = reading->grammar == GRAMMAR_LIST && first->has_only_commas;
    if (!reading->has_count)
        return true;
    parse->current.length = (size_t)first->first;
    return scanner_next(&parse->scanner, error);
}

bool reader_open(struct reader *reader, struct source *source, const struct reader_options *options,
                 struct error *error)
{
    struct parse *parse = &reader->parse;
    const struct reading *reading = &reader->selection.reading;
    *reader = (struct reader){.parse = {*options, &reader->suggestions, .case_count = 1},
                              .first_line = source->line};
    source_keep_start(source, SOURCE_LINE_LIMIT);
    scanner_start(&parse->scanner, source, false);
    if (!selection_make(parse, &reader->selection, error))
        return false;
    if (reading->grammar == GRAMMAR_PROBLEM)
        source_keep_start(source, FREELY_KEPT);
    parse_begin(parse, reading->layout);
    reader->layout = reading->layout;
    reader->model = parse->model;
    return begin_list(reader, error);
}

/* Someone who chose another model a while ago may not expect it to apply to this data. */
static bool mention_choice(const struct reader *reader, struct error *error)
{
    const struct model *own = reader->layout->model;
    const bool follows_choice = reader->layout->serves_any_model && !reader->parse.options.model;
    if (error->kind == ERROR_INVALID && follows_choice && reader->model != own) {
        const struct error plain = *error;
        error_hint(error,
                   "this was read under the %s model, since you chose that and not %s%s%.300s",
                   reader->model->name, own->name, *plain.hint ? "; " : "", plain.hint);
    }
    return false;
}

/* An error may come of the wrong layout, so it says which was taken. Returns false. */
static bool name_the_layout(const struct reader *reader, struct error *error)
{
    const bool was_chosen = reader->selection.reading.grammar == GRAMMAR_PROBLEM &&
                            reader->layout != &layout_list && !reader->parse.options.layout;
    if (error->kind != ERROR_INVALID || !was_chosen)
        return mention_choice(reader, error);
    if (reader->layout == &layout_1709b)
        parse_suggest(&reader->parse, (struct suggestion){SUGGEST_COLUMN, 2});
    if (error->hint[0] == '\0') {
        error_hint(error, "this was read as layout %s", reader->layout->name);
        parse_suggest(&reader->parse, (struct suggestion){.key = SUGGEST_LIST});
    }
    return mention_choice(reader, error);
}

/* An odd line is the error, unless the rest of the data adds up and either the user has named the
 * layout or the line has no other reading. `read` is whether reading has succeeded so far. */
static bool settle_odd_line(struct reader *reader, bool read, struct error *error)
{
    struct parse *parse = &reader->parse;
    struct parse copy = *parse;
    const uint64_t line = parse->odd_line.line;
    const bool adds_up = read && dry_run(&copy, reader->layout, CHECK_COUNTS, error);
    const bool is_harmless = parse->options.layout || parse->is_only_wrapped;
    parse->ignores_lines = adds_up && is_harmless;
    if (parse->ignores_lines || (!adds_up && error->kind != ERROR_INVALID))
        return adds_up;
    *error = parse->odd_line;
    if (adds_up) {
        error_hint(error, "the counts add up all the same, if the line breaks are ignored");
        parse_suggest(parse, (struct suggestion){SUGGEST_LAYOUT, layout_index(reader->layout)});
    }
    return source_blame(parse->scanner.source, line, error);
}

/* Ends each piece of reading. */
static bool settle(struct reader *reader, bool read, struct error *error)
{
    struct parse *parse = &reader->parse;
    if (parse->odd_line.line > 0)
        read = settle_odd_line(reader, read, error);
    parse->odd_line.line = 0;
    parse->is_only_wrapped = false;
    reader->queries_read = parse->queries_read;
    return read || name_the_layout(reader, error);
}

static bool read_end(struct reader *reader, struct error *error)
{
    struct parse *parse = &reader->parse;
    if (!parse_read_end(parse, error))
        return name_the_layout(reader, error);
    return (parse->scanner.ending == ENDING_NONE || sequel_check(parse, error)) &&
           source_check(parse->scanner.source, error);
}

static bool refuse_bare_values(const struct reader *reader, struct error *error)
{
    error_set(error, "expected a problem, found %zu %s and no queries", reader->length,
              text_plural(reader->length, "value", "values"));
    error_hint(error, "'load' or the option -i takes bare values");
    return source_blame(reader->parse.scanner.source, 0, error);
}

static bool read_case(struct reader *reader, struct error *error)
{
    const struct selection *selection = &reader->selection;
    struct parse *parse = &reader->parse;
    if (selection->reading.grammar == GRAMMAR_TABLE)
        return body_read(parse, &selection->reading.shape, &selection->column, error);
    if (!reader->layout->read_case(parse, error))
        return false;
    if (parse->current.has_heights) {
        reader->layout = &layout_named_heights;
        reader->model = parse->model;
    }
    return sections_check_indexes(parse, error);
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
    if (!settle(reader, read_case(reader, error), error))
        return false;
    reader->case_number = parse->case_number;
    reader->case_count = parse->case_count;
    reader->values = parse->current.values.list;
    reader->length = reader->values.count;
    reader->query_count = parse->current.query_count;
    if (parse->current.has_queries)
        return true;
    return length_check(parse, &reader->selection, reader->first_line, error) &&
           (!parse->options.wants_problem || refuse_bare_values(reader, error));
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
    if (reader->layout == &layout_hackerrank) /* a column may have fitted its counts by chance */
        parse_suggest(&reader->parse, (struct suggestion){.key = SUGGEST_LIST});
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
}
