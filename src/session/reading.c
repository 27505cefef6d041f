#include "session/reading.h"

#include "syntax/keys.h"

struct reader_options reading_options(struct context *context, const struct call *call)
{
    const struct settings *settings = &context->workspace->settings;
    const int layout = call_key_choice(call, &key_layout);
    const int model = call_key_choice(call, &key_model);
    const int first = call_key_choice(call, &key_first);
    const struct word *column = call_key(call, &key_column);
    return (struct reader_options){.layout = layout >= 0 ? layouts[layout] : NULL,
                                   .model = model >= 0 ? models[model] : NULL,
                                   .chosen = settings->chosen,
                                   .first = first >= 0 ? first : settings->base,
                                   .ties = settings->ties,
                                   .column = column ? column->text : NULL,
                                   .warn = context_warn,
                                   .listener = context};
}

void reading_warn_of_switch(struct context *context, const struct reader *reader)
{
    const struct settings *settings = &context->workspace->settings;
    if (reader->parse.options.model || settings->chosen != settings->model ||
        settings->chosen == reader->model)
        return;
    struct error notice;
    error_set(&notice, "layout %s is a %s problem, so that model is used instead of %s",
              reader->layout->name, reader->model->name, settings->chosen->name);
    error_hint(&notice, "model=%s on 'load' or 'solve' keeps your choice", settings->chosen->name);
    context_warn(context, &notice);
}
