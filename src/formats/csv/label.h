/* What the text beside a value says about its row. */
#ifndef FORMATS_LABEL_H
#define FORMATS_LABEL_H

#include "base/text.h"

/* How a label looks, whatever it says. */
enum label_kind {
    LABEL_NONE,
    LABEL_NUMBER, /* or a date, or a time: it has no letters */
    LABEL_NAME,
    LABEL_CAPTION, /* "Source: survey" */
};

enum label_word {
    WORD_ORDINARY,
    WORD_MAX,     /* also a person's name */
    WORD_MIN,     /* so is this */
    WORD_SUMMARY, /* "Average", "North total" */
    WORD_TOTAL,   /* just a word for the sum of everything, perhaps with a unit */
};

/* Tells most ordinary words from the footers' words without comparing them. */
struct label_filter {
    uint64_t bits[64];
};

void label_start_filter(struct label_filter *filter);

/* Whether any word of the text is in the one list of footers' words. */
bool label_has_word(const struct label_filter *filter, const char *text, size_t length);

/* What that list makes of a label. */
enum label_word label_word_of(const struct label_filter *filter, const char *label);

enum label_kind label_kind_of(const char *label, size_t length);

#endif
