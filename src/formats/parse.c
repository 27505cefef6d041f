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

void parse_suggest(const struct parse *parse, struct suggestion suggestion)
{
    struct suggestions *list = parse->suggestions;
    for (size_t i = 0; list && i < list->count; i++)
        if (list->items[i].key == suggestion.key && list->items[i].value == suggestion.value)
            return;
    if (list && list->count < MOST_SUGGESTIONS)
        list->items[list->count++] = suggestion;
}

bool parse_is_table_file(const struct parse *parse)
{
    const char *name = parse->scanner.source->name;
    return text_ends_with(name, ".csv") || text_ends_with(name, ".tsv");
}

void parse_free(struct parse *parse)
{
    numbers_free(&parse->current.values.list);
    indexes_free(&parse->current.starts);
    indexes_free(&parse->current.ends);
}
