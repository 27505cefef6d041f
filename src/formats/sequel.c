#include "formats/sequel.h"

#include "formats/dry_run.h"
#include "formats/head.h"

enum { MOST_BLOCKS = 100 }; /* of numbers, each of which is read as far as it may fit */

/* Starts zeroed, apart from the first three. */
struct sequel {
    struct source *source;
    uint64_t since; /* the offset of the last numbers */
    bool under_output;
    bool has_text; /* anything but fences and comments */
    bool in_numbers;
};

/* Whether a line may be the first of a problem: a list, or a block of numbers that are no answers.
 */
static bool note_line(struct sequel *sequel, const struct head_line *line)
{
    const bool is_numbers = facts_are_numbers(&line->facts);
    const bool starts_block = !sequel->in_numbers || line->follows_gap;
    const bool is_input = line->has_label || (starts_block && !sequel->under_output);
    sequel->has_text |= line->kind == HEAD_CONTENT;
    sequel->in_numbers = is_numbers;
    if (line->kind != HEAD_FENCE && !text_equal(line->text, "copy"))
        sequel->under_output = head_is_heading(line, "output");
    if (is_numbers)
        sequel->since = line->start.offset;
    return is_numbers ? is_input
                      : line->facts.has_list && line->facts.words > 0 && !sequel->under_output;
}

/* 1709b's counts and a row of that many values are enough, even if the rest is damaged. */
static bool starts_like_1709b(struct source *source, const struct head_line *line)
{
    struct head_line next;
    return line->facts.pieces == 2 && line->facts.first > 2 && facts_are_numbers(&line->facts) &&
           head_look(source, line->start.offset, &next) && facts_are_numbers(&next.facts) &&
           (int64_t)next.facts.numbers == line->facts.first;
}

/* Fails if a problem starts at the line, other than the one that was read. */
static bool refuse_another(const struct parse *parse, const struct head_line *line,
                           struct error *error)
{
    struct source *source = parse->scanner.source;
    const uint64_t digest = parse->current.digest;
    bool is_found = starts_like_1709b(source, line);
    for (size_t i = 0; layout_statement_names[i] && !is_found; i++) {
        struct parse copy = {parse->options, .case_count = 1};
        source_go_to(source, line->start);
        scanner_start(&copy.scanner, source, false);
        if (dry_run(&copy, layouts[i], CHECK_COUNTS, error))
            is_found =
                copy.current.query_count > 0 && (digest == 0 || copy.current.digest != digest);
        else if (error->kind != ERROR_INVALID)
            return false;
    }
    if (!is_found)
        return true;
    error_set(error, "expected one problem, found a second one here");
    error_hint(error, "give each a file of its own");
    return source_blame(source, line->start.line, error);
}

bool sequel_check(const struct parse *parse, struct error *error)
{
    const struct scanner *scanner = &parse->scanner;
    struct source *source = scanner->source;
    struct sequel sequel = {source, source_offset(source),
                            .under_output = scanner->ending == ENDING_OUTPUT};
    bool is_alone = true;
    bool found = true;
    for (size_t blocks = 0; is_alone && found && blocks < MOST_BLOCKS;) {
        struct head_line line;
        source_hold(source);
        found = head_look(source, sequel.since, &line);
        const struct source_mark after = {source_offset(source), source->line};
        if (found && note_line(&sequel, &line)) {
            is_alone = refuse_another(parse, &line, error);
            blocks++;
        }
        source_release(source, after, false);
    }
    if (is_alone && sequel.has_text)
        PARSE_WARN(parse, scanner->ending_line, "the data ends here; %s is ignored",
                   scanner->ending == ENDING_OUTPUT ? "the Output section" : "the text after it");
    return is_alone;
}
