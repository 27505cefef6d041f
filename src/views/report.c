#include "views/report.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/text.h"
#include "views/failure.h"
#include "views/message.h"
#include "views/prose.h"

/* `check` has those before FINDINGS. */
enum { VERDICT, VALUES, FIRST, FROM, TO, EXPECTED, GOT, CAUSE, FINDINGS, LAYOUT, FIELDS };

/* The prompt adds up to two lines to a report. */
enum { SCREEN_HEIGHT = 24, REPORT_HEIGHT = SCREEN_HEIGHT - 2 };

/* Spreadsheets and Python's reader refuse a very long cell. */
enum { MOST_VALUES_IN_CSV = 1000 };

static struct cell number_if(bool is_known, int64_t number)
{
    return is_known ? cell_number(number) : (struct cell){0};
}

/* `values` stand in for the verdict's unless an answer is wrong; may be NULL. */
static void describe_verdict(const struct verdict *verdict, const struct numbers *values,
                             enum format format, struct field *fields)
{
    const int64_t first = verdict->layout->first;
    const bool is_wrong = verdict->kind == VERDICT_WRONG;
    const struct numbers *shown = is_wrong ? &verdict->values : values;
    const bool is_listed = shown && (format != FORMAT_CSV || shown->count <= MOST_VALUES_IN_CSV);
    fields[VERDICT] = (struct field){"verdict", cell_text(verdict_names[verdict->kind])};
    fields[VALUES] = (struct field){"values", {is_listed ? CELL_LIST : CELL_NULL, .list = shown}};
    fields[FIRST] = (struct field){"first", number_if(shown != NULL, first)};
    fields[FROM] = (struct field){"from", number_if(is_wrong, first + verdict->query.from)};
    fields[TO] = (struct field){"to", number_if(is_wrong, first + verdict->query.to)};
    fields[EXPECTED] = (struct field){"expected", number_if(is_wrong, verdict->expected)};
    fields[GOT] = (struct field){"got", number_if(is_wrong, verdict->got)};
    fields[CAUSE] =
        (struct field){"cause", cell_text(verdict->cause ? verdict->cause->cause : NULL)};
}

void report_warn_of_detail(const struct verdict *verdict, const char *program)
{
    struct error notice = verdict->detail;
    if (verdict->kind == VERDICT_OK || (verdict->kind == VERDICT_WRONG && !*verdict->excerpt))
        return;
    if (verdict->kind == VERDICT_WRONG)
        error_set(&notice, "a wrong answer came with this on standard error");
    if (program)
        error_place(&notice, program, 0);
    message_warning(&notice);
    failure_print_lines(sink_standard_error(), verdict->excerpt);
    sink_flush(sink_standard_error());
}

void report_warn_of_findings(const struct view *view, const struct outcome *outcome,
                             const struct warner *warner)
{
    const bool is_told = outcome_has_test(outcome) && view->format == FORMAT_TEXT;
    const bool blames_lines = !is_told && !outcome_is_problem_open(outcome);
    for (size_t i = 0; blames_lines && i < outcome->memory_error_count; i++)
        WARN(warner, "", "%s", outcome->memory_errors[i].warning);
    if (findings_have(&outcome->findings, FINDING_MEMORY_LIMIT))
        WARN(warner, "", "%s", outcome->findings.notes[FINDING_MEMORY_LIMIT].claim);
}

bool report_check(const struct view *view, const struct verdict *verdict, bool shows_all,
                  struct error *error)
{
    struct field fields[FIELDS];
    struct account account;
    const bool is_bare = verdict->kind == VERDICT_OK && view->format == FORMAT_JSON;
    describe_verdict(verdict, NULL, view->format, fields);
    if (record_print(view, fields, is_bare ? 1 : FINDINGS)) {
        report_warn_of_detail(verdict, NULL);
        return true;
    }
    if (verdict->kind == VERDICT_OK) {
        prose_line(view->sink, "ok: %" PRIu64 " %s right", verdict->answer_count,
                   text_plural(verdict->answer_count, "answer is", "answers are"));
        return true;
    }
    account_of_verdict(&account, verdict);
    return failure_print(view->sink, &account, shows_all ? SIZE_MAX : REPORT_HEIGHT, error);
}

void report_describe(struct report_record *record, enum format format,
                     const struct outcome *outcome)
{
    const struct verdict *verdict = &outcome->verdict;
    const bool has_one_case = outcome_has_test(outcome) && verdict->kind != VERDICT_TIMEOUT &&
                              outcome->problem.count == 1;
    struct field *fields = record->fields;
    const size_t found = findings_list(&outcome->findings, record->names);
    record->count = FIELDS;
    describe_verdict(verdict, has_one_case ? &outcome->problem.cases[0].values : NULL, format,
                     fields);
    fields[FINDINGS] =
        (struct field){"findings", {CELL_NAMES, .number = (int64_t)found, .names = record->names}};
    fields[LAYOUT] = (struct field){
        "layout", cell_text(verdict->kind == VERDICT_COMPILE_ERROR ? NULL : verdict->layout->name)};
    if (format != FORMAT_CSV && verdict->kind == VERDICT_OK) {
        fields[1] = fields[FINDINGS];
        record->count = found > 0 ? 2 : 1;
    }
}

