/* getMinCost's arguments as statements, JSON and source code write them:
 *
 *     n = 3, m = 3       capacity [] size n = 4       {"capacity": [2, 7], …}
 *     capacity = [2, 7, 10]       toServer [3,0,1]       int heights[] = {10, 8, 9};
 *
 * The data is a run of numbers and lists, each of which belongs to the last name before it. */
#include "formats/layouts/layout_named.h"

#include <inttypes.h>
#include <string.h>

#include "base/text.h"
#include "formats/csv/dialect.h"
#include "formats/layouts/sections.h"
#include "io/digits.h"

enum name { NAME_VALUES, NAME_STARTS, NAME_ENDS, NAME_N, NAME_M, NAME_OTHER, NAME_NONE };

static const char *const titles[] = {"capacity", "fromServer", "toServer", "n", "m", NULL};

struct entries {
    struct scanner *scanner;
    enum name name;                          /* the one that the next list belongs to */
    struct token name_token;                 /* the word itself */
    bool assigned;                           /* an = or a : has come since */
    struct index_list lists[NAME_OTHER + 1]; /* a line of 0 means that one was not given */
    struct token other_name;                 /* of the list under NAME_OTHER */
    bool other_is_bare;                      /* it had no brackets */
};

static enum name name_of(const char *word)
{
    char plain[sizeof((struct token *)NULL)->text];
    size_t length = 0;
    for (; *word; word++)
        if (*word != '_' && *word != '-')
            plain[length++] = *word;
    plain[length] = '\0';
    const int found = text_equal(plain, "capacities") ? NAME_VALUES : text_find(titles, plain);
    return found < 0 ? NAME_OTHER : (enum name)found;
}

static bool is_name(const struct token *token)
{
    return token->kind == TOKEN_WORD && text_is_letter(token->text[0]);
}

/* Whether a word before bare numbers, with no = between, is their title rather than a damaged first
 * value. Above them any word without a digit will do; beside them it must name the values. */
static bool is_title(const struct token *word, uint64_t list_line)
{
    if (word->line == list_line)
        return dialect_title_score(word->text, NULL) > 0;
    return (is_name(word) || (unsigned char)word->text[0] >= 0xc3) &&
           !strpbrk(word->text, "0123456789");
}

bool named_recognise(struct scanner *scanner)
{
    struct error ignored;
    const struct token *token = &scanner->token;
    if (!scanner_next(scanner, &ignored))
        return false;
    if (token->kind == TOKEN_OPEN)
        return token->text[0] == '{' && scanner_next(scanner, &ignored) && is_name(token);
    const uint64_t line = token->line;
    enum name name = NAME_NONE;
    for (size_t words = 0; is_name(token) && token->commas == 0 && token->line == line; words++) {
        name = name_of(token->text);
        if (words == 4 || !scanner_next(scanner, &ignored))
            return false;
    }
    if (name == NAME_NONE || token->commas > 0)
        return false;
    const bool assigned = token->kind == TOKEN_EQUALS;
    if (assigned && name != NAME_OTHER)
        return true;
    if (assigned && !scanner_next(scanner, &ignored))
        return false;
    /* A header has brackets too: "capacity (GB)", "Survey (2024)". */
    if (token->kind == TOKEN_OPEN && (assigned || token->text[0] != '('))
        return scanner_next(scanner, &ignored) && !is_name(token);
    if (token->kind == TOKEN_OPEN)
        return name != NAME_OTHER && scanner_next(scanner, &ignored) &&
               token->kind == TOKEN_NUMBER && scanner_next(scanner, &ignored) &&
               (token->kind == TOKEN_NUMBER || token->commas > 0);
    /* A row of values under its name, as opposed to a column. */
    return name <= NAME_ENDS && token->kind == TOKEN_NUMBER && token->line == line;
}

static bool refuse_token(struct scanner *scanner, const struct token *token, const char *expected,
                         struct error *error)
{
    scanner->token = *token;
    return scanner_refuse(scanner, expected, error);
}

/* Reads numbers, from the current token up to one that is something else. */
static bool read_numbers(struct scanner *scanner, struct index_list *list, struct error *error)
{
    while (scanner->token.kind == TOKEN_NUMBER) {
        int64_t value;
        size_t count;
        if (!sections_add_index(list, &scanner->token, error) ||
            !scanner_numbers(scanner, &value, 1, &count, error))
            return false;
    }
    return true;
}

