#include "judge/process/program.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "base/text.h"
#include "io/path.h"
#include "judge/process/scratch.h"

/* A version may follow the name, as in python3.11. */
bool program_runs_others(const char *path)
{
    static const char *const names[] = {
        "python",   "pypy", "node", "java",  "ruby", "perl", "php",    "lua",    "sh",
        "bash",     "dash", "zsh",  "swift", "go",   "mono", "dotnet", "env",    "timeout",
        "valgrind", "time", "nice", "wine",  "deno", "bun",  "uv",     "kotlin", "scala"};
    const char *name = path_name(path);
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (text_starts_with(name, names[i]) &&
            name[strlen(names[i]) + strspn(name + strlen(names[i]), "0123456789.")] == '\0')
            return true;
    return false;
}

/* Whether one line of `text` says that `name` cannot be found. */
static bool complains_of(const char *text, const char *name)
{
    static const char *const complaints[] = {"no such file",       "cannot find module",
                                             "cannot open",        "file not found",
                                             "or load main class", "unable to access jarfile"};
    while (*text) {
        char line[1024];
        const size_t length = strcspn(text, "\n");
        snprintf(line, sizeof line, "%.*s", (int)length, text);
        for (size_t i = 0; i < COUNT_OF(complaints); i++)
            if (strstr(line, name) && text_contains(line, complaints[i]))
                return true;
        text += length + (text[length] != '\0');
    }
    return false;
}

/* A word that is no file proves nothing, so the interpreter's own complaint must agree. */
const char *program_missing_script(char *const *words, const struct buffer *errors)
{
    if (!program_runs_others(words[0]))
        return NULL;
    for (size_t i = 1; words[i] && strcmp(words[i], "-c") != 0; i++) {
        const char *word = words[i];
        const bool is_class_path =
            text_find((const char *[]){"-cp", "-classpath", NULL}, words[i - 1]) >= 0;
        if (word[0] == '-' || word[0] == '\0' || is_class_path || program_runs_others(word))
            continue;
        if (path_exists(word))
            break;
        if (complains_of(buffer_text(errors), path_name(word)))
            return word;
    }
    return NULL;
}

static bool is_mounted_noexec(const char *path)
{
#ifdef ST_NOEXEC
    struct statvfs status;
    return statvfs(path, &status) == 0 && (status.f_flag & ST_NOEXEC);
#else
    (void)path;
    return false;
#endif
}

static void refuse_noexec(const char *name, struct error *error)
{
    if (path_lies_in(name, scratch_parent())) {
        error_set(error, "no program can run in the temporary folder %.200s: it is mounted noexec",
                  scratch_parent());
        error_hint(error, "set TMPDIR to a folder where programs can run, as in: export TMPDIR=~");
    } else {
        error_hint(error, "its folder is mounted noexec, so copy it to another disk first");
    }
}

void program_refuse(const char *name, int code, struct error *error)
{
    error_set_system(error, "run", name, code);
    if (!strchr(name, '/') && path_exists(name))
        error_hint(error, "a program in this folder is written ./%.200s", name);
    else if (code == ENOENT && strchr(name, ' ') && !path_exists(name))
        error_hint(error, "no shell is involved, so give the program and its arguments unquoted");
    else if (code == ENOENT && path_exists(name))
        error_hint(error, "the interpreter on its #! line is missing, or that line ends in a CR");
    else if (code == ENOENT)
        error_hint(error, "give a source file, as in 'stress mine.cpp'; or compile your solution "
                          "first, and give its path, as in 'stress ./a.out'");
    else if (code == ENOEXEC)
        error_hint(error, "an object file must be linked first, and a script needs a #! line");
    else if (code == EACCES && is_mounted_noexec(name))
        refuse_noexec(name, error);
    else if (code == EACCES)
        error_hint(error, "it must be an executable file: compile it, 'chmod +x' it, or name its "
                          "interpreter first");
}

