/* The files that go with a solution, such as its headers. A build gets copies of them, under the
 * names that they were sent with, and so needs no right to read the folder that they came from. */
#ifndef JUDGE_CODE_BUNDLE_H
#define JUDGE_CODE_BUNDLE_H

#include "base/texts.h"
#include "judge/code/code.h"

/* Starts zeroed. A file may be listed under two names. */
struct bundle {
    struct texts paths; /* where each file is */
    struct texts names; /* what its author called it, with the folders that it was sent in */
};

bool bundle_add(struct bundle *bundle, const char *path, const char *name, struct error *error);

/* Lists each util-1.h as util.h too, unless another file has that name. */
bool bundle_add_unnumbered(struct bundle *bundle, struct error *error);

/* For a source file that lies among other people's: adds the headers beside it that it names, and
 * those that they name in turn. If it `goes_below`, the folders beside it are searched too. */
bool bundle_add_headers(struct bundle *bundle, const struct code *code, bool goes_below,
                        struct error *error);

/* The name of the file at `path`. For one that is not listed, the last part of that path. */
const char *bundle_name_of(const struct bundle *bundle, const char *path);

/* Copies into `folder` the other files that are in the language of `code`, or are its headers. */
bool bundle_copy(const struct bundle *bundle, const struct code *code, const char *folder,
                 struct error *error);

void bundle_free(struct bundle *bundle);

#endif
