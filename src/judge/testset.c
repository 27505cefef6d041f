#include "judge/testset.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "io/digits.h"
#include "io/outfile.h"
#include "io/progress.h"
#include "judge/checker.h"
#include "judge/process/program.h"

static bool write_answers(struct sink *sink, const struct layout *layout,
                          const struct problem *problem, struct error *error)
{
    struct numbers answers = {0};
    const bool summed = checker_answers(layout, problem, &answers, error);
    if (summed)
        digits_print_each(sink, answers.items, answers.count, '\n');
    numbers_free(&answers);
    return summed;
}

/* The user never typed these names in full, and `export a` means a.out. */
static bool may_replace(const char *path, struct error *error)
{
    if (!program_exists(path))
        return true;
    error_set(error, "%.300s is a program, so it is not replaced", path);
    error_hint(error, "choose another name for the test");
    return false;
}

static struct outfile *open_with_ending(const char *stem, const char *ending, struct error *error)
{
    struct buffer path = {0};
    buffer_append_text(&path, stem);
    buffer_append_text(&path, ending);
    struct outfile *file = buffer_check(&path, error) && may_replace(path.bytes, error)
                               ? outfile_open(path.bytes, error)
                               : NULL;
    buffer_free(&path);
    return file;
}

bool testset_write_pair(const struct layout *layout, const struct problem *problem,
                        const char *stem, struct error *error)
{
    struct outfile *input = open_with_ending(stem, ".in", error);
    struct outfile *output = input ? open_with_ending(stem, ".out", error) : NULL;
    if (output && write_answers(&output->sink, layout, problem, error)) {
        layout->write(&input->sink, problem, layout->first);
        return outfile_commit_both(input, output, error);
    }
    outfile_abandon(output);
    outfile_abandon(input);
    return false;
}

enum { STEM_SIZE = DIGITS_SIZE + PLAN_NAME_SIZE };

static const char *spell_stem(const struct plan *plan, size_t index, char into[STEM_SIZE])
{
    char name[PLAN_NAME_SIZE];
    plan_name(plan, index, name);
    snprintf(into, STEM_SIZE, "%03zu-%s", index + 1, name);
    return into;
}

bool testset_write(const struct plan *plan, const char *directory, struct error *error)
{
    const size_t count = plan_count(plan);
    struct buffer stem = {0};
    bool written = outfile_make_directory(directory, error);
    for (size_t i = 0; written && i < count; i++) {
        struct problem problem = {0};
        char name[STEM_SIZE];
        progress_show("writing", i, count);
        written = plan_make(plan, i, &problem, name, error);
        buffer_truncate(&stem, 0);
        buffer_append_text(&stem, directory);
        buffer_append_char(&stem, '/');
        buffer_append_text(&stem, spell_stem(plan, i, name));
        written = written && buffer_check(&stem, error) &&
                  testset_write_pair(plan->layout, &problem, stem.bytes, error);
        problem_free(&problem);
    }
    buffer_free(&stem);
    return written;
}

/* Whether this is named as our inputs are, but is none of the plan's. */
static bool is_stale(const struct plan *plan, const char *file)
{
    const size_t digits = strspn(file, "0123456789");
    if (digits < 3 || file[digits] != '-' || !text_ends_with(file, ".in"))
        return false;
    const size_t index = (size_t)strtoul(file, NULL, 10) - 1;
    char stem[STEM_SIZE];
    return index >= plan_count(plan) || !text_starts_with(file, spell_stem(plan, index, stem)) ||
           strcmp(file + strlen(stem), ".in") != 0;
}

bool testset_find_stale(const struct plan *plan, const char *directory, struct error *notice)
{
    enum { MOST_NAMED = 8 };
    struct dirent **entries = NULL;
    const int count = scandir(directory, &entries, NULL, alphasort);
    char names[sizeof notice->hint] = "";
    const char *last = "";
    size_t stale = 0;
    for (int i = 0; i < count; i++) {
        if (!is_stale(plan, entries[i]->d_name))
            continue;
        last = entries[i]->d_name;
        if (++stale <= MOST_NAMED)
            text_append(names, sizeof names, "%s%.48s", stale > 1 ? ", " : "", last);
    }
    if (stale > MOST_NAMED)
        text_append(names, sizeof names, "%s, %.48s", stale > MOST_NAMED + 1 ? ", ..." : "", last);
    error_set(notice, "%.40s also holds %zu stale %s, not of this set: %s", directory, stale,
              text_plural(stale, "pair", "pairs"), names);
    error_hint(notice, "nothing was deleted; remove what is stale, or write to an empty folder");
    for (int i = 0; i < count; i++)
        free(entries[i]);
    free(entries);
    return stale > 0;
}
