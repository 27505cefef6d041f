/* run, expect, save, echo, history */
#include <inttypes.h>
#include <string.h>

#include "base/text.h"
#include "commands/registry.h"
#include "io/path.h"
#include "lessons/lessons.h"
#include "session/context.h"
#include "session/save.h"
#include "syntax/keys.h"
#include "views/listing.h"
#include "views/page/html.h"
#include "views/prose.h"

static bool run_run(struct context *context, const struct call *call)
{
    struct source *source = context_open(context, &call->arguments[0]);
    if (!source && lessons_find(call->arguments[0].text))
        error_hint(&context->error, "that is a lesson: 'demo %s' plays it",
                   call->arguments[0].text);
    if (!source || !source_require_text(source, &context->error)) {
        source_close(source);
        return false;
    }
    return session_push(context->session,
                        (struct input){INPUT_SCRIPT, source, .script = source->name},
                        &context->error);
}

static const struct command run_command = {
    .name = "run",
    .arguments = "FILE",
    .counts = TAKES(1),
    .completion = COMPLETE_FILES,
    .array_use = ARRAY_MADE,
    .summary = "run a script",
    .help = "Runs the commands in FILE, and stops at the first that fails; those before it keep "
            "their effect. Paths inside it are relative to it. This also restores a workspace "
            "written by 'save', whole or not at all.",
    .example = "run class.pw",
    .run = run_run,
};

static bool run_expect(struct context *context, const struct call *call)
{
    const struct answers *answers = &context->workspace->answers;
    struct error *error = &context->error;
    if (!answers->are_known) {
        error_set(error, "there are no answers to check");
        error_hint(
            error,
            "expect follows a command that answers, such as 'query', with no change in between");
        return false;
    }
    if (answers->count > ANSWER_LIMIT)
        return FAIL(error, "there were %" PRIu64 " answers, but expect can check at most %d",
                    answers->count, ANSWER_LIMIT);
    for (size_t i = 0; i < call->count; i++) {
        int64_t expected = 0;
        if (!call_number(&call->arguments[i], "an answer", -INT64_MAX, INT64_MAX, &expected, error))
            return false;
        if (call->count != answers->count || expected == answers->kept.items[i])
            continue;
        error_set(error, "expected %" PRId64 ", got %" PRId64, expected, answers->kept.items[i]);
        error->kind = ERROR_DIFFERENCE;
        return call_blame(&call->arguments[i], error);
    }
    if (call->count != answers->count) {
        error_set(error, "expected %zu %s, got %" PRIu64, call->count,
                  text_plural(call->count, "answer", "answers"), answers->count);
        error->kind = ERROR_DIFFERENCE;
        return call_blame(&call->arguments[size_min(call->count - 1, answers->kept.count)], error);
    }
    context_confirm(context, "as expected");
    return true;
}

static const struct command expect_command = {
    .name = "expect",
    .arguments = "VALUE...",
    .counts = TAKES_AT_LEAST(1),
    .is_check = true,
    .summary = "fail unless these were the last answers",
    .help = "Compares the values with the answers of the last 'query', 'path', 'solve', "
            "'print', 'route' or 'ask'. A difference stops a script, with exit status 3.",
    .example = "expect 10",
    .run = run_expect,
};

static const struct key key_replace = {"replace", keys_yes_or_no, NULL,
                                       "overwrite FILE, whatever it holds"};

/* Whether the user is typing while the workspace holds a demo's arrays, or a practice set's. */
static bool has_borrowed_arrays(const struct context *context)
{
    const struct session *session = context->session;
    const bool is_practising = session->quiz && session->quiz->puts_back;
    return context->is_typed && (session->demo || is_practising);
}

/* Fails if saving would lose another kind of file, or put nothing in place of arrays. */
static bool may_replace(struct context *context, const char *path)
{
    struct error *error = &context->error;
    enum save_content content;
    if (!save_inspect(path, &content, error))
        return false;
    if (content == SAVE_ARRAYS && context->workspace->slot_count == 0) {
        error_set(error, "there are no arrays to save, and %.300s holds some", path);
        error_hint(error, "'run' restores them, or add replace=yes to overwrite it");
        return false;
    }
    if (content == SAVE_ARRAYS && has_borrowed_arrays(context))
        error_set(error, "these arrays are not your own, and %.300s holds others", path);
    else if (content == SAVE_ANNOTATED)
        error_set(error, "%.300s holds more than a saved workspace", path);
    else if (content == SAVE_OTHER)
        error_set(error, "%.300s exists, and is not a saved workspace", path);
    else
        return true;
    error_hint(error, "choose another name, or add replace=yes to overwrite it");
    return false;
}

