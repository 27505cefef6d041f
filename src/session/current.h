/* The current array, and the arguments that refer to it. */
#ifndef SESSION_CURRENT_H
#define SESSION_CURRENT_H

#include "session/context.h"
#include "syntax/formula.h"

/* Fails, saying how to load, if there is no array. */
bool current_track(struct context *context, struct track *track);

/* The same with its costs; fails with the reason if it does not fit the model. */
bool current_sums(struct context *context, struct track *track);

/* The same with what that row takes: for sum[], any array will do. */
bool current_row(struct context *context, struct track *track, enum prefix_row row);

/* After a change: warns if the array does not fit the model, and says whether it does. Also true
 * without an array. */
bool current_check_fit(struct context *context);

bool current_position(struct context *context, const struct track *track, const struct word *word,
                      size_t *position);

/* FROM TO from `words`, if `count` is not 0; otherwise the whole array. */
bool current_range(struct context *context, const struct track *track, const struct word *words,
                   size_t count, struct query *range);

/* The track with its totals, and L R from `words` as current_range reads them, the lower first.
 * It needs no model, and fails unless sum[] is exact as far as the range's end. */
bool current_sum_range(struct context *context, struct track *track, const struct word *words,
                       size_t count, struct query *range);

/* A call's FROM TO; without them the last query, or else the whole array. */
bool current_route(struct context *context, const struct track *track, const struct call *call,
                   struct query *route);

/* Makes a route the last query. That ends the filling of a row, though not a walk. */
void current_remember(struct context *context, struct query route);

/* Makes it the last query, and its cost the one answer that `expect` sees. */
bool current_answer(struct context *context, struct query route, int64_t cost);

/* The track with all that a formula reads, and no more; zeroed if that is no array. */
bool current_for_formula(struct context *context, const struct formula *formula,
                         struct track *track);

/* The value of a question's formula. An error's column counts in `text`. Leaves in *track what
 * current_for_formula does. */
bool current_evaluate(struct context *context, const char *text, struct track *track,
                      int64_t *value);

/* After a formula, > FILE may be a mistyped comparison. So this tells the one who typed it where
 * the result goes. */
void current_note_file(const struct context *context, const struct call *call);

/* Takes a line that was typed at a question and is no command: an answer, or a call for a hint. */
bool current_take_reply(struct context *context, const char *line);

/* Writes "7 columns, numbered 1 to 7" and returns `into`. */
const char *current_describe(const struct context *context, char *into, size_t size);

#endif
