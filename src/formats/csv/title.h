/* How well the title of a column or a list names the values that we are after. */
#ifndef FORMATS_TITLE_H
#define FORMATS_TITLE_H

#include "models/model.h"

/* From the weakest up. */
enum title_match {
    TITLE_OTHER,
    TITLE_CONTAINS,  /* geoidheight */
    TITLE_SYNONYM,   /* elevation, or altitude (ft) */
    TITLE_WITH_UNIT, /* height (m) */
    TITLE_EXACT,
};

/* `wanted` is the title that was asked for; without one, those of any model's values will do. */
enum title_match title_match(const char *title, const char *wanted);

/* The model whose values go by this title, with or without a unit; or NULL. */
const struct model *title_model(const char *title);

#endif
