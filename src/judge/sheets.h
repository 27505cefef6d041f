/* The problems that a failing program is questioned on: one case each, which asks every pair. */
#ifndef JUDGE_SHEETS_H
#define JUDGE_SHEETS_H

#include "judge/plan.h"

/* The failing array comes with its mirror image, or else its one route would seem to blame a
 * direction. */
enum { SHEET_FAILING, SHEET_MIRRORED, SHEET_FIRST_PROBE, SHEET_COUNT = SHEET_FIRST_PROBE + 3 };

/* Fills in zeroed problems, which the caller frees whatever happens. */
bool sheets_make(struct problem sheets[SHEET_COUNT], const struct plan *plan,
                 const struct numbers *failing, struct error *error);

#endif
