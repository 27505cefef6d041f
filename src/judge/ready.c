#include "judge/ready.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "io/outfile.h"
#include "io/path.h"
#include "judge/code/toolbox.h"
#include "judge/process/contain.h"
#include "judge/process/program.h"
#include "judge/remarks.h"
#include "judge/stress.h"

struct ready {
    struct launch launch;
    struct buffer rights;
    char path[PATH_MAX];
    char *words[2];
};

/* Outside a class, it is the user's own command, and runs as it is. */
static bool open_ready(struct ready *ready, const char *name, const struct judge_options *options,
                       struct error *error)
{
    runner_save_modes(&ready->launch);
    if (*path_ending(name) && path_has_content(name) && !path_has_code(name))
        return language_refuse(name, error);
    if (!safe_permits("run", name, error))
        return false;
    if (!options->is_in_class)
        return true;
    if (options->is_contained && !toolbox_copy_program(options->toolbox, name, ready->path, error))
        return false;
    if (!options->is_contained && !realpath(name, ready->path))
        return FAIL_SYSTEM(error, "run", name, errno);
    ready->words[0] = ready->path;
    ready->launch.words = ready->words;
    ready->launch.is_private = true;
    ready->launch.memory_limit = options->memory_limit;
    ready->launch.rights = options->is_contained ? &ready->rights : NULL;
    contain_allow(&ready->rights, RIGHT_READ, ready->path);
    contain_allow_system(&ready->rights);
    return buffer_check(&ready->rights, error);
}

bool ready_fit(const char *path, const struct judge_options *options, struct fit *fit,
               struct error *error)
{
    const struct layout_set list = assignment_layouts(options, ONLY_ASKED);
    struct ready ready = {0};
    const bool done = open_ready(&ready, path, options, error) &&
                      fitting_find(&ready.launch, list.items, options->time_limit, fit, error);
    buffer_free(&ready.rights);
    return done;
}

/* One that has passed the sample reads this layout, and no layout makes a program sleep. */
static bool suggest_layout(const struct launch *launch, const struct judge_options *options,
                           struct outcome *outcome, struct error *error)
{
    const struct layout_set list = assignment_layouts(options, ANY_LAYOUT);
    struct fit fit;
    const bool has_failed_sample = outcome_has_test(outcome) && outcome->tests_run == 1;
    const bool was_asleep = outcome->verdict.kind == VERDICT_TIMEOUT && outcome->was_idle;
    if (!options->wants_better_layout || options->is_layout_fixed || !has_failed_sample ||
        was_asleep)
        return true;
    if (!fitting_find(launch, list.items, FITTING_GLANCE, &fit, error))
        return false;
    outcome->better_layout =
        fit.score >= FIT_LIKELY && fit.layout != list.items[0] ? fit.layout : NULL;
    return true;
}

bool ready_judge(char *const *words, const struct judge_options *options, struct outcome *outcome,
                 struct error *error)
{
    struct ready ready = {.launch.words = words};
    struct fit fit = {0};
    bool judged = open_ready(&ready, words[0], options, error);
    for (char *const *word = words; *word; word++)
        outcome_name_program(outcome, *word);
    outcome->plan = options->plan;
    outcome->layout_choice = options->is_layout_fixed ? LAYOUT_NAMED : LAYOUT_GIVEN;
    if (judged && options->is_in_class) {
        const struct layout_set list = assignment_layouts(options, ONLY_ASKED);
        judged = fitting_find(&ready.launch, list.items, options->time_limit, &fit, error) &&
                 assignment_check(options, &ready.launch, &fit, words[0], error);
        assignment_plan(options, &fit, outcome);
    }
    judged = judged && stress_run(&ready.launch, options->time_limit, outcome, error);
    if (judged)
        remarks_on_program(&ready.launch, options, outcome);
    judged =
        judged && (options->is_in_class || suggest_layout(&ready.launch, options, outcome, error));
    if (!judged && error->kind == ERROR_SYSTEM && language_of(words[0]) && !path_exists(words[0]))
        error_hint(error, "check its name, and which folder it is in");
    buffer_free(&ready.rights);
    return judged;
}
