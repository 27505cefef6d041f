#include "formats/layouts/named_lists.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "formats/csv/title.h"
#include "formats/foreign.h"

const char *const named_titles[] = {"capacity", "fromServer", "toServer", "n", "m", NULL};

enum name named_name_of(const char *word)
{
    static const char *const plurals[] = {"capacities", "fromServers", "toServers", NULL};
    char plain[sizeof((struct token *)NULL)->text];
    size_t length = 0;
    if (text_starts_with(word, "self.") || text_starts_with(word, "this."))
        word += strlen("self.");
    for (; *word; word++)
        if (!strchr("_- \t*", *word))
            plain[length++] = *word;
    plain[length] = '\0';
    const int plural = text_find(plurals, plain);
    const int found = plural >= 0 ? plural : text_find(named_titles, plain);
    return found < 0 ? NAME_OTHER : (enum name)found;
}

static bool read_values(struct values *values, struct scanner *scanner, struct error *error)
{
    size_t count;
    bool read = values_take(values, scanner, &count, error);
    while (read && count > 0)
        read = values_read(values, scanner, LANE_BATCH, false, &count, error);
    return read;
}

static bool read_indexes(struct indexes *indexes, struct scanner *scanner, struct error *error)
{
    return scanner->token.kind != TOKEN_NUMBER ||
           (indexes_add(indexes, scanner, &scanner->token.value, 1, error) &&
            indexes_read(indexes, scanner, UINT64_MAX, error));
}

bool named_read_list(struct parse *parse, struct named_list *list, struct error *error)
{
    struct scanner *scanner = &parse->scanner;
    const bool holds_values = list->name == NAME_VALUES || list->name == NAME_OTHER;
    list->values.scale = parse->options.scale;
    list->values.line = list->indexes.line = list->line;
    if (holds_values)
        values_warn_of_split(scanner, &parse->options);
    const bool read = scanner_allow_commas(scanner, list->is_bare, error) &&
                      (holds_values ? read_values(&list->values, scanner, error)
                                    : read_indexes(&list->indexes, scanner, error));
    list->count = list->values.list.count + list->indexes.count;
    if (!read ||
        (list->is_bare ? !token_is_numeric(&scanner->token) : scanner->token.kind == TOKEN_CLOSE))
        return read;
    const char *expected = list->is_bare ? "a number" : SECTIONS_LIST_GOES_ON;
    return holds_values ? values_refuse(&list->values, scanner, expected, error)
                        : scanner_refuse(scanner, expected, error);
}

static void swap_lists(struct named_list *one, struct named_list *other)
{
    const struct named_list kept = *one;
    *one = *other;
    *other = kept;
}

bool named_is_titled(const struct named_list *list)
{
    const char *word = list->word.text;
    return title_match(word, NULL) > TITLE_CONTAINS || text_equal(word, "values") ||
           text_equal(word, "value");
}

/* How likely a list under NAME_OTHER is to be the values. One number, as in "first": 1, is last. */
static int rank(const struct named_list *list)
{
    if (list->line == 0)
        return 0;
    return list->is_bare && list->count <= 1 ? 1 : 2 + named_is_titled(list);
}

static void keep_other(struct named_lists *named, struct named_list *list)
{
    if (rank(list) > rank(&named->lists[NAME_OTHER]))
        swap_lists(&named->lists[NAME_OTHER], list);
    if (rank(list) > named->runner_up_rank) {
        named->runner_up = list->word;
        named->runner_up_rank = rank(list);
    }
}

bool named_keep(struct named_lists *named, struct named_list *list, struct error *error)
{
    const struct source *source = named->parse->scanner.source;
    struct named_list *kept = &named->lists[list->name];
    if (list->name == NAME_OTHER) {
        keep_other(named, list);
        return true;
    }
    const char *title = named_titles[list->name];
    const bool is_size = list->name == NAME_N || list->name == NAME_M;
    if (is_size && list->count != 1)
        return FAIL_AT(error, source, list->line, "expected one number after %s, found %zu", title,
                       list->count);
    if (kept->line > 0 && list->nesting == kept->nesting &&
        !(is_size && kept->indexes.lowest.value == list->indexes.lowest.value)) {
        error_set(list->nesting > 0 ? &list->fault : error,
                  "%s is given twice: here and on line %" PRIu64, title, kept->line);
        if (list->nesting == 0)
            return source_blame(source, list->line, error);
        error_place(&list->fault, source->name, list->line);
    }
    if (kept->line == 0 || list->nesting <= kept->nesting)
        swap_lists(kept, list);
    return true;
}

