#include "judge/code/pitfalls.h"

#include <string.h>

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
    error_hint(notice, "the sums reach 5 * 10^13, so keep them in 'long long'");
    error_place(notice, code->path, code_line(code, code_offset(code, plain)));
    return true;
}

bool pitfalls_has_freopen(const struct code *code)
{
    return code_has(code, "freopen") && !has_conditions(code);
}
