#include "session/context.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "io/path.h"
#include "views/message.h"
#include "views/prose.h"

void context_start(struct context *context, struct session *session)
{
    memset(context, 0, offsetof(struct context, error)); /* that is large, and written first */
    context->session = session;
    context->workspace = &session->workspace;
    context->script = context->file = "";
}

void context_end(struct context *context)
{
    buffer_free(&context->path);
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
    prose_line(context->session->demo ? session_sink(context->session) : sink_standard_output(),
               "%s", text);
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
    else if (context->session->depth == 1 && *path != '/')
        context->session->journal.has_relative_paths = true;
    return source;
}
