#include "shell/interpreter.h"

#include <inttypes.h>
#include <string.h>

#include "base/interrupt.h"
#include "base/text.h"
#include "formats/scan/number.h"
#include "io/progress.h"
#include "shell/execute.h"
#include "shell/prompt/keyboard.h"
#include "syntax/shorthand.h"
#include "views/message.h"
#include "views/page/html.h"
#include "views/prose.h"

/* Whether someone is at a prompt for this input, so that no error ends it. */
static bool is_attended(const struct session *session, const struct input *input)
{
    if (input->kind == INPUT_DEMO)
        return session->demo && session->demo->has_audience;
    return input->kind == INPUT_PROMPT || input->kind == INPUT_QUIZ;
}

/* The depth of the topmost attended input; 0 if there is none. */
static size_t attended_depth(const struct session *session)
{
    size_t depth = session->depth;
    while (depth > 0 && !is_attended(session, &session->inputs[depth - 1]))
        depth--;
    return depth;
}

static void unwind(struct interpreter *interpreter, size_t depth, bool keeps_output)
{
    struct session *session = &interpreter->session;
    struct error error;
    while (session->depth > depth) {
        if (session_pop(session, keeps_output, &error))
            continue;
        message_error(&error, NULL);
        session_give_up_pages(session);
        if (attended_depth(session) == 0)
            interpreter->status = STATUS_FAILED;
    }
}

static void give_up_restore(struct interpreter *interpreter)
{
    struct session *session = &interpreter->session;
    struct source *source = session_top(session)->source;
    const bool is_cut = !source->may_block && source_peek(source, 0) < 0 && !source->failed;
    struct error notice;
    error_set(&notice, "nothing was restored from %.300s%s", source->name,
              is_cut ? ", which ends too soon" : "");
    message_counted_warning(&notice);
    session->holds_misfit = false;
    unwind(interpreter, session->depth - 1, false);
}

static bool end_quiz(struct session *session, struct error *error)
{
    quiz_conclude(session->quiz, session_sink(session));
    return session_pop(session, true, error);
}

static void handle_interrupt(struct interpreter *interpreter, bool was_running)
{
    struct session *session = &interpreter->session;
    struct error ignored;
    if (session->demo)
        demo_halt(session->demo);
    if (!was_running && session->quiz && session_top(session)->kind == INPUT_QUIZ)
        end_quiz(session, &ignored);
    const size_t depth = attended_depth(session);
    /* With nobody at a prompt the signal stays pending, and ends the program. */
    session->quits = depth == 0 || !interrupt_dismiss();
    unwind(interpreter, session->quits ? 0 : depth, false);
    terminal_resume(&interpreter->terminal);
    if (was_running && !session->quits) {
        if (session->has_keyboard)
            keyboard_settle();
        sink_standard_output()->used = 0;
        sink_style(sink_standard_output(), STYLE_PLAIN);
        sink_text(sink_standard_output(), "\ninterrupted\n");
    }
}

/* `top` is the input that has failed, or NULL. */
static enum status status_for(enum error_kind kind, const struct input *top)
{
    const bool is_command_line = top && top->kind == INPUT_ARGUMENTS;
    if (kind == ERROR_DIFFERENCE)
        return STATUS_DIFFERENT;
    return kind == ERROR_USAGE && is_command_line ? STATUS_USAGE : STATUS_FAILED;
}

/* Counts a failure in the exit status, and ends the scripts that it stops. */
static void count_error(struct interpreter *interpreter, enum error_kind kind)
{
    struct session *session = &interpreter->session;
    const struct input *top = session->depth > 0 ? session_top(session) : NULL;
    const size_t depth = attended_depth(session);
    if (depth == 0 && interpreter->status != STATUS_FAILED)
        interpreter->status = status_for(kind, top);
    interpreter->failures++;
    session_give_up_pages(session);
    if (top && top->before)
        give_up_restore(interpreter);
    if (kind == ERROR_RUNAWAY || !interpreter->keeps_going)
        unwind(interpreter, depth, kind == ERROR_DIFFERENCE);
    /* If standard output has failed, no later result could be seen, so the program ends. */
    if (kind != ERROR_DIFFERENCE && sink_standard_output()->failure != 0) {
        interpreter->status = STATUS_FAILED;
        session->quits = true;
        sink_standard_output()->failure = 0;
        sink_standard_output()->used = 0;
    }
}