void program_describe_signal(int signal_number, struct error *detail)
{
    static const struct {
        int number;
        const char *words;
    } signals[] = {
        {SIGSEGV, "SIGSEGV (a bad memory access, often an index out of range)"},
        {SIGABRT, "SIGABRT (a failed assertion or an uncaught exception)"},
        {SIGFPE, "SIGFPE (often a division by zero)"},
        {SIGBUS, "SIGBUS (a bad memory access)"},
        {SIGILL, "SIGILL (an illegal instruction, often a missing return)"},
        {SIGKILL, "SIGKILL (perhaps for using too much memory)"},
        {SIGXFSZ, "SIGXFSZ (it wrote a file past the limit on a file's size, which is 64 MiB when "
                  "contained)"},
        {SIGTRAP, "SIGTRAP"},
        {SIGTERM, "SIGTERM"},
        {SIGINT, "SIGINT"},
        {SIGPIPE, "SIGPIPE"},
    };
    error_set(detail, "killed by signal %d (%s)", signal_number, strsignal(signal_number));
    for (size_t i = 0; i < COUNT_OF(signals); i++)
        if (signals[i].number == signal_number)
            error_set(detail, "killed by %s", signals[i].words);
}

static const char *find_any(const char *text, const char *const *signs)
{
    while (*signs && !text_contains(text, *signs))
        signs++;
    return *signs;
}

bool program_was_denied(const char *said)
{
    return find_any(said, (const char *[]){"permission denied", "operation not permitted", "EACCES",
                                           "EPERM", "AccessDeniedException", NULL});
}

/* When a stage of cc breaks down, cc ends as on any other error, so only its words tell. */
bool program_check_compiler(const char *name, const struct run *run, const char *log,
                            struct error *error)
{
    static const char *const signs[] = {"no space left on device",
                                        "disk quota exceeded",
                                        "file too large",
                                        "file size limit exceeded",
                                        "signal terminated program",
                                        "terminated with signal",
                                        "failed due to signal",
                                        "signal: killed",
                                        "(signal: ",
                                        "internal compiler error",
                                        "cannot allocate memory",
                                        "out of memory allocating",
                                        "the system is out of resources",
                                        NULL};
    const char *sign = find_any(log, signs);
    if (sign)
        return FAIL(error, "%s broke down, so this says nothing about the code: %s", name, sign);
    if (run->ending == RUN_KILLED || run->code > 128)
        return FAIL(error, "%s was killed by signal %d, so this says nothing about the code", name,
                    run->code % 128);
    return *log ||
           FAIL(error, "%s failed without a word, so this says nothing about the code", name);
}

static void quote_lines(const struct buffer *text, size_t start, size_t lines, char *into,
                        size_t size)
{
    size_t length = 0;
    for (; start + length < text->length && length + 1 < size && lines > 0; length++) {
        const char byte = text->bytes[start + length];
        into[length] = (char)(byte == '\0' || byte == '\r' ? ' ' : byte);
        lines -= byte == '\n';
    }
    into[length] = '\0';
}

void program_quote_output(const struct buffer *output, char *into, size_t size)
{
    enum { LINES = 4, BYTES = 240 };
    quote_lines(output, 0, LINES, into, size < BYTES ? size : BYTES);
}

void program_quote_compiler(const struct buffer *output, char *into, size_t size)
{
    enum { LINES = 8 };
    const char *text = buffer_text(output);
    /* Before version 14, gcc remarks on -fpermissive in C, even with -w. */
    while ((text_starts_with(text, "In file included from") ||
            text_starts_with(text, "cc1: warning")) &&
           strchr(text, '\n'))
        text = strchr(text, '\n') + 1;
    quote_lines(output, (size_t)(text - buffer_text(output)), LINES, into, size);
}

void program_quote_errors(const struct buffer *errors, char *into, size_t size)
{
    enum { LINES = 8 };
    const char *text = buffer_text(errors);
    const char *finding = strstr(text, "==ERROR: ");
    finding =
        finding ? finding : strstr(text, "Exception in thread \""); /* Python's has no quotes */
    finding = finding ? finding : strstr(text, " panicked at ");
    if (!finding && strstr(text, "\nNode.js v")) /* its error is the line before the first frame */
        finding = strstr(text, "\n    at ");
    size_t start = finding ? (size_t)(finding - text) : errors->length;
    const size_t earliest = start < size ? 0 : start - size + 1;
    for (size_t lines = finding ? 0 : LINES; start > earliest; start--)
        if (text[start - 1] == '\n' && lines-- == 0)
            break;
    quote_lines(errors, start, LINES + 1, into, size);
}
