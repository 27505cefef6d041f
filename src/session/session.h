/* What lasts from one command to the next: the workspace, the stack of inputs, the demo, the quiz
 * and the journal. `run`, `demo` and `ask` push an input that the interpreter reads next, so no
 * command ever calls back into the shell. */
#ifndef SESSION_SESSION_H
#define SESSION_SESSION_H

#include "lessons/lessons.h"
#include "session/demo.h"
#include "session/guard.h"
#include "session/journal.h"
#include "session/quiz.h"

enum { NESTING_LIMIT = 32 };

#define SESSION_PAGE_WRITTEN "wrote %.300s; open it in a browser"

enum input_kind {
    INPUT_PROMPT,    /* the REPL: no error ends it */
    INPUT_ARGUMENTS, /* a command from the command line */
    INPUT_SCRIPT,
    INPUT_DEMO, /* has no source: its steps are pushed one by one */
    INPUT_STEP,
    INPUT_QUIZ, /* has no source: it reads from the terminal */
};

struct input {
    enum input_kind kind;
    struct source *source;  /* owned, except the prompt's */
    const char *script;     /* the file that paths start beside, or ""; borrowed */
    struct outfile *output; /* of `run FILE > OUTPUT`; owned; may be NULL */
    struct sink *page;      /* if that output is a web page, what commands print to; owned */
    bool announces_page;    /* once it is written, a line says so */
    bool has_failed;        /* an error has been counted while its page was open */
    size_t nesting;         /* how many `run`s led here; session_push counts them */
    uint64_t serial;        /* how many inputs came before it; likewise */
    bool has_run;           /* a command has been read from it */

    struct workspace *before; /* while it restores a saved workspace: what a failure goes back to */
};

struct session {
    const struct catalog *catalog;
    struct workspace workspace;
    struct settings first_settings; /* from the command line */
    struct input inputs[NESTING_LIMIT + 4];
    size_t depth;
    uint64_t input_count;
    struct demo *demo; /* belongs to the INPUT_DEMO; NULL without one */
    struct quiz *quiz; /* likewise to the INPUT_QUIZ */
    struct journal journal;
    struct guard guard;

    /* A script's setting has left the array unfit, but its next command may replace the array. */
    bool holds_misfit;
    struct error misfit;

    bool has_keyboard; /* someone is at a terminal to press Enter */
    bool quits;
};

void session_start(struct session *session, const struct catalog *catalog,
                   const struct settings *settings);
void session_free(struct session *session);

/* Takes over input.source, and closes it on failure. */
bool session_push(struct session *session, struct input input, struct error *error);

/* Takes over `quiz`. A NULL is the failure to open one, whose error stays. */
bool session_push_quiz(struct session *session, struct quiz *quiz, struct error *error);

/* For what cannot start while a question waits. */
bool session_check_no_quiz(const struct session *session, struct error *error);

/* Ends the top input. Its redirected output, and what it has restored, stay only if `completed`. */
bool session_pop(struct session *session, bool completed, struct error *error);

/* Notes where the lines of a saved workspace, which count as one command, begin and end in the top
 * input. `text` is its line `number`, or NULL at its end. */
bool session_follow_restore(struct session *session, const char *text, uint64_t number,
                            struct error *error);

/* After an error: no page that is being written will be kept, even if its script goes on. */
void session_give_up_pages(struct session *session);

/* Shows a warning on the page that is being written, if there is one. True if that is all that it
 * needs: a built-in lesson's warning is part of the lesson, and none of the teacher's concern. */
bool session_warn_on_page(const struct session *session, const struct error *notice);

/* Gives the warning that is held, if there is one. */
void session_tell_misfit(struct session *session);

static inline struct input *session_top(struct session *session)
{
    return &session->inputs[session->depth - 1];
}

/* The built-in lesson that is playing, or NULL. */
const struct lesson *session_lesson(const struct session *session);

/* Where results go unless the command itself redirects them. */
struct sink *session_sink(const struct session *session);

#endif
