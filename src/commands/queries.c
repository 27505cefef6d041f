#include "commands/queries.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/text.h"
#include "formats/query_file.h"
#include "session/current.h"
#include "session/load.h"
#include "session/solve.h"
#include "syntax/call.h"
#include "syntax/keys.h"
#include "views/listing.h"
#include "workspace/edit.h"

static const char *const query_actions[] = {"add", "clear", NULL};

static bool list_queries(struct context *context, struct track *track)
{
    const struct queries *stored = &workspace_current(context->workspace)->array->data.queries;
    /* On a screen the list has costs, unless the array does not fit the model. */
    const bool shows_costs = stored->count > 0 && sink_is_screen(context->view.sink);
    if (shows_costs && !current_sums(context, track) && context->error.kind != ERROR_INVALID)
        return false;
    listing_queries(&context->view, track, stored);
    if (stored->count == 0)
        context_advise(context, "no stored queries; 'queries add FROM TO' stores one");
    return true;
}

static size_t count_stored(const struct context *context)
{
    return workspace_current(context->workspace)->array->data.queries.count;
}

static bool add_one(struct context *context, const struct track *track, const struct word *ends)
{
    struct delta delta = {.kind = DELTA_ADD_QUERY};
    if (!current_range(context, track, ends, 2, &delta.query) ||
        !edit_apply(context->workspace, "queries add", delta, &context->error))
        return false;
    context_confirm(context, "stored query %zu", count_stored(context));
    return true;
}

/* Says which queries have been stored from the `start`th on, with the first and the last. */
static void confirm_many(struct context *context, const struct track *track, size_t start)
{
    const struct queries *stored = &workspace_current(context->workspace)->array->data.queries;
    const struct query first = stored->items[start];
    const struct query last = stored->items[stored->count - 1];
    const size_t count = stored->count - start;
    char text[160];
    snprintf(text, sizeof text, "%" PRId64 " -> %" PRId64, track_index(track, first.from),
             track_index(track, first.to));
    if (count > 1)
        text_append(text, sizeof text, "%s%" PRId64 " -> %" PRId64, count > 2 ? ", ..., " : " and ",
                    track_index(track, last.from), track_index(track, last.to));
    if (start > 0)
        text_append(text, sizeof text, "; there are %zu in all", stored->count);
    context_confirm(context, "stored %zu %s: %s", count, text_plural(count, "query", "queries"),
                    text);
}

static bool add_from_file(struct context *context, const struct track *track,
                          const struct word *word)
{
    struct error *error = &context->error;
    struct source *source = context_open(context, word);
    struct query_file file = {0};
    const size_t start = count_stored(context);
    bool is_added = source &&
                    guard_note_read(&context->session->guard, source->name, true, error) &&
                    query_file_read(source, track, context->warner, &file, error);
    if (is_added && file.queries.count == 0)
        warner_say(&context->warner, source->name, 0, "", "there are no queries in it");
    else if (is_added)
        is_added = edit_add_queries(context->workspace, &file.queries, error);
    if (count_stored(context) > start)
        confirm_many(context, track, start);
    queries_free(&file.queries);
    source_close(source);
    return is_added;
}

static bool clear_queries(struct context *context)
{
    const size_t count = count_stored(context);
    if (!edit_clear_queries(context->workspace, &context->error))
        return false;
    context_confirm(context, "dropped %zu stored %s", count,
                    text_plural(count, "query", "queries"));
    return true;
}

/* As after `load`, a number wins over a file of that name. */
static bool is_file_name(const struct word *word)
{
    return strcmp(word->text, "-") == 0 || word->text[strspn(word->text, "0123456789,-")] != '\0';
}

static bool run_queries(struct context *context, const struct call *call)
{
    struct track track;
    const bool adds = call->count > 0 && text_equal(call->arguments[0].text, "add");
    const bool adds_file = adds && call->count == 2 && is_file_name(&call->arguments[1]);
    if (call->count > 0 && call->count != (adds ? 3 : 1) && !adds_file) {
        error_set(&context->error,
                  adds ? "queries add needs FROM and TO, or a file" : "too many arguments");
        return call_refuse(call, &call->arguments[call->count > 1], &context->error);
    }
    if (!current_track(context, &track))
        return false;
    if (adds_file)
        return add_from_file(context, &track, &call->arguments[1]);
    if (adds)
        return add_one(context, &track, call->arguments + 1);
    return call->count == 0 ? list_queries(context, &track) : clear_queries(context);
}

const struct command queries_command = {
    .name = "queries",
    .arguments = "[add FROM TO | add FILE | clear]",
    .counts = TAKES(0) | TAKES(1) | TAKES(2) | TAKES(3),
    .choices = query_actions,
    .keys = {&key_all},
    .completion = COMPLETE_FILES,
    .summary = "list or edit the queries stored with the array",
    .help = "Lists the queries stored with the current array, adds to them, or drops them all. "
            "FILE, or - for standard input, holds rows of two numbers, a table with the columns "
            "from and to, or pairs in JSON. On a terminal the list has each cost, and marks the "
            "worst. 'solve' answers them, and 'export' writes them as a test.",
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
    .keys = {&key_layout, &key_model, &key_first, &load_key_skip, &key_all},
    .completion = COMPLETE_FILES,
    .summary = "answer all stored queries, or those of a file",
    .help = "Prints one answer a line. With FILE it answers every case of that problem as it is "
            "read, and leaves the workspace as it is.",
    .example = "solve",
    .run = run_solve,
};
