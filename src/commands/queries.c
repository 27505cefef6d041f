#include "commands/queries.h"

#include "base/text.h"
#include "session/current.h"
#include "session/solve.h"
#include "syntax/call.h"
#include "views/listing.h"
#include "workspace/edit.h"

static const char *const query_actions[] = {"add", "clear", NULL};

static bool run_queries(struct context *context, const struct call *call)
{
    struct workspace *workspace = context->workspace;
    struct track track;
    struct query query;
    const bool adds = call->count > 0 && text_equal(call->arguments[0].text, "add");
    if (call->count > 0 && call->count != (adds ? 3 : 1)) {
        error_set(&context->error, adds ? "queries add needs FROM and TO" : "too many arguments");
        return call_refuse(call, &call->arguments[call->count > 1], &context->error);
    }
    if (!current_track(context, &track))
        return false;
    const struct queries *stored = &workspace_current(workspace)->array->data.queries;
    const size_t count = stored->count;
    if (call->count == 0) {
        if (count > 0 && sink_is_screen(context->view.sink) && !current_sums(context, &track) &&
            context->error.kind != ERROR_INVALID)
            return false;
        listing_queries(&context->view, &track, stored);
        if (count == 0)
            context_advise(context, "no stored queries; 'queries add FROM TO' stores one");
    } else if (adds) {
        if (!current_range(context, &track, call->arguments + 1, 2, &query) ||
            !edit_apply(workspace, "queries add", (struct delta){DELTA_ADD_QUERY, .query = query},
                        &context->error))
            return false;
        context_confirm(context, "stored query %zu", count + 1);
    } else {
        if (!edit_clear_queries(workspace, &context->error))
            return false;
        context_confirm(context, "dropped %zu stored %s", count,
                        text_plural(count, "query", "queries"));
    }
    return true;
}

const struct command queries_command = {
    .name = "queries",
    .arguments = "[add FROM TO | clear]",
    .counts = TAKES(0) | TAKES(1) | TAKES(2) | TAKES(3),
    .choices = query_actions,
    .keys = {&key_all},
    .summary = "list or edit the queries stored with the array",
    .help = "Lists the queries stored with the current array, adds one, or drops them all. On a "
            "terminal the list has each cost, and marks the worst. 'solve' answers them, and "
            "'export' writes them as a test.",
    .example = "queries add 7 1",
    .run = run_queries,
};

static bool run_solve(struct context *context, const struct call *call)
{
    if (call->count > 0) {
        struct source *source = context_open(context, &call->arguments[0]);
        const bool solved = source && solve_data(context, call, source, true);
        source_close(source);
        return solved;
    }
    for (const struct key *const *key = call->command->keys; *key; key++) {
        if (*key != &key_all && call_key(call, *key)) {
            error_set(&context->error, "%s= is for solving a file", (*key)->name);
            return call_refuse(call, call_key(call, *key), &context->error);
        }
    }
    return solve_stored(context);
}

const struct command solve_command = {
    .name = "solve",
    .arguments = "[FILE]",
    .counts = TAKES(0) | TAKES(1),
    .keys = {&key_layout, &key_model, &key_first, &key_all},
    .completion = COMPLETE_FILES,
    .summary = "answer all stored queries, or those of a file",
    .help = "Prints one answer a line. With FILE it answers every case of that problem as it is "
            "read, and leaves the workspace as it is.",
    .example = "solve",
    .run = run_solve,
};