static bool write_workspace(struct context *context, const char *path, bool replaces)
{
    if (text_ends_with(path, ".json") || text_ends_with(path, ".csv") ||
        !guard_check_name(path, false, &context->error)) {
        error_set(&context->error, "%.300s would hold a script, not what its name says", path);
        error_hint(&context->error, "end the name in .pw");
        return false;
    }
    if (!replaces && !may_replace(context, path))
        return false;
    struct outfile *file = outfile_open(path, &context->error);
    if (file)
        save_write(&file->sink, context->workspace);
    return file && context_stage(context, file);
}

static bool run_save(struct context *context, const struct call *call)
{
    const size_t count = context->workspace->slot_count;
    const bool in_demo = context->session->demo != NULL;
    const char *path = context_path(context, &call->arguments[0]);
    if (!path || !write_workspace(context, path, call_key_is_yes(call, &key_replace, false)))
        return call_blame(&call->arguments[0], &context->error);
    context_confirm(context, "saved %s%zu %s and %ssettings to %.300s%s; 'run' restores them",
                    in_demo ? "the demo's " : "", count, text_plural(count, "array", "arrays"),
                    in_demo ? "" : "the ", path, in_demo ? ", not your own" : "");
    return true;
}

static const struct command save_command = {
    .name = "save",
    .arguments = "FILE",
    .counts = TAKES(1),
    .keys = {&key_replace},
    .completion = COMPLETE_FILES,
    .summary = "write the workspace as a script",
    .help =
        "Writes every array, its stored queries and the settings as a script that 'run' "
        "restores. It replaces an earlier save, but refuses to replace any other file unless you "
        "add replace=yes. If writing fails, the old FILE stays as it was.",
    .example = "save class.pw",
    .run = run_save,
};

static bool run_echo(struct context *context, const struct call *call)
{
    prose_wrap(context->view.sink, call->literal, 0, "", prose_limit(context->view.sink));
    return true;
}

static const struct command echo_command = {
    .name = "echo",
    .arguments = "TEXT",
    .is_literal = true,
    .array_use = ARRAY_IGNORED,
    .summary = "print a line of text",
    .help = "Prints the rest of its line as it stands: quotes, # and > mean nothing special.",
    .example = "echo Now the way back.",
    .run = run_echo,
};

static bool run_history(struct context *context, const struct call *call)
{
    if (html_is_page(context->view.sink))
        return FAIL(&context->error, "'history' lists your own session, so a page cannot show it");
    const struct journal *journal = &context->session->journal;
    const char *file = call->redirect.text ? call->redirect.text : "";
    listing_lines(&context->view, buffer_text(&journal->text));
    if (journal->has_gaps) {
        error_set(&context->error, "some commands are left out: the history is limited to 16 MiB");
        error_hint(&context->error, "'save FILE' keeps the arrays, whatever their size");
        return false;
    }
    const size_t here = text_starts_with(file, "./") ? strlen("./") : 0;
    const bool is_in_another_folder = path_directory_length(file) > here;
    if (journal->has_relative_paths && is_in_another_folder)
        WARN(&context->warner, "copy the files that these commands read there too",
             "a script's paths start from its own folder");
    return true;
}

static const struct command history_command = {
    .name = "history",
    .arguments = "",
    .counts = TAKES(0),
    .keys = {&key_all},
    .is_unrecorded = true,
    .summary = "the commands that succeeded, as a script",
    .help = "Lists this session's successful commands, with their data and the # comments typed "
            "along the way. Sent to a file, it is a script for 'run' or 'demo'.",
    .example = "history > talk.pw",
    .run = run_history,
};

static const struct command *const commands[] = {&run_command,  &expect_command,  &save_command,
                                                 &echo_command, &history_command, NULL};
const struct command_group script_commands = {"Scripts", commands};
