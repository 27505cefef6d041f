/* Step 4: which reading is taken. Of those that pass the audit, the one of the best rank wins; see
 * enum rank. If that one is in doubt, or shares its rank with one that differs, the data is
 * refused. A winner that fails at some line is still the winner: step 5 then reports that line. */
#ifndef FORMATS_CHOICE_H
#define FORMATS_CHOICE_H

#include "formats/readings/reading.h"

/* The readings must have been audited. Suggests the keys that would choose the others, in case the
 * data is refused now or later. The data's first line, which skip= counts from, is `first_line`. */
bool choice_make(const struct parse *parse, const struct head *head,
                 const struct reading_list *readings, uint64_t first_line, struct reading *chosen,
                 struct error *error);

#endif
