#include "formats/layouts/shelf.h"

#include <inttypes.h>
#include <stdio.h>

#include "formats/csv/title.h"
#include "formats/layouts/sections.h"

/* How likely a list is to be the values. One that is unreadable has a place here so that it is not
 * passed over for a list that is worse. */
enum claim { CLAIM_ONE_NUMBER, CLAIM_UNTITLED, CLAIM_UNREADABLE, CLAIM_VALUE, CLAIM_TITLED };

static const char *name_of(const struct named_list *list)
{
    return list->declaration.name.text;
}

static bool is_nameless(const struct named_list *list)
{
    return list->declaration.name.line == 0;
}

static enum claim claim_of(const struct named_list *list)
{
    if (list->is_unreadable)
        return CLAIM_UNREADABLE;
    if (list->declaration.form == FORM_NUMBERS && list->count <= 1)
        return CLAIM_ONE_NUMBER;
    if (title_match(name_of(list), NULL) != TITLE_OTHER)
        return CLAIM_TITLED;
    return title_is_value(name_of(list)) ? CLAIM_VALUE : CLAIM_UNTITLED;
}

static bool beats(const struct named_list *one, const struct named_list *other)
{
    if (one->line == 0 || other->line == 0)
        return one->line > 0;
    if (one->declaration.role != ROLE_OTHER && other->declaration.role != ROLE_OTHER)
        return one->nesting < other->nesting;
    if (claim_of(one) != claim_of(other)) /* a list without a name may be the rest of another */
        return claim_of(one) > claim_of(other) && !is_nameless(other);
    return title_beats(name_of(one), name_of(other), NULL);
}

static void describe_tie(const struct shelf *shelf, struct named_list *kept,
                         const struct named_list *rival)
{
    struct error *fault = &kept->fault;
    const enum role role = rival->declaration.role;
    const bool has_same_name = !is_nameless(rival) && strcmp(name_of(rival), name_of(kept)) == 0;
    if (role != ROLE_OTHER || has_same_name)
        error_set(fault, "%s is given twice: here and on line %" PRIu64,
                  has_same_name ? name_of(rival) : declaration_roles[role], kept->line);
    else if (is_nameless(rival) || is_nameless(kept))
        error_set(fault, "expected one list, found another here");
    else
        error_set(fault, "expected one list, found both '%s' and '%s'", name_of(kept),
                  name_of(rival));
    error_hint(fault, "keep one of them%s",
               role == ROLE_OTHER && !has_same_name
                   ? ", or give only the right one the name 'heights'"
                   : "");
    source_blame(shelf->parse->scanner.source, rival->line, fault);
}

void named_list_free(struct named_list *list)
{
    numbers_free(&list->values.list);
    indexes_free(&list->indexes);
    indexes_free(&list->ends);
}

/* Those that `prefix` prints beside the values. */
static bool is_row_of_sums(const struct named_list *list)
{
    static const char *const rows[] = {"right", "left", "sum", NULL};
    return text_find(rows, name_of(list)) >= 0;
}

/* Leaves the better of two lists in `kept`, and frees the other. */
static void keep_better(struct shelf *shelf, struct named_list *kept, struct named_list *list)
{
    const enum role role = list->declaration.role;
    /* A fault may be a tie with a third list, which a better title need not settle. */
    const bool keeps_tie =
        *kept->fault.message && role == ROLE_OTHER && claim_of(list) == claim_of(kept);
    if (beats(list, kept) && !keeps_tie) {
        const struct named_list beaten = *kept;
        *kept = *list;
        *list = beaten;
    }
    const bool is_size = role > ROLE_QUERIES && role != ROLE_OTHER;
    const bool is_repeat = is_size && list->indexes.lowest.value == kept->indexes.lowest.value;
    if (list->line > 0 && !beats(kept, list) && !is_repeat && !*kept->fault.message)
        describe_tie(shelf, kept, list);
    if (list->values.list.count > 1 && !is_row_of_sums(list))
        shelf->unused = list->declaration.name;
    named_list_free(list);
}

void shelf_put(struct shelf *shelf, struct named_list *list)
{
    keep_better(shelf, &shelf->lists[list->declaration.role], list);
}

static bool has(const struct shelf *shelf, enum role role)
{
    return shelf->lists[role].line > 0;
}

static bool has_server_queries(const struct shelf *shelf)
{
    return has(shelf, ROLE_FROM_SERVER) || has(shelf, ROLE_TO_SERVER);
}

static bool has_other_queries(const struct shelf *shelf)
{
    return has(shelf, ROLE_QUERIES) || has(shelf, ROLE_FROM) || has(shelf, ROLE_TO);
}

bool shelf_has_values(const struct shelf *shelf)
{
    return has(shelf, ROLE_CAPACITY) ||
           (has(shelf, ROLE_OTHER) && !shelf->lists[ROLE_OTHER].is_unreadable);
}

bool shelf_is_complete(const struct shelf *shelf)
{
    const struct named_list *other = &shelf->lists[ROLE_OTHER];
    if (has(shelf, ROLE_CAPACITY) && has(shelf, ROLE_FROM_SERVER) && has(shelf, ROLE_TO_SERVER))
        return true;
    const bool has_queries =
        has(shelf, ROLE_QUERIES) || (has(shelf, ROLE_FROM) && has(shelf, ROLE_TO));
    return other->line > 0 &&
           (is_nameless(other) || (has_queries && claim_of(other) == CLAIM_TITLED));
}

