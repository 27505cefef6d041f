/* help, clear, quit */
#include "base/text.h"
#include "commands/help.h"
#include "commands/registry.h"
#include "session/context.h"

static bool run_help(struct context *context, const struct call *call)
{
    const struct catalog *catalog = context->session->catalog;
    struct sink *sink = context->view.sink;
    if (call->count == 0) {
        help_print_overview(sink, catalog);
        return true;
    }
    const char *name = call->arguments[0].text;
    const struct command *command = catalog_find(catalog, name);
    const int topic = text_find(help_topics, name);
    if (command) {
        help_print_command(sink, command);
    } else if (topic >= 0) {
        help_print_topic(sink, catalog, (size_t)topic);
    } else {
        const struct command *suggested = catalog_suggest(catalog, name);
        const char *near = suggested ? suggested->name : NULL;
        for (size_t i = 0; help_topics[i]; i++)
            if (text_resembles(name, help_topics[i]) &&
                (!near || text_typos(name, help_topics[i]) < text_typos(name, near)))
                near = help_topics[i];
        error_set(&context->error, "there is no help on '%.40s'", name);
        if (near)
            error_hint(&context->error, "did you mean '%s'?", near);
        else
            error_hint(&context->error, "'help' lists the commands and the topics");
        return call_blame(&call->arguments[0], &context->error);
    }
    return true;
}

static const struct command help_command = {
    .name = "help",
    .alias = "?",
    .arguments = "[TOPIC]",
    .counts = TAKES(0) | TAKES(1),
    .completion = COMPLETE_TOPICS,
    .array_use = ARRAY_IGNORED,
    .summary = "explain a command or a topic",
    .help = "Lists the commands, or explains one. The other topics are commands, models, layouts "
            "and syntax.",
    .example = "help load",
    .run = run_help,
};

static bool run_clear(struct context *context, const struct call *call)
{
    (void)call;
    if (context->view.sink->has_cursor)
        sink_text(context->view.sink, "\033[H\033[2J");
    return true;
}

static const struct command clear_command = {
    .name = "clear",
    .arguments = "",
    .counts = TAKES(0),
    .array_use = ARRAY_IGNORED,
    .summary = "clear the screen",
    .help = "Clears the screen, if there is one. Arrays and settings stay as they are.",
    .example = "clear",
    .run = run_clear,
};

static bool run_quit(struct context *context, const struct call *call)
{
    (void)call;
    /* A script that ends in `quit` should not close the presenter's session. */
    if (context->session->demo && !context->is_typed)
        demo_stop(context->session->demo);
    else
        context->session->quits = true;
    return true;
}

static const struct command quit_command = {
    .name = "quit",
    .alias = "exit",
    .arguments = "",
    .counts = TAKES(0),
    .is_unrecorded = true,
    .summary = "leave prefixwalk",
    .help =
        "Leaves prefixwalk, as 'exit' and Ctrl-D do. Arrays are not kept unless you 'save' them.",
    .example = "quit",
    .run = run_quit,
};

static const struct command *const commands[] = {&help_command, &clear_command, &quit_command,
                                                 NULL};
const struct command_group session_commands = {"Session", commands};
