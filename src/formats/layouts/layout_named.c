/* getMinCost's arguments as statements, JSON and source code write them:
 *
 *     n = 3, m = 3       capacity [] size n = 4       {"capacity": [2, 7], …}
 *     capacity = [2, 7, 10]       toServer [3,0,1]       int heights[] = {10, 8, 9};
 *     List<Integer> capacity = Arrays.asList(2, 7);       array([10, 8, 9])
 *
 * The data is a run of numbers and lists, each of which belongs to the last name before it. */
#include <string.h>

#include "base/text.h"
#include "formats/csv/title.h"
#include "formats/layouts/named_object.h"
#include "formats/layouts/named_opening.h"
#include "io/digits.h"

struct entries {
    struct named_lists named;
    struct scanner *scanner;
    enum name name;     /* the one that the next list belongs to */
    struct token word;  /* that name as it was written */
    bool assigned;      /* an = or a : has come since */
    struct token owner; /* the name before the last =, while types and calls follow on its line */
    bool is_closed;     /* the last list cannot go on: it had brackets, or its length is checked */
    bool has_warned;
    uint64_t end_line; /* of the last list */
};

static bool refuse_token(struct scanner *scanner, const struct token *token, const char *expected,
                         struct error *error)
{
    scanner->token = *token;
    return scanner_refuse(scanner, expected, error);
}

/* Whether a word before bare numbers, with no = between, is their title rather than a damaged first
 * value. Above them any word without a digit will do; beside them it must name the values. Several
 * lines of numbers under a mere title may be a problem, and are not to be run together. */
static bool is_title(const struct named_list *list, const struct token *after)
{
    const char *word = list->word.text;
    if (after->kind == TOKEN_END && after->line > list->line)
        return false;
    if (list->word.line == list->line)
        return title_match(word, NULL) != TITLE_OTHER;
    return (text_is_letter(*word) || (unsigned char)*word >= 0xc3) && !strpbrk(word, "0123456789");
}

/* Without brackets, a stray word cannot be told from a damaged value. */
static bool check_bare(struct entries *entries, const struct named_list *list, struct error *error)
{
    struct scanner *scanner = entries->scanner;
    const struct token after = scanner->token;
    if (list->name == NAME_OTHER && !entries->assigned && !is_title(list, &after))
        return refuse_token(scanner, &list->word, "a number", error);
    if (!token_is_text(&after) || named_name_of(after.text) != NAME_OTHER)
        return true;
    const struct scanner_mark mark = scanner_hold(scanner);
    const bool read = scanner_next(scanner, error);
    const bool is_stray = scanner->token.kind == TOKEN_NUMBER || scanner->token.kind == TOKEN_END;
    scanner_release(scanner, &mark, false);
    return read && (!is_stray || scanner_refuse(scanner, "a number", error));
}

/* Whether brackets that have just been read are part of a name or a type, as in "capacity[] size",
 * "heights[7] =", "new int[3]", "[]int" and a title's "plot [3]". */
static bool is_declaration(const struct entries *entries, const struct named_list *list,
                           const struct token *open)
{
    const struct token *after = &entries->scanner->token;
    const bool is_wrapped = list->word.offset != entries->word.offset;
    if (entries->assigned)
        return list->count == 0 && token_is_text(after) && after->offset == open->offset + 2;
    if (is_wrapped)
        return token_opens(open, '[') && token_touches(&entries->word, open) && list->count <= 1 &&
               !text_ends_with(entries->word.text, "!");
    return list->count == 0 || after->kind == TOKEN_EQUALS ||
           (list->count == 1 && list->name == NAME_OTHER && token_is_text(after));
}

/* The numbers of range(1, 5) and sorted([3, 1]) are not the list that the program would make. */
static void warn_of_call(const struct entries *entries, const struct token *open)
{
    const struct token *word = &entries->word;
    if (token_opens(open, '(') && !entries->assigned && entries->name == NAME_OTHER &&
        token_touches(word, open) && !named_opening_is_maker(word->text))
        request_warn(&entries->named.parse->options, entries->scanner->source, word->line, "",
                     "'%s' is not run: the numbers in its brackets are taken as they stand",
                     word->text);
}

