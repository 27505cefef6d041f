#include "formats/choice.h"

#include <inttypes.h>

#include "formats/audit.h"

enum { SENTENCE_WORDS = 5 };

struct choice {
    const struct parse *parse;
    const struct source *source;
    const struct head *head;
    const struct reading_list *readings;
    uint64_t first_line;
};

static bool is_audited(const struct reading *reading)
{
    return reading->objection.kind == OBJECTION_NONE;
}

/* A reading that fails before another begins is only that one's titles. */
static bool is_in_running(const struct choice *choice, const struct reading *reading)
{
    for (size_t i = 0; i < choice->readings->count; i++) {
        const struct reading *later = &choice->readings->items[i];
        const bool has_values = later->rows > 0 || later->grammar != GRAMMAR_TABLE;
        const bool is_serious = later->rank > RANK_BRACKETS && has_values && is_audited(later);
        if (is_serious && later != reading && reading->end <= later->first)
            return false;
    }
    return is_audited(reading);
}

static bool has_delimiter(const struct reading *reading)
{
    const char delimiter = reading->shape.delimiter;
    return reading->grammar == GRAMMAR_TABLE && delimiter != DELIMITER_BLANKS &&
           delimiter != DELIMITER_NONE;
}

/* Whether two readings of one rank need the user to choose. Of two delimiters the stronger wins,
 * since a comma may be a decimal mark; and a single column is the same as a table and as a list. */
static bool differ(const struct reading *best, const struct reading *other)
{
    const bool is_same_column =
        best->shape.delimiter == DELIMITER_NONE && other->grammar == GRAMMAR_LIST;
    return best->rank > RANK_LAST_RESORT && !is_same_column &&
           !(has_delimiter(best) && has_delimiter(other));
}

/* The first of the best rank; NULL if there is none. *rival is one as good that differs, or NULL.
 */
static const struct reading *find_best(const struct choice *choice, const struct reading **rival)
{
    const struct reading *best = NULL;
    *rival = NULL;
    for (size_t i = 0; i < choice->readings->count; i++) {
        const struct reading *reading = &choice->readings->items[i];
        if ((best && reading->rank < best->rank) || !is_in_running(choice, reading))
            continue;
        if (!best || reading->rank > best->rank) {
            best = reading;
            *rival = NULL;
        } else if (!*rival && differ(best, reading)) {
            *rival = reading;
        }
    }
    return best;
}

/* Of the readings that only the audit stopped, the best that takes the rest; NULL if none does. */
static const struct reading *find_stopped(const struct choice *choice)
{
    const struct reading *best = NULL;
    for (size_t i = 0; i < choice->readings->count; i++) {
        const struct reading *reading = &choice->readings->items[i];
        const bool takes_rest = reading->end == NO_LINE && reading->rank >= RANK_BARE;
        if (!is_audited(reading) && takes_rest && (!best || reading->rank > best->rank))
            best = reading;
    }
    return best;
}

/* Suggests skipping all above a line of the head. */
static void suggest_skip(const struct choice *choice, size_t index)
{
    const uint64_t lines = choice->head->lines[index].start.line - choice->first_line;
    parse_suggest(choice->parse, (struct suggestion){SUGGEST_SKIP, (int64_t)lines});
}

static void suggest_key_of(const struct choice *choice, const struct reading *reading)
{
    if (reading->grammar == GRAMMAR_PROBLEM && !reading->has_count)
        parse_suggest(choice->parse,
                      (struct suggestion){SUGGEST_LAYOUT, layout_index(reading->layout)});
    if (reading->grammar == GRAMMAR_LIST)
        parse_suggest(choice->parse, (struct suggestion){.key = SUGGEST_LIST});
    if (reading->grammar != GRAMMAR_TABLE || reading->width < 2)
        return;
    for (size_t i = 1; i <= size_min(reading->width, MOST_SUGGESTED_COLUMNS); i++)
        parse_suggest(choice->parse, (struct suggestion){SUGGEST_COLUMN, (int64_t)i});
}

static void suggest_other_readings(const struct choice *choice)
{
    for (size_t i = 0; i < choice->readings->count; i++)
        if (is_in_running(choice, &choice->readings->items[i]))
            suggest_key_of(choice, &choice->readings->items[i]);
}

/* What may help if the reading that is taken fails after all. */
static void suggest_in_case(const struct choice *choice, const struct reading *taken)
{
    const struct facts *first = &choice->head->lines[taken->first].facts;
    const bool is_one_row = taken->rows == 1 && facts_are_values(first);
    const bool has_counts_or_name =
        taken->grammar == GRAMMAR_PROBLEM || taken->grammar == GRAMMAR_NAMED;
    if (taken->grammar == GRAMMAR_TABLE && taken->rank == RANK_HEADER && is_one_row &&
        !taken->is_titled)
        suggest_skip(choice, taken->first); /* the values may run along that row */
    const bool has_commas_in_cells = taken->shape.delimiter == DELIMITER_NONE && first->cells > 1;
    if (has_counts_or_name || taken->wrap_length > 0 || has_commas_in_cells)
        suggest_other_readings(choice);
}

