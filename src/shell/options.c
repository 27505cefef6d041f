#include "shell/options.h"

#include <getopt.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "commands/registry.h"
#include "syntax/call.h"
#include "views/prose.h"

enum { OPERAND = 1, OPTION_BASE = 256, OPTION_TIES, OPTION_FORMAT, OPTION_SAFE, OPTION_COLOR };

static const struct option long_options[] = {
    {"command", required_argument, NULL, 'c'},
    {"interactive", no_argument, NULL, 'i'},
    {"model", required_argument, NULL, 'm'},
    {"base", required_argument, NULL, OPTION_BASE},
    {"ties", required_argument, NULL, OPTION_TIES},
    {"format", required_argument, NULL, OPTION_FORMAT},
    {"echo", no_argument, NULL, 'e'},
    {"keep-going", no_argument, NULL, 'k'},
    {"safe", no_argument, NULL, OPTION_SAFE},
    {"color", required_argument, NULL, OPTION_COLOR},
    {"help", no_argument, NULL, 'h'},
    {"version", no_argument, NULL, 'V'},
    {NULL, 0, NULL, 0},
};

const struct option_help options_help[] = {
    {"-c, --command LINE", "run LINE after the FILEs; may be repeated"},
    {"-i, --interactive",
     "open the prompt afterwards; with -i or -c, a data FILE is loaded instead of solved"},
    {"-m, --model NAME", "start with model minecraft or server"},
    {"--base auto|0|1", "start with that first index"},
    {"--ties RULE", "start with ties refuse, left, right, both or neither"},
    {"--format FORMAT", "print results as text, json or csv"},
    {"-e, --echo", "print prompts, commands and confirmations too"},
    {"-k, --keep-going", "go on after a failed command"},
    {"--safe", "refuse to write a file or to start a program"},
    {"--color WHEN", "auto, always or never"},
    {"-h, --help", "print this help"},
    {"-V, --version", "print the version and the line editor"},
    {NULL, NULL},
};

void options_print_help(struct sink *sink)
{
    sink_text(sink, "usage: prefixwalk [OPTION]...\n"
                    "       prefixwalk [OPTION]... FILE...\n"
                    "       prefixwalk [OPTION]... COMMAND [ARG]...\n\n");
    prose_wrap(
        sink,
        "Prefix sums over paths. By itself, it opens a prompt. A FILE that is a script is run, "
        "and one that is a contest input is solved; - is standard input. A COMMAND is run "
        "once, and 'prefixwalk help' lists them.",
        0, "", sink->width);
    sink_char(sink, '\n');
    for (const struct option_help *option = options_help; option->spelling; option++)
        prose_entry(sink, option->spelling, 20, option->meaning);
    sink_char(sink, '\n');
    prose_wrap(sink,
               "Exit status: 0 success; 1 a command, an input or a write failed; 2 wrong usage; "
               "3 check, stress, verify or expect found a difference.",
               0, "", sink->width);
}

/* Finds the option's value among its choices. */
static bool choose(const char *what, const char *const *choices, int *choice, struct error *error)
{
    *choice = text_find(choices, optarg);
    return call_check_choice(&(struct word){.text = optarg}, what, choices, error);
}

static bool take_setting(struct options *options, int option, struct error *error)
{
    static const char *const color_names[] = {"auto", "always", "never", NULL};
    struct settings *settings = &options->settings;
    int choice;
    if (option == 'm' && choose("model", model_names, &choice, error))
        settings->model = settings->chosen = models[choice];
    else if (option == OPTION_BASE && choose("base", base_names, &choice, error))
        settings->base = FIRST_UNSET + choice;
    else if (option == OPTION_TIES && choose("tie rule", ties_names, &choice, error))
        settings->ties = (enum ties)choice;
    else if (option == OPTION_FORMAT && choose("format", format_names, &choice, error))
        settings->format = (enum format)choice;
    else if (option == OPTION_COLOR && choose("color choice", color_names, &choice, error))
        options->color = (enum color_choice)choice;
    else
        return false;
    return true;
}

static bool refuse_option(int option, const char *word, struct error *error)
{
    if (option == ':')
        error_set(error, "option %.40s needs a value", word);
    else
        error_set(error, "unknown option %.40s", word);
    error_hint(error, "'prefixwalk --help' lists the options");
    for (const struct option *known = long_options; known->name && option != ':'; known++)
        if (text_typos(word + strspn(word, "-"), known->name) <= 2 && strlen(word) > 4)
            error_hint(error, "did you mean --%s?", known->name);
    error->kind = ERROR_USAGE;
    return false;
}

static bool take_option(struct options *options, int option, const char *word, struct error *error)
{
    switch (option) {
    case 'c':
        options->lines[options->line_count++] = optarg;
        return true;
    case 'i':
        return options->is_interactive = true;
    case 'e':
        return options->echoes = true;
    case 'k':
        return options->keeps_going = true;
    case OPTION_SAFE:
        return options->is_safe = true;
    case 'h':
        return options->wants_help = true;
    case 'V':
        return options->wants_version = true;
    case ':':
    case '?':
        return refuse_option(option, word, error);
    default:
        return take_setting(options, option, error);
    }
}

/* Takes a file, or a command with all that follows it. */
static bool take_operand(struct options *options, char *const *words, struct error *error)
{
    if (!catalog_find(&registry, *words)) {
        options->files[options->file_count++] = *words;
        return true;
    }
    options->words = words;
    if (options->file_count == 0)
        return true;
    error_set(error, "the command '%.40s' cannot follow a file", *words);
    error_hint(error, "write -c '%.40s ...' to run it after the file, or ./%.40s for a file",
               *words, *words);
    error->kind = ERROR_USAGE;
    return false;
}

bool options_parse(struct options *options, int argc, char **argv, struct error *error)
{
    *options = (struct options){.settings = settings_default()};
    options->files = memory_allocate((size_t)argc, sizeof *options->files, error);
    options->lines = memory_allocate((size_t)argc, sizeof *options->lines, error);
    if (!options->files || !options->lines)
        return false;
    /* The leading - hands over operands in order, and the : silences getopt's own messages. */
    while (!options->words) {
        const char *word = argv[optind < argc ? optind : 0];
        const int option = getopt_long(argc, argv, "-:c:im:ekhV", long_options, NULL);
        if (option == -1)
            break;
        if (option == OPERAND ? !take_operand(options, argv + optind - 1, error)
                              : !take_option(options, option, word, error))
            return false;
    }
    for (int i = optind; i < argc && !options->words; i++)
        if (!take_operand(options, argv + i, error))
            return false;
    return true;
}