/* Nor are those of 2 * [1, 3], -array([1, 3]) and [3, 1].sort(). */
static void warn_of_operator(const struct entries *entries)
{
    const struct token *word = &entries->scanner->token;
    const char *text = word->text;
    if (!token_is_text(word) || !*text || word->commas > 0 || strstr(text, "**") ||
        strstr(text, "/*"))
        return;
    const bool is_method = *text == '.' && text_is_letter(text[1]) && !named_opening_is_maker(text);
    const bool is_beside = word->line == entries->owner.line ||
                           (entries->name == NAME_NONE && word->line == entries->end_line);
    if (is_method ||
        (is_beside && (strchr("*+-/%", *text) || strchr("*+-/%", text[strlen(text) - 1]))))
        request_warn(&entries->named.parse->options, entries->scanner->source, word->line, "",
                     "'%s' is not run: the list's numbers are taken as they stand", text);
}

/* Reads the list that starts with `start`, from the scanner's last token to the one after it. */
static bool read_list(struct entries *entries, const struct token *start, struct error *error)
{
    struct scanner *scanner = entries->scanner;
    struct named_list list = {entries->name, entries->word, start->line,
                              .is_bare = start->kind != TOKEN_OPEN};
    if (list.name == NAME_NONE)
        return refuse_token(scanner, start, "a list's name", error);
    if (!list.is_bare && list.name == NAME_OTHER && entries->owner.line > 0) {
        list.name = named_name_of(entries->owner.text);
        list.word = entries->owner;
    }
    if (text_ends_with(entries->word.text, "!") && source_peek(scanner->source, 0) == ';')
        request_warn(&entries->named.parse->options, scanner->source, list.line, "",
                     "'%s' is not run: the value and its count are taken as two values",
                     entries->word.text);
    bool read = named_read_list(entries->named.parse, &list, error);
    entries->end_line = list.is_bare ? list.line : scanner->token.line;
    read =
        read && (list.is_bare ? check_bare(entries, &list, error) : scanner_next(scanner, error));
    if (read && (list.is_bare || !is_declaration(entries, &list, start))) {
        entries->is_closed = !list.is_bare || list.name == NAME_STARTS || list.name == NAME_ENDS;
        entries->name = NAME_NONE;
        entries->assigned = false;
        entries->owner.line = 0;
        read = named_keep(&entries->named, &list, error);
    }
    named_free_list(&list);
    return read;
}

static bool read_bracket(struct entries *entries, struct error *error)
{
    struct scanner *scanner = entries->scanner;
    const struct token open = scanner->token;
    if (named_object_opens(scanner)) {
        entries->is_closed = true;
        entries->name = NAME_NONE;
        return named_object_read(&entries->named, error);
    }
    if (!scanner_next(scanner, error))
        return false;
    const struct token *token = &scanner->token;
    const bool follows_word = !entries->assigned && entries->name != NAME_NONE;
    if (token_is_numeric(token) || token->kind == TOKEN_OPEN)
        warn_of_call(entries, &open);
    /* A block of code, the type in "list[int]", or a call around the list. */
    if ((token_is_text(token) && text_is_letter(*token->text) &&
         (token_opens(&open, '{') ? !entries->assigned
                                  : follows_word && entries->owner.line > 0)) ||
        (token->kind == TOKEN_OPEN && token_opens(&open, '(') && follows_word))
        return true;
    return read_list(entries, &open, error);
}

static bool skip_line(struct scanner *scanner, struct error *error)
{
    size_t count;
    return scanner_count_line(scanner, SIZE_MAX, &count, error) && scanner_next(scanner, error);
}

static bool read_word(struct entries *entries, struct error *error)
{
    const struct token *token = &entries->scanner->token;
    if (token->kind == TOKEN_WORD && text_starts_with(token->text, "//"))
        return skip_line(entries->scanner, error);
    warn_of_operator(entries);
    if (token->commas > 0 || (token->kind == TOKEN_WORD && token->line != entries->owner.line))
        entries->owner.line = 0;
    if (token->kind == TOKEN_WORD) {
        entries->name = named_name_of(token->text);
        entries->word = *token;
    }
    /* In "capacity: list[int] =" the first name counts. */
    const bool keeps_owner = entries->owner.line > 0 &&
                             named_name_of(entries->owner.text) != NAME_OTHER &&
                             entries->name == NAME_OTHER;
    if (token->kind == TOKEN_EQUALS && entries->name != NAME_NONE && !keeps_owner)
        entries->owner = entries->word;
    entries->assigned = token->kind == TOKEN_EQUALS;
    return scanner_next(entries->scanner, error);
}

