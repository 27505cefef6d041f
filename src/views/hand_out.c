#include "views/hand_out.h"

#include <inttypes.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "io/path.h"
#include "judge/checker.h"
#include "views/prose.h"
#include "views/report.h"

enum { WIDTH = 80 };

void hand_out_name(struct buffer *into, const char *student, enum hand_out_part part)
{
    static const char *const endings[HAND_OUT_PARTS] = {".txt", ".in", ".out"};
    for (; *student; student++)
        buffer_append_char(into, (char)(*student == '/' ? '_' : *student));
    buffer_append_text(into, endings[part]);
}

/* If `text` starts with an absolute path, the length of its folders. The first of them must exist,
 * since in a quoted line of source a slash may be a division. */
static size_t measure_system_folders(const char *text)
{
    char path[PATH_MAX];
    if (*text != '/' || !text_is_letter(text[1]))
        return 0;
    snprintf(path, sizeof path, "%.*s", (int)strcspn(text, " \t\n\"':,()"), text);
    const size_t length = path_directory_length(path);
    path[1 + strcspn(path + 1, "/")] = '\0';
    return length > 1 && path_exists(path) ? length : 0;
}

void hand_out_hide_folders(struct buffer *into, const char *text, const char *entry)
{
    char folder[PATH_MAX];
    char real[PATH_MAX] = "";
    snprintf(folder, sizeof folder, "%.*s", (int)path_directory_length(entry), entry);
    const size_t real_length = realpath(*folder ? folder : ".", real) ? strlen(real) : 0;
    for (bool starts_word = true; *text; text++) {
        if (starts_word && strncmp(text, entry, strlen(entry)) == 0)
            text += strlen(folder);
        else if (starts_word && real_length > 1 && strncmp(text, real, real_length) == 0 &&
                 text[real_length] == '/')
            text += real_length + 1;
        else if (starts_word)
            text += measure_system_folders(text);
        if (*text == '\0')
            break;
        buffer_append_char(into, *text);
        starts_word = !text_is_letter(*text) && !text_is_digit(*text) && !strchr("._-", *text);
    }
}

/* Folders are hidden first, since that changes where the lines break. */
static void print_note(struct sink *sink, const struct student *student, const char *margin,
                       const char *format, ...) PRINTF_LIKE(4);

static void print_note(struct sink *sink, const struct student *student, const char *margin,
                       const char *format, ...)
{
    char note[4 * SENTENCE_SIZE];
    struct buffer shown = {0};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(note, sizeof note, format, arguments);
    va_end(arguments);
    hand_out_hide_folders(&shown, note, student->entry);
    prose_wrap(sink, buffer_text(&shown), 0, margin, WIDTH);
    sink->memory->failed |= shown.failed;
    buffer_free(&shown);
}

static void print_warning(struct sink *sink, const struct student *student,
                          const struct error *notice)
{
    char place[sizeof notice->file + 32] = "";
    if (notice->line > 0)
        text_append(place, sizeof place, "%s:%" PRIu64 ": ", notice->file, notice->line);
    print_note(sink, student, "  ", "%swarning: %s", place, notice->message);
    if (notice->hint[0] != '\0')
        print_note(sink, student, "  ", "  %s", notice->hint);
}

/* What to do about a missing file or a broken compiler is for the teacher to read, not the student.
 */
static void print_refusal(struct sink *sink, const struct mark *mark, const struct student *student)
{
    print_note(sink, student, "", HAND_OUT_UNJUDGED, mark->detail.message);
    if (mark->detail.kind == ERROR_SYSTEM)
        prose_line(sink, "This happened on the computer that did the marking. Tell your teacher.");
    else if (student->solution.length > 0 && *mark->detail.hint)
        print_note(sink, student, "  ", "  %s", mark->detail.hint);
}

static void append_shell_word(struct buffer *command, const char *word)
{
    bool is_plain = true;
    for (const char *at = word; *at; at++)
        is_plain &= text_is_letter(*at) || text_is_digit(*at) || strchr("_-+./", *at);
    buffer_append_text(command, is_plain ? "" : "'");
    for (; *word; word++) {
        if (*word == '\'')
            buffer_append_text(command, "'\\'");
        buffer_append_char(command, *word);
    }
    buffer_append_text(command, is_plain ? "" : "'");
}

