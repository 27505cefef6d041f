#include "formats/layouts/named.h"

#include <inttypes.h>

#include "formats/audit.h"
#include "formats/layouts/idioms.h"
#include "formats/layouts/pairs.h"
#include "formats/layouts/shelf.h"

struct named {
    struct shelf shelf;
    struct scanner *scanner;
    struct source *source;
    bool is_open; /* the last list is of values, and no bracket has closed it */
    bool has_warned;
    struct error code; /* for the first list that only running code would give; or its line is 0 */
};

static bool holds_values(const struct named_list *list)
{
    return list->declaration.role == ROLE_CAPACITY || list->declaration.role == ROLE_OTHER;
}

/* Each of these reads until scanner->token is something that its list cannot hold. */

static bool read_values(struct named_list *list, struct scanner *scanner, struct error *error)
{
    size_t count;
    bool read = scanner_next(scanner, error) &&
                scanner_allow_commas(scanner, list->declaration.form == FORM_NUMBERS, error);
    list->values.line = scanner->token.line;
    read = read && values_begin(&list->values, scanner, &count, error);
    while (read && count > 0)
        read = values_read(&list->values, scanner, LANE_BATCH, false, &count, error);
    return read;
}

static bool read_indexes(struct named_list *list, struct scanner *scanner, struct error *error)
{
    const struct token *token = &scanner->token;
    if (!scanner_next(scanner, error) ||
        !scanner_allow_commas(scanner, list->declaration.form == FORM_NUMBERS, error))
        return false;
    return token->kind != TOKEN_NUMBER ||
           (indexes_add(&list->indexes, (struct placed_index){token->value, token->line}, error) &&
            indexes_read(&list->indexes, scanner, UINT64_MAX, error));
}

static bool read_items(const struct named *named, struct named_list *list, struct error *error)
{
    const struct pairs pairs = {&list->indexes, &list->ends,
                                shelf_first_of_heights(named->shelf.parse)};
    if (list->declaration.role == ROLE_QUERIES)
        return pairs_read(&pairs, named->scanner, error);
    return holds_values(list) ? read_values(list, named->scanner, error)
                              : read_indexes(list, named->scanner, error);
}

/* A list without brackets ends at the token after it, which is left unread. */
static bool end_numbers(const struct named_list *list, struct scanner *scanner, struct error *error)
{
    const struct token *token = &scanner->token;
    if (token_is_numeric(token) || token->kind == TOKEN_EQUALS)
        return values_refuse(&list->values, scanner, "a number", error);
    if (token->line == list->line && token->commas == 0 && token_is_operator(token))
        return idioms_refuse(scanner->source, token->line, token->text, error);
    if (token->kind != TOKEN_END)
        scanner_unread(scanner);
    return true;
}

static bool end_brackets(const struct named_list *list, struct scanner *scanner, bool has_semicolon,
                         struct error *error)
{
    const struct declaration *declaration = &list->declaration;
    const char *expected = declaration->role == ROLE_QUERIES
                               ? "a pair or the list's closing bracket"
                               : "a number or the list's closing bracket";
    if (scanner->token.kind != TOKEN_CLOSE)
        return values_refuse(&list->values, scanner, expected, error);
    if (has_semicolon && list->count == 2 && declaration->name.line > 0) /* Rust's [0; 5] */
        return idioms_refuse(scanner->source, list->line, ";", error);
    /* C fills the rest of h[5] = {3, 1} with zeros. */
    if (declaration->size > 0 && declaration->size != (int64_t)list->count) {
        error_set(error, "expected %" PRId64 " %s after %s, found %zu", declaration->size,
                  text_plural((uint64_t)declaration->size, "number", "numbers"),
                  declaration->name.text, list->count);
        error_hint(error, "leave out the size in brackets, or give that many values");
        return source_blame(scanner->source, list->line, error);
    }
    return declaration_finish(scanner, declaration, error);
}

static bool has_semicolon_after_first(struct scanner *scanner)
{
    const struct scanner_mark mark = scanner_hold(scanner);
    struct error ignored;
    const bool has_one = scanner_next(scanner, &ignored) && *scanner->source->next == ';';
    scanner_release(scanner, &mark, false);
    return has_one;
}

static bool read_literal(const struct named *named, struct named_list *list, struct error *error)
{
    struct scanner *scanner = named->scanner;
    const bool has_semicolon = has_semicolon_after_first(scanner);
    const bool read = read_items(named, list, error);
    scanner->in_code = scanner->splits_groups = false;
    list->count = list->values.list.count + list->indexes.count;
    if (!read)
        return false;
    return list->declaration.form == FORM_NUMBERS
               ? end_numbers(list, scanner, error)
               : end_brackets(list, scanner, has_semicolon, error);
}

