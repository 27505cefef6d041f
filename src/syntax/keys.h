/* Keys that several commands share. */
#ifndef SYNTAX_KEYS_H
#define SYNTAX_KEYS_H

#include "syntax/call.h"
#include "workspace/workspace.h"

extern const struct key key_all, key_name, key_layout, key_model, key_first, key_case, key_column,
    key_seed;

/* For call_key_choice, 0 is yes. */
extern const char *const keys_yes_or_no[];

/* The array name that name= gives, or "main". Borrowed. */
bool keys_name(const struct call *call, const char **name, struct error *error);

/* The seed that seed= gives, or 1. */
bool keys_seed(const struct call *call, uint64_t *seed, struct error *error);

#endif
