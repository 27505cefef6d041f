/* Lists in brackets or under a name, such as getMinCost's arguments: a run of declarations, or the
 * members of an object. */
#include "base/text.h"
#include "formats/layouts/named_lists.h"
#include "io/sink.h"

/* Reads past the makers before a member's list, as in array([2, 7]). */
static bool read_makers(struct scanner *scanner, struct declaration *head, struct error *error)
{
    const struct token *token = &scanner->token;
    while ((token_is_text(token) && *scanner->source->next == '(') ||
           (token_opens(token, '(') && *scanner->source->next == '[')) {
        if (token_is_text(token) && !declaration_is_maker(token->text))
            head->culprit = *token;
        if (!scanner_next(scanner, error))
            return false;
    }
    return true;
}

/* Reads a key's value from its first token on, unless it is an object, a text or the like. */
static bool read_member(struct named_lists *named, const struct token *key, size_t nesting,
                        struct error *error)
{
    struct scanner *scanner = &named->parse->scanner;
    const struct token *token = &scanner->token;
    struct declaration head = {FORM_BARE, declaration_name_of(key->text), *key,
                               .depth = scanner->depth - (token->kind == TOKEN_OPEN)};
    if (declaration_names_list(&head) && !token_is_numeric(token))
        named->missing = *key;
    if (!read_makers(scanner, &head, error))
        return false;
    if (declaration_opens_object(scanner) ||
        (token->kind != TOKEN_OPEN && !token_is_numeric(token)))
        return true;
    head.form = token->kind == TOKEN_OPEN ? FORM_BRACKETS : FORM_BARE;
    if (head.form == FORM_BRACKETS && !scanner_next(scanner, error))
        return false;
    named->has_records |= token->kind == TOKEN_OPEN;
    const bool may_serve =
        head.name == NAME_OTHER ? token_is_numeric(token) : head.name <= NAME_ENDS || nesting == 0;
    bool read = !may_serve || named_read(named, &head, nesting, error);
    while (read && scanner->depth > head.depth && token->kind != TOKEN_END)
        read = scanner_next(scanner, error);
    return read;
}

/* Reads from an object's brace to the one that closes it. Other keys are ignored, whatever they
 * hold, but an object inside supplies a list that the outer one lacks. */
static bool read_object(struct named_lists *named, struct error *error)
{
    struct scanner *scanner = &named->parse->scanner;
    const size_t depth = scanner->depth;
    bool read = true;
    named->has_object = scanner->in_object = true;
    while (read && scanner->depth >= depth && scanner->token.kind != TOKEN_END) {
        const struct token key = scanner->token;
        const size_t nesting = scanner->depth - depth;
        read = scanner_next(scanner, error);
        if (read && token_is_text(&key) && scanner->token.kind == TOKEN_EQUALS)
            read = scanner_next(scanner, error) && read_member(named, &key, nesting, error);
    }
    scanner->in_object = false;
    return read;
}

static bool has_values(const struct named_lists *named)
{
    return named->lists[NAME_VALUES].line > 0 || named->lists[NAME_OTHER].line > 0;
}

/* Whether no further list can belong to the data. */
static bool is_complete(const struct named_lists *named)
{
    const struct named_list *lists = named->lists;
    return (lists[NAME_VALUES].line > 0 && lists[NAME_STARTS].line > 0 &&
            lists[NAME_ENDS].line > 0) ||
           (lists[NAME_OTHER].line > 0 && lists[NAME_OTHER].head.word.line == 0);
}

/* Refuses a statement that computes on a list which has been read. */
static bool check_statement(const struct named_lists *named, const char *text, uint64_t line,
                            struct error *error)
{
    for (size_t i = 0; i < COUNT_OF(named->lists) && !declaration_is_sentence(text); i++) {
        const struct named_list *list = &named->lists[i];
        if (list->line > 0 && i != NAME_N && i != NAME_M &&
            declaration_computes_on(text, list->head.word.text))
            return declaration_refuse(named->parse->scanner.source, line, text, error);
    }
    return true;
}

static bool is_heading(const char *text)
{
    return text_contains(text, "explanation") ||
           (text_lower(*text) != *text && !strpbrk(text, "=([."));
}