static void swap_lists(struct index_list *one, struct index_list *other)
{
    const struct index_list kept = *one;
    *one = *other;
    *other = kept;
}

static bool keep_other(struct entries *entries, struct index_list *list, bool bare,
                       struct error *error)
{
    struct index_list *kept = &entries->lists[NAME_OTHER];
    const bool kept_is_scalar = entries->other_is_bare && kept->indexes.count == 1;
    if (kept->line > 0 && bare && list->indexes.count == 1)
        return true; /* such as "first": 1 */
    if (kept->line > 0 && !kept_is_scalar) {
        error_set(error, "expected one list, found both '%s' and '%s'", entries->other_name.text,
                  entries->name_token.text);
        error_hint(error, "a problem's lists are named capacity, fromServer and toServer");
        return source_blame(entries->scanner->source, list->line, error);
    }
    swap_lists(kept, list);
    entries->other_name = entries->name_token;
    entries->other_is_bare = bare;
    return true;
}

/* Files `list` under the current name, and leaves in it whatever is to be freed. */
static bool keep(struct entries *entries, struct index_list *list, bool bare, struct error *error)
{
    const enum name name = entries->name;
    struct index_list *kept = &entries->lists[name];
    const bool is_size = name == NAME_N || name == NAME_M;
    entries->name = NAME_NONE;
    if (name == NAME_OTHER)
        return keep_other(entries, list, bare, error);
    if (is_size && list->indexes.count != 1)
        return FAIL_AT(error, entries->scanner->source, list->line,
                       "expected one number after %s, found %zu", titles[name],
                       list->indexes.count);
    if (kept->line > 0 && !(is_size && kept->lowest.value == list->lowest.value))
        return FAIL_AT(error, entries->scanner->source, list->line,
                       "%s is given twice: here and on line %" PRIu64, titles[name], kept->line);
    swap_lists(kept, list);
    return true;
}

/* Ends a list whose numbers have been read. */
static bool end_list(struct entries *entries, struct index_list *list, bool bare,
                     struct error *error)
{
    struct scanner *scanner = entries->scanner;
    const struct token *token = &scanner->token;
    if (!bare && !sections_close_list(scanner, error))
        return false;
    /* The brackets of "capacity[] size" and of "heights[7] =" are part of the name. */
    if (!bare && !entries->assigned && (list->indexes.count == 0 || token->kind == TOKEN_EQUALS))
        return true;
    /* Several lines of numbers under a mere title may be a problem, not to be run together. */
    const bool spans_lines = token->kind == TOKEN_END && token->line > list->line;
    if (bare && entries->name == NAME_OTHER && !entries->assigned &&
        (spans_lines || !is_title(&entries->name_token, list->line)))
        return refuse_token(scanner, &entries->name_token, "a number", error);
    return keep(entries, list, bare, error);
}

/* Reads the list that starts at the current token, and the token after it. */
static bool read_list(struct entries *entries, struct error *error)
{
    struct scanner *scanner = entries->scanner;
    const struct token start = scanner->token;
    if (start.kind == TOKEN_OPEN && !scanner_next(scanner, error))
        return false;
    if (start.kind == TOKEN_OPEN && start.text[0] == '{' && is_name(&scanner->token))
        return true; /* a JSON object begins */
    if (entries->name == NAME_NONE)
        return refuse_token(scanner, &start, "a list's name", error);
    struct index_list list = {.line = start.line};
    const bool read = read_numbers(scanner, &list, error) &&
                      end_list(entries, &list, start.kind != TOKEN_OPEN, error);
    numbers_free(&list.indexes);
    return read;
}

