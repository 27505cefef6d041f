/* load, show, arrays, use */
#include <string.h>

#include "base/text.h"
#include "commands/registry.h"
#include "formats/scan/number.h"
#include "io/path.h"
#include "session/current.h"
#include "session/load.h"
#include "syntax/keys.h"
#include "views/listing.h"

/* Whether a lone argument is values. A number wins over a file, and a file over anything else. */
static bool is_values(struct context *context, const struct word *word, const char *path)
{
    const char *text = word->text;
    const bool is_number = number_is_spelt(text, strlen(text));
    const bool is_file = path_exists(path);
    if (is_number && is_file)
        WARN(&context->warner, "", "%.40s is taken as a number; write ./%.40s for the file", text,
             text);
    if (is_number || is_file || strcmp(text, "-") == 0)
        return is_number;
    const bool has_only_numbers = text[strspn(text, "0123456789,;+-.^eE() ")] == '\0';
    const bool is_damaged_list = text_is_digit(*text) && strpbrk(text, ", ") && !strchr(text, '.');
    return strpbrk(text, "[{") || has_only_numbers || is_damaged_list;
}

/* Reads the arguments where they stand in the line, so that an error's column is the line's. */
static bool load_arguments(struct context *context, const struct call *call)
{
    struct buffer text = {0};
    struct source *source =
        call_join(call, &text, &context->error)
            ? source_open_text("", buffer_text(&text), text.length, &context->error)
            : NULL;
    const bool loaded = source && load_data(context, call, source);
    const struct word *last = &call->arguments[call->count - 1];
    const char *dot = strrchr(last->text, '.');
    if (!loaded && call->count > 1 && dot && text_is_letter(dot[1]))
        error_hint(&context->error, "load takes one file, and a name with blanks needs quotes");
    source_close(source);
    buffer_free(&text);
    return loaded;
}

static bool run_load(struct context *context, const struct call *call)
{
    if (call->block)
        return load_data(context, call, call->block);
    const char *path = context_path(context, &call->arguments[0]);
    if (!path)
        return false;
    if (call->count > 1 || is_values(context, &call->arguments[0], path))
        return load_arguments(context, call);
    struct source *source = context_open(context, &call->arguments[0]);
    const bool loaded = source && load_data(context, call, source);
    source_close(source);
    return loaded;
}

static const struct command load_command = {
    .name = "load",
    .arguments = "[VALUES... | FILE]",
    .counts = TAKES_AT_LEAST(0),
    .keys = {&key_name, &key_layout, &key_model, &key_first, &key_case, &key_column,
             &load_key_scale, &load_key_skip, &load_key_footer},
    .completion = COMPLETE_FILES,
    .takes_block = true,
    .array_use = ARRAY_MADE,
    .summary = "load an array, and its queries if it has any",
    .help =
        "Loads the values given, or a file, or else the following lines up to a line 'end'. "
        "Data of several lines can simply be pasted at the prompt. It says which lines it took. "
        "If the data can be read in two ways, it loads nothing and shows the key for each. "
        "A problem, which is values with queries, brings its own model; see 'help layouts'.",
    .example = "load 10 8 9 6 8 12 7",
    .run = run_load,
};

static bool run_show(struct context *context, const struct call *call)
{
    struct track track;
    struct query range;
    if (!current_track(context, &track) ||
        !current_range(context, &track, call->arguments, call->count, &range))
        return false;
    listing_values(&context->view, workspace_current(context->workspace)->name, &track, range);
    return true;
}

static const struct command show_command = {
    .name = "show",
    .arguments = "[FROM TO]",
    .counts = TAKES(0) | TAKES(2),
    .keys = {&key_all},
    .summary = "print the values",
    .help = "Prints the current array's values, all of them or those from FROM to TO.",
    .example = "show 2 5",
    .run = run_show,
};

static bool run_arrays(struct context *context, const struct call *call)
{
    (void)call;
    listing_arrays(&context->view, context->workspace);
    if (context->workspace->slot_count == 0)
        context_advise(context, "no arrays yet; 'load' or 'generate' makes one");
    return true;
}

static const struct command arrays_command = {
    .name = "arrays",
    .arguments = "",
    .counts = TAKES(0),
    .keys = {&key_all},
    .array_use = ARRAY_IGNORED,
    .summary = "list the named arrays",
    .help = "Lists the arrays, with a * before the current one. The key name= of 'load' and "
            "'generate' makes more.",
    .example = "arrays",
    .run = run_arrays,
};

static bool run_use(struct context *context, const struct call *call)
{
    const struct slot *slot = workspace_find(context->workspace, call->arguments[0].text);
    char description[96];
    if (!slot) {
        error_set(&context->error, "there is no array named '%.80s'", call->arguments[0].text);
        error_hint(&context->error, "'arrays' lists them");
        return call_blame(&call->arguments[0], &context->error);
    }
    workspace_use(context->workspace, slot);
    context_confirm(context, "using %s: %s", slot->name,
                    current_describe(context, description, sizeof description));
    current_check_fit(context);
    return true;
}

static const struct command use_command = {
    .name = "use",
    .arguments = "NAME",
    .counts = TAKES(1),
    .completion = COMPLETE_ARRAYS,
    .summary = "make another array the current one",
    .help = "Makes the array NAME the one that other commands work on. The model stays as it is.",
    .example = "use main",
    .run = run_use,
};

static const struct command *const commands[] = {&load_command, &show_command, &arrays_command,
                                                 &use_command, NULL};
const struct command_group array_commands = {"Arrays", commands};
