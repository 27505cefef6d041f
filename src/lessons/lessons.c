#include "lessons/lessons.h"

#include "base/text.h"

/* The build turns each NAME.pw into a string literal in NAME.inc, and docs/examples/NAME.c
 * into one in NAME_solution.inc. */
const struct lesson lessons[] = {
    {
        "tour",
        "the commands, in five minutes",
#include "lessons/tour.inc"
    },
    {
        "minecraft",
        "from walking a route to two rows of prefix sums",
#include "lessons/minecraft.inc"
#include "lessons/minecraft_solution.inc"
    },
    {
        "server",
        "closest servers, and why jumping never wins",
#include "lessons/server.inc"
#include "lessons/server_solution.inc"
    },
    {
        "mistakes",
        "overflow, direction, off-by-one and ties",
#include "lessons/mistakes.inc"
    },
    {NULL, NULL, NULL},
};

const struct lesson *lessons_find(const char *name)
{
    for (const struct lesson *lesson = lessons; lesson->name; lesson++)
        if (text_equal(lesson->name, name))
            return lesson;
    return NULL;
}
