/* Answering many queries, for `solve` and for problems on the command line. */
#ifndef COMMANDS_SOLVE_H
#define COMMANDS_SOLVE_H

#include "commands/context.h"

/* Streams the answers; with `keeps_answers`, `expect` sees them afterwards. The call supplies the
 * keys. `source` is borrowed. */
bool solve_data(struct context *context, const struct call *call, struct source *source,
                bool keeps_answers);

/* Answers the current array's stored queries. */
bool solve_stored(struct context *context);

#endif