/* Whether the last token starts a line of several words that gives no list. Consumes nothing. */
static bool starts_remark(struct scanner *scanner)
{
    const struct scanner_mark mark = scanner_hold(scanner);
    const struct token *token = &scanner->token;
    struct error ignored;
    size_t words = 0;
    bool is_remark = true;
    do {
        words += token_is_text(token);
        is_remark = token->kind != TOKEN_OPEN &&
                    !(token_is_text(token) && named_name_of(token->text) <= NAME_ENDS);
    } while (is_remark && !scanner_line_ends(scanner) && scanner_next(scanner, &ignored));
    scanner_release(scanner, &mark, false);
    return is_remark && words >= 3;
}

/* A line of text after a list: the end of the data once all three are there, and otherwise skipped
 * if it is a remark. */
static bool read_text_line(struct entries *entries, uint64_t line_before, struct error *error)
{
    struct scanner *scanner = entries->scanner;
    const struct named_list *lists = entries->named.lists;
    const enum opening opening = named_opening(scanner);
    if (lists[NAME_VALUES].line > 0 && lists[NAME_STARTS].line > 0 && lists[NAME_ENDS].line > 0 &&
        opening != OPENING_STATEMENT && opening != OPENING_SIZE) {
        scanner_stop(scanner, ENDING_TEXT, line_before);
        return true;
    }
    if (opening != OPENING_NONE || !starts_remark(scanner))
        return read_word(entries, error);
    if (!entries->has_warned)
        request_warn(&entries->named.parse->options, scanner->source, scanner->token.line, "",
                     "this line of text is ignored");
    entries->has_warned = true;
    return skip_line(scanner, error);
}

static bool read_entries(struct entries *entries, struct error *error)
{
    struct scanner *scanner = entries->scanner;
    const struct token *token = &scanner->token;
    bool read = scanner_next(scanner, error);
    for (uint64_t line_before = 0; read && token->kind != TOKEN_END;) {
        const struct token start = *token;
        if (start.kind == TOKEN_OPEN)
            read = read_bracket(entries, error);
        else if (token_is_numeric(&start))
            read = read_list(entries, &start, error);
        else if (start.kind == TOKEN_WORD && start.line > line_before && entries->is_closed &&
                 !text_starts_with(start.text, "//"))
            read = read_text_line(entries, line_before, error);
        else
            read = read_word(entries, error);
        line_before = start.line;
    }
    const struct named_list *lists = entries->named.lists;
    const bool has_list = lists[NAME_VALUES].line + lists[NAME_STARTS].line +
                              lists[NAME_ENDS].line + lists[NAME_OTHER].line >
                          0;
    return read && (has_list || entries->name == NAME_NONE ||
                    refuse_token(scanner, &entries->word, "a number", error));
}

static bool read_case(struct parse *parse, struct error *error)
{
    struct entries entries = {.named.parse = parse, .scanner = &parse->scanner, .name = NAME_NONE};
    const bool read = read_entries(&entries, error) && named_assemble(&entries.named, error);
    for (size_t i = 0; i < COUNT_OF(entries.named.lists); i++)
        named_free_list(&entries.named.lists[i]);
    return read;
}

static void write_problem(struct sink *sink, const struct problem *problem, int64_t first)
{
    const struct problem_case *only = &problem->cases[0];
    sink_format(sink, "%s = [", named_titles[NAME_VALUES]);
    for (size_t i = 0; i < only->values.count; i++) {
        sink_text(sink, i > 0 ? ", " : "");
        digits_print(sink, only->values.items[i]);
    }
    for (enum name name = NAME_STARTS; name <= NAME_ENDS; name++) {
        sink_format(sink, "]\n%s = [", named_titles[name]);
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
