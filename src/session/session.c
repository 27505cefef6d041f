#include "session/session.h"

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
}

bool session_push(struct session *session, struct input input, struct error *error)
{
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

bool session_pop(struct session *session, bool completed, struct error *error)
{
    const struct input *input = &session->inputs[--session->depth];
    if (input->kind != INPUT_PROMPT)
        source_close(input->source);
    if (input->kind == INPUT_DEMO) {
        demo_close(session->demo);
        session->demo = NULL;
    }
    if (input->output && completed)
        return outfile_commit(input->output, error);
    outfile_abandon(input->output);
    return true;
}

struct sink *session_sink(const struct session *session)
{
    for (size_t i = session->depth; i > 0; i--)
        if (session->inputs[i - 1].output)
            return &session->inputs[i - 1].output->sink;
    return sink_standard_output();
}
