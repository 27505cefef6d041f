/* Answering many queries, for `solve` and for problems on the command line. */
#ifndef SESSION_SOLVE_H
#define SESSION_SOLVE_H

#include "session/context.h"

/* Streams the answers; with `keeps_answers`, `expect` sees them afterwards. The call supplies the
 * keys. `source` is borrowed. */
bool solve_data(struct context *context, const struct call *call, struct source *source,
                bool keeps_answers);

/* Answers the current array's stored queries. */
bool solve_stored(struct context *context);

#endif
