#include "shell/execute.h"

#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "commands/demos.h"
#include "io/block.h"
#include "io/path.h"
#include "session/current.h"
#include "session/sniff.h"
#include "shell/echo.h"
#include "syntax/call.h"
#include "syntax/keys.h"
#include "views/page/html.h"
#include "workspace/edit.h"

/* More text than this is not skipped in search of the `end` of a block that has failed. */
static const uint64_t skip_limit = (uint64_t)1 << 28;

/* A file's name may choose JSON or CSV. Returns FORMAT_TEXT if it does not. */
static enum format format_named_by(const struct sink *sink)
{
    if (sink->descriptor == STDOUT_FILENO) /* spares each line of a long script the search */
        return FORMAT_TEXT;
    const char *ending = path_ending(sink->name);
    const int format = *ending ? text_find(format_names, ending + 1) : -1;
    return format < 0 ? FORMAT_TEXT : (enum format)format;
}

/* Where lines are echoed: with their results, unless those go into a file of JSON or CSV. */
static struct sink *echo_sink(const struct session *session)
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
    const bool has_printed = sink->flushed + sink->used > start;
    if (session->demo != demo) /* it has started a demo, which is all text */
        session_pop(session, false, NULL);
    else if (sink->has_records || !has_printed)
        return true;
    error_set(&context->error, "this gives only text, so it cannot go into %.300s", sink->name);
    error_hint(&context->error, "a name that ends in .txt takes it");
    return call_blame(call->redirect.text ? &call->redirect : call->name, &context->error);
}

/* A command that draws gives the same figure each time, so it is run once for each layout. */
static bool run_for_figure(struct context *context, const struct call *call, struct sink *page)
{
    bool ran = true;
    context->view.is_figure = true;
    for (enum html_layout layout = 0; ran && layout < HTML_LAYOUT_COUNT; layout++) {
        context->view.sink = html_start_figure(page, layout, false);
        ran = call->command->run(context, call);
        html_end_figure(context->view.sink);
    }
    return ran;
}

static bool run_into(struct context *context, const struct call *call, struct sink *sink)
{
    const enum format named = format_named_by(sink);
    context->view.sink = sink;
    context->view.is_short = !call_key_is_yes(call, &key_all, !sink_is_screen(sink));
    context->view.is_figure = context->is_redirected && text_ends_with(sink->name, ".svg");
    if (!context->view.is_short || call->command->is_literal)
        html_keep_all(sink);
    if (html_is_page(sink) && call->command->draws && !call->command->walks)
        return run_for_figure(context, call, sink);
    if (named == FORMAT_TEXT)
        return call->command->run(context, call);
    context->view.format = named;
    return run_for_records(context, call, sink);
}

/* A program may read any file that its words name, so none of them may be the file after the >. */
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

static bool writes_pages(const struct command *command)
{
    for (const struct key *const *key = command->keys; *key; key++)
        if (*key == &key_page)
            return true;
    return false;
}

static bool names_page(const char *path)
{
    return text_ends_with(path, ".html") || text_ends_with(path, ".htm");
}

/* Fails if the file would not hold what its name says. */
static bool check_name(const struct call *call, const char *path, struct error *error)
{
    if (!writes_pages(call->command))
        return guard_check_name(path, call->command->draws, error);
    if (names_page(path))
        return true;
    if (call_key(call, &key_page))
        error_set(error, "%.300s is not the name of a web page", path);
    else if (guard_check_name(path, false, error))
        return true;
    error_hint(error, "end the name in .html for a web page, which a browser can also print");
    return false;
}

