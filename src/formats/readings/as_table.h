/* The grammar of a table, under each delimiter in turn: perhaps a header, and then rows that have a
 * value in some cell, and no more cells than the header. One column is a table too. */
#ifndef FORMATS_AS_TABLE_H
#define FORMATS_AS_TABLE_H

#include "formats/readings/reading.h"

/* Adds the readings in the order of their delimiters' strength: tab, semicolon, |, comma, blanks.
 */
bool as_table_find(const struct parse *parse, const struct head *head,
                   struct reading_list *readings, struct error *error);

#endif
