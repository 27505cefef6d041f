#include "formats/reader.h"

#include <inttypes.h>

#include "base/text.h"
#include "formats/cases.h"
#include "formats/csv/column.h"

bool reader_open(struct reader *reader, struct source *source, const struct reader_options *options,
                 struct error *error)
{
    struct parse *parse = &reader->parse;
    *reader = (struct reader){.parse = {.options = *options, .case_count = 1}};
    scanner_start(&parse->scanner, source, false);
    if (!source_require_text(source, error) || !detect_layout(parse, &reader->guess, error))
        return false;
    cases_begin(parse, reader->guess.layout);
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
static bool name_the_guess(const struct reader *reader, const struct layout *layout,
                           struct error *error)
{
    const struct reader_options *options = &reader->parse.options;
    if (error->kind == ERROR_INVALID && *reader->guess.suspicion.message) {
        const struct error plain = *error;
        *error = reader->guess.suspicion;
        if (layout == &layout_1709b)
            text_append(error->hint, sizeof error->hint, "; as layout %s, line %" PRIu64 ": %s",
                        layout->name, plain.line, plain.message);
        return false;
    }
    if (error->kind == ERROR_INVALID && error->hint[0] == '\0' && !options->layout &&
        layout != &layout_list && layout != &layout_named)
        error_hint(error, "this was read as layout %s%s", layout->name,
                   options->wants_problem ? "" : "; layout=list takes every number as a value");
    if (error->kind == ERROR_INVALID && *reader->guess.suspicion.hint)
        text_append(error->hint, sizeof error->hint, "%s%s", *error->hint ? "; " : "",
                    reader->guess.suspicion.hint);
    return mention_choice(reader, error);
}

/* After an odd line, goes on with a warning if the rest of the data adds up; otherwise that line
 * is the error. `read` is whether reading has succeeded so far. */
static bool settle(struct reader *reader, bool read, struct error *error)
{
    struct parse *parse = &reader->parse;
    const uint64_t line = parse->odd_line.line;
    if (line > 0 && read) {
        struct parse trial = *parse;
        read = parse->ignores_lines = cases_rehearse(&trial, reader->layout, false, error);
    }
    if (line > 0 && read) {
        request_warn(&parse->options, parse->scanner.source, line,
                     "the counts add up all the same, so line breaks are ignored", "%s",
                     parse->odd_line.message);
    } else if (line > 0 && error->kind == ERROR_INVALID) {
        *error = parse->odd_line;
        error_place(error, parse->scanner.source->name, line);
    }
    parse->odd_line.line = 0;
    reader->queries_read = parse->queries_read;
    return read || name_the_guess(reader, reader->layout, error);
}

/* Whether more than its closing fence follows the data. */
static bool has_rest(struct scanner *scanner)
{
    struct error ignored;
    scanner->ending = ENDING_NONE;
    return !scanner_next(scanner, &ignored) || scanner->token.kind != TOKEN_END ||
           scanner->ending != ENDING_NONE;
}

static bool read_end(struct reader *reader, struct error *error)
{
    struct parse *parse = &reader->parse;
    struct scanner *scanner = &parse->scanner;
    if (!cases_read_end(parse, error))
        return name_the_guess(reader, reader->layout, error);
    const enum ending ending = scanner->ending;
    const uint64_t line = scanner->ending_line;
    if (ending != ENDING_NONE && (ending != ENDING_FENCE || has_rest(scanner)))
        request_warn(&parse->options, scanner->source, line, "",
                     "the data ends here; %s is ignored",
                     ending == ENDING_OUTPUT ? "the Output section" : "the text after it");
    return source_check(scanner->source, error);
}

static bool read_table(struct reader *reader, struct error *error)
{
    struct scanner *scanner = &reader->parse.scanner;
    const bool read = column_read(&reader->parse.current.values, scanner->source,
                                  &reader->guess.dialect, &reader->parse.options, error);
    scanner_start(scanner, scanner->source, false);
    return read;
}

static bool refuse_bare_values(const struct reader *reader, struct error *error)
{
    error_set(error, "expected a problem, found %zu %s and no queries", reader->length,
              text_plural(reader->length, "value", "values"));
    error_hint(error, "'load' or the option -i takes bare values; if this is a damaged problem, "
                      "'solve FILE layout=NAME' shows where it breaks");
    if (reader->guess.starts_alone)
        error_hint(error, "'load' or the option -i takes bare values; as layout hackerrank, %.300s",
                   reader->guess.as_problem.message);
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
    cases_advance(parse);
    const bool read = reader->guess.is_table ? read_table(reader, error)
                                             : reader->layout->read_case(parse, error);
    if (!settle(reader, read && sections_check_indexes(parse, error), error))
        return false;
    reader->case_number = parse->case_number;
    reader->case_count = parse->case_count;
    reader->values = parse->current.values.list;
    reader->length = reader->values.count;
    reader->query_count = parse->current.query_count;
    if (!detect_confirm(parse, &reader->guess)) {
        *error = reader->guess.as_problem;
        return name_the_guess(reader, &layout_hackerrank, error);
    }
    return parse->current.has_queries || !parse->options.wants_problem ||
           refuse_bare_values(reader, error);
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
    cases_free(&reader->parse);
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
    if (!track_fits(track, &ignored) && track_fits(&lenient, &ignored))
        error_hint(error, "first pick a rule with 'ties' or --ties: left, right, both or neither");
    else
        error_hint(error, "'load' with model=%s takes it all the same, so that you can mend it",
                   reader->model->name);
    error_place(error, reader->parse.scanner.source->name, line);
    return mention_choice(reader, error);
}

bool reader_sum(const struct reader *reader, struct track *track, struct prefix_table *table,
                struct error *error)
{
    *track = cases_track(&reader->parse);
    return track_sum(track, table, error) ||
           reader_refuse_misfit(reader, track, reader->parse.current.values.line, error);
}

void reader_close(struct reader *reader)
{
    cases_free(&reader->parse);
    dialect_free(&reader->guess.dialect);
}
