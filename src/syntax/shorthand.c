#include "syntax/shorthand.h"

#include <string.h>

#include "models/model.h"

/* The = of "a[INDEX] = …"; NULL if the line is something else. */
static const char *find_assignment(const char *line)
{
    if (!text_starts_with(line, "a["))
        return NULL;
    const char *close = line + strcspn(line, "]\n");
    const char *sign = *close == ']' ? text_skip_blanks(close + 1) : close;
    return sign[0] == '=' && sign[1] != '=' ? sign : NULL;
}

static bool starts_with_cell(const char *line)
{
    return text_starts_with(line, "a[") || text_starts_with(line, "right[") ||
           text_starts_with(line, "left[") || text_starts_with(line, "sum[");
}

/* Such as a[] = 1 2 3, a[3] = {1, 2, 3} or a[3]: 1, 2, 3. */
static bool is_declaration(const char *line)
{
    const char *index = strchr(line, '[') + 1;
    const char *sign = index + strcspn(index, "=:#\n");
    const char *after = *sign == '=' || *sign == ':' ? text_skip_blanks(sign + 1) : "";
    const bool opens_list = *after == '{' || *after == '[';
    const bool has_commas = after[strspn(after, "+-0123456789 ")] == ',';
    return *text_skip_blanks(index) == ']' || opens_list || has_commas;
}

enum shorthand shorthand_kind(const char *text)
{
    const char *line = text_skip_blanks(text);
    if (!starts_with_cell(line) || is_declaration(line))
        return SHORTHAND_NONE;
    return find_assignment(line) ? SHORTHAND_SET : SHORTHAND_PRINT;
}

/* Skips `name` if the text starts with it, and then a demo's step such as " 3/12". */
static const char *skip_name(const char *text, const char *name)
{
    if (*text != *name || strncmp(text, name, strlen(name)) != 0)
        return text;
    const char *end = text + strlen(name);
    const bool has_step = end[0] == ' ' && text_is_digit(end[1]);
    return has_step ? end + 1 + strspn(end + 1, "0123456789/") : end;
}

static const char *skip_prompt_name(const char *text)
{
    static const char *const other_names[] = {"sums", "answer", "..."};
    const char *end = text;
    for (size_t i = 0; i < MODEL_COUNT && end == text; i++)
        end = skip_name(text, model_names[i]);
    for (size_t i = 0; i < COUNT_OF(other_names) && end == text; i++)
        end = skip_name(text, other_names[i]);
    return end;
}

const char *shorthand_skip_prompt(const char *text)
{
    if (text[strcspn(text, ">\n")] != '>') /* as on most lines of a long script */
        return text;
    const char *start = text_skip_blanks(text);
    const char *end = skip_prompt_name(start);
    return end > start && *end == '>' ? end + 1 + text_blank_size(end + 1) : text;
}

const char *shorthand_command(enum shorthand shorthand)
{
    return shorthand == SHORTHAND_SET ? "set" : "print";
}

/* Whether `at` is in the frame of "a[4] = 13;", as opposed to its two numbers. */
static bool is_frame(const char *at, const char *start, const char *sign)
{
    const bool opens_index = at == start || at == start + 1;
    const bool closes_index = *at == ']' && at < sign;
    const bool ends_statement = *at == ';' && at[1] == '\0';
    return opens_index || closes_index || at == sign || ends_statement;
}

bool shorthand_split(struct words *words, const char *line, struct error *error)
{
    const char *start = text_skip_blanks(line);
    const char *sign = find_assignment(start);
    if (!sign)
        return words_split(words, line, error);
    struct buffer arguments = {0};
    for (const char *at = line; *at; at++)
        buffer_append(&arguments, is_frame(at, start, sign) ? " " : at, 1);
    const bool is_split =
        buffer_check(&arguments, error) && words_split(words, arguments.bytes, error);
    buffer_free(&arguments);
    return is_split;
}
