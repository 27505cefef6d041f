#include "judge/marking.h"

#include <stdio.h>
#include <string.h>

#include "base/interrupt.h"
#include "io/outfile.h"
#include "io/progress.h"
#include "judge/ballot.h"
#include "judge/ready.h"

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
        workers_start(&marking->workers, 0, marking->roster->count, work, marking);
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

/* A student who is just a file has no bundle: the headers that lie beside it serve. */
static struct judge_options options_for(const struct marking *marking,
                                        const struct student *student)
{
    struct judge_options options = marking->options;
    options.bundle = student->bundle.names.count > 0 ? &student->bundle : NULL;
    return options;
}

/* The reply is the index of the layout that the solution reads, or -1 if it shows none. */
static void cast_vote(struct marking *marking, size_t index)
{
    struct student student = {0};
    const struct layout *layout = NULL;
    struct error ignored; /* it will be met again when the student is marked */
    if (student_find(marking->roster, index, &student, &ignored)) {
        const struct judge_options options = options_for(marking, &student);
        layout = submission_find_layout(student.solution.bytes, &options);
    }
    const int vote = layout ? text_find(layout_names, layout->name) : -1;
    buffer_append(&marking->reply, (const char *)&vote, sizeof vote);
    student_free(&student);
}

/* Files that are named one by one may each solve either problem. */
static bool is_model_open(const struct marking *marking)
{
    return marking->roster->has_folders && !marking->options.is_model_fixed;
}

/* Whether the votes of `left` more students could change anything. */
static bool needs_votes(const struct marking *marking, const struct ballot *ballot, size_t left)
{
    const struct model *model = marking->options.plan.layout->model;
    if (!marking->options.is_model_fixed) {
        if (ballot_model_lead(ballot) <= left)
            return true;
        model = ballot_model(ballot, model);
    }
    return model == layout_hackerrank.model && ballot_form_lead(ballot) <= left;
}

static bool find_assignment(struct marking *marking, struct error *error)
{
    struct judge_options *options = &marking->options;
    const size_t count = marking->roster->count;
    struct ballot ballot = {0};
    if (options->is_layout_fixed || !needs_votes(marking, &ballot, count))
        return true;
    start_jobs(marking, cast_vote);
    for (size_t index = 0; index < count && needs_votes(marking, &ballot, count - index); index++) {
        progress_count("finding the class's problem", index, count);
        const int *vote = finish_job(marking, index, error);
        if (!vote)
            return false;
        if (*vote >= 0)
            ballot_add(&ballot, layouts[*vote]);
    }
    workers_stop(&marking->workers);

    options->form = ballot_form(&ballot);
    if (is_model_open(marking))
        marking->assignment = ballot_model(&ballot, options->plan.layout->model);
    if (marking->assignment) {
        marking->is_tied = ballot_model_lead(&ballot) == 0;
        options->plan.layout = layout_for_model(marking->assignment);
        options->is_model_fixed = true;
        options->is_form_required = ballot_form_lead(&ballot) > 0;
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
    const bool judged = buffer_check(&program, error) &&
                        ready_judge((char *[]){program.bytes, NULL}, options, outcome, error);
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
        WARN(warner, "", "only %.300s was built, with the files that it includes or imports", path);
}

static void take_outcome(struct mark *mark, const struct outcome *outcome)
{
    const struct verdict *verdict = &outcome->verdict;
    const bool has_run = verdict->kind != VERDICT_COMPILE_ERROR;
    const char *names[FINDING_COUNT];
    mark->verdict = verdict->kind;
    mark->detail = verdict->detail;
    memcpy(mark->excerpt, verdict->excerpt, sizeof mark->excerpt);
    snprintf(mark->cause, MARK_NAME_SIZE, "%s", verdict->cause ? verdict->cause->cause : "");
    mark->finding_count = findings_list(&outcome->findings, names);
    for (size_t i = 0; i < mark->finding_count; i++)
        snprintf(mark->findings[i], MARK_NAME_SIZE, "%s", names[i]);
    for (enum plan_group group = 0; group < GROUP_COUNT; group++)
        mark->has_passed[group] = has_run && !(outcome->failed_groups & 1U << group);
}

/* The reply is the mark, its warnings and its words, in that order. */
static void mark_student(struct marking *marking, size_t index)
{
    struct buffer *reply = &marking->reply;
    struct student student = {0};
    struct outcome outcome = {0};
    struct mark mark = {0};
    struct buffer words = {0};
    buffer_append(reply, (const char *)&mark, sizeof mark);

    const bool is_found = student_find(marking->roster, index, &student, &mark.detail);
    struct judge_options options = options_for(marking, &student);
    options.warner = (struct warner){keep_warning, reply};
    mark.is_stray = student.is_stray;
    mark.is_judged =
        is_found && judge_solution(student.solution.bytes, &options, &outcome, &mark.detail);
    if (mark.is_judged) {
        warn_of_choice(&student, &outcome, &options.warner);
        take_outcome(&mark, &outcome);
    }

    if (!reply->failed) {
        mark.warning_count = (reply->length - sizeof mark) / sizeof(struct error);
        marking->describe(marking->describer, memcpy(reply->bytes, &mark, sizeof mark), &student,
                          mark.is_judged ? &outcome : NULL, &words);
        buffer_append(reply, words.bytes, words.length);
        reply->failed |= words.failed;
    }
    buffer_free(&words);
    student_free(&student);
    outcome_free(&outcome);
}

static bool prepare_tools(struct marking *marking, struct error *error)
{
    struct texts paths = {0};
    bool prepared = true;
    marking->options.toolbox = &marking->toolbox;
    for (size_t i = 0; prepared && i < marking->roster->count; i++) {
        struct student student = {0};
        if (student_find(marking->roster, i, &student, error))
            prepared = outfile_check_input(student.solution.bytes, error) &&
                       texts_add(&paths, student.solution.bytes, error);
        student_free(&student);
    }
    prepared = prepared && submission_prepare(paths.items, paths.count, &marking->options, error);
    texts_free(&paths);
    return prepared;
}

bool marking_start(struct marking *marking, struct error *error)
{
    marking->options.is_in_class = true;
    progress_count("preparing", 0, marking->roster->count);
    if (!prepare_tools(marking, error) || !find_assignment(marking, error))
        return false;
    start_jobs(marking, mark_student);
    return true;
}

const struct mark *marking_next(struct marking *marking, size_t index, struct error *error)
{
    progress_count("marking", index, marking->roster->count);
    return finish_job(marking, index, error);
}

void marking_close(struct marking *marking)
{
    workers_stop(&marking->workers);
    toolbox_close(&marking->toolbox);
    buffer_free(&marking->reply);
}
