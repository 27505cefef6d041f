#include "formats/readings/as_named.h"

#include "formats/layouts/declaration.h"

static struct declaration find_on(struct source *source, const struct head_line *line)
{
    struct scanner scanner;
    if (line->facts.words == 0 && !line->facts.has_code)
        return (struct declaration){.form = FORM_NONE};
    source_go_to(source, line->start);
    scanner_start(&scanner, source, false);
    return declaration_find(&scanner);
}

/* Numbers right after a name are a list if there are several. After a title for values one is
 * enough, and they may go on below; other names may be labels, as in "Sample: 3 2". */
static bool is_bare_list(const struct declaration *declaration, const struct head *head,
                         size_t index)
{
    const struct facts *line = &head->lines[index].facts;
    const bool is_last = index + 1 == head->count;
    const bool goes_on = !is_last && facts_are_values(&head->lines[index + 1].facts);
    if (declaration->form != FORM_NUMBERS || line->last_values == 0)
        return false;
    if (declaration_names_values(declaration))
        return line->last_values > 1 || is_last || goes_on;
    return line->last_values > 1 && (!goes_on || line->ends_open || declaration->sign == '=');
}

/* Where a run of such lists, and of the numbers that they wrap into, comes to an end. */
static size_t end_of_bare_lists(struct source *source, const struct head *head, size_t first)
{
    for (size_t i = first + 1; i < head->count; i++)
        if (!facts_are_values(&head->lines[i].facts) &&
            find_on(source, &head->lines[i]).form == FORM_NONE)
            return i;
    return NO_LINE;
}

static enum rank rank_of(const struct declaration *declaration, const struct head *head,
                         size_t index)
{
    if (declaration->is_sure)
        return RANK_COUNTS;
    if (is_bare_list(declaration, head, index))
        return RANK_NAME;
    return declaration->form == FORM_LIST ? RANK_BRACKETS : RANK_LAST_RESORT;
}

bool as_named_find(struct source *source, const struct head *head, struct reading *reading)
{
    size_t start = NO_LINE; /* of the lines that belong to a later list: "n = 3", "int main() {" */
    *reading = reading_at(GRAMMAR_NAMED, &layout_named, NO_LINE);
    for (size_t i = 0; i < head->count && reading->rank != RANK_COUNTS; i++) {
        const struct head_line *line = &head->lines[i];
        const struct declaration declaration = find_on(source, line);
        const enum rank rank = rank_of(&declaration, head, i);
        const bool has_role = declaration.form != FORM_NONE && declaration.role != ROLE_OTHER;
        if (has_role || declaration.sign == '=' || line->facts.leaves_open || rank == RANK_NAME)
            start = size_min(start, i);
        if (rank <= reading->rank && !(reading->first == NO_LINE && line->facts.has_list))
            continue;
        reading->rank = rank;
        reading->first = size_min(start, i);
        reading->end = rank == RANK_NAME ? end_of_bare_lists(source, head, i) : NO_LINE;
    }
    return reading->first != NO_LINE;
}
