#include "formats/layouts/named_lists.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/text.h"
#include "formats/csv/title.h"

static void free_list(struct named_list *list)
{
    numbers_free(&list->values.list);
    sections_free_indexes(&list->indexes);
}

static bool holds_values(const struct named_list *list)
{
    return list->head.name == NAME_VALUES || list->head.name == NAME_OTHER;
}

static bool read_numbers(struct named_list *list, struct scanner *scanner, struct error *error)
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

static bool refuse_records(const struct source *source, struct error *error)
{
    error_set(error, "expected a list of numbers, found JSON records");
    error_hint(error, "save them as CSV, or take out one field as a list");
    return source_blame(source, 0, error);
}

static bool read_list(struct named_list *list, struct scanner *scanner, struct error *error)
{
    const struct token *culprit = &list->head.culprit;
    const bool is_bare = list->head.form == FORM_BARE;
    const bool may_repeat =
        !is_bare && list->head.word.line > 0 && source_peek(scanner->source, 0) == ';';
    if (culprit->line > 0)
        return declaration_refuse(scanner->source, culprit->line, culprit->text, error);
    if (declaration_opens_object(scanner))
        return refuse_records(scanner->source, error);
    const bool read = read_numbers(list, scanner, error);
    list->count = list->values.list.count + list->indexes.count;
    if (!read)
        return false;
    if (is_bare ? token_is_numeric(&scanner->token) : scanner->token.kind != TOKEN_CLOSE) {
        const char *expected = is_bare ? "a number" : "a number or the list's closing bracket";
        return holds_values(list) ? values_refuse(&list->values, scanner, expected, error)
                                  : scanner_refuse(scanner, expected, error);
    }
    if (may_repeat && list->count == 2) /* Rust's [0; 5] */
        return declaration_refuse(scanner->source, list->line, ";", error);
    if (!is_bare && !declaration_finish(scanner, &list->head, error))
        return false;
    return culprit->line == 0 ||
           declaration_refuse(scanner->source, culprit->line, culprit->text, error);
}

static bool is_titled(const struct named_list *list)
{
    const char *word = list->head.word.text;
    return title_match(word, NULL) != TITLE_OTHER || text_equal(word, "values") ||
           text_equal(word, "value");
}

static bool is_scalar(const struct named_list *list)
{
    return list->head.form == FORM_BARE && list->count <= 1;
}

/* Whether one list is likelier to be the values than another. */
static bool beats(const struct named_list *one, const struct named_list *other)
{
    if (one->line == 0 || other->line == 0)
        return one->line > 0;
    if (is_scalar(one) != is_scalar(other))
        return is_scalar(other);
    return (is_titled(one) && other->head.word.line > 0 && !is_titled(other)) ||
           title_beats(one->head.word.text, other->head.word.text, NULL);
}

static void swap_lists(struct named_list *one, struct named_list *other)
{
    const struct named_list kept = *one;
    *one = *other;
    *other = kept;
}

static void keep_other(struct named_lists *named, struct named_list *list)
{
    struct named_list *best = &named->lists[NAME_OTHER];
    if (beats(list, best))
        swap_lists(best, list);
    if (list->line > 0 && !is_scalar(list))
        named->unused = list->head.word;
    if (list->line > 0 && !beats(best, list))
        named->rival = (struct named_list){list->head, list->line, .count = list->count};
}

/* Leaves in `list` whatever is to be freed. */
static bool keep(struct named_lists *named, struct named_list *list, struct error *error)
{
    const struct source *source = named->parse->scanner.source;
    const enum name name = list->head.name;
    struct named_list *kept = &named->lists[name];
    if (name == NAME_OTHER) {
        keep_other(named, list);
        return true;
    }
    const bool is_size = name == NAME_N || name == NAME_M;
    if (is_size && list->count != 1)
        return FAIL_AT(error, source, list->line, "expected one number after %s, found %zu",
                       declaration_names[name], list->count);
    if (kept->line > 0 && list->nesting == kept->nesting &&
        !(is_size && kept->indexes.lowest.value == list->indexes.lowest.value)) {
        error_set(list->nesting > 0 ? &list->fault : error,
                  "%s is given twice: here and on line %" PRIu64, declaration_names[name],
                  kept->line);
        if (list->nesting == 0)
            return source_blame(source, list->line, error);
        error_place(&list->fault, source->name, list->line);
    }
    if (kept->line == 0 || list->nesting <= kept->nesting)
        swap_lists(kept, list);
    return true;
}

