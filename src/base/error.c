#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void error_set(struct error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    error->kind = ERROR_INVALID;
    error->hint[0] = '\0';
    error->file[0] = '\0';
    error->line = 0;
    error->column = 0;
}

void error_set_system(struct error *error, const char *action, const char *name, int code)
{
    error_set(error, "cannot %s %.300s: %s", action, name, strerror(code));
    error->kind = ERROR_SYSTEM;
}

void error_hint(struct error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->hint, sizeof error->hint, format, arguments);
    va_end(arguments);
}

void error_place(struct error *error, const char *file, uint64_t line)
{
    snprintf(error->file, sizeof error->file, "%s", file);
    error->line = line;
}

void warner_say(const struct warner *warner, const char *file, uint64_t line, const char *hint,
                const char *format, ...)
{
    struct error notice = {0};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(notice.message, sizeof notice.message, format, arguments);
    va_end(arguments);
    error_hint(&notice, "%s", hint);
    error_place(&notice, file, line);
    if (warner->hear)
        warner->hear(warner->listener, &notice);
}
