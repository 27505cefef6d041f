#include "commands/verifying.h"

#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "io/progress.h"
#include "session/current.h"
#include "session/load.h"
#include "syntax/call.h"
#include "syntax/claim.h"
#include "views/answers.h"
#include "views/claims.h"

static const char *const over_choices[] = {"all", NULL};
static const struct key key_over = {"over", over_choices, NULL,
                                    "try the claim on many arrays, not on the current one"};

static const char counterexample_name[] = "counterexample";

/* Searches from each position of `starts`, and compares the costs to each position of `ends`. */
static bool search_pairs(struct context *context, const struct track *track, struct query starts,
                         struct query ends, struct verification *result)
{
    int64_t *costs = memory_allocate(track->length, sizeof *costs, &context->error);
    bool searched = costs != NULL;
    for (size_t from = starts.from; searched && from <= starts.to && !result->differs; from++) {
        progress_show("searching", from, track->length);
        searched = search_from(track, from, costs, &context->error);
        for (size_t to = ends.from; searched && to <= ends.to && !result->differs; to++) {
            result->pairs++;
            result->query = query_between(from, to);
            result->searched = costs[to];
            result->summed = prefix_cost(track->table, from, to);
            result->differs = result->searched != result->summed;
        }
    }
    memory_free(costs);
    return searched;
}

static bool verify_by_search(struct context *context, const struct call *call)
{
    enum { ALL_PAIRS_LIMIT = 500, ONE_PAIR_LIMIT = 10000 };
    struct verification result = {0};
    struct track track;
    struct query range;
    if (!current_sums(context, &track) ||
        !current_range(context, &track, call->arguments, call->count, &range))
        return false;
    const bool takes_all = call->count == 0;
    if (track.length > (takes_all ? ALL_PAIRS_LIMIT : ONE_PAIR_LIMIT))
        return FAIL(&context->error,
                    "searching %zu %s would take long: the limit is %d for all pairs, and %d for "
                    "'verify FROM TO'",
                    track.length, track.model->positions, ALL_PAIRS_LIMIT, ONE_PAIR_LIMIT);
    if (!search_pairs(context, &track, takes_all ? range : query_between(range.from, range.from),
                      takes_all ? range : query_between(range.to, range.to), &result))
        return false;
    comparison_print_search(&context->view, &track, &result);
    context->found_difference = result.differs;
    return true;
}

/* A lesson shows a false claim on purpose, so there it is no failure. */
static void note_verdict(struct context *context, const struct claim_result *result)
{
    context->found_difference = result->is_wrong && !context->session->demo;
}

static bool check_current(struct context *context, const struct formula *claim)
{
    struct track track;
    if (current_track(context, &track))
        return claim_check_size(claim, track.length, &context->error);
    error_hint(&context->error,
               "type 'load 2 5 6 9 11' first, or add over=all to try the claim on many arrays");
    return false;
}

static bool verify_on_current(struct context *context, struct formula *claim)
{
    struct claim_result result = {0};
    struct track track;
    if (claim->reads_array && !check_current(context, claim))
        return false;
    if (!current_for_formula(context, claim, &track) ||
        !claim_test(claim, &track, &result, &context->error))
        return false;
    const struct slot *slot = claim->reads_array ? workspace_current(context->workspace) : NULL;
    claim_print(&context->view, &result, slot, track.first);
    note_verdict(context, &result);
    return true;
}

/* Makes it the current array. The route from s to t becomes its last query, for `path` to show. */
static bool keep_counterexample(struct context *context, const struct track *track,
                                int64_t own_first, const struct claim_result *result)
{
    const struct claim_letter *start = &result->letters[LETTER_S];
    const struct claim_letter *end = &result->letters[LETTER_T];
    struct problem_case data = {0};
    const bool kept =
        numbers_append(&data.values, track->values, track->length, &context->error) &&
        load_put(context, "verify", counterexample_name, &data, own_first, track->model);
    problem_case_free(&data);
    if (kept && start->is_used && end->is_used)
        current_remember(context, query_between((size_t)(start->index - track->first),
                                                (size_t)(end->index - track->first)));
    return kept;
}

