/* Putting arrays into the workspace, for `load`, other commands, and files on the command line. */
#ifndef SESSION_LOAD_H
#define SESSION_LOAD_H

#include "formats/reader.h"
#include "session/context.h"

extern const struct key load_key_scale, load_key_footer, load_key_skip;

/* From the settings and the call's keys; a zeroed call has none. Solving uses them too. */
struct reader_options load_options(struct context *context, const struct call *call);

/* Warns if a problem's layout overrules the model that the user chose. */
void load_warn_of_switch(struct context *context, const struct reader *reader);

/* The call supplies the keys. `source` is borrowed. */
bool load_data(struct context *context, const struct call *call, struct source *source);

/* Makes an array of `data`, which is left zeroed, and puts it in the workspace under `name`. Its
 * costs are summed first, so that Ctrl-C during that changes nothing. The caller still owes the
 * warning for an array that does not fit. */
bool load_put(struct context *context, const char *command, const char *name,
              struct problem_case *data, int64_t first, const struct model *model);

#endif
