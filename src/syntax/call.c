#include "syntax/call.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "formats/layout.h"
#include "formats/scan/number.h"
#include "workspace/workspace.h"

bool call_blame(const struct word *word, struct error *error)
{
    if (error->file[0] == '\0' && error->kind != ERROR_INTERRUPTED)
        error->column = word->offset + 1;
    return false;
}

bool call_refuse(const struct call *call, const struct word *word, struct error *error)
{
    const struct command *command = call->command;
    error->kind = ERROR_USAGE;
    if (error->hint[0] == '\0')
        error_hint(error, "usage: %s%s%s", command->name, *command->arguments ? " " : "",
                   command->arguments);
    return call_blame(word, error);
}

static bool is_index(const struct word *word)
{
    return word->text[strspn(word->text, "0123456789")] == '\0';
}

/* Such as 3 + 4, max(0, a[3]) or rigth[3]. Named lists have an = or a colon. */
static bool is_formula(const char *line)
{
    const char *bracket = line + strcspn(line, "[(");
    const char *plus = line + strcspn(line, "+");
    return !strpbrk(line, "=:{") &&
           ((*bracket &&
             ((bracket > line && text_is_letter(bracket[-1])) || text_is_letter(bracket[1]))) ||
            (*plus && plus > line && text_is_digit(plus[-1])) || strstr(line, " + ") ||
            strstr(line, " - "));
}

static void refuse_data(const struct words *words, struct error *error)
{
    const struct word *items = words->items;
    error_set(error, "this looks like data, not a command");
    if (words->count == 2 && is_index(&items[0]) && is_index(&items[1]))
        error_hint(error,
                   "'query %.20s %.20s' asks what that route costs; to load the two values, put "
                   "'load' before them",
                   items[0].text, items[1].text);
    else
        error_hint(error, "put 'load' before it; or type 'load' alone, then the lines, then 'end'");
}

static bool refuse_name(const struct catalog *catalog, const char *line, const struct words *words,
                        struct error *error)
{
    const struct word *name = &words->items[0];
    const struct command *near =
        catalog_suggest_for(catalog, name->text, TAKES(size_min(words->count - 1, 31)));
    const char *text = name->text + (*name->text == '-' || *name->text == '+');
    const int model = text_find(model_names, name->text);
    if (strchr(line, '\033')) {
        error_set(error, "this line holds the code of a key such as an arrow");
        error_hint(error, "those keys need a build with GNU readline; see 'prefixwalk --version'");
    } else if (is_formula(line) && (!near || strpbrk(text, "[("))) {
        error_set(error, "this looks like a formula, not a command");
        error_hint(error, "put 'print' before it; the arrays are a[], right[], left[] and sum[]");
    } else if (text_is_digit(*text) || *text == '[' || *text == '{' ||
               ((!near || strchr(text, '[') || strchr(line, '=')) && strchr(line, '['))) {
        refuse_data(words, error);
    } else if (text_equal(name->text, "end")) {
        error_set(error, "'end' closes a block of data, but no 'load' has opened one");
    } else {
        error_set(error, "unknown command '%.40s'", name->text);
        if (model >= 0)
            error_hint(error, "did you mean 'model %s'?", model_names[model]);
        else if (near)
            error_hint(error, "did you mean '%s'?", near->name);
        else
            error_hint(error, "'help' lists the commands");
    }
    return call_blame(name, error);
}

/* The = of "a[INDEX] = …"; NULL if the line is something else. */
static const char *find_assignment(const char *line)
{
    if (!text_starts_with(line, "a["))
        return NULL;
    const char *close = line + strcspn(line, "]\n");
    const char *sign = *close == ']' ? text_skip_blanks(close + 1) : close;
    return sign[0] == '=' && sign[1] != '=' ? sign : NULL;
}