static bool run_into_file(struct context *context, const struct call *call)
{
    struct session *session = context->session;
    const size_t depth = session->depth;
    const char *path = context_path(context, &call->redirect);
    const bool is_named_well = path && check_name(call, path, &context->error);
    struct outfile *file = is_named_well ? context_create(context, path) : NULL;
    if (!file)
        return call_blame(&call->redirect, &context->error);
    context->confirms = context->is_redirected = true;
    const bool is_page = names_page(path);
    struct sink *sink = is_page ? html_open(&file->sink, &context->error) : &file->sink;
    const bool ran = sink && check_program(context, call) && run_into(context, call, sink);
    if (ran && session->depth > depth) { /* the script that it started has yet to print */
        session->inputs[depth].output = file;
        session->inputs[depth].page = is_page ? sink : NULL;
        session->inputs[depth].announces_page = is_page && context->advises;
        return true;
    }
    if (is_page)
        html_close(sink);
    if (context->keeps_output)
        return guard_stage(&session->guard, file, &context->error) && ran;
    if (!ran) {
        outfile_abandon(file);
        return false;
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
    const size_t depth = context->session->depth;
    struct workspace_mark mark;
    if (!workspace_mark(&mark, context->workspace, &context->error))
        return false;
    const bool ran = settle_files(context, run_into_file(context, call));
    if (ran)
        workspace_free(&mark.rest);
    else
        edit_roll_back(context->workspace, &mark);
    const bool is_written = ran && context->session->depth == depth;
    if (is_written && names_page(call->redirect.text))
        context_advise(context, SESSION_PAGE_WRITTEN, buffer_text(&context->path));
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
    const bool has_done_its_work = sink->failure == 0 && !slot_is_like(&before, &after);
    return has_done_its_work || sink_check(sink, &context->error);
}

/* page=FILE is another way to say > FILE, which a shell would take for itself. */
static bool run_for_page(struct context *context, const struct call *call, const struct word *file)
{
    if (call->redirect.text) {
        error_set(&context->error, "page= and > both name a file, but there is only one result");
        error_hint(&context->error, "leave out one of them");
        return call_blame(&call->redirect, &context->error);
    }
    struct call redirected = *call;
    redirected.redirect = *file;
    return run_redirected(context, &redirected);
}

static bool dispatch(struct context *context, const struct call *call)
{
    if (!call_check(call, &context->error))
        return false;
    context->judges = call->command->takes_program;
    if (call_key(call, &key_page))
        return run_for_page(context, call, call_key(call, &key_page));
    return call->redirect.text ? run_redirected(context, call)
                               : settle_files(context, run_shown(context, call));
}

/* What a command prints while its block is being read would come before the echoed `end`. So an
 * echoed block is taken in whole first, and the command then reads that. */
static bool take_block(struct source *block, struct error *error)
{
    const struct source_mark mark = source_hold(block);
    while (source_fill(block))
        continue;
    source_release(block, mark, false);
    return source_check(block, error);
}

static bool dispatch_with_block(struct context *context, const struct command_line *line,
                                struct call *call)
{
    struct journal *journal = &context->session->journal;
    struct block block;
    if (context->is_typed) {
        line->source->line = 1;
        if (source_available(line->source) == 0)
            context_advise(context, "type or paste the data, and then a line 'end'");
    }
    bool ran = block_open(&block, line->source, line->records ? journal_write : NULL, journal,
                          &context->error);
    if (ran && (line->echoes || context->is_typed))
        ran = take_block(block.source, &context->error);
    if (ran && line->echoes)
        echo_block(echo_sink(context->session), block.source);
    call->block = block.source;
    ran = ran && dispatch(context, call);
    block_close(&block, skip_limit);
    const char *ending = block.in_line ? "\nend\n" : "end\n";
    if (line->records)
        journal_write(journal, ending, strlen(ending));
    return ran;
}

/* A warning is held that the array does not fit the model. It is dropped if the next command makes
 * another array, and shown if that uses this one or is echoed; otherwise it stays held. */
static void settle_misfit(struct session *session, const struct command *next, bool echoes)
{
    if (next && next->array_use == ARRAY_MADE)
        session->holds_misfit = false;
    else if (!next || next->array_use == ARRAY_USED || echoes)
        session_tell_misfit(session);
}

/* At a question, any line is a reply unless it starts with a command other than `hint`. */
static bool is_reply(const struct session *session, const char *line)
{
    return quiz_wants_hint(line) || !sniff_names_command(session->catalog, line);
}

/* `call` is NULL if the line is faulty. */
static bool echo_call(struct context *context, const char *line, const struct call *call)
{
    const struct session *session = context->session;
    const struct command *command = call ? call->command : NULL;
    if (session->demo && command && command->is_unechoed)
        return true;
    return echo_line(echo_sink(session), session, line, !command || command->is_literal,
                     &context->error);
}

bool execute_line(struct context *context, struct command_line *line, struct words *words)
{
    struct session *session = context->session;
    struct call call;
    struct quiz *quiz = context->is_typed ? session->quiz : NULL;
    if (quiz && is_reply(session, line->text))
        return current_take_reply(context, line->text);
    const bool parsed = call_parse(&call, session->catalog, words, line->text, &context->error);
    if (session->holds_misfit && (call.command || !parsed))
        settle_misfit(session, call.command, line->echoes);
    if (line->echoes && !echo_call(context, line->text, parsed ? &call : NULL))
        return false;
    if (!parsed)
        return false;
    line->records = line->records && !(call.command && call.command->is_unrecorded);
    if (line->records) {
        journal_write(&session->journal, line->text, strlen(line->text));
        journal_write(&session->journal, "\n", 1);
    }
    const bool ran =
        !call.command || (call_opens_block(&call) ? dispatch_with_block(context, line, &call)
                                                  : dispatch(context, &call));
    if (line->records)
        journal_settle(&session->journal, ran);
    if (quiz && ran && call.command)
        quiz_note_command(quiz);
    return ran;
}
