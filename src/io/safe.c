#include "io/safe.h"

static bool enabled;

void safe_enable(void)
{
    enabled = true;
}

bool safe_is_enabled(void)
{
    return enabled;
}

bool safe_permits(const char *action, const char *name, struct error *error)
{
    return !enabled || FAIL(error, "--safe refuses to %s %.300s", action, name);
}
