/* Calls a command's handler, sends its result to the screen or to the file after its >, and then
 * keeps all that it has done or none of it. */
#include <unistd.h>

#include "base/text.h"
#include "io/path.h"
#include "shell/interpreter.h"
#include "syntax/call.h"

/* A file's name may choose JSON or CSV. Returns FORMAT_TEXT if it does not. */
static enum format format_named_by(const struct sink *sink)
{
    if (sink->descriptor == STDOUT_FILENO) /* spares each line of a long script the search */
        return FORMAT_TEXT;
    const char *ending = path_ending(sink->name);
    const int format = *ending ? text_find(format_names, ending + 1) : -1;
    return format < 0 ? FORMAT_TEXT : (enum format)format;
}

struct sink *dispatch_echo_sink(const struct session *session)
{
    struct sink *sink = session_sink(session);
    return format_named_by(sink) == FORMAT_TEXT ? sink : sink_standard_output();
}

/* A file that is named for JSON or CSV takes only records, and the user's own words from `echo`. */
static bool run_for_records(struct context *context, const struct call *call, struct sink *sink)
{
    struct session *session = context->session;
    const struct demo *demo = session->demo;
    const uint64_t start = sink->flushed + sink->used;
    sink->has_records = call->command->is_literal;
    if (!call->command->run(context, call))
        return false;
    if (session->demo != demo)
        session_pop(session, false, NULL);
    else if (sink->has_records || sink->flushed + sink->used == start)
        return true;
    error_set(&context->error, "this gives only text, so it cannot go into %.300s", sink->name);
    error_hint(&context->error, "a name that ends in .txt takes it");
    return call_blame(call->redirect.text ? &call->redirect : call->name, &context->error);
}

static bool run_into(struct context *context, const struct call *call, struct sink *sink)
{
    const int all = call_key_choice(call, &key_all); /* 0 is yes, and 1 is no */
    const enum format named = format_named_by(sink);
    context->view.sink = sink;
    context->view.is_short = all < 0 ? sink->is_terminal : all == 1;
    context->view.is_figure = context->is_redirected && text_ends_with(sink->name, ".svg");
    if (named == FORMAT_TEXT)
        return call->command->run(context, call);
    context->view.format = named;
    return run_for_records(context, call, sink);
}

/* We cannot tell which of its words a program reads, so none may be the file after the >. */
static bool check_program(struct context *context, const struct call *call)
{
    for (size_t i = 0; call->command->takes_program && i < call->count; i++) {
        const struct word *word = &call->arguments[i];
        const char *path = context_path(context, word);
        if (!path || !outfile_check_input(path, &context->error) ||
            !outfile_check_input(word->text, &context->error))
            return call_blame(word, &context->error);
    }
    return true;
}

static bool run_into_file(struct context *context, const struct call *call)
{
    struct session *session = context->session;
    const size_t depth = session->depth;
    const char *path = context_path(context, &call->redirect);
    const bool is_named_well =
        path && guard_check_name(path, call->command->draws, &context->error);
    struct outfile *file = is_named_well ? context_create(context, path) : NULL;
    if (!file)
        return call_blame(&call->redirect, &context->error);
    context->confirms = context->is_redirected = true;
    const bool ran = check_program(context, call) && run_into(context, call, &file->sink);
    if (context->keeps_output)
        return guard_stage(&session->guard, file, &context->error) && ran;
    if (!ran) {
        outfile_abandon(file);
        return false;
    }
    if (session->depth > depth) { /* the script that it started has yet to print */
        session->inputs[depth].output = file;
        return true;
    }
    return context_stage(context, file) || call_blame(&call->redirect, &context->error);
}

/* The command's files are put in place only now that all else has gone well. */
static bool settle_files(struct context *context, bool ran)
{
    if (ran || context->keeps_output)
        return outfile_commit(&context->error) && ran;
    outfile_discard();
    return false;
}

/* The file may fail after the command has done its work. */
static bool run_redirected(struct context *context, const struct call *call)
{
    struct workspace_mark mark;
    if (!workspace_mark(&mark, context->workspace, &context->error))
        return false;
    const bool ran = settle_files(context, run_into_file(context, call));
    if (ran)
        workspace_free(&mark.rest);
    else
        edit_roll_back(context->workspace, &mark);
    return ran;
}

static struct slot copy_current(const struct workspace *workspace)
{
    return workspace->slot_count > 0 ? workspace->slots[workspace->current] : (struct slot){0};
}

/* A command that has done its work stands, whenever Ctrl-C came. It counts as interrupted only if
 * that cut its result short, and it has kept no array or query. */
static bool run_shown(struct context *context, const struct call *call)
{
    struct sink *sink = session_sink(context->session);
    const struct slot before = copy_current(context->workspace);
    sink->is_cut = false;
    if (!run_into(context, call, sink))
        return false;
    if (sink->failure == 0 && !sink->is_cut)
        return true;
    const struct slot after = copy_current(context->workspace);
    return (sink->failure == 0 && !slot_is_like(&before, &after)) ||
           sink_check(sink, &context->error);
}

bool dispatch_call(struct context *context, const struct call *call)
{
    if (!call_check(call, &context->error))
        return false;
    context->judges = call->command->takes_program;
    return call->redirect.text ? run_redirected(context, call)
                               : settle_files(context, run_shown(context, call));
}
