#include "session/guard.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "io/path.h"
#include "judge/code/language.h"
#include "judge/process/program.h"
#include "session/save.h"

/* Known by its real path, since an editor gives a file a new inode and the old one to another. */
struct known_file {
    uint64_t key; /* 0 in an empty cell */
    bool is_protected;
    bool is_written;
    struct author author;
};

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
    if (known && (is_loaded || !known->is_written))
        known->is_protected = true;
    return known != NULL;
}

/* `stress` takes any language, if it is told what runs it. */
static bool is_source(const char *path)
{
    static const char *const endings[] = {".h",     ".hpp", ".cs", ".kt",  ".scala",
                                          ".swift", ".ts",  ".hs", ".pas", ".php",
                                          ".lua",   ".rb",  ".pl", ".sh",  NULL};
    return language_of(path) || text_find(endings, path_ending(path)) >= 0;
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
    if (content == SAVE_ARRAYS || content == SAVE_SETTINGS)
        return refuse(file, "is a saved workspace", error);
    if (content == SAVE_OTHER && (is_source(file->name) || is_source(target)))
        return refuse(file, "is source code", error);
    if (program_exists(target))
        return refuse(file, "is a program", error);
    if (content == SAVE_OTHER && known->is_protected && !is_rerun)
        return refuse(file, "has been read in this run", error);
    *known = (struct known_file){known->key, .is_written = true, .author = author};
    return true;
}

bool guard_check_name(const char *path, bool draws, struct error *error)
{
    static const char *const endings[] = {".svg", ".png",  ".jpg", ".jpeg", ".gif",  ".webp",
                                          ".pdf", ".html", ".htm", ".docx", ".xlsx", NULL};
    const char *ending = path_ending(path);
    if (text_find(endings, ending) < 0 || (draws && text_equal(ending, ".svg")))
        return true;
    error_set(error, "%.300s would hold plain text, not what its name says", path);
    if (draws)
        error_hint(error, "end the name in .svg for a figure, or in .txt for the text");
    else
        error_hint(error, "end the name in .txt, or for a table of results in .csv or .json; "
                          "'plot', 'explain' and 'prefix' draw into .svg");
    return false;
}
