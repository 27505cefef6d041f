#include "formats/readings/as_problem.h"

#include "formats/csv/title.h"
#include "formats/dry_run.h"

enum {
    OPENING_LINES = 3,
    LONG_ROW = 64,
    CONVINCING_VALUES = 8, /* so many do not ascend by chance */
    CONVINCING_INDEXES = 4096,
};

/* One of the first lines of numbers, measured no further than it takes to tell layouts apart. */
struct opening_line {
    size_t count;    /* of tokens; 0 for a line that is not there or was not reached */
    int64_t first;   /* 0 for a token that is no whole number */
    bool is_numeric; /* it starts and ends with a number */
    bool has_commas;
};

struct opening {
    struct parse parse; /* a copy, which stands at the first line of numbers */
    const struct head *head;
    size_t index; /* of that line */
    struct opening_line lines[OPENING_LINES];
    enum title_match title; /* how well the title above names values; to solve, it is no matter */
    bool is_table_file;     /* likewise */
    struct reading_list *readings;
    uint64_t query_count; /* that the last dry run found */
    struct error *error;
    bool has_failed; /* for a reason other than the data */
};

static struct opening_line measure_line(struct scanner *scanner)
{
    const struct token *token = &scanner->token;
    struct error ignored;
    if (!scanner_next(scanner, &ignored) || token->kind == TOKEN_END)
        return (struct opening_line){0};
    struct opening_line line = {1, token->kind == TOKEN_NUMBER ? token->value : 0,
                                .is_numeric = token_is_numeric(token)};
    while (line.count < LONG_ROW && !scanner_line_ends(scanner) &&
           scanner_next(scanner, &ignored)) {
        line.count++;
        line.has_commas |= token->commas > 0;
    }
    line.has_commas |= scanner->commas > 0 || token->status == NUMBER_AMBIGUOUS;
    line.is_numeric &= token_is_numeric(token);
    return line;
}

/* Consumes nothing. */
static void measure_opening(struct scanner *scanner, struct opening_line lines[OPENING_LINES])
{
    const struct scanner_mark mark = scanner_hold(scanner);
    lines[0] = measure_line(scanner);
    if (lines[0].count < LONG_ROW)
        lines[1] = measure_line(scanner);
    /* To wait for the line after 1709b's values might stall a conversation. */
    if (lines[0].count == 1 && lines[1].count < LONG_ROW)
        lines[2] = measure_line(scanner);
    scanner_release(scanner, &mark, false);
}

/* What follows a count, as far as it has been read. */
struct sequence {
    int64_t length; /* the count */
    int64_t seen, last;
    int64_t others; /* than indexes, such as the second count */
    bool is_sorted; /* with the counts, as a list may be */
    bool ends_lower;
};

/* False if hackerrank's values and its count of queries cannot go on so. */
static bool extend(struct sequence *sequence, int64_t number)
{
    const int64_t length = sequence->length;
    const int64_t seen = sequence->seen++;
    const int64_t last = sequence->last;
    sequence->others += seen > length && (number < 0 || number > length);
    sequence->ends_lower = number < last;
    sequence->is_sorted &= number > (seen == 0 ? length : last);
    sequence->last = number;
    if (seen == length)
        return number > 0;
    /* The last value may be the count of queries, if one is missing. */
    return seen > length - 2 || number > last;
}

static bool is_convincing(const struct sequence *sequence)
{
    const int64_t past_values = sequence->seen - sequence->length;
    if (sequence->is_sorted || past_values == 0)
        return false;
    if (past_values < 0)
        return sequence->seen >= CONVINCING_VALUES;
    if (past_values == 1)
        return sequence->ends_lower;
    return sequence->others <= 2 && 2 * sequence->others < past_values - 1;
}

/* Whether a count lies ahead, then values that ascend, and then little else than indexes. No list
 * looks like that, so the rest need not be held in memory to tell. Consumes nothing. */
