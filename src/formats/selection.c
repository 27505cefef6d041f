#include "formats/selection.h"

#include <stdio.h>

#include "formats/audit.h"
#include "formats/choice.h"
#include "formats/csv/title.h"
#include "formats/frame.h"
#include "formats/readings/as_list.h"
#include "formats/readings/as_named.h"
#include "formats/readings/as_problem.h"
#include "formats/readings/as_table.h"

/* The first line with a value in it; or else the first line. */
static size_t first_with_value(const struct head *head)
{
    for (size_t i = 0; i < head->count; i++)
        if (head->lines[i].facts.values > 0)
            return i;
    return 0;
}

/* The one reading that layout= leaves, for any layout but a list. */
static struct reading reading_as_told(const struct parse *parse, const struct head *head)
{
    const struct layout *layout = parse->options.layout;
    const bool has_numbers = facts_are_numbers(&head->lines[head->count - 1].facts);
    struct reading reading =
        reading_at(GRAMMAR_PROBLEM, layout, has_numbers ? head->count - 1 : first_with_value(head));
    if (layout == &layout_named && !as_named_find(parse->scanner.source, head, &reading))
        reading = reading_at(GRAMMAR_NAMED, layout, 0);
    reading.rank = RANK_COUNTS;
    return reading;
}

/* Finds the readings that the first line of numbers is enough for. */
static bool find_counted(const struct parse *parse, const struct head *head,
                         struct reading_list *readings, struct error *error)
{
    const struct layout *layout = parse->options.layout;
    struct reading reading;
    if (layout && layout != &layout_list) {
        reading = reading_as_told(parse, head);
        return readings_add(readings, &reading, error);
    }
    if (as_named_find(parse->scanner.source, head, &reading) && reading.rank == RANK_COUNTS)
        return readings_add(readings, &reading, error);
    return layout || as_problem_find(parse, head, readings, error);
}

/* Finds the readings of values that have no counts, other than tables. */
static bool find_lists(const struct parse *parse, const struct head *head,
                       struct reading_list *readings, struct error *error)
{
    const size_t first = first_with_value(head);
    struct reading reading;
    if (as_named_find(parse->scanner.source, head, &reading) &&
        !readings_add(readings, &reading, error))
        return false;
    if (!as_list_find(parse, head, readings, error))
        return false;
    if (head->lines[first].facts.values == 0 && !parse->options.is_typed)
        return true;
    reading = reading_at(GRAMMAR_LIST, &layout_list, first);
    reading.end = first + 1;
    return head->lines[first].is_cut || readings_add(readings, &reading, error);
}

/* Audits the readings, and says whether one has passed that nothing can outrank. */
static bool audit_each(const struct head *head, struct reading_list *readings)
{
    bool is_settled = false;
    for (size_t i = 0; i < readings->count; i++) {
        struct reading *reading = &readings->items[i];
        reading->objection = audit_reading(head, reading);
        is_settled |= reading->rank == RANK_COUNTS && reading->objection.kind == OBJECTION_NONE;
    }
    return is_settled;
}

/* Steps 2 and 3. A file that plainly is a problem is read no further than its first lines. */
static bool find_readings(const struct parse *parse, struct head *head,
                          struct reading_list *readings, struct error *error)
{
    const struct reader_options *options = &parse->options;
    struct source *source = parse->scanner.source;
    const bool is_told = options->layout && options->layout != &layout_list;
    const bool wants_table = !is_told && (options->column || options->footer > 0);
    if (!head_begin(head, source, error))
        return false;
    if (head->count == 0)
        return true;
    if (!wants_table && !find_counted(parse, head, readings, error))
        return false;
    if (audit_each(head, readings) || is_told)
        return true;
    if (!head_complete(head, source, error) || !as_table_find(parse, head, readings, error) ||
        (!wants_table && !find_lists(parse, head, readings, error)))
        return false;
    audit_each(head, readings);
    return true;
}

static bool is_said(const struct parse *parse, const char *title)
{
    const struct reader_options *options = &parse->options;
    if (options->layout || options->column)
        return true;
    return !options->wants_problem &&
           (parse_is_table_file(parse) || title_match(title, NULL) != TITLE_OTHER);
}

/* Takes what step 5 needs from the head, and moves to where it begins. */
static bool prepare(struct parse *parse, const struct head *head, struct selection *selection,
                    struct error *error)
{
    const struct reading *reading = &selection->reading;
    const char *title = head_title_above(head, reading->first);
    selection->first = head->lines[reading->first];
    selection->is_said = is_said(parse, title);
    source_go_to(parse->scanner.source, selection->first.start);
    if (reading->grammar == GRAMMAR_TABLE && !reading->shape.is_one_row) {
        if (!column_choose(parse, &reading->shape, &selection->column, error))
            return false;
        title = selection->column.title;
    }
    snprintf(parse->current.values.title, TITLE_SIZE, "%.63s", title);
    scanner_start(&parse->scanner, parse->scanner.source, false);
    return true;
}

bool selection_make(struct parse *parse, struct selection *selection, struct error *error)
{
    struct source *source = parse->scanner.source;
    const uint64_t first_line = source->line;
    struct head head = {0};
    struct reading_list readings = {0};
    if (!frame_enter(source, parse->options.skip, error))
        return false;
    const struct source_mark top = source_hold(source);
    const bool is_made =
        find_readings(parse, &head, &readings, error) &&
        choice_make(parse, &head, &readings, first_line, &selection->reading, error) &&
        prepare(parse, &head, selection, error);
    source_release(source, top, true);
    readings_free(&readings);
    head_free(&head);
    return is_made;
}
