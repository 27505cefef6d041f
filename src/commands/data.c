#include "commands/data.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "commands/current.h"
#include "commands/keys.h"
#include "io/progress.h"
#include "views/answers.h"
#include "workspace/edit.h"

static struct reader_options options_for(struct context *context, const struct call *call)
{
    const struct settings *settings = &context->workspace.settings;
    const int layout = call_key_choice(call, &key_layout);
    const int model = call_key_choice(call, &key_model);
    const int first = call_key_choice(call, &key_first);
    const struct word *column = call_key(call, &key_column);
    return (struct reader_options){.layout = layout >= 0 ? layouts[layout] : NULL,
                                   .model = model >= 0 ? models[model] : NULL,
                                   .chosen = settings->chosen,
                                   .first = first >= 0 ? first : settings->base,
                                   .ties = settings->ties,
                                   .column = column ? column->text : NULL,
                                   .warn = context_warn,
                                   .listener = context};
}

static void warn_of_switch(struct context *context, const struct reader *reader)
{
    const struct settings *settings = &context->workspace.settings;
    if (reader->options.model || settings->chosen != settings->model ||
        settings->chosen == reader->model)
        return;
    struct error notice;
    error_set(&notice, "layout %s is a %s problem, so that model is used instead of %s",
              reader->layout->name, reader->model->name, settings->chosen->name);
    error_hint(&notice, "model=%s on 'load' or 'solve' keeps your choice", settings->chosen->name);
    context_warn(context, &notice);
}

/* Fails for a misfit only if `reader` is given, to blame it on. */
static bool put_array(struct context *context, const char *command, const char *name,
                      struct array *array, const struct model *model, const struct reader *reader)
{
    struct track track = workspace_track(&context->workspace, array);
    track.model = model;
    track.first = reader ? reader->first : track.first;
    if (!array_sum(array, &track, &context->error) &&
        (reader || context->error.kind != ERROR_INVALID))
        return reader && reader_refuse_misfit(reader, &track, &context->error);
    if (reader)
        warn_of_switch(context, reader);
    return edit_put(&context->workspace, command, name, array, model, &context->error);
}

bool data_put(struct context *context, const char *command, const char *name,
              struct problem_case *data, int64_t first, const struct model *model)
{
    struct array *array = array_create(data, first, &context->error);
    const bool put = array && put_array(context, command, name, array, model, NULL);
    array_release(array);
    return put;
}

/* Keeps the wanted case, and checks all the others too. */
static bool read_case(struct context *context, const struct call *call, struct reader *reader,
                      uint64_t wanted, struct problem_case *data, uint64_t *values_line)
{
    struct error *error = &context->error;
    for (bool found = true; found;) {
        if (!reader_next_case(reader, &found, error))
            return false;
        if (wanted > reader->case_count) {
            error_set(error, "there is no case %" PRIu64 ": the data has %" PRIu64, wanted,
                      reader->case_count);
            return call_blame(call_key(call, &key_case), error);
        }
        if (found && reader->case_number == wanted) {
            data->values = reader->values;
            reader->values = (struct numbers){0};
            *values_line = reader->values_line;
            if (!reader_store_queries(reader, &data->queries, error))
                return false;
        }
    }
    return true;
}

static void confirm_load(struct context *context, const struct call *call,
                         const struct reader *reader, uint64_t wanted)
{
    const struct slot *slot = workspace_current(&context->workspace);
    const size_t count = slot->array->data.queries.count;
    const bool is_named = strcmp(slot->name, "main") != 0;
    char description[96];
    char more[128] = "";
    if (count > 0)
        snprintf(more, sizeof more, ", and %zu %s", count, text_plural(count, "query", "queries"));
    else if (*reader->column_title)
        snprintf(more, sizeof more, ", from '%s'", reader->column_title);
    context_confirm(
        context, "loaded %s%s%s%s%s", current_describe(context, description, sizeof description),
        more, is_named ? ", as " : "", is_named ? slot->name : "",
        count == 0 ? "" : text_plural(count, "; 'solve' answers it", "; 'solve' answers them"));
    if (reader->case_count == 1)
        return;
    struct error notice;
    error_set(&notice, "this is case %" PRIu64 " of %" PRIu64 "; case= picks another", wanted,
              reader->case_count);
    if (context->confirms)
        context_confirm(context, "%s", notice.message);
    else if (!call_key(call, &key_case))
        context_warn(context, &notice);
}