static bool read_entries(struct entries *entries, struct error *error)
{
    struct scanner *scanner = entries->scanner;
    const struct token *token = &scanner->token;
    bool read = scanner_next(scanner, error);
    bool after_bare_list = false;
    while (read && token->kind != TOKEN_END) {
        if (token->kind == TOKEN_OPEN || token->kind == TOKEN_NUMBER) {
            after_bare_list = token->kind == TOKEN_NUMBER;
            read = read_list(entries, error);
            continue;
        }
        const struct token word = *token;
        if (word.kind == TOKEN_WORD && word.status != NUMBER_NONE)
            return scanner_refuse(scanner, "a number", error);
        if (word.kind == TOKEN_WORD) {
            entries->name = name_of(word.text);
            entries->name_token = word;
        }
        entries->assigned = word.kind == TOKEN_EQUALS;
        read = scanner_next(scanner, error);
        /* Without brackets, a stray word cannot be told from a damaged value. */
        if (read && word.kind == TOKEN_WORD && after_bare_list && entries->name == NAME_OTHER &&
            (token->kind == TOKEN_NUMBER || token->kind == TOKEN_END))
            return refuse_token(scanner, &word, "a number", error);
        after_bare_list = false;
    }
    return read;
}

static bool check_size(const struct entries *entries, enum name size, enum name name,
                       struct error *error)
{
    const struct index_list *list = &entries->lists[name];
    const int64_t declared = entries->lists[size].lowest.value;
    if (entries->lists[size].line == 0 || list->line == 0 ||
        declared == (int64_t)list->indexes.count)
        return true;
    return FAIL_AT(error, entries->scanner->source, list->line,
                   "expected %s = %" PRId64 " numbers in %s, found %zu", titles[size], declared,
                   titles[name], list->indexes.count);
}

static bool refuse_missing(const struct entries *entries, enum name name, struct error *error)
{
    error_set(error, "expected a list named %s, found %s", titles[name],
              entries->lists[name].line > 0 ? "an empty one" : "none");
    if (entries->lists[NAME_OTHER].line > 0)
        error_hint(error, "is '%s' meant to be it?", entries->other_name.text);
    return source_blame(entries->scanner->source, entries->scanner->token.line, error);
}

static bool assemble(struct entries *entries, struct parse *parse, struct error *error)
{
    struct parsed_case *current = &parse->current;
    struct index_list *lists = entries->lists;
    const bool has_queries = lists[NAME_STARTS].line > 0 || lists[NAME_ENDS].line > 0;
    if (lists[NAME_VALUES].line == 0 && lists[NAME_OTHER].line == 0 && !has_queries &&
        entries->name != NAME_NONE)
        return refuse_token(entries->scanner, &entries->name_token, "a number", error);
    if (lists[NAME_VALUES].line == 0 && !has_queries)
        swap_lists(&lists[NAME_VALUES], &lists[NAME_OTHER]);
    if (lists[NAME_VALUES].indexes.count == 0)
        return refuse_missing(entries, NAME_VALUES, error);
    for (enum name name = NAME_STARTS; name <= NAME_ENDS && has_queries; name++)
        if (lists[name].line == 0)
            return refuse_missing(entries, name, error);
    if (!check_size(entries, NAME_N, NAME_VALUES, error) ||
        !check_size(entries, NAME_M, NAME_STARTS, error))
        return false;
    if (lists[NAME_OTHER].indexes.count > 1)
        request_warn(&parse->options, parse->scanner.source, lists[NAME_OTHER].line, "",
                     "the list '%s' is ignored", entries->other_name.text);
    current->values = lists[NAME_VALUES].indexes;
    current->length = current->values.count;
    current->values_line = lists[NAME_VALUES].line;
    lists[NAME_VALUES].indexes = (struct numbers){0};
    swap_lists(&current->starts, &lists[NAME_STARTS]);
    swap_lists(&current->ends, &lists[NAME_ENDS]);
    return !has_queries || sections_pair_up(parse, error);
}

static bool read_case(struct parse *parse, struct error *error)
{
    struct entries entries = {.scanner = &parse->scanner, .name = NAME_NONE};
    const bool read = read_entries(&entries, error) && assemble(&entries, parse, error);
    for (size_t i = 0; i < COUNT_OF(entries.lists); i++)
        numbers_free(&entries.lists[i].indexes);
    return read;
}

static void write_problem(struct sink *sink, const struct problem *problem, int64_t first)
{
    const struct problem_case *only = &problem->cases[0];
    sink_format(sink, "%s = [", titles[NAME_VALUES]);
    for (size_t i = 0; i < only->values.count; i++) {
        sink_text(sink, i > 0 ? ", " : "");
        digits_print(sink, only->values.items[i]);
    }
    for (enum name name = NAME_STARTS; name <= NAME_ENDS; name++) {
        sink_format(sink, "]\n%s = [", titles[name]);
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
