#include "session/context.h"

#include <stdarg.h>
#include <stdio.h>

#include "io/path.h"
#include "session/player.h"
#include "views/message.h"
#include "views/prose.h"

void context_start(struct context *context, const struct settings *settings)
{
    *context = (struct context){.first_settings = *settings, .script = "", .file = ""};
    context->workspace = &context->own;
    workspace_start(context->workspace, settings);
}

void context_free(struct context *context)
{
    while (context->depth > 0)
        context_pop(context, false);
    workspace_free(context->workspace);
    buffer_free(&context->journal.text);
    buffer_free(&context->path);
}

bool context_push(struct context *context, struct input input)
{
    if (input.nesting <= NESTING_LIMIT && context->depth < COUNT_OF(context->inputs)) {
        context->inputs[context->depth++] = input;
        return true;
    }
    source_close(input.source);
    error_set(&context->error, "scripts are nested more than %d deep, which is the limit",
              NESTING_LIMIT);
    error_hint(&context->error, "does a script run itself?");
    context->error.kind = ERROR_RUNAWAY;
    return false;
}

bool context_pop(struct context *context, bool completed)
{
    const struct input *input = &context->inputs[--context->depth];
    context->file = context->script = "";
    if (input->kind != INPUT_PROMPT)
        source_close(input->source);
    if (input->kind == INPUT_DEMO) {
        player_close(context->player, context->workspace);
        context->player = NULL;
    }
    if (input->output && completed)
        return outfile_commit(input->output, &context->error);
    outfile_abandon(input->output);
    return true;
}

struct sink *context_sink(const struct context *context)
{
    for (size_t i = context->depth; i > 0; i--)
        if (context->inputs[i - 1].output)
            return &context->inputs[i - 1].output->sink;
    return sink_standard_output();
}

void context_confirm(const struct context *context, const char *format, ...)
{
    char text[768];
    if (!context->confirms)
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    /* A demo's confirmations are part of what it shows, wherever that goes. */
    prose_line(context->player ? context_sink(context) : sink_standard_output(), "%s", text);
}

void context_warn(void *context, const struct error *notice)
{
    const struct context *current = context;
    struct error placed = *notice;
    if (placed.file[0] == '\0')
        error_place(&placed, current->file, current->line);
    message_warning(&placed);
}

const char *context_path(struct context *context, const struct word *word)
{
    return path_resolve(&context->path, word->text, context->script, &context->error)
               ? buffer_text(&context->path)
               : NULL;
}

struct source *context_open(struct context *context, const struct word *word)
{
    const char *path = context_path(context, word);
    struct source *source = path ? source_open_file(path, &context->error) : NULL;
    if (!source)
        call_blame(word, &context->error);
    else if (context->depth == 1 && *path != '/')
        context->journal.has_relative_paths = true;
    return source;
}