static bool looks_like_hackerrank(struct scanner *scanner, int64_t length)
{
    const struct scanner_mark mark = scanner_hold(scanner);
    struct sequence sequence = {length, .last = INT64_MIN, .is_sorted = true};
    int64_t batch[LANE_BATCH];
    struct error ignored;
    bool fits = length > 1 && scanner_next(scanner, &ignored);
    for (size_t count = 1; fits && count > 0 && sequence.seen < length + CONVINCING_INDEXES;) {
        fits = scanner_numbers(scanner, batch, LANE_BATCH, &count, &ignored) &&
               scanner->token.kind <= TOKEN_NUMBER;
        for (size_t i = 0; fits && i < count; i++)
            fits = extend(&sequence, batch[i]);
    }
    scanner_release(scanner, &mark, false);
    return fits && is_convincing(&sequence);
}

static bool fits(struct opening *opening, struct parse from, const struct layout *layout,
                 enum dry_run_check check)
{
    if (opening->has_failed)
        return false;
    const bool fits = dry_run(&from, layout, check, opening->error);
    opening->has_failed = !fits && opening->error->kind != ERROR_INVALID;
    opening->query_count = from.current.query_count;
    return fits;
}

static void add(struct opening *opening, const struct layout *layout, enum rank rank,
                enum doubt doubt)
{
    struct reading reading = reading_at(GRAMMAR_PROBLEM, layout, opening->index);
    reading.rank = rank;
    reading.doubt = doubt;
    reading.has_count = layout == &layout_list;
    opening->has_failed =
        opening->has_failed || !readings_add(opening->readings, &reading, opening->error);
}

/* A sample that has lost its line breaks. To `load`, it is as likely a list. */
static void try_row(struct opening *opening)
{
    static const struct layout *const counted[] = {&layout_1709b, &layout_1922c,
                                                   &layout_hackerrank};
    const struct reader_options *options = &opening->parse.options;
    if (options->is_typed || opening->is_table_file || opening->title != TITLE_OTHER)
        return;
    for (size_t i = 0; i < COUNT_OF(counted); i++) {
        if (!fits(opening, opening->parse, counted[i], CHECK_ALL) || opening->query_count == 0)
            continue;
        if (options->wants_problem)
            add(opening, counted[i], RANK_COUNTS, DOUBT_NONE);
        else
            add(opening, counted[i], RANK_LIST, DOUBT_PROBLEM);
    }
}

/* Two numbers, and more lines. If those are short too, they may be the rows of a table. */
static void try_1709b(struct opening *opening)
{
    const struct opening_line *lines = opening->lines;
    const bool has_tab = opening->head->lines[opening->index].facts.has_tab;
    const bool is_damaged = !lines[1].is_numeric && opening->index == 0 && !has_tab;
    const bool is_plain = lines[1].count > 2 || lines[0].first > LENGTH_LIMIT || is_damaged;
    if (is_plain || opening->parse.options.wants_problem)
        add(opening, &layout_1709b, RANK_COUNTS, DOUBT_NONE);
    else if (opening->title >= TITLE_WITH_UNIT)
        return;
    else if (fits(opening, opening->parse, &layout_1709b, CHECK_COUNTS))
        add(opening, &layout_1709b, opening->title == TITLE_OTHER ? RANK_COUNTS : RANK_TEXT,
            DOUBT_NONE);
    else if (lines[0].first >= 2 && !has_tab)
        add(opening, &layout_1709b, RANK_BEGUN, DOUBT_NONE);
}

/* One number, one number, and several. Two of those may be one cell of a column: 1 200, or 71,5. */
static void try_1922c(struct opening *opening)
{
    const bool is_plain =
        opening->lines[2].count > 2 || opening->index == 0 || opening->parse.options.wants_problem;
    if (opening->title != TITLE_OTHER)
        return;
    if (is_plain || fits(opening, opening->parse, &layout_1922c, CHECK_COUNTS))
        add(opening, &layout_1922c, RANK_COUNTS, DOUBT_NONE);
}

