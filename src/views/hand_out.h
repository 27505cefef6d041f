/* What a student is handed back: a report, and the failing test with its right answers. */
#ifndef VIEWS_HAND_OUT_H
#define VIEWS_HAND_OUT_H

#include "judge/marking.h"

/* The first line of the report of a student who has no verdict, with the reason. */
#define HAND_OUT_UNJUDGED "Cannot be judged: %s."

enum hand_out_part { HAND_OUT_REPORT, HAND_OUT_INPUT, HAND_OUT_ANSWERS, HAND_OUT_PARTS };

/* Appends the name of a part's file: the student's, with '_' for each slash, and an ending. */
void hand_out_name(struct buffer *into, const char *student, enum hand_out_part part);

/* Appends the text of a part; nothing if the student gets no such file. `outcome` is NULL if they
 * could not be judged. A failure shows in into->failed. */
void hand_out_write(struct buffer *into, enum hand_out_part part, const struct mark *mark,
                    const struct student *student, const struct outcome *outcome);

/* Appends text for a student's eyes: a path of theirs starts at their entry, and any other absolute
 * path is cut down to its file's name. */
void hand_out_hide_folders(struct buffer *into, const char *text, const char *entry);

#endif
