/* Fills in the man page's template, from standard input: the lines @TITLE@, @OPTIONS@ and
 * @COMMANDS@ become what the program itself knows. */
#include <stdio.h>
#include <string.h>

#include "commands/help.h"
#include "commands/registry.h"
#include "shell/options.h"

static void print_text(const char *opening, const char *text, const char *closing)
{
    fputs(opening, stdout);
    for (; *text; text++) {
        if (*text == '-' || *text == '\'' || *text == '\\')
            fputs(*text == '-' ? "\\-" : *text == '\'' ? "\\(aq" : "\\e", stdout);
        else
            putchar(*text);
    }
    fputs(closing, stdout);
}

static void print_options(void)
{
    for (const struct option_help *option = options_help; option->spelling; option++) {
        print_text(".TP\n\\fB", option->spelling, "\\fR\n");
        print_text("", option->meaning, "\n");
    }
}

static void print_command(const struct command *command)
{
    print_text(".TP\n\\fB", command->name, "\\fR");
    print_text(*command->arguments ? " " : "", command->arguments, "\n");
    print_text("", command->help, "\n");
    for (const struct key *const *key = command->keys; *key; key++) {
        char spelling[80];
        print_text(".br\n\\fB", help_spell_key(*key, spelling, sizeof spelling), "\\fR: ");
        print_text("", (*key)->help, "\n");
    }
    print_text(".br\nExample: ", command->example, "\n");
}

static void print_commands(void)
{
    for (const struct command_group *const *group = registry.groups; *group; group++) {
        print_text(".SS ", (*group)->title, "\n");
        for (const struct command *const *command = (*group)->commands; *command; command++)
            print_command(*command);
    }
}

int main(void)
{
    char line[256];
    while (fgets(line, sizeof line, stdin)) {
        if (strcmp(line, "@TITLE@\n") == 0)
            puts(".TH PREFIXWALK 1 " PACKAGE_DATE " \"" PACKAGE_STRING "\" \"User Commands\"");
        else if (strcmp(line, "@OPTIONS@\n") == 0)
            print_options();
        else if (strcmp(line, "@COMMANDS@\n") == 0)
            print_commands();
        else
            fputs(line, stdout);
    }
    return fclose(stdout) != 0;
}
