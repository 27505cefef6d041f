#include "commands/help.h"

#include <stdio.h>

#include "base/text.h"
#include "formats/layout.h"
#include "views/prose.h"

const char *const help_topics[] = {"commands", "models", "layouts", "syntax", NULL};

/* Help is prose, so it is wrapped even when it goes to a pipe. */
static void print_paragraph(struct sink *sink, const char *text)
{
    prose_wrap(sink, text, 0, "", sink->width);
}

void help_print_overview(struct sink *sink, const struct catalog *catalog)
{
    for (const struct command_group *const *group = catalog->groups; *group; group++) {
        char names[128] = "";
        for (const struct command *const *command = (*group)->commands; *command; command++)
            text_append(names, sizeof names, "%s%s", *names ? " " : "", (*command)->name);
        prose_entry(sink, (*group)->title, 10, names);
    }
    print_paragraph(sink, "'help COMMAND' explains one, and 'help commands' sums up all. Other "
                          "topics: models, layouts, syntax. New here? Try 'demo tour'.");
}

const char *help_spell_key(const struct key *key, char *into, size_t size)
{
    snprintf(into, size, "%s=%s", key->name, key->choices ? "" : key->placeholder);
    for (size_t i = 0; key->choices && key->choices[i]; i++)
        text_append(into, size, "%s%s", i > 0 ? "|" : "", key->choices[i]);
    return into;
}

void help_print_command(struct sink *sink, const struct command *command)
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

static void print_commands(struct sink *sink, const struct catalog *catalog)
{
    for (const struct command_group *const *group = catalog->groups; *group; group++) {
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
    print_paragraph(sink, "Each model says what a move costs. In both, walking from neighbour to "
                          "neighbour is cheapest, so two rows of prefix sums answer any query.");
    for (size_t i = 0; i < MODEL_COUNT; i++)
        prose_entry(sink, models[i]->name, 10, models[i]->summary);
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
        {"> FILE", "at the end of a line, sends the result to FILE"},
        {"a[4] = 13", "is 'set 4 13'; a formula such as right[7] - right[3] is printed"},
        {"all=yes", "shows all of a result that was cut to fit the screen"},
        {"Tab", "completes commands, keys and names, if built with GNU readline"},
        {"Ctrl-C", "drops the line, or stops the running command"},
        {"Ctrl-D", "quits"},
    };
    print_paragraph(sink, "One command a line, in any letter case.");
    for (size_t i = 0; i < COUNT_OF(entries); i++)
        prose_entry(sink, entries[i][0], 10, entries[i][1]);
}

void help_print_topic(struct sink *sink, const struct catalog *catalog, size_t topic)
{
    static void (*const printers[])(struct sink *) = {print_models, print_layouts, print_syntax};
    _Static_assert(COUNT_OF(printers) + 2 == COUNT_OF(help_topics), "every topic needs a text");
    if (topic == 0)
        print_commands(sink, catalog);
    else
        printers[topic - 1](sink);
}
