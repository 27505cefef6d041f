#include "formats/layouts/idioms.h"

#include <stdio.h>
#include <string.h>

#include "formats/scan/lexeme.h"

enum { WORD_SIZE = 48 };

/* Makers whose arguments are the list. The others take a list, or else a size. */
static const char *const gatherers[] = {"of",          "asList",  "listOf",     "mutableListOf",
                                        "arrayListOf", "arrayOf", "intArrayOf", "longArrayOf",
                                        "c",           NULL};
static const char *const converters[] = {
    "array",   "asarray", "list",   "ArrayList", "LinkedList", "tuple", "tensor",
    "Series",  "vec",     "vector", "new",       "int",        "long",  "toList",
    "toArray", "to_vec",  "deque",  "freeze",    "int32",      "int64", NULL};

/* Of java.util.ArrayList<>, std::vector<int>, self.capacity and vec!, the word that matters. */
static const char *last_part(const char *word, char part[WORD_SIZE])
{
    const char *end = word + strcspn(word, "<!");
    const char *start = end;
    while (start > word && start[-1] != '.' && start[-1] != ':')
        start--;
    snprintf(part, WORD_SIZE, "%.*s", (int)(end - start), start);
    return part;
}

bool idioms_is_maker(const char *word)
{
    char part[WORD_SIZE];
    last_part(word, part);
    const bool is_typed_array = text_ends_with(part, "array") && strpbrk(part, "0123456789");
    return !strpbrk(word, "+-*/%") && !text_contains(word, "set") &&
           (is_typed_array || text_find(gatherers, part) >= 0 || text_find(converters, part) >= 0);
}

bool idioms_is_gatherer(const char *word)
{
    char part[WORD_SIZE];
    return text_find(gatherers, last_part(word, part)) >= 0;
}

bool idioms_is_sentence(const char *line)
{
    line += strspn(line, "0123456789.)-* \t");
    size_t length = 0;
    while (text_is_letter(line[length]) || (line[length] & 0x80))
        length++;
    const char *second = line + length + strspn(line + length, ",:* ");
    if (text_lower(*line) == *line && !(*line & 0x80))
        return false;
    const bool has_three_words = second[-1] == ' ' && *second != '=' && strchr(second, ' ');
    return has_three_words && line[text_trimmed_length(line, strlen(line)) - 1] != ';';
}

static bool is_in_word(char byte)
{
    return text_is_letter(byte) || text_is_digit(byte) || byte == '_';
}

/* Whether the innermost call around `at` only looks at its arguments. */
static bool is_only_looked_at(const char *line, const char *at)
{
    static const char *const calls[] = {"print",   "println",  "printf", "println!", "log",
                                        "plot",    "len",      "sizeof", "size",     "toString",
                                        "MinCost", "min_cost", "sum",    "max",      "min"};
    char callee[LEXEME_LIMIT];
    for (size_t depth = 1; at > line && depth > 0;) {
        at--;
        depth = depth + (*at == ')') - (*at == '(');
    }
    snprintf(callee, sizeof callee, "%.*s", (int)(at - line), line);
    for (size_t i = 0; i < COUNT_OF(calls); i++)
        if (text_ends_with(callee, calls[i]))
            return true;
    return false;
}

/* Whether the method that `text` starts with leaves its list as it is. */
static bool only_looks(const char *text)
{
    static const char *const methods[] = {"size", "len", "sum", "max", "min"};
    for (size_t i = 0; i < COUNT_OF(methods); i++)
        if (text_starts_with(text, methods[i]))
            return true;
    return false;
}

/* Whether the name of `length` at `at` is used in a way that may change its list. */
static bool is_changed_at(const char *line, const char *at, size_t length)
{
    const size_t before = text_trimmed_length(line, (size_t)(at - line));
    const char *after = text_skip_blanks(at + length);
    if (*after == '.' && text_is_letter(after[1]))
        return !only_looks(after + 1);
    const bool has_sign_after = *after && strchr("[),=+-*/%<>", *after);
    const bool has_sign_before = before > 0 && strchr("(=+*&", line[before - 1]);
    return (has_sign_after || has_sign_before) && !is_only_looked_at(line, at);
}

bool idioms_computes_on(const char *line, const char *name)
{
    char part[WORD_SIZE];
    if (text_starts_with(line, "module.exports"))
        return false;
    const size_t length = strlen(last_part(name, part));
    const char *comment = strstr(line, "//");
    const char *end = line + strcspn(line, "#");
    end = comment && comment < end ? comment : end;
    for (const char *at = line; length > 0 && (at = strstr(at, part)) && at < end; at += length) {
        if ((at > line && is_in_word(at[-1])) || is_in_word(at[length]))
            continue;
        if (is_changed_at(line, at, length))
            return true;
    }
    return false;
}

bool idioms_refuse(const struct source *source, uint64_t line, const char *code,
                   struct error *error)
{
    error_set(error,
              "expected a literal list, found '%.40s', which computes on it: code is not run",
              code);
    error_hint(error, "run it yourself, and paste just the numbers that it gives");
    return source_blame(source, line, error);
}
