#include "formats/layouts/named_object.h"

bool named_object_opens(struct scanner *scanner)
{
    struct error ignored;
    if (!token_opens(&scanner->token, '{'))
        return false;
    const struct scanner_mark mark = scanner_hold(scanner);
    scanner->in_object = true;
    const bool opens = scanner_next(scanner, &ignored) && scanner->token.kind != TOKEN_END &&
                       scanner_next(scanner, &ignored) && scanner->token.kind == TOKEN_EQUALS;
    scanner_release(scanner, &mark, false);
    return opens;
}

static bool skip_to_depth(struct scanner *scanner, size_t depth, struct error *error)
{
    while (scanner->depth > depth && scanner->token.kind != TOKEN_END)
        if (!scanner_next(scanner, error))
            return false;
    return true;
}

/* A list that may never be used keeps its fault to itself. */
static bool offer_list(struct named_lists *named, struct named_list *list, struct error *error)
{
    if (!named_read_list(named->parse, list, &list->fault) && list->fault.kind != ERROR_INVALID) {
        *error = list->fault;
        return false;
    }
    const bool is_scalar = list->is_bare && list->count <= 1;
    return (is_scalar && (list->nesting > 0 || !named_is_titled(list))) ||
           named_keep(named, list, error);
}

/* Reads a key's value from its first token on, unless it is an object, a text or the like. */
static bool read_member(struct named_lists *named, struct named_list *list, struct error *error)
{
    struct scanner *scanner = &named->parse->scanner;
    const struct token *token = &scanner->token;
    const bool is_ours = list->name != NAME_OTHER && list->nesting == 0;
    while (is_ours && ((token_is_text(token) && *scanner->source->next == '(') ||
                       (token_opens(token, '(') && *scanner->source->next == '[')))
        if (!scanner_next(scanner, error)) /* array([2, 7]) */
            return false;
    if (named_object_opens(scanner) || (token->kind != TOKEN_OPEN && !token_is_numeric(token)))
        return true;
    list->line = token->line;
    list->is_bare = token->kind != TOKEN_OPEN;
    const size_t depth = scanner->depth - !list->is_bare;
    if (!list->is_bare && !scanner_next(scanner, error))
        return false;
    named->has_records |= token_opens(token, '{');
    if (is_ours)
        return named_read_list(named->parse, list, error) && named_keep(named, list, error);
    const bool may_serve =
        list->name == NAME_OTHER ? token_is_numeric(token) : list->name <= NAME_ENDS;
    return (!may_serve || offer_list(named, list, error)) && skip_to_depth(scanner, depth, error);
}

bool named_object_read(struct named_lists *named, struct error *error)
{
    struct scanner *scanner = &named->parse->scanner;
    const size_t depth = scanner->depth;
    bool read = true;
    named->has_object = scanner->in_object = true;
    while (read && scanner->depth >= depth && scanner->token.kind != TOKEN_END) {
        const struct token key = scanner->token;
        const size_t nesting = scanner->depth - depth;
        read = scanner_next(scanner, error);
        if (!read || !token_is_text(&key))
            continue;
        struct named_list list = {named_name_of(key.text), key, .nesting = nesting};
        if (scanner->token.kind == TOKEN_EQUALS)
            read = scanner_next(scanner, error) && read_member(named, &list, error);
        else if (scanner->token.kind == TOKEN_OPEN && list.name <= NAME_ENDS &&
                 scanner->token.commas == 0)
            read = read_member(named, &list, error); /* the colon is missing */
        named_free_list(&list);
    }
    scanner->in_object = false;
    return read;
}