enum shorthand shorthand_kind(const char *text)
{
    const char *line = text_skip_blanks(text);
    if (!text_starts_with(line, "a[") && !text_starts_with(line, "right[") &&
        !text_starts_with(line, "left[") && !text_starts_with(line, "sum["))
        return SHORTHAND_NONE;
    const char *sign = line + strcspn(line, "=:#\n");
    const char *after = *sign == '=' || *sign == ':' ? text_skip_blanks(sign + 1) : "";
    const size_t digits = strspn(after, "+-0123456789 ");
    if (*text_skip_blanks(strchr(line, '[') + 1) == ']' || *after == '{' || *after == '[' ||
        after[digits] == ',')
        return SHORTHAND_NONE;
    return find_assignment(line) ? SHORTHAND_SET : SHORTHAND_PRINT;
}

static const char *skip_prompt_name(const char *text)
{
    for (const char *const *name = model_names; *name; name++) {
        if (*text == **name && strncmp(text, *name, strlen(*name)) == 0) {
            const char *end = text + strlen(*name);
            return end[0] == ' ' && text_is_digit(end[1]) ? end + 1 + strspn(end + 1, "0123456789/")
                                                          : end;
        }
    }
    const char *other = *text == '.' ? "..." : "answer";
    return *text == *other && text_starts_with(text, other) ? text + strlen(other) : text;
}

const char *shorthand_skip_prompt(const char *text)
{
    const char *start = text_skip_blanks(text);
    const char *end = skip_prompt_name(start);
    return end > start && *end == '>' ? end + 1 + text_blank_size(end + 1) : text;
}

/* A literal line may hold lone quotes, so it has to be known for one before it is split. */
static bool parse_literal(struct call *call, const struct catalog *catalog, const char *line)
{
    char name[8];
    size_t length = 0;
    line = text_skip_blanks(line);
    for (; text_is_letter(line[length]) && length < sizeof name - 1; length++)
        name[length] = line[length];
    name[length] = '\0';
    if (line[length] != '\0' && text_blank_size(line + length) == 0)
        return false;
    call->command = catalog_find(catalog, name);
    call->literal = text_skip_blanks(line + length);
    return call->command && call->command->is_literal;
}

static void take_key(struct call *call, const struct word *word)
{
    const struct key *const *keys = call->command->keys;
    for (size_t i = 0; keys[i]; i++) {
        if (strlen(keys[i]->name) == word->key_length &&
            text_starts_with(word->text, keys[i]->name) && !call->keys[i].text) {
            call->keys[i] = (struct word){.text = word->text + word->key_length + 1,
                                          .offset = word->offset + word->key_length + 1};
            return;
        }
    }
    if (!call->stray_key.text)
        call->stray_key = *word;
}

static void take_form(struct call *call)
{
    const struct form *const *form = call->command->forms;
    if (!form || call->count == 0 || !text_is_letter(*call->arguments[0].text))
        return;
    while (*form && !text_equal((*form)->word, call->arguments[0].text))
        form++;
    call->form = *form;
    if (call->form) {
        call->arguments++;
        call->count--;
    }
}

/* Splits the line with blanks for all but the command's arguments, which so keep their columns. */
static bool split_shorthand(struct words *words, const char *line, struct error *error)
{
    const char *start = text_skip_blanks(line);
    const char *sign = find_assignment(start);
    struct buffer arguments = {0};
    for (const char *at = line; *at; at++) {
        const bool is_syntax = sign && (at == start || at == start + 1 || at == sign ||
                                        (*at == ']' && at < sign) || (*at == ';' && at[1] == '\0'));
        buffer_append(&arguments, is_syntax ? " " : at, 1);
    }
    const bool is_split =
        buffer_check(&arguments, error) && words_split(words, arguments.bytes, error);
    buffer_free(&arguments);
    return is_split;
}

