#include "judge/code/bundle.h"

#include <dirent.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/interrupt.h"
#include "io/path.h"
#include "judge/platform.h"
#include "judge/process/scratch.h"

enum { MOST_HEADER_FOLDERS = 200, MOST_MEBIBYTES = 256 };

bool bundle_add(struct bundle *bundle, const char *path, const char *name, struct error *error)
{
    return texts_add(&bundle->paths, path, error) && texts_add(&bundle->names, name, error);
}

static bool has_name(const struct bundle *bundle, const char *name)
{
    for (size_t i = 0; i < bundle->names.count; i++)
        if (strcmp(bundle->names.items[i], name) == 0)
            return true;
    return false;
}

bool bundle_add_unnumbered(struct bundle *bundle, struct error *error)
{
    const size_t count = bundle->names.count;
    for (size_t i = 0; i < count; i++) {
        char unnumbered[PATH_MAX];
        platform_unnumber(bundle->names.items[i], unnumbered, sizeof unnumbered);
        if (!has_name(bundle, unnumbered) &&
            !bundle_add(bundle, bundle->paths.items[i], unnumbered, error))
            return false;
    }
    return true;
}

/* The search for the headers around a source file. */
struct search {
    char top[PATH_MAX];           /* the file's folder, with its slash */
    struct platform_entry source; /* what its name says */
    struct texts folders;         /* each from the top, with its slash */
    struct bundle headers;
};

/* If a platform has named both the header and the source file, the header serves only if it is the
 * same student's. It is then listed under the name that it was sent with too. */
static bool note_header(struct search *search, const char *path, const char *name,
                        struct error *error)
{
    const struct platform_entry header = platform_read(name);
    if (!header.platform || header.platform != search->source.platform)
        return bundle_add(&search->headers, path, name, error);
    return !platform_same_owner(&search->source, &header) ||
           (bundle_add(&search->headers, path, name, error) &&
            bundle_add(&search->headers, path, header.sent, error));
}

/* No link is followed, since it could lead to anything. */
static bool search_folder(struct search *search, const char *folder, struct error *error)
{
    char path[PATH_MAX];
    const char *name = path + strlen(search->top);
    const bool is_named = snprintf(path, sizeof path, "%s%s", search->top, folder) < PATH_MAX;
    DIR *entries = is_named ? opendir(path) : NULL;
    bool searched = true;
    if (!entries)
        return true;
    for (const struct dirent *entry; searched && (entry = readdir(entries));) {
        struct stat status;
        const int length =
            snprintf(path, sizeof path, "%s%s%s", search->top, folder, entry->d_name);
        if (entry->d_name[0] == '.' || length + 1 >= PATH_MAX || lstat(path, &status) != 0)
            continue;
        if (S_ISREG(status.st_mode) && path_names_header(name))
            searched = note_header(search, path, name, error);
        if (S_ISDIR(status.st_mode)) {
            text_append(path, sizeof path, "/");
            searched = texts_add(&search->folders, name, error);
        }
    }
    closedir(entries);
    return searched;
}

/* Adds the headers that `text` names, and that are not in the bundle yet. */
static bool add_named(struct bundle *bundle, const struct bundle *headers, const char *text,
                      struct error *error)
{
    for (size_t i = 0; i < headers->names.count; i++) {
        const char *name = headers->names.items[i];
        if (strstr(text, path_name(name)) && !has_name(bundle, name) &&
            !bundle_add(bundle, headers->paths.items[i], name, error))
            return false;
    }
    return true;
}

/* A file that is no text is passed over: the compiler will say so if it misses it. */
static bool read_companion(struct code *companion, struct error *error)
{
    struct error ignored;
    if (!code_read(companion, &ignored))
        buffer_truncate(&companion->text, 0);
    return interrupt_check(error);
}

/* The nearest folders come first, since the file may lie at the top of somebody's home. */
bool bundle_add_headers(struct bundle *bundle, const struct code *code, bool goes_below,
                        struct error *error)
{
    struct search search = {.source = platform_read(code->path)};
    const size_t most_folders = goes_below ? MOST_HEADER_FOLDERS : 1;
    if (!code->language->is_like_c || !realpath(code->path, search.top))
        return true;
    search.top[path_directory_length(search.top)] = '\0';

    bool added = texts_add(&search.folders, "", error);
    for (size_t i = 0; added && i < search.folders.count && i < most_folders; i++)
        added = search_folder(&search, search.folders.items[i], error);
    if (added && search.source.platform && search.source.platform->numbers_resent)
        added = bundle_add_unnumbered(&search.headers, error);

    added = added && add_named(bundle, &search.headers, buffer_text(&code->text), error);
    for (size_t i = 0; added && i < bundle->paths.count; i++) {
        struct code header = {bundle->paths.items[i], .language = code->language};
        added = read_companion(&header, error) &&
                add_named(bundle, &search.headers, buffer_text(&header.text), error);
        code_free(&header);
    }
    texts_free(&search.folders);
    bundle_free(&search.headers);
    return added;
}

const char *bundle_name_of(const struct bundle *bundle, const char *path)
{
    const char *name = path_name(path);
    for (size_t i = 0; i < bundle->names.count; i++)
        if (strcmp(bundle->paths.items[i], path) == 0)
            name = bundle->names.items[i];
    return name;
}

static bool is_of_use(const char *path, const struct code *code)
{
    const bool is_its_header = code->language->is_like_c && path_names_header(path);
    return strcmp(path, code->path) != 0 &&
           (is_its_header || language_has_file(code->language, path));
}

static bool write_copy(const struct code *companion, const char *folder, const char *name,
                       struct error *error)
{
    struct buffer path = {0};
    const bool written =
        scratch_name(&path, folder, name, error) && scratch_make_folders_of(path.bytes, error) &&
        scratch_write(path.bytes, buffer_text(&companion->text), companion->text.length, error);
    buffer_free(&path);
    return written;
}

bool bundle_copy(const struct bundle *bundle, const struct code *code, const char *folder,
                 struct error *error)
{
    size_t total = 0;
    bool copied = true;
    for (size_t i = 0; copied && i < bundle->names.count; i++) {
        struct code companion = {bundle->paths.items[i], .language = code->language};
        if (!is_of_use(companion.path, code))
            continue;
        copied = read_companion(&companion, error) &&
                 write_copy(&companion, folder, bundle->names.items[i], error);
        total += companion.text.length;
        code_free(&companion);
        if (total > (size_t)MOST_MEBIBYTES << 20)
            return FAIL(error, "the files that go with %.300s pass the limit of %d MiB", code->path,
                        MOST_MEBIBYTES);
    }
    return copied;
}

void bundle_free(struct bundle *bundle)
{
    texts_free(&bundle->paths);
    texts_free(&bundle->names);
}
