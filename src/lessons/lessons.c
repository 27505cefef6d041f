#include "lessons/lessons.h"

#include "base/text.h"

/* The build turns each NAME.pw into a string literal in NAME.inc. A lesson that shows code also
 * has NAME_py.inc, and NAME_c.inc if a solution from docs/examples follows it. */
const struct lesson lessons[] = {
    {"tour", "the commands, in five minutes",
     .scripts =
         {
#include "lessons/tour.inc"
         }},
    {"sums", "the ordinary prefix sum: any range in one subtraction",
     .scripts =
         {
#include "lessons/sums.inc"
             ,
#include "lessons/sums_py.inc"
         },
     .has_no_model = true},
    {"minecraft", "from walking a route to two rows of prefix sums",
     .scripts =
         {
#include "lessons/minecraft_c.inc"
             ,
#include "lessons/minecraft_py.inc"
         }},
    {"server", "closest servers, and why jumping never wins",
     .scripts =
         {
#include "lessons/server_c.inc"
             ,
#include "lessons/server_py.inc"
         }},
    {"mistakes", "overflow, direction, off-by-one and ties",
     .scripts =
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

bool lessons_is_plain(const struct lesson *lesson, const struct settings *settings)
{
    return lesson && lesson->has_no_model && !settings->chosen;
}
