#include "judge/account.h"

#include <inttypes.h>

#include "judge/cause.h"
#include "judge/checker.h"
#include "judge/complaint.h"
#include "judge/example.h"
#include "judge/exhibit.h"
#include "judge/statement.h"

/* A failure that cannot be shrunk below this is more about its size than its values. */
enum { NOTABLE_SIZE = 40 };

enum { MOST_LINES_TOLD = 3 };

static const char *const openings[] = {[VERDICT_WRONG] = "Wrong answer",
                                       [VERDICT_TIMEOUT] = "Timeout",
                                       [VERDICT_CRASH] = "Crash",
                                       [VERDICT_BAD_OUTPUT] = "Bad output",
                                       [VERDICT_COMPILE_ERROR] = "Compile error",
                                       [VERDICT_MEMORY_LIMIT] = "Memory limit"};

struct teller {
    struct account *account;
    const struct outcome *outcome;
    const struct verdict *verdict;
    const struct findings *findings;
    enum audience audience;
    struct complaint complaint;
};

static void add_evidence(struct account *account, const char *line)
{
    if (*line)
        ACCOUNT_ADD(account->evidence, "%s%s", *account->evidence ? "\n" : "", line);
}

static void tell_note(struct account *account, const struct note *note)
{
    ACCOUNT_ADD(account->headline, "%s: %s.", openings[account->verdict->kind], note->claim);
    add_evidence(account, note->evidence);
    ACCOUNT_ADD(account->advice, "%s", note->advice);
}

/* The note of the first of these findings that was made; NULL if none was. */
static const struct note *first_found(const struct teller *teller, const enum finding *list,
                                      size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (findings_have(teller->findings, list[i]))
            return &teller->findings->notes[list[i]];
    return NULL;
}

static bool tell_first_found(const struct teller *teller, const enum finding *list, size_t count)
{
    const struct note *note = first_found(teller, list, count);
    if (note)
        tell_note(teller->account, note);
    return note != NULL;
}

/* Which routes fail tells where in the code to look, whatever the fault is. */
static void add_failing_routes(const struct teller *teller)
{
    static const enum finding kinds[] = {FINDING_LEFTWARD_ONLY, FINDING_RIGHTWARD_ONLY,
                                         FINDING_KIND_OF_ROUTE};
    const struct note *note = first_found(teller, kinds, COUNT_OF(kinds));
    if (note)
        add_evidence(teller->account, note->evidence);
}

/* The topics. Each returns false if it has nothing to say, and then leaves the account as it was.
 */

static void add_command(const struct teller *teller, const struct layout *layout)
{
    ACCOUNT_ADD(teller->account->commands, "%sstress layout=%s %s\n",
                teller->audience == AUDIENCE_SHELL ? "prefixwalk " : "", layout->name,
                teller->outcome->program);
}

static bool tell_other_problem(const struct teller *teller)
{
    const struct layout *layout = teller->outcome->better_layout;
    struct account *account = teller->account;
    if (!layout)
        return false;
    ACCOUNT_ADD(account->headline, "Your program seems to be for %s, but was tested as %s.",
                layout == &layout_1709b   ? "1709B"
                : layout == &layout_1922c ? "1922C"
                                          : "getMinCost",
                statement_title(teller->verdict->layout));
    ACCOUNT_ADD(account->advice, "To test it with the input that it reads:");
    add_command(teller, layout);
    account->errors = NULL;
    return true;
}

/* A correct line may well crash on the other problem's input, so no line is named. */
static bool tell_open_problem(const struct teller *teller)
{
    struct account *account = teller->account;
    const struct layout *layout = teller->verdict->layout;
    if (!outcome_is_problem_open(teller->outcome))
        return false;
    ACCOUNT_ADD(account->headline, "It is not clear which problem your program is for.");
    add_evidence(account, "It was tried on both problems, and the results fit neither.");
    add_evidence(account, teller->findings->notes[FINDING_NO_OUTPUT].advice);
    account->errors = NULL;
    if (teller->audience == AUDIENCE_STUDENT) {
        ACCOUNT_ADD(account->advice, "It was marked as %s. Check that it reads %s.",
                    statement_title(layout), statement_input(layout));
        return true;
    }
    ACCOUNT_ADD(account->advice,
                "For a full report, name the problem: 1709B has falls, and 1922C has cities.");
    add_command(teller, &layout_1709b);
    add_command(teller, &layout_1922c);
    return true;
}