static bool is_prose(const struct head *head)
{
    size_t sentences = 0;
    size_t others = 0; /* lines with values */
    for (size_t i = 0; i < head->count; i++) {
        const struct facts *line = &head->lines[i].facts;
        const bool is_sentence =
            line->words >= SENTENCE_WORDS && line->cells < 2 && !line->has_list;
        sentences += is_sentence;
        others += !is_sentence && line->values > 0;
    }
    return sentences > others;
}

/* For a head in which no grammar finds anything. */
static bool refuse_text(const struct choice *choice, struct error *error)
{
    const struct head *head = choice->head;
    if (head->count == 0 && head->has_comment) {
        error_set(error, "expected data, found only comments");
    } else if (head->count == 0) {
        error_set(error, "expected data, found nothing: the input is empty");
    } else if (head->lines[head->count - 1].is_cut) {
        error_set(error, "one of a table's first rows is longer than the limit of %d KiB",
                  HEAD_LINE_LIMIT >> 10);
    } else if (!head->is_whole) {
        error_set(error, "expected data within the limit of %d lines of titles", MOST_TITLES);
    } else if (is_prose(head)) {
        error_set(error, "expected data, found prose");
        error_hint(error, "if this is a problem's statement, paste just its sample input");
    } else if (head->value_lines > 0 && choice->parse->options.column) {
        error_set(error, "there is no column '%.60s'", choice->parse->options.column);
    } else {
        error_set(error, "expected numbers, found only a header or other text");
    }
    return source_blame(choice->source, 0, error);
}

static bool refuse_doubt(const struct choice *choice, const struct reading *best,
                         struct error *error)
{
    const uint64_t line = choice->head->lines[best->first].start.line;
    switch (best->doubt) {
    case DOUBT_PROBLEM:
        error_set(error, "these numbers may be a list, or a problem in layout %s",
                  best->layout->name);
        break;
    case DOUBT_NO_CASES:
        error_set(error, "this looks like layout 1922c without its first line");
        error_hint(error, "put the number of cases, 1, above it");
        parse_suggest(choice->parse, (struct suggestion){.key = SUGGEST_LIST});
        break;
    case DOUBT_BLANKS:
        error_set(error, "these lines may be a table with blanks between its columns, but there is "
                         "no header to show it");
        break;
    case DOUBT_HEADER:
        error_set(error, "row %" PRIu64 " may be a header, or hold the first value", line);
        suggest_skip(choice, best->first + 1);
        parse_suggest(choice->parse, (struct suggestion){SUGGEST_FOOTER, 0});
        return source_blame(choice->source, line, error);
    default:
        error_set(error, "these rows of numbers may be one list, or a table");
        if (best->grammar == GRAMMAR_LIST || best->end != NO_LINE)
            error_hint(
                error,
                "in a table, every row needs all its cells; a number must have no blank inside it");
    }
    suggest_other_readings(choice);
    return source_blame(choice->source, line, error);
}

static bool refuse_tie(const struct choice *choice, const struct reading *best,
                       const struct reading *rival, struct error *error)
{
    if (rival->grammar == GRAMMAR_PROBLEM) {
        error_set(error, "these numbers fit more than one layout");
    } else if (best->grammar == GRAMMAR_PROBLEM) {
        error_set(error, "these numbers may be a table, or a problem in layout %s",
                  best->layout->name);
    } else {
        error_set(error,
                  "the commas are ambiguous: they may part two columns, or be decimal marks");
        error_hint(error, "write decimals with a point, or put a title above each column");
    }
    if (best->grammar == GRAMMAR_TABLE && rival->header != NO_LINE)
        suggest_skip(choice, rival->first);
    suggest_other_readings(choice);
    return source_blame(choice->source, choice->head->lines[best->first].start.line, error);
}

/* Whether a reading that fails before the stopped one begins has taken no more than titles. */
static bool is_mere_title(const struct reading *best, const struct reading *stopped)
{
    const bool is_lone_row = has_delimiter(best) && best->header == NO_LINE && best->rows == 1;
    return best->rank <= RANK_BARE || (is_lone_row && !has_delimiter(stopped));
}

bool choice_make(const struct parse *parse, const struct head *head,
                 const struct reading_list *readings, uint64_t first_line, struct reading *chosen,
                 struct error *error)
{
    const struct choice choice = {parse, parse->scanner.source, head, readings, first_line};
    const struct reading *rival;
    const struct reading *best = find_best(&choice, &rival);
    const struct reading *stopped = find_stopped(&choice);
    const bool is_weak = !best || best->rank == RANK_LAST_RESORT;
    const bool is_in_the_way = stopped && (is_weak || best->end <= stopped->first);
    /* To skip a header with a known title would make a damaged row the header. */
    const bool has_sure_header = best && best->rank == RANK_HEADER && best->is_titled;
    if (is_in_the_way && stopped->objection.allows_skip && !has_sure_header)
        suggest_skip(&choice, reading_top(stopped));
    if (is_weak && !parse->options.is_typed && is_prose(head))
        return refuse_text(&choice, error);
    if (is_in_the_way && (is_weak || is_mere_title(best, stopped)))
        return audit_refuse(head, stopped, choice.source, error);
    if (!best)
        return refuse_text(&choice, error);
    if (best->doubt != DOUBT_NONE)
        return refuse_doubt(&choice, best, error);
    if (rival)
        return refuse_tie(&choice, best, rival, error);
    suggest_in_case(&choice, best);
    *chosen = *best;
    return true;
}
