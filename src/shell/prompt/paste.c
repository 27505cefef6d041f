#include "shell/prompt/paste.h"

#include <string.h>

#include "base/text.h"
#include "commands/registry.h"
#include "io/block.h"
#include "session/sniff.h"
#include "syntax/call.h"

bool paste_is_blank(const char *line)
{
    return *text_skip_blanks(line) == '\n';
}

/* A terminal turns each CR into a newline, so a paste with CRLFs arrives double-spaced. */
static void mend_line_ends(struct buffer *text)
{
    for (size_t i = 0; i < text->length; i++)
        if (text->bytes[i] == '\r' || text->bytes[i] == '\0')
            text->bytes[i] = text->bytes[i] == '\r' ? '\n' : ' ';
    const char *line = buffer_text(text);
    while (*line && *text_next_line(line) == '\n')
        line = text_next_line(line) + 1;
    if (*text_next_line(line) != '\0')
        return;
    size_t length = 0;
    for (size_t i = 0; i < text->length; i += text->bytes[i] == '\n' ? 2 : 1)
        text->bytes[length++] = text->bytes[i];
    buffer_truncate(text, length);
}

static void drop_prompts(struct buffer *text)
{
    const char *first = buffer_text(text);
    size_t prompts = 0;
    for (const char *line = first; *line; line = text_next_line(line))
        prompts += shorthand_skip_prompt(line) > line;
    const bool is_transcript = prompts > 1 && shorthand_skip_prompt(first) > first;
    size_t length = 0;
    for (const char *line = first; *line;) {
        const char *start = shorthand_skip_prompt(line);
        const bool is_output =
            is_transcript && start == line && !sniff_is_valid_call(&registry, line);
        line = text_next_line(start);
        if (is_output)
            continue;
        memmove(text->bytes + length, start, (size_t)(line - start));
        length += (size_t)(line - start);
    }
    buffer_truncate(text, length);
}

void paste_tidy(struct buffer *text)
{
    mend_line_ends(text);
    drop_prompts(text);
}

/* A table may be headed a[i], and a[0] may name a row. */
static bool is_formula(const char *text)
{
    if (shorthand_kind(text) == SHORTHAND_NONE)
        return false;
    const char *index = strchr(text, '[') + 1;
    const char *end = index + strspn(index, "0123456789");
    return end > index && *end == ']' && strchr("+-=#>\n", end[1 + strspn(end + 1, " ")]);
}

bool paste_is_command(const char *text)
{
    const enum sniff kind = sniff_text(&registry, text);
    return kind == SNIFF_SCRIPT || is_formula(text) ||
           (kind == SNIFF_LIKELY_SCRIPT && sniff_is_valid_call(&registry, text));
}

const char *paste_end_of_data(const char *text)
{
    const char *line = sniff_skip_remarks(text);
    size_t lines = 0;
    bool has_number = false;
    for (; *line && !block_is_end(line) && !paste_is_command(line);
         line = sniff_skip_remarks(text_next_line(line))) {
        const char *start = text_skip_blanks(line);
        lines++;
        has_number =
            has_number || !text_is_letter(*start) || start[strcspn(start, "[,;\t\n")] != '\n';
    }
    return lines > 1 && has_number ? line : text;
}
