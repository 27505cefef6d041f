/* Builds a getMinCost in C or C++ with a call to it, as drivers.h does for the other languages.
 * The compiler tells its signature: in C by its doubts about trial calls, and in C++ through the
 * templates of call.h.tpl. */
#ifndef JUDGE_CODE_SIGNATURE_H
#define JUDGE_CODE_SIGNATURE_H

#include "judge/code/build.h"

bool signature_build_c(struct build *build, struct error *error);
bool signature_build_cxx(struct build *build, struct error *error);

#endif