/* Fails if a list is missing or has a fault. */
static bool check_list(const struct shelf *shelf, enum role role, struct error *error)
{
    const struct named_list *list = &shelf->lists[role];
    const struct named_list *other = &shelf->lists[ROLE_OTHER];
    const struct scanner *scanner = &shelf->parse->scanner;
    if (*list->fault.message)
        *error = list->fault;
    if (list->line > 0)
        return !*list->fault.message;
    const bool wants_any = role == ROLE_CAPACITY && !has_server_queries(shelf);
    error_set(error, "expected a list %s%s, found none", wants_any ? "of numbers" : "named ",
              wants_any ? "" : declaration_roles[role]);
    if (other->count > 0 && !is_nameless(other) && has_server_queries(shelf))
        error_hint(error, "is '%s' meant to be it?", name_of(other));
    return source_blame(scanner->source, scanner->token.line, error);
}

/* Fails if n or m was given, and is not the list's length. */
static bool check_size(const struct shelf *shelf, enum role role, enum role size,
                       struct error *error)
{
    const struct named_list *list = &shelf->lists[role];
    const int64_t declared = shelf->lists[size].indexes.lowest.value;
    if (!has(shelf, size))
        return true;
    if (!check_list(shelf, size, error))
        return false;
    return declared == (int64_t)list->count ||
           FAIL_AT(error, shelf->parse->scanner.source, list->line,
                   "expected %s = %" PRId64 " %s in %s, found %zu", declaration_roles[size],
                   declared, role == ROLE_QUERIES ? "pairs" : "numbers",
                   is_nameless(list) ? "the list" : name_of(list), list->count);
}

static void move_indexes(struct indexes *from, struct indexes *to)
{
    *to = *from;
    *from = (struct indexes){0};
}

bool shelf_take_queries(struct shelf *shelf, struct error *error)
{
    struct named_list *lists = shelf->lists;
    struct parse *parse = shelf->parse;
    enum role starts = has_server_queries(shelf) ? ROLE_FROM_SERVER : ROLE_FROM;
    enum role ends = has_server_queries(shelf) ? ROLE_TO_SERVER : ROLE_TO;
    if (starts == ROLE_FROM && !has(shelf, ROLE_FROM) && !has(shelf, ROLE_TO))
        starts = ends = ROLE_QUERIES;
    else if (starts == ROLE_FROM && has(shelf, ROLE_QUERIES))
        return FAIL_AT(error, parse->scanner.source, lists[ROLE_QUERIES].line,
                       "the queries are given twice: here, and as from and to");
    if (!check_list(shelf, starts, error) || !check_list(shelf, ends, error) ||
        !check_size(shelf, starts, ROLE_M, error))
        return false;
    if (starts != ROLE_FROM_SERVER && has(shelf, ROLE_FIRST))
        parse->first = lists[ROLE_FIRST].indexes.lowest.value;
    move_indexes(&lists[starts].indexes, &parse->current.starts);
    move_indexes(ends == ROLE_QUERIES ? &lists[ends].ends : &lists[ends].indexes,
                 &parse->current.ends);
    return true;
}

/* Heights with queries are a minecraft problem, counted from 1. */
static bool begin_heights(struct shelf *shelf, struct error *error)
{
    struct parse *parse = shelf->parse;
    const struct named_list *values = &shelf->lists[ROLE_CAPACITY];
    if (title_model(name_of(values)) != &minecraft_model) {
        error_set(error, "there are queries, but the name of the values does not say which problem "
                         "they belong to");
        error_hint(error,
                   "name the lists heights and queries; or capacity, fromServer and toServer");
        return source_blame(parse->scanner.source, values->line, error);
    }
    parse->current.has_heights = true;
    parse->model = parse->options.model ? parse->options.model : &minecraft_model;
    parse->first = shelf_first_of_heights(parse);
    return true;
}

bool shelf_take_case(struct shelf *shelf, struct error *error)
{
    struct named_list *values = &shelf->lists[ROLE_CAPACITY];
    struct named_list *other = &shelf->lists[ROLE_OTHER];
    struct parsed_case *current = &shelf->parse->current;
    const bool is_server = has_server_queries(shelf);
    const bool has_queries = is_server || has_other_queries(shelf);
    if (!is_server) {
        keep_better(shelf, values, other);
        *other = (struct named_list){0};
    } else if (other->count > 1) {
        shelf->unused = other->declaration.name;
    }
    if (!check_list(shelf, ROLE_CAPACITY, error) ||
        !check_size(shelf, ROLE_CAPACITY, ROLE_N, error))
        return false;
    if (values->count == 0)
        return FAIL_AT(error, shelf->parse->scanner.source, values->line,
                       "expected a number, found an empty list");
    if (has_queries &&
        !((is_server || begin_heights(shelf, error)) && shelf_take_queries(shelf, error)))
        return false;
    /* A problem in JSON may well come with its answers. */
    if (shelf->unused.line > 0 && !(shelf->has_object && has_queries))
        PARSE_WARN(shelf->parse, shelf->unused.line, "the list '%s' is ignored",
                   shelf->unused.text);
    snprintf(values->values.title, TITLE_SIZE, "%s",
             is_nameless(values) ? current->values.title : name_of(values));
    current->values = values->values;
    current->length = values->count;
    values->values.list = (struct numbers){0};
    return !has_queries || sections_pair_up(shelf->parse, error);
}

void shelf_free(struct shelf *shelf)
{
    for (size_t i = 0; i < COUNT_OF(shelf->lists); i++)
        named_list_free(&shelf->lists[i]);
}