static void advise_on_counterexample(struct context *context, const struct slot *before)
{
    struct buffer name = {0};
    if (before && strcmp(before->name, counterexample_name) != 0)
        words_quote(&name, before->name);
    if (name.length > 0 && !name.failed)
        context_advise(context, "this is now the array '%s'; 'use %s' goes back",
                       counterexample_name, buffer_text(&name));
    else
        context_advise(context, "this is now the array '%s'; 'arrays' lists them all",
                       counterexample_name);
    buffer_free(&name);
}

/* The arrays are numbered as the current one is, since the claim was written with that in view. */
static bool verify_on_survey(struct context *context, struct formula *claim)
{
    const struct settings *settings = &context->workspace->settings;
    const struct slot *current = workspace_current(context->workspace);
    const struct slot before = current ? *current : (struct slot){0};
    const int64_t own_first = current ? current->array->first : FIRST_UNSET;
    const int64_t first = settings->base != FIRST_UNSET ? settings->base : own_first;
    const struct track rules = {settings->model, .ties = settings->ties,
                                .first = first != FIRST_UNSET ? first : settings->model->first};
    struct claim_result result = {0};
    struct survey survey;
    survey_start(&survey, &rules);
    if (!claim_test_survey(claim, &survey, &result, &context->error) ||
        (result.is_wrong && !keep_counterexample(context, &survey.track, own_first, &result)))
        return false;
    claim_print_survey(&context->view, &result, &survey);
    note_verdict(context, &result);
    if (result.is_wrong)
        advise_on_counterexample(context, before.array ? &before : NULL);
    return true;
}

/* The mistake may be a misspelt side after the last >, which has then been taken for a file. */
static bool parse_claim(struct context *context, const struct call *call, const char *text,
                        struct formula *claim)
{
    struct error *error = &context->error;
    if (formula_parse(claim, text, GRAMMAR_CLAIM, error))
        return true;
    if (call->redirect.text && error->column > strlen(text))
        error_hint(error,
                   "'%.40s' was taken as the name of a file; a claim's letters are i, s and t",
                   call->redirect.text);
    return false;
}

static bool verify_claim(struct context *context, const struct call *call)
{
    struct buffer text = {0};
    bool verified = call_join(call, &text, &context->error);
    if (verified) {
        struct formula claim;
        verified = parse_claim(context, call, buffer_text(&text), &claim) &&
                   (call_key(call, &key_over) ? verify_on_survey(context, &claim)
                                              : verify_on_current(context, &claim));
        formula_free(&claim);
    }
    if (verified)
        current_note_file(context, call);
    buffer_free(&text);
    return verified;
}

/* Words of only letters and digits hold no comparison, so they can only be meant as FROM TO. */
static bool has_claim(const struct call *call)
{
    for (size_t i = 0; i < call->count; i++)
        for (const char *next = call->arguments[i].text; *next; next++)
            if (!text_is_letter(*next) && !text_is_digit(*next) && !strchr("+-.^", *next))
                return true;
    return false;
}

static bool run_verify(struct context *context, const struct call *call)
{
    const struct word *over = call_key(call, &key_over);
    if (has_claim(call))
        return verify_claim(context, call);
    if (over) {
        error_set(&context->error, "over= needs a claim");
        error_hint(&context->error, "an example is 'verify cost(s,t) = cost(t,s) over=all'");
        return call_refuse(call, over, &context->error);
    }
    if (call->count == 0 || call->count == 2)
        return verify_by_search(context, call);
    error_set(&context->error, "expected FROM and TO, or a claim with a comparison");
    error_hint(&context->error, "an example of a claim is 'verify cost(s,t) = cost(t,s)'");
    return call_refuse(call, &call->arguments[0], &context->error);
}

const struct command verify_command = {
    .name = "verify",
    .arguments = "[FROM TO | CLAIM]",
    .counts = TAKES_AT_LEAST(0),
    .keys = {&key_over},
    .takes_formula = true,
    .summary = "test a claim, or confirm answers by a search",
    .help =
        "A CLAIM compares formulas, as 'print' does, and may have the letters i, s and t. It is "
        "tested with each letter at every position, and the first counterexample is shown. "
        "'if' adds a condition. With over=all, a counterexample becomes the array "
        "'counterexample'. Without a claim, verify checks the prefix sums against a search of "
        "every legal move: all pairs of up to 500 values, or one pair among 10000.",
    .example = "verify cost(s,t) = right[t] - right[s] if s <= t",
    .run = run_verify,
};
