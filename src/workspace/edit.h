/* Changes to arrays, each logged so that it can be undone. One that fails has changed nothing. */
#ifndef WORKSPACE_EDIT_H
#define WORKSPACE_EDIT_H

#include "workspace/workspace.h"

/* Puts `array` under `name` and makes it current, under `model`. Takes a reference of its own. */
bool edit_put(struct workspace *workspace, const char *command, const char *name,
              struct array *array, const struct model *model, struct error *error);

/* These change the current array, which must exist. The last query and the walk follow their
 * values, and end with one that is removed. */
bool edit_apply(struct workspace *workspace, const char *command, struct delta delta,
                struct error *error);
bool edit_clear_queries(struct workspace *workspace, struct error *error);

/* Appends one or more queries, as one change. Takes over `added`, also on failure. */
bool edit_add_queries(struct workspace *workspace, struct queries *added, struct error *error);

/* Each returns the change that it applied, valid until the next; NULL on failure. Unless it
 * `replaces`, the delta of its other array is what would take it back. */
const struct change *edit_undo(struct workspace *workspace, struct error *error);
const struct change *edit_redo(struct workspace *workspace, struct error *error);

/* Takes back all that one command has done since the mark, which it uses up. */
void edit_roll_back(struct workspace *workspace, struct workspace_mark *mark);

#endif
