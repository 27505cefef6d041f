#include "judge/testset.h"

#include <stdio.h>

#include "io/digits.h"
#include "io/outfile.h"
#include "io/progress.h"
#include "judge/program.h"

static bool write_answers(struct sink *sink, const struct layout *layout,
                          const struct problem *problem, struct error *error)
{
    struct prefix_table table = {0};
    bool summed = true;
    for (size_t i = 0; summed && i < problem->count; i++) {
        const struct queries *queries = &problem->cases[i].queries;
        struct track track = layout_track(layout, &problem->cases[i].values);
        summed = track_sum(&track, &table, error);
        for (size_t done = 0; summed && done < queries->count; done += QUERY_BATCH) {
            int64_t costs[QUERY_BATCH];
            const size_t count = size_min(queries->count - done, QUERY_BATCH);
            prefix_costs(&table, queries->items + done, count, costs);
            digits_print_each(sink, costs, count, '\n');
        }
    }
    prefix_free(&table);
    return summed;
}

/* The user never typed these names in full, and `export a` means a.out. */
static bool may_replace(const char *path, struct error *error)
{
    if (!program_exists(path))
        return true;
    error_set(error, "%.300s is a program, so it is not replaced", path);
    error_hint(error, "choose another name for the test");
    return false;
}

static struct outfile *open_with_ending(const char *stem, const char *ending, struct error *error)
{
    struct buffer path = {0};
    buffer_append_text(&path, stem);
    buffer_append_text(&path, ending);
    struct outfile *file = buffer_check(&path, error) && may_replace(path.bytes, error)
                               ? outfile_open(path.bytes, error)
                               : NULL;
    buffer_free(&path);
    return file;
}

bool testset_write_pair(const struct layout *layout, const struct problem *problem,
                        const char *stem, struct error *error)
{
    struct outfile *input = open_with_ending(stem, ".in", error);
    struct outfile *output = input ? open_with_ending(stem, ".out", error) : NULL;
    /* Both are written out before either replaces an old file, so that a pair stays a pair. */
    bool written = output && write_answers(&output->sink, layout, problem, error);
    if (written) {
        layout->write(&input->sink, problem, layout->first);
        sink_flush(&output->sink);
        written = sink_check(&output->sink, error);
    }
    if (!written)
        outfile_abandon(input);
    if (written && outfile_commit(input, error))
        return outfile_commit(output, error);
    outfile_abandon(output);
    return false;
}

bool testset_write(const struct plan *plan, const char *directory, struct error *error)
{
    const size_t count = plan_count(plan);
    struct buffer stem = {0};
    bool written = outfile_make_directory(directory, error);
    for (size_t i = 0; written && i < count; i++) {
        struct problem problem = {0};
        char name[PLAN_NAME_SIZE] = "";
        char number[DIGITS_SIZE];
        progress_show("writing", i, count);
        written = plan_make(plan, i, &problem, name, error);
        snprintf(number, sizeof number, "/%03zu-", i + 1);
        buffer_truncate(&stem, 0);
        buffer_append_text(&stem, directory);
        buffer_append_text(&stem, number);
        buffer_append_text(&stem, name);
        written = written && buffer_check(&stem, error) &&
                  testset_write_pair(plan->layout, &problem, stem.bytes, error);
        problem_free(&problem);
    }
    buffer_free(&stem);
    return written;
}
