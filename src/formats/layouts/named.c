/* Lists in brackets or under a name, such as getMinCost's arguments: a run of declarations, or the
 * members of an object. Of the lists that share a name, the likeliest is kept. */
#include <inttypes.h>
#include <stdio.h>

#include "formats/csv/title.h"
#include "formats/layouts/declaration.h"
#include "formats/parse.h"

struct list {
    struct declaration head;
    uint64_t line;  /* 0 if there is no such list */
    size_t nesting; /* objects around the one that holds it */
    size_t count;
    struct values values;   /* under NAME_VALUES and NAME_OTHER */
    struct indexes indexes; /* under the other names */
    struct error fault;     /* which matters only if the list is used; its message may be empty */
};

struct named {
    struct parse *parse;
    struct scanner *scanner;
    struct source *source;
    struct list lists[NAME_OTHER + 1];
    struct token unused; /* the name of a list that another has beaten, if it has a line */
    bool is_open;        /* the last list is of values, and no bracket has closed it */
    bool has_warned;
    bool has_object;
};

/* How likely a list is to be the values. Records, and a title for values over no numbers, have a
 * rank so that they are not passed over for a list that is worse. */
enum rank { RANK_NUMBER, RANK_TITLED_NUMBER, RANK_LIST, RANK_UNREADABLE, RANK_TITLED_LIST };

static enum rank rank_of(const struct list *list)
{
    const char *word = list->head.word.text;
    const bool is_titled = title_match(word, NULL) != TITLE_OTHER || text_equal(word, "values") ||
                           text_equal(word, "value");
    if (list->head.form == FORM_NONE)
        return RANK_UNREADABLE;
    if (list->head.form == FORM_BARE && list->count <= 1)
        return is_titled ? RANK_TITLED_NUMBER : RANK_NUMBER;
    return is_titled ? RANK_TITLED_LIST : RANK_LIST;
}

static bool beats(const struct list *one, const struct list *other)
{
    if (one->line == 0 || other->line == 0)
        return one->line > 0;
    if (one->head.name != NAME_OTHER && other->head.name != NAME_OTHER)
        return one->nesting < other->nesting;
    if (rank_of(one) != rank_of(other)) /* a list without a name may be the rest of another */
        return rank_of(one) > rank_of(other) && other->head.word.line > 0;
    return title_beats(one->head.word.text, other->head.word.text, NULL);
}

static void describe_tie(const struct named *named, struct list *kept, const struct list *rival)
{
    struct error *fault = &kept->fault;
    if (rival->head.name != NAME_OTHER)
        error_set(fault, "%s is given twice: here and on line %" PRIu64,
                  declaration_names[rival->head.name], kept->line);
    else if (rival->head.word.line == 0 || kept->head.word.line == 0)
        error_set(fault, "expected one list, found another here");
    else
        error_set(fault, "expected one list, found both '%s' and '%s'", kept->head.word.text,
                  rival->head.word.text);
    error_hint(fault, "keep one; a problem's lists are named capacity, fromServer and toServer");
    source_blame(named->source, rival->line, fault);
}

static void free_list(struct list *list)
{
    numbers_free(&list->values.list);
    sections_free_indexes(&list->indexes);
}

/* Leaves the better of two lists in `kept`, and frees the other. */
static void keep(struct named *named, struct list *kept, struct list *list)
{
    /* A fault may be a tie with a third list, which a better title need not settle. */
    if (beats(list, kept) && !(*kept->fault.message && list->head.name == NAME_OTHER &&
                               rank_of(list) == rank_of(kept))) {
        const struct list beaten = *kept;
        *kept = *list;
        *list = beaten;
    }
    const bool is_repeat = (list->head.name == NAME_N || list->head.name == NAME_M) &&
                           list->indexes.lowest.value == kept->indexes.lowest.value;
    if (list->line > 0 && !beats(kept, list) && !is_repeat && !*kept->fault.message)
        describe_tie(named, kept, list);
    if (list->line > 0 && list->head.name == NAME_OTHER && list->count > 1)
        named->unused = list->head.word;
    free_list(list);
}

static bool refuse_records(const struct named *named, struct error *error)
{
    error_set(error, "expected a list of numbers, found JSON records");
    error_hint(error, "save them as CSV, or take out one field as a list");
    return source_blame(named->source, 0, error);
}

