/* The results of `check` and `stress`. */
#ifndef VIEWS_REPORT_H
#define VIEWS_REPORT_H

#include "judge/outcome.h"
#include "views/record.h"

bool report_check(const struct view *view, const struct verdict *verdict, struct error *error);

void report_stress(const struct view *view, const struct outcome *outcome);

/* The report for a student who does not have this program: it names none of its commands. */
void report_hand_out(struct sink *sink, const struct outcome *outcome);

/* Writes the report's first line, and returns `into`. */
const char *report_summary(const struct outcome *outcome, char into[SENTENCE_SIZE]);

enum { REPORT_MOST_FIELDS = 24 };

/* An outcome as fields, with room for the caller's own after them. They point into the record, so
 * it must not be copied, and into the outcome. */
struct report_record {
    struct field fields[REPORT_MOST_FIELDS];
    size_t count;
    const char *names[FINDING_COUNT];
};

void report_describe(struct report_record *record, enum format format,
                     const struct outcome *outcome);

/* The same, for a solution that could not be judged. */
void report_describe_refusal(struct report_record *record, enum format format);

/* What no field holds, for whoever reads the log. `program` is NULL unless there are several. */
void report_warn_of_detail(const struct verdict *verdict, const char *program);

/* Warns of the findings about memory that report_stress does not print in this view. */
void report_warn_of_findings(const struct view *view, const struct outcome *outcome,
                             const struct warner *warner);

/* Writes 'wrong answer on test "flat" as 1709b: sign (negative)', and returns `into`. */
const char *report_line(const struct outcome *outcome, char *into, size_t size);

/* The rest is in failure.c. */

/* For `check`: the first wrong answer with its path, or what is bad about the output. */
bool failure_print_verdict(const struct view *view, const struct verdict *verdict,
                           struct error *error);

/* For `stress`: the failing test, and all that was found out. */
void failure_print(const struct view *view, const struct outcome *outcome);

/* Writes 'wrong answer on test "sawtooth"', or "compile error", and returns `into`. */
const char *failure_heading(const struct outcome *outcome, char *into, size_t size);

/* Writes the one sentence that tells its author most, and returns `into`; NULL for a plain pass. */
const char *failure_summary(const struct outcome *outcome, char into[SENTENCE_SIZE]);

/* Prints lines of text, indented, and never wrapped: they may be for pasting. */
void failure_print_lines(struct sink *sink, const char *text);

#endif