/* It took all of the slips to make the answers right, so none may claim that for itself. */
static bool tell_slips(const struct teller *teller)
{
    struct account *account = teller->account;
    struct note told = {0};
    char others[SENTENCE_SIZE] = "";
    for (enum finding finding = 0; finding < FINDING_ALL; finding++) {
        const struct note *note = &teller->findings->notes[finding];
        if (!findings_is_slip(finding) || !findings_have(teller->findings, finding))
            continue;
        if (*told.claim)
            ACCOUNT_ADD(others, "Also, %s.\n", note->claim);
        else
            told = *note;
    }
    if (*told.claim == '\0')
        return false;
    if (*others)
        findings_show(&told, "%.270sApart from these slips, its answers are correct.", others);
    tell_note(account, &told);
    return true;
}

static bool tell_cause(const struct teller *teller)
{
    const struct memory_error *memory = &teller->outcome->memory_errors[0];
    struct note note = {0};
    if (!teller->verdict->cause)
        return false;
    exhibit_choose(teller->account, teller->outcome, cause_describe(teller->verdict, &note));
    tell_note(teller->account, &note);
    if (memory->is_on_failing_case)
        ACCOUNT_ADD(teller->account->evidence, "%sOn line %" PRIu64 ", %s.",
                    *note.evidence ? "\n" : "", memory->line, memory->meaning);
    return true;
}

static void list_memory_errors(const struct teller *teller, size_t begin)
{
    const struct outcome *outcome = teller->outcome;
    for (size_t i = begin; i < size_min(outcome->memory_error_count, MOST_LINES_TOLD); i++) {
        const struct memory_error *memory = &outcome->memory_errors[i];
        char line[NOTE_SIZE] = "";
        ACCOUNT_ADD(line, "On line %" PRIu64 "%s, %s.", memory->line,
                    memory->is_on_failing_case ? "" : ", in another test", memory->meaning);
        add_evidence(teller->account, line);
    }
}

static bool needs_size(const struct outcome *outcome)
{
    return outcome_size_of(&outcome->problem) > NOTABLE_SIZE && outcome->passed_size > 0;
}

/* The lines that use such an array are most likely right, so only the first is named. */
static bool tell_short_array(const struct teller *teller)
{
    const struct outcome *outcome = teller->outcome;
    const struct memory_error *first = &outcome->memory_errors[0];
    const char *positions = statement_model(outcome->plan.layout).positions;
    struct note note = {.claim = "on large tests, an index is outside its array"};
    if (!needs_size(outcome) || !first->is_on_failing_case || !first->is_bad_index)
        return false;
    findings_show(&note,
                  "The first bad index is on line %" PRIu64
                  "%s%s. When this test was cut down to size %zu or less, it always passed.",
                  first->line, *first->detail ? ": " : "", first->detail, outcome->passed_size);
    findings_advise(&note,
                    "Is that array declared too short? The problem allows up to %zu %s, and as "
                    "many queries. Check the length of your other arrays too.",
                    outcome->plan.layout->bounds.most_items, positions);
    tell_note(teller->account, &note);
    return true;
}

