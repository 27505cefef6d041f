/* How each language gets from a learner's file to something that runs. Each function writes the
 * file and perhaps a driver from drivers/ into the build's folder, compiles, and fills in the
 * build's result. The file is first tried as it is, and the copy keeps its line numbers. */
#ifndef JUDGE_CODE_DRIVERS_H
#define JUDGE_CODE_DRIVERS_H

#include "base/error.h"

struct build;

/* The variable that names the file in which a driver leaves the answers. */
#define DRIVERS_ANSWERS "OUTPUT_PATH"

/* How a driver starts to say, on standard error, that what it was given is no list of answers. */
#define DRIVERS_COMPLAINT "getMinCost returned a"

/* The file that calls a getMinCost in C or C++, without its ending. */
#define DRIVERS_CALLER "prefixwalk-call"

bool drivers_build_plain(struct build *build, struct error *error);
bool drivers_build_go(struct build *build, struct error *error);
bool drivers_build_javascript(struct build *build, struct error *error);
bool drivers_build_java(struct build *build, struct error *error);
bool drivers_build_java_function(struct build *build, struct error *error);
bool drivers_build_python_function(struct build *build, struct error *error);

#endif
