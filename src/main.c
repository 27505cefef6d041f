/* prefixwalk: a REPL for prefix sums over paths. */
#include <errno.h>
#include <unistd.h>

#include "base/interrupt.h"
#include "io/outfile.h"
#include "shell/prompt/editor.h"
#include "shell/shell.h"
#include "views/message.h"

static enum status run(const struct options *options)
{
    struct sink *output = sink_standard_output();
    sink_choose_color(options->color);
    if (options->is_safe)
        safe_enable();
    if (options->wants_help)
        options_print_help(output);
    else if (options->wants_version)
        sink_format(output, "%s\nline editor: %s\n", PACKAGE_STRING, editor_name);
    else
        return shell_run(options);
    return STATUS_OK;
}

/* Some file systems report a failed write only when the file is closed. */
static bool close_output(struct error *error)
{
    struct sink *output = sink_standard_output();
    sink_flush(output);
    if (close(STDOUT_FILENO) != 0 && errno != EBADF && output->failure == 0)
        output->failure = errno;
    return sink_check(output, error);
}

int main(int argc, char **argv)
{
    struct options options;
    struct error error;
    enum status status;
    interrupt_install();
    if (options_parse(&options, argc, argv, &error)) {
        status = run(&options);
    } else {
        message_error(&error, NULL);
        status = error.kind == ERROR_USAGE ? STATUS_USAGE : STATUS_FAILED;
    }
    options_free(&options);
    if (!close_output(&error)) {
        interrupt_deliver();
        message_error(&error, NULL);
        status = STATUS_FAILED;
    }
    return (int)status;
}
