/* Loading and solving data, for `load`, `solve` and the files on the command line. The call
 * supplies the keys; a zeroed one has none. `source` is borrowed. */
#ifndef COMMANDS_DATA_H
#define COMMANDS_DATA_H

#include "commands/context.h"

bool data_load(struct context *context, const struct call *call, struct source *source);

/* Streams the answers. With `keeps_answers`, `expect` sees them afterwards. */
bool data_solve(struct context *context, const struct call *call, struct source *source,
                bool keeps_answers);

/* Answers the current array's stored queries. */
bool data_solve_stored(struct context *context);

/* Makes an array of `data`, which is left zeroed, and puts it in the workspace under `name`. Its
 * costs are summed first, so that Ctrl-C during that changes nothing. The caller still owes the
 * warning for an array that does not fit. */
bool data_put(struct context *context, const char *command, const char *name,
              struct problem_case *data, int64_t first, const struct model *model);

#endif