/* Those on the failing test come first in the list. Any one of them may be harmless. */
static bool tell_memory_errors(const struct teller *teller)
{
    const struct memory_error *errors = teller->outcome->memory_errors;
    const bool has_several = errors[1].is_on_failing_case;
    struct note note = teller->findings->notes[FINDING_MEMORY_ERROR];
    if (!errors[0].is_on_failing_case)
        return false;
    if (has_several) {
        note = (struct note){0};
        ACCOUNT_ADD(note.claim, "your program goes wrong on lines %" PRIu64, errors[0].line);
        if (errors[2].is_on_failing_case)
            ACCOUNT_ADD(note.claim, ", %" PRIu64, errors[1].line);
        ACCOUNT_ADD(note.claim, " and %" PRIu64, errors[errors[2].is_on_failing_case ? 2 : 1].line);
    } else if (*errors[0].detail) {
        findings_show(&note, "A check of that line says: %s.", errors[0].detail);
    }
    if (errors[0].is_bad_index && errors[0].origin > 0)
        findings_advise(&note,
                        "The array of line %" PRIu64 " gets its size on line %" PRIu64
                        ". Is it large enough, and is any sizeof there for the right type? If so, "
                        "work out the index for this input: length n allows 0 to n - 1.",
                        errors[0].line, errors[0].origin);
    else
        findings_advise(&note, "%s%s", has_several ? "Start with the first line. " : "",
                        errors[0].advice);
    if (has_several)
        ACCOUNT_ADD(note.advice, " Then check the other %s.",
                    errors[2].is_on_failing_case ? "lines" : "line");
    tell_note(teller->account, &note);
    list_memory_errors(teller, has_several ? 0 : 1);
    add_failing_routes(teller);
    exhibit_choose(teller->account, teller->outcome, has_several ? EXHIBIT_NONE : EXHIBIT_STEPS);
    return true;
}

static bool tell_complaint(const struct teller *teller)
{
    const struct complaint *complaint = &teller->complaint;
    const enum verdict_kind kind = teller->verdict->kind;
    struct note note = {0};
    if (*complaint->name == '\0' || (kind != VERDICT_CRASH && kind != VERDICT_BAD_OUTPUT))
        return false;
    ACCOUNT_ADD(note.claim, "%s", complaint->name);
    if (complaint->line > 0)
        ACCOUNT_ADD(note.claim, " on line %" PRIu64, complaint->line);
    ACCOUNT_ADD(note.claim, " stops your program");
    findings_advise(
        &note, "%s",
        complaint->advice
            ? complaint->advice
            : "Read the error's message, and follow this input through that line by hand.");
    tell_note(teller->account, &note);
    add_failing_routes(teller);
    return true;
}

static bool tell_unsteadiness(const struct teller *teller)
{
    if (!teller->outcome->is_unsteady)
        return false;
    add_evidence(teller->account, "On another run, the same input gave another result.");
    tell_note(teller->account, &teller->findings->notes[FINDING_UNSTEADY]);
    return true;
}

static bool tell_dependence(const struct teller *teller)
{
    static const enum finding findings[] = {FINDING_LEFT_OVER, FINDING_NEEDS_COMPANY};
    return tell_first_found(teller, findings, COUNT_OF(findings));
}

/* The runs show from which size it fails, and not why. */
static bool tell_size(const struct teller *teller)
{
    const struct outcome *outcome = teller->outcome;
    const size_t size = outcome_size_of(&outcome->problem);
    const char *things = size == problem_values(&outcome->problem)
                             ? statement_model(outcome->plan.layout).positions
                             : "queries";
    struct note note = {0};
    if (!needs_size(outcome))
        return false;
    ACCOUNT_ADD(note.claim, "your program fails with %zu %s, but passed smaller tests", size,
                things);
    findings_show(&note, "When this test was cut down to %zu %s or fewer, it always passed.",
                  outcome->passed_size, things);
    findings_advise(
        &note,
        "Look for something in your program that works for numbers up to %zu, but not for %zu.",
        outcome->passed_size, size);
    tell_note(teller->account, &note);
    exhibit_choose(teller->account, teller->outcome, EXHIBIT_STEPS);
    return true;
}

