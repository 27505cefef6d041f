#include "session/quiz.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "lessons/question_slips.h"
#include "lessons/worksheet.h"
#include "session/demo.h"
#include "views/prose.h"
#include "workspace/edit.h"
#include "workspace/workspace.h"

enum { TRIES = 3, NUMBERS_SIZE = 5 * PRACTICE_LIMIT };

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
    settings.ties = track.ties;
    settings.base = track.first == track.model->first ? FIRST_UNSET : track.first;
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
    const bool is_put = load_exercise(quiz, error);
    if (is_put)
        worksheet_print_exercise(sink, &quiz->practice, quiz->done, true);
    quiz->question = quiz->practice.exercises[quiz->done].question;
    quiz->state = is_put ? QUIZ_WAITING : QUIZ_OVER;
    quiz->misses = quiz->hints = 0;
    return is_put;
}

static void move_on(struct quiz *quiz, bool was_missed)
{
    quiz->marks[quiz->done++] |= was_missed ? MARK_MISSED : 0;
    quiz->state = quiz->done < quiz->practice.count ? QUIZ_DUE : QUIZ_OVER;
}

void quiz_reveal(struct quiz *quiz, struct sink *sink)
{
    worksheet_print_working(sink, "The answer is", &quiz->question);
    move_on(quiz, true);
}

bool quiz_wants_hint(const char *line)
{
    line = text_skip_blanks(line);
    return text_equal(line, "hint") || text_equal(line, "?");
}

void quiz_hint(struct quiz *quiz, struct sink *sink)
{
    const struct question *question = &quiz->question;
    const bool has_more = quiz->hints < question->hint_count;
    quiz->hints += has_more;
    quiz->marks[quiz->done] |= MARK_HINTED;
    prose_line(sink, "Hint %zu of %zu: %s", quiz->hints, question->hint_count,
               question->hints[quiz->hints - 1]);
    if (!has_more)
        prose_line(sink, "That was the last. An empty line shows the answer.");
}

void quiz_note_command(struct quiz *quiz)
{
    quiz->marks[quiz->done] |= MARK_RAN_COMMAND;
}

static bool is_in_words(char character)
{
    return text_is_letter(character) || strchr(" .!?", character);
}

void quiz_find_answer(const char *line, struct buffer *formula)
{
    size_t end = strcspn(line, "#");
    size_t start = end;
    size_t words = end;
    while (start > 0 && line[start - 1] != '=')
        start--;
    while (words > start && is_in_words(line[words - 1]))
        words--;
    /* One letter that touches a digit, as in 8k or 1O, is part of a mistyped number. */
    const bool is_lone_letter = text_is_letter(line[words]) && !text_is_letter(line[words + 1]);
    if (words > start && !is_lone_letter)
        end = words;
    for (size_t i = 0; i < end; i++)
        buffer_append(formula, i < start ? " " : &line[i], 1);
}

