#include "commands/class.h"

#include <limits.h>
#include <stdio.h>

#include "commands/feedback.h"
#include "commands/solutions.h"
#include "io/path.h"
#include "judge/process/contain.h"
#include "views/gradebook.h"
#include "views/marks.h"
#include "views/message.h"

/* One marking of a class. */
struct class_run {
    struct context *context;
    const struct class_keys *keys;
    struct roster roster;
    struct marking marking;
    struct feedback feedback;
    struct outfile *gradebook; /* NULL if none is wanted */
    struct marks_tally tally;
    size_t unjudged, strays, unwritten;
};

static bool check_containment(const struct judge_options *options, struct error *error)
{
    if (!options->is_contained || contain_is_possible())
        return true;
    error_set(error, "students' code could read and change your files: %s", contain_obstacle());
    error_hint(error, "if you trust the code, put contain=no first");
    return false;
}

/* One folder is a class, unless it is all that a pattern has matched. */
static bool read_roster(struct class_run *run, const struct call *call, const struct texts *files)
{
    struct context *context = run->context;
    const char *named = context_path(context, &call->arguments[0]);
    run->roster.pattern = run->keys->pattern ? run->keys->pattern->text : NULL;
    if (named && files->count == 1 && path_is_folder(named))
        return roster_read_folder(&run->roster, files->items[0], &context->warner, &context->error);
    return named && roster_take_paths(&run->roster, files, &context->error);
}

static bool open_feedback(struct class_run *run)
{
    const struct word *word = run->keys->reports;
    if (!word)
        return true;
    const char *path = context_path(run->context, word);
    return (path && feedback_open(&run->feedback, path, &run->roster, &run->context->error)) ||
           call_blame(word, &run->context->error);
}

/* `target` is the real path of the file, which may not exist yet. */
static bool check_gradebook_place(const struct class_run *run, const char *target,
                                  struct error *error)
{
    const char *name = run->keys->marks->text;
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%.*s", (int)path_directory_length(target), target);
    if (run->keys->reports && path_lies_in(folder, run->feedback.folder.bytes))
        error_set(error, "%.300s would lie among the reports, which are handed out", name);
    else if (roster_holds(&run->roster, folder) || roster_holds(&run->roster, target))
        error_set(error, "%.300s would lie among the submissions", name);
    else
        return true;
    error_hint(error, "name a file outside that folder");
    return false;
}

static bool check_gradebook_is_earlier(const char *name, const char *target, struct error *error)
{
    if (!path_has_content(target) || gradebook_has_header(target))
        return true;
    error_set(error, "%.300s is in the way: it does not start as a gradebook from stress does",
              name);
    error_hint(error, "move it away, or choose another name");
    return false;
}

/* It is opened first, so that a wrong name costs no time. */
static bool open_gradebook(struct class_run *run)
{
    const struct word *word = run->keys->marks;
    struct error *error = &run->context->error;
    if (!word)
        return true;
    if (!text_ends_with(word->text, ".csv")) {
        error_set(error, "the gradebook is CSV, so its name must end in .csv");
        error_hint(error, "try marks=marks.csv, which a spreadsheet opens");
        return call_blame(word, error);
    }
    const char *path = context_path(run->context, word);
    run->gradebook = path ? context_create(run->context, path) : NULL;
    const char *target = run->gradebook ? buffer_text(&run->gradebook->target) : NULL;
    if (!target || !check_gradebook_place(run, target, error) ||
        !check_gradebook_is_earlier(word->text, target, error))
        return call_blame(word, error);
    gradebook_print_header(&run->gradebook->sink);
    return true;
}

/* Neither a student who cannot be judged nor a report that cannot be written holds up the rest. */
static bool take_mark(struct class_run *run, size_t index, const struct mark *mark)
{
    struct context *context = run->context;
    context->keeps_output = true;
    if (run->keys->reports && !feedback_write(&run->feedback, context, &run->roster, index, mark)) {
        message_error(&context->error, NULL);
        run->unwritten++;
    }
    if (run->gradebook)
        gradebook_print_row(&run->gradebook->sink, roster_name(&run->roster, index), mark,
                            marks_summary(mark));
    marks_print_row(&context->view, &run->roster, index, mark, &context->warner);
    marks_count(&run->tally, mark);
    context->found_difference |= mark->verdict != VERDICT_OK;
    run->unjudged += !mark->is_judged;
    run->strays += mark->is_stray;
    return sink_check(context->view.sink, &context->error);
}

static bool take_marks(struct class_run *run)
{
    struct context *context = run->context;
    const size_t count = run->roster.count;
    marks_print_opening(&context->view, &run->marking, &context->warner);
    for (size_t i = 0; i < count; i++) {
        const struct mark *mark = marking_next(&run->marking, i, &context->error);
        if (!mark)
            WARN(&context->warner, "", "the last %zu of %zu students were not marked%s", count - i,
                 count, run->gradebook ? ", so the gradebook was not written" : "");
        if (!mark || !take_mark(run, i, mark))
            return false;
    }
    marks_print_tally(&context->view, &run->tally);
    return true;
}

/* Only a whole gradebook is written: one that lacks students would look complete. */
static bool stage_gradebook(struct class_run *run)
{
    struct outfile *file = run->gradebook;
    run->gradebook = NULL;
    return !file || context_stage(run->context, file);
}

static bool check_totals(const struct class_run *run, struct error *error)
{
    const size_t count = run->roster.count;
    /* A README among the files that a pattern has matched is no reason to fail. */
    const bool all_are_judged = run->unjudged == run->strays && run->strays < count;
    if (run->unwritten > 0)
        return FAIL(error, "%zu of %zu reports could not be written", run->unwritten, count);
    return all_are_judged ||
           FAIL(error, "%zu of %zu solutions could not be judged", run->unjudged, count);
}

bool class_mark(struct context *context, const struct call *call,
                const struct judge_options *options, const struct class_keys *keys,
                const struct texts *files)
{
    struct error *error = &context->error;
    const struct marks_order order = {context->view.format, keys->reports != NULL};
    struct class_run run = {
        context, keys, .marking = {&run.roster, *options, marks_describe, .describer = &order}};
    run.marking.options.plan.is_graded = order.format != FORMAT_TEXT || keys->marks;

    const bool is_prepared = solutions_check(call, files, error) &&
                             check_containment(options, error) && read_roster(&run, call, files) &&
                             open_feedback(&run) && open_gradebook(&run);
    const bool done = is_prepared && marking_start(&run.marking, error) && take_marks(&run) &&
                      stage_gradebook(&run) && check_totals(&run, error);
    marking_close(&run.marking);
    outfile_abandon(run.gradebook);
    feedback_close(&run.feedback);
    roster_free(&run.roster);
    return done;
}
