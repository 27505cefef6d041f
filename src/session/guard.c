#include "session/guard.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/memory.h"
#include "base/text.h"
#include "io/path.h"
#include "session/save.h"

/* Known by its real path, since an editor gives a file a new inode and the old one to another. */
struct known_file {
    uint64_t key; /* 0 in an empty cell */
    bool is_protected;
    uint64_t stamp; /* as this run wrote it; 0 if it did not */
    struct author author;
};

/* Changes when the file is written. */
static uint64_t stamp_of(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return 0;
#ifdef __APPLE__
    const struct timespec time = status.st_mtimespec;
#else
    const struct timespec time = status.st_mtim;
#endif
    const uint64_t nanoseconds = (uint64_t)time.tv_sec * 1000000000 + (uint64_t)time.tv_nsec;
    return nanoseconds ^ (uint64_t)status.st_size << 32;
}

static bool is_own(const struct known_file *known, const char *path)
{
    return known->stamp != 0 && known->stamp == stamp_of(path);
}

static struct known_file *cell_of(const struct guard *guard, uint64_t key)
{
    size_t at = key % guard->capacity;
    while (guard->cells[at].key != 0 && guard->cells[at].key != key)
        at = (at + 1) % guard->capacity;
    return &guard->cells[at];
}

static bool grow(struct guard *guard, struct error *error)
{
    struct guard grown = {.count = guard->count, .capacity = 2 * guard->capacity + 15};
    grown.cells = memory_allocate_zeroed(grown.capacity, sizeof *grown.cells, error);
    if (!grown.cells)
        return false;
    for (size_t i = 0; i < guard->capacity; i++)
        if (guard->cells[i].key != 0)
            *cell_of(&grown, guard->cells[i].key) = guard->cells[i];
    memory_free(guard->cells);
    *guard = grown;
    return true;
}

/* Adds the file if it is new. NULL on failure. */
static struct known_file *look_up(struct guard *guard, const char *real_path, struct error *error)
{
    if (2 * guard->count >= guard->capacity && !grow(guard, error))
        return NULL;
    const uint64_t key = text_hash(real_path);
    struct known_file *known = cell_of(guard, key);
    guard->count += known->key == 0;
    known->key = key;
    return known;
}

bool guard_note_read(struct guard *guard, const char *path, bool is_loaded, struct error *error)
{
    char real_path[PATH_MAX];
    if (!realpath(strcmp(path, "-") == 0 ? "/dev/stdin" : path, real_path))
        return true;
    struct known_file *known = look_up(guard, real_path, error);
    if (known && (is_loaded || !is_own(known, real_path)))
        known->is_protected = true;
    return known != NULL;
}

static bool refuse(const struct outfile *file, const char *reason, struct error *error)
{
    error_set(error, "%.300s %s, so it is not replaced", file->name, reason);
    error_hint(error, "choose another name");
    return false;
}

bool guard_admit(struct guard *guard, const struct outfile *file, struct author author,
                 struct error *error)
{
    if (file->target.length == 0)
        return true;
    const char *target = file->target.bytes;
    struct known_file *known = look_up(guard, target, error);
    enum save_content content;
    if (!known || !save_inspect(target, &content, error))
        return false;
    const bool is_rerun = author.script != 0 && known->author.script == author.script &&
                          known->author.run != author.run;
    const bool is_written_here = is_own(known, target);
    if (content != SAVE_NOTHING && content != SAVE_OTHER)
        return refuse(file, "is a saved workspace", error);
    const bool is_named_as_code =
        path_names_source_code(file->name) || path_names_source_code(target);
    if (content == SAVE_OTHER && is_named_as_code && !is_written_here)
        return refuse(file, "is source code", error);
    if (path_is_program(target))
        return refuse(file, "is a program", error);
    if (content == SAVE_OTHER && known->is_protected && !(is_written_here && is_rerun))
        return refuse(file, "has been read in this run", error);
    known->author = author;
    return true;
}

bool guard_stage(struct guard *guard, struct outfile *file, struct error *error)
{
    if (file->target.length > 0 && guard->count > 0) {
        struct known_file *known = cell_of(guard, text_hash(file->target.bytes));
        sink_flush(&file->sink);
        if (known->key != 0) {
            known->is_protected = false;
            known->stamp = stamp_of(file->temporary.bytes);
        }
    }
    return outfile_stage(file, error);
}

bool guard_check_name(const char *path, bool draws, struct error *error)
{
    static const char *const endings[] = {".svg", ".png",  ".jpg", ".jpeg", ".gif",  ".webp",
                                          ".pdf", ".html", ".htm", ".docx", ".xlsx", NULL};
    const char *ending = path_ending(path);
    if (text_find(endings, ending) < 0 || (draws && text_equal(ending, ".svg")))
        return true;
    error_set(error, "%.300s would hold plain text, not what its name says", path);
    if (text_starts_with(ending, ".htm"))
        error_hint(error, "end the name in .txt; only 'demo' and 'practice' write a web page");
    else if (draws)
        error_hint(error, "end the name in .svg for a figure, or in .txt for the text");
    else
        error_hint(error, "end the name in .txt, or for a table of results in .csv or .json; "
                          "'plot', 'explain', 'prefix', 'walk' and 'build' draw into .svg");
    return false;
}
