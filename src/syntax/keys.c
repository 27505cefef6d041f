#include "syntax/keys.h"

#include <string.h>

#include "formats/layout.h"
#include "syntax/call.h"
#include "workspace/workspace.h"

const char *const keys_yes_or_no[] = {"yes", "no", NULL};
static const char *const zero_or_one[] = {"0", "1", NULL};

const struct key key_all = {"all", keys_yes_or_no, NULL,
                            "show all of a long result, or only its ends"};
const struct key key_name = {"name", NULL, "NAME", "the array's name (default main)"};
const struct key key_layout = {"layout", layout_names, NULL, "read it so, instead of detecting"};
const struct key key_model = {"model", model_names, NULL, "use this model, not the layout's"};
const struct key key_first = {"first", zero_or_one, NULL, "the index of the first value"};
const struct key key_case = {"case", NULL, "N", "which case of a 1922c file (default 1)"};
const struct key key_column = {"column", NULL, "NAME|N", "which column of a table"};
const struct key key_seed = {"seed", NULL, "N", "the same seed gives the same result (default 1)"};

bool keys_name(const struct call *call, const char **name, struct error *error)
{
    const struct word *word = call_key(call, &key_name);
    *name = word ? word->text : "main";
    bool is_fit = **name != '\0' && strlen(*name) < NAME_SIZE;
    for (const char *at = *name; is_fit && *at;) {
        uint32_t character;
        at += text_decode(at, &character);
        is_fit = text_is_printable(character);
    }
    if (!word || is_fit)
        return true;
    error_set(error, "a name is 1 to %d bytes of printable text, but found '%.80s'", NAME_SIZE - 1,
              *name);
    return call_blame(word, error);
}

bool keys_seed(const struct call *call, uint64_t *seed, struct error *error)
{
    int64_t value = 1;
    const bool read = call_key_number(call, &key_seed, 0, INT64_MAX, &value, error);
    *seed = (uint64_t)value;
    return read;
}
