#include "formats/parse.h"

#include <inttypes.h>
#include <stdio.h>

void parse_begin(struct parse *parse, const struct layout *layout)
{
    const struct reader_options *options = &parse->options;
    parse->model = layout->serves_any_model && options->chosen ? options->chosen : layout->model;
    if (options->model)
        parse->model = options->model;
    parse->first = layout->serves_any_model ? parse->model->first : layout->first;
    if (options->first != FIRST_UNSET)
        parse->first = options->first;
    parse->current.values.scale = options->scale;
}

void parse_advance(struct parse *parse)
{
    parse->case_number++;
    parse->current.values.list.count = parse->current.values.rounded = 0;
    parse->queries_read = 0;
}

bool parse_read_end(struct parse *parse, struct error *error)
{
    struct scanner *scanner = &parse->scanner;
    const uint64_t count = parse->current.query_count;
    char expected[80];
    snprintf(expected, sizeof expected, "the end of the data after %" PRIu64 " %s", count,
             text_plural(count, "query", "queries"));
    return scanner_next_or_end(scanner, error) &&
           (scanner->token.kind == TOKEN_END || scanner_refuse(scanner, expected, error));
}

struct track parse_track(const struct parse *parse)
{
    return (struct track){.model = parse->model,
                          .values = parse->current.values.list.items,
                          .length = parse->current.values.list.count,
                          .ties = parse->options.ties,
                          .first = parse->first};
}

static bool fits_model(const struct parse *parse, struct error *error)
{
    struct prefix_table table = {0};
    struct track track = parse_track(parse);
    const bool fits = sections_check_indexes(parse, error) && track_sum(&track, &table, error);
    prefix_free(&table);
    return fits;
}

static bool read_rest(struct parse *parse, const struct layout *layout, bool thorough,
                      struct error *error)
{
    for (;;) {
        struct query batch[QUERY_BATCH];
        for (size_t count = 1; count > 0;)
            if (!sections_read_queries(parse, batch, &count, error))
                return false;
        if (parse->case_number == parse->case_count)
            return parse_read_end(parse, error);
        parse_advance(parse);
        if (!layout->read_case(parse, error) || (thorough && !fits_model(parse, error)))
            return false;
    }
}

bool parse_rehearse(struct parse *trial, const struct layout *layout, bool thorough,
                    struct error *error)
{
    const struct source_mark mark = source_hold(trial->scanner.source);
    parse_begin(trial, layout);
    trial->current.values.list = (struct numbers){0};
    trial->ignores_lines = true;
    const bool fits = read_rest(trial, layout, thorough, error);
    if (!fits && error->kind == ERROR_INVALID && trial->current.has_queries)
        sections_check_indexes(trial, error); /* that fault would come first */
    parse_free(trial);
    source_release(trial->scanner.source, mark, false);
    return fits;
}

void parse_free(struct parse *parse)
{
    numbers_free(&parse->current.values.list);
    sections_free_indexes(&parse->current.starts);
    sections_free_indexes(&parse->current.ends);
}
