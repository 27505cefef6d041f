/* demo, prev, goto, pause, stop */
#include "commands/demos.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "commands/registry.h"
#include "io/path.h"
#include "lessons/lessons.h"
#include "session/context.h"
#include "views/building_code.h"
#include "views/listing.h"
#include "views/page/html.h"

static const struct key key_language = {
    "language", building_language_names, NULL,
    "show the loop with each 'build', and the solution, in this"};

const struct key key_page = {"page", NULL, "FILE.html",
                             "write it as a web page; the same as > FILE.html"};

static struct source *open_script(struct context *context, const struct word *word,
                                  const struct lesson *lesson, enum code_language language)
{
    if (lesson) {
        const char *script = lessons_script(lesson, language);
        return source_open_text(lesson->name, script, strlen(script), &context->error);
    }
    struct source *source = context_open(context, word);
    if (source || path_exists(buffer_text(&context->path)))
        return source;
    error_hint(&context->error, "it is no lesson either; 'demo' lists those");
    for (lesson = lessons; lesson->name; lesson++)
        if (text_resembles(word->text, lesson->name))
            error_hint(&context->error, "did you mean 'demo %s'?", lesson->name);
    return NULL;
}

static bool list_lessons(struct context *context)
{
    if (context->is_redirected && html_is_page(context->view.sink)) {
        error_set(&context->error, "a page needs a lesson or a script to show");
        error_hint(&context->error, "name one, as in 'demo minecraft page=talk.html'");
        return false;
    }
    for (const struct lesson *lesson = lessons; lesson->name; lesson++)
        listing_lesson(&context->view, lesson->name, lesson->summary, lesson == lessons);
    context_advise(context, "'demo NAME' plays a lesson, and 'demo FILE' any script");
    return true;
}

/* The title is the lesson's name, or the file's without its folders and its ending. */
static void begin_page(struct sink *sink, const struct deck *deck, const struct lesson *lesson)
{
    char title[256];
    const char *name = path_name(deck->name);
    const size_t stem = strlen(name) - strlen(path_ending(name));
    snprintf(title, sizeof title, "%.*s", (int)(stem > 0 ? stem : strlen(name)), name);
    html_begin(sink, title, lesson ? lesson->summary : "", true);
    html_element(
        html_markup(sink), "p", "class=\"note\"",
        "The commands here are those of prefixwalk, a program for the terminal. You do not "
        "need it to use this page.");
}

static bool run_demo(struct context *context, const struct call *call)
{
    struct session *session = context->session;
    if (call->count == 0)
        return list_lessons(context);
    if (!session_check_no_quiz(session, &context->error))
        return false;
    if (session->demo) {
        error_set(&context->error, "a demo is already playing");
        error_hint(&context->error, "'stop' leaves it");
        return false;
    }
    const struct lesson *lesson = lessons_find(call->arguments[0].text);
    const struct settings settings = lesson ? settings_default() : session->first_settings;
    const int chosen = call_key_choice(call, &key_language);
    const enum code_language language = chosen < 0 ? CODE_C : (enum code_language)chosen;
    struct source *source = open_script(context, &call->arguments[0], lesson, language);
    struct deck deck;
    const enum deck_kind of_file = html_is_page(context->view.sink) ? DECK_PAGE : DECK_SCRIPT;
    const enum deck_kind kind = lesson ? DECK_LESSON : of_file;
    const bool read = source && deck_read(&deck, source, kind, session->catalog, &context->error);
    source_close(source);
    const bool has_audience = session->has_keyboard && context->view.sink->is_terminal;
    struct demo *demo =
        read ? demo_open(&deck, has_audience, context->workspace, &settings, &context->error)
             : NULL;
    if (!demo)
        return false;
    if (html_is_page(context->view.sink))
        begin_page(context->view.sink, &demo->deck, lesson);
    demo->language = language;
    demo->has_language = chosen >= 0;
    if (session_push(session, (struct input){INPUT_DEMO, .script = lesson ? "" : deck.name},
                     &context->error))
        session->demo = demo;
    else
        demo_close(demo);
    return session->demo != NULL;
}

