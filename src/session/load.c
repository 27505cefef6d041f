#include "session/load.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "formats/csv/title.h"
#include "session/current.h"
#include "session/reading.h"
#include "session/sniff.h"
#include "syntax/keys.h"
#include "workspace/edit.h"

const struct key load_key_scale = {"scale", NULL, "N", "multiply the values by N, and round them"};

/* One case of some data, on its way into the workspace. */
struct loading {
    struct reader reader;
    int64_t wanted;
    struct problem_case data;
    uint64_t values_line;
    size_t rounded;
};

/* Fails for a misfit only if `strict` is given, to blame it on. */
static bool put_case(struct context *context, const char *command, const char *name,
                     struct problem_case *data, int64_t first, const struct model *model,
                     const struct loading *strict)
{
    struct error *error = &context->error;
    struct array *array = array_create(data, first, error);
    if (!array)
        return false;
    struct track track = workspace_track(context->workspace, array);
    track.model = model;
    track.first = strict ? strict->reader.parse.first : track.first;
    bool put = array_sum(array, &track, error) ||
               (strict ? reader_refuse_misfit(&strict->reader, &track, strict->values_line, error)
                       : error->kind == ERROR_INVALID);
    if (put && strict)
        reading_warn_of_switch(context, &strict->reader);
    put = put && edit_put(context->workspace, command, name, array, model, error);
    array_release(array);
    return put;
}

bool load_put(struct context *context, const char *command, const char *name,
              struct problem_case *data, int64_t first, const struct model *model)
{
    return put_case(context, command, name, data, first, model, NULL);
}

/* Keeps the wanted case, and checks all the others too. */
static bool read_case(struct loading *loading, const struct call *call, struct error *error)
{
    struct reader *reader = &loading->reader;
    const uint64_t wanted = (uint64_t)loading->wanted;
    for (bool found; reader_next_case(reader, &found, error);) {
        if (!found)
            return true;
        if (wanted > reader->case_count) {
            error_set(error, "there is no case %" PRIu64 ": the data has %" PRIu64, wanted,
                      reader->case_count);
            return call_blame(call_key(call, &key_case), error);
        }
        if (reader->case_number != wanted)
            continue;
        loading->values_line = reader->parse.current.values.line;
        loading->rounded = reader->parse.current.values.rounded;
        if (!reader_take_case(reader, &loading->data, error))
            return false;
    }
    return false;
}

static void confirm_load(struct context *context, const struct call *call,
                         const struct reader *reader, uint64_t wanted)
{
    const struct slot *slot = workspace_current(context->workspace);
    const size_t count = slot->array->data.queries.count;
    const bool is_named = strcmp(slot->name, "main") != 0;
    const char *title = reader->parse.current.values.title;
    char description[96];
    char more[128] = "";
    if (count > 0)
        snprintf(more, sizeof more, ", and %zu %s", count, text_plural(count, "query", "queries"));
    else if (reader->guess.is_table && *title)
        snprintf(more, sizeof more, ", from '%s'", title);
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

/* Bare values leave the model, which may surprise someone who never chose it. */
static void warn_of_model(struct context *context, const struct values *values)
{
    const struct settings *settings = &context->workspace->settings;
    const struct model *meant = title_model(values->title);
    struct error notice;
    if (!meant || meant == settings->model || settings->chosen == settings->model)
        return;
    error_set(&notice, "'%s' is taken as %s: without queries, the model stays %s", values->title,
              settings->model->values, settings->model->name);
    error_hint(&notice, "'model %s' takes it as %s", meant->name, meant->values);
    context_warn(context, &notice);
}

static void warn_of_rounding(struct context *context, size_t count)
{
    struct error notice;
    error_set(&notice, "%zu %s rounded to the nearest whole number", count,
              text_plural(count, "value was", "values were"));
    error_hint(&notice, "a larger scale= keeps more decimals");
    context_warn(context, &notice);
}

static bool keep_case(struct context *context, const struct call *call, struct loading *loading,
                      const char *name)
{
    struct settings *settings = &context->workspace->settings;
    const struct parse *parse = &loading->reader.parse;
    const struct model *named = parse->options.model;
    const bool is_problem = parse->current.has_queries;
    int64_t first = call_key_choice(call, &key_first);
    if (first < 0)
        first = layout_has_own_first(loading->reader.layout) ? parse->first : FIRST_UNSET;
    if (!put_case(context, "load", name, &loading->data, first,
                  is_problem || named ? parse->model : settings->model,
                  is_problem && !named ? loading : NULL))
        return false;
    if (named)
        settings->chosen = named;
    confirm_load(context, call, &loading->reader, (uint64_t)loading->wanted);
    if (loading->rounded > 0)
        warn_of_rounding(context, loading->rounded);
    if (!is_problem)
        warn_of_model(context, &parse->current.values);
    current_check_fit(context);
    return true;
}

bool load_data(struct context *context, const struct call *call, struct source *source)
{
    struct reader_options options = reading_options(context, call);
    struct error *error = &context->error;
    struct loading loading = {.wanted = 1};
    const char *name;
    const bool loaded =
        keys_name(call, &name, error) &&
        call_key_number(call, &key_case, 1, INT64_MAX, &loading.wanted, error) &&
        sniff_refuse_script(context->session->catalog, source, error) &&
        call_key_number(call, &load_key_scale, 1, VALUE_LIMIT, &options.scale, error) &&
        (source->descriptor < 0 ||
         guard_note_read(&context->session->guard, source->name, true, error)) &&
        reader_open(&loading.reader, source, &options, error) && read_case(&loading, call, error) &&
        keep_case(context, call, &loading, name);
    problem_case_free(&loading.data);
    reader_close(&loading.reader);
    return loaded;
}
