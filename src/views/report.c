#include "views/report.h"

#include <inttypes.h>

#include "base/text.h"
#include "views/failure.h"
#include "views/message.h"
#include "views/prose.h"
#include "views/record.h"

/* `check` has those before FINDINGS. */
enum { VERDICT, VALUES, FIRST, FROM, TO, EXPECTED, GOT, CAUSE, FINDINGS, LAYOUT, PROGRAM, FIELDS };

enum { NAMES_SIZE = 160 };

static struct cell number_if(bool is_known, int64_t number)
{
    return is_known ? cell_number(number) : (struct cell){0};
}

/* `values` stand in for the verdict's unless an answer is wrong; may be NULL. */
static void describe_verdict(const struct verdict *verdict, const struct numbers *values,
                             struct field *fields)
{
    const int64_t first = verdict->layout->first;
    const bool is_wrong = verdict->kind == VERDICT_WRONG;
    const struct numbers *shown = is_wrong ? &verdict->values : values;
    fields[VERDICT] = (struct field){"verdict", cell_text(verdict_names[verdict->kind])};
    fields[VALUES] = (struct field){"values", {shown ? CELL_LIST : CELL_NULL, .list = shown}};
    fields[FIRST] = (struct field){"first", number_if(shown != NULL, first)};
    fields[FROM] = (struct field){"from", number_if(is_wrong, first + verdict->query.from)};
    fields[TO] = (struct field){"to", number_if(is_wrong, first + verdict->query.to)};
    fields[EXPECTED] = (struct field){"expected", number_if(is_wrong, verdict->expected)};
    fields[GOT] = (struct field){"got", number_if(is_wrong, verdict->got)};
    fields[CAUSE] =
        (struct field){"cause", cell_text(verdict->cause ? verdict->cause->cause : NULL)};
}

/* No field holds this, but whoever reads the log will want it. */
static void warn_of_detail(const struct verdict *verdict, const char *program)
{
    struct error notice = verdict->detail;
    if (verdict->kind == VERDICT_OK || verdict->kind == VERDICT_WRONG)
        return;
    if (program)
        error_place(&notice, program, 0);
    message_warning(&notice);
    if (verdict->kind == VERDICT_COMPILE_ERROR) {
        failure_print_lines(sink_standard_error(), verdict->excerpt);
        sink_flush(sink_standard_error());
    }
}

bool report_check(const struct view *view, const struct verdict *verdict, struct error *error)
{
    struct field fields[FIELDS];
    const bool is_bare = verdict->kind == VERDICT_OK && view->format == FORMAT_JSON;
    describe_verdict(verdict, NULL, fields);
    if (record_print(view, fields, is_bare ? 1 : FINDINGS))
        warn_of_detail(verdict, NULL);
    else if (verdict->kind != VERDICT_OK)
        return failure_print_verdict(view, verdict, error);
    else
        prose_line(view->sink, "ok: %" PRIu64 " %s right", verdict->answer_count,
                   text_plural(verdict->answer_count, "answer is", "answers are"));
    return true;
}

static void fill_name(const struct grid *grid, size_t row, struct cell *cells)
{
    const char *const *names = grid->data;
    cells[0] = cell_text(names[row]);
}

static const char *join_findings(const struct findings *findings, const char *between,
                                 char into[NAMES_SIZE])
{
    const char *names[FINDING_COUNT];
    const size_t count = findings_list(findings, names);
    into[0] = '\0';
    for (size_t i = 0; i < count; i++)
        text_append(into, NAMES_SIZE, "%s%s", i > 0 ? between : "", names[i]);
    return into;
}

