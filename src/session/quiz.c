#include "session/quiz.h"

#include <inttypes.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "lessons/worksheet.h"
#include "views/narration.h"
#include "views/prose.h"
#include "workspace/edit.h"

enum { TRIES = 3 };

struct quiz *quiz_open_question(const struct question *question, struct workspace *workspace,
                                bool puts_back, struct error *error)
{
    struct quiz *quiz = memory_allocate(1, sizeof *quiz, error);
    if (!quiz)
        return NULL;
    *quiz = (struct quiz){QUIZ_WAITING, *question, .workspace = workspace, .puts_back = puts_back};
    if (!puts_back || workspace_copy(&quiz->before, workspace, error))
        return quiz;
    memory_free(quiz);
    return NULL;
}

struct quiz *quiz_open_practice(struct practice *practice, struct workspace *workspace,
                                struct error *error)
{
    struct quiz *quiz = memory_allocate(1, sizeof *quiz, error);
    if (!quiz) {
        practice_free(practice);
        return NULL;
    }
    *quiz = (struct quiz){QUIZ_DUE, .practice = *practice, .workspace = workspace,
                          .puts_back = true, .before = *workspace};
    workspace_start(workspace, &quiz->before.settings);
    return quiz;
}

static bool load_exercise(struct quiz *quiz, struct error *error)
{
    const struct track track = practice_track(&quiz->practice, quiz->done);
    struct settings settings = settings_default();
    struct problem_case data = {0};
    settings.model = track.model;
    workspace_free(quiz->workspace);
    workspace_start(quiz->workspace, &settings);
    struct array *array = numbers_append(&data.values, track.values, track.length, error)
                              ? array_create(&data, FIRST_UNSET, error)
                              : NULL;
    const bool is_loaded =
        array && edit_put(quiz->workspace, "practice", "main", array, track.model, error);
    if (is_loaded) { /* for a bare `plot` or `path` */
        workspace_current(quiz->workspace)->has_last_query = true;
        workspace_current(quiz->workspace)->last_query = quiz->practice.exercises[quiz->done].route;
    }
    array_release(array);
    problem_case_free(&data);
    return is_loaded;
}

bool quiz_put(struct quiz *quiz, struct sink *sink, struct error *error)
{
    sink_measure(sink);
    const bool is_put =
        load_exercise(quiz, error) &&
        worksheet_print_exercise(sink, &quiz->practice, quiz->done, true, &quiz->question, error);
    quiz->state = is_put ? QUIZ_WAITING : QUIZ_OVER;
    quiz->misses = 0;
    return is_put;
}

static void move_on(struct quiz *quiz, bool was_missed)
{
    quiz->was_missed[quiz->done++] = was_missed;
    quiz->state = quiz->done < quiz->practice.count ? QUIZ_DUE : QUIZ_OVER;
}

void quiz_reveal(struct quiz *quiz, struct sink *sink)
{
    worksheet_print_working(sink, "The answer is", &quiz->question);
    move_on(quiz, true);
}

static bool is_same_formula(const char *one, const char *other)
{
    for (;; one++, other++) {
        one = text_skip_blanks(one);
        other = text_skip_blanks(other);
        if (*one == '\0' || text_lower(*one) != text_lower(*other))
            return *one == *other;
    }
}

void quiz_mark(struct quiz *quiz, struct sink *sink, const char *text, int64_t number)
{
    const char *nudge = quiz->question.nudge;
    const char *reason = question_reason(&quiz->question, number);
    if (!text_is_digit(*text_skip_blanks(text)) && is_same_formula(text, quiz->question.formula)) {
        prose_line(sink, "That is the question. What does it come to?");
        return;
    }
    const bool is_right = number == quiz->question.answer;
    const char *again = !is_right && ++quiz->misses < TRIES ? " Try again." : "";
    sink_style(sink, is_right ? STYLE_CHEAP : STYLE_COSTLY);
    if (is_right)
        prose_line(sink, "Right: %" PRId64 ".", number);
    else if (reason)
        prose_line(sink, "No: %" PRId64 " %s.%s", number, reason, again);
    else
        prose_line(sink, "No, it is not %" PRId64 ".%s%s%s", number, *again && *nudge ? " " : "",
                   *again ? nudge : "", again);
    sink_style(sink, STYLE_PLAIN);
    if (is_right)
        move_on(quiz, quiz->misses > 0);
    else if (quiz->misses == TRIES)
        quiz_reveal(quiz, sink);
}

void quiz_stop(struct quiz *quiz)
{
    quiz->state = QUIZ_OVER;
}

static void advise(const struct quiz *quiz, struct sink *sink, enum question_kind kind)
{
    static const char *const advice[] = {
        [QUESTION_STEP] = "what one step costs: 'walk' takes one at a time",
        [QUESTION_CELL] = "how the rows are filled: 'build right', 'build left'",
        [QUESTION_QUERY] = "queries, each way: 'path' and 'explain'",
        [QUESTION_EDIT] = "what an edit changes: 'set' reports it",
    };
    char numbers[PRACTICE_LIMIT * 5] = "";
    for (size_t i = 0; i < quiz->done; i++)
        if (quiz->was_missed[i] && quiz->practice.exercises[i].kind == kind)
            text_append(numbers, sizeof numbers, "%s%zu", *numbers ? ", " : "", i + 1);
    if (*numbers)
        prose_line(sink, "  %s (question%s %s)", advice[kind], strchr(numbers, ',') ? "s" : "",
                   numbers);
}

static void print_score(const struct quiz *quiz, struct sink *sink)
{
    const struct practice *practice = &quiz->practice;
    size_t score = 0;
    for (size_t i = 0; i < quiz->done; i++)
        score += !quiz->was_missed[i];
    sink_char(sink, '\n');
    if (quiz->done < practice->count)
        prose_line(sink, "Stopped at question %zu, with %zu of %zu right at the first try.",
                   quiz->done + 1, score, quiz->done);
    else
        prose_line(sink, "%zu of %zu right at the first try.", score, quiz->done);
    if (score < quiz->done)
        prose_line(sink, "Look again at these, which 'demo %s' teaches:", practice->model->name);
    for (enum question_kind kind = QUESTION_STEP; kind <= QUESTION_EDIT; kind++)
        advise(quiz, sink, kind);
    worksheet_print_seed(sink, practice);
}

void quiz_conclude(const struct quiz *quiz, struct sink *sink)
{
    if (quiz->practice.count > 0)
        print_score(quiz, sink);
    else if (quiz->puts_back && quiz->done == 0)
        narration_remark(sink, "skipped; 'prev' asks again");
    else if (quiz->puts_back && !workspace_is_like(quiz->workspace, &quiz->before))
        narration_put_back(sink);
}

void quiz_close(struct quiz *quiz)
{
    if (quiz->puts_back)
        workspace_replace(quiz->workspace, &quiz->before);
    /* `expect` sees the question's answer, not that of a command typed meanwhile. Asking has made
     * room for it. */
    struct error ignored;
    if (!quiz->puts_back)
        answers_replace(&quiz->workspace->answers, quiz->question.answer, &ignored);
    practice_free(&quiz->practice);
    memory_free(quiz);
}
