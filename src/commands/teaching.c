/* ask, hint, practice */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/text.h"
#include "commands/demos.h"
#include "commands/filling.h"
#include "commands/registry.h"
#include "formats/scan/number.h"
#include "lessons/handout.h"
#include "session/current.h"
#include "syntax/call.h"
#include "views/page/html.h"
#include "views/prose.h"

static bool is_anyone_there(const struct context *context)
{
    const bool is_on_terminal = context->view.sink->is_terminal && !context->is_redirected;
    return context->session->has_keyboard && is_on_terminal && context->view.format == FORMAT_TEXT;
}

/* Whether the arguments from `first` on are two numbers. */
static bool has_two_numbers(const struct call *call, size_t first)
{
    bool has = call->count == first + 2;
    for (size_t i = first; has && i < call->count; i++)
        has = number_is_spelt(call->arguments[i].text, strlen(call->arguments[i].text));
    return has;
}

static bool pose_route(struct context *context, const struct call *call, struct track *track,
                       struct question *question)
{
    const struct demo *demo = context->session->demo;
    struct query route;
    if (!current_sums(context, track) || !current_route(context, track, call, &route))
        return false;
    /* A lesson that has not yet taught the route's row must not use it in hints. */
    const char *row = route.from > route.to ? "left[" : "right[";
    const bool is_step_of_demo = demo && !context->is_typed;
    const bool lacks_row = is_step_of_demo && deck_withholds(&demo->deck, demo->next - 1, row);
    const enum question_kind kind = lacks_row ? QUESTION_WALK : QUESTION_QUERY;
    question_on_route(question, query_steps(route) == 1 ? QUESTION_STEP : kind, track, route);
    return current_answer(context, route, question->answer);
}

static bool pose_range(struct context *context, const struct call *call, struct track *track,
                       struct question *question)
{
    struct query ends;
    if (!current_row(context, track, ROW_SUM) ||
        !current_range(context, track, call->arguments + 1, 2, &ends) ||
        !track_check_total(track, query_high(ends), &context->error))
        return false;
    question_on_route(question, QUESTION_RANGE, track,
                      query_between(query_low(ends), query_high(ends)));
    return answers_replace(&context->workspace->answers, question->answer, &context->error);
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
    return is_posed && answers_replace(&context->workspace->answers, answer, &context->error);
}

static bool pose(struct context *context, const struct call *call, struct track *track,
                 struct question *question)
{
    if (has_two_numbers(call, 0))
        return pose_route(context, call, track, question);
    if (has_two_numbers(call, 1) && text_equal(call->arguments[0].text, row_names[ROW_SUM]))
        return pose_range(context, call, track, question);
    return pose_formula(context, call, track, question);
}

static bool run_ask(struct context *context, const struct call *call)
{
    struct session *session = context->session;
    struct track track = {0};
    struct question question;
    if (!session_check_no_quiz(session, &context->error) || !pose(context, call, &track, &question))
        return false;
    if (html_is_page(context->view.sink)) {
        handout_write_question(context->view.sink, track.model ? &track : NULL, &question);
        return true;
    }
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
    .arguments = "[sum] FROM TO | EXPRESSION",
    .counts = TAKES_AT_LEAST(1),
    .takes_formula = true,
    .is_question = true,
    .summary = "put a question, and mark the answer",
    .help =
        "Asks for a route's cost, with 'sum' for the total of the values from FROM to TO, or for "
        "an expression's value, and waits at the prompt answer> for a number or an expression. "
        "A wrong answer gets another try, with the reason if a known mistake explains it. "
        "'hint' helps, and an empty line or a third miss shows the worked answer. Commands "
        "still work meanwhile. Without a terminal it prints question and answer.",
    .example = "ask 3 7",
    .run = run_ask,
};

static bool run_hint(struct context *context, const struct call *call)
{
    struct session *session = context->session;
    (void)call;
    if (session->quiz) {
        quiz_hint(session->quiz, context->view.sink);
        return true;
    }
    error_set(&context->error, "no question is waiting");
    error_hint(&context->error, "%s",
               session->demo ? "Enter goes on; 'hint' works at the prompt answer>"
                             : "'ask FROM TO' puts one, and 'practice' a set");
    return false;
}

static const struct command hint_command = {
    .name = "hint",
    .arguments = "",
    .counts = TAKES(0),
    .array_use = ARRAY_IGNORED,
    .is_unrecorded = true,
    .summary = "at a question: the next step of the method",
    .help =
        "At the prompt answer> it says what to do next, such as which row to use and then which "
        "two cells, but never the answer. It uses no try. A lone ? there does the same.",
    .example = "hint",
    .run = run_hint,
};

static const char *const sheet_names[] = {"yes", "no", "only", NULL}; /* as enum sheet */

static const struct key key_topic = {"topic", practice_topic_names, NULL,
                                     "costs from values (default), from rows, or range sums"};
static const struct key key_count = {"count", NULL, "N", "how many questions (default 8)"};
static const struct key key_word = {"seed", NULL, "WORD", "any word; it always gives the same set"};
static const struct key key_key = {"key", sheet_names, NULL,
                                   "print the set with worked answers, or only those"};
