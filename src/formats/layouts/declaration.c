#include "formats/layouts/declaration.h"

#include <stdio.h>

#include "formats/csv/title.h"
#include "io/sink.h"

enum { MOST_LINES = 8, WORD_SIZE = sizeof((struct token *)NULL)->text };

const char *const declaration_names[] = {"capacity", "fromServer", "toServer", "n", "m", NULL};

/* Makers whose arguments are the list. The others take a list, or else a size. */
static const char *const gatherers[] = {"of",          "asList",  "listOf",     "mutableListOf",
                                        "arrayListOf", "arrayOf", "intArrayOf", "longArrayOf",
                                        "c",           NULL};
static const char *const converters[] = {
    "array",   "asarray", "list",   "ArrayList", "LinkedList", "tuple", "tensor",
    "Series",  "vec",     "vector", "new",       "int",        "long",  "toList",
    "toArray", "to_vec",  "deque",  "freeze",    "int32",      "int64", NULL};

struct reading {
    struct scanner *scanner;
    struct declaration *found;
    struct token before; /* the token before the scanner's last */
    struct token word;   /* the last that may be a name */
    struct token outer;  /* the one before the last opening bracket */
    size_t words;
};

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

enum name declaration_name_of(const char *word)
{
    static const char *const plurals[] = {"capacities", "fromServers", "toServers", NULL};
    char plain[WORD_SIZE];
    size_t length = 0;
    if (text_starts_with(word, "self.") || text_starts_with(word, "this."))
        word += strlen("self.");
    for (; *word && length < WORD_SIZE - 1; word++)
        if (!strchr("_- \t*", *word))
            plain[length++] = *word;
    plain[length] = '\0';
    const int plural = text_find(plurals, plain);
    const int found = plural >= 0 ? plural : text_find(declaration_names, plain);
    return found < 0 ? NAME_OTHER : (enum name)found;
}

bool declaration_is_maker(const char *word)
{
    char part[WORD_SIZE];
    last_part(word, part);
    const bool is_typed_array = text_ends_with(part, "array") && strpbrk(part, "0123456789");
    return !strpbrk(word, "+-*/%") && !text_contains(word, "set") &&
           (is_typed_array || text_find(gatherers, part) >= 0 || text_find(converters, part) >= 0);
}

/* Fills in the next `count` tokens. Consumes nothing. */
static void peek(struct scanner *scanner, bool in_object, struct token *tokens, size_t count)
{
    const struct scanner_mark mark = scanner_hold(scanner);
    struct error ignored;
    scanner->in_object = in_object;
    for (size_t i = 0; i < count; i++)
        tokens[i] =
            scanner_next(scanner, &ignored) ? scanner->token : (struct token){.kind = TOKEN_END};
    scanner_release(scanner, &mark, false);
}

bool declaration_opens_object(struct scanner *scanner)
{
    struct token ahead[2];
    if (!token_opens(&scanner->token, '{'))
        return false;
    peek(scanner, true, ahead, COUNT_OF(ahead));
    return ahead[1].kind == TOKEN_EQUALS;
}

static int next_byte(struct source *source)
{
    return source_peek(source, source_past_blanks(source, 0));
}

static void blame(struct declaration *found, const struct token *token)
{
    if (found->culprit.line > 0)
        return;
    found->culprit = *token;
    if (token->kind == TOKEN_NUMBER)
        digits_format(token->value, found->culprit.text);
}

static void start_again(struct reading *reading)
{
    *reading->found = (struct declaration){.name = NAME_OTHER, .depth = reading->scanner->depth};
    reading->word = (struct token){0};
    reading->words = 0;
}

static void name_after_word(struct reading *reading)
{
    reading->found->word = reading->word;
    reading->found->name = declaration_name_of(reading->word.text);
}

static void take_sign(struct reading *reading, char sign)
{
    struct declaration *found = reading->found;
    const bool is_known = declaration_name_of(reading->word.text) != NAME_OTHER;
    const bool ends_type =
        found->sign == ':' && !is_known &&
        (reading->before.kind == TOKEN_CLOSE || declaration_is_maker(reading->word.text));
    if (!ends_type) /* "heights: list[int] =" */
        name_after_word(reading);
    if (is_known) /* it may be an argument's name */
        found->depth = reading->scanner->depth;
    if (reading->scanner->depth <= found->depth)
        found->culprit.line = 0;
    found->sign = sign;
}

static void take_word(struct reading *reading)
{
    struct declaration *found = reading->found;
    struct source *source = reading->scanner->source;
    const struct token *token = &reading->scanner->token;
    const char first = token->text[strspn(token->text, "*_$#")];
    const bool is_name = text_is_letter(first) || (first & 0x80);
    const bool is_type = /* as in long[]{…} and array('i', …) */
        next_byte(source) == '{' || *source->next == '\'' ||
        (*source->next == '[' && source_peek(source, 1) == ']');
    if (token->commas > 0 && reading->scanner->depth <= found->depth)
        start_again(reading);
    if ((found->sign == '=' || *source->next == '(' || (!is_name && next_byte(source) == '[')) &&
        !(is_name && (is_type || declaration_is_maker(token->text))))
        blame(found, token);
    if (!is_name)
        return;
    reading->word = *token;
    reading->words++;
    if (!found->sign)
        name_after_word(reading);
}

