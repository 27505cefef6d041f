/* prefixwalk: a REPL for prefix sums over paths. This is a whole run of it: the files, the commands
 * and the prompt that the options ask for. */
#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "base/interrupt.h"
#include "base/memory.h"
#include "commands/registry.h"
#include "io/outfile.h"
#include "io/path.h"
#include "io/progress.h"
#include "session/load.h"
#include "session/sniff.h"
#include "session/solve.h"
#include "shell/interpreter.h"
#include "shell/options.h"
#include "shell/prompt/editor.h"
#include "views/message.h"
#include "views/prose.h"

static bool may_go_on(const struct interpreter *interpreter)
{
    return !interpreter->session.quits &&
           (interpreter->status == STATUS_OK || interpreter->keeps_going);
}

static void run_data(struct interpreter *interpreter, const struct options *options,
                     struct source *source)
{
    struct context context;
    const struct call no_keys = {0};
    const bool loads = options->is_interactive || options->line_count > 0;
    context_start(&context, &interpreter->session);
    context.confirms = context.advises = options->is_interactive || options->echoes;
    const bool ran = loads ? load_data(&context, &no_keys, source)
                           : solve_data(&context, &no_keys, source, options->file_count > 1);
    progress_finish();
    if (!ran)
        interpreter_fail(interpreter, &context.error);
    context_end(&context);
}

static void advise_on_missing_file(const char *word, struct error *error)
{
    const struct command *near = catalog_suggest(&registry, word);
    if (strchr(word, '='))
        error_hint(error, "a key needs a command, as in 'prefixwalk demo tour page=tour.html'");
    else if (near)
        error_hint(error, "did you mean the command '%s'?", near->name);
}

static void run_file(struct interpreter *interpreter, const struct options *options,
                     const char *path)
{
    struct error error;
    struct source *source = source_open_file(path, &error);
    if (!source && !path_exists(path))
        advise_on_missing_file(path, &error);
    if (!source || !source_require_text(source, &error) ||
        !guard_note_read(&interpreter->session.guard, path, false, &error)) {
        interpreter_fail(interpreter, &error);
    } else if (sniff_is_script(&registry, source)) {
        interpreter_run(interpreter, (struct input){INPUT_SCRIPT, source, .script = source->name});
        return;
    } else {
        run_data(interpreter, options, source);
    }
    source_close(source);
}

static void run_text(struct interpreter *interpreter, const char *text)
{
    struct error error;
    struct source *source = source_open_text("<command>", text, strlen(text), &error);
    if (source)
        interpreter_run(interpreter, (struct input){INPUT_SCRIPT, source, .script = ""});
    else
        interpreter_fail(interpreter, &error);
}

static void run_words(struct interpreter *interpreter, char *const *words)
{
    struct error error;
    const bool is_literal = catalog_find(&registry, *words)->is_literal;
    struct buffer line = {0};
    if (path_exists(*words)) {
        error_set(&error, "%s is taken as a command; write ./%s for the file", *words, *words);
        message_warning(&error);
    }
    for (; *words; words++) {
        (is_literal ? buffer_append_text : words_quote)(&line, *words);
        buffer_append_text(&line, words[1] ? " " : "");
    }
    if (buffer_check(&line, &error))
        interpreter_run_arguments(interpreter, buffer_text(&line));
    else
        interpreter_fail(interpreter, &error);
    buffer_free(&line);
}

static void greet(const struct session *session)
{
    struct sink *sink = sink_standard_output();
    prose_line(sink, PACKAGE_STRING ": prefix sums over paths. 'help' lists the commands.");
    if (workspace_current(&session->workspace)) {
        prose_line(sink,
                   "Try 'path' or 'plot'. 'demo minecraft' is a lesson, and 'demo tour' a tour.");
        return;
    }
    prose_line(sink, "Try 'load 10 8 9 6 8 12 7' and then 'path 1 7'.");
    prose_line(sink, "'demo minecraft' teaches prefix sums, and 'demo tour' shows the commands.");
}

static void run_prompt(struct interpreter *interpreter, bool is_terminal)
{
    struct session *session = &interpreter->session;
    struct error error;
    struct source *source = is_terminal ? terminal_source(&interpreter->terminal, session, &error)
                                        : source_open_file("-", &error);
    if (!source) {
        interpreter_fail(interpreter, &error);
        return;
    }
    if (is_terminal && sink_standard_output()->is_terminal)
        greet(session);
    interpreter_run(interpreter, (struct input){INPUT_PROMPT, source, .script = ""});
    if (!is_terminal)
        source_close(source);
}

static enum status run_all(const struct options *options)
{
    struct interpreter interpreter = {.echoes = options->echoes,
                                      .keeps_going = options->keeps_going};
    struct session *session = &interpreter.session;
    const bool is_terminal = isatty(STDIN_FILENO);
    const bool has_work = options->file_count + options->line_count > 0 || options->words;
    sink_choose_color(options->color);
    if (options->is_safe)
        safe_enable();
    session_start(session, &registry, &options->settings);
    session->has_keyboard = is_terminal;

    for (size_t i = 0; i < options->file_count && may_go_on(&interpreter); i++)
        run_file(&interpreter, options, options->files[i]);
    for (size_t i = 0; i < options->line_count && may_go_on(&interpreter); i++)
        run_text(&interpreter, options->lines[i]);
    if (options->words && may_go_on(&interpreter))
        run_words(&interpreter, options->words);
    const bool wants_prompt = options->is_interactive || (!has_work && is_terminal);
    if (wants_prompt && !session->quits)
        run_prompt(&interpreter, is_terminal);
    else if (!has_work)
        run_file(&interpreter, options, "-");

    interpreter_free(&interpreter);
    return interpreter.status;
}

/* Some file systems report a failed write only when the file is closed. */
static bool close_output(struct error *error)
{
    struct sink *output = sink_standard_output();
    sink_flush(output);
    if (close(STDOUT_FILENO) != 0 && errno != EBADF && output->failure == 0)
        output->failure = errno;
    return sink_check(output, error);
}

int main(int argc, char **argv)
{
    struct options options;
    struct error error;
    enum status status = STATUS_OK;
    interrupt_install();
    if (!options_parse(&options, argc, argv, &error)) {
        message_error(&error, NULL);
        status = error.kind == ERROR_USAGE ? STATUS_USAGE : STATUS_FAILED;
    } else if (options.wants_help) {
        options_print_help(sink_standard_output());
    } else if (options.wants_version) {
        sink_format(sink_standard_output(), "%s\nline editor: %s\n", PACKAGE_STRING, editor_name);
    } else {
        status = run_all(&options);
    }
    memory_free(options.files);
    memory_free(options.lines);
    if (!close_output(&error)) {
        interrupt_deliver();
        message_error(&error, NULL);
        status = STATUS_FAILED;
    }
    return (int)status;
}
