#include "formats/wrapping.h"

#include <string.h>

#include "base/text.h"
#include "formats/csv/title.h"
#include "formats/layouts/named_opening.h"
#include "formats/scan/lexeme.h"

enum { MOST_LABELS = 8, MOST_TITLES = 200, MOST_TOKENS = 1000, LONGEST_HEADING = 32 };

static const char *const plain_labels[] = {"input", "copy", "inputcopy", "stdin", NULL};

/* Reads the rest of "Sample Input 0:". */
static bool read_numbered_label(struct scanner *scanner)
{
    const struct token *token = &scanner->token;
    struct error ignored;
    while (!scanner_line_ends(scanner) && scanner->commas == 0)
        if (!scanner_next(scanner, &ignored) ||
            (token->kind == TOKEN_WORD && text_find(plain_labels, token->text) < 0) ||
            (token->kind == TOKEN_NUMBER && !scanner_line_ends(scanner) &&
             *scanner->source->next != ':'))
            return false;
    return scanner->commas == 0;
}

/* Labels may share their line with the data, so unlike titles they are told by their words. */
static bool read_label(struct scanner *scanner, bool before_lone_number)
{
    static const char *const numbered[] = {"sample", "example", "examples", NULL};
    const struct token *token = &scanner->token;
    struct error ignored;
    size_t rest = 0;
    if (!scanner_next(scanner, &ignored) || token->kind != TOKEN_WORD)
        return false;
    if (text_find(numbered, token->text) >= 0)
        return read_numbered_label(scanner);
    if (text_find(plain_labels, token->text) < 0 || *scanner->source->next == '\t')
        return false;
    if (scanner_line_ends(scanner))
        return scanner->commas == 0;
    if (*scanner->source->next == ':')
        scanner->source->next++;
    else if (!before_lone_number && lexeme_is_digit(scanner->source, 0)) {
        const size_t end = lexeme_measure_word(scanner->source);
        if (source_peek(scanner->source, end) == ':' ||
            (scanner_count_ahead(scanner, 2, &rest, &ignored) && rest == 1))
            return false;
    }
    return scanner->commas == 0;
}

static size_t skip_labels(struct scanner *scanner, bool before_lone_number)
{
    size_t count = 0;
    for (bool found = true; found && count < MOST_LABELS; count += found) {
        const struct scanner_mark mark = scanner_hold(scanner);
        found = read_label(scanner, before_lone_number);
        scanner_release(scanner, &mark, found);
        scanner->has_number = false;
    }
    return count;
}

/* What one line holds. */
struct line {
    enum below data; /* BELOW_NOTHING if it is text */
    struct source_mark start;
    bool is_title; /* as opposed to text that may be damaged data, or a table's row */
    bool is_row;
    bool may_be_named;
    bool may_give_list; /* one of the statement's, so it must not be lost as a title */
    bool names_values;
    bool has_tab;
};

/* Whether the numbers from the last token on are data: three of them, or all the line has. */
static bool read_numbers(struct scanner *scanner, size_t *count)
{
    struct error ignored;
    for (*count = 0; token_is_numeric(&scanner->token);)
        if (++*count == 3 || scanner_line_ends(scanner) || !scanner_next(scanner, &ignored))
            return true;
    return false;
}

/* Reads on from the last token to the end of the line, or to one of the statement's lists in it. */
static bool read_text(struct scanner *scanner, struct line *line, size_t least_words)
{
    const struct token *token = &scanner->token;
    struct error ignored;
    size_t words = 0;
    for (size_t count = 0; count < MOST_TOKENS; count++) {
        const bool is_text = token_is_text(token);
        const bool goes_on = line->may_be_named && token->commas > 0; /* "n = 3, capacity = " */
        if (is_text)
            scanner->token.commas = 0;
        const enum opening opening = is_text && named_name_of(token->text) <= NAME_ENDS
                                         ? named_opening(scanner)
                                         : OPENING_NONE;
        if (opening == OPENING_STATEMENT && !line->may_give_list &&
            source_peek(scanner->source, source_past_blanks(scanner->source, 0)) == '=') {
            const struct source_mark here = {token->offset, token->line};
            *line = (struct line){.data = BELOW_NAMED, .start = goes_on ? line->start : here};
            return true;
        }
        line->may_give_list |= opening != OPENING_NONE;
        words += is_text && (text_is_letter(*token->text) || (*token->text & 0x80));
        line->is_title = words >= least_words;
        line->is_row = token_is_numeric(token) && token->commas > 0;
        line->names_values |= is_text && title_match(token->text, NULL) != TITLE_OTHER;
        line->has_tab |= source_peek(scanner->source, 0) == '\t';
        scanner->has_number = false; /* or an Output heading would end the data */
        if (scanner_line_ends(scanner))
            return true;
        if (!scanner_next(scanner, &ignored))
            break;
    }
    return false;
}