/* Goes on to the end of a list that has a fault. False if its brackets do not match. */
static bool skip_faulty(struct scanner *scanner, const struct declaration *declaration)
{
    struct error ignored;
    while (scanner->depth > declaration->depth) {
        const enum token_kind kind = scanner->token.kind;
        if (kind == TOKEN_END || kind == TOKEN_STRAY || !scanner_next(scanner, &ignored))
            return false;
    }
    if (!scanner->in_object)
        scanner_skip_line(scanner);
    return true;
}

static struct named_list start_list(const struct named *named,
                                    const struct declaration *declaration, size_t nesting)
{
    const uint64_t line = declaration->start.line;
    return (struct named_list){*declaration,
                               line,
                               nesting,
                               .values.scale = named->shelf.parse->options.scale,
                               .indexes.line = line,
                               .ends.line = line};
}

/* Reads the list that has just been declared. One that may never be used keeps its fault. */
static bool read_list(struct named *named, const struct declaration *declaration, size_t nesting,
                      struct error *error)
{
    struct scanner *scanner = named->scanner;
    struct named_list list = start_list(named, declaration, nesting);
    const bool may_be_spare = scanner->in_object || declaration->role > ROLE_QUERIES;
    const bool read = read_literal(named, &list, &list.fault);
    const bool is_nameless = declaration->name.line == 0;
    if (!read && (list.fault.kind != ERROR_INVALID || !may_be_spare || is_nameless ||
                  !skip_faulty(scanner, declaration))) {
        *error = list.fault;
        named_list_free(&list);
        return false;
    }
    named->is_open =
        declaration->form == FORM_NUMBERS && holds_values(&list) && !scanner->in_object;
    const bool is_size = declaration->role > ROLE_QUERIES && declaration->role != ROLE_OTHER;
    const int64_t lowest = list.indexes.lowest.value;
    const bool is_other_first = declaration->role == ROLE_FIRST && lowest != 0 && lowest != 1;
    if (is_size && read && list.count > 1) {
        named_list_free(&list);
        return FAIL_AT(error, named->source, list.line, "expected one number after %s, found %zu",
                       declaration->name.text, list.count);
    }
    if (is_size && (!read || is_other_first))
        named_list_free(&list); /* some other variable, such as n = 2 * k */
    else
        shelf_put(&named->shelf, &list);
    return true;
}

/* Notes that something else stands where values may have been meant. */
static void put_unreadable(struct named *named, const struct declaration *declaration,
                           const struct error *fault)
{
    struct named_list list = start_list(named, declaration, 0);
    list.declaration.role = ROLE_OTHER;
    list.line = size_max(list.line, 1);
    list.is_unreadable = true;
    list.fault = *fault;
    shelf_put(&named->shelf, &list);
}

static void put_no_numbers(struct named *named, const struct declaration *declaration)
{
    struct error fault;
    error_set(&fault, "expected a literal list of numbers under '%s', found none",
              declaration->name.text);
    source_blame(named->source, declaration->name.line, &fault);
    put_unreadable(named, declaration, &fault);
}

static bool refuse_records(const struct named *named, struct error *error)
{
    error_set(error, "expected a list of numbers, found JSON records");
    error_hint(error, "save them as CSV, or take out one field as a list");
    return source_blame(named->source, 0, error);
}

/* Whether numbers without brackets are wanted under this name. */
static bool wants_numbers(const struct declaration *declaration, const struct scanner *scanner,
                          size_t nesting)
{
    switch (declaration->role) {
    case ROLE_CAPACITY:
    case ROLE_FROM_SERVER:
    case ROLE_TO_SERVER:
        return true;
    case ROLE_N:
    case ROLE_M:
        return nesting == 0;
    case ROLE_FIRST:
        return nesting == 0 && scanner->in_object;
    case ROLE_OTHER:
        return nesting == 0 && declaration_names_values(declaration);
    default:
        return false;
    }
}

/* Whether a key has the name of a list of queries, but holds one number or, for `queries`, text. */
static bool may_mean_queries(const struct declaration *declaration)
{
    const bool is_end = declaration->role == ROLE_FROM || declaration->role == ROLE_TO;
    if (is_end)
        return declaration->form == FORM_NUMBERS;
    return declaration->role == ROLE_QUERIES && declaration->form != FORM_LIST;
}