/* Whether brackets belong to a name or a type, as in "heights[7] =", "[]int" and "Survey (2024)".
 */
static bool is_declarator(const struct reading *reading, const struct token ahead[3])
{
    const struct declaration *found = reading->found;
    const struct token *open = &reading->scanner->token;
    const struct token *close = ahead[0].kind == TOKEN_CLOSE ? ahead : ahead + 1;
    if (close->kind != TOKEN_CLOSE)
        return false;
    if (close[1].kind == TOKEN_EQUALS ||
        (token_opens(close + 1, '{') && close[1].line == close->line))
        return true;
    if (close == ahead)
        return !found->sign || (token_is_text(close + 1) && close[1].offset == close->offset + 1);
    if (found->sign || reading->words == 0 || token_opens(open, '{') ||
        declaration_is_maker(reading->before.text))
        return false;
    const bool is_size = token_touches(&reading->before, open) && reading->words > 1;
    return found->name > NAME_ENDS || is_size || token_opens(open, '(');
}

/* Whether numbers right in a word's brackets are no list: a[1, 2], Array(5), vector<int>(5, 3). */
static bool takes_no_numbers(const char *word, const struct token *open, bool is_single)
{
    char part[WORD_SIZE];
    if (token_opens(open, '['))
        return !text_ends_with(word, "!");
    return token_opens(open, '(') && text_find(gatherers, last_part(word, part)) < 0 &&
           (is_single || strchr(word, '<'));
}

static void take_bracket(struct reading *reading)
{
    struct declaration *found = reading->found;
    const struct token *open = &reading->scanner->token;
    const bool touches = token_touches(&reading->before, open);
    struct token ahead[3];
    reading->outer = reading->word;
    if (declaration_opens_object(reading->scanner)) {
        found->form = FORM_OBJECT;
        return;
    }
    peek(reading->scanner, false, ahead, COUNT_OF(ahead));
    if (is_declarator(reading, ahead)) {
        if (token_opens(open, '[') && ahead->kind == TOKEN_NUMBER && (touches || found->sign))
            found->size = ahead->value;
        return;
    }
    const bool has_number =
        token_is_numeric(ahead) || (found->sign == '=' && text_is_digit(*ahead->text));
    if (has_number && touches && (found->sign == '=' || token_opens(open, '(')) &&
        takes_no_numbers(reading->before.text, open, ahead[1].kind == TOKEN_CLOSE))
        blame(found, &reading->before);
    const bool is_due =
        found->sign == '=' ? !touches : reading->words == 0 || ahead->kind == TOKEN_OPEN;
    if (has_number || ahead->kind == TOKEN_CLOSE || (is_due && token_opens(open, '[')))
        found->form = FORM_BRACKETS;
    else if (token_opens(open, '{') && found->sign != '=') /* a block of code */
        start_again(reading);
}

bool declaration_names_list(const struct declaration *declaration)
{
    return declaration->name <= NAME_ENDS ||
           title_match(declaration->word.text, NULL) >= TITLE_WITH_UNIT;
}

static void take_token(struct reading *reading)
{
    const struct token *token = &reading->scanner->token;
    const struct token *before = &reading->before;
    if (token->kind == TOKEN_EQUALS)
        take_sign(reading, token->text[0]);
    else if (token_is_text(token) && text_equal(token->text, "<-"))
        take_sign(reading, '=');
    else if (token_is_text(token))
        take_word(reading);
    else if (token->kind == TOKEN_OPEN)
        take_bracket(reading);
    else if (token->kind == TOKEN_CLOSE)
        reading->word = reading->outer;
    else if (token_is_numeric(token) &&
             (before->kind == TOKEN_EQUALS || (token_is_text(before) && !reading->found->sign &&
                                               declaration_names_list(reading->found))))
        reading->found->form = FORM_BARE;
}

/* Whether the declaration goes on in the next line. */
static bool goes_on(const struct reading *reading)
{
    const struct declaration *found = reading->found;
    const struct token *token = &reading->scanner->token;
    struct token next;
    const bool is_operator = token_is_text(token) && strchr("+-*/\\", *token->text);
    const bool is_inside = reading->scanner->depth > found->depth && !token_is_numeric(token);
    const bool is_sign = token->kind == TOKEN_EQUALS && reading->before.kind != TOKEN_EQUALS &&
                         reading->scanner->commas == 0; /* not a spreadsheet's "sep=," */
    if (token_opens(token, '(') ||
        (found->sign == '=' && found->word.line > 0 && (is_sign || is_operator || is_inside)))
        return true;
    if (!declaration_names_list(found) || !(token_is_text(token) || token->kind == TOKEN_EQUALS))
        return false;
    peek(reading->scanner, false, &next, 1);
    return next.kind == TOKEN_OPEN || token_is_numeric(&next);
}

