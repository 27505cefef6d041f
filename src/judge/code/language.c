#include "judge/code/language.h"

#include <string.h>

#include "base/text.h"
#include "judge/code/drivers.h"
#include "judge/code/signature.h"

/* What Codeforces' compilers let pass, and newer ones refuse. */
#define C_LENIENCE                                                                                 \
    "-Wno-implicit-int -Wno-implicit-function-declaration -Wno-error=int-conversion "              \
    "-Wno-error=incompatible-pointer-types -Wno-return-type "
#define CXX_LENIENCE "-Wno-register -Wno-narrowing "

#define C_OPTIONS "-pipe -DONLINE_JUDGE -pthread -fpermissive {dialect} {extras}"
#define C_COMPILE "{kind} " C_OPTIONS " -iquote {beside} -o {program} {sources} -lm"

/* The empty comment stands for a blank, since a real blank would end the option. */
#define INT64 "-D__int64=long/**/long"

/* Not all of UBSan: correct solutions make arrays of no items, or read 8 bytes at any address. */
#define SANITIZERS                                                                                 \
    "-O0 -g1 -fsanitize=address,bounds,signed-integer-overflow,integer-divide-by-zero,"            \
    "shift-exponent,return -fsanitize-recover=all"

/* Java prints numbers in the user's digits, and its usual collector lets garbage pile up. */
#define JAVA_OPTIONS "-XX:+UseSerialGC -XX:-UsePerfData -Duser.language=en -Duser.country=US"

static const struct language languages[] = {
    {.name = "C",
     .endings = {".c"},
     .comment = "//",
     .is_compiled = true,
     .is_like_c = true,
     .tool = "cc",
     .package = "gcc",
     .locate = "{tool} -print-libgcc-file-name",
     .tiny_program = "#include <stdio.h>\n"
                     "int main(void) { int n = 0; scanf(\"%d\", &n); printf(\"%d\\n\", 2 * n); }\n",
     .settings = "CCACHE_DISABLE 1 PREFIXWALK_ENTRY {entry}",
     .build_whole = drivers_build_plain,
     .build_function = signature_build_c,
     .compile = "{tool} -w " C_LENIENCE C_COMPILE,
     .ask = "{tool} -fsyntax-only -Wno-pointer-sign " C_LENIENCE C_OPTIONS
            " -iquote {beside} {sources}",
     .dialect = "-std=gnu11",
     .remedies = {{"__int64", INT64, REMEDY_EXTRA}, {"", "-std=gnu2x", REMEDY_DIALECT}},
     .plain = "-O2",
     .checks = SANITIZERS " -fgnu89-inline", /* or a plain `inline` would not link at -O0 */
     .run_by_hand = "cc -DONLINE_JUDGE FILE -lm && ./a.out",
     .run = "{folder}/{program}"},
    {.name = "C++",
     .endings = {".cpp", ".cc", ".cxx", ".c++"},
     .comment = "//",
     .is_compiled = true,
     .is_like_c = true,
     .tool = "c++",
     .package = "g++",
     .locate = "{tool} -print-libgcc-file-name",
     .tiny_program = "#include <iostream>\n"
                     "int main() { int n = 0; std::cin >> n; std::cout << 2 * n << '\\n'; }\n",
     .settings = "CCACHE_DISABLE 1 PREFIXWALK_ENTRY {entry}",
     .build_whole = drivers_build_plain,
     .build_function = signature_build_cxx,
     .compile = "{tool} -w " CXX_LENIENCE C_COMPILE,
     .precompile = "{tool} -w -O2 " C_OPTIONS " -x c++-header -o {header}.gch {header}",
     /* C++17 comes first, since its headers compile faster than a later standard's. An older one
      * helps where a name such as `data` clashes with std. A compiler may not know gnu++2b. */
     .dialect = "-std=gnu++17",
     .remedies = {{"__int64", INT64, REMEDY_EXTRA},
                  {"", "-UPREFIXWALK_FEW_HEADERS", REMEDY_WITH_CHECKS},
                  {"ambiguous", "-std=gnu++14", REMEDY_DIALECT},
                  {"", "-std=gnu++2b", REMEDY_DIALECT},
                  {"ambiguous", "-std=gnu++2a", REMEDY_DIALECT},
                  {"gnu++2b", "-std=gnu++2a", REMEDY_DIALECT}},
     .plain = "-O2 -I {shared}/precompiled -idirafter {shared}/headers",
     /* libstdc++'s own assertions would end the program before ASan has named the line. */
     .checks = SANITIZERS " -D_GLIBCXX_NO_ASSERTIONS -DPREFIXWALK_FEW_HEADERS -I {shared}/headers",
     .run_by_hand = "c++ -DONLINE_JUDGE FILE && ./a.out",
     .run = "{folder}/{program}"},
    {.name = "Java",
     .endings = {".java"},
     .comment = "//",
     .is_compiled = true,
     .tool = "javac",
     .package = "default-jdk",
     .tiny_program = "public class Tiny { public static void main(String[] words) {\n"
                     "System.out.println(2 * new java.util.Scanner(System.in).nextInt()); } }\n",
     .build_whole = drivers_build_java,
     .build_function = drivers_build_java_function,
     .compile = "{tool} -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData "
                "-J-Duser.language=en -encoding UTF-8 -nowarn -proc:none -cp . -d . {sources}",
     .run_by_hand = "java FILE",
     .run = "java " JAVA_OPTIONS " -Xms48m -Xmx{heap}m -XX:MaxNewSize=32m -Xss64m "
            "-DONLINE_JUDGE=true -cp {folder} {entry}",
     .overhead = 192,
     .memory_complaint = "java.lang.OutOfMemoryError: Java heap space"},
    /* Under a version manager, python3 is a script that takes longer than a test does. */
    {.name = "Python",
     .endings = {".py"},
     .comment = "#",
     .tool = "python3",
     .package = "python3",
     .locate = "{tool} -c s=__import__('sys');print(s.base_prefix);print(s.executable)",
     .home_parts = {"lib_pypy", "lib-python"},
     .tiny_program = "print(2 * int(input()))\n",
     .build_whole = drivers_build_plain,
     .build_function = drivers_build_python_function,
     .compile = "{home} -I -W ignore -m py_compile {sources}",
     .run_by_hand = "python3 FILE",
     .run = "{home} {folder}/{entry}",
     .overhead = 16,
     .memory_complaint = "\nMemoryError"},
    /* Node ends at once if it may not read OpenSSL's settings, which can lie anywhere. */
    {.name = "JavaScript",
     .endings = {".js", ".mjs", ".cjs"},
     .comment = "//",
     .tool = "node",
     .package = "nodejs",
     .locate = "{tool} -p process.execPath",
     .tiny_program = "console.log(2 * require('fs').readFileSync(0, 'utf8'));\n",
     .settings = "FORCE_COLOR 0 OPENSSL_CONF /dev/null",
     .build_whole = drivers_build_javascript,
     .compile = "{home} --check {sources}",
     .run_by_hand = "node FILE",
     .run = "{home} --max-old-space-size={heap} --max-semi-space-size=8 {folder}/{entry}",
     .overhead = 120,
     .memory_complaint = "JavaScript heap out of memory"},
    {.name = "Rust",
     .endings = {".rs"},
     .comment = "//",
     .is_compiled = true,
     .tool = "rustc",
     .package = "rustc",
     .locate = "{tool} --print sysroot",
     .tiny_program = "fn main() { let mut line = String::new();\n"
                     "std::io::stdin().read_line(&mut line).unwrap();\n"
                     "println!(\"{}\", 2 * line.trim().parse::<i32>().unwrap()); }\n",
     .settings = "RUST_BACKTRACE 0",
     .build_whole = drivers_build_plain,
     .compile =
         "{home}/bin/rustc -O {dialect} -A warnings --cfg ONLINE_JUDGE -o {program} {sources}",
     .dialect = "--edition 2021",
     .remedies = {{"", "--edition 2024", REMEDY_DIALECT}},
     .run_by_hand = "rustc --edition 2021 -o a.out FILE && ./a.out",
     .run = "{folder}/{program}"},
    /* Without GO111MODULE it would look for a module above the build's folder. Without
     * GO_TELEMETRY_CHILD, Go 1.23 and later starts a child in a new session, which is refused. */
    {.name = "Go",
     .endings = {".go"},
     .comment = "//",
     .is_compiled = true,
     .tool = "go",
     .package = "golang-go",
     .locate = "{tool} env GOROOT",
     .home_parts = {"src", "pkg", "VERSION", "go.env"},
     .build_library = "{home}/bin/go build bufio bytes container/heap container/list fmt io "
                      "io/ioutil log math os sort strconv strings",
     .cache_stamp = "trim.txt",
     .tiny_program = "package main\nimport \"fmt\"\n"
                     "func main() { var n int; fmt.Scan(&n); fmt.Println(2 * n) }\n",
     .settings = "GOROOT {home} GOCACHE {cache} GO111MODULE off CGO_ENABLED 0 "
                 "GO_TELEMETRY_CHILD 2 GOMEMLIMIT {memory}MiB",
     .build_whole = drivers_build_go,
     .compile = "{home}/bin/go build -o {program} {sources}",
     .run_by_hand = "go run FILE",
     .run = "{folder}/{program}",
     .overhead = 32},
};
_Static_assert(COUNT_OF(languages) <= LANGUAGE_MOST, "a toolbox has no room for them all");

