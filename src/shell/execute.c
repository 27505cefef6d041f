/* Runs one command line: its block, its echo and its entry in the journal. */
#include <string.h>

#include "base/text.h"
#include "io/block.h"
#include "session/current.h"
#include "session/sniff.h"
#include "shell/interpreter.h"
#include "views/prose.h"

/* More text than this is not skipped in search of the `end` of a block that has failed. */
static const uint64_t skip_limit = (uint64_t)1 << 28;

struct listener {
    struct session *session;
    const struct line *line;
    size_t lines;
    bool in_line;
};

static void echo_line(struct sink *sink, const char *prompt, const char *line)
{
    sink_text(sink, prompt);
    sink_style(sink, STYLE_STRONG);
    prose_wrap(sink, line, strlen(prompt), "  ", prose_limit(sink));
    sink_style(sink, STYLE_PLAIN);
}

/* On a screen, a long block would push the step's narration out of sight. */
static size_t echoed_lines(const struct sink *sink)
{
    return sink->is_terminal ? sink->height / 2 : SIZE_MAX;
}

static void hear_block(void *data, const char *text, size_t length)
{
    struct listener *listener = data;
    struct sink *sink = dispatch_echo_sink(listener->session);
    const bool ends_line = text[length - 1] == '\n';
    if (listener->line->records)
        journal_write(&listener->session->journal, text, length);
    if (listener->line->echoes && listener->lines < echoed_lines(sink)) {
        const size_t room = prose_limit(sink) - strlen(TERMINAL_BLOCK_PROMPT "...");
        const size_t fitting = prose_fitting(sink, text, length - ends_line, room);
        if (!listener->in_line)
            sink_text(sink, TERMINAL_BLOCK_PROMPT);
        if (!listener->in_line || !sink->is_terminal) {
            prose_escape(sink, text, fitting);
            sink_text(sink, fitting < length - ends_line ? "..." : "");
        }
        sink_text(sink, ends_line ? "\n" : "");
    }
    listener->lines += ends_line;
    listener->in_line = !ends_line;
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

static void echo_end(const struct listener *listener)
{
    struct sink *sink = dispatch_echo_sink(listener->session);
    sink_text(sink, listener->in_line && listener->lines < echoed_lines(sink) ? "\n" : "");
    if (listener->lines > echoed_lines(sink))
        prose_line(sink, TERMINAL_BLOCK_PROMPT "(%zu more lines)",
                   listener->lines - echoed_lines(sink));
    sink_text(sink, TERMINAL_BLOCK_PROMPT "end\n");
}

static bool dispatch_with_block(struct context *context, const struct line *line, struct call *call)
{
    struct listener listener = {.session = context->session, .line = line};
    struct block block;
    if (context->is_typed) {
        line->source->line = 1;
        if (source_available(line->source) == 0)
            context_advise(context, "type or paste the data, and then a line 'end'");
    }
    bool ran = block_open(&block, line->source, hear_block, &listener, &context->error);
    if (ran && (line->echoes || context->is_typed))
        ran = take_block(block.source, &context->error);
    if (ran && line->echoes)
        echo_end(&listener);
    call->block = block.source;
    ran = ran && dispatch_call(context, call);
    block_close(&block, skip_limit);
    const char *ending = listener.in_line ? "\nend\n" : "end\n";
    if (line->records)
        journal_write(&context->session->journal, ending, strlen(ending));
    return ran;
}

/* The array matters no more once another is made, and not yet to a command that ignores it. */
static void settle_misfit(struct session *session, const struct command *next, bool echoes)
{
    if (next && next->array_use == ARRAY_MADE)
        session->holds_misfit = false;
    else if (!next || next->array_use == ARRAY_USED || echoes)
        session_tell_misfit(session);
}

bool execute_line(struct context *context, struct line *line, struct words *words)
{
    struct session *session = context->session;
    struct call call;
    struct quiz *quiz = context->is_typed ? session->quiz : NULL;
    if (quiz && (quiz_wants_hint(line->text) || !sniff_names_command(session->catalog, line->text)))
        return current_take_reply(context, line->text);
    const bool parsed = call_parse(&call, session->catalog, words, line->text, &context->error);
    if (session->holds_misfit && (call.command || !parsed))
        settle_misfit(session, call.command, line->echoes);
    if (line->echoes && !(session->demo && call.command && call.command->is_unechoed)) {
        char prompt[PROMPT_SIZE];
        echo_line(dispatch_echo_sink(session), terminal_prompt(session, false, prompt), line->text);
    }
    if (!parsed)
        return false;
    line->records = line->records && !(call.command && call.command->is_unrecorded);
    if (line->records) {
        journal_write(&session->journal, line->text, strlen(line->text));
        journal_write(&session->journal, "\n", 1);
    }
    const bool ran =
        !call.command || (call_opens_block(&call) ? dispatch_with_block(context, line, &call)
                                                  : dispatch_call(context, &call));
    if (line->records)
        journal_settle(&session->journal, ran);
    if (quiz && ran && call.command)
        quiz_note_command(quiz);
    return ran;
}
