#include "formats/layout.h"

const struct layout *const layouts[] = {&layout_1709b, &layout_1922c, &layout_hackerrank,
                                        &layout_named, &layout_list,  NULL};
const char *const layout_names[] = {"1709b", "1922c", "hackerrank", "named", "list", NULL};
const char *const layout_statement_names[] = {"1709b", "1922c", "hackerrank", "named", NULL};

_Static_assert(COUNT_OF(layouts) == COUNT_OF(layout_names), "every layout needs its name");

const struct layout *layout_for_model(const struct model *model)
{
    for (size_t i = 0; layouts[i]; i++)
        if (layouts[i]->model == model)
            return layouts[i];
    return layouts[0];
}
