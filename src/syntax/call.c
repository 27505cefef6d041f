#include "syntax/call.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/numbers.h"
#include "formats/scan/number.h"
#include "syntax/formula.h"
#include "syntax/shorthand.h"
#include "syntax/stray.h"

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

static bool is_bare(const struct word *word, const char *text)
{
    return !word->is_quoted && strcmp(word->text, text) == 0;
}

/* Whether the line ends in > FILE. Before a formula, as in a[3] > a[4], that sign compares. */
static bool ends_in_redirect(const struct command *command, const struct words *words)
{
    if (words->count < 3 || !is_bare(&words->items[words->count - 2], ">"))
        return false;
    const struct word *last = &words->items[words->count - 1];
    return !command->takes_formula || last->is_quoted || !formula_claims_word(last->text);
}

/* Sorts the words from `first` on into the redirect, the keys, the form and the arguments. */
static void sort_words(struct call *call, struct words *words, size_t first)
{
    struct word *items = words->items;
    size_t end = words->count;
    if (ends_in_redirect(call->command, words)) {
        call->redirect = items[end - 1];
        end -= 2;
    }
    call->arguments = items + first;
    for (size_t i = first; i < end; i++) {
        const bool belongs_to_program = call->command->takes_program && call->count > 0;
        if (items[i].key_length > 0 && !belongs_to_program)
            take_key(call, &items[i]);
        else
            items[first + call->count++] = items[i];
    }
    take_form(call);
}

bool call_parse(struct call *call, const struct catalog *catalog, struct words *words,
                const char *line, struct error *error)
{
    *call = (struct call){0};
    if (parse_literal(call, catalog, line))
        return true;
    const enum shorthand shorthand = call->command ? SHORTHAND_NONE : shorthand_kind(line);
    const bool has_name = shorthand == SHORTHAND_NONE;
    if (!(has_name ? words_split(words, line, error) : shorthand_split(words, line, error)))
        return false;
    if (words->count == 0)
        return true;
    call->name = &words->items[0];
    if (!call->command)
        call->command =
            catalog_find(catalog, has_name ? call->name->text : shorthand_command(shorthand));
    if (!call->command)
        return stray_refuse(catalog, line, words, error);
    sort_words(call, words, has_name ? 1 : 0);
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

/* -a[3] and -n are formulas. */
static bool is_option(const struct call *call, const char *text)
{
    if (*text != '-')
        return false;
    const char *name = text + (text[1] == '-' ? 2 : 1);
    const bool is_negation = call->command->takes_formula && formula_starts_with_name(name);
    return text_is_letter(*name) && !is_negation && !strpbrk(text, "[(");
}

/* Catches the shell's habits: options, and a > that is not followed by one file name. */
static bool check_habits(const struct call *call, const struct word *word, struct error *error)
{
    const char *text = word->text;
    if (word->is_quoted)
        return true;
    if (is_option(call, text)) {
        error_set(error, "%s takes no options such as %.40s", call->command->name, text);
        error_hint(error,
                   "prefixwalk's own options go before the command; 'help %s' shows what it takes",
                   call->command->name);
        for (const struct key *const *key = call->command->keys; *key; key++)
            if (text_starts_with(text + strspn(text, "-"), (*key)->name))
                error_hint(error, "write it as a key: %s=VALUE", (*key)->name);
    } else if (text[0] == '>' && !call->command->takes_formula) {
        error_set(error, "expected one file name after a lone >");
        error_hint(error, "write COMMAND > FILE, with a blank on each side of the >, and quotes "
                          "around a name that has blanks");
    } else {
        return true;
    }
    return call_refuse(call, word, error);
}

static bool check_count(const struct call *call, struct error *error)
{
    const uint32_t counts = call->form ? call->form->counts : call->command->counts;
    const size_t count = size_min(call->count, 31);
    if (counts >> count & 1)
        return true;
    if (counts >> count == 0) {
        const int most = 31 - __builtin_clz(counts);
        error_set(error, "too many arguments for %s", call->command->name);
        return call_refuse(call, &call->arguments[most], error);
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
    const size_t own_words = command->takes_program ? size_min(call->count, 1) : call->count;
    for (size_t i = 0; i < own_words; i++)
        if (!check_habits(call, &call->arguments[i], error))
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
