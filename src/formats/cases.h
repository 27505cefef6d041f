/* Takes a parse through the cases of its data, in earnest or as a rehearsal. */
#ifndef FORMATS_CASES_H
#define FORMATS_CASES_H

#include "formats/layouts/sections.h"

/* Gives the parse the model and the first index that its options and the layout call for. */
void cases_begin(struct parse *parse, const struct layout *layout);

/* Makes way for the next case. */
void cases_advance(struct parse *parse);

/* Whether the data ends here, as it must after the last case. */
bool cases_read_end(struct parse *parse, struct error *error);

struct track cases_track(const struct parse *parse);

/* Reads the rest of the data on `trial`, a copy of a parse, and rewinds. Only pairs are held to
 * their range, unless it is `thorough`: then all indexes are, and each case must fit the model.
 * Afterwards `trial` owns nothing and tells how far it came. */
bool cases_rehearse(struct parse *trial, const struct layout *layout, bool thorough,
                    struct error *error);

void cases_free(struct parse *parse);

#endif