/* Notes what stands where values may have been meant: records, or else no numbers. */
static void keep_unreadable(struct named *named, const struct token *word, bool has_records)
{
    struct list list = {{FORM_NONE, NAME_OTHER, .word = *word}, .line = named->scanner->token.line};
    error_set(&list.fault, "expected a list of numbers under '%s', found none", word->text);
    source_blame(named->source, word->line, &list.fault);
    if (has_records)
        refuse_records(named, &list.fault);
    keep(named, &named->lists[NAME_OTHER], &list);
}

static bool holds_values(const struct list *list)
{
    return list->head.name == NAME_VALUES || list->head.name == NAME_OTHER;
}

static bool read_numbers(struct list *list, struct scanner *scanner, struct error *error)
{
    size_t count;
    if (!scanner_allow_commas(scanner, list->head.form == FORM_BARE, error))
        return false;
    if (!holds_values(list))
        return scanner->token.kind != TOKEN_NUMBER ||
               (sections_add_indexes(&list->indexes, scanner, &scanner->token.value, 1, error) &&
                sections_read_indexes(&list->indexes, scanner, UINT64_MAX, error));
    bool read = values_begin(&list->values, scanner, &count, error);
    while (read && count > 0)
        read = values_read(&list->values, scanner, LANE_BATCH, false, &count, error);
    return read;
}

/* A list without brackets ends at the token after it. */
static bool read_literal(struct list *list, struct scanner *scanner, struct error *error)
{
    struct declaration *head = &list->head;
    const struct source *source = scanner->source;
    const bool is_bare = head->form == FORM_BARE;
    const bool may_repeat = !is_bare && head->word.line > 0 && *source->next == ';';
    const bool read = declaration_check(head, source, error) && read_numbers(list, scanner, error);
    scanner->in_code = false;
    list->count = list->values.list.count + list->indexes.count;
    if (!read)
        return false;
    if (is_bare ? token_is_numeric(&scanner->token) : scanner->token.kind != TOKEN_CLOSE) {
        const char *expected = is_bare ? "a number" : "a number or the list's closing bracket";
        return holds_values(list) ? values_refuse(&list->values, scanner, expected, error)
                                  : scanner_refuse(scanner, expected, error);
    }
    if (may_repeat && list->count == 2) /* Rust's [0; 5] */
        return declaration_refuse(source, list->line, ";", error);
    /* C fills the rest of h[5] = {3, 1} with zeros. */
    const int64_t size = head->name == NAME_N || head->name == NAME_M ? 1 : head->size;
    if (size > 0 && size != (int64_t)list->count) {
        error_set(error, "expected %" PRId64 " %s after %s, found %zu", size,
                  text_plural((uint64_t)size, "number", "numbers"), head->word.text, list->count);
        if (head->size > 0)
            error_hint(error, "leave out the size in brackets, or give that many values");
        return source_blame(source, list->line, error);
    }
    return is_bare ||
           (declaration_finish(scanner, head, error) && declaration_check(head, source, error));
}

/* Reads the list that `head` declares, from the scanner's last token on. */
static bool read_list(struct named *named, const struct declaration *head, size_t nesting,
                      struct error *error)
{
    struct scanner *scanner = named->scanner;
    const uint64_t line = scanner->token.line;
    struct list list = {*head, line, nesting, .values = {named->parse->options.scale, .line = line},
                        .indexes.line = line};
    const bool read = read_literal(&list, scanner, &list.fault);
    const enum rank rank = rank_of(&list);
    const bool is_computed = list.head.culprit.line > 0;
    /* What may never be used keeps its fault to itself. */
    const bool is_spare = head->name == NAME_OTHER
                              ? scanner->in_object || rank < RANK_LIST || is_computed
                              : nesting > 0;
    if (!read && (!is_spare || list.fault.kind != ERROR_INVALID)) {
        *error = list.fault;
        free_list(&list);
        return false;
    }
    named->is_open = head->form == FORM_BARE && holds_values(&list) && rank != RANK_NUMBER &&
                     !scanner->in_object;
    if (is_computed && !scanner->in_object) {
        scanner_skip_line(scanner);
        scanner->depth = head->depth;
        scanner->token.kind = TOKEN_CLOSE;
    }
    keep(named, &named->lists[head->name], &list);
    return true;
}

