/* The part of an account that shows where along the wrong route the answers go astray. */
#ifndef JUDGE_EXHIBIT_H
#define JUDGE_EXHIBIT_H

#include "judge/account.h"

/* Takes the wanted exhibit, or the next plainer one that the runs have given enough for. */
void exhibit_choose(struct account *account, const struct outcome *outcome, enum exhibit wanted);

#endif
