/* Step 3: the one place that says whether a line may be skipped. No line that could be data is. The
 * frame and the parser of named lists ask it too.
 *
 * Counts that agree, or a list's name and brackets, vouch for any title above them. A header that
 * names the values, or follows an empty row, vouches for a few lines such as "Year,2024", but not
 * for another table. Anywhere else a title must not look like data at all. */
#ifndef FORMATS_AUDIT_H
#define FORMATS_AUDIT_H

#include "formats/readings/reading.h"

/* Judges the lines above a reading. */
struct objection audit_reading(const struct head *head, const struct reading *reading);

/* Makes an objection the error. Returns false. */
bool audit_refuse(const struct head *head, const struct reading *reading,
                  const struct source *source, struct error *error);

/* Whether a line is data whatever vouches for it: a line of numbers, or a row of a table. */
bool audit_is_surely_data(const struct facts *line);

/* Whether a line could be data by itself: it has a value for a cell, or more values than words. */
bool audit_could_be_data(const struct facts *line);

#endif
