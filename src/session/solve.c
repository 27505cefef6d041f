#include "session/solve.h"

#include "formats/advice.h"
#include "io/progress.h"
#include "session/current.h"
#include "session/load.h"
#include "session/sniff.h"
#include "views/answers.h"

/* Answers on their way out. They replace those that `expect` sees only if all goes well. */
struct solving {
    struct context *context;
    struct track track;
    uint64_t case_number; /* 0 unless the layout has cases */
    struct answer_list list;
    bool keeps_answers;
    struct answers answers;
};

static bool answer_batch(struct solving *solving, const struct query *queries, size_t count)
{
    struct context *context = solving->context;
    int64_t costs[QUERY_BATCH];
    prefix_costs(solving->track.table, queries, count, costs);
    answer_list_add(&solving->list, &solving->track, solving->case_number, queries, costs, count);
    return (!solving->keeps_answers ||
            answers_add(&solving->answers, costs, count, &context->error)) &&
           sink_check(context->view.sink, &context->error);
}

static bool finish(struct solving *solving, bool solved)
{
    struct answers *kept = &solving->context->workspace->answers;
    if (solved || solving->context->error.kind != ERROR_INTERRUPTED)
        answer_list_finish(&solving->list);
    numbers_free(solved ? &kept->kept : &solving->answers.kept);
    if (solved)
        *kept = solving->answers;
    return solved;
}

static bool solve_cases(struct solving *solving, struct reader *reader, struct prefix_table *table)
{
    struct error *error = &solving->context->error;
    for (bool found; reader_next_case(reader, &found, error);) {
        if (!found)
            return true;
        if (reader->case_number == 1)
            load_warn_of_switch(solving->context, reader);
        if (!reader_sum(reader, &solving->track, table, error))
            return false;
        solving->case_number = reader->layout->bounds.most_cases > 1 ? reader->case_number : 0;
        do {
            struct query queries[QUERY_BATCH];
            size_t count;
            if (!reader_queries(reader, queries, &count, error) ||
                !answer_batch(solving, queries, count))
                return false;
        } while (reader->queries_read < reader->query_count);
    }
    return false;
}

bool solve_data(struct context *context, const struct call *call, struct source *source,
                bool keeps_answers)
{
    struct reader_options options = load_options(context, call);
    struct solving solving = {.context = context, .keeps_answers = keeps_answers};
    struct prefix_table table = {0};
    struct error *error = &context->error;
    struct reader reader;
    options.wants_problem = true;
    if (!call_key_number(call, &load_key_skip, 0, LENGTH_LIMIT, &options.skip, error) ||
        (options.skip == 0 && !sniff_refuse_script(context->session->catalog, source, error)))
        return false;
    answer_list_start(&solving.list, &context->view);
    const bool solved =
        reader_open(&reader, source, &options, error) && solve_cases(&solving, &reader, &table);
    prefix_free(&table);
    if (!solved)
        advice_add(&reader, error);
    reader_close(&reader);
    return finish(&solving, solved);
}

bool solve_stored(struct context *context)
{
    struct solving solving = {.context = context, .keeps_answers = true};
    if (!current_sums(context, &solving.track))
        return false;
    const struct queries *queries = &workspace_current(context->workspace)->array->data.queries;
    if (queries->count == 0) {
        error_set(&context->error, "this array has no stored queries");
        error_hint(&context->error,
                   "'queries add FROM TO' stores one, and 'queries add FILE' many; "
                   "'query FROM TO' asks at once");
        return false;
    }
    answer_list_start(&solving.list, &context->view);
    bool solved = true;
    for (size_t done = 0; solved && done < queries->count; done += QUERY_BATCH) {
        progress_show("solving", done, queries->count);
        solved = answer_batch(&solving, queries->items + done,
                              size_min(queries->count - done, QUERY_BATCH));
    }
    return finish(&solving, solved);
}