void interpreter_fail(struct interpreter *interpreter, const struct error *error)
{
    if (interrupt_pending()) {
        handle_interrupt(interpreter, false);
        return;
    }
    message_error(error, NULL);
    count_error(interpreter, error->kind);
}

static void print_error(struct context *context, const char *line)
{
    struct error *error = &context->error;
    if (error->file[0] == '\0') {
        if (*context->file && error->column == 0)
            error->column = (size_t)(text_skip_blanks(line) - line) + 1;
        error_place(error, context->file, context->line);
        message_error(error, line);
        return;
    }
    message_error(error, NULL);
    if (*context->file && strcmp(context->file, error->file) != 0) {
        prose_line(sink_standard_error(), "  read by %.300s:%" PRIu64, context->file,
                   context->line);
        sink_flush(sink_standard_error());
    }
}

static void report(struct interpreter *interpreter, struct context *context,
                   const struct command_line *line, bool ran)
{
    struct session *session = &interpreter->session;
    const struct source *typed = interpreter->terminal.source;
    progress_finish();
    if (interrupt_pending()) {
        /* A command that has finished stands, and Ctrl-C then stops only the script around it. */
        const bool is_in_script = session_top(session)->kind == INPUT_SCRIPT;
        const bool was_typing_block = typed && typed->failed;
        handle_interrupt(interpreter, ran ? is_in_script : !was_typing_block);
    } else if (!ran) {
        print_error(context, line->text);
        count_error(interpreter, context->error.kind);
    } else if (context->found_difference) {
        count_error(interpreter, ERROR_DIFFERENCE);
    }
    if (typed && line->source == typed && typed->ended) /* Ctrl-D in a block ends only the block */
        terminal_resume(&interpreter->terminal);
}

/* Whether a message should name the file and line. An audience has just seen the command. */
static bool has_place(const struct session *session, const struct input *input)
{
    const struct demo *demo = session->demo;
    if (input->kind != INPUT_STEP || !demo)
        return input->kind == INPUT_SCRIPT;
    const bool was_seen = demo->has_audience && !demo->is_unseen;
    return !was_seen && !demo->deck.is_lesson;
}

/* `history` lists the outermost input's lines, while they act on the user's own arrays. */
static bool is_for_history(const struct session *session, const struct input *input)
{
    const bool is_outermost = session->depth == (input->kind == INPUT_QUIZ ? 2U : 1U);
    const bool is_borrowed = session->demo || (session->quiz && session->quiz->puts_back);
    return is_outermost && !is_borrowed;
}

/* Whether someone follows the commands as they run, and so wants to hear what each has done. */
static bool is_watched(const struct interpreter *interpreter)
{
    const struct session *session = &interpreter->session;
    const bool is_teaching = session->demo || session->quiz;
    return interpreter->echoes || is_teaching || session->inputs[0].kind == INPUT_PROMPT;
}

/* Runs a line on behalf of the top input. */
static void run_line(struct interpreter *interpreter, struct command_line *line)
{
    struct session *session = &interpreter->session;
    struct input *input = session_top(session);
    struct sink *sink = session_sink(session);
    struct context context;
    const bool is_check = input->kind == INPUT_STEP && input->has_run;
    const bool is_at_terminal = line->source == interpreter->terminal.source;
    input->has_run = true;
    if (input->kind == INPUT_STEP)
        line->echoes = !is_check;
    else /* a page is the same with and without --echo */
        line->echoes = interpreter->echoes && !is_at_terminal && !html_is_page(sink);
    line->records = is_for_history(session, input);
    context_start(&context, session);
    context.is_typed = is_attended(session, input);
    context.script = context.is_typed ? "" : input->script;
    context.file = has_place(session, input) ? line->source->name : "";
    context.line = line->number;
    context.confirms = context.advises = !is_check && is_watched(interpreter);
    sink_measure(sink_standard_output());
    const bool ran = execute_line(&context, line, &interpreter->words);
    html_end_command(sink);
    report(interpreter, &context, line, ran);
    context_end(&context);
}

