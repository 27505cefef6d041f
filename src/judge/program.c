#include "judge/program.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "io/path.h"

static const struct language {
    const char *ending;
    const char *tool;
    bool is_compiled;
} languages[] = {
    {".c", "cc -O2", true},    {".cpp", "c++ -O2", true}, {".cc", "c++ -O2", true},
    {".cxx", "c++ -O2", true}, {".rs", "rustc -O", true}, {".go", "go build", true},
    {".py", "python3", false}, {".js", "node", false},    {".rb", "ruby", false},
    {".java", "java", false},  {".sh", "sh", false},      {".pl", "perl", false},
};

static const struct language *language_of(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(languages); i++)
        if (text_ends_with(name, languages[i].ending))
            return &languages[i];
    return NULL;
}

/* Some file systems call every file executable, so its first bytes are looked at too. */
bool program_exists(const char *path)
{
    char start[64];
    const size_t length = path_read_start(path, start, sizeof start);
    const bool is_script = length >= 2 && memcmp(start, "#!", 2) == 0;
    return access(path, X_OK) == 0 && (is_script || memchr(start, '\0', length));
}

bool program_check(const char *name, struct error *error)
{
    const struct language *language = language_of(name);
    if (!language || !path_exists(name) || program_exists(name))
        return true;
    error_set(error, "%.200s is a source file, not a program", name);
    if (language->is_compiled)
        error_hint(error, "compile it with '%s -o mine %.200s', and then 'stress ./mine'",
                   language->tool, name);
    else
        error_hint(error, "name what runs it first: 'stress %s %.200s'", language->tool, name);
    return false;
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
        error_hint(error, "compile your solution first, and give its path, as in 'stress ./a.out'");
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

void program_quote_errors(const struct buffer *errors, char *into, size_t size)
{
    enum { LINES = 8 };
    const char *text = buffer_text(errors);
    const char *finding = strstr(text, "==ERROR: ");
    size_t start = finding ? (size_t)(finding - text) : errors->length;
    const size_t earliest = start < size ? 0 : start - size + 1;
    for (size_t lines = finding ? 0 : LINES; start > earliest; start--)
        if (text[start - 1] == '\n' && lines-- == 0)
            break;
    quote_lines(errors, start, LINES + 1, into, size);
}
