/* print */
#include "base/text.h"
#include "commands/registry.h"
#include "session/current.h"
#include "views/answers.h"

static bool run_print(struct context *context, const struct call *call)
{
    struct buffer text = {0};
    int64_t value = 0;
    const bool printed = call_join(call, &text, &context->error) &&
                         current_evaluate(context, buffer_text(&text), &value) &&
                         answers_replace(&context->workspace->answers, value, &context->error);
    if (printed)
        answer_print_value(&context->view, text_skip_blanks(buffer_text(&text)), value);
    buffer_free(&text);
    return printed;
}

static const struct command print_command = {
    .name = "print",
    .arguments = "EXPRESSION",
    .counts = TAKES_AT_LEAST(1),
    .summary = "work out a formula over a[], right[] and left[]",
    .help = "Prints the value as a bare number. An expression has whole numbers, a[i], right[i], "
            "left[i], + and -, max(), min(), abs(), and brackets up to 64 deep. Sides joined by = "
            "must be equal. A line that starts with a[, right[ or left[ needs no 'print', and "
            "'a[4] = 13' is 'set 4 13'.",
    .example = "print right[7] - right[3]",
    .run = run_print,
};

static const struct command *const commands[] = {&print_command, NULL};
const struct command_group exploring_commands = {"Exploring", commands};