/* Whether the last token is the arrow in "3 -> capacity[] size n = 3". */
static bool is_explaining_arrow(struct scanner *scanner)
{
    const struct token *token = &scanner->token;
    if (!token_is_text(token) ||
        !(text_equal(token->text, "\u2192") || text_equal(token->text, "->")))
        return false;
    int byte = 0;
    for (size_t ahead = 0; ahead < LEXEME_LIMIT && byte >= 0 && byte != '\n' && byte != '=';
         ahead++)
        byte = source_peek(scanner->source, ahead);
    return byte == '=';
}

/* Skips an opening fence and the name of a language after it. In a chat, the data starts there. */
static void skip_fence(struct source *source)
{
    const int mark = source_peek(source, 0);
    for (size_t i = 0; i < LEXEME_LIMIT && source_peek(source, 0) == mark; i++)
        source->next++;
    source->next += source_past_blanks(source, 0);
    const size_t length = lexeme_measure_word(source);
    size_t end = source_past_blanks(source, length);
    bool is_info = source_peek(source, end) == '\n';
    for (; end < LEXEME_LIMIT && source_peek(source, end) > '\n'; end++) /* text hl_lines="1 2" */
        is_info |= source_peek(source, end + 1) == '"' && source->next[end] == '=';
    if (is_info && text_is_letter(*source->next))
        source->next += end;
}

static bool read_line(struct scanner *scanner, struct line *line)
{
    const struct token *token = &scanner->token;
    struct source *source = scanner->source;
    struct error ignored;
    size_t numbers;
    scanner_approach(scanner);
    *line = (struct line){.start = {source_offset(source), source->line}};
    if (lexeme_is_fence(source, 0)) {
        skip_fence(source);
        *line = (struct line){.data = BELOW_FENCE, .start = {source_offset(source), source->line}};
        return scanner_next(scanner, &ignored) && token->kind != TOKEN_END;
    }
    if (!scanner_next(scanner, &ignored) || token->kind == TOKEN_END)
        return false;
    const enum opening opening = named_opening(scanner);
    const bool is_bracketed = token->kind == TOKEN_OPEN;
    line->may_be_named = opening != OPENING_NONE;
    if (opening >= OPENING_LIST)
        line->data = BELOW_NAMED;
    else if (is_bracketed && !scanner_line_ends(scanner) && !scanner_next(scanner, &ignored))
        return false;
    else if (read_numbers(scanner, &numbers) || (is_bracketed && numbers > 1))
        line->data = is_bracketed ? BELOW_LIST : BELOW_NUMBERS;
    else if (numbers == 1 && is_explaining_arrow(scanner))
        line->data = BELOW_ARROWS;
    else
        return read_text(scanner, line, numbers > 0 ? 2 : 0);
    return true;
}

/* Lines such as "n = 3" belong to the named lists right below them, and are titles otherwise. */
static struct titles look_past_titles(struct scanner *scanner)
{
    struct titles titles = {.below = BELOW_NOTHING};
    struct line line = {.data = BELOW_NOTHING};
    struct line first_named = line;
    bool ends_in_title = false;
    for (size_t count = 0; count < MOST_TITLES && read_line(scanner, &line) && !line.is_row;
         count++) {
        if (line.data != BELOW_NOTHING) {
            const bool needs_title = line.data == BELOW_NUMBERS || line.data == BELOW_LIST;
            const bool starts_earlier = first_named.may_be_named || first_named.may_give_list;
            if (!needs_title || (ends_in_title && !first_named.may_give_list))
                titles.below = line.data;
            titles.end =
                line.data == BELOW_NAMED && starts_earlier ? first_named.start : line.start;
            break;
        }
        if (!first_named.may_give_list &&
            !(first_named.may_be_named && line.may_be_named && !line.may_give_list))
            first_named = line;
        titles = (struct titles){.last_line = line.start.line,
                                 .name_values = line.names_values,
                                 .have_tab = line.has_tab};
        ends_in_title = skip_labels(scanner, false) > 0 || line.is_title;
    }
    return titles;
}