bool call_parse(struct call *call, const struct catalog *catalog, struct words *words,
                const char *line, struct error *error)
{
    *call = (struct call){0};
    if (parse_literal(call, catalog, line))
        return true;
    const enum shorthand shorthand = call->command ? SHORTHAND_NONE : shorthand_kind(line);
    if (!(shorthand == SHORTHAND_NONE ? words_split : split_shorthand)(words, line, error))
        return false;
    if (words->count == 0)
        return true;
    struct word *items = words->items;
    const size_t first = shorthand == SHORTHAND_NONE; /* argument */
    call->name = &items[0];
    if (!call->command)
        call->command = catalog_find(catalog, shorthand == SHORTHAND_NONE  ? items[0].text
                                              : shorthand == SHORTHAND_SET ? "set"
                                                                           : "print");
    if (!call->command)
        return refuse_name(catalog, line, words, error);
    size_t end = words->count;
    if (end > 2 && !items[end - 2].is_quoted && strcmp(items[end - 2].text, ">") == 0) {
        call->redirect = items[end - 1];
        end -= 2;
    }
    call->arguments = items + first;
    for (size_t i = first; i < end; i++) {
        if (items[i].key_length > 0 && !(call->command->takes_program && call->count > 0))
            take_key(call, &items[i]);
        else
            items[first + call->count++] = items[i];
    }
    take_form(call);
    return true;
}

static bool refuse_key(const struct call *call, struct error *error)
{
    const struct command *command = call->command;
    const struct word *word = &call->stray_key;
    const char *names[MOST_KEYS + 1] = {NULL};
    char name[40];
    char list[120];
    snprintf(name, sizeof name, "%.*s", (int)size_min(word->key_length, sizeof name - 1),
             word->text);
    for (size_t i = 0; command->keys[i]; i++)
        names[i] = command->keys[i]->name;
    if (text_find(names, name) >= 0) {
        error_set(error, "%s= is given twice", name);
    } else {
        error_set(error, "%s has no key '%s'", command->name, name);
        if (names[0])
            error_hint(error, "it takes %s", text_join_choices(names, list, sizeof list));
    }
    return call_refuse(call, word, error);
}

bool call_check_choice(const struct word *word, const char *what, const char *const *choices,
                       struct error *error)
{
    char list[160];
    if (text_find(choices, word->text) >= 0)
        return true;
    error_set(error, "unknown %s '%.40s'", what, word->text);
    error_hint(error, "choose %s", text_join_choices(choices, list, sizeof list));
    error->kind = ERROR_USAGE;
    return call_blame(word, error);
}

/* Catches the shell's habits: options, and a > in another place than ours. */
static bool check_habits(const struct call *call, const struct word *word, struct error *error)
{
    const char *text = word->text;
    if (word->is_quoted)
        return true;
    /* -a[3] and -abs(3) are formulas. */
    if (text[0] == '-' && text_is_letter(text[text[1] == '-' ? 2 : 1]) && !strpbrk(text, "[(")) {
        error_set(error, "%s takes no options such as %.40s", call->command->name, text);
        error_hint(error,
                   "prefixwalk's own options go before the command; 'help %s' shows what it takes",
                   call->command->name);
        for (const struct key *const *key = call->command->keys; *key; key++)
            if (text_starts_with(text + strspn(text, "-"), (*key)->name))
                error_hint(error, "write it as a key: %s=VALUE", (*key)->name);
    } else if (text[0] == '>') {
        error_set(error, "expected one file name after a lone >");
        error_hint(error, "write COMMAND > FILE, with a blank on each side of the >, and quotes "
                          "around a name that has blanks");
    } else {
        return true;
    }
    return call_refuse(call, word, error);
}

/* a[3] > a[4] is not meant to write a file. */
static bool check_comparison(const struct call *call, struct error *error)
{
    const char *file = call->redirect.text;
    if (!file || call->redirect.is_quoted ||
        !(strpbrk(file, "[(") || number_is_spelt(file, strlen(file))))
        return true;
    error_set(error, "there are no comparisons: > sends the result to a file");
    error_hint(error, "subtract instead, or put that file's name in quotes");
    return call_blame(&call->redirect, error);
}

