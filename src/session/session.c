#include "session/session.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "session/save.h"
#include "views/message.h"
#include "views/page/html.h"
#include "views/prose.h"

void session_start(struct session *session, const struct catalog *catalog,
                   const struct settings *settings)
{
    *session = (struct session){.catalog = catalog, .first_settings = *settings};
    workspace_start(&session->workspace, settings);
}

void session_free(struct session *session)
{
    while (session->depth > 0)
        session_pop(session, false, NULL);
    workspace_free(&session->workspace);
    buffer_free(&session->journal.text);
    memory_free(session->guard.cells);
}

bool session_push(struct session *session, struct input input, struct error *error)
{
    input.serial = session->input_count++;
    if (session->depth > 0)
        input.nesting = session->inputs[session->depth - 1].nesting + (input.kind == INPUT_SCRIPT);
    if (input.nesting <= NESTING_LIMIT && session->depth < COUNT_OF(session->inputs)) {
        session->inputs[session->depth++] = input;
        return true;
    }
    source_close(input.source);
    error_set(error, "scripts are nested more than %d deep, which is the limit", NESTING_LIMIT);
    error_hint(error, "does a script run itself?");
    error->kind = ERROR_RUNAWAY;
    return false;
}

bool session_push_quiz(struct session *session, struct quiz *quiz, struct error *error)
{
    if (quiz && session_push(session, (struct input){INPUT_QUIZ, .script = ""}, error))
        session->quiz = quiz;
    else if (quiz)
        quiz_close(quiz);
    return session->quiz != NULL;
}

bool session_check_no_quiz(const struct session *session, struct error *error)
{
    if (!session->quiz)
        return true;
    error_set(error, "a question is waiting for its answer");
    error_hint(error, "an empty line shows that, and Ctrl-C leaves it");
    return false;
}

static void end_restore(struct session *session, bool completed)
{
    struct input *input = session_top(session);
    if (input->before && completed)
        workspace_free(input->before);
    else if (input->before)
        workspace_replace(&session->workspace, input->before);
    memory_free(input->before);
    input->before = NULL;
}

bool session_follow_restore(struct session *session, const char *text, uint64_t number,
                            struct error *error)
{
    struct input *input = session_top(session);
    if (!text && input->before)
        return FAIL(error, "this workspace is cut short: its last line, 'format', is missing");
    if (input->before && save_is_last_line(text))
        end_restore(session, true);
    if (!text || number > 1 || !text_starts_with(text, SAVE_HEADING))
        return true;
    if (!save_check_format(text, error))
        return false;
    if (input->kind != INPUT_SCRIPT)
        return true;
    struct workspace *before = memory_allocate(1, sizeof *before, error);
    if (before && workspace_copy(before, &session->workspace, error))
        input->before = before;
    else
        memory_free(before);
    return input->before != NULL;
}

/* Puts the input's file in place. */
static bool keep_output(struct session *session, const struct input *input, struct error *error)
{
    char name[sizeof error->message];
    snprintf(name, sizeof name, "%s", input->output->name); /* staging frees the file */
    if (!guard_stage(&session->guard, input->output, error) || !outfile_commit(error)) {
        outfile_discard();
        return false;
    }
    if (input->announces_page)
        prose_line(sink_standard_output(), SESSION_PAGE_WRITTEN, name);
    return true;
}

bool session_pop(struct session *session, bool completed, struct error *error)
{
    end_restore(session, completed);
    const struct input *input = &session->inputs[--session->depth];
    if (input->kind != INPUT_PROMPT)
        source_close(input->source);
    if (input->kind == INPUT_QUIZ) {
        quiz_close(session->quiz);
        session->quiz = NULL;
    }
    if (input->kind == INPUT_DEMO) {
        demo_close(session->demo);
        session->demo = NULL;
    }
    html_close(input->page);
    if (input->output && completed && !input->has_failed)
        return keep_output(session, input, error);
    outfile_abandon(input->output);
    return true;
}

void session_give_up_pages(struct session *session)
{
    for (struct input *input = session->inputs; input < session->inputs + session->depth; input++) {
        if (!input->page || input->has_failed)
            continue;
        input->has_failed = true;
        prose_line(sink_standard_error(), "%.300s is not written, because its script has failed",
                   input->output->name);
        sink_flush(sink_standard_error());
    }
}

bool session_warn_on_page(const struct session *session, const struct error *notice)
{
    struct sink *sink = session_sink(session);
    if (!html_is_page(sink))
        return false;
    html_set_text(sink, HTML_WARNING);
    prose_line(sink, "warning: %s", notice->message);
    for (const char *hint = notice->hint; *hint; hint = text_next_line(hint))
        prose_line(sink, "%.*s", (int)strcspn(hint, "\n"), hint);
    html_set_text(sink, HTML_OUTPUT);
    return session->demo->deck.is_lesson;
}

void session_tell_misfit(struct session *session)
{
    if (session->holds_misfit && !session_warn_on_page(session, &session->misfit))
        message_counted_warning(&session->misfit);
    session->holds_misfit = false;
}

const struct lesson *session_lesson(const struct session *session)
{
    const struct demo *demo = session->demo;
    return demo && demo->deck.is_lesson ? lessons_find(demo->deck.name) : NULL;
}

struct sink *session_sink(const struct session *session)
{
    for (size_t i = session->depth; i > 0; i--) {
        const struct input *input = &session->inputs[i - 1];
        if (input->output)
            return input->page ? input->page : &input->output->sink;
    }
    return session->demo && session->demo->is_unseen ? sink_mute() : sink_standard_output();
}
