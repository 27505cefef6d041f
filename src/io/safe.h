/* The --safe gate. Whatever writes a file or starts a program asks here first. */
#ifndef IO_SAFE_H
#define IO_SAFE_H

#include "base/error.h"

/* There is no way to open the gate again. */
void safe_enable(void);

bool safe_is_enabled(void);

/* False, with "--safe refuses to ACTION NAME", once the gate is closed. */
bool safe_permits(const char *action, const char *name, struct error *error);

#endif
