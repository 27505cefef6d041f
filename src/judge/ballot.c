#include "judge/ballot.h"

#include "judge/submission.h"

void ballot_add(struct ballot *ballot, const struct layout *layout)
{
    for (size_t i = 0; i < MODEL_COUNT; i++)
        ballot->for_model[i] += layout->model == models[i];
    if (submission_is_function_layout(layout))
        ballot->for_function++;
    else if (layout->model == layout_hackerrank.model)
        ballot->for_program++;
}

const struct model *ballot_model(const struct ballot *ballot, const struct model *current)
{
    const struct model *leader = NULL;
    size_t most = 0;
    for (size_t i = 0; i < MODEL_COUNT; i++) {
        const size_t votes = ballot->for_model[i];
        const bool wins_tie = votes == most && votes > 0 && models[i] == current;
        if (votes > most || wins_tie) {
            leader = models[i];
            most = votes;
        }
    }
    return leader;
}

size_t ballot_model_lead(const struct ballot *ballot)
{
    size_t first = 0;
    size_t second = 0;
    for (size_t i = 0; i < MODEL_COUNT; i++) {
        second = size_max(second, size_min(ballot->for_model[i], first));
        first = size_max(first, ballot->for_model[i]);
    }
    return first - second;
}

enum class_form ballot_form(const struct ballot *ballot)
{
    if (ballot->for_function > ballot->for_program)
        return FORM_FUNCTION;
    return ballot->for_program > 0 ? FORM_PROGRAM : FORM_OPEN;
}

size_t ballot_form_lead(const struct ballot *ballot)
{
    return size_max(ballot->for_program, ballot->for_function) -
           size_min(ballot->for_program, ballot->for_function);
}
