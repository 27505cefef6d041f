#include "formats/layouts/named_opening.h"

#include "base/text.h"
#include "formats/layouts/named_object.h"

enum { MOST_WORDS = 4, LOOKAHEAD = 2 * MOST_WORDS + 4 };

static bool is_name(const struct token *token)
{
    return token->kind == TOKEN_WORD && text_is_letter(token->text[strspn(token->text, "*")]);
}

bool named_opening_is_maker(const char *word)
{
    static const char *const endings[] = {"array", "list",   ".of",    "listOf", "arrayOf",
                                          "tuple", "tensor", "Series", ">"};
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        if (text_ends_with(word, endings[i]))
            return true;
    return false;
}

/* Past the few words from `token` on that share its line. */
static const struct token *past_words(const struct token *token)
{
    const struct token *first = token;
    while (token < first + MOST_WORDS && is_name(token) && token->commas == 0 &&
           token->line == first->line)
        token++;
    return token;
}

/* Brackets around one number are more often a year or a footnote than a list. */
static bool holds_one_number(const struct token *bracket)
{
    return bracket[1].kind == TOKEN_NUMBER && bracket[2].kind == TOKEN_CLOSE;
}

/* What follows an equals sign or a colon: "[2, 7]", an object, or a type or a call around a list.
 */
static bool is_assigned_list(const struct token *equals)
{
    const struct token *bracket = past_words(equals + 1);
    if (bracket->kind != TOKEN_OPEN || bracket->commas > 0)
        return false;
    if (bracket == equals + 1)
        return !is_name(bracket + 1) ||
               (token_opens(bracket, '{') && bracket[2].kind == TOKEN_EQUALS);
    if (bracket->line != equals->line || !token_touches(bracket - 1, bracket))
        return false;
    if (is_name(bracket + 1)) /* "ArrayList<>(List.of(" or "list[int] =" */
        return bracket[2].kind == TOKEN_OPEN || bracket[3].kind == TOKEN_EQUALS;
    return equals->text[0] == '=' && (!holds_one_number(bracket) || token_opens(bracket + 3, '{'));
}

/* A header has brackets too: "capacity (GB)", "Survey (2024)", "site [2],height". */
static bool is_bracketed_list(const struct token *bracket, enum name name)
{
    if (is_name(bracket + 1))
        return false;
    if (token_opens(bracket, '(') && token_touches(bracket - 1, bracket) &&
        named_opening_is_maker(bracket[-1].text))
        return !holds_one_number(bracket);
    if (token_opens(bracket, '('))
        return name != NAME_OTHER && bracket[1].kind == TOKEN_NUMBER &&
               (bracket[2].kind == TOKEN_NUMBER || bracket[2].commas > 0);
    const struct token *after = bracket + 3;
    return !holds_one_number(bracket) || name == NAME_STARTS || name == NAME_ENDS ||
           !(token_is_numeric(after) ||
             (token_is_text(after) && named_name_of(after->text) == NAME_OTHER));
}

static enum opening classify(const struct token *first)
{
    const struct token *token = past_words(first);
    if (token == first || token->commas > 0)
        return OPENING_NONE;
    const enum name name = named_name_of(token[-1].text);
    const bool is_statement = name <= NAME_ENDS;
    if (token->kind == TOKEN_EQUALS && is_assigned_list(token))
        return is_statement ? OPENING_STATEMENT : OPENING_LIST;
    if (token->kind == TOKEN_OPEN && is_bracketed_list(token, name))
        return is_statement                                              ? OPENING_STATEMENT
               : token[1].kind == TOKEN_CLOSE || token_opens(token, '(') ? OPENING_LIST
                                                                         : OPENING_WEAK;
    if (token->kind == TOKEN_EQUALS && name != NAME_OTHER && !is_statement)
        return OPENING_SIZE;
    /* A row of values under its name, as opposed to a column. */
    const struct token *row = token + (token->kind == TOKEN_EQUALS);
    if (!is_statement || (row == token && (!token_is_numeric(row) || row->line != first->line)))
        return OPENING_NONE;
    return token_is_numeric(row) && token_is_numeric(row + 1) && row[1].line == row->line
               ? OPENING_STATEMENT
               : OPENING_WEAK;
}

enum opening named_opening(struct scanner *scanner)
{
    struct token tokens[LOOKAHEAD + 2] = {scanner->token};
    struct error ignored;
    if (named_object_opens(scanner))
        return OPENING_LIST;
    if (!is_name(tokens) && !token_opens(tokens, '{'))
        return OPENING_NONE;
    /* Two numbers in a row settle it, and to wait for more might stall a conversation. */
    const struct scanner_mark mark = scanner_hold(scanner);
    for (size_t i = 1; i < LOOKAHEAD && scanner_next(scanner, &ignored); i++) {
        tokens[i] = scanner->token;
        if (token_is_numeric(tokens + i) && token_is_numeric(tokens + i - 1))
            break;
    }
    scanner_release(scanner, &mark, false);
    if (token_opens(tokens, '{'))
        return is_name(tokens + 1) ? OPENING_WEAK : OPENING_NONE;
    return classify(tokens);
}
