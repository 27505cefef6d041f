#include "syntax/shorthand.h"

#include <string.h>

#include "base/text.h"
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

enum shorthand shorthand_kind(const char *text)
{
    const char *line = text_skip_blanks(text);
    if (!text_starts_with(line, "a[") && !text_starts_with(line, "right[") &&
        !text_starts_with(line, "left[") && !text_starts_with(line, "sum["))
        return SHORTHAND_NONE;
    const char *sign = line + strcspn(line, "=:#\n");
    const char *after = *sign == '=' || *sign == ':' ? text_skip_blanks(sign + 1) : "";
    const size_t digits = strspn(after, "+-0123456789 ");
    if (*text_skip_blanks(strchr(line, '[') + 1) == ']' || *after == '{' || *after == '[' ||
        after[digits] == ',')
        return SHORTHAND_NONE;
    return find_assignment(line) ? SHORTHAND_SET : SHORTHAND_PRINT;
}

void shorthand_arguments(const char *line, struct buffer *into)
{
    const char *start = text_skip_blanks(line);
    const char *sign = find_assignment(start);
    for (const char *at = line; *at; at++) {
        const bool is_syntax = sign && (at == start || at == start + 1 || at == sign ||
                                        (*at == ']' && at < sign) || (*at == ';' && at[1] == '\0'));
        buffer_append(into, is_syntax ? " " : at, 1);
    }
}

static const char *skip_prompt_name(const char *text)
{
    for (const char *const *name = model_names; *name; name++) {
        if (*text == **name && strncmp(text, *name, strlen(*name)) == 0) {
            const char *end = text + strlen(*name);
            return end[0] == ' ' && text_is_digit(end[1]) ? end + 1 + strspn(end + 1, "0123456789/")
                                                          : end;
        }
    }
    const char *other = *text == '.' ? "..." : "answer";
    return *text == *other && text_starts_with(text, other) ? text + strlen(other) : text;
}

const char *shorthand_skip_prompt(const char *text)
{
    const char *start = text_skip_blanks(text);
    const char *end = skip_prompt_name(start);
    return end > start && *end == '>' ? end + 1 + text_blank_size(end + 1) : text;
}
