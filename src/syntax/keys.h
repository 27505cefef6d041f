/* Keys that several commands share. */
#ifndef SYNTAX_KEYS_H
#define SYNTAX_KEYS_H

#include "base/error.h"
#include "syntax/command.h"

extern const struct key key_all, key_name, key_layout, key_model, key_first, key_case, key_column,
    key_seed;

/* The choices of a key that call_key_is_yes reads. */
extern const char *const keys_yes_or_no[];

/* The array name that name= gives, or "main". Borrowed. */
bool keys_name(const struct call *call, const char **name, struct error *error);

/* The seed that seed= gives, or 1. */
bool keys_seed(const struct call *call, uint64_t *seed, struct error *error);

#endif
