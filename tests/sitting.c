#include "sitting.h"

#include <string.h>

#include "commands/registry.h"

void sitting_start(struct sitting *sitting)
{
    const struct settings settings = settings_default();
    *sitting = (struct sitting){.interpreter.keeps_going = true};
    session_start(&sitting->interpreter.session, &registry, &settings);
}

const char *sitting_run_bytes(struct sitting *sitting, const char *script, size_t length)
{
    struct sink *const sinks[] = {sink_standard_output(), sink_standard_error()};
    struct interpreter *interpreter = &sitting->interpreter;
    struct error error;
    buffer_truncate(&sitting->output, 0);
    for (size_t i = 0; i < COUNT_OF(sinks); i++)
        sink_start_memory(sinks[i], &sitting->output);
    interpreter->status = STATUS_OK;
    interpreter->session.quits = false;
    struct source *source = source_open_text("test", script, length, &error);
    if (source)
        interpreter_run(interpreter, (struct input){INPUT_SCRIPT, source, .script = ""});
    else
        interpreter_fail(interpreter, &error);
    interpreter->failures = 0;
    interpreter_conclude(interpreter);
    sink_flush(sinks[0]);
    return buffer_text(&sitting->output);
}

const char *sitting_run(struct sitting *sitting, const char *script)
{
    return sitting_run_bytes(sitting, script, strlen(script));
}

void sitting_end(struct sitting *sitting)
{
    interpreter_free(&sitting->interpreter);
    buffer_free(&sitting->output);
}
