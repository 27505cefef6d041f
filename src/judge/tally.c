#include "judge/tally.h"

#include <inttypes.h>
#include <string.h>

#include "base/text.h"
#include "judge/outcome.h"

enum { LONG_ARRAY = 4 };

/* These join the two ways in a set of traits. */
enum { TRAIT_FIRST = 8, TRAIT_LAST = 16, TRAIT_AT_END = 32, TRAIT_FREE = 64 };

static unsigned traits_of(const struct track *track, struct query step, int64_t got)
{
    const unsigned place = (query_low(step) == 0 ? TRAIT_FIRST : 0U) |
                           (query_high(step) == track->length - 1 ? TRAIT_LAST : 0U);
    return way_of(step) | place | (place ? TRAIT_AT_END : 0U) | (got == 0 ? TRAIT_FREE : 0U);
}

void tally_add(struct tally *tally, const struct track *track, struct query query, int64_t expected,
               int64_t got)
{
    tally->steps += query_steps(query) == 1;
    tally->ways |= way_of(query) & ~(unsigned)WAY_STAY;
    if (got == expected)
        return;
    tally->wrong_routes += query_steps(query) > 1;
    if (query_steps(query) != 1)
        return;
    const char *kind = track->model->step_kind(track, query.from, query.to);
    const int64_t excess = (int64_t)((uint64_t)got - (uint64_t)expected);
    const bool is_first = tally->wrong_steps++ == 0;
    tally->missing_traits |= ~traits_of(track, query, got);
    tally->has_long_array |= track->length >= LONG_ARRAY;
    tally->kind = is_first || (tally->kind && strcmp(tally->kind, kind) == 0) ? kind : NULL;
    tally->excess = is_first || tally->excess == excess ? excess : 0;
}

static void list_traits(const struct tally *tally, char *into, size_t size)
{
    const unsigned shared = ~tally->missing_traits;
    const unsigned place = tally->has_long_array ? shared : 0;
    if (place & (TRAIT_FIRST | TRAIT_LAST))
        text_append(into, size, ", is the %s step of its array",
                    place & TRAIT_FIRST ? "first" : "last");
    else if (place & TRAIT_AT_END)
        text_append(into, size, ", is the first or the last step of its array");
    if (tally->ways == (WAY_RIGHT | WAY_LEFT) && (shared & tally->ways))
        text_append(into, size, ", goes %s", shared & WAY_RIGHT ? "right" : "left");
    if (tally->kind)
        text_append(into, size, ", is a '%s' move", tally->kind);
    if (shared & TRAIT_FREE)
        text_append(into, size, ", is priced at 0");
    else if (tally->excess != 0 && tally->wrong_steps > 2)
        text_append(into, size, ", is off by %+" PRId64, tally->excess);
}

void tally_conclude(const struct tally *tally, struct findings *findings)
{
    char traits[200] = "";
    if (tally->wrong_steps == 0 && tally->wrong_routes > 0)
        findings_add(findings, FINDING_NOT_ADDITIVE,
                     "its single steps are right, but longer routes are not their sums");
    if (tally->wrong_steps == 0)
        return;
    list_traits(tally, traits, sizeof traits);
    const char *last = strrchr(traits, ',');
    char common[sizeof traits + 32] = "";
    if (last)
        text_append(common, sizeof common, "; %s%.*s%s%s",
                    tally->wrong_steps > 1 ? "each of those" : "that one",
                    last > traits ? (int)(last - traits) - 1 : 0, traits + 1,
                    last > traits ? " and" : "", last + 1);
    if (tally->steps == 1)
        findings_add(findings, FINDING_STEP_COSTS, "that single step is priced wrongly");
    else
        findings_add(findings, FINDING_STEP_COSTS, "%zu of %zu single steps %s priced wrongly%s",
                     tally->wrong_steps, tally->steps, text_plural(tally->wrong_steps, "is", "are"),
                     common);
}
