#include "judge/code/language.h"

#include "base/text.h"

#define C_OPTIONS                                                                                  \
    " -O2 -w -DONLINE_JUDGE {shim} {dialect} {checks} -iquote {beside} -o program {sources} -lm "  \
    "-pthread"

/* Not all of UBSan: correct solutions make arrays of no items, or read 8 bytes at any address. */
#define SANITIZERS                                                                                 \
    "-O0 -g -fsanitize=address,bounds,signed-integer-overflow,integer-divide-by-zero,"             \
    "shift-exponent,return -fsanitize-recover=all"

static const struct language languages[] = {
    {.name = "C",
     .endings = {".c"},
     .family = FAMILY_C,
     .is_compiled = true,
     .package = "gcc",
     .probe = "cc --version",
     .compile = "cc" C_OPTIONS,
     .run = "{folder}/program",
     .checks = SANITIZERS " -fgnu89-inline", /* or a plain `inline` would not link at -O0 */
     .dialects = {"-std=gnu11"}},
    {.name = "C++",
     .endings = {".cpp", ".cc", ".cxx", ".c++"},
     .family = FAMILY_CXX,
     .is_compiled = true,
     .package = "g++",
     .probe = "c++ --version",
     .compile = "c++" C_OPTIONS,
     .run = "{folder}/program",
     .checks = SANITIZERS,
     /* Each standard takes more names into std, such as `data` and `lerp`. */
     .dialects = {"-std=gnu++2a", "-std=gnu++17", "-std=gnu++14"},
     .dialect_sign = "ambiguous"},
    /* Java's usual collector starts a little sooner, but lets garbage pass the memory limit. */
    {.name = "Java",
     .endings = {".java"},
     .family = FAMILY_JAVA,
     .is_compiled = true,
     .package = "default-jdk",
     .probe = "javac -version",
     .compile = "javac -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData "
                "-encoding UTF-8 -nowarn -cp . -d . {sources}",
     .run = "java -XX:+UseSerialGC -XX:-UsePerfData -Xms48m -Xss64m -DONLINE_JUDGE=true "
            "-cp {folder} {entry} {arguments}"},
    {.name = "Python",
     .endings = {".py"},
     .family = FAMILY_PYTHON,
     .package = "python3",
     .probe = "python3 --version",
     .compile = "python3 -W ignore -m py_compile {sources}",
     /* Under a version manager, python3 is a script that takes longer than a test does. */
     .locate = "python3 -c print(__import__('sys').executable)",
     .run = "{tool} {folder}/{entry} {arguments}"},
    {.name = "JavaScript",
     .endings = {".js", ".mjs", ".cjs"},
     .package = "nodejs",
     .probe = "node --version",
     .compile = "node {dialect} --check {sources}",
     .run = "node {dialect} {folder}/{entry}",
     .dialects = {"", "--experimental-default-type=module"},
     .dialect_sign = "module"},
    {.name = "Rust",
     .endings = {".rs"},
     .is_compiled = true,
     .package = "rustc",
     .probe = "rustc --version",
     .compile = "rustc -O --edition 2021 -A warnings --cfg ONLINE_JUDGE -o program {sources}",
     .run = "{folder}/program"},
    {.name = "Go",
     .endings = {".go"},
     .is_compiled = true,
     .package = "golang-go",
     .probe = "go list fmt",
     .compile = "go build -o program {sources}",
     .run = "{folder}/program"},
};

const struct language *language_of(const char *path)
{
    for (size_t i = 0; i < COUNT_OF(languages); i++)
        for (const char *const *ending = languages[i].endings; *ending; ending++)
            if (text_ends_with(path, *ending))
                return &languages[i];
    return NULL;
}

const char *language_interpreter(const char *path)
{
    static const char *const pairs[][2] = {{".rb", "ruby"}, {".sh", "sh"}, {".pl", "perl"}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        if (text_ends_with(path, pairs[i][0]))
            return pairs[i][1];
    return NULL;
}