/* Reads a key's value if it is a list of numbers. Anything else is left to read_object. */
static bool read_member(struct named *named, const struct token *key, size_t nesting,
                        struct error *error)
{
    struct scanner *scanner = named->scanner;
    const struct declaration declaration = declaration_of_member(scanner, key);
    if (nesting == 0 && may_mean_queries(&declaration))
        PARSE_WARN(named->shelf.parse, key->line, "'%s' is ignored, since it does not hold a list",
                   declaration.name.text);
    if (declaration.form == FORM_NUMBERS)
        return !wants_numbers(&declaration, scanner, nesting) ||
               read_list(named, &declaration, nesting, error);
    const struct token first = scanner_peek(scanner);
    const bool is_list = declaration.form == FORM_LIST;
    if (is_list && declaration.role <= ROLE_QUERIES)
        return read_list(named, &declaration, nesting, error);
    if (is_list && declaration.role == ROLE_OTHER && token_is_numeric(&first))
        return read_list(named, &declaration, nesting, error);
    struct error fault;
    if (is_list && first.kind == TOKEN_OPEN && !refuse_records(named, &fault))
        put_unreadable(named, &declaration, &fault);
    else if (declaration_names_values(&declaration))
        put_no_numbers(named, &declaration);
    return true;
}

/* Reads from an object's brace to the one that closes it. Other keys are ignored, whatever they
 * hold, but an object inside supplies a list that the outer one lacks. */
static bool read_object(struct named *named, struct error *error)
{
    struct scanner *scanner = named->scanner;
    const struct token *token = &scanner->token;
    const size_t depth = scanner->depth;
    struct token key = *token;
    bool read = true;
    named->shelf.has_object = scanner->in_object = true;
    while (read && scanner->depth >= depth) {
        read = scanner_next(scanner, error);
        if (read && (token->kind == TOKEN_END || token->kind == TOKEN_STRAY))
            read = scanner_refuse(scanner, "the object's closing bracket", error);
        if (read && token_is_text(&key) && token->kind == TOKEN_EQUALS)
            read = read_member(named, &key, scanner->depth - depth, error);
        key = *token;
    }
    scanner->in_object = false;
    return read;
}

/* Refuses a statement that computes on a list which has been read. */
static bool check_statement(const struct named *named, const char *text, uint64_t line,
                            struct error *error)
{
    for (enum role role = ROLE_CAPACITY; role <= ROLE_OTHER && !idioms_is_sentence(text); role++) {
        const struct named_list *list = &named->shelf.lists[role];
        const bool is_list = role <= ROLE_QUERIES || role == ROLE_OTHER;
        if (is_list && list->line > 0 && !list->is_unreadable &&
            idioms_computes_on(text, list->declaration.name.text))
            return idioms_refuse(named->source, line, text, error);
    }
    return true;
}

static bool is_heading(const char *text)
{
    const bool starts_with_capital = text_lower(*text) != *text;
    return text_contains(text, "explanation") || (starts_with_capital && !strpbrk(text, "=([."));
}

/* Ends complete data, once the statements up to any heading or fence have been checked. */
static bool stop_at_text(struct named *named, struct error *error)
{
    struct scanner *scanner = named->scanner;
    struct source *source = scanner->source;
    const struct scanner_mark mark = scanner_hold(scanner);
    char text[LEXEME_LIMIT];
    bool checked = true;
    while (checked && scanner_peek_line(scanner, text) && !lexeme_is_fence(source, 0) &&
           !is_heading(text)) {
        checked = check_statement(named, text, source->line, error);
        scanner_skip_line(scanner);
    }
    scanner_release(scanner, &mark, false);
    scanner_stop(scanner, ENDING_TEXT, source->line);
    return checked;
}

/* Keeps in mind what a line of code would give, in case no literal list is as likely. */
static void note_code(struct named *named, const struct declaration *declaration, const char *text,
                      const struct facts *facts)
{
    const bool is_code = declaration->form == FORM_CODE;
    if (facts->has_list && named->code.line == 0)
        idioms_refuse(named->source, named->source->line, text, &named->code);
    if (is_code && declaration_names_values(declaration)) {
        put_no_numbers(named, declaration);
    } else if (is_code && facts->has_list && facts->numbers > 1 && strchr(text, '[')) {
        struct named_list list = start_list(named, declaration, 0);
        list.declaration.role = ROLE_OTHER;
        idioms_refuse(named->source, named->source->line, text, &list.fault);
        shelf_put(&named->shelf, &list);
    }
}