/* Reads a key's value from its first token on, unless it is an object, a text or the like. */
static bool read_member(struct named *named, const struct token *key, size_t nesting,
                        struct error *error)
{
    struct scanner *scanner = named->scanner;
    const struct token *token = &scanner->token;
    struct declaration head = {FORM_BARE, declaration_name_of(key->text), *key,
                               .depth = scanner->depth - (token->kind == TOKEN_OPEN)};
    const bool is_titled = declaration_names_list(&head);
    if (is_titled && !token_is_numeric(token))
        keep_unreadable(named, key, false);
    /* Makers may come first, as in array([2, 7]). */
    while (token_is_text(token) ? *named->source->next == '('
                                : token_opens(token, '(') && *named->source->next == '[') {
        if (token_is_text(token) && !declaration_is_maker(token->text))
            head.culprit = *token;
        if (!scanner_next(scanner, error))
            return false;
    }
    if (token->kind == TOKEN_OPEN && !declaration_opens_object(scanner)) {
        head.form = FORM_BRACKETS;
        if (!scanner_next(scanner, error))
            return false;
        if (token->kind == TOKEN_OPEN)
            keep_unreadable(named, key, true);
    } else if (!token_is_numeric(token) ||
               (head.name == NAME_OTHER && (nesting > 0 || !is_titled))) {
        return true;
    }
    const bool may_serve =
        head.name == NAME_OTHER ? token_is_numeric(token) : head.name <= NAME_ENDS || nesting == 0;
    bool read = !may_serve || read_list(named, &head, nesting, error);
    while (read && scanner->depth > head.depth && token->kind != TOKEN_END)
        read = scanner_next(scanner, error);
    return read;
}

/* Reads from an object's brace to the one that closes it. Other keys are ignored, whatever they
 * hold, but an object inside supplies a list that the outer one lacks. */
