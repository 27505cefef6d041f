/* model, base, ties, format */
#include <inttypes.h>

#include "base/text.h"
#include "commands/registry.h"
#include "session/current.h"
#include "session/walking.h"
#include "views/listing.h"

static int choice_of(const struct call *call)
{
    return text_find(call->command->choices, call->arguments[0].text);
}

static bool print_setting(struct context *context, const struct call *call, const char *value)
{
    listing_setting(&context->view, call->command->name, value);
    return true;
}

static void confirm_numbering(struct context *context, const char *name, const char *value)
{
    const struct settings *settings = &context->workspace->settings;
    char description[96];
    if (workspace_current(context->workspace))
        context_confirm(context, "%s %s: %s", name, value,
                        current_describe(context, description, sizeof description));
    else
        context_confirm(context, "%s %s: %s are numbered from %" PRId64, name, value,
                        settings->model->positions,
                        settings->base == FIRST_UNSET ? settings->model->first : settings->base);
}

/* One who has just come to a model may want to see it at work more than to mend the old array. */
static void offer_example(const struct model *model, struct error *misfit)
{
    text_append(misfit->hint, sizeof misfit->hint,
                "; 'load %s name=example' is the statement's example", model->example);
}

/* A demo cannot hold a warning back as a script does, so it looks at its next step. */
static bool demo_moves_on(struct context *context)
{
    struct session *session = context->session;
    if (!session->demo || context->is_typed)
        return false;
    return session_top(session)->kind != INPUT_STEP || !demo_uses_array_next(session->demo);
}

/* A script may be about to replace the array, so it holds the warning until the array is used. */
static void warn_of_misfit(struct context *context)
{
    struct session *session = context->session;
    session->holds_misfit = !context->is_typed && !session->demo;
    if (session->holds_misfit) {
        session->misfit = context->error;
        error_place(&session->misfit, context->file, context->line);
    } else {
        context_warn(context, &context->error);
    }
}

/* Keeps the new settings only once the array is summed under them, so that Ctrl-C changes nothing.
 * They are confirmed with their `meaning`, or without one with how positions are now numbered. */
static bool adopt(struct context *context, const struct call *call, struct settings settings,
                  const char *meaning)
{
    struct workspace *workspace = context->workspace;
    const struct settings old = workspace->settings;
    const char *value = call->command->choices[choice_of(call)];
    struct track track;
    workspace->settings = settings;
    const bool fits = !workspace_current(workspace) || current_sums(context, &track);
    if (!fits && context->error.kind != ERROR_INVALID) {
        workspace->settings = old;
        return false;
    }
    if (!fits && settings.model != old.model)
        offer_example(settings.model, &context->error);
    answers_forget(&workspace->answers);
    const bool warns = !fits && !demo_moves_on(context);
    if (meaning)
        context_confirm(context, "%s %s: %s", call->command->name, value, meaning);
    else if (!warns)
        confirm_numbering(context, call->command->name, value);
    context->session->holds_misfit = false;
    if (warns)
        warn_of_misfit(context);
    else if (fits)
        walking_redraw(context);
    return true;
}

static const struct key key_chosen = {
    "chosen", NULL, "MODEL|none", "for saved workspaces: the model that was last named by hand"};

static bool run_model(struct context *context, const struct call *call)
{
    struct settings settings = context->workspace->settings;
    if (call->count == 0)
        return print_setting(context, call, settings.model->name);
    settings.model = settings.chosen = models[choice_of(call)];
    const struct word *chosen = call_key(call, &key_chosen);
    if (chosen && text_equal(chosen->text, "none"))
        settings.chosen = NULL;
    else if (chosen && call_check_choice(chosen, "model", model_names, &context->error))
        settings.chosen = models[text_find(model_names, chosen->text)];
    else if (chosen)
        return false;
    return adopt(context, call, settings, NULL);
}

static const struct command model_command = {
    .name = "model",
    .arguments = "[minecraft|server]",
    .counts = TAKES(0) | TAKES(1),
    .choices = model_names,
    .keys = {&key_chosen},
    .array_use = ARRAY_IGNORED,
    .summary = "switch what a step costs",
    .help = "Switches the model, which the prompt shows; see 'help models'. The array stays as it "
            "is, with a warning if it does not fit. Without an argument, prints the model.",
    .example = "model server",
    .run = run_model,
};

static bool run_base(struct context *context, const struct call *call)
{
    struct settings settings = context->workspace->settings;
    if (call->count == 0)
        return print_setting(context, call, base_names[settings.base - FIRST_UNSET]);
    settings.base = FIRST_UNSET + choice_of(call);
    return adopt(context, call, settings, NULL);
}

static const struct command base_command = {
    .name = "base",
    .arguments = "[auto|0|1]",
    .counts = TAKES(0) | TAKES(1),
    .choices = base_names,
    .array_use = ARRAY_IGNORED,
    .summary = "number positions from 0 or from 1",
    .help = "Sets the first index, for typing, printing and reading data. With auto it is the "
            "array's own if it has one, from a 1922c file or first=, and else the model's: 1 for "
            "minecraft, 0 for server. Stored queries keep their meaning.",
    .example = "base 0",
    .run = run_base,
};

static bool run_ties(struct context *context, const struct call *call)
{
    static const char *const meanings[] = {
        [TIES_REFUSE] = "two equally close servers are an error",
        [TIES_LEFT] = "of two equally close servers, the left one costs 1",
        [TIES_RIGHT] = "of two equally close servers, the right one costs 1",
        [TIES_BOTH] = "two equally close servers both cost 1",
        [TIES_NEITHER] = "of two equally close servers, neither is the closest",
    };
    struct settings settings = context->workspace->settings;
    if (call->count == 0)
        return print_setting(context, call, ties_names[settings.ties]);
    settings.ties = (enum ties)choice_of(call);
    return adopt(context, call, settings, meanings[settings.ties]);
}

static const struct command ties_command = {
    .name = "ties",
    .arguments = "[refuse|left|right|both|neither]",
    .counts = TAKES(0) | TAKES(1),
    .choices = ties_names,
    .array_use = ARRAY_IGNORED,
    .summary = "say which of two equally close servers costs 1",
    .help = "The statements rule out a server with two equally close neighbours, and solutions "
            "break such ties in different ways. So a tie is refused until you pick a rule.",
    .example = "ties left",
    .run = run_ties,
};

static bool run_format(struct context *context, const struct call *call)
{
    struct settings *settings = &context->workspace->settings;
    if (call->count == 0)
        return print_setting(context, call, format_names[settings->format]);
    settings->format = (enum format)choice_of(call);
    answers_forget(&context->workspace->answers);
    context_confirm(context, "format %s", format_names[settings->format]);
    return true;
}

static const struct command format_command = {
    .name = "format",
    .arguments = "[text|json|csv]",
    .counts = TAKES(0) | TAKES(1),
    .choices = format_names,
    .array_use = ARRAY_IGNORED,
    .summary = "print results as text, JSON or CSV",
    .help = "Sets the form of results: json prints one object a line, and csv a header and then a "
            "row for each query, step or position. Pictures and prose stay text.",
    .example = "format json",
    .run = run_format,
};

static const struct command *const commands[] = {&model_command, &base_command, &ties_command,
                                                 &format_command, NULL};
const struct command_group setting_commands = {"Settings", commands};