const struct language *language_of(const char *path)
{
    for (size_t i = 0; i < COUNT_OF(languages); i++)
        if (language_has_file(&languages[i], path))
            return &languages[i];
    return NULL;
}

bool language_refuse(const char *path, struct error *error)
{
    static const char *const interpreters[][2] = {{".rb", "ruby"}, {".sh", "sh"}, {".pl", "perl"}};
    char endings[128] = "";
    char shorter[256] = "";
    for (size_t i = 0; i < COUNT_OF(languages); i++)
        for (const char *const *ending = languages[i].endings; *ending; ending++)
            text_append(endings, sizeof endings, " %s", *ending);
    error_set(error, "%.200s is no program, and stress builds only files that end in%s", path,
              endings);
    error_hint(error, "build it yourself and give the ready program, as in 'stress ./a.out'; or "
                      "name what runs it first, as in 'stress mono Sol.exe'");
    for (size_t i = 0; i < COUNT_OF(interpreters); i++)
        if (text_ends_with(path, interpreters[i][0]))
            error_hint(error, "name what runs it first: 'stress %s %.200s'", interpreters[i][1],
                       path);
    const char *dot = strrchr(path, '.');
    text_append(shorter, sizeof shorter, "%.*s", dot ? (int)(dot - path) : 0, path);
    if (language_of(shorter))
        error_hint(error,
                   "if it is %s, rename it to %s; a ready program runs as in 'stress ./a.out'",
                   language_of(shorter)->name, shorter);
    return false;
}
