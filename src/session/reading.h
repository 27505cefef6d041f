/* What loading and solving share. */
#ifndef SESSION_READING_H
#define SESSION_READING_H

#include "formats/reader.h"
#include "session/context.h"

/* From the settings and the call's keys; a zeroed call has none. */
struct reader_options reading_options(struct context *context, const struct call *call);

/* Warns if a problem's layout overrules the model that the user chose. */
void reading_warn_of_switch(struct context *context, const struct reader *reader);

#endif
