#include "session/context.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/interrupt.h"
#include "base/text.h"
#include "io/path.h"
#include "views/message.h"
#include "views/page/html.h"
#include "views/prose.h"

void context_start(struct context *context, struct session *session)
{
    memset(context, 0, offsetof(struct context, error)); /* that is large, and written first */
    context->session = session;
    context->workspace = &session->workspace;
    context->view =
        (struct view){sink_standard_output(), .format = session->workspace.settings.format};
    context->script = context->file = "";
    context->warner = (struct warner){context_warn, context};
}

void context_end(struct context *context)
{
    buffer_free(&context->path);
}

/* A demo's remarks are part of what it shows, wherever that goes. */
static struct sink *screen(const struct context *context)
{
    return context->session->demo ? session_sink(context->session) : sink_standard_output();
}

struct sink *context_report(const struct context *context)
{
    return context->is_redirected ? context->view.sink : screen(context);
}

__attribute__((format(printf, 2, 0))) static void say(struct sink *sink, const char *format,
                                                      va_list arguments)
{
    char text[768];
    vsnprintf(text, sizeof text, format, arguments);
    prose_line(sink, "%s", text);
}

void context_confirm(const struct context *context, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (context->confirms)
        say(context_report(context), format, arguments);
    va_end(arguments);
}

void context_advise(const struct context *context, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (context->advises)
        say(screen(context), format, arguments);
    va_end(arguments);
}

void context_warn(void *context, const struct error *notice)
{
    const struct context *current = context;
    struct error placed = *notice;
    if (placed.file[0] == '\0')
        error_place(&placed, current->file, current->line);
    if (current->session->demo && current->session->demo->is_unseen)
        return;
    if (session_warn_on_page(current->session, notice))
        return;
    if (current->judges)
        message_warning(&placed);
    else
        message_counted_warning(&placed);
}

const char *context_path(struct context *context, const struct word *word)
{
    if (!path_resolve(&context->path, word->text, context->script, &context->error))
        return NULL;
    html_hide_path(session_sink(context->session), buffer_text(&context->path));
    return buffer_text(&context->path);
}

struct source *context_open(struct context *context, const struct word *word)
{
    struct session *session = context->session;
    struct error *error = &context->error;
    const char *path = context_path(context, word);
    const bool may_read = path && outfile_check_input(path, error) &&
                          guard_note_read(&session->guard, path, false, error);
    struct source *source = may_read ? source_open_file(path, error) : NULL;
    if (!source)
        call_blame(word, error);
    else if (session->depth == 1 && *path != '/')
        session->journal.has_relative_paths = true;
    return source;
}

struct outfile *context_create(struct context *context, const char *path)
{
    const char *script = path_name(context->script);
    const struct author author = {*script ? text_hash(script) : 0,
                                  session_top(context->session)->serial};
    struct outfile *file = outfile_open(path, &context->error);
    if (file && guard_admit(&context->session->guard, file, author, &context->error))
        return file;
    outfile_abandon(file);
    return NULL;
}

bool context_stage(struct context *context, struct outfile *file)
{
    if (interrupt_check(&context->error))
        return guard_stage(&context->session->guard, file, &context->error);
    outfile_abandon(file);
    return false;
}