void quiz_refuse_answer(const char *line, struct error *error)
{
    if (!strpbrk(line, "0123456789[("))
        error_set(error, "'%.40s' is no number, formula or command", text_skip_blanks(line));
    error_hint(error, "type a number, or a formula of a[], right[], left[] or sum[]; 'hint' helps, "
                      "an empty line shows the answer, and 'stop' leaves");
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

/* Whether it subtracts one cell of a row from another, but not those that the method does. */
static bool has_other_cells(const struct question *question, const char *text)
{
    char row[8] = "";
    int end = 0;
    sscanf(text, " %7[a-zA-Z] [%*[-0-9 ]] - %*[a-zA-Z] [%*[-0-9 ]] %n", row, &end);
    const bool is_subtraction = end > 0 && text[end] == '\0' && text_find(row_names, row) >= 0;
    return is_subtraction && *question->subtraction &&
           !is_same_formula(text, question->subtraction);
}

void quiz_mark(struct quiz *quiz, struct sink *sink, const char *text, int64_t number)
{
    const struct question *question = &quiz->question;
    char verdict[VERDICT_SIZE];
    if (!text_is_digit(*text_skip_blanks(text)) && is_same_formula(text, question->formula)) {
        prose_line(sink, "That is the question. What does it come to?");
        return;
    }
    const bool is_right = number == question->answer;
    quiz->misses += !is_right;
    const bool tries_again = !is_right && quiz->misses < TRIES;
    const bool nudges = tries_again && *question->nudge && !question_reason(question, number);
    sink_style(sink, is_right ? STYLE_CHEAP : STYLE_COSTLY);
    if (is_right && has_other_cells(question, text))
        prose_line(sink, "Right: %" PRId64 ", but by luck. The cells that always give it are %s.",
                   number, question->subtraction);
    else
        prose_line(sink, "%s%s%s%s", worksheet_verdict(question, number, verdict),
                   nudges ? " " : "", nudges ? question->nudge : "",
                   tries_again ? " Try again." : "");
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

/* Appends to a list of questions. */
static void list_question(char numbers[NUMBERS_SIZE], size_t index)
{
    text_append(numbers, NUMBERS_SIZE, "%s%zu", *numbers ? ", " : "", index + 1);
}

static void print_questions(struct sink *sink, const char *text, const char *numbers)
{
    if (*numbers)
        prose_line(sink, "  %s (question%s %s)", text, strchr(numbers, ',') ? "s" : "", numbers);
}

static void print_helped(const struct quiz *quiz, struct sink *sink, unsigned mark, const char *how)
{
    char numbers[NUMBERS_SIZE] = "";
    char text[64] = "";
    size_t count = 0;
    for (size_t i = 0; i < quiz->done; i++) {
        if ((quiz->marks[i] & (mark | MARK_MISSED)) == mark) {
            list_question(numbers, i);
            count++;
        }
    }
    text_append(text, sizeof text, "%zu %s", count, how);
    print_questions(sink, text, numbers);
}

static void advise(const struct quiz *quiz, struct sink *sink, enum question_kind kind)
{
    char numbers[NUMBERS_SIZE] = "";
    for (size_t i = 0; i < quiz->done; i++)
        if ((quiz->marks[i] & MARK_MISSED) && quiz->practice.exercises[i].kind == kind)
            list_question(numbers, i);
    print_questions(sink, question_kinds[kind].advice, numbers);
}

static void print_score(const struct quiz *quiz, struct sink *sink)
{
    const struct practice *practice = &quiz->practice;
    char stopped[48] = "";
    char unaided[48] = "";
    size_t score = 0;
    size_t helped = 0;
    for (size_t i = 0; i < quiz->done; i++) {
        score += !(quiz->marks[i] & MARK_MISSED);
        helped += !(quiz->marks[i] & MARK_MISSED) && quiz->marks[i] != 0;
    }
    if (quiz->done < practice->count)
        text_append(stopped, sizeof stopped, "Stopped at question %zu, with ", quiz->done + 1);
    if (helped > 0)
        text_append(unaided, sizeof unaided, ", %zu of them without help", score - helped);
    sink_char(sink, '\n');
    prose_line(sink, "%s%zu of %zu right at the first try%s.", stopped, score, quiz->done, unaided);
    print_helped(quiz, sink, MARK_HINTED, "with a hint");
    print_helped(quiz, sink, MARK_RAN_COMMAND, "after running a command");
    if (score < quiz->done)
        prose_line(sink, "Look again at these, which 'demo %s' teaches:",
                   practice->topic == TOPIC_SUMS ? "sums" : practice->rules.model->name);
    for (enum question_kind kind = 0; kind < QUESTION_KIND_COUNT; kind++)
        advise(quiz, sink, kind);
    worksheet_print_seed(sink, practice);
}

void quiz_conclude(const struct quiz *quiz, struct sink *sink)
{
    if (quiz->practice.count > 0)
        print_score(quiz, sink);
    else if (quiz->puts_back && quiz->done == 0)
        prose_remark(sink, "skipped; 'prev' asks again");
    else if (quiz->puts_back && !workspace_is_like(quiz->workspace, &quiz->before))
        prose_remark(sink, DEMO_PUT_BACK);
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
