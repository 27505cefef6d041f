/* Questions being put to someone at a terminal: a lone one, or a practice set. Its state changes
 * here and nowhere else. */
#ifndef SESSION_QUIZ_H
#define SESSION_QUIZ_H

#include "io/sink.h"
#include "lessons/practice.h"
#include "workspace/workspace.h"

enum quiz_state {
    QUIZ_DUE,     /* the set's next question is still to be shown */
    QUIZ_WAITING, /* for an answer */
    QUIZ_OVER,
};

/* What became of a question, as bits. */
enum { MARK_MISSED = 1, MARK_HINTED = 2, MARK_RAN_COMMAND = 4 };

struct quiz {
    enum quiz_state state;
    struct question question;
    size_t misses, hints; /* at this question */

    struct practice practice; /* empty for a lone question */
    size_t done;
    unsigned marks[PRACTICE_LIMIT];

    struct workspace *workspace; /* the session's; borrowed */
    bool puts_back;              /* that becomes `before` again at the end */
    struct workspace before;
};

/* Waits for the answer to a question that has been shown. With `puts_back`, whatever is typed
 * meanwhile leaves no trace. NULL on failure. */
struct quiz *quiz_open_question(const struct question *question, struct workspace *workspace,
                                bool puts_back, struct error *error);

/* Takes over `practice`, even on failure, and puts the user's workspace aside. NULL on failure. */
struct quiz *quiz_open_practice(struct practice *practice, struct workspace *workspace,
                                struct error *error);

/* Shows the question that is due, and makes its array the workspace's only one. */
bool quiz_put(struct quiz *quiz, struct sink *sink, struct error *error);

/* Whether a typed line is `hint` or a lone ?. */
bool quiz_wants_hint(const char *line);

/* Gives the next hint, or the last one again. */
void quiz_hint(struct quiz *quiz, struct sink *sink);

/* The score is to say that a command was run for this question. */
void quiz_note_command(struct quiz *quiz);

/* Appends the formula that a line gives as its answer, in the same columns: the last side of an
 * equation, without any words after it. */
void quiz_find_answer(const char *line, struct buffer *formula);

/* Rewords the error in that formula for someone who is answering. */
void quiz_refuse_answer(const char *line, struct error *error);

/* Marks an answer. `text` is its formula. */
void quiz_mark(struct quiz *quiz, struct sink *sink, const char *text, int64_t number);

/* Gives the question up, and shows the worked answer. */
void quiz_reveal(struct quiz *quiz, struct sink *sink);

void quiz_stop(struct quiz *quiz);

/* Its last words: a set's score, and what to look at again. */
void quiz_conclude(const struct quiz *quiz, struct sink *sink);

void quiz_close(struct quiz *quiz);

#endif
