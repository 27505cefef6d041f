#include "session/load.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "formats/advice.h"
#include "formats/csv/title.h"
#include "session/current.h"
#include "session/sniff.h"
#include "syntax/call.h"
#include "syntax/keys.h"
#include "workspace/edit.h"
#include "workspace/workspace.h"

const struct key load_key_scale = {"scale", NULL, "N", "multiply the values by N, and round them"};

const struct key load_key_footer = {"footer", NULL, "N", "skip a table's last N rows; 0 keeps all"};

const struct key load_key_skip = {"skip", NULL, "N", "pass over the first N lines"};

struct reader_options load_options(struct context *context, const struct call *call)
{
    const struct settings *settings = &context->workspace->settings;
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
                                   .follows_settings = true,
                                   .warner = context->warner};
}

void load_warn_of_switch(struct context *context, const struct reader *reader)
{
    const struct settings *settings = &context->workspace->settings;
    if (reader->parse.options.model || settings->chosen != settings->model ||
        settings->chosen == reader->model)
        return;
    char hint[80];
    snprintf(hint, sizeof hint, "model=%s on 'load' or 'solve' keeps your choice",
             settings->chosen->name);
    WARN(&context->warner, hint, "layout %s is a %s problem, so that model is used instead of %s",
         reader->layout->name, reader->model->name, settings->chosen->name);
}

/* One case of some data, on its way into the workspace. */
struct loading {
    struct reader reader;
    int64_t wanted;
    struct problem_case data;
    struct values taken; /* of that case, without their list, which is in `data` */
};

/* Fails for a misfit only if `strict` is given, to blame it on. */
static bool put_case(struct context *context, const char *command, const char *name,
                     struct problem_case *data, int64_t first, const struct model *model,
                     struct loading *strict)
{
    struct error *error = &context->error;
    struct array *array = array_create(data, first, error);
    if (!array)
        return false;
    struct track track = workspace_track(context->workspace, array);
    track.model = model;
    track.first = strict ? strict->reader.parse.first : track.first;
    bool put = array_sum(array, &track, error) || (!strict && error->kind == ERROR_INVALID);
    if (!put && strict) {
        reader_refuse_misfit(&strict->reader, &track, strict->taken.line, error);
        advice_add(&strict->reader, error);
    }
    if (put && strict)
        load_warn_of_switch(context, &strict->reader);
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
        loading->taken = reader->parse.current.values;
        loading->taken.list = (struct numbers){0};
        if (!reader_take_case(reader, &loading->data, error))
            break;
    }
    advice_add(reader, error);
    return false;
}

/* No rule can tell every title from a missing value, so the user sees what was taken. */
static void confirm_origin(struct context *context, const struct loading *loading)
{
    const struct values *taken = &loading->taken;
    const struct reader *reader = &loading->reader;
    const uint64_t above = reader->first_line - 1; /* a block's lines count from its own first */
    char origin[TITLE_SIZE + 80] = "";
    char preview[VALUES_PREVIEW_SIZE];
    if (*taken->title && reader->selection.reading.grammar != GRAMMAR_PROBLEM)
        snprintf(origin, sizeof origin, "'%s', ", taken->title);
    else if (reader->selection.column.width > 1)
        snprintf(origin, sizeof origin, "column %zu, ", reader->selection.column.index + 1);
    if (taken->last_line > taken->line)
        text_append(origin, sizeof origin, "lines %" PRIu64 " to %" PRIu64, taken->line - above,
                    taken->last_line - above);
    else
        text_append(origin, sizeof origin, "line %" PRIu64, taken->line - above);
    context_confirm(
        context, "  from %s: %s", origin,
        values_preview(&workspace_current(context->workspace)->array->data.values, preview));
}

