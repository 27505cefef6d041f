#include "session/load.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "session/current.h"
#include "session/reading.h"
#include "syntax/keys.h"
#include "workspace/edit.h"

/* Fails for a misfit only if `reader` is given, to blame it on. */
static bool put_array(struct context *context, const char *command, const char *name,
                      struct array *array, const struct model *model, const struct reader *reader)
{
    struct track track = workspace_track(context->workspace, array);
    track.model = model;
    track.first = reader ? reader->first : track.first;
    if (!array_sum(array, &track, &context->error) &&
        (reader || context->error.kind != ERROR_INVALID))
        return reader && reader_refuse_misfit(reader, &track, &context->error);
    if (reader)
        reading_warn_of_switch(context, reader);
    return edit_put(context->workspace, command, name, array, model, &context->error);
}

static bool put_case(struct context *context, const char *command, const char *name,
                     struct problem_case *data, int64_t first, const struct model *model,
                     const struct reader *reader)
{
    struct array *array = array_create(data, first, &context->error);
    const bool put = array && put_array(context, command, name, array, model, reader);
    array_release(array);
    return put;
}

bool load_put(struct context *context, const char *command, const char *name,
              struct problem_case *data, int64_t first, const struct model *model)
{
    return put_case(context, command, name, data, first, model, NULL);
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
    const struct slot *slot = workspace_current(context->workspace);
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
    struct settings *settings = &context->workspace->settings;
    const struct model *named = reader->options.model;
    int64_t first = call_key_choice(call, &key_first);
    if (first < 0)
        first = layout_has_own_first(reader->layout) ? reader->first : FIRST_UNSET;
    const struct model *model = reader->has_queries ? reader->model
                                : named             ? named
                                                    : settings->model;
    const bool put = put_case(context, "load", name, data, first, model,
                              reader->has_queries && !named ? reader : NULL);
    if (put && named)
        settings->chosen = named;
    return put;
}

bool load_data(struct context *context, const struct call *call, struct source *source)
{
    const struct reader_options options = reading_options(context, call);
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
