#include "lessons/lessons.h"

#include "base/text.h"

/* The build turns each NAME.pw into a string literal in NAME.inc; or, followed by a solution from
 * docs/examples, in NAME_c.inc and NAME_py.inc. */
const struct lesson lessons[] = {
    {"tour",
     "the commands, in five minutes",
     {
#include "lessons/tour.inc"
     }},
    {"sums",
     "the ordinary prefix sum: any range in one subtraction",
     {
#include "lessons/sums.inc"
     }},
    {"minecraft",
     "from walking a route to two rows of prefix sums",
     {
#include "lessons/minecraft_c.inc"
         ,
#include "lessons/minecraft_py.inc"
     }},
    {"server",
     "closest servers, and why jumping never wins",
     {
#include "lessons/server_c.inc"
         ,
#include "lessons/server_py.inc"
     }},
    {"mistakes",
     "overflow, direction, off-by-one and ties",
     {
#include "lessons/mistakes.inc"
     }},
    {0},
};

const struct lesson *lessons_find(const char *name)
{
    for (const struct lesson *lesson = lessons; lesson->name; lesson++)
        if (text_equal(lesson->name, name))
            return lesson;
    return NULL;
}

const char *lessons_script(const struct lesson *lesson, enum code_language language)
{
    return lesson->scripts[language] ? lesson->scripts[language] : lesson->scripts[0];
}
