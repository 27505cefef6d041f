#include "judge/complaint.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

static const char bad_index[] =
    "An index on that line is outside its list or array. Work out each index for this input, and "
    "compare it with the length. If a condition guards the index, that must be tested first.";
static const char bad_text[] =
    "It read something other than it expected there. Compare what each of your reads takes with "
    "the lines of the input above.";
static const char no_input[] =
    "It tries to read more than the input holds. Compare your reads with the input above, and "
    "check how often their loops run: n times, or m times?";
static const char too_deep[] =
    "A function calls itself too many times. Use a loop instead, or check that the calls end.";
static const char no_value[] = "A name on that line has no value yet. Check its spelling, and "
                               "that it is set before that line runs.";

/* The first whose sign is in the message of the error counts. */
static const struct {
    const char *sign;
    const char *advice;
    bool is_misreading;
} known_errors[] = {
    {"IndexError", bad_index, false},
    {"OutOfBounds", bad_index, false},
    {"out_of_range", bad_index, false},
    {"index out of bounds", bad_index, false},
    {"index out of range", bad_index, false},
    {"readLine()\" is null", no_input, false},
    {"invalid literal", bad_text, true},
    {"values to unpack", bad_text, true},
    {"NumberFormatException", bad_text, true},
    {"InputMismatchException", bad_text, true},
    {"EOFError", no_input, false},
    {"StopIteration", no_input, false},
    {"NoSuchElementException", no_input, false},
    {"RecursionError", too_deep, false},
    {"StackOverflowError", too_deep, false},
    {"NameError", no_value, false},
    {"UnboundLocalError", no_value, false},
    {"ReferenceError", no_value, false},
    {"'str'",
     "That line uses text where it needs a number. What is read from the input is text, until "
     "int() turns it into a number.",
     false},
};

static bool is_error_name(const char *word)
{
    return text_ends_with(word, "Error") || text_ends_with(word, "Exception") ||
           strcmp(word, "StopIteration") == 0 || strcmp(word, "out_of_range") == 0;
}

/* Copies the first word of a line that is the name of an error, and is more than its ending. */
static bool find_name(const char *line, struct complaint *complaint)
{
    while (*line) {
        size_t length = 0;
        while (text_is_letter(line[length]) || line[length] == '_')
            length++;
        snprintf(complaint->name, sizeof complaint->name, "%.*s", (int)length, line);
        const bool is_bare =
            text_equal(complaint->name, "Error") || text_equal(complaint->name, "Exception");
        if (is_error_name(complaint->name) && !is_bare)
            return true;
        line += length > 0 ? length : 1;
    }
    complaint->name[0] = '\0';
    return false;
}

/* Python lists the innermost call last, as `x.py", line 7`. The others list it first, as `x.go:7`.
 */
static uint64_t find_line(const char *text, const char *file_name)
{
    static const char python_form[] = "\", line ";
    uint64_t line = 0;
    for (const char *at = text; *file_name && (at = strstr(at, file_name));) {
        at += strlen(file_name);
        if (*at == ':' && text_is_digit(at[1]))
            return strtoull(at + 1, NULL, 10);
        if (text_starts_with(at, python_form))
            line = strtoull(at + strlen(python_form), NULL, 10);
    }
    return line;
}

/* Names the error, and returns the text from its line on; NULL if there is none. */
static const char *find_error(const char *text, struct complaint *complaint)
{
    for (; *text; text = text_next_line(text)) {
        char line[256];
        snprintf(line, sizeof line, "%.*s", (int)strcspn(text, "\n"), text);
        if (text_blank_size(line) > 0) /* a call, or a line of the source */
            continue;
        if (text_starts_with(line, "panic: ") || strstr(line, " panicked at ")) { /* Go, Rust */
            snprintf(complaint->name, sizeof complaint->name, "a panic");
            return text;
        }
        if (find_name(line, complaint))
            return text;
    }
    return NULL;
}

struct complaint complaint_read(const char *text, const char *file_name)
{
    struct complaint complaint = {.line = find_line(text, file_name)};
    const char *error = find_error(text, &complaint);
    for (size_t i = 0; error && !complaint.advice && i < COUNT_OF(known_errors); i++) {
        if (strstr(error, known_errors[i].sign)) {
            complaint.advice = known_errors[i].advice;
            complaint.is_misreading = known_errors[i].is_misreading;
        }
    }
    return complaint;
}
