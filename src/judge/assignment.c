#include "judge/assignment.h"

#include "io/path.h"

bool assignment_excludes(const struct judge_options *options, const struct layout *layout)
{
    return (options->is_layout_fixed || options->is_model_fixed) &&
           layout->model != options->plan.layout->model;
}

struct layout_set assignment_layouts(const struct judge_options *options, enum scope scope)
{
    struct layout_set list = {.count = 0};
    if (scope != OTHER_PROBLEM)
        list.items[list.count++] = options->plan.layout;
    for (size_t i = 0; layout_statement_names[i]; i++) {
        const bool is_other = assignment_excludes(options, layouts[i]);
        const bool is_wanted[] = {[ONLY_ASKED] = !is_other && !options->is_layout_fixed,
                                  [OTHER_PROBLEM] = is_other,
                                  [ANY_LAYOUT] = true};
        if (layouts[i] != options->plan.layout && is_wanted[scope])
            list.items[list.count++] = layouts[i];
    }
    return list;
}

bool assignment_check(const struct judge_options *options, const struct launch *launch,
                      const struct fit *own, const char *path, struct error *error)
{
    const struct layout_set others = assignment_layouts(options, OTHER_PROBLEM);
    struct fit fit;
    if (!options->is_in_class || own->score == FIT_PERFECT || others.count == 0)
        return true;
    if (!fitting_find(launch, others.items, FITTING_ONLY_GLANCE, &fit, error))
        return false;
    if (fit.score < FIT_PERFECT)
        return true;
    return FAIL(error,
                "%.300s solves the other problem: it is right on the samples of %s, but the "
                "assignment is %s",
                path, fit.layout->name, options->plan.layout->name);
}

void assignment_plan(const struct judge_options *options, const struct fit *fit,
                     struct outcome *outcome)
{
    outcome->plan = options->plan;
    if (options->is_layout_fixed)
        outcome->layout_choice = LAYOUT_NAMED;
    else if (assignment_layouts(options, ONLY_ASKED).count == 1 && !options->is_in_class)
        outcome->layout_choice = LAYOUT_GIVEN;
    else
        outcome->layout_choice = fit->score >= FIT_LIKELY ? LAYOUT_FITTED : LAYOUT_NEAREST;
    if (outcome->layout_choice == LAYOUT_FITTED)
        outcome->plan.layout = fit->layout;
    outcome->verdict.layout = outcome->plan.layout;
    outcome->is_problem_known = options->is_model_fixed || outcome->layout_choice != LAYOUT_NEAREST;
}

/* The layout of the one problem that a name speaks of; NULL if it speaks of both or neither. */
static const struct layout *layout_named_by(const char *name)
{
    const bool names_1709b = text_contains(name, "1709") || text_contains(name, "minecraft");
    const bool names_1922c = text_contains(name, "1922") || text_contains(name, "closest");
    if (names_1709b == names_1922c)
        return NULL;
    return names_1709b ? &layout_1709b : &layout_1922c;
}

void assignment_plan_file(const struct judge_options *options, const struct fit *fit,
                          const char *path, struct outcome *outcome)
{
    const struct layout *named = layout_named_by(path_name(path));
    assignment_plan(options, fit, outcome);
    outcome_name_program(outcome, path);
    text_append(outcome->file_name, sizeof outcome->file_name, "%s", path_name(path));
    if (outcome->is_problem_known || !named)
        return;
    outcome->verdict.layout = outcome->plan.layout = named;
    outcome->is_problem_known = true;
}