void report_describe_refusal(struct report_record *record, enum format format)
{
    *record =
        (struct report_record){{[FINDINGS] = {.name = "findings"}, [LAYOUT] = {.name = "layout"}},
                               .count = format == FORMAT_CSV ? FIELDS : 1};
    describe_verdict(&(struct verdict){.layout = &layout_list}, NULL, format, record->fields);
    record->fields[VERDICT].cell = cell_text("error");
}

static const char *name_of_task(const struct outcome *outcome)
{
    return outcome->layout_choice == LAYOUT_FUNCTION ? "getMinCost" : outcome->plan.layout->name;
}

/* The verdict stands even if there is no memory to lay its report out. */
static void print_failure(struct sink *sink, const struct outcome *outcome, enum audience audience,
                          size_t height)
{
    struct account account;
    struct error no_memory;
    account_of_outcome(&account, outcome, audience);
    if (!failure_print(sink, &account, height, &no_memory))
        prose_line(sink, "%s (The rest is left out: %s.)", account.headline, no_memory.message);
}

void report_print(const struct view *view, const struct outcome *outcome, enum audience audience)
{
    struct report_record record;
    report_describe(&record, view->format, outcome);
    record_print_header(view, record.fields, record.count);
    if (record_print_row(view, record.fields, record.count))
        report_warn_of_detail(&outcome->verdict, NULL);
    else if (outcome->verdict.kind != VERDICT_OK)
        print_failure(view->sink, outcome, audience, REPORT_HEIGHT);
    else
        prose_line(view->sink,
                   "ok: %zu tests passed as %s; worst time %.2f s, peak memory %.1f MiB",
                   outcome->tests_run, name_of_task(outcome), outcome->worst_seconds,
                   (double)outcome->peak_bytes / (1 << 20));
}

void report_hand_out(struct sink *sink, const struct outcome *outcome, size_t spare)
{
    enum { WIDTH = 80 };
    char summary[SENTENCE_SIZE];
    if (outcome->verdict.kind != VERDICT_OK) {
        print_failure(sink, outcome, AUDIENCE_STUDENT,
                      SCREEN_HEIGHT - size_min(spare, SCREEN_HEIGHT));
        return;
    }
    prose_wrap(sink, report_summary(outcome, summary), 0, "", WIDTH);
    for (size_t i = 0; i < outcome->memory_error_count; i++)
        prose_wrap(sink, outcome->memory_errors[i].warning, 0, "  ", WIDTH);
}

const char *report_summary(const struct outcome *outcome, char into[SENTENCE_SIZE])
{
    struct account account;
    account_of_outcome(&account, outcome, AUDIENCE_STUDENT);
    snprintf(into, SENTENCE_SIZE, "%s", account.headline);
    return into;
}

static void write_heading(const struct outcome *outcome, char *into, size_t size)
{
    static const char *const headings[] = {[VERDICT_OK] = "ok",
                                           [VERDICT_WRONG] = "wrong answer",
                                           [VERDICT_TIMEOUT] = "timeout",
                                           [VERDICT_CRASH] = "crash",
                                           [VERDICT_BAD_OUTPUT] = "bad output",
                                           [VERDICT_COMPILE_ERROR] = "compile error",
                                           [VERDICT_MEMORY_LIMIT] = "memory limit exceeded"};
    snprintf(into, size, "%s", headings[outcome->verdict.kind]);
    if (outcome_has_test(outcome))
        text_append(into, size, " on test \"%s\"", outcome->test_name);
}

const char *report_line(const struct outcome *outcome, char *into, size_t size)
{
    const struct verdict *verdict = &outcome->verdict;
    const char *names[FINDING_COUNT];
    const size_t found = findings_list(&outcome->findings, names);
    write_heading(outcome, into, size);
    if (verdict->kind != VERDICT_COMPILE_ERROR)
        text_append(into, size, " as %s", name_of_task(outcome));
    if (outcome_may_be_misread(outcome))
        text_append(into, size, ", though no sample fits it well");
    if (verdict->cause)
        text_append(into, size, ": %s", verdict->cause->cause);
    for (size_t i = 0; i < found; i++)
        text_append(into, size, "%s%s%s", i == 0 ? " (" : ", ", names[i],
                    i + 1 == found ? ")" : "");
    return into;
}