static const struct key key_array = {"array", NULL, "NAME", "ask about this array of yours"};

static void make_seed(char seed[SEED_SIZE])
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    struct random random = {(uint64_t)now.tv_sec << 30 ^ (uint64_t)now.tv_nsec ^
                            (uint64_t)getpid() << 44};
    snprintf(seed, SEED_SIZE, "%" PRId64, random_between(&random, 100000, 999999));
}

/* A seed must give its sheet back when it is read off the paper, so all of it must show there. */
static bool take_seed(const struct word *word, char seed[SEED_SIZE], struct error *error)
{
    if (*word->text == '\0' || snprintf(seed, SEED_SIZE, "%s", word->text) >= SEED_SIZE)
        return FAIL(error, "a seed is a word of 1 to %d bytes", SEED_SIZE - 1) ||
               call_blame(word, error);
    for (const char *next = seed; *next;) {
        uint32_t character;
        next += text_decode(next, &character);
        const bool is_unseen = character == 0xfeff || (character >= 0x200b && character <= 0x200f);
        if (text_is_printable(character) && !is_unseen)
            continue;
        if (character == TEXT_INVALID)
            error_set(error, "a seed must be printable, but this one is not UTF-8");
        else
            error_set(error, "a seed must be printable, but has the control character U+%04" PRIX32,
                      character);
        if (character == '\r')
            error_hint(error, "a list of names with CRLF line ends needs: tr -d '\\r'");
        return call_blame(word, error);
    }
    return true;
}

/* The array that `word` names, or without one just the rules of the current model. */
static bool choose_track(struct context *context, const struct word *word,
                         struct practice *practice, struct track *track)
{
    const struct model *model = context->workspace->settings.model;
    *track = (struct track){model, .first = model->first};
    if (!word)
        return true;
    const struct slot *slot = workspace_find(context->workspace, word->text);
    if (!slot) {
        error_set(&context->error, "there is no array named '%.80s'", word->text);
        error_hint(&context->error,
                   "'arrays' lists them; 'load' calls one main, unless name= says");
        return call_blame(word, &context->error);
    }
    snprintf(practice->array, sizeof practice->array, "%s", slot->name);
    *track = workspace_track(context->workspace, slot->array);
    return true;
}

static bool make_practice(struct context *context, const struct call *call,
                          struct practice *practice)
{
    struct error *error = &context->error;
    const struct word *seed = call_key(call, &key_word);
    const int topic = call_key_choice(call, &key_topic);
    struct track track;
    int64_t count = 8;
    if (!call_key_number(call, &key_count, 1, PRACTICE_LIMIT, &count, error))
        return false;
    *practice =
        (struct practice){topic < 0 ? TOPIC_ROUTES : (enum topic)topic, .count = (size_t)count};
    if (!seed)
        make_seed(practice->seed);
    return (!seed || take_seed(seed, practice->seed, error)) &&
           choose_track(context, call_key(call, &key_array), practice, &track) &&
           practice_make(practice, &track, error);
}

static bool run_practice(struct context *context, const struct call *call)
{
    struct error *error = &context->error;
    struct sink *sink = context->view.sink;
    const int chosen = call_key_choice(call, &key_key);
    const enum sheet sheet = chosen < 0 ? SHEET_WITHOUT_KEY : (enum sheet)chosen;
    struct practice practice;
    if (!session_check_no_quiz(context->session, error) || !make_practice(context, call, &practice))
        return false;
    if (is_anyone_there(context) && sheet == SHEET_WITHOUT_KEY) {
        worksheet_print_seed(sink, &practice);
        worksheet_print_rules(sink, &practice);
        prose_line(sink, "'hint' helps, an empty line shows the answer, 'stop' leaves.");
        return session_push_quiz(context->session,
                                 quiz_open_practice(&practice, context->workspace, error), error);
    }
    if (!html_is_page(sink))
        worksheet_print(&context->view, &practice, sheet, !call_key(call, &key_word));
    else if (context->is_redirected)
        handout_write_sheet(sink, &practice, sheet);
    else
        handout_write_set(sink, &practice, sheet);
    practice_free(&practice);
    return true;
}

static const struct command practice_command = {
    .name = "practice",
    .arguments = "[topic=T] [seed=WORD]",
    .counts = TAKES(0),
    .keys = {&key_topic, &key_count, &key_word, &key_key, &key_array, &key_page},
    .array_use = ARRAY_IGNORED,
    .summary = "a set of questions with a score, or a worksheet",
    .help = "Asks questions on small arrays of its own, under the model that 'model' has set, and "
            "counts the answers that were right at the first try. Your own arrays are back "
            "afterwards. Without a terminal, or with > FILE, it prints the set as a worksheet. "
            "With page= that is a web page to print, and with key=yes too the page marks answers.",
    .example = "practice topic=rows seed=ada",
    .run = run_practice,
};

static const struct command *const commands[] = {&build_command, &ask_command, &hint_command,
                                                 &practice_command, NULL};
const struct command_group teaching_commands = {"Learning", commands};