static bool play_step(struct session *session, struct error *error)
{
    struct input step = {INPUT_STEP, .script = session_top(session)->script};
    return demo_play(session->demo, session_sink(session), &step.source, error) &&
           (!step.source || session_push(session, step, error));
}

/* An empty line at a prompt gives up a question, takes a walk's next step, or plays a demo's. */
static bool go_on(struct session *session, struct command_line *line, struct error *error)
{
    const struct walk *walk = &session->workspace.walk;
    if (session->quiz)
        quiz_reveal(session->quiz, session_sink(session));
    else if (walk_goes_on(walk) && (!session->demo || walk->takes_enter))
        line->text = "next";
    else if (session->demo && session->demo->state == DEMO_HOLDING)
        return demo_narrate(session->demo, session_sink(session), error);
    else if (session->demo)
        return play_step(session, error);
    return true;
}

/* Narration often words the question that its step will put, so a number typed there answers it. */
static bool take_guess(struct interpreter *interpreter, struct command_line *line,
                       struct error *error)
{
    const struct demo *demo = interpreter->session.demo;
    const char *text = text_skip_blanks(line->text);
    const bool is_due = demo->state == DEMO_WAITING && demo->deck.steps[demo->next].is_question;
    const bool is_answer = number_is_spelt(text, strlen(text)) || (is_due && text_is_digit(*text));
    if (!is_answer)
        return true;
    line->text = NULL;
    if (is_due) {
        buffer_append_text(&interpreter->guess, text);
        return play_step(&interpreter->session, error);
    }
    error_set(error, "no question is waiting");
    error_hint(error, "Enter goes on, and 'goto STEP' jumps");
    return false;
}

/* Leaves line->text NULL at the end of the input. */
static bool fetch_line(struct interpreter *interpreter, struct command_line *line,
                       struct error *error)
{
    struct buffer *text = &interpreter->line;
    bool found = false;
    line->number = line->source->line;
    if (!source_read_line(line->source, text, &found, error))
        return false;
    if (found) {
        buffer_truncate(text, text_trimmed_length(text->bytes, text->length));
        line->text = shorthand_skip_prompt(text->bytes);
    }
    if (found && memchr(text->bytes, '\0', text->length))
        error_set(error, "expected a command, found a NUL byte");
    else if (session_follow_restore(&interpreter->session, line->text, line->number, error))
        return true;
    error_place(error, line->source->name, line->number);
    return false;
}

static bool read_line(struct interpreter *interpreter, struct command_line *line,
                      struct error *error)
{
    struct session *session = &interpreter->session;
    const bool is_at_terminal = line->source == interpreter->terminal.source;
    if (!fetch_line(interpreter, line, error)) {
        const size_t depth = session->depth;
        line->text = NULL;
        interpreter_fail(interpreter, error);
        if (is_at_terminal)
            terminal_resume(&interpreter->terminal);
        else /* even under -k, nothing after this can be trusted */
            unwind(interpreter, depth - 1, false);
        return true;
    }
    if (!line->text && session_top(session)->kind == INPUT_QUIZ) { /* Ctrl-D ends only that */
        terminal_resume(&interpreter->terminal);
        return end_quiz(session, error);
    }
    if (!line->text) {
        session->quits = is_at_terminal;
        return session_pop(session, true, error);
    }
    if (*text_skip_blanks(line->text) != '\0')
        return session_top(session)->kind != INPUT_DEMO || take_guess(interpreter, line, error);
    line->text = NULL;
    return !is_attended(session, session_top(session)) || go_on(session, line, error);
}

