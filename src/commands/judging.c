#include "commands/judging.h"
#include "syntax/keys.h"

const struct key key_statement = {"layout", layout_statement_names, NULL, "the problem's layout"};
const struct key key_rounds = {"rounds", NULL, "N", "how many random tests (default 200)"};

const struct layout *judging_layout(const struct context *context, const struct call *call)
{
    const int choice = call_key_choice(call, &key_statement);
    return choice >= 0 ? layouts[choice] : layout_for_model(context->workspace->settings.model);
}

bool judging_plan(struct context *context, const struct call *call, struct plan *plan)
{
    int64_t rounds = PLAN_ROUNDS;
    *plan = (struct plan){.layout = judging_layout(context, call)};
    const bool read = keys_seed(call, &plan->seed, &context->error) &&
                      call_key_number(call, &key_rounds, 0, 1000000, &rounds, &context->error);
    plan->rounds = (size_t)rounds;
    return read;
}