/* As record_print_row. `program` is NULL unless there are several. */
static bool print_record(const struct view *view, const struct outcome *outcome,
                         const char *program, bool with_header)
{
    const struct verdict *verdict = &outcome->verdict;
    const bool has_one_case = outcome_has_test(outcome) && verdict->kind != VERDICT_TIMEOUT &&
                              outcome->problem.count == 1;
    const char *names[FINDING_COUNT];
    char joined[NAMES_SIZE];
    const struct grid list = {&(struct column){0}, 1, findings_list(&outcome->findings, names),
                              .fill = fill_name, .data = names};
    struct field fields[FIELDS];
    size_t count = PROGRAM;
    describe_verdict(verdict, has_one_case ? &outcome->problem.cases[0].values : NULL, fields);
    fields[FINDINGS] = (struct field){"findings", {CELL_COLUMN, .grid = &list}};
    fields[LAYOUT] = (struct field){
        "layout", cell_text(verdict->kind == VERDICT_COMPILE_ERROR ? NULL : verdict->layout->name)};
    if (view->format == FORMAT_CSV) {
        fields[FINDINGS].cell = cell_text(join_findings(&outcome->findings, " ", joined));
    } else if (verdict->kind == VERDICT_OK) {
        fields[1] = fields[FINDINGS];
        count = list.row_count > 0 ? 2 : 1;
    }
    if (program)
        fields[count++] = (struct field){"program", cell_text(program)};
    if (with_header)
        record_print_header(view, fields, count);
    if (!record_print_row(view, fields, count))
        return false;
    warn_of_detail(verdict, program);
    return true;
}

static void print_choice(struct sink *sink, const struct outcome *outcome)
{
    const char *layout = outcome->plan.layout->name;
    if (outcome->layout_choice == LAYOUT_FUNCTION)
        prose_line(sink, "tested as the function getMinCost, with a driver of ours");
    else if (outcome->layout_choice == LAYOUT_FITTED && outcome->verdict.kind != VERDICT_OK)
        prose_line(sink, "tested as %s, whose sample fits it best", layout);
    else if (outcome->layout_choice == LAYOUT_NEAREST)
        prose_line(sink, "tested as %s, though no sample fits it well; layout= chooses another",
                   layout);
    if (outcome->layout_choice == LAYOUT_NEAREST ||
        (outcome->layout_choice == LAYOUT_NAMED && outcome_has_test(outcome) &&
         outcome->tests_run == 1))
        prose_line(sink, "layout %s is %s", layout, outcome->plan.layout->summary);
}

void report_stress(const struct view *view, const struct outcome *outcome)
{
    if (print_record(view, outcome, NULL, true))
        return;
    if (outcome->verdict.kind != VERDICT_COMPILE_ERROR)
        print_choice(view->sink, outcome);
    if (outcome->verdict.kind != VERDICT_OK)
        failure_print(view, outcome);
    else
        prose_line(view->sink, "ok: %zu tests passed as %s; worst time %.2f s, peak memory %.1f MB",
                   outcome->tests_run, outcome->plan.layout->name, outcome->worst_seconds,
                   (double)outcome->peak_bytes / 1e6);
}

void report_stress_line(const struct view *view, const struct outcome *outcome, const char *program,
                        bool is_first)
{
    const struct verdict *verdict = &outcome->verdict;
    char line[192 + NAMES_SIZE] = "ok";
    char joined[NAMES_SIZE];
    if (print_record(view, outcome, program, is_first))
        return;
    if (verdict->kind != VERDICT_OK)
        failure_heading(outcome, line, sizeof line);
    if (verdict->kind != VERDICT_COMPILE_ERROR)
        text_append(line, sizeof line, " as %s",
                    outcome->layout_choice == LAYOUT_FUNCTION ? "getMinCost"
                                                              : verdict->layout->name);
    if (outcome->layout_choice == LAYOUT_NEAREST && outcome_has_test(outcome))
        text_append(line, sizeof line, ", though no sample fits it well");
    if (verdict->cause)
        text_append(line, sizeof line, ": %s", verdict->cause->cause);
    if (*join_findings(&outcome->findings, ", ", joined))
        text_append(line, sizeof line, " (%s)", joined);
    prose_line(view->sink, "%.600s: %s", program, line);
}

void report_stress_refusal(const struct view *view, const char *program, bool is_first)
{
    struct field fields[FIELDS] = {
        [FINDINGS] = {.name = "findings"}, [LAYOUT] = {.name = "layout"}};
    const size_t count = view->format == FORMAT_CSV ? FIELDS : 2;
    describe_verdict(&(struct verdict){.layout = &layout_list}, NULL, fields);
    fields[VERDICT].cell = cell_text("error");
    fields[count - 1] = (struct field){"program", cell_text(program)};
    if (is_first)
        record_print_header(view, fields, count);
    if (!record_print_row(view, fields, count))
        prose_line(view->sink, "%.600s: cannot be judged", program);
}
