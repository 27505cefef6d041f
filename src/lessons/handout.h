/* Questions on a web page. Every reply that a question can give is worked out here and written
 * beside it, so the page's script has only to compare numbers. Each function takes a page's sink.
 */
#ifndef LESSONS_HANDOUT_H
#define LESSONS_HANDOUT_H

#include "lessons/worksheet.h"

/* A lone question under the values that it is about. `track` is NULL if it is about none. */
void handout_write_question(struct sink *sink, const struct track *track,
                            const struct question *question);

/* A practice set as the whole page, with a step for each question. Only SHEET_WITH_KEY is marked,
 * and SHEET_WITHOUT_KEY leaves the answers out of the file. */
void handout_write_sheet(struct sink *sink, const struct practice *practice, enum sheet sheet);

/* A practice set as the result of one step of a lesson. It is marked, as at a terminal. */
void handout_write_set(struct sink *sink, const struct practice *practice, enum sheet sheet);

#endif