static bool read_object(struct named *named, struct error *error)
{
    struct scanner *scanner = named->scanner;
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

static bool has_values(const struct named *named)
{
    return named->lists[NAME_VALUES].line > 0 || named->lists[NAME_OTHER].head.form != FORM_NONE;
}

/* Whether no further list can belong to the data. */
static bool is_complete(const struct named *named)
{
    const struct list *lists = named->lists;
    return (lists[NAME_VALUES].line > 0 && lists[NAME_STARTS].line > 0 &&
            lists[NAME_ENDS].line > 0) ||
           (lists[NAME_OTHER].line > 0 && lists[NAME_OTHER].head.word.line == 0);
}

/* Refuses a statement that computes on a list which has been read. */
static bool check_statement(const struct named *named, const char *text, uint64_t line,
                            struct error *error)
{
    for (size_t i = 0; i < COUNT_OF(named->lists) && !declaration_is_sentence(text); i++) {
        const struct list *list = &named->lists[i];
        if (list->head.form != FORM_NONE && i != NAME_N && i != NAME_M &&
            declaration_computes_on(text, list->head.word.text))
            return declaration_refuse(named->source, line, text, error);
    }
    return true;
}

static bool is_heading(const char *text)
{
    return text_contains(text, "explanation") ||
           (text_lower(*text) != *text && !strpbrk(text, "=([."));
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

/* Reads a list without brackets, and goes back before the token that ended it. */
static bool read_bare(struct named *named, const struct declaration *head, struct error *error)
{
    struct scanner *scanner = named->scanner;
    const struct token *token = &scanner->token;
    const uint64_t line = token->line;
    if (!read_list(named, head, 0, error))
        return false;
    if (token->kind == TOKEN_END || token->kind == TOKEN_CLOSE)
        return true;
    if (token->kind == TOKEN_EQUALS) /* a numbered row, such as "1: 10" */
        return scanner_refuse(scanner, "a number", error);
    if (token->line == line && token->commas == 0 && token_is_text(token) &&
        strchr("+-*/%", *token->text))
        return declaration_refuse(scanner->source, line, token->text, error);
    scanner_unread(scanner);
    return true;
}

/* Skips a line without a list, unless it may be a damaged value or a table's row. */
static bool skip_text(struct named *named, const char *text, struct error *error)
{
    struct scanner *scanner = named->scanner;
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
static bool gives_data(const struct named *named, const struct declaration *head, const char *text)
{
    if (head->form == FORM_OBJECT ||
        (head->form == FORM_BRACKETS && head->word.line == 0 && named->lists[NAME_ENDS].line == 0))
        return true;
    if ((head->name == NAME_N || head->name == NAME_M) && head->culprit.line > 0)
        return false;       /* n = sizeof(a) / sizeof(a[0]) */
    if (is_complete(named)) /* to give a list twice is an error */
        return head->form != FORM_NONE && head->name <= NAME_ENDS && head->sign &&
               !declaration_is_sentence(text);
    return head->form != FORM_NONE &&
           (!has_values(named) || head->sign || head->name != NAME_OTHER ||
            (head->culprit.line == 0 && !declaration_is_sentence(text)));
}

/* Reads one declaration, or skips a line that has none. */
static bool read_statement(struct named *named, const char *text, struct error *error)
{
    struct scanner *scanner = named->scanner;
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
        keep_unreadable(named, &head.word, false);
    if (!is_data)
        return skip_text(named, text, error);
    if (head.form == FORM_OBJECT)
        return declaration_check(&head, named->source, error) && read_object(named, error);
    if (declaration_opens_object(scanner))
        return refuse_records(named, error);
    if (head.form == FORM_BARE && head.word.line == 0) /* "[1]: 70" */
        return scanner_refuse(scanner, "a list's name", error);
    return head.form == FORM_BARE ? read_bare(named, &head, error)
                                  : read_list(named, &head, 0, error);
}

static bool check_list(const struct named *named, enum name name, enum name size,
                       struct error *error)
{
    const struct list *list = &named->lists[name];
    const struct list *other = &named->lists[NAME_OTHER];
    const struct list *count = &named->lists[size];
    if (*list->fault.message || *count->fault.message) {
        *error = *list->fault.message ? list->fault : count->fault;
        return false;
    }
    if (list->line == 0) {
        error_set(error, "expected a list named %s, found none", declaration_names[name]);
        if (other->count > 0)
            error_hint(error, "is '%s' meant to be it?", other->head.word.text);
        return source_blame(named->source, named->scanner->token.line, error);
    }
    if (name == NAME_VALUES && list->count == 0)
        return FAIL_AT(error, named->source, list->line, "expected a number, found an empty list");
    /* Ends that do not match the starts get a message of their own. */
    const int64_t declared = count->indexes.lowest.value;
    return name == NAME_ENDS || count->line == 0 || declared == (int64_t)list->count ||
           FAIL_AT(error, named->source, list->line,
                   "expected %s = %" PRId64 " numbers in %s, found %zu", declaration_names[size],
                   declared, list->head.word.line > 0 ? list->head.word.text : "the list",
                   list->count);
}

/* Moves the lists into the parse's current case. */
static bool assemble(struct named *named, struct error *error)
{
    struct list *lists = named->lists;
    struct list *values = &lists[NAME_VALUES];
    struct parsed_case *current = &named->parse->current;
    const bool has_queries = lists[NAME_STARTS].line > 0 || lists[NAME_ENDS].line > 0;
    if (!has_queries)
        keep(named, values, &lists[NAME_OTHER]);
    else if (lists[NAME_OTHER].count > 1)
        named->unused = lists[NAME_OTHER].head.word;
    if (!check_list(named, NAME_VALUES, NAME_N, error) ||
        (has_queries && (!check_list(named, NAME_STARTS, NAME_M, error) ||
                         !check_list(named, NAME_ENDS, NAME_M, error))))
        return false;
    if (named->unused.line > 0 && !(named->has_object && has_queries))
        PARSE_WARN(named->parse, named->unused.line, "the list '%s' is ignored",
                   named->unused.text);
    snprintf(values->values.title, sizeof values->values.title, "%s",
             values->head.word.line > 0 ? values->head.word.text : current->values.title);
    current->values = values->values;
    current->length = values->count;
    current->starts = lists[NAME_STARTS].indexes;
    current->ends = lists[NAME_ENDS].indexes;
    for (enum name name = NAME_VALUES; name <= NAME_ENDS; name++)
        lists[name] = (struct list){0};
    return !has_queries || sections_pair_up(named->parse, error);
}

bool named_read_case(struct parse *parse, struct error *error)
{
    struct named named = {parse, &parse->scanner, .source = parse->scanner.source};
    char text[LEXEME_LIMIT];
    bool read = true;
    while (read && scanner_peek_line(&parse->scanner, text))
        read = read_statement(&named, text, error);
    read = read && scanner_next(&parse->scanner, error) && assemble(&named, error);
    for (size_t i = 0; i < COUNT_OF(named.lists); i++)
        free_list(&named.lists[i]);
    return read;
}