/* A student knows their file by the name that they sent it under. */
static void append_command(struct buffer *command, const struct student *student)
{
    const char *path = student->solution.bytes;
    const char *name = bundle_name_of(&student->bundle, path);
    const struct language *language = language_of(path);
    const char *pattern = language ? language->run_by_hand : "./FILE";
    const char *hole = strstr(pattern, "FILE");
    buffer_append(command, pattern, (size_t)(hole - pattern));
    buffer_append_text(command, *name == '-' ? "./" : "");
    append_shell_word(command, name);
    buffer_append_text(command, hole + strlen("FILE"));
}

/* False if memory has run out. */
static bool print_how_to_run(struct sink *sink, const struct student *student,
                             const struct outcome *outcome)
{
    char sentence[3 * NAME_MAX];
    struct buffer command = {0};
    struct buffer input = {0};
    struct buffer answers = {0};
    const bool is_function = outcome->layout_choice == LAYOUT_FUNCTION;
    const char *variable = outcome->plan.layout->answers_variable;
    hand_out_name(&input, student->name, HAND_OUT_INPUT);
    hand_out_name(&answers, student->name, HAND_OUT_ANSWERS);
    snprintf(
        sentence, sizeof sentence, "The test is in %.255s, and its right answers are in %.255s. %s",
        buffer_text(&input), buffer_text(&answers),
        is_function ? "The test lists capacity, fromServer and toServer, each after its length. "
                      "Call getMinCost with those three, or give the file to HackerRank's stub."
                    : "To run it:");
    sink_char(sink, '\n');
    prose_wrap(sink, sentence, 0, "", WIDTH);
    if (!is_function) {
        if (variable) {
            buffer_append_text(&command, "export ");
            buffer_append_text(&command, variable);
            buffer_append_text(&command, "=/dev/stdout; ");
        }
        append_command(&command, student);
        if (strlen("   < ''") + command.length + input.length > WIDTH) {
            prose_line(sink, "  %s \\", buffer_text(&command));
            buffer_truncate(&command, 0);
            buffer_append_char(&command, ' ');
        }
        buffer_append_text(&command, " < ");
        append_shell_word(&command, buffer_text(&input));
        prose_line(sink, "  %s", buffer_text(&command));
    }
    const bool is_whole = !input.failed && !answers.failed && !command.failed;
    buffer_free(&input);
    buffer_free(&answers);
    buffer_free(&command);
    return is_whole;
}

/* All that follows the account of the failure. */
static void write_ending(struct buffer *into, const struct mark *mark,
                         const struct student *student, const struct outcome *outcome)
{
    struct sink sink;
    sink_start_memory(&sink, into);
    if (!outcome)
        print_refusal(&sink, mark, student);
    for (size_t i = 0; i < mark->warning_count; i++)
        print_warning(&sink, student, &mark->warnings[i]);
    if (student->also_sent.length > 0)
        print_note(&sink, student, "  ", "Also sent, and not marked: %s", student->also_sent.bytes);
    if (outcome && outcome_has_test(outcome))
        into->failed |= !print_how_to_run(&sink, student, outcome);
    sink_flush(&sink);
}

static void write_report(struct buffer *into, const struct mark *mark,
                         const struct student *student, const struct outcome *outcome)
{
    struct buffer account = {0};
    struct buffer ending = {0};
    struct sink sink;
    write_ending(&ending, mark, student, outcome);
    sink_start_memory(&sink, &account);
    if (outcome)
        report_hand_out(&sink, outcome, text_count_lines(buffer_text(&ending)));
    sink_flush(&sink);
    hand_out_hide_folders(into, buffer_text(&account), student->entry);
    buffer_append_text(into, buffer_text(&ending));
    into->failed |= account.failed || ending.failed;
    buffer_free(&account);
    buffer_free(&ending);
}

static void write_answers(struct buffer *into, const struct outcome *outcome)
{
    struct numbers answers = {0};
    struct error ignored; /* only memory can run out */
    struct sink sink;
    into->failed |= !checker_answers(outcome->plan.layout, &outcome->problem, &answers, &ignored);
    sink_start_memory(&sink, into);
    digits_print_each(&sink, answers.items, answers.count, '\n');
    sink_flush(&sink);
    numbers_free(&answers);
}

void hand_out_write(struct buffer *into, enum hand_out_part part, const struct mark *mark,
                    const struct student *student, const struct outcome *outcome)
{
    const bool has_test = outcome && outcome_has_test(outcome);
    if (part == HAND_OUT_REPORT)
        write_report(into, mark, student, outcome);
    else if (has_test && part == HAND_OUT_INPUT)
        layout_write_text(outcome->plan.layout, &outcome->problem, into);
    else if (has_test)
        write_answers(into, outcome);
}