/* Reads for a demo or a quiz, which have no source of their own. */
static bool read_keyboard(struct interpreter *interpreter, struct command_line *line,
                          struct error *error)
{
    struct buffer *guess = &interpreter->guess;
    line->source = terminal_source(&interpreter->terminal, &interpreter->session, error);
    if (interpreter->session.quiz && guess->length > 0) {
        buffer_truncate(&interpreter->line, 0);
        buffer_append_text(&interpreter->line, guess->bytes);
        line->text = buffer_text(&interpreter->line);
    }
    buffer_truncate(guess, 0);
    if (!line->source)
        unwind(interpreter, interpreter->session.depth - 1, false);
    return line->source && (line->text || read_line(interpreter, line, error));
}

static bool move_demo(struct interpreter *interpreter, struct command_line *line,
                      struct error *error)
{
    struct session *session = &interpreter->session;
    struct demo *demo = session->demo;
    switch (demo->state) {
    case DEMO_STOPPED:
        if (demo->has_audience)
            prose_line(sink_standard_output(),
                       "left the demo; your own arrays and settings are back");
        return session_pop(session, true, error);
    case DEMO_JUMPING:
        return demo_jump(demo, error);
    case DEMO_ARRIVED:
        return demo_narrate(demo, demo->is_unseen ? sink_standard_output() : session_sink(session),
                            error);
    default:
        if (demo->has_audience && demo->next >= demo->goal)
            return read_keyboard(interpreter, line, error);
        return play_step(session, error);
    }
}

static bool move_quiz(struct interpreter *interpreter, struct command_line *line,
                      struct error *error)
{
    struct session *session = &interpreter->session;
    switch (session->quiz->state) {
    case QUIZ_OVER:
        return end_quiz(session, error);
    case QUIZ_DUE:
        return quiz_put(session->quiz, session_sink(session), error);
    default:
        return read_keyboard(interpreter, line, error);
    }
}

/* Makes the top input's next move. That leaves line->text NULL unless there is a line to run. */
static bool take_line(struct interpreter *interpreter, struct command_line *line,
                      struct error *error)
{
    struct session *session = &interpreter->session;
    const struct input *input = session_top(session);
    const struct demo *demo = session->demo;
    if (demo && input->kind == INPUT_DEMO)
        return move_demo(interpreter, line, error);
    if (demo && (demo->state == DEMO_STOPPED || demo->state == DEMO_JUMPING))
        return session_pop(session, demo->state == DEMO_STOPPED, error);
    line->source = input->source; /* of the others, only a quiz has none */
    return line->source ? read_line(interpreter, line, error) : move_quiz(interpreter, line, error);
}

void interpreter_conclude(struct interpreter *interpreter)
{
    session_tell_misfit(&interpreter->session);
    message_count_repeats();
    if (interpreter->failures > 1) {
        sink_flush(sink_standard_output());
        prose_line(sink_standard_error(), "%zu failures in all", interpreter->failures);
        sink_flush(sink_standard_error());
    }
    interpreter->failures = 0;
}

static void run_inputs(struct interpreter *interpreter)
{
    struct session *session = &interpreter->session;
    while (session->depth > 0 && !session->quits) {
        struct command_line line = {0};
        struct error error;
        if (is_attended(session, session_top(session)))
            interpreter_conclude(interpreter);
        if (!take_line(interpreter, &line, &error))
            interpreter_fail(interpreter, &error);
        else if (line.text)
            run_line(interpreter, &line);
    }
    unwind(interpreter, 0, true);
}

void interpreter_run(struct interpreter *interpreter, struct input input)
{
    struct error error;
    if (session_push(&interpreter->session, input, &error))
        run_inputs(interpreter);
}

void interpreter_run_arguments(struct interpreter *interpreter, const char *line)
{
    struct error error;
    const struct input input = {INPUT_ARGUMENTS, source_open_text("", "", 0, &error), .script = ""};
    if (!input.source || !session_push(&interpreter->session, input, &error)) {
        interpreter_fail(interpreter, &error);
        return;
    }
    run_line(interpreter, &(struct command_line){.text = line, .source = input.source});
    run_inputs(interpreter);
}

void interpreter_free(struct interpreter *interpreter)
{
    interpreter_conclude(interpreter);
    session_free(&interpreter->session);
    terminal_close(&interpreter->terminal);
    buffer_free(&interpreter->line);
    buffer_free(&interpreter->guess);
    words_free(&interpreter->words);
}
