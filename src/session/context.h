/* What a command's handler works with. It lasts for that one command. */
#ifndef SESSION_CONTEXT_H
#define SESSION_CONTEXT_H

#include "session/session.h"
#include "syntax/call.h"
#include "views/view.h"

struct context {
    struct session *session;
    struct workspace *workspace; /* the session's */
    struct view view;
    const char *script; /* the file that paths start beside, or "" */
    const char *file;   /* and line, for messages; "" at the prompt */
    uint64_t line;
    bool is_typed; /* at the prompt, as opposed to read from a script */
    bool advises;  /* someone is watching: in the REPL, in demos and with --echo */
    bool confirms; /* the same, or its output is redirected */
    bool is_redirected;
    bool judges; /* so each warning is about another solution, and none is left out as a repeat */
    bool found_difference; /* its verdict was not "ok" */
    bool keeps_output;     /* what it has printed and staged stands, even if it then fails */
    struct warner warner;  /* calls context_warn */
    struct buffer path;    /* see context_path */
    struct error error;
};

void context_start(struct context *context, struct session *session);
void context_end(struct context *context);

/* Says what a command did. After a >, that goes to the file. */
void context_confirm(const struct context *context, const char *format, ...) PRINTF_LIKE(2);

/* A remark beside a command's result, which a > leaves on the screen. */
void context_advise(const struct context *context, const char *format, ...) PRINTF_LIKE(2);

/* Where a confirmation goes. */
struct sink *context_report(const struct context *context);

/* Its first argument is the context. Gives the notice the command's place if it has none. */
void context_warn(void *context, const struct error *notice);

/* The file that a word names, valid until the next call. NULL on failure. */
const char *context_path(struct context *context, const struct word *word);

/* Opens that file for reading. NULL on failure. */
struct source *context_open(struct context *context, const struct word *word);

/* Opens a file for the command's output, unless the guard protects it. NULL on failure. */
struct outfile *context_create(struct context *context, const char *path);

/* Stages the file, unless Ctrl-C may have cut it short, and frees `file` either way. The shell puts
 * it in place if the command succeeds. */
bool context_stage(struct context *context, struct outfile *file);

#endif
