#include "judge/exhibit.h"

#include <inttypes.h>

#include "judge/statement.h"

/* A fall's damage needs no reason beside its two heights. */
static void give_reason(struct account *account, const struct track *track, struct query step)
{
    const char *position = statement_model(account->verdict->layout).position;
    const bool is_cheap = track->model->is_cheap(track, step.from, step.to);
    if (account->verdict->layout != &layout_1709b)
        ACCOUNT_ADD(account->step_reason,
                    "The closest to %s %" PRId64 " is %s%s %" PRId64 ", so that step costs %s.",
                    position, track_index(track, step.from), is_cheap ? "" : "not ", position,
                    track_index(track, step.to), is_cheap ? "1" : "the distance");
}

static bool find_wrong_cell(struct account *account, const struct track *track)
{
    const bool is_leftward = way_of(account->verdict->query) == WAY_LEFT;
    for (size_t i = 1; i < account->own_row->count; i++) {
        account->wrong_cell = i;
        if (account->own_row->items[i] !=
            statement_cost(track, is_leftward ? query_between(i, 0) : query_between(0, i)))
            return true;
    }
    return false;
}

void exhibit_choose(struct account *account, const struct outcome *outcome, enum exhibit wanted)
{
    const struct verdict *verdict = &outcome->verdict;
    if (verdict->kind != VERDICT_WRONG || query_steps(verdict->query) == 0)
        return;
    const struct track track = layout_track(verdict->layout, &verdict->values);
    struct query step;
    const bool has_steps = outcome_find_wrong_step(outcome, &step);
    if (has_steps) {
        account->wrong_step = query_steps(query_between(verdict->query.from, step.from));
        give_reason(account, &track, step);
    }
    if (wanted == EXHIBIT_ROW && !(has_steps && find_wrong_cell(account, &track)))
        wanted = EXHIBIT_STEPS;
    if (wanted == EXHIBIT_STEPS && !has_steps)
        wanted = EXHIBIT_SUM;
    if (wanted == EXHIBIT_SUM && query_steps(verdict->query) == 1)
        wanted = EXHIBIT_NONE;
    account->exhibit = wanted;
}
