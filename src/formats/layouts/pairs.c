#include "formats/layouts/pairs.h"

#include "formats/layouts/declaration.h"

/* Those that were not given have line 0. */
struct pair {
    struct placed_index from, to, first;
};

static bool read_index(struct scanner *scanner, const char *expected, struct placed_index *index,
                       struct error *error)
{
    if (!scanner_next_number(scanner, error))
        return false;
    *index = (struct placed_index){scanner->token.value, scanner->token.line};
    return scanner->token.kind == TOKEN_NUMBER || scanner_refuse(scanner, expected, error);
}

static bool read_member(struct scanner *scanner, struct pair *pair, struct error *error)
{
    static const char *const keys[] = {"from", "to", "first", NULL};
    struct placed_index *const indexes[] = {&pair->from, &pair->to, &pair->first};
    const struct token *token = &scanner->token;
    const size_t depth = scanner->depth;
    if (token->kind != TOKEN_WORD)
        return scanner_refuse(scanner, "a key or the pair's closing bracket", error);
    const int key = text_find(keys, token->text);
    if (!scanner_next(scanner, error))
        return false;
    if (token->kind != TOKEN_EQUALS)
        return scanner_refuse(scanner, "a colon", error);
    if (key >= 0)
        return read_index(scanner, "an index", indexes[key], error);
    do {
        if (!scanner_next(scanner, error))
            return false;
    } while (scanner->depth > depth && token->kind != TOKEN_END);
    return true;
}

static bool read_object(struct scanner *scanner, struct pair *pair, struct error *error)
{
    const bool was_in_object = scanner->in_object;
    scanner->in_object = true;
    bool read = scanner_next(scanner, error);
    while (read && scanner->token.kind != TOKEN_CLOSE)
        read = read_member(scanner, pair, error) && scanner_next(scanner, error);
    scanner->in_object = was_in_object;
    if (read && (pair->from.line == 0 || pair->to.line == 0))
        return FAIL_TOKEN(error, scanner, "expected the keys from and to in this query");
    return read;
}

/* From its opening bracket, which has been read. */
static bool read_pair(struct scanner *scanner, struct pair *pair, struct error *error)
{
    *pair = (struct pair){0};
    if (declaration_opens_object(scanner))
        return read_object(scanner, pair, error);
    if (!read_index(scanner, "the start of a query", &pair->from, error) ||
        !read_index(scanner, "the end of the query", &pair->to, error) ||
        !scanner_next(scanner, error))
        return false;
    return scanner->token.kind == TOKEN_CLOSE ||
           scanner_refuse(scanner, "the pair's closing bracket", error);
}

bool pairs_read(const struct pairs *pairs, struct scanner *scanner, struct error *error)
{
    scanner->splits_groups = true;
    while (scanner_next(scanner, error)) {
        struct pair pair;
        if (scanner->token.kind != TOKEN_OPEN)
            return true;
        if (!read_pair(scanner, &pair, error))
            return false;
        const int64_t shift = pair.first.line > 0 ? pairs->first - pair.first.value : 0;
        pair.from.value += shift;
        pair.to.value += shift;
        if (!indexes_add(pairs->starts, pair.from, error) ||
            !indexes_add(pairs->ends, pair.to, error))
            return false;
    }
    return false;
}

bool pairs_lie_ahead(struct scanner *scanner)
{
    const struct scanner_mark mark = scanner_hold(scanner);
    struct pair pair;
    struct error ignored;
    scanner->splits_groups = true;
    const bool found = scanner_next(scanner, &ignored) && scanner->token.kind == TOKEN_OPEN &&
                       read_pair(scanner, &pair, &ignored);
    scanner_release(scanner, &mark, false);
    return found;
}