static bool check_list(const struct named_lists *named, enum name name, enum name size,
                       struct error *error)
{
    const struct scanner *scanner = &named->parse->scanner;
    const struct named_list *list = &named->lists[name];
    const struct named_list *other = &named->lists[NAME_OTHER];
    const int64_t declared = named->lists[size].indexes.lowest.value;
    if (*list->fault.message) {
        *error = list->fault;
        return false;
    }
    if (list->line == 0 || (name == NAME_VALUES && list->count == 0)) {
        error_set(error, "expected a list named %s, found %s", named_titles[name],
                  list->line > 0 ? "an empty one" : "none");
        if (other->line > 0)
            error_hint(error, "is '%s' meant to be it?", other->word.text);
        return source_blame(scanner->source, scanner->token.line, error);
    }
    /* Ends that do not match the starts get a message of their own. */
    return name == NAME_ENDS || named->lists[size].line == 0 || declared == (int64_t)list->count ||
           FAIL_AT(error, scanner->source, list->line,
                   "expected %s = %" PRId64 " numbers in %s, found %zu", named_titles[size],
                   declared, named_titles[name], list->count);
}

/* Without the statement's names, the one list under another is bare values. */
static bool promote_other(struct named_lists *named, struct error *error)
{
    struct named_list *other = &named->lists[NAME_OTHER];
    if (other->line > 0 && named->runner_up_rank == rank(other)) {
        error_set(error, "expected one list, found both '%s' and '%s'", other->word.text,
                  named->runner_up.text);
        error_hint(error, "a problem's lists are named capacity, fromServer and toServer");
        return source_blame(named->parse->scanner.source, named->runner_up.line, error);
    }
    if (named->has_records && other->line == 0)
        return foreign_refuse_records(named->parse->scanner.source, error);
    if (named->has_records && !named_is_titled(other))
        request_warn(&named->parse->options, named->parse->scanner.source, other->line, "",
                     "the list '%s' is taken; JSON records are not read", other->word.text);
    swap_lists(&named->lists[NAME_VALUES], other);
    return true;
}

static void warn_of_unused(const struct named_lists *named)
{
    const struct named_list *other = &named->lists[NAME_OTHER];
    const struct token *word = other->count > 1            ? &other->word
                               : named->runner_up_rank > 1 ? &named->runner_up
                                                           : NULL;
    if (word)
        request_warn(&named->parse->options, named->parse->scanner.source, word->line, "",
                     "the list '%s' is ignored", word->text);
}

bool named_assemble(struct named_lists *named, struct error *error)
{
    struct named_list *lists = named->lists;
    struct parsed_case *current = &named->parse->current;
    const bool has_queries = lists[NAME_STARTS].line > 0 || lists[NAME_ENDS].line > 0;
    if (lists[NAME_VALUES].line == 0 && !has_queries && !promote_other(named, error))
        return false;
    if (!check_list(named, NAME_VALUES, NAME_N, error) ||
        (has_queries && (!check_list(named, NAME_STARTS, NAME_M, error) ||
                         !check_list(named, NAME_ENDS, NAME_M, error))))
        return false;
    if (!named->has_object || !has_queries)
        warn_of_unused(named);
    current->values = lists[NAME_VALUES].values;
    current->length = lists[NAME_VALUES].count;
    current->starts = lists[NAME_STARTS].indexes;
    current->ends = lists[NAME_ENDS].indexes;
    snprintf(current->values.title, sizeof current->values.title, "%s",
             lists[NAME_VALUES].word.text);
    for (enum name name = NAME_VALUES; name <= NAME_ENDS; name++)
        lists[name] = (struct named_list){0};
    return !has_queries || sections_pair_up(named->parse, error);
}

void named_free_list(struct named_list *list)
{
    numbers_free(&list->values.list);
    indexes_free(&list->indexes);
}
