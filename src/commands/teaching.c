/* build, ask, practice */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/text.h"
#include "commands/registry.h"
#include "formats/scan/number.h"
#include "lessons/worksheet.h"
#include "session/current.h"
#include "syntax/keys.h"
#include "views/building.h"
#include "views/prose.h"

static const char *const cost_rows[] = {"right", "left", NULL};

static bool run_build(struct context *context, const struct call *call)
{
    const bool is_left = text_equal(call->arguments[0].text, "left");
    struct track track;
    size_t position = 0;
    if (!current_sums(context, &track))
        return false;
    if (call->count == 1) {
        building_print_row(&context->view, &track, is_left);
        return true;
    }
    return current_position(context, &track, &call->arguments[1], &position) &&
           current_start_walk(context, &track,
                              (struct walk){true, query_between(0, track.length - 1), position,
                                            .kind = WALK_ROW,
                                            .row = is_left ? ROW_LEFT : ROW_RIGHT});
}

static const struct command build_command = {
    .name = "build",
    .arguments = "right|left [INDEX]",
    .counts = TAKES(1) | TAKES(2),
    .choices = cost_rows,
    .keys = {&key_all},
    .summary = "how each cell of a prefix row is filled",
    .help =
        "Lists the formula of each cell, as 'print' takes it. With INDEX it shows the row filled "
        "only that far, with the new cell in [] and what it is made from in (), and the loop "
        "in C. Then 'next' or an empty line fills another cell, and 'back' returns.",
    .example = "build left 4",
    .run = run_build,
};

static bool is_anyone_there(const struct context *context)
{
    return context->session->has_keyboard && context->view.sink->is_terminal &&
           !context->is_redirected && context->view.format == FORMAT_TEXT;
}

static bool is_number(const struct word *word)
{
    return number_is_spelt(word->text, strlen(word->text));
}

static bool pose_route(struct context *context, const struct call *call, struct track *track,
                       struct question *question)
{
    struct query route;
    if (!current_sums(context, track) || !current_route(context, track, call, &route))
        return false;
    question_on_route(question, query_steps(route) == 1 ? QUESTION_STEP : QUESTION_QUERY, track,
                      route);
    return true;
}

/* Leaves the track zeroed if the formula is about no array. */
static bool pose_formula(struct context *context, const struct call *call, struct track *track,
                         struct question *question)
{
    struct buffer text = {0};
    int64_t answer = 0;
    bool is_posed = call_join(call, &text, &context->error) &&
                    current_evaluate(context, buffer_text(&text), track, &answer);
    const char *formula = text_skip_blanks(buffer_text(&text));
    if (is_posed && strlen(formula) > FORMULA_LIMIT)
        is_posed = FAIL(&context->error, "a question may be at most %d bytes long", FORMULA_LIMIT);
    if (is_posed)
        question_on_formula(question, track, formula, answer);
    buffer_free(&text);
    return is_posed;
}

static bool run_ask(struct context *context, const struct call *call)
{
    struct session *session = context->session;
    struct answers *answers = &context->workspace->answers;
    const bool is_route =
        call->count == 2 && is_number(&call->arguments[0]) && is_number(&call->arguments[1]);
    struct track track = {0};
    struct question question;
    if (!session_check_no_quiz(session, &context->error) ||
        !(is_route ? pose_route : pose_formula)(context, call, &track, &question))
        return false;
    if (is_route && !context->is_typed && session->demo &&
        deck_withholds(&session->demo->deck, session->demo->next - 1,
                       question.route.from > question.route.to ? "left[" : "right["))
        question.working_rows[0] = '\0';
    if (!(is_route ? current_answer(context, question.route, question.answer)
                   : answers_replace(answers, question.answer, &context->error)))
        return false;
    if (!is_anyone_there(context)) {
        worksheet_print_answered(&context->view, track.model ? &track : NULL, &question);
        return true;
    }
    worksheet_print_question(context->view.sink, track.model ? &track : NULL, &question);
    return session_push_quiz(session,
                             quiz_open_question(&question, context->workspace,
                                                session->demo && !context->is_typed,
                                                &context->error),
                             &context->error);
}

static const struct command ask_command = {
    .name = "ask",
    .arguments = "FROM TO | EXPRESSION",
    .counts = TAKES_AT_LEAST(1),
    .takes_formula = true,
    .is_question = true,
    .summary = "put a question, and mark the answer",
    .help = "Asks for a route's cost or an expression's value, and waits at the prompt answer> for "
            "a number or an expression. A wrong answer gets another try, with the reason if one "
            "known mistake explains it. An empty line or a third miss shows the worked answer. "
            "Commands still work meanwhile. Without a terminal it prints question and answer.",
    .example = "ask 3 7",
    .run = run_ask,
};

static const struct key key_count = {"count", NULL, "N", "how many questions (default 8)"};
static const struct key key_word = {"seed", NULL, "WORD", "any word; it always gives the same set"};
static const struct key key_key = {"key", keys_yes_or_no, NULL,
                                   "print the set with worked answers"};

static bool choose_seed(const struct word *word, char seed[SEED_SIZE], struct error *error)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    struct random random = {(uint64_t)now.tv_sec << 30 ^ (uint64_t)now.tv_nsec ^
                            (uint64_t)getpid() << 44};
    if (!word)
        snprintf(seed, SEED_SIZE, "%" PRId64, random_between(&random, 100000, 999999));
    else if (*word->text == '\0' || snprintf(seed, SEED_SIZE, "%s", word->text) >= SEED_SIZE)
        return FAIL(error, "a seed is a word of 1 to %d bytes", SEED_SIZE - 1) ||
               call_blame(word, error);
    return true;
}

static bool run_practice(struct context *context, const struct call *call)
{
    struct error *error = &context->error;
    const struct word *word = call_key(call, &key_word);
    const bool has_key = call_key_choice(call, &key_key) == 0;
    struct practice practice;
    char seed[SEED_SIZE];
    int64_t count = 8;
    if (!session_check_no_quiz(context->session, error) ||
        !call_key_number(call, &key_count, 1, PRACTICE_LIMIT, &count, error) ||
        !choose_seed(word, seed, error) ||
        !practice_make(&practice, context->workspace->settings.model, seed, (size_t)count, error))
        return false;
    if (is_anyone_there(context) && !has_key) {
        worksheet_print_heading(context->view.sink, &practice);
        prose_line(context->view.sink, "An empty line shows an answer, and 'stop' leaves.");
        return session_push_quiz(context->session,
                                 quiz_open_practice(&practice, context->workspace, error), error);
    }
    const bool is_printed = worksheet_print(&context->view, &practice, has_key, !word, error);
    practice_free(&practice);
    return is_printed;
}

static const struct command practice_command = {
    .name = "practice",
    .arguments = "[count=N] [seed=WORD]",
    .counts = TAKES(0),
    .keys = {&key_count, &key_word, &key_key},
    .array_use = ARRAY_IGNORED,
    .summary = "a set of questions with a score, or a worksheet",
    .help =
        "Asks questions on small arrays of its own, under the model that 'model' has set, from one "
        "step's cost "
        "to a what-if, and counts the answers that were right at the first try. Your own arrays "
        "are back afterwards. Without a terminal, or with > FILE, it prints the set as a "
        "worksheet.",
    .example = "practice seed=ada",
    .run = run_practice,
};

static const struct command *const commands[] = {&build_command, &ask_command, &practice_command,
                                                 NULL};
const struct command_group teaching_commands = {"Learning", commands};
