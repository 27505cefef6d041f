#include "formats/reader.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "formats/detect.h"
#include "formats/sections.h"

void reader_use_layout(struct reader *reader, const struct layout *layout)
{
    const struct reader_options *options = &reader->options;
    reader->layout = layout;
    reader->model = layout->serves_any_model && options->chosen ? options->chosen : layout->model;
    if (options->model)
        reader->model = options->model;
    reader->first = layout->serves_any_model ? reader->model->first : layout->first;
    if (options->first != FIRST_UNSET)
        reader->first = options->first;
}

bool reader_open(struct reader *reader, struct source *source, const struct reader_options *options,
                 struct error *error)
{
    *reader = (struct reader){.options = *options, .case_count = 1};
    scanner_start(&reader->scanner, source, false);
    return source_require_text(source, error) && detect_layout(reader, error);
}

void reader_warn(const struct reader *reader, const struct error *notice)
{
    if (reader->options.warn)
        reader->options.warn(reader->options.listener, notice);
}

/* Someone who chose another model a while ago may not expect it to apply to this data. */
static bool mention_choice(const struct reader *reader, struct error *error)
{
    const struct model *own = reader->layout->model;
    if (error->kind == ERROR_INVALID && reader->layout->serves_any_model &&
        !reader->options.model && reader->model != own) {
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
    if (error->kind == ERROR_INVALID && error->hint[0] == '\0' && !reader->options.layout &&
        reader->layout != &layout_list && reader->layout != &layout_named)
        error_hint(error, "this was read as layout %s%s", reader->layout->name,
                   reader->options.wants_problem ? ""
                                                 : "; layout=list takes every number as a value");
    return mention_choice(reader, error);
}

static bool skip_queries(struct reader *reader, struct error *error)
{
    struct query batch[QUERY_BATCH];
    size_t count;
    while (reader->queries_read < reader->query_count)
        if (!reader_queries(reader, batch, &count, error))
            return false;
    return true;
}

static bool read_end(struct reader *reader, struct error *error)
{
    struct scanner *scanner = &reader->scanner;
    if (!scanner_next(scanner, error))
        return false;
    if (scanner->token.kind != TOKEN_END) {
        char expected[80];
        snprintf(expected, sizeof expected, "the end of the data after %" PRIu64 " %s",
                 reader->query_count, text_plural(reader->query_count, "query", "queries"));
        scanner_refuse(scanner, expected, error);
        return name_the_guess(reader, error);
    }
    if (scanner->output_line > 0) {
        struct error notice;
        error_set(&notice, "the data ends here; the Output section is ignored");
        error_place(&notice, scanner->source->name, scanner->output_line);
        reader_warn(reader, &notice);
    }
    return true;
}

static bool refuse_bare_values(const struct reader *reader, struct error *error)
{
    error_set(error, "expected a problem, found %zu %s and no queries", reader->length,
              text_plural(reader->length, "value", "values"));
    error_hint(error, "'load' or the option -i takes bare values; if this is a damaged problem, "
                      "'solve FILE layout=NAME' shows where it breaks");
    if (reader->starts_alone)
        error_hint(error, "'load' or the option -i takes bare values; as layout hackerrank, %.300s",
                   reader->doubt.message);
    error_place(error, reader->scanner.source->name, 0);
    return false;
}

bool reader_next_case(struct reader *reader, bool *found, struct error *error)
{
    if (!skip_queries(reader, error))
        return false;
    *found = reader->case_number < reader->case_count;
    if (!*found)
        return read_end(reader, error);
    reader->case_number++;
    reader->values.count = 0;
    reader->query_count = reader->queries_read = 0;
    const bool read = reader->layout->read_case(reader, error);
    reader->length = reader->values.count;
    if (!sections_settle_doubt(reader, read, error))
        return name_the_guess(reader, error);
    return reader->has_queries || !reader->options.wants_problem ||
           refuse_bare_values(reader, error);
}

bool reader_queries(struct reader *reader, struct query *batch, size_t *count, struct error *error)
{
    const uint64_t left = reader->query_count - reader->queries_read;
    *count = left < QUERY_BATCH ? (size_t)left : QUERY_BATCH;
    if (*count == 0)
        return true;
    if (reader->stored.count == 0)
        return sections_read_pairs(reader, batch, count, error) || name_the_guess(reader, error);
    memcpy(batch, reader->stored.items + reader->queries_read, *count * sizeof *batch);
    reader->queries_read += *count;
    return true;
}

bool reader_store_queries(struct reader *reader, struct queries *into, struct error *error)
{
    struct query batch[QUERY_BATCH];
    size_t count;
    if (reader->query_count > LENGTH_LIMIT) {
        error_set(error, "%" PRIu64 " queries are too many to store: the limit is 10^8",
                  reader->query_count);
        error_hint(error, "'solve FILE' streams any number of them");
        error_place(error, reader->scanner.source->name, 0);
        return false;
    }
    while (reader->queries_read < reader->query_count)
        if (!reader_queries(reader, batch, &count, error) ||
            !queries_append(into, batch, count, error))
            return false;
    return true;
}

bool reader_refuse_misfit(const struct reader *reader, const struct track *track,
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
    error_place(error, reader->scanner.source->name, reader->values_line);
    return mention_choice(reader, error);
}

bool reader_sum(const struct reader *reader, struct track *track, struct prefix_table *table,
                struct error *error)
{
    *track = (struct track){.model = reader->model,
                            .values = reader->values.items,
                            .length = reader->values.count,
                            .ties = reader->options.ties,
                            .first = reader->first};
    return track_sum(track, table, error) || reader_refuse_misfit(reader, track, error);
}

bool reader_rehearse(struct reader *trial, bool sums, struct error *error)
{
    const struct scanner_mark mark = scanner_hold(&trial->scanner);
    struct prefix_table table = {0};
    struct track track;
    bool found = true;
    bool fits = true;
    trial->values = (struct numbers){0};
    trial->options.warn = NULL;
    trial->ignores_lines = true;
    trial->has_doubt = false;
    while (fits && found)
        fits = reader_next_case(trial, &found, error) &&
               (!found || !sums || reader_sum(trial, &track, &table, error));
    prefix_free(&table);
    reader_close(trial);
    const struct token last = trial->scanner.token;
    scanner_rewind(&trial->scanner, &mark);
    trial->scanner.token = last;
    return fits;
}

void reader_close(struct reader *reader)
{
    numbers_free(&reader->values);
    queries_free(&reader->stored);
}
