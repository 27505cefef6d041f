/* How well the title of a column or a list names the values that are wanted. */
#ifndef FORMATS_TITLE_H
#define FORMATS_TITLE_H

#include "models/model.h"

/* From the weakest up. */
enum title_match {
    TITLE_OTHER,     /* geoidheight */
    TITLE_HAS_WORD,  /* max height */
    TITLE_WITH_UNIT, /* height (m) */
    TITLE_EXACT,
};

/* `wanted` is the title that was asked for; without one, any word for the values will do. */
enum title_match title_match(const char *title, const char *wanted);

/* Whether `one` matches and `other` does not, or has the same word with more than a unit. */
bool title_beats(const char *one, const char *other, const char *wanted);

/* Whether it is just "value" or "values", which name them only where no better title does. */
bool title_is_value(const char *title);

/* Whether this is what follows the word in "height (m)", "heightFt" or "height in feet". */
bool title_is_unit(const char *text);

/* The model whose values go by this title; or NULL. */
const struct model *title_model(const char *title);

#endif