static bool check_count(const struct call *call, struct error *error)
{
    const uint32_t counts = call->form ? call->form->counts : call->command->counts;
    const size_t count = size_min(call->count, 31);
    if (counts >> count & 1)
        return true;
    if (counts >> count == 0) {
        error_set(error, "too many arguments for %s", call->command->name);
        return call_refuse(call, &call->arguments[31 - __builtin_clz(counts)], error);
    }
    const struct word *last = count > 0 || call->form ? call->arguments + count - 1 : call->name;
    error_set(error, "too few arguments for %s", call->command->name);
    return call_refuse(call, &(struct word){.offset = last->offset + strlen(last->text) + 1},
                       error);
}

bool call_check(const struct call *call, struct error *error)
{
    const struct command *command = call->command;
    if (command->is_literal)
        return true;
    for (size_t i = 0; i < (command->takes_program ? size_min(call->count, 1) : call->count); i++)
        if (!check_habits(call, &call->arguments[i], error))
            return false;
    if (command->takes_formula && !check_comparison(call, error))
        return false;
    if (call->stray_key.text)
        return refuse_key(call, error);
    for (size_t i = 0; command->keys[i]; i++) {
        const struct key *key = command->keys[i];
        char what[40];
        if (!call->keys[i].text || !key->choices)
            continue;
        snprintf(what, sizeof what, "value for %s=:", key->name);
        if (!call_check_choice(&call->keys[i], what, key->choices, error))
            return false;
    }
    if (command->choices && call->count > 0 &&
        !call_check_choice(&call->arguments[0], "choice", command->choices, error))
        return false;
    return check_count(call, error);
}

bool call_join(const struct call *call, struct buffer *text, struct error *error)
{
    for (size_t i = 0; i < call->count; i++) {
        const struct word *word = &call->arguments[i];
        for (size_t at = text->length; at < word->offset + word->is_quoted; at++)
            buffer_append_char(text, ' ');
        buffer_append_text(text, word->text);
    }
    return buffer_check(text, error);
}

const struct word *call_key(const struct call *call, const struct key *key)
{
    for (size_t i = 0; call->command && call->command->keys[i]; i++)
        if (call->command->keys[i] == key && call->keys[i].text)
            return &call->keys[i];
    return NULL;
}

int call_key_choice(const struct call *call, const struct key *key)
{
    const struct word *word = call_key(call, key);
    return word ? text_find(key->choices, word->text) : -1;
}

bool call_key_is_yes(const struct call *call, const struct key *key, bool otherwise)
{
    const struct word *word = call_key(call, key);
    return word ? text_equal(word->text, "yes") : otherwise;
}

bool call_number(const struct word *word, const char *expected, int64_t low, int64_t high,
                 int64_t *value, struct error *error)
{
    int64_t number = 0;
    const enum number_status status =
        number_parse(word->text, strlen(word->text), INT64_MAX, &number);
    if (status == NUMBER_OK && number >= low && number <= high) {
        *value = number;
        return true;
    }
    if (status == NUMBER_OK || status == NUMBER_TOO_BIG)
        error_set(error, "expected %s from %" PRId64 " to %" PRId64 ", found %.40s", expected, low,
                  high, word->text);
    else
        number_refuse(status, word->text, expected, error);
    if (status == NUMBER_FRACTION)
        error->hint[0] = '\0'; /* it is about data */
    if (status == NUMBER_NONE && text_is_digit(*word->text) && strchr(word->text, ','))
        error_hint(error, "write each number in digits alone, with a blank between two");
    return call_blame(word, error);
}

bool call_key_number(const struct call *call, const struct key *key, int64_t low, int64_t high,
                     int64_t *value, struct error *error)
{
    const struct word *word = call_key(call, key);
    return !word || call_number(word, "a number", low, high, value, error);
}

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
