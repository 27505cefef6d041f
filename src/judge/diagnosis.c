#include "judge/diagnosis.h"

#include <string.h>

#include "models/mistakes.h"

enum { EFFORT_LIMIT = 200000000, SHORT_ROUTE = 64, LARGE_ANSWER = 1000 };

static void add_suspects(struct diagnosis *diagnosis, const struct mistake *mistakes)
{
    for (; mistakes->cause; mistakes++)
        for (size_t i = 0; i < mistakes->variants && diagnosis->count < DIAGNOSIS_SUSPECTS; i++)
            diagnosis->suspects[diagnosis->count++] = (struct suspect){mistakes, i};
}

void diagnosis_start(struct diagnosis *diagnosis, const struct model *model)
{
    *diagnosis = (struct diagnosis){0};
    add_suspects(diagnosis, model->mistakes);
    add_suspects(diagnosis, common_mistakes);
}

void diagnosis_observe(struct diagnosis *diagnosis, const struct track *track, struct query query,
                       int64_t expected, int64_t got)
{
    const bool is_first_wrong = got != expected && !diagnosis->has_seen_wrong;
    const bool has_time =
        diagnosis->effort < EFFORT_LIMIT || query_steps(query) <= SHORT_ROUTE || is_first_wrong;
    diagnosis->has_seen_wrong = diagnosis->has_seen_wrong || is_first_wrong;
    diagnosis->has_seen_nonzero |= got != 0;
    diagnosis->has_seen_large |= got != expected && (got > LARGE_ANSWER || got < -LARGE_ANSWER);
    diagnosis->answers++;
    size_t kept = 0;
    for (size_t i = 0; i < diagnosis->count; i++) {
        const struct suspect suspect = diagnosis->suspects[i];
        const bool is_slow = suspect.mistake->is_slow;
        diagnosis->effort += is_slow ? query_steps(query) : 0;
        if ((is_slow && !has_time) || suspect.mistake->answer(track, query, suspect.variant) == got)
            diagnosis->suspects[kept++] = suspect;
    }
    diagnosis->count = kept;
}

void diagnosis_acquit(struct diagnosis *diagnosis, const char *cause)
{
    size_t kept = 0;
    for (size_t i = 0; i < diagnosis->count; i++)
        if (strcmp(diagnosis->suspects[i].mistake->cause, cause) != 0)
            diagnosis->suspects[kept++] = diagnosis->suspects[i];
    diagnosis->count = kept;
}

static bool has_several_causes(const struct diagnosis *diagnosis)
{
    for (size_t i = 1; i < diagnosis->count; i++)
        if (strcmp(diagnosis->suspects[i].mistake->cause, diagnosis->suspects[0].mistake->cause) !=
            0)
            return true;
    return false;
}

const struct mistake *diagnosis_cause(const struct diagnosis *diagnosis)
{
    enum { FEW_VARIANTS = 8, ENOUGH_ANSWERS = 3 };
    if (diagnosis->count == 0 || !diagnosis->has_seen_wrong || !diagnosis->has_seen_nonzero ||
        has_several_causes(diagnosis))
        return NULL;
    /* Among many variants, one will match any small number or two. */
    const struct mistake *mistake = diagnosis->suspects[0].mistake;
    const bool is_chance = mistake->variants > FEW_VARIANTS &&
                           diagnosis->answers < ENOUGH_ANSWERS && !diagnosis->has_seen_large;
    return is_chance ? NULL : mistake;
}