static const struct command demo_command = {
    .name = "demo",
    .arguments = "[NAME | FILE]",
    .counts = TAKES(0) | TAKES(1),
    .keys = {&key_language, &key_page},
    .completion = COMPLETE_LESSONS,
    .is_unrecorded = true,
    .summary = "list the lessons, or play one, or any script",
    .help = "Plays a script as a presentation. Its comments are the narration, and Enter runs the "
            "next command. In between, type any command to answer a question; Enter then resumes "
            "from the demo's own state. Your arrays and settings come back afterwards. "
            "With readline, Page Down and Page Up at an empty prompt go on and back, so a clicker "
            "works. "
            "With page= it writes one web page in place of playing, which needs no network and "
            "marks the answers to its questions.",
    .example = "demo tour",
    .run = run_demo,
};

static bool require_demo(struct context *context)
{
    if (context->session->demo)
        return true;
    error_set(&context->error, "no demo is playing");
    error_hint(&context->error, "'demo' lists the lessons");
    return false;
}

static bool require_presenter(struct context *context, const struct call *call)
{
    return require_demo(context) &&
           ((context->is_typed && context->session->demo->has_audience) ||
            FAIL(&context->error, "%s is for the presenter to type between two steps",
                 call->command->name));
}

static bool run_prev(struct context *context, const struct call *call)
{
    struct demo *demo = context->session->demo;
    if (!require_presenter(context, call))
        return false;
    if (demo->next == 0)
        return FAIL(&context->error, "this is the first step");
    demo_aim(demo, demo->next - 1);
    return true;
}

static const struct command prev_command = {
    .name = "prev",
    .arguments = "",
    .counts = TAKES(0),
    .is_unrecorded = true,
    .summary = "go back one step of the demo",
    .help = "Restores the arrays and settings from before the demo's last step, and shows that "
            "step's narration again. No command is run until you press Enter.",
    .example = "prev",
    .run = run_prev,
};

static bool run_goto(struct context *context, const struct call *call)
{
    struct demo *demo = context->session->demo;
    int64_t step = 0;
    if (!require_presenter(context, call) ||
        !call_number(&call->arguments[0], "a step", 1, (int64_t)demo->deck.count, &step,
                     &context->error))
        return false;
    demo_aim(demo, (size_t)step - 1);
    return true;
}

static const struct command goto_command = {
    .name = "goto",
    .arguments = "STEP",
    .counts = TAKES(1),
    .is_unrecorded = true,
    .summary = "jump to a step of the demo, either way",
    .help = "Goes to the step with that number in the prompt, and shows its narration. On the way "
            "forwards the steps between are run unseen, and their questions skipped.",
    .example = "goto 5",
    .run = run_goto,
};

static bool run_pause(struct context *context, const struct call *call)
{
    (void)context;
    (void)call;
    return true;
}

static const struct command pause_command = {
    .name = "pause",
    .arguments = "",
    .counts = TAKES(0),
    .array_use = ARRAY_IGNORED,
    .is_unechoed = true,
    .summary = "in a script: a step with narration alone",
    .help = "Does nothing. In a demo, the comments before it are thus a step of their own.",
    .example = "pause",
    .run = run_pause,
};

/* A lone question that a demo has put is part of the demo, so `stop` leaves both. */
static bool is_question_of_demo(const struct session *session)
{
    return session->demo && session->quiz->puts_back && session->quiz->practice.count == 0;
}

static bool run_stop(struct context *context, const struct call *call)
{
    struct session *session = context->session;
    (void)call;
    if (session->quiz && !is_question_of_demo(session))
        quiz_stop(session->quiz);
    else if (require_demo(context))
        demo_stop(session->demo);
    else
        return false;
    return true;
}

static const struct command stop_command = {
    .name = "stop",
    .arguments = "",
    .counts = TAKES(0),
    .is_unrecorded = true,
    .summary = "leave the demo, or the practice",
    .help = "Leaves the demo, the practice set or the question, and brings back your own arrays "
            "and settings.",
    .example = "stop",
    .run = run_stop,
};

static const struct command *const commands[] = {&demo_command,  &prev_command, &goto_command,
                                                 &pause_command, &stop_command, NULL};
const struct command_group demo_commands = {"Demos", commands};
