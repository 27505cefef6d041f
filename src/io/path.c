#include "io/path.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

size_t path_directory_length(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? (size_t)(slash - path) + 1 : 0;
}

const char *path_ending(const char *path)
{
    const char *dot = strrchr(path_name(path), '.');
    return dot ? dot : "";
}

bool path_resolve(struct buffer *into, const char *typed, const char *script, struct error *error)
{
    const char *home = getenv("HOME");
    buffer_truncate(into, 0);
    if (typed[0] == '~' && (typed[1] == '/' || typed[1] == '\0') && home && *home) {
        buffer_append_text(into, home);
        typed++;
    } else if (typed[0] != '/' && strcmp(typed, "-") != 0) {
        buffer_append(into, script, path_directory_length(script));
    }
    buffer_append_text(into, typed);
    return buffer_check(into, error);
}

bool path_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

bool path_is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool path_is_link(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

bool path_lies_in(const char *path, const char *folder)
{
    char real_path[PATH_MAX];
    char real_folder[PATH_MAX];
    if (!realpath(path, real_path) || !realpath(folder, real_folder))
        return false;
    const size_t length = strlen(real_folder);
    return strncmp(real_path, real_folder, length) == 0 &&
           (real_path[length] == '/' || real_path[length] == '\0');
}

bool path_has_content(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0;
}

size_t path_read_start(const char *path, char *into, size_t size)
{
    const int file = path_has_content(path) ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    if (file < 0)
        return 0;
    const ssize_t count = read(file, into, size);
    close(file);
    return count > 0 ? (size_t)count : 0;
}

bool path_make_directories(const char *path, mode_t mode, struct buffer *made)
{
    char part[PATH_MAX];
    const size_t length = strlen(path);
    errno = length == 0 ? ENOENT : ENAMETOOLONG;
    if (length == 0 || length >= sizeof part)
        return false;
    for (size_t end = 1; end <= length; end++) {
        if (end < length && path[end] != '/')
            continue;
        memcpy(part, path, end);
        part[end] = '\0';
        if (mkdir(part, mode) == 0)
            buffer_append(made, part, end + 1);
        else if (errno != EEXIST)
            return false;
    }
    return true;
}

bool path_has_code(const char *path)
{
    enum { ELF_TYPE = 16, ELF_OBJECT = 1 };
    char start[64];
    const size_t length = path_read_start(path, start, sizeof start);
    if (length > ELF_TYPE && memcmp(start, "\177ELF", 4) == 0)
        return start[ELF_TYPE] != ELF_OBJECT;
    if (length >= 2 && memcmp(start, "#!", 2) == 0)
        return true;
    return access(path, X_OK) == 0 && memchr(start, '\0', length);
}

/* Some file systems call every file executable, so its first bytes are looked at too. */
bool path_is_program(const char *path)
{
    return access(path, X_OK) == 0 && path_has_code(path);
}

bool path_names_header(const char *path)
{
    static const char *const endings[] = {".h", ".hpp", ".hh", ".hxx", ".h++", NULL};
    return text_find(endings, path_ending(path)) >= 0;
}

bool path_names_archive(const char *path)
{
    static const char *const endings[] = {".zip", ".7z",  ".rar", ".tar", ".tgz",
                                          ".gz",  ".bz2", ".xz",  NULL};
    return text_find(endings, path_ending(path)) >= 0;
}

bool path_names_source_code(const char *path)
{
    static const char *const endings[] = {
        ".c",   ".cpp", ".cc",    ".cxx", ".c++", ".java", ".py",    ".js",  ".mjs",   ".cjs",
        ".rs",  ".go",  ".h",     ".hh",  ".hpp", ".cu",   ".m",     ".s",   ".asm",   ".d",
        ".zig", ".nim", ".cs",    ".fs",  ".vb",  ".kt",   ".scala", ".clj", ".swift", ".dart",
        ".ts",  ".jsx", ".tsx",   ".hs",  ".ml",  ".lisp", ".ex",    ".pas", ".pp",    ".f90",
        ".jl",  ".r",   ".ipynb", ".php", ".lua", ".rb",   ".pl",    ".sh",  NULL};
    return text_find(endings, path_ending(path)) >= 0;
}