static void confirm_load(struct context *context, const struct call *call,
                         const struct loading *loading)
{
    const struct reader *reader = &loading->reader;
    const struct slot *slot = workspace_current(context->workspace);
    const size_t count = slot->array->data.queries.count;
    const bool is_named = strcmp(slot->name, "main") != 0;
    char description[96];
    char more[128] = "";
    if (count > 0)
        snprintf(more, sizeof more, ", and %zu %s", count, text_plural(count, "query", "queries"));
    context_confirm(
        context, "loaded %s%s%s%s%s", current_describe(context, description, sizeof description),
        more, is_named ? ", as " : "", is_named ? slot->name : "",
        count == 0 ? "" : text_plural(count, "; 'solve' answers it", "; 'solve' answers them"));
    if (!reader->parse.options.is_typed)
        confirm_origin(context, loading);
    if (reader->case_count == 1)
        return;
    snprintf(more, sizeof more, "this is case %" PRId64 " of %" PRIu64 "; case= picks another",
             loading->wanted, reader->case_count);
    if (context->confirms)
        context_confirm(context, "%s", more);
    else if (!call_key(call, &key_case))
        WARN(&context->warner, "", "%s", more);
}

/* Bare values are what their title says, unless the user has chosen a model. */
static const struct model *choose_model(const struct settings *settings, const struct parse *parse)
{
    if (parse->current.has_queries || parse->options.model)
        return parse->model;
    const struct model *titled = title_model(parse->current.values.title);
    return titled && !settings->chosen ? titled : settings->model;
}

/* Whether the data counts from another index than the settings alone would. */
static bool has_own_first(const struct reader *reader)
{
    const struct parse *parse = &reader->parse;
    if (!parse->current.has_heights)
        return layout_has_own_first(reader->layout);
    return parse->first !=
           (parse->options.first == FIRST_UNSET ? parse->model->first : parse->options.first);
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
        first = has_own_first(&loading->reader) ? parse->first : FIRST_UNSET;
    if (!put_case(context, "load", name, &loading->data, first, choose_model(settings, parse),
                  is_problem && !named ? loading : NULL))
        return false;
    if (named)
        settings->chosen = named;
    confirm_load(context, call, loading);
    if (loading->taken.rounded > 0)
        WARN(&context->warner, "a larger scale= keeps more decimals",
             "%zu %s rounded to the nearest whole number", loading->taken.rounded,
             text_plural(loading->taken.rounded, "value was", "values were"));
    current_check_fit(context);
    return true;
}

static bool read_keys(const struct call *call, struct reader_options *options, int64_t *wanted,
                      struct error *error)
{
    options->has_footer = call_key(call, &load_key_footer) != NULL;
    return call_key_number(call, &key_case, 1, INT64_MAX, wanted, error) &&
           call_key_number(call, &load_key_footer, 0, LENGTH_LIMIT, &options->footer, error) &&
           call_key_number(call, &load_key_skip, 0, LENGTH_LIMIT, &options->skip, error) &&
           call_key_number(call, &load_key_scale, 1, VALUE_LIMIT, &options->scale, error);
}

static bool open_reader(struct reader *reader, struct source *source,
                        const struct reader_options *options, struct error *error)
{
    if (reader_open(reader, source, options, error))
        return true;
    advice_add(reader, error);
    return false;
}

bool load_data(struct context *context, const struct call *call, struct source *source)
{
    struct reader_options options = load_options(context, call);
    struct error *error = &context->error;
    struct loading loading = {.wanted = 1};
    const char *name;
    const bool is_file = source->descriptor >= 0;
    options.is_typed = *source->name == '\0';
    if (!keys_name(call, &name, error) || !read_keys(call, &options, &loading.wanted, error))
        return false;
    const bool may_be_script = !options.is_typed && options.skip == 0;
    if ((may_be_script && !sniff_refuse_script(context->session->catalog, source, error)) ||
        (is_file && !guard_note_read(&context->session->guard, source->name, true, error)))
        return false;
    const bool loaded = open_reader(&loading.reader, source, &options, error) &&
                        read_case(&loading, call, error) &&
                        keep_case(context, call, &loading, name);
    problem_case_free(&loading.data);
    reader_close(&loading.reader);
    return loaded;
}
