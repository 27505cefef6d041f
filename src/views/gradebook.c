#include "views/gradebook.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "io/path.h"
#include "views/record.h"

enum { STUDENT, SCORE, OUT_OF, VERDICT, SUMMARY, COLUMNS };

static void name_columns(struct field fields[COLUMNS])
{
    static const char *const names[COLUMNS] = {"student", "score", "out_of", "verdict", "summary"};
    for (size_t i = 0; i < COLUMNS; i++)
        fields[i] = (struct field){.name = names[i]};
}

/* Without a byte order mark, Excel takes the file to be in the computer's old code page. */
void gradebook_print_header(struct sink *sink)
{
    struct field fields[COLUMNS];
    name_columns(fields);
    sink_text(sink, "\xef\xbb\xbf");
    record_print_header(&(struct view){sink, .format = FORMAT_CSV}, fields, COLUMNS);
}

bool gradebook_has_header(const char *path)
{
    char start[64];
    struct buffer header = {0};
    struct sink sink;
    sink_start_memory(&sink, &header);
    gradebook_print_header(&sink);
    sink_flush(&sink);
    const bool has_header = path_read_start(path, start, sizeof start) >= header.length &&
                            !header.failed &&
                            memcmp(start, buffer_text(&header), header.length) == 0;
    buffer_free(&header);
    return has_header;
}

/* Whether a spreadsheet would turn this name into a value, as it does 007, 1e5, may-12 or true. */
static bool looks_like_value(const char *name)
{
    static const char *const words_in_values[] = {
        "",          "e",       "am",       "pm",       "jan",   "feb",  "mar",  "apr",
        "may",       "jun",     "jul",      "aug",      "sep",   "sept", "oct",  "nov",
        "dec",       "january", "february", "march",    "april", "june", "july", "august",
        "september", "october", "november", "december", NULL};
    char letters[16] = "";
    for (const char *at = name; *at; at++)
        if (!text_is_digit(*at) && !strchr(" +-.,/:%$()", *at))
            text_append(letters, sizeof letters, "%c", *at);
    if (text_equal(name, "true") || text_equal(name, "false"))
        return true;
    return strpbrk(name, "0123456789") && text_find(words_in_values, letters) >= 0;
}

void gradebook_print_row(struct sink *sink, const char *student, const struct mark *mark,
                         const char *summary)
{
    struct field fields[COLUMNS];
    char name[PATH_MAX];
    int64_t score = 0;
    for (enum plan_group group = 0; group < GROUP_COUNT; group++)
        score += mark->has_passed[group];
    snprintf(name, sizeof name, "%s%s", looks_like_value(student) ? "'" : "", student);

    name_columns(fields);
    fields[STUDENT].cell = cell_text(name);
    if (mark->is_judged)
        fields[SCORE].cell = cell_number(score);
    fields[OUT_OF].cell = cell_number(GROUP_COUNT);
    fields[VERDICT].cell = cell_text(mark_verdict_name(mark));
    fields[SUMMARY].cell = cell_text(summary);
    record_print_row(&(struct view){sink, .format = FORMAT_CSV}, fields, COLUMNS);
}
