#include "formats/request.h"

#include <stdarg.h>
#include <stdio.h>

void request_warn(const struct reader_options *options, const struct source *source, uint64_t line,
                  const char *hint, const char *format, ...)
{
    struct error notice = {0};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(notice.message, sizeof notice.message, format, arguments);
    va_end(arguments);
    error_hint(&notice, "%s", hint);
    error_place(&notice, source->name, line);
    if (options->warn)
        options->warn(options->listener, &notice);
    else if (options->warner.hear)
        options->warner.hear(options->warner.listener, &notice);
}
