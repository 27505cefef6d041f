/* What a command's handler works with: the workspace, the stack of inputs, the output and the
 * journal. `run` and `demo` push an input that the interpreter reads next, so no command ever
 * calls back into the shell. */
#ifndef SESSION_CONTEXT_H
#define SESSION_CONTEXT_H

#include "io/outfile.h"
#include "session/journal.h"
#include "syntax/call.h"
#include "views/view.h"

enum { NESTING_LIMIT = 32 };

enum input_kind {
    INPUT_PROMPT,    /* the REPL: no error ends it */
    INPUT_ARGUMENTS, /* a command from the command line */
    INPUT_SCRIPT,
    INPUT_DEMO, /* has no source: it pushes its steps one by one */
    INPUT_STEP,
};

struct input {
    enum input_kind kind;
    struct source *source;  /* owned, except the prompt's */
    const char *script;     /* the file that paths start beside, or ""; borrowed */
    struct outfile *output; /* of `run FILE > OUTPUT`; owned; may be NULL */
    size_t nesting;         /* how many `run`s led here */
    bool has_run;           /* a command has been read from it */
};

struct context {
    struct workspace own;
    struct workspace *workspace;
    struct settings first_settings; /* from the command line */
    struct input inputs[NESTING_LIMIT + 4];
    size_t depth;
    struct player *player; /* the demo being played, or NULL; owned */
    struct journal journal;
    bool has_presenter; /* someone is at a terminal to press Enter */
    bool quits;

    /* For the command being run. */
    struct view view;
    struct error error;
    const char *script; /* the file that paths start beside, or "" */
    const char *file;   /* and line, for messages; "" at the prompt */
    uint64_t line;
    bool is_typed; /* at the prompt, as opposed to read from a script */
    bool confirms;
    bool found_difference; /* its verdict was not "ok" */
    struct buffer path;    /* see context_path */
};

void context_start(struct context *context, const struct settings *settings);
void context_free(struct context *context);

/* Takes over input.source, and closes it on failure. */
bool context_push(struct context *context, struct input input);

/* Ends the top input. Its redirected output is kept only if `completed`. */
bool context_pop(struct context *context, bool completed);

/* Where results go unless the command itself redirects them. */
struct sink *context_sink(const struct context *context);

/* Says what a command did, in the REPL, in demos and with --echo. */
void context_confirm(const struct context *context, const char *format, ...) PRINTF_LIKE(2);

/* Its first argument is the context. Gives the notice the command's place if it has none. */
void context_warn(void *context, const struct error *notice);

/* The file that a word names, valid until the next call. NULL on failure. */
const char *context_path(struct context *context, const struct word *word);

/* Opens that file for reading. NULL on failure. */
struct source *context_open(struct context *context, const struct word *word);

#endif