/* Ends complete data, once the statements up to any heading or fence have been checked. */
static bool stop_at_text(struct named_lists *named, struct error *error)
{
    struct scanner *scanner = &named->parse->scanner;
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

/* Reads a list without brackets, and goes back before the token that ended it. */
static bool read_bare(struct named_lists *named, const struct declaration *head,
                      struct error *error)
{
    struct scanner *scanner = &named->parse->scanner;
    const struct token *token = &scanner->token;
    const uint64_t line = token->line;
    if (!named_read(named, head, 0, error))
        return false;
    if (token->kind == TOKEN_END || token->kind == TOKEN_CLOSE)
        return true;
    if (token->line == line && token->commas == 0 && token_is_text(token) &&
        strchr("+-*/%", *token->text))
        return declaration_refuse(scanner->source, line, token->text, error);
    scanner_unread(scanner);
    return true;
}

/* Skips a line without a list, unless it may be a damaged value or a table's row. */
static bool skip_text(struct named_lists *named, const char *text, struct error *error)
{
    struct scanner *scanner = &named->parse->scanner;
    const bool is_sentence = declaration_is_sentence(text);
    const bool is_row = strpbrk(text, ",;\t") && text_is_digit(text[strlen(text) - 1]);
    if (!is_sentence && (named->is_open || is_row))
        return scanner_next(scanner, error) && scanner_refuse(scanner, "a number", error);
    if (is_sentence && has_values(named) && !named->has_warned) {
        PARSE_WARN(named->parse, scanner->source->line, "this line of text is ignored");
        named->has_warned = true;
    }
    scanner_skip_line(scanner);
    return true;
}

/* Whether a declaration gives data, as opposed to brackets in a sentence or a call's arguments. */
static bool gives_data(const struct named_lists *named, const struct declaration *head,
                       const char *text)
{
    if (head->form == FORM_OBJECT ||
        (head->form == FORM_BRACKETS && head->word.line == 0 && named->lists[NAME_ENDS].line == 0))
        return true;
    if (is_complete(named)) /* to give a list twice is an error */
        return head->form != FORM_NONE && head->name <= NAME_ENDS && head->sign &&
               !declaration_is_sentence(text);
    return head->form != FORM_NONE &&
           (!has_values(named) || head->sign || head->name != NAME_OTHER ||
            (head->culprit.line == 0 && !declaration_is_sentence(text)));
}

/* Reads one declaration, or skips a line that has none. */
static bool read_statement(struct named_lists *named, const char *text, struct error *error)
{
    struct scanner *scanner = &named->parse->scanner;
    const struct token *token = &scanner->token;
    const uint64_t line = scanner->source->line;
    const struct scanner_mark mark = scanner_hold(scanner);
    struct declaration head = {.form = FORM_NONE};
    bool read = scanner_next(scanner, error);
    const bool is_end = token->kind == TOKEN_END || token->kind == TOKEN_CLOSE;
    if (read && token_is_numeric(token) && !declaration_is_sentence(text))
        read = scanner_refuse(scanner, "a list's name", error);
    read = read && (is_end || declaration_read(scanner, &head, error));
    const bool is_data = gives_data(named, &head, text);
    scanner_release(scanner, &mark, !read || is_end || is_data);
    if (!read || is_end)
        return read;
    if (!is_data && is_complete(named))
        return stop_at_text(named, error);
    if (!(is_data && head.name <= NAME_ENDS && head.form == FORM_BRACKETS) &&
        !check_statement(named, text, line, error))
        return false;
    if (!is_data && head.sign == '=' && declaration_names_list(&head))
        named->missing = head.word;
    if (!is_data)
        return skip_text(named, text, error);
    if (head.form == FORM_OBJECT && head.culprit.line > 0)
        return declaration_refuse(scanner->source, line, head.culprit.text, error);
    if (head.form == FORM_OBJECT)
        return read_object(named, error);
    return head.form == FORM_BARE ? read_bare(named, &head, error)
                                  : named_read(named, &head, 0, error);
}

static bool read_case(struct parse *parse, struct error *error)
{
    struct named_lists named = {.parse = parse};
    char text[LEXEME_LIMIT];
    bool read = true;
    while (read && scanner_peek_line(&parse->scanner, text))
        read = read_statement(&named, text, error);
    read = read && scanner_next(&parse->scanner, error) && named_assemble(&named, error);
    named_free(&named);
    return read;
}

static void write_problem(struct sink *sink, const struct problem *problem, int64_t first)
{
    const struct problem_case *only = &problem->cases[0];
    sink_format(sink, "%s = [", declaration_names[NAME_VALUES]);
    for (size_t i = 0; i < only->values.count; i++) {
        sink_text(sink, i > 0 ? ", " : "");
        digits_print(sink, only->values.items[i]);
    }
    for (enum name name = NAME_STARTS; name <= NAME_ENDS; name++) {
        sink_format(sink, "]\n%s = [", declaration_names[name]);
        layout_write_ends(sink, &only->queries, name == NAME_STARTS, first, ", ");
    }
    sink_text(sink, "]\n");
}

const struct layout layout_named = {
    .name = "named",
    .summary = "capacity = [...], fromServer = [...], toServer = [...], or JSON with those keys; "
               "server, from 0",
    .read_case = read_case,
    .model = &server_model,
    .first = 0,
    .bounds = GET_MIN_COST_BOUNDS,
    .sample = "capacity = [2, 7, 10]\nfromServer = [0, 1, 2]\ntoServer = [2, 2, 1]\n",
    .write = write_problem,
};
