#include "judge/diagnosis.h"

#include <string.h>

#include "models/mistakes.h"

enum { EFFORT_LIMIT = 200000000, SHORT_ROUTE = 64, LARGE_ANSWER = 1000 };

/* Among many variants, one will match any small number or two. */
enum { FEW_VARIANTS = 5, ENOUGH_ANSWERS = 3, ENOUGH_BESIDE_GAPS = 8 };

enum side { SIDE_RIGHT, SIDE_LEFT, SIDE_BOTH };

static void add_suspects(struct diagnosis *diagnosis, const struct mistake *mistakes)
{
    for (; mistakes->cause; mistakes++)
        for (size_t i = 0; i < mistakes->variants && diagnosis->count < DIAGNOSIS_SUSPECTS; i++)
            diagnosis->suspects[diagnosis->count++] = (struct suspect){mistakes, .variant = i};
}

void diagnosis_start(struct diagnosis *diagnosis, const struct model *model)
{
    *diagnosis = (struct diagnosis){0};
    add_suspects(diagnosis, model->mistakes);
    add_suspects(diagnosis, common_mistakes);
}

static void remove_suspect(struct diagnosis *diagnosis, struct suspect *suspect)
{
    const struct suspect *end = diagnosis->suspects + diagnosis->count--;
    memmove(suspect, suspect + 1, (size_t)(end - suspect - 1) * sizeof *suspect);
}

void diagnosis_observe(struct diagnosis *diagnosis, const struct track *track, struct query query,
                       int64_t expected, int64_t got)
{
    const enum side side = query.from > query.to ? SIDE_LEFT : SIDE_RIGHT;
    const bool is_wrong = got != expected;
    const bool is_first_wrong = is_wrong && !(diagnosis->wrong_ways & way_of(query));
    const bool has_time =
        diagnosis->effort < EFFORT_LIMIT || query_steps(query) <= SHORT_ROUTE || is_first_wrong;
    diagnosis->asked_ways |= way_of(query);
    diagnosis->wrong_ways |= is_wrong ? way_of(query) : 0;
    if (query.from == query.to)
        return;
    diagnosis->has_seen_large |= is_wrong && (got > LARGE_ANSWER || got < -LARGE_ANSWER);
    diagnosis->answers++;
    for (size_t i = diagnosis->count; i-- > 0;) {
        struct suspect *suspect = &diagnosis->suspects[i];
        const struct mistake *mistake = suspect->mistake;
        if (suspect->is_cleared[side] || (mistake->is_slow && !has_time))
            continue;
        diagnosis->effort += mistake->is_slow ? query_steps(query) : 0;
        const int64_t answer = mistake->answer(track, query, suspect->variant);
        if (answer == MISTAKE_ANY_ANSWER)
            suspect->has_gaps = true;
        else if (answer == got)
            suspect->matches[side] += is_wrong && got != 0;
        else if (suspect->is_cleared[!side])
            remove_suspect(diagnosis, suspect);
        else
            suspect->is_cleared[side] = true;
    }
}

void diagnosis_acquit(struct diagnosis *diagnosis, const char *cause)
{
    for (size_t i = diagnosis->count; i-- > 0;)
        if (strcmp(diagnosis->suspects[i].mistake->cause, cause) == 0)
            remove_suspect(diagnosis, &diagnosis->suspects[i]);
}

static bool explains(const struct diagnosis *diagnosis, const struct suspect *suspect,
                     enum side side)
{
    uint64_t matches = 0;
    for (size_t i = 0; i < DIAGNOSIS_SIDES; i++) {
        if (side != SIDE_BOTH && side != i)
            continue;
        if (suspect->is_cleared[i])
            return false;
        matches += suspect->matches[i];
    }
    if (suspect->has_gaps)
        return matches >= ENOUGH_BESIDE_GAPS;
    return matches >= (side == SIDE_BOTH || diagnosis->has_seen_large ? 1 : ENOUGH_ANSWERS);
}

static bool share_cause(const struct suspect *one, const struct suspect *other)
{
    return strcmp(one->mistake->cause, other->mistake->cause) == 0;
}

/* The first that explains that side; NULL if none does, or if one of another cause does too. */
static const struct suspect *single_out(const struct diagnosis *diagnosis, enum side side)
{
    const struct suspect *first = NULL;
    for (size_t i = 0; i < diagnosis->count; i++) {
        const struct suspect *suspect = &diagnosis->suspects[i];
        if (!explains(diagnosis, suspect, side))
            continue;
        if (first && !share_cause(first, suspect))
            return NULL;
        first = first ? first : suspect;
    }
    const bool is_chance = first && first->mistake->variants > FEW_VARIANTS &&
                           diagnosis->answers < ENOUGH_ANSWERS && !diagnosis->has_seen_large;
    return is_chance ? NULL : first;
}

/* Finds a suspect for each side that has wrong answers, all of one cause. The rows are built and
 * read apart, so the two sides may have slipped in different ways. */
static bool convict(const struct diagnosis *diagnosis,
                    const struct suspect *culprits[DIAGNOSIS_SIDES])
{
    const struct suspect *common = single_out(diagnosis, SIDE_BOTH);
    for (size_t side = 0; side < DIAGNOSIS_SIDES; side++) {
        culprits[side] = NULL;
        if (!(diagnosis->wrong_ways & (side == SIDE_LEFT ? WAY_LEFT : WAY_RIGHT)))
            continue;
        culprits[side] = common ? common : single_out(diagnosis, (enum side)side);
        if (!culprits[side])
            return false;
    }
    if (culprits[SIDE_RIGHT] && culprits[SIDE_LEFT])
        return share_cause(culprits[SIDE_RIGHT], culprits[SIDE_LEFT]);
    return culprits[SIDE_RIGHT] || culprits[SIDE_LEFT];
}

const struct mistake *diagnosis_cause(const struct diagnosis *diagnosis)
{
    const struct suspect *culprits[DIAGNOSIS_SIDES];
    if (!convict(diagnosis, culprits))
        return NULL;
    return culprits[culprits[SIDE_RIGHT] ? SIDE_RIGHT : SIDE_LEFT]->mistake;
}

static struct culprit culprit_of(const struct suspect *suspect)
{
    if (!suspect)
        return (struct culprit){0};
    return (struct culprit){suspect->mistake, suspect->variant, suspect->has_gaps};
}

void diagnosis_conclude(const struct diagnosis *diagnosis, struct verdict *verdict)
{
    const struct suspect *culprits[DIAGNOSIS_SIDES];
    if (!convict(diagnosis, culprits))
        return;
    verdict->cause = diagnosis_cause(diagnosis);
    const unsigned both_ways = WAY_RIGHT | WAY_LEFT;
    const bool is_one_way = diagnosis->wrong_ways == WAY_RIGHT || diagnosis->wrong_ways == WAY_LEFT;
    verdict->is_right_one_way = is_one_way && (diagnosis->asked_ways & both_ways) == both_ways;
    verdict->rightward = culprit_of(culprits[SIDE_RIGHT]);
    verdict->leftward = culprit_of(culprits[SIDE_LEFT]);
}