/* Skips a line without a list, unless it could be data. Its brackets stay open. */
static bool skip_text(struct named *named, const struct declaration *declaration, const char *text,
                      struct error *error)
{
    struct scanner *scanner = named->scanner;
    const struct facts facts = facts_of(text, strlen(text));
    const bool is_sentence = idioms_is_sentence(text);
    const bool could_be_data = audit_could_be_data(&facts) && (facts.words == 0 || !facts.has_code);
    if ((could_be_data && !facts.has_list) ||
        (named->is_open && !is_sentence && declaration->form == FORM_NONE))
        return scanner_next(scanner, error) &&
               scanner_refuse(scanner, named->is_open ? "a number" : "a list's name", error);
    if (is_sentence && shelf_has_values(&named->shelf) && !named->has_warned) {
        PARSE_WARN(named->shelf.parse, named->source->line, "this line of text is ignored");
        named->has_warned = true;
    }
    note_code(named, declaration, text, &facts);
    named->is_open = false;
    do {
        if (!scanner_next(scanner, error))
            return false;
    } while (!scanner_line_ends(scanner));
    return true;
}

/* Whether a declaration gives data, as opposed to a mere variable, or brackets in a sentence. */
static bool gives_data(const struct named *named, const struct declaration *declaration,
                       const char *text)
{
    const bool is_problem_list = declaration->role <= ROLE_QUERIES;
    const bool is_nameless = declaration->name.line == 0;
    if (declaration->form <= FORM_CODE)
        return false;
    if (shelf_is_complete(&named->shelf)) /* to give a list twice is an error */
        return is_nameless ? declaration->is_sure && named->shelf.lists[ROLE_OTHER].line > 0
                           : is_problem_list && declaration->sign && !idioms_is_sentence(text);
    if (declaration->form == FORM_NUMBERS) {
        const struct scanner_mark mark = scanner_hold(named->scanner);
        struct error ignored;
        const bool has_several = scanner_next(named->scanner, &ignored) &&
                                 !scanner_line_ends(named->scanner) &&
                                 scanner_peek(named->scanner).kind == TOKEN_NUMBER;
        scanner_release(named->scanner, &mark, false);
        return has_several || wants_numbers(declaration, named->scanner, 0);
    }
    const struct token first = scanner_peek(named->scanner);
    if (first.kind == TOKEN_CLOSE && declaration->role == ROLE_OTHER && !is_nameless)
        return declaration_names_values(declaration);
    return declaration->sign || is_problem_list || is_nameless || !shelf_has_values(&named->shelf);
}

static bool read_declared(struct named *named, const struct declaration *declaration,
                          struct error *error)
{
    struct scanner *scanner = named->scanner;
    if (declaration->form == FORM_OBJECT)
        return read_object(named, error) && declaration_finish(scanner, declaration, error);
    const struct token first = scanner_peek(scanner);
    if (declaration->role != ROLE_QUERIES && token_opens(&first, '{'))
        return refuse_records(named, error);
    return read_list(named, declaration, 0, error);
}

/* Reads one declaration, or skips a line that has none. `text` is the rest of that line. */
static bool read_statement(struct named *named, const char *text, struct error *error)
{
    struct scanner *scanner = named->scanner;
    const uint64_t line = named->source->line;
    const struct token next = scanner_peek(scanner);
    if (next.kind == TOKEN_END || next.kind == TOKEN_CLOSE)
        return scanner_next(scanner, error);
    const struct scanner_mark mark = scanner_hold(scanner);
    const struct declaration declaration = declaration_find(scanner);
    const bool is_data = gives_data(named, &declaration, text);
    const bool is_variable =
        !is_data && declaration.form == FORM_NUMBERS && declaration.sign == '=';
    const bool is_complete = shelf_is_complete(&named->shelf);
    scanner_release(scanner, &mark, is_data || (is_variable && !is_complete));
    if (!is_data && is_complete && !token_is_numeric(&next))
        return stop_at_text(named, error);
    const bool is_literal = is_data && declaration.form == FORM_LIST;
    if (!is_literal && !check_statement(named, text, line, error))
        return false;
    if (is_variable)
        return scanner_next(scanner, error);
    return is_data ? read_declared(named, &declaration, error)
                   : skip_text(named, &declaration, text, error);
}

static bool read_all(struct parse *parse, bool (*take)(struct shelf *, struct error *),
                     struct error *error)
{
    struct named named = {{.parse = parse}, &parse->scanner, .source = parse->scanner.source};
    char text[LEXEME_LIMIT];
    bool read = true;
    while (read && scanner_peek_line(&parse->scanner, text))
        read = read_statement(&named, text, error);
    read = read && scanner_next(&parse->scanner, error);
    const bool has_none = !shelf_has_values(&named.shelf) && take == shelf_take_case;
    if (read && has_none && named.code.line > 0) {
        *error = named.code;
        read = false;
    }
    read = read && take(&named.shelf, error);
    shelf_free(&named.shelf);
    return read;
}

bool named_read_case(struct parse *parse, struct error *error)
{
    return read_all(parse, shelf_take_case, error);
}

bool named_read_queries(struct parse *parse, struct error *error)
{
    return read_all(parse, shelf_take_queries, error);
}
