/* Code is neither indented nor wrapped, since it is there to be copied. */
#include "views/building_code.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "views/page/html.h"

const char *const building_language_names[] = {"c", "python", NULL};

static const char on_first_sum[] = "use 0 in place of sums[-1]";

struct shown_code {
    struct sink *sink;
    enum code_language language;
    enum prefix_row row;
    int64_t first;
    struct step_code step;
    char values[SINK_WIDEST]; /* "0, 10, 8, 9" */
    size_t count;             /* of the array's own among them */

    /* Comments, which may be empty. */
    const char *on_values;
    char on_count[48];
    char on_loop[32];
};

const char *building_comment_mark(enum code_language language)
{
    return language == CODE_PYTHON ? "#" : "//";
}

/* The comment is left out where it does not fit. */
PRINTF_LIKE(3)
static void print_line(const struct shown_code *code, const char *comment, const char *format, ...)
{
    const char *mark = building_comment_mark(code->language);
    char line[2 * SINK_WIDEST];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    if (*comment && strlen(line) + strlen(mark) + strlen(comment) + 3 <= code->sink->width)
        text_append(line, sizeof line, "  %s %s", mark, comment);
    sink_format(code->sink, "%s\n", line);
}

static void print_c(const struct shown_code *code)
{
    static const char *const names[] = {"to_right", "to_left", "sums"};
    static const char *const remarks[] = {"C++ has taken the name right",
                                          "C++ has taken the name left", ""};
    const char *row = names[code->row];
    const struct step_code *step = &code->step;
    print_line(code, code->on_values, "long long a[] = {%s};", code->values);
    print_line(code, *code->on_count ? code->on_count : "all inside main()",
               "long long n = %zu, %s[%zu] = {0};", code->count, row,
               code->count + (size_t)code->first);
    if (code->row == ROW_SUM && code->first == 0)
        print_line(code, on_first_sum, "sums[0] = a[0];");
    print_line(code, code->on_loop, "for (int i = %d; i %s n; i++) {",
               code->row == ROW_SUM ? 1 : (int)code->first + 1, code->first == 0 ? "<" : "<=");
    if (code->row != ROW_SUM) {
        print_line(code, "", "    long long step = %s;", step->full_cost);
        print_line(code, "", "    if (%s%s%s) step = %d;", step->edge, *step->edge ? " || " : "",
                   step->test, step->cheap_cost);
    }
    print_line(code, remarks[code->row], "    %s[i] = %s[i-1] + %s;", row, row,
               code->row == ROW_SUM ? "a[i]" : "step");
    print_line(code, "", "}");
}

static void print_python(const struct shown_code *code)
{
    const char *row = code->row == ROW_SUM ? "sums" : row_names[code->row]; /* sum is taken */
    const struct step_code *step = &code->step;
    print_line(code, code->on_values, "a = [%s]", code->values);
    print_line(code, code->on_count, "n = %zu", code->count);
    print_line(code, "", "%s = [0] * %s", row, code->first == 0 ? "n" : "(n + 1)");
    if (code->row == ROW_SUM && code->first == 0)
        print_line(code, on_first_sum, "sums[0] = a[0]");
    print_line(code, code->on_loop,
               "for i in range(%d, %s):", code->row == ROW_SUM ? 1 : (int)code->first + 1,
               code->first == 0 ? "n" : "n + 1");
    if (code->row != ROW_SUM) {
        print_line(code, "", "    step = %s", step->full_cost);
        print_line(code, "", "    if %s%s%s: step = %d", step->edge, *step->edge ? " or " : "",
                   step->test, step->cheap_cost);
    }
    print_line(code, "", "    %s[i] = %s[i-1] + %s", row, row,
               code->row == ROW_SUM ? "a[i]" : "step");
}

static void list_values(struct shown_code *code, const struct track *track)
{
    const size_t around = strlen("long long a[] = {, };");
    snprintf(code->values, sizeof code->values, "%s%" PRId64, track->first == 0 ? "" : "0, ",
             track->values[0]);
    for (code->count = 1; code->count < track->length; code->count++) {
        const int64_t value = track->values[code->count];
        if (strlen(code->values) + digits_width(value) + around > code->sink->width)
            break;
        text_append(code->values, sizeof code->values, ", %" PRId64, value);
    }
}

void building_print_code(struct sink *sink, const struct track *track, enum prefix_row row,
                         size_t position, enum code_language language)
{
    _Static_assert(CODE_LANGUAGE_COUNT == 2, "every language needs its loop");
    struct shown_code code = {sink,
                              language,
                              row,
                              track->first,
                              track->model->code_step(track, row == ROW_LEFT),
                              .on_values = track->first == 0 ? "" : "a[0] unused"};
    list_values(&code, track);
    if (code.count < track->length)
        snprintf(code.on_count, sizeof code.on_count, "cut from %zu", track->length);
    if (position > 0 && position < code.count)
        snprintf(code.on_loop, sizeof code.on_loop, "i is %" PRId64, track_index(track, position));
    html_set_text(sink, HTML_CODE);
    if (language == CODE_PYTHON)
        print_python(&code);
    else
        print_c(&code);
    html_set_text(sink, HTML_OUTPUT);
}