bool named_read(struct named_lists *named, const struct declaration *head, size_t nesting,
                struct error *error)
{
    struct scanner *scanner = &named->parse->scanner;
    const uint64_t line = scanner->token.line;
    struct named_list list = {*head, line, nesting,
                              .values = {named->parse->options.scale, .line = line},
                              .indexes.line = line};
    bool read = read_list(&list, scanner, &list.fault);
    named->is_open = head->form == FORM_BARE && holds_values(&list) &&
                     (list.count > 1 || is_titled(&list)) && !scanner->in_object;
    /* What may never be used keeps its fault to itself. */
    const bool is_spare = scanner->in_object ? head->name == NAME_OTHER || nesting > 0
                                             : head->name == NAME_OTHER &&
                                                   (is_scalar(&list) || list.head.culprit.line > 0);
    if (list.head.culprit.line > 0 && !scanner->in_object) {
        scanner_skip_line(scanner);
        scanner->depth = head->depth;
        scanner->token.kind = TOKEN_CLOSE;
    }
    if (!read && (!is_spare || list.fault.kind != ERROR_INVALID))
        *error = list.fault;
    else if (scanner->in_object && is_spare && is_scalar(&list) &&
             (nesting > 0 || !is_titled(&list)))
        read = true;
    else
        read = keep(named, &list, error);
    free_list(&list);
    return read;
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
    if (list->line > 0 && name == NAME_VALUES && list->count == 0)
        return FAIL_AT(error, scanner->source, list->line,
                       "expected a number, found an empty list");
    if (list->line == 0) {
        error_set(error, "expected a list named %s, found none", declaration_names[name]);
        if (other->line > 0)
            error_hint(error, "is '%s' meant to be it?", other->head.word.text);
        return source_blame(scanner->source, scanner->token.line, error);
    }
    /* Ends that do not match the starts get a message of their own. */
    return name == NAME_ENDS || named->lists[size].line == 0 || declared == (int64_t)list->count ||
           FAIL_AT(error, scanner->source, list->line,
                   "expected %s = %" PRId64 " numbers in %s, found %zu", declaration_names[size],
                   declared, declaration_names[name], list->count);
}

/* Without queries, the values are the one list that beats all others. */
static bool choose_values(struct named_lists *named, struct error *error)
{
    const struct source *source = named->parse->scanner.source;
    struct named_list *values = &named->lists[NAME_VALUES];
    const struct named_list *rival = values->line > 0 ? &named->lists[NAME_OTHER] : &named->rival;
    if (values->line == 0)
        swap_lists(values, &named->lists[NAME_OTHER]);
    if (named->has_records && (!is_titled(values) || is_scalar(values)))
        return refuse_records(source, error);
    if (named->missing.line > 0 && !is_titled(values))
        return FAIL_AT(error, source, named->missing.line,
                       "expected a list of numbers under '%s', found none", named->missing.text);
    if (rival->line == 0 || beats(values, rival))
        return true;
    if (rival->head.word.line == 0 || values->head.word.line == 0)
        error_set(error, "expected one list, found another here");
    else
        error_set(error, "expected one list, found both '%s' and '%s'", values->head.word.text,
                  rival->head.word.text);
    error_hint(error, "keep one; a problem's lists are named capacity, fromServer and toServer");
    return source_blame(source, rival->line, error);
}

bool named_assemble(struct named_lists *named, struct error *error)
{
    struct named_list *lists = named->lists;
    struct parsed_case *current = &named->parse->current;
    const bool has_queries = lists[NAME_STARTS].line > 0 || lists[NAME_ENDS].line > 0;
    if ((!has_queries && !choose_values(named, error)) ||
        !check_list(named, NAME_VALUES, NAME_N, error) ||
        (has_queries && (!check_list(named, NAME_STARTS, NAME_M, error) ||
                         !check_list(named, NAME_ENDS, NAME_M, error))))
        return false;
    const struct token *unused =
        lists[NAME_OTHER].count > 1 ? &lists[NAME_OTHER].head.word : &named->unused;
    if (unused->line > 0 && !(named->has_object && has_queries))
        PARSE_WARN(named->parse, unused->line, "the list '%s' is ignored", unused->text);
    const char *title = lists[NAME_VALUES].head.word.line > 0 ? lists[NAME_VALUES].head.word.text
                                                              : current->values.title;
    snprintf(lists[NAME_VALUES].values.title, sizeof current->values.title, "%s", title);
    current->values = lists[NAME_VALUES].values;
    current->length = lists[NAME_VALUES].count;
    current->starts = lists[NAME_STARTS].indexes;
    current->ends = lists[NAME_ENDS].indexes;
    for (enum name name = NAME_VALUES; name <= NAME_ENDS; name++)
        lists[name] = (struct named_list){0};
    return !has_queries || sections_pair_up(named->parse, error);
}

void named_free(struct named_lists *named)
{
    for (size_t i = 0; i < COUNT_OF(named->lists); i++)
        free_list(&named->lists[i]);
}
