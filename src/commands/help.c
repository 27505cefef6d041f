/* help, clear, quit */
#include "commands/help.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "commands/registry.h"
#include "formats/layout.h"
#include "session/context.h"
#include "views/prose.h"

const char *const help_topics[] = {"commands", "models", "sums",       "layouts", "syntax",
                                   "1709b",    "1922c",  "getMinCost", NULL};

/* The last topics, from src/lessons. Each line is a paragraph. */
static const char *const tasks[] = {
#include "lessons/1709b.inc"
    ,
#include "lessons/1922c.inc"
    ,
#include "lessons/getMinCost.inc"
};

/* Help is prose, so it is wrapped even when it goes to a pipe. */
static void print_paragraph(struct sink *sink, const char *text)
{
    prose_wrap(sink, text, 0, "", sink->width);
}

static void print_overview(struct sink *sink)
{
    for (const struct command_group *const *group = registry.groups; *group; group++) {
        char names[128] = "";
        for (const struct command *const *command = (*group)->commands; *command; command++)
            text_append(names, sizeof names, "%s%s", *names ? " " : "", (*command)->name);
        prose_entry(sink, (*group)->title, 10, names);
    }
    print_paragraph(sink,
                    "'help COMMAND' explains one, and 'help commands' gives each a line. Other "
                    "topics: models, sums, layouts, syntax, and the tasks 1709b, 1922c and "
                    "getMinCost. New here? Try 'demo tour'.");
}

const char *help_spell_key(const struct key *key, char *into, size_t size)
{
    snprintf(into, size, "%s=%s", key->name, key->choices ? "" : key->placeholder);
    for (size_t i = 0; key->choices && key->choices[i]; i++)
        text_append(into, size, "%s%s", i > 0 ? "|" : "", key->choices[i]);
    return into;
}

static void print_command(struct sink *sink, const struct command *command)
{
    sink_style(sink, STYLE_STRONG);
    prose_line(sink, "usage: %s%s%s", command->name, *command->arguments ? " " : "",
               command->arguments);
    sink_style(sink, STYLE_PLAIN);
    print_paragraph(sink, command->help);
    for (const struct key *const *key = command->keys; *key; key++) {
        char term[80];
        prose_entry(sink, help_spell_key(*key, term, sizeof term), 22, (*key)->help);
    }
    prose_line(sink, "example: %s", command->example);
}

static void print_commands(struct sink *sink)
{
    for (const struct command_group *const *group = registry.groups; *group; group++) {
        sink_style(sink, STYLE_STRONG);
        sink_text(sink, (*group)->title);
        sink_style(sink, STYLE_PLAIN);
        sink_char(sink, '\n');
        for (const struct command *const *command = (*group)->commands; *command; command++) {
            char term[80];
            snprintf(term, sizeof term, "%s%s%s", (*command)->name,
                     *(*command)->arguments ? " " : "", (*command)->arguments);
            prose_entry(sink, term, 24, (*command)->summary);
        }
    }
}

static void print_models(struct sink *sink)
{
    print_paragraph(sink, "A model says what a move costs, and 'model NAME' switches to one. In "
                          "both models the cheapest way is to walk from neighbour to neighbour. So "
                          "two rows of prefix sums, one for each direction, answer any query.");
    for (size_t i = 0; i < MODEL_COUNT; i++)
        prose_entry(sink, models[i]->name, 10, models[i]->summary);
}

static void print_sums(struct sink *sink)
{
    static const char *const entries[][2] = {
        {"query sum L R", "the total of the values from L to R, both included"},
        {"explain sum L R", "the subtraction that gives it, and the part that cancels"},
        {"prefix sum", "the values beside the whole row sum[]"},
        {"build sum", "how each cell of sum[] is filled"},
        {"ask sum L R", "asks you for that total"},
        {"practice topic=sums", "a set of such questions"},
        {"demo sums", "a lesson that starts from nothing"},
    };
    print_paragraph(sink,
                    "A prefix sum is a running total. sum[i] is the total of the values up to "
                    "and including index i, and the cell before the first index holds 0. So "
                    "the total from L to R takes one subtraction: sum[R] - sum[L-1].");
    print_paragraph(sink, "For the values 3 6 5 2 8, sum[0] to sum[5] are 0 3 9 14 16 24. The "
                          "total from index 2 to index 4 is sum[4] - sum[1] = 16 - 3 = 13.");
    print_paragraph(sink, "These commands work on any array:");
    for (size_t i = 0; i < COUNT_OF(entries); i++)
        prose_entry(sink, entries[i][0], 19, entries[i][1]);
    print_paragraph(sink, "'explain sum' and 'prefix sum' draw a figure if you add > NAME.svg.");
}