static bool keep_case(struct context *context, const struct call *call, const struct reader *reader,
                      const char *name, struct problem_case *data)
{
    struct settings *settings = &context->workspace.settings;
    const struct layout *layout = reader->layout;
    const struct model *named = reader->options.model;
    int64_t first = call_key_choice(call, &key_first);
    if (first < 0)
        first =
            layout->model && layout->first != layout->model->first ? reader->first : FIRST_UNSET;
    const struct model *model = reader->has_queries ? reader->model
                                : named             ? named
                                                    : settings->model;
    struct array *array = array_create(data, first, &context->error);
    const bool put = array && put_array(context, "load", name, array, model,
                                        reader->has_queries && !named ? reader : NULL);
    array_release(array);
    if (put && named)
        settings->chosen = named;
    return put;
}

bool data_load(struct context *context, const struct call *call, struct source *source)
{
    const struct reader_options options = options_for(context, call);
    struct problem_case data = {0};
    struct reader reader = {0};
    const char *name;
    int64_t wanted = 1;
    uint64_t values_line = 0;
    bool loaded = keys_name(call, &name, &context->error) &&
                  call_key_number(call, &key_case, 1, INT64_MAX, &wanted, &context->error) &&
                  reader_open(&reader, source, &options, &context->error) &&
                  read_case(context, call, &reader, (uint64_t)wanted, &data, &values_line);
    reader.values_line = values_line;
    loaded = loaded && keep_case(context, call, &reader, name, &data);
    if (loaded) {
        confirm_load(context, call, &reader, (uint64_t)wanted);
        current_check_fit(context);
    }
    problem_case_free(&data);
    reader_close(&reader);
    return loaded;
}

/* Answers on their way out. They replace those that `expect` sees only if all goes well. */
struct solving {
    struct context *context;
    struct track track;
    uint64_t case_number; /* 0 unless the layout has cases */
    struct answer_list list;
    bool keeps_answers;
    struct answers answers;
};

static bool answer_batch(struct solving *solving, const struct query *queries, size_t count)
{
    struct context *context = solving->context;
    int64_t costs[QUERY_BATCH];
    prefix_costs(solving->track.table, queries, count, costs);
    answer_list_add(&solving->list, &solving->track, solving->case_number, queries, costs, count);
    return (!solving->keeps_answers ||
            answers_add(&solving->answers, costs, count, &context->error)) &&
           sink_check(context->view.sink, &context->error);
}

static bool finish(struct solving *solving, bool solved)
{
    struct answers *kept = &solving->context->workspace.answers;
    if (solved || solving->context->error.kind != ERROR_INTERRUPTED)
        answer_list_finish(&solving->list);
    numbers_free(solved ? &kept->kept : &solving->answers.kept);
    if (solved)
        *kept = solving->answers;
    return solved;
}

static bool solve_cases(struct solving *solving, struct reader *reader, struct prefix_table *table)
{
    struct error *error = &solving->context->error;
    for (bool found; reader_next_case(reader, &found, error);) {
        if (!found)
            return true;
        if (reader->case_number == 1)
            warn_of_switch(solving->context, reader);
        if (!reader_sum(reader, &solving->track, table, error))
            return false;
        solving->case_number = reader->layout->bounds.most_cases > 1 ? reader->case_number : 0;
        do {
            struct query queries[QUERY_BATCH];
            size_t count;
            if (!reader_queries(reader, queries, &count, error) ||
                !answer_batch(solving, queries, count))
                return false;
        } while (reader->queries_read < reader->query_count);
    }
    return false;
}

bool data_solve(struct context *context, const struct call *call, struct source *source,
                bool keeps_answers)
{
    struct reader_options options = options_for(context, call);
    struct solving solving = {.context = context, .keeps_answers = keeps_answers};
    struct prefix_table table = {0};
    struct reader reader;
    options.wants_problem = true;
    answer_list_start(&solving.list, &context->view);
    const bool solved = reader_open(&reader, source, &options, &context->error) &&
                        solve_cases(&solving, &reader, &table);
    prefix_free(&table);
    reader_close(&reader);
    return finish(&solving, solved);
}

bool data_solve_stored(struct context *context)
{
    struct solving solving = {.context = context, .keeps_answers = true};
    if (!current_sums(context, &solving.track))
        return false;
    const struct queries *queries = &workspace_current(&context->workspace)->array->data.queries;
    if (queries->count == 0) {
        error_set(&context->error, "this array has no stored queries");
        error_hint(&context->error,
                   "'queries add FROM TO' stores one; 'query FROM TO' asks at once");
        return false;
    }
    answer_list_start(&solving.list, &context->view);
    bool solved = true;
    for (size_t done = 0; solved && done < queries->count; done += QUERY_BATCH) {
        progress_show("solving", done, queries->count);
        solved = answer_batch(&solving, queries->items + done,
                              size_min(queries->count - done, QUERY_BATCH));
    }
    return finish(&solving, solved);
}
