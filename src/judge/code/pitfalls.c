#include "judge/code/pitfalls.h"

#include <inttypes.h>
#include <string.h>

#include "base/text.h"

static bool is_c(const struct code *code)
{
    return code->language->family == FAMILY_C || code->language->family == FAMILY_CXX;
}

static bool has_conditions(const struct code *code)
{
    return code_has(code, "ifdef") || code_has(code, "ifndef") || code_has(code, "defined");
}

/* The text shrinks by a byte each time, and the bare text with it. */
bool pitfalls_mend_formats(struct code *code, struct error *notice)
{
    const bool has_choice = has_conditions(code) && strstr(buffer_text(&code->text), "%lld");
    bool warns = false;
    for (char *at = code->text.bytes; is_c(code) && at && (at = strstr(at, "%I64")); at++) {
        const size_t offset = (size_t)(at - code->text.bytes);
        if (!warns && !has_choice) {
            warns = true;
            error_set(notice, "%%I64d works only on Windows, so it was tested as %%lld");
            error_hint(notice, "write %%lld, which Codeforces takes too");
            error_place(notice, code->path, code_line(code, offset));
        }
        at[2] = at[3] = 'l';
        memmove(at + 1, at + 2, code->text.length-- - offset - 1);
        memmove(code->bare.bytes + offset, code->bare.bytes + offset + 1,
                code->bare.length-- - offset);
    }
    return warns;
}

/* Counts the `long`s of the type that starts at *word, and moves past it. */
static size_t count_longs(struct lexeme *word)
{
    size_t longs = 0;
    for (;; *word = code_next(*word)) {
        if (code_is(*word, "long") || code_is(*word, "double"))
            longs++;
        else if (!code_is(*word, "int") && !code_is(*word, "unsigned"))
            return longs;
    }
}

bool pitfalls_find_long(const struct code *code, const struct layout *layout, struct error *notice)
{
    struct lexeme plain = {0};
    if (!is_c(code) || layout != &layout_1709b)
        return false;
    for (struct lexeme word = code_first(code); (word = code_find(word, "long")).length > 0;) {
        const struct lexeme start = word;
        const size_t longs = count_longs(&word);
        if (longs > 2) /* #define long long long */
            return false;
        plain = longs == 1 && plain.length == 0 ? start : plain;
    }
    if (plain.length == 0)
        return false;
    error_set(notice, "a plain 'long' has only 32 bits on Codeforces, whatever it has here");
    error_hint(notice, "if this one holds a sum, make it 'long long': sums reach 5 * 10^13");
    error_place(notice, code->path, code_line(code, code_offset(code, plain)));
    return true;
}

bool pitfalls_has_freopen(const struct code *code)
{
    return code_has(code, "freopen") && !has_conditions(code);
}

/* Counts the names that start as those of the languages' ways to read do. */
static size_t count_reads(const struct code *code)
{
    static const char *const starts[] = {"read",  "scan", "fscan", "stdin", "input",  "cin",
                                         "fread", "getc", "fget",  "open",  "nextInt"};
    size_t count = 0;
    for (struct lexeme word = code_first(code); word.length > 0; word = code_next(word))
        for (size_t i = 0; i < COUNT_OF(starts); i++)
            count += text_starts_with(word.start, starts[i]);
    return count;
}

bool pitfalls_reads_test(const struct code *code)
{
    const char *text = buffer_text(&code->text);
    const bool prompts =
        strstr(text, "input(\"") || strstr(text, "input('") || text_contains(text, "\"enter ");
    return count_reads(code) > 1 && !prompts;
}

bool pitfalls_check_runnable(const struct code *code, const struct outline *outline,
                             struct error *error)
{
    const char *language = code->language->name;
    const struct lexeme package = code_next(code_first(code));
    if (code->language->family == FAMILY_OTHER && outline->names_function &&
        count_reads(code) == 0) {
        error_set(error,
                  "%.300s cannot be judged: it reads no input, and there is no driver for "
                  "a getMinCost in %s",
                  code->path, language);
        error_hint(error,
                   "add code that reads a test and prints the answers, as HackerRank's stub does");
    } else if (text_equal(language, "JavaScript") && code_has(code, "readline") &&
               !code_has(code, "require") && !code_has(code, "import") &&
               !code_has(code, "process")) {
        error_set(error,
                  "%.300s cannot be judged: readline() and print() belong to the V8 shell, "
                  "and Node lacks them",
                  code->path);
        error_hint(error,
                   "read with require('fs').readFileSync(0, 'utf8'), and print with console.log");
    } else if (text_equal(language, "Go") && code_is(code_first(code), "package") &&
               !code_is(package, "main")) {
        error_set(error,
                  "%.300s cannot be judged: 'package %.*s' on line %" PRIu64 " makes it a library",
                  code->path, (int)size_min(package.length, 40), package.start,
                  code_line(code, code_offset(code, package)));
        error_hint(error, "a program needs 'package main', on a judge too");
    } else {
        return true;
    }
    return false;
}

/* The comment stands for a blank, which would part the option in two. */
const char *pitfalls_shim(const struct code *code)
{
    const char *option = "";
    for (struct lexeme word = code_first(code); (word = code_find(word, "__int64")).length > 0;) {
        word = code_next(word);
        if (code_is(word, ";") || code_is(word, "=")) /* it declares the type itself */
            return "";
        option = "-D__int64=long/**/long";
    }
    return option;
}