/* Consumes a line and keeps it, without the indent. False at the end, or if it is long. */
static bool take_line(struct source *source, char text[LEXEME_LIMIT])
{
    source->next += source_past_blanks(source, 0);
    size_t length = 0;
    for (int byte; (byte = source_peek(source, length)) != '\n'; text[length++] = (char)byte)
        if (byte < 0 || length == LEXEME_LIMIT - 1)
            return false;
    text[length] = '\0';
    source->next += length + 1;
    source->line++;
    return true;
}

static bool is_heading(const char *text, const char *word)
{
    return strlen(text) <= LONGEST_HEADING && text_contains(text, word) && !strpbrk(text, "=[,;");
}

/* A line of numbers that are no answers, or one of the statement's lists outside code. */
static bool is_data(const char *text, bool in_fence, bool under_output)
{
    const char *bare = text + strspn(text, "`~");
    return (text_is_digit(*bare) && !bare[strspn(bare, "0123456789 \t,.-`")] && !under_output) ||
           (!in_fence && text_contains(text, "server") && strchr(text, '['));
}

/* Notes may hold code, lists and answers before their data. Finds the data under an Input heading,
 * or the end of the front matter, unless other data comes first. */
static void skip_notes(struct source *source)
{
    const struct source_mark top = source_hold(source);
    struct source_mark data = top;
    char text[LEXEME_LIMIT];
    bool in_matter = false;
    bool in_fence = false;
    bool misleads = false;
    bool under_input = false;
    bool under_output = false;
    for (size_t count = 0; count < MOST_TITLES; count++) {
        const struct source_mark start = {source_offset(source), source->line};
        const size_t indent = source_past_blanks(source, 0);
        const bool is_fence = lexeme_is_fence(source, indent);
        if (under_input &&
            (is_fence || lexeme_is_digit(source, indent) || source_peek(source, indent) == '[')) {
            data = misleads ? start : data;
            break;
        }
        if ((lexeme_is_digit(source, indent) && !misleads) || !take_line(source, text))
            break;
        if (is_data(text, in_fence, under_output))
            break;
        if (in_matter && text_equal(text, "---") && source_peek(source, 0) >= 0 && misleads)
            data = (struct source_mark){source_offset(source), source->line};
        in_matter = text_equal(text, "---") ? count == 0
                                            : in_matter && title_match(text, NULL) == TITLE_OTHER;
        in_fence ^= is_fence;
        misleads |= is_fence || strpbrk(text, "[{");
        if (*text && !in_fence && !is_fence) {
            under_input = is_heading(text, "input");
            under_output = is_heading(text, "output");
        }
    }
    source_release(source, top, false);
    source->next += data.offset - top.offset;
    source->line = data.line;
}

struct titles wrapping_open(struct scanner *scanner)
{
    skip_notes(scanner->source);
    for (bool is_fenced = false;; is_fenced = true) {
        skip_labels(scanner, false);
        const struct scanner_mark mark = scanner_hold(scanner);
        struct titles titles = look_past_titles(scanner);
        scanner_release(scanner, &mark, false);
        if (titles.below != BELOW_FENCE)
            return titles;
        if (is_fenced)
            return (struct titles){.below = BELOW_NOTHING};
        wrapping_skip_titles(scanner, &titles);
    }
}

void wrapping_skip_titles(struct scanner *scanner, const struct titles *titles)
{
    struct source *source = scanner->source;
    source->next += titles->end.offset - source_offset(source);
    source->line = titles->end.line;
    scanner->commas = 0;
}

void wrapping_keep_titles(struct scanner *scanner)
{
    skip_labels(scanner, true);
}