static void print_layouts(struct sink *sink)
{
    print_paragraph(sink, "The layout of data is detected from its first lines; layout= forces it. "
                          "Titles and code fences around it are skipped.");
    for (size_t i = 0; layouts[i]; i++)
        prose_entry(sink, layouts[i]->name, 10, layouts[i]->summary);
}

static void print_syntax(struct sink *sink)
{
    static const char *const entries[][2] = {
        {"key=value", "an optional argument; 'help COMMAND' lists a command's keys"},
        {"\"a b\"", "quotes keep the blanks in a name"},
        {"# text", "a comment, which 'history' keeps and 'demo' narrates"},
        {"> FILE", "at the end of a line, sends the result to FILE; after print or verify, > can "
                   "also mean 'greater than'"},
        {"a[4] = 13", "is short for 'set 4 13'"},
        {"a[4] + 1", "a line that starts with a cell is short for 'print' and that formula"},
        {"all=yes", "shows all of a result that was cut to fit the screen"},
        {"Tab", "completes commands, keys and names, if built with GNU readline"},
        {"Ctrl-C", "drops the line, or stops the running command"},
        {"Ctrl-D", "quits"},
    };
    print_paragraph(sink, "Type one command on each line. Capital letters are fine in its name.");
    for (size_t i = 0; i < COUNT_OF(entries); i++)
        prose_entry(sink, entries[i][0], 10, entries[i][1]);
}

static void print_task(struct sink *sink, const char *text)
{
    for (; *text; text = text_next_line(text)) {
        char paragraph[1024];
        snprintf(paragraph, sizeof paragraph, "%.*s", (int)strcspn(text, "\n"), text);
        print_paragraph(sink, paragraph);
    }
}

static bool refuse_topic(const struct word *word, struct error *error)
{
    const char *name = word->text;
    const struct command *suggested = catalog_suggest(&registry, name);
    const char *near = suggested ? suggested->name : NULL;
    for (size_t i = 0; help_topics[i]; i++)
        if (text_resembles(name, help_topics[i]) &&
            (!near || text_typos(name, help_topics[i]) < text_typos(name, near)))
            near = help_topics[i];
    error_set(error, "there is no help on '%.40s'", name);
    if (near)
        error_hint(error, "did you mean '%s'?", near);
    else
        error_hint(error, "'help' lists the commands and the topics");
    return call_blame(word, error);
}

static bool run_help(struct context *context, const struct call *call)
{
    static void (*const printers[])(struct sink *) = {print_commands, print_models, print_sums,
                                                      print_layouts, print_syntax};
    _Static_assert(COUNT_OF(printers) + COUNT_OF(tasks) + 1 == COUNT_OF(help_topics),
                   "every topic needs a text");
    struct sink *sink = context->view.sink;
    const char *name = call->count > 0 ? call->arguments[0].text : "";
    const struct command *command = catalog_find(&registry, name);
    const int topic = text_find(help_topics, name);
    if (call->count == 0)
        print_overview(sink);
    else if (command)
        print_command(sink, command);
    else if (topic < 0)
        return refuse_topic(&call->arguments[0], &context->error);
    else if ((size_t)topic < COUNT_OF(printers))
        printers[topic](sink);
    else
        print_task(sink, tasks[(size_t)topic - COUNT_OF(printers)]);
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
    .help = "Lists the commands, or explains one. The other topics are commands, models, sums, "
            "layouts and syntax. The topics 1709b, 1922c and getMinCost give the text of that "
            "task, which you can hand out to a class.",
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

static const struct command_group *const groups[] = {
    &array_commands,      &change_commands,    &setting_commands,  &query_commands,
    &inspection_commands, &exploring_commands, &teaching_commands, &testing_commands,
    &script_commands,     &demo_commands,      &session_commands,  NULL,
};

const struct catalog registry = {groups};
