#include "shell/interpreter.h"

#include <inttypes.h>
#include <string.h>

#include "base/interrupt.h"
#include "base/text.h"
#include "io/progress.h"
#include "session/player.h"
#include "session/save.h"
#include "shell/execute.h"
#include "shell/presenter.h"
#include "shell/prompt/keyboard.h"
#include "views/message.h"
#include "views/prose.h"

static struct input *top_input(struct context *context)
{
    return &context->inputs[context->depth - 1];
}

static bool has_audience(const struct context *context)
{
    return context->player && context->player->waits;
}

/* Whether someone is at a prompt for this input, so that no error ends it. */
static bool is_attended(const struct context *context, const struct input *input)
{
    return input->kind == INPUT_PROMPT || (input->kind == INPUT_DEMO && has_audience(context));
}

/* The depth of the topmost attended input; 0 if there is none. */
static size_t attended_depth(const struct context *context)
{
    size_t depth = context->depth;
    while (depth > 0 && !is_attended(context, &context->inputs[depth - 1]))
        depth--;
    return depth;
}

static void unwind(struct interpreter *interpreter, size_t depth, bool keeps_output)
{
    struct context *context = &interpreter->context;
    while (context->depth > depth) {
        if (context_pop(context, keeps_output))
            continue;
        message_error(&context->error, NULL);
        if (attended_depth(context) == 0)
            interpreter->status = STATUS_FAILED;
    }
}

/* Counts a failure in the exit status, and ends the scripts that it stops. */
static void stop_scripts(struct interpreter *interpreter, enum status status, bool stops_all)
{
    struct context *context = &interpreter->context;
    const size_t depth = attended_depth(context);
    if (depth == 0 && interpreter->status != STATUS_FAILED)
        interpreter->status = status;
    if (stops_all || !interpreter->keeps_going)
        unwind(interpreter, depth, status == STATUS_DIFFERENT);
}

static void print_error(struct context *context, const char *line)
{
    struct error *error = &context->error;
    if (error->file[0] != '\0' || !line) {
        message_error(error, NULL);
        if (line && *context->file && strcmp(context->file, error->file) != 0) {
            prose_line(sink_standard_error(), "  read by %.300s:%" PRIu64, context->file,
                       context->line);
            sink_flush(sink_standard_error());
        }
        return;
    }
    if (*context->file && error->column == 0)
        error->column = (size_t)(text_skip_blanks(line) - line) + 1;
    error_place(error, context->file, context->line);
    message_error(error, line);
}

static void handle_interrupt(struct interpreter *interpreter, bool was_running)
{
    struct context *context = &interpreter->context;
    const size_t depth = attended_depth(context);
    /* With nobody at a prompt the signal stays pending, and ends the program. */
    context->quits = depth == 0 || !interrupt_dismiss();
    unwind(interpreter, context->quits ? 0 : depth, false);
    terminal_resume(&interpreter->terminal);
    if (was_running && !context->quits) {
        keyboard_settle();
        sink_standard_output()->used = 0;
        sink_style(sink_standard_output(), STYLE_PLAIN);
        sink_text(sink_standard_output(), "\ninterrupted\n");
    }
}

/* `line` is the command that failed; NULL if the error came from reading. */
static void handle_error(struct interpreter *interpreter, const char *line)
{
    struct context *context = &interpreter->context;
    const enum error_kind kind = context->error.kind;
    if (interrupt_pending()) {
        const struct source *typed = interpreter->terminal.source;
        handle_interrupt(interpreter, line && !(typed && typed->failed));
        return;
    }
    const bool is_usage =
        kind == ERROR_USAGE && context->depth > 0 && top_input(context)->kind == INPUT_ARGUMENTS;
    print_error(context, line);
    stop_scripts(interpreter,
                 kind == ERROR_DIFFERENCE ? STATUS_DIFFERENT
                 : is_usage               ? STATUS_USAGE
                                          : STATUS_FAILED,
                 kind == ERROR_RUNAWAY);
    if (sink_standard_output()->failure != 0) { /* nothing more can be said */
        interpreter->status = STATUS_FAILED;
        context->quits = true;
        sink_standard_output()->failure = 0;
        sink_standard_output()->used = 0;
    }
}

void interpreter_fail(struct interpreter *interpreter)
{
    handle_error(interpreter, NULL);
}

/* Whether a message should name the file and line. An audience has just seen the command. */
static bool has_place(const struct context *context, const struct input *input)
{
    if (input->kind == INPUT_STEP)
        return context->player && !context->player->waits && !context->player->is_lesson;
    return input->kind == INPUT_SCRIPT;
}