bool declaration_read(struct scanner *scanner, struct declaration *declaration, struct error *error)
{
    struct reading reading = {scanner, .found = declaration};
    const uint64_t last_line = scanner->token.line + MOST_LINES;
    start_again(&reading);
    declaration->depth -= scanner->token.kind == TOKEN_OPEN;
    while (scanner->token.kind != TOKEN_END) {
        take_token(&reading);
        if (declaration->form == FORM_BRACKETS) {
            scanner->in_code = token_opens(&scanner->token, '{') ||
                               (declaration->sign == '=' && reading.words > 1);
            return scanner_next(scanner, error);
        }
        if (declaration->form != FORM_NONE)
            break;
        if (scanner_line_ends(scanner) && (scanner->token.line >= last_line || !goes_on(&reading)))
            break;
        reading.before = scanner->token;
        if (!scanner_next(scanner, error))
            return false;
    }
    return true;
}

/* How many of the tokens after a list leave it as it is: ")", "dtype=int32", ".tolist()". */
static size_t count_harmless(const struct token ahead[3], bool is_inside)
{
    static const char *const keywords[] = {"dtype", "name", NULL};
    if (!token_is_text(ahead))
        return ahead->kind == TOKEN_CLOSE;
    if (*ahead->text == '.' && declaration_is_maker(ahead->text) && ahead[2].kind == TOKEN_CLOSE)
        return 3;
    if (is_inside && text_find(keywords, ahead->text) >= 0 && ahead[1].kind == TOKEN_EQUALS)
        return 3;
    /* A full stop, or the end of Markdown's emphasis. */
    return ahead->text[strspn(ahead->text, ".?!")] == '\0' ||
           (text_equal(ahead->text, "**") &&
            !(token_is_numeric(ahead + 1) && ahead[1].line == ahead->line));
}

/* Whether the tokens ahead carry on an expression that has come as far as `line`. */
static bool carries_on(const struct token ahead[2], uint64_t line)
{
    const char *text = ahead->text;
    if (ahead->commas > 0 || (token_opens(ahead, '(') && token_is_text(ahead + 1)))
        return false;
    if (ahead->line == line && token_is_text(ahead) && (text_is_letter(*text) || *text == '#'))
        return text_equal(text, "if") || text_equal(text, "for");
    if (ahead->line == line || !token_is_text(ahead))
        return ahead->line == line;
    return (*text == '.' && text_is_letter(text[1])) ||
           (strchr("+*", *text) && (text[1] ? text_is_digit(text[1]) : !token_is_text(ahead + 1)));
}

bool declaration_finish(struct scanner *scanner, struct declaration *declaration,
                        struct error *error)
{
    for (;;) {
        const bool is_inside = scanner->depth > declaration->depth;
        struct token ahead[3];
        peek(scanner, scanner->in_object, ahead, COUNT_OF(ahead));
        if (ahead->kind == TOKEN_END || (ahead->kind == TOKEN_CLOSE && !is_inside))
            return true;
        size_t count = count_harmless(ahead, is_inside);
        if (count == 0 && (is_inside || carries_on(ahead, scanner->token.line)))
            blame(declaration, ahead);
        if (count == 0)
            return true;
        for (; count > 0; count--)
            if (!scanner_next(scanner, error))
                return false;
    }
}

bool declaration_is_sentence(const char *line)
{
    line += strspn(line, "0123456789.)-* \t");
    size_t length = 0;
    while (text_is_letter(line[length]) || (line[length] & 0x80))
        length++;
    const char *second = line + length + strspn(line + length, ",:* ");
    return (text_lower(*line) != *line || (*line & 0x80)) && second[-1] == ' ' && *second != '=' &&
           strchr(second, ' ') && line[text_trimmed_length(line, strlen(line)) - 1] != ';';
}

static bool is_in_word(char byte)
{
    return text_is_letter(byte) || text_is_digit(byte) || byte == '_';
}

/* Whether the innermost call around `at` only looks at its arguments. */
static bool is_only_looked_at(const char *line, const char *at)
{
    static const char *const calls[] = {"print", "println",  "printf",  "println!",
                                        "log",   "plot",     "len",     "sizeof",
                                        "size",  "toString", "MinCost", "min_cost"};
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

bool declaration_computes_on(const char *line, const char *name)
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
        const size_t before = text_trimmed_length(line, (size_t)(at - line));
        const char *after = text_skip_blanks(at + length);
        if (*after == '.' && text_is_letter(after[1])) {
            if (!text_starts_with(after, ".size") && !text_starts_with(after, ".len"))
                return true;
        } else if ((*after && strchr("[),=+-*/%<>", *after)) ||
                   (before > 0 && strchr("(=+*&", line[before - 1]))) {
            if (!is_only_looked_at(line, at))
                return true;
        }
    }
    return false;
}

bool declaration_refuse(const struct source *source, uint64_t line, const char *code,
                        struct error *error)
{
    error_set(error,
              "expected a literal list, found '%.40s', which computes on it: code is not run",
              code);
    error_hint(error, "run it yourself, and paste just the numbers that it gives");
    return source_blame(source, line, error);
}
