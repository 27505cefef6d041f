/* The results of `check` and `stress`. */
#ifndef VIEWS_REPORT_H
#define VIEWS_REPORT_H

#include "judge/account.h"
#include "views/record.h"

/* `shows_all` steps of the wrong route, however many they are. */
bool report_check(const struct view *view, const struct verdict *verdict, bool shows_all,
                  struct error *error);

/* The result of `stress` on one solution, for the shell or the prompt. */
void report_print(const struct view *view, const struct outcome *outcome, enum audience audience);

/* The report for a student who does not have this program: it names none of its commands. It
 * leaves `spare` lines of the screen for what the caller adds. */
void report_hand_out(struct sink *sink, const struct outcome *outcome, size_t spare);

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

/* Warns of the findings about memory that report_print leaves out in this view. */
void report_warn_of_findings(const struct view *view, const struct outcome *outcome,
                             const struct warner *warner);

/* Writes 'wrong answer on test "flat" as 1709b: sign (negative)', and returns `into`. */
const char *report_line(const struct outcome *outcome, char *into, size_t size);

#endif