static bool tell_pattern(const struct teller *teller)
{
    static const enum finding of_costs[] = {FINDING_VALUES_AS_TEXT, FINDING_LOST_SUM,
                                            FINDING_FITS_NO_ROW, FINDING_STEP_COSTS,
                                            FINDING_NOT_ADDITIVE};
    static const enum finding others[] = {
        FINDING_DELAY,         FINDING_SEVERAL_CASES,  FINDING_KIND_OF_ROUTE, FINDING_ANSWER_COUNT,
        FINDING_LEFTWARD_ONLY, FINDING_RIGHTWARD_ONLY, FINDING_NEGATIVE};
    if (tell_first_found(teller, of_costs, COUNT_OF(of_costs)))
        add_failing_routes(teller);
    else if (!tell_first_found(teller, others, COUNT_OF(others)))
        return false;
    const bool is_about_sums = first_found(teller, of_costs, COUNT_OF(of_costs)) ==
                               &teller->findings->notes[FINDING_LOST_SUM];
    exhibit_choose(teller->account, teller->outcome, is_about_sums ? EXHIBIT_ROW : EXHIBIT_STEPS);
    return true;
}

static char capital(char letter)
{
    return (char)(letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter);
}

/* The note for a verdict about which nothing more is known. */
static struct note note_of_verdict(const struct verdict *verdict)
{
    const struct error *detail = &verdict->detail;
    const int64_t first = verdict->layout->first;
    struct note note = {0};
    if (verdict->kind == VERDICT_WRONG) {
        ACCOUNT_ADD(note.claim, "your program fails on the route from %s %" PRId64 " to %" PRId64,
                    statement_model(verdict->layout).position, first + verdict->query.from,
                    first + verdict->query.to);
        findings_advise(
            &note, "Print the cost of each step of this route, and find the first that is wrong.");
        return note;
    }
    ACCOUNT_ADD(note.claim, "%s", verdict->claim);
    if (verdict->kind == VERDICT_BAD_OUTPUT && detail->line > 0)
        findings_show(&note, "On line %" PRIu64 " of its output: %.250s.", detail->line,
                      detail->message);
    if (*detail->hint)
        findings_advise(&note, "%c%.300s.", capital(*detail->hint), detail->hint + 1);
    else if (verdict->kind == VERDICT_BAD_OUTPUT)
        findings_advise(&note, "Give one whole number for each query, and nothing else.");
    else
        findings_advise(
            &note, "Run it on this input yourself, and print its progress to find where it stops.");
    return note;
}

/* What is wrong with a word of the output says more than which routes it turns up on. */
static bool tell_bad_word(const struct teller *teller)
{
    if (checker_has_only_numbers(teller->verdict->printed) || *teller->verdict->detail.hint == '\0')
        return false;
    struct note note = note_of_verdict(teller->verdict);
    note.evidence[0] = '\0'; /* the output is there to see */
    tell_note(teller->account, &note);
    add_failing_routes(teller);
    return true;
}

static bool tell_verdict(const struct teller *teller)
{
    const struct layout *layout = teller->verdict->layout;
    const bool is_function = teller->outcome->layout_choice == LAYOUT_FUNCTION;
    const bool may_misread = outcome_may_be_misread(teller->outcome) && teller->outcome->has_read;
    struct note note = note_of_verdict(teller->verdict);
    if (is_function && teller->verdict->kind == VERDICT_BAD_OUTPUT) {
        note = (struct note){.claim = "getMinCost does not return one whole number for each query"};
        findings_advise(&note, "Return a list of whole numbers, with one entry for each query.");
    } else if (may_misread && *teller->verdict->detail.hint == '\0') {
        findings_advise(&note, "It may be misreading the input. Check that it reads %s.",
                        statement_input(layout));
    }
    tell_note(teller->account, &note);
    exhibit_choose(teller->account, teller->outcome, EXHIBIT_STEPS);
    return true;
}

/* A report tells the first of these that has something to say. What comes later mostly follows from
 * what comes earlier, and is left out. */