/* Runs a line that came from `source`, on behalf of the top input. */
static void run_line(struct interpreter *interpreter, struct source *source, const char *line,
                     size_t length)
{
    struct context *context = &interpreter->context;
    struct input *input = top_input(context);
    const bool is_check = input->kind == INPUT_STEP && input->has_run;
    const bool is_at_terminal = source == interpreter->terminal.source;
    const struct execution execution = {
        .context = context,
        .words = &interpreter->words,
        .source = source,
        .echoes = input->kind == INPUT_STEP ? !is_check : interpreter->echoes && !is_at_terminal,
        .records = context->depth == 1 && !context->player,
    };
    input->has_run = true;
    context->is_typed = is_attended(context, input);
    context->script = context->is_typed ? "" : input->script;
    context->file = has_place(context, input) ? source->name : "";
    context->confirms = !is_check && (interpreter->echoes || context->player ||
                                      context->inputs[0].kind == INPUT_PROMPT);
    context->found_difference = false;
    sink_measure(sink_standard_output());

    const bool ran = execute_line(&execution, line, length);
    progress_finish();
    if (!ran)
        handle_error(interpreter, line);
    else if (context->found_difference)
        stop_scripts(interpreter, STATUS_DIFFERENT, false);
    if (is_at_terminal && source->ended) /* Ctrl-D in a block ends only the block */
        terminal_resume(&interpreter->terminal);
}

/* An empty line at the prompt plays a demo's next step, or takes a walk's. */
static void go_on(struct interpreter *interpreter, struct source *source)
{
    struct context *context = &interpreter->context;
    const struct walk *walk = &context->workspace->walk;
    if (context->player && !presenter_play_step(context))
        handle_error(interpreter, NULL);
    else if (!context->player && walk->is_active && walk->steps < query_steps(walk->route))
        run_line(interpreter, source, "next", strlen("next"));
}

static bool check_line(struct context *context, const struct source *source,
                       const struct buffer *line)
{
    if (memchr(line->bytes, '\0', line->length))
        error_set(&context->error, "expected a command, found a NUL byte");
    else if (context->line > 1 || save_check_format(line->bytes, &context->error))
        return true;
    error_place(&context->error, source->name, context->line);
    return false;
}

static void read_line(struct interpreter *interpreter, struct source *source)
{
    struct context *context = &interpreter->context;
    struct buffer *line = &interpreter->line;
    const bool is_at_terminal = source == interpreter->terminal.source;
    const size_t depth = context->depth;
    bool found = false;
    context->line = source->line;
    if (!source_read_line(source, line, &found, &context->error) ||
        (found && !check_line(context, source, line))) {
        handle_error(interpreter, NULL);
        if (is_at_terminal)
            terminal_resume(&interpreter->terminal);
        else /* even under -k, nothing after this can be trusted */
            unwind(interpreter, depth - 1, false);
    } else if (!found) {
        context->quits = is_at_terminal;
        if (!context_pop(context, true))
            handle_error(interpreter, NULL);
    } else if (*text_skip_blanks(line->bytes) != '\0') {
        buffer_truncate(line, text_trimmed_length(line->bytes, line->length));
        run_line(interpreter, source, line->bytes, line->length);
    } else if (is_attended(context, top_input(context))) {
        go_on(interpreter, source);
    }
}

static void advance_demo(struct interpreter *interpreter)
{
    struct context *context = &interpreter->context;
    bool advanced = presenter_narrate(context);
    if (advanced && has_audience(context)) {
        struct source *source = terminal_source(&interpreter->terminal, context, &context->error);
        context->player->is_stopped = !source;
        advanced = source != NULL;
        if (source)
            read_line(interpreter, source);
    } else if (advanced && context->player) {
        advanced = presenter_play_step(context);
    }
    if (!advanced)
        handle_error(interpreter, NULL);
}

static void run_inputs(struct interpreter *interpreter)
{
    struct context *context = &interpreter->context;
    while (context->depth > 0 && !context->quits) {
        if (top_input(context)->kind == INPUT_DEMO)
            advance_demo(interpreter);
        else if (context->player && context->player->is_stopped)
            unwind(interpreter, context->depth - 1, true);
        else
            read_line(interpreter, top_input(context)->source);
    }
    unwind(interpreter, 0, true);
}

void interpreter_run(struct interpreter *interpreter, struct input input)
{
    if (context_push(&interpreter->context, input))
        run_inputs(interpreter);
}

void interpreter_run_arguments(struct interpreter *interpreter, const char *line)
{
    struct context *context = &interpreter->context;
    struct source *nothing = source_open_text("", "", 0, &context->error);
    if (!nothing ||
        !context_push(context, (struct input){INPUT_ARGUMENTS, nothing, .script = ""})) {
        handle_error(interpreter, NULL);
        return;
    }
    run_line(interpreter, nothing, line, strlen(line));
    run_inputs(interpreter);
}

void interpreter_free(struct interpreter *interpreter)
{
    context_free(&interpreter->context);
    terminal_close(&interpreter->terminal);
    buffer_free(&interpreter->line);
    words_free(&interpreter->words);
}
