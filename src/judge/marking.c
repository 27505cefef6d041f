#include "judge/marking.h"

#include <string.h>

#include "base/interrupt.h"
#include "io/outfile.h"
#include "io/progress.h"

static void work(void *shared)
{
    struct marking *marking = shared;
    for (size_t index; workers_next_job(&index);) {
        buffer_truncate(&marking->reply, 0);
        marking->job(marking, index);
        workers_reply(marking->reply.bytes, marking->reply.failed ? 0 : marking->reply.length);
    }
}

/* Programs that are not contained could get in each other's way. */
static void start_jobs(struct marking *marking, void (*job)(struct marking *marking, size_t index))
{
    marking->job = job;
    if (marking->options.is_contained)
        workers_start(&marking->workers, 0, marking->roster->entries.count, work, marking);
}

static const void *finish_job(struct marking *marking, size_t index, struct error *error)
{
    if (!workers_collect(&marking->workers, index, &marking->reply) && !interrupt_pending()) {
        buffer_truncate(&marking->reply, 0);
        marking->job(marking, index);
    }
    return interrupt_check(error) && buffer_check(&marking->reply, error) ? marking->reply.bytes
                                                                          : NULL;
}

struct vote {
    const struct model *model; /* NULL if the solution shows none */
};

static void cast_vote(struct marking *marking, size_t index)
{
    struct judge_options options = marking->options;
    struct student student = {0};
    struct vote vote = {0};
    struct error ignored; /* it will be met again when the student is marked */
    if (roster_find(marking->roster, index, &student, &ignored)) {
        options.root = student.root;
        submission_find_model(student.solution.bytes, &options, &vote.model, &ignored);
    }
    buffer_append(&marking->reply, (const char *)&vote, sizeof vote);
    buffer_free(&student.solution);
}

/* Puts the leader in marking->assignment, and returns its lead. A tie goes to the plan's model. */
static size_t count_votes(struct marking *marking, const size_t votes[MODEL_COUNT])
{
    size_t first = 0;
    size_t second = 0;
    for (size_t i = 0; i < MODEL_COUNT; i++) {
        const bool wins_tie = first > 0 && models[i] == marking->options.plan.layout->model;
        second = size_max(second, size_min(votes[i], first));
        if (votes[i] > first || (votes[i] == first && wins_tie))
            marking->assignment = models[i];
        first = size_max(first, votes[i]);
    }
    marking->is_tied = first == second;
    return first - second;
}

/* Stops as soon as the rest of the class could not change the result. */
static bool find_assignment(struct marking *marking, struct error *error)
{
    const size_t count = marking->roster->entries.count;
    size_t votes[MODEL_COUNT] = {0};
    start_jobs(marking, cast_vote);
    for (size_t index = 0; count_votes(marking, votes) <= count - index && index < count; index++) {
        progress_count("finding the class's problem", index, count);
        const struct vote *vote = finish_job(marking, index, error);
        if (!vote)
            return false;
        for (size_t i = 0; i < MODEL_COUNT; i++)
            votes[i] += vote->model == models[i];
    }
    workers_stop(&marking->workers);
    if (marking->assignment) {
        marking->options.plan.layout = layout_for_model(marking->assignment);
        marking->options.is_model_fixed = true;
    }
    return true;
}

static void keep_warning(void *listener, const struct error *notice)
{
    buffer_append(listener, (const char *)notice, sizeof *notice);
}

static bool judge_solution(const char *path, const struct judge_options *options,
                           struct outcome *outcome, struct error *error)
{
    if (submission_is_source(path))
        return submission_judge_source(path, options, outcome, error);
    struct buffer program = {0};
    buffer_append_text(&program, strchr(path, '/') ? "" : "./");
    buffer_append_text(&program, path);
    const bool judged =
        buffer_check(&program, error) &&
        submission_judge_program((char *[]){program.bytes, NULL}, options, outcome, error);
    buffer_free(&program);
    return judged;
}

/* Says which file was judged, where that may be why it has failed. */
static void warn_of_choice(const struct student *student, const struct outcome *outcome,
                           const struct warner *warner)
{
    const char *path = student->solution.bytes;
    if (student->is_misnamed && outcome->verdict.kind != VERDICT_OK)
        WARN(warner, "", "%.300s is not named as asked, but was judged as the only source file",
             path);
    if (student->other_sources > 0 && outcome->verdict.kind == VERDICT_COMPILE_ERROR)
        WARN(warner, "",
             "only %.300s was built, without the other source files: a solution is one file", path);
}

static void mark_student(struct marking *marking, size_t index)
{
    struct buffer *reply = &marking->reply;
    struct judge_options options = marking->options;
    struct student student = {0};
    struct outcome outcome = {0};
    struct mark mark = {0};
    struct buffer words = {0};
    buffer_append(reply, (const char *)&mark, sizeof mark); /* the warnings go after it */
    const bool is_found = roster_find(marking->roster, index, &student, &mark.verdict.detail);
    options.root = student.root;
    options.warner = (struct warner){keep_warning, reply};
    mark.is_judged = is_found && judge_solution(student.solution.bytes, &options, &outcome,
                                                &mark.verdict.detail);
    mark.entry = student.entry;
    mark.name = student.name;
    mark.label = marking->roster->folder ? student.name : student.entry;
    mark.is_stray = student.is_stray;
    if (mark.is_judged) {
        warn_of_choice(&student, &outcome, &options.warner);
        mark.verdict = outcome.verdict;
        mark.verdict.values = (struct numbers){0};
        mark.finding_count = findings_list(&outcome.findings, mark.findings);
    }
    if (!reply->failed) {
        mark.warning_count = (reply->length - sizeof mark) / sizeof(struct error);
        marking->describe(marking->describer, memcpy(reply->bytes, &mark, sizeof mark), &student,
                          mark.is_judged ? &outcome : NULL, &words);
        buffer_append(reply, words.bytes, words.length);
        reply->failed |= words.failed;
    }
    buffer_free(&words);
    buffer_free(&student.solution);
    outcome_free(&outcome);
}

static bool prepare_tools(struct marking *marking, struct error *error)
{
    struct texts paths = {0};
    bool prepared = true;
    marking->options.toolbox = &marking->toolbox;
    for (size_t i = 0; prepared && i < marking->roster->entries.count; i++) {
        struct student student = {0};
        if (roster_find(marking->roster, i, &student, error))
            prepared = outfile_check_input(student.solution.bytes, error) &&
                       texts_add(&paths, student.solution.bytes, error);
        buffer_free(&student.solution);
    }
    prepared = prepared && submission_prepare(paths.items, paths.count, &marking->options, error);
    texts_free(&paths);
    return prepared;
}

bool marking_start(struct marking *marking, struct error *error)
{
    struct judge_options *options = &marking->options;
    const bool is_open = !options->is_layout_fixed && !options->is_model_fixed;
    options->is_in_class = true;
    progress_count("preparing", 0, marking->roster->entries.count);
    if (!prepare_tools(marking, error) ||
        (marking->roster->has_folders && is_open && !find_assignment(marking, error)))
        return false;
    start_jobs(marking, mark_student);
    return true;
}

const struct mark *marking_next(struct marking *marking, size_t index, struct error *error)
{
    progress_count("marking", index, marking->roster->entries.count);
    return finish_job(marking, index, error);
}

void marking_close(struct marking *marking)
{
    workers_stop(&marking->workers);
    toolbox_close(&marking->toolbox);
    buffer_free(&marking->reply);
}
