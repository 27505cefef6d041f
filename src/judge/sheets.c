#include "judge/sheets.h"

/* A model whose values must ascend has them reflected too. */
static void mirror(const struct layout *layout, struct problem *sheet)
{
    const struct numbers *values = &sheet->cases[0].values;
    const int64_t ends = values->items[0] + values->items[values->count - 1];
    struct error ignored;
    for (size_t i = 0; i < values->count / 2; i++) {
        const int64_t value = values->items[i];
        values->items[i] = values->items[values->count - 1 - i];
        values->items[values->count - 1 - i] = value;
    }
    if (!layout_allows(layout, sheet, &ignored))
        for (size_t i = 0; i < values->count; i++)
            values->items[i] = ends - values->items[i];
}

/* Random values are seldom level, so two in the middle are made so, where that is allowed. */
static void level(const struct layout *layout, struct problem *sheet)
{
    int64_t *middle = sheet->cases[0].values.items + sheet->cases[0].values.count / 2;
    const int64_t was = *middle;
    struct error ignored;
    *middle = middle[-1];
    if (!layout_allows(layout, sheet, &ignored))
        *middle = was;
}

bool sheets_make(struct problem sheets[SHEET_COUNT], const struct plan *plan,
                 const struct numbers *failing, struct error *error)
{
    for (size_t i = 0; i < SHEET_FIRST_PROBE; i++)
        if (!plan_make_pairs(plan->layout, failing, &sheets[i], error))
            return false;
    mirror(plan->layout, &sheets[SHEET_MIRRORED]);
    for (size_t i = SHEET_FIRST_PROBE; i < SHEET_COUNT; i++) {
        if (!plan_make_probe(plan, i - SHEET_FIRST_PROBE, &sheets[i], error))
            return false;
        level(plan->layout, &sheets[i]);
    }
    return true;
}