/* One number on each line. */
static void try_column(struct opening *opening)
{
    if (opening->is_table_file || opening->title >= TITLE_WITH_UNIT)
        return;
    const bool may_be_values = opening->title != TITLE_OTHER;
    if (!may_be_values && looks_like_hackerrank(&opening->parse.scanner, opening->lines[0].first)) {
        add(opening, &layout_hackerrank, RANK_COUNTS, DOUBT_NONE);
    } else if (fits(opening, opening->parse, &layout_hackerrank, CHECK_COUNTS)) {
        const bool is_doubtful =
            (may_be_values || opening->query_count == 0) && !opening->parse.options.wants_problem;
        add(opening, &layout_hackerrank, is_doubtful ? RANK_LIST : RANK_COUNTS,
            is_doubtful ? DOUBT_PROBLEM : DOUBT_NONE);
    }
}

static bool is_1922c_without_count(struct opening *opening)
{
    struct parse second = opening->parse;
    second.case_number = 1; /* as if the count and one case had been read */
    second.case_count = 2;
    return fits(opening, second, &layout_1922c, CHECK_COUNTS) && opening->query_count > 0;
}

/* One number, and then a row: the count of hackerrank's values, or of a list. */
static void try_count_and_row(struct opening *opening)
{
    const struct opening_line *lines = opening->lines;
    const int64_t count = lines[0].first;
    const bool has_second_count =
        (int64_t)lines[1].count == count && lines[2].count == 1 && lines[2].first > 0;
    /* Two numbers on a line may be one cell of a column: 1 200, or 71,5 under a title. */
    const bool may_be_cell =
        lines[1].count == 2 && (count != 2 || (opening->index > 0 && lines[1].has_commas));
    if (has_second_count && is_1922c_without_count(opening))
        add(opening, &layout_1922c, RANK_COUNTS, DOUBT_NO_CASES);
    else if (has_second_count || looks_like_hackerrank(&opening->parse.scanner, count) ||
             fits(opening, opening->parse, &layout_hackerrank, CHECK_COUNTS))
        add(opening, &layout_hackerrank, RANK_COUNTS, DOUBT_NONE);
    else if (!may_be_cell && count >= 1 && count <= LENGTH_LIMIT)
        add(opening, &layout_list, RANK_COUNTS, DOUBT_NONE);
}

static void try_layouts(struct opening *opening)
{
    const struct opening_line *lines = opening->lines;
    const bool is_pair = lines[0].count == 2 && lines[1].count > 0;
    if (lines[0].has_commas || (lines[0].count > 1 && !is_pair))
        try_row(opening);
    else if (is_pair)
        try_1709b(opening);
    else if (!lines[1].is_numeric)
        return;
    else if (lines[1].count > 1)
        try_count_and_row(opening);
    else if (lines[2].count > 1 && lines[2].is_numeric)
        try_1922c(opening);
    else
        try_column(opening);
}

bool as_problem_find(const struct parse *parse, const struct head *head,
                     struct reading_list *readings, struct error *error)
{
    if (head->count == 0 || !facts_are_numbers(&head->lines[head->count - 1].facts))
        return true;
    const size_t index = head->count - 1;
    const bool is_loaded = !parse->options.wants_problem;
    struct opening opening = {*parse, head, index, .readings = readings, .error = error};
    opening.title = is_loaded ? title_match(head_title_above(head, index), NULL) : TITLE_OTHER;
    opening.is_table_file = is_loaded && parse_is_table_file(parse);
    /* A spreadsheet's cells are no counts. */
    const bool header_has_tab = index > 0 && head->lines[index - 1].facts.has_tab;
    if (head->lines[index].facts.has_tab && (header_has_tab || opening.is_table_file))
        return true;
    source_go_to(parse->scanner.source, head->lines[index].start);
    scanner_start(&opening.parse.scanner, parse->scanner.source, false);
    measure_opening(&opening.parse.scanner, opening.lines);
    try_layouts(&opening);
    return !opening.has_failed;
}
