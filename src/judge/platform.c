#include "judge/platform.h"

#include <limits.h>
#include <regex.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "io/path.h"

enum { MOST_GROUPS = 8 };

/* What follows a student's name and ID: the file's own ID and name, or a page of typed text. */
#define CANVAS_FILE "_([0-9]+_(.+)|text\\.html|link\\.html)$"

/* The first that fits counts. Canvas comes last, since its pattern is the loosest. */
static const struct platform platforms[] = {
    /* HW1_user1_attempt_2026-10-01-12-00-00_main.c, and HW1_user1_attempt_2026-10-01-12-00-00.txt
     */
    {"Blackboard", "^(.+)_attempt_([0-9]{4}(-[0-9]{2}){5})(_(.+)|(\\.txt))$", .owner = 1,
     .attempt = 2, .sent = 5, .receipt = 6},

    /* Full Name_101_assignsubmission_file/ or …_onlinetext/; without folders, …_file_util.h */
    {"Moodle", "^(.+_[0-9]+)_assignsubmission_[a-z]+(_(.+)?)?$", .owner = 1, .sent = 3},

    /* submission_1001/ */
    {"Gradescope", "^(submission_[0-9]+)$", .owner = 1, .class_file = "submission_metadata.yml"},

    /* anon_aB3xZ_9008_util.h */
    {"Canvas", "^((LATE_)?anon_[0-9A-Za-z]{5})" CANVAS_FILE, .owner = 1, .sent = 4,
     .numbers_resent = true},

    /* lastfirst_101_9002_util.h, or lastfirst_LATE_101_9002_util.h */
    {"Canvas", "^(([^_]+(_[^_]*[^_0-9][^_]*)*)_[0-9]+)" CANVAS_FILE, .owner = 1, .person = 2,
     .sent = 5, .numbers_resent = true},
};

static bool fits(const struct platform *platform, const char *name, regmatch_t *groups)
{
    static struct {
        regex_t expression;
        bool is_compiled;
    } cache[COUNT_OF(platforms)];
    const ptrdiff_t index = platform - platforms;
    if (!cache[index].is_compiled)
        cache[index].is_compiled =
            regcomp(&cache[index].expression, platform->pattern, REG_EXTENDED) == 0;
    return cache[index].is_compiled &&
           regexec(&cache[index].expression, name, MOST_GROUPS, groups, 0) == 0;
}

static size_t group_length(const regmatch_t *groups, size_t group)
{
    return group > 0 ? (size_t)(groups[group].rm_eo - groups[group].rm_so) : 0;
}

static const char *group_start(const char *name, const regmatch_t *groups, size_t group)
{
    return group_length(groups, group) > 0 ? name + groups[group].rm_so : name;
}

struct platform_entry platform_read(const char *path)
{
    const char *name = path_name(path);
    regmatch_t groups[MOST_GROUPS];

    /* regexec follows the locale, in which a name's bytes may be no characters. */
    char ascii[NAME_MAX + 1] = "";
    for (size_t i = 0; i < NAME_MAX && name[i]; i++)
        ascii[i] = (char)((unsigned char)name[i] < 0x80 ? name[i] : '?');

    for (const struct platform *platform = platforms; platform < platforms + COUNT_OF(platforms);
         platform++)
        if (fits(platform, ascii, groups))
            return (struct platform_entry){
                .platform = platform,
                .name = name,
                .owner_length = group_length(groups, platform->owner),
                .person_length =
                    group_length(groups, platform->person > 0 ? platform->person : platform->owner),
                .sent = group_start(name, groups, platform->sent),
                .attempt = group_start(name, groups, platform->attempt),
                .attempt_length = group_length(groups, platform->attempt),
                .is_receipt = group_length(groups, platform->receipt) > 0};
    return (struct platform_entry){.name = name, .sent = name, .attempt = name};
}

bool platform_same_owner(const struct platform_entry *one, const struct platform_entry *other)
{
    return one->platform && one->platform == other->platform &&
           one->owner_length == other->owner_length &&
           strncmp(one->name, other->name, one->owner_length) == 0;
}

const char *platform_unnumber(const char *name, char *into, size_t size)
{
    const char *ending = path_ending(name);
    const char *dash = strrchr(name, '-');
    const bool is_numbered =
        dash && text_is_digit(dash[1]) && dash + 1 + strspn(dash + 1, "0123456789") == ending;
    if (is_numbered)
        snprintf(into, size, "%.*s%s", (int)(dash - name), name, ending);
    else
        snprintf(into, size, "%s", name);
    return into;
}

static bool name_one_person(const struct platform_entry *one, const struct platform_entry *other)
{
    if (one->person_length != other->person_length)
        return false;
    for (size_t i = 0; i < one->person_length; i++)
        if (text_lower(one->name[i]) != text_lower(other->name[i]))
            return false;
    return true;
}

const struct platform *platform_recognise(const struct texts *paths)
{
    struct {
        struct platform_entry first;
        size_t count;
        bool has_several_students;
    } seen[COUNT_OF(platforms)] = {0};
    for (size_t i = 0; i < paths->count; i++) {
        const struct platform_entry entry = platform_read(paths->items[i]);
        if (!entry.platform)
            continue;
        const ptrdiff_t index = entry.platform - platforms;
        if (seen[index].count++ == 0)
            seen[index].first = entry;
        seen[index].has_several_students |= !name_one_person(&seen[index].first, &entry);
    }
    for (size_t i = 0; i < COUNT_OF(platforms); i++)
        if (2 * seen[i].count > paths->count && seen[i].has_several_students)
            return &platforms[i];
    return NULL;
}