static const struct topic {
    bool (*tell)(const struct teller *teller);
    bool takes_asides; /* it leaves the fault unexplained, so what other tests showed may help */
} topics[] = {
    {tell_other_problem, false}, {tell_open_problem, false}, {tell_slips, false},
    {tell_cause, false},         {tell_short_array, false},  {tell_memory_errors, false},
    {tell_complaint, false},     {tell_unsteadiness, false}, {tell_dependence, true},
    {tell_size, true},           {tell_bad_word, true},      {tell_pattern, true},
    {tell_verdict, true},
};

static void add_asides(const struct teller *teller)
{
    const bool is_unsteady_elsewhere =
        findings_have(teller->findings, FINDING_UNSTEADY) && !teller->outcome->is_unsteady;
    if (teller->outcome->memory_error_count > 0)
        list_memory_errors(teller, 0);
    else if (is_unsteady_elsewhere)
        add_evidence(teller->account,
                     "Apart from this, another test gives different results from run to run.");
}

static void tell_pass(struct account *account, const struct outcome *outcome)
{
    ACCOUNT_ADD(account->headline, "Passed all %zu tests", outcome->tests_run);
    if (outcome->memory_error_count > 0)
        ACCOUNT_ADD(account->headline, ", but line %" PRIu64 " breaks a rule of the language",
                    outcome->memory_errors[0].line);
    else if (findings_have(&outcome->findings, FINDING_MEMORY_LIMIT))
        ACCOUNT_ADD(account->headline, ", but %s",
                    outcome->findings.notes[FINDING_MEMORY_LIMIT].claim);
    ACCOUNT_ADD(account->headline, ".");
}

static void tell_compile_error(struct account *account, const struct verdict *verdict)
{
    ACCOUNT_ADD(account->headline, "%s: %s.", openings[verdict->kind], verdict->detail.message);
    account->errors_title = "The compiler says:";
    if (account->errors)
        ACCOUNT_ADD(account->advice,
                    "Mend the first error first, because the others may follow from it.");
    else
        ACCOUNT_ADD(account->advice, "Check how that name is spelt: capital letters count.");
}

void account_of_outcome(struct account *account, const struct outcome *outcome,
                        enum audience audience)
{
    const struct verdict *verdict = &outcome->verdict;
    const struct teller teller = {account,  outcome,
                                  verdict,  &outcome->findings,
                                  audience, complaint_read(verdict->excerpt, outcome->file_name)};
    *account = (struct account){.verdict = verdict,
                                .own_steps = &outcome->own_steps,
                                .own_row = &outcome->own_row,
                                .errors_title = "Its error text:",
                                .errors = *verdict->excerpt ? verdict->excerpt : NULL};
    if (verdict->kind == VERDICT_OK) {
        tell_pass(account, outcome);
        return;
    }
    if (verdict->kind == VERDICT_COMPILE_ERROR) {
        tell_compile_error(account, verdict);
        return;
    }
    example_describe(account, outcome, audience);
    const struct topic *topic = topics;
    while (!topic->tell(&teller))
        topic++;
    if (verdict->kind == VERDICT_CRASH && outcome->tests_run == 1 && !outcome->has_read)
        add_evidence(account, "It failed before it read any input.");
    if (topic->takes_asides)
        add_asides(&teller);
}

void account_of_verdict(struct account *account, const struct verdict *verdict)
{
    struct note note = verdict->cause ? (struct note){0} : note_of_verdict(verdict);
    *account = (struct account){.verdict = verdict};
    if (verdict->cause)
        cause_describe(verdict, &note);
    else if (verdict->kind == VERDICT_BAD_OUTPUT && verdict->detail.line == 0)
        findings_show(&note, "In its output: %.250s.", verdict->detail.message);
    example_describe_saved(account, verdict);
    tell_note(account, &note);
    account->exhibit = verdict->kind == VERDICT_WRONG ? EXHIBIT_PATH : EXHIBIT_NONE;
}
