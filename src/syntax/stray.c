#include "syntax/stray.h"

#include <string.h>

#include "base/numbers.h"
#include "syntax/formula.h"

static bool is_index(const struct word *word)
{
    return word->text[strspn(word->text, "0123456789")] == '\0';
}

static bool ends_in_two_indexes(const struct words *words, size_t first)
{
    return words->count == first + 2 && is_index(&words->items[first]) &&
           is_index(&words->items[first + 1]);
}

/* Such as sum 1 3 or sum(1,3). A named list has an = or a [. */
static bool asks_for_range(const char *line)
{
    const char *start = text_skip_blanks(line);
    if (!text_starts_with(start, "sum") || strpbrk(start, "=["))
        return false;
    const char *rest = start + strlen("sum");
    return *rest == '\0' || *rest == '(' || text_blank_size(rest) > 0;
}

/* Such as 3 + 4, max(0, a[3]) or rigth[3]. Named lists have an =, a colon or a brace. */
static bool looks_like_formula(const char *line)
{
    const char *bracket = line + strcspn(line, "[(");
    const char *plus = line + strcspn(line, "+");
    const bool name_has_bracket = *bracket && bracket > line && text_is_letter(bracket[-1]);
    const bool bracket_has_name = *bracket && text_is_letter(bracket[1]);
    const bool adds = (*plus && plus > line && text_is_digit(plus[-1])) || strstr(line, " + ");
    const bool subtracts = strstr(line, " - ") != NULL;
    return !strpbrk(line, "=:{") && (name_has_bracket || bracket_has_name || adds || subtracts);
}

static bool looks_like_data(const char *line, const char *name, bool resembles_command)
{
    const char *start = name + (*name == '-' || *name == '+');
    if (text_is_digit(*start) || *start == '[' || *start == '{')
        return true;
    const bool is_named_list = !resembles_command || strchr(name, '[') || strchr(line, '=');
    return is_named_list && strchr(line, '[');
}

/* Whether the text can be read so, and could not be data: as data, "5 -3" and "n = 5" are likelier.
 */
static bool is_only_formula(const char *text, enum grammar grammar, bool *parses,
                            struct error *fault)
{
    struct formula formula;
    *parses = formula_parse(&formula, text, grammar, fault);
    formula_free(&formula);
    return formula.reads_cost || (*parses && formula.has_inequality);
}

/* Tries the line as what `print` and `verify` take, so that the advice works. Returns false, with
 * the error left alone, if the line is no formula. */
static bool refuse_formula(const char *line, bool looks_so, struct error *error)
{
    struct buffer text = {0};
    struct error fault;
    struct error ignored;
    bool is_printable = false;
    bool is_claim = false;
    buffer_append(&text, line, strcspn(line, "#"));
    bool is_formula = is_only_formula(buffer_text(&text), GRAMMAR_PRINT, &is_printable, &fault);
    is_formula |= is_only_formula(buffer_text(&text), GRAMMAR_CLAIM, &is_claim, &ignored);
    buffer_free(&text);
    if (!is_formula && !looks_so)
        return false;
    if (is_printable || is_claim) {
        error_set(error, "this looks like a %s, not a command", is_printable ? "formula" : "claim");
        error_hint(error, "put '%s' before it", is_printable ? "print" : "verify");
    } else {
        error_set(error, "this is neither a command nor a formula: %.300s", fault.message);
        error_hint(error, "%s", *fault.hint ? fault.hint : "'help print' describes formulas");
        error->column = fault.column;
    }
    return true;
}

static void refuse_data(const struct words *words, struct error *error)
{
    error_set(error, "this looks like data, not a command");
    if (ends_in_two_indexes(words, 0))
        error_hint(error,
                   "'query %.20s %.20s' asks what that route costs; to load the two values, put "
                   "'load' before them",
                   words->items[0].text, words->items[1].text);
    else
        error_hint(error, "put 'load' before it; or type 'load' alone, then the lines, then 'end'");
}

static void refuse_name(const struct words *words, const struct command *near, struct error *error)
{
    const char *name = words->items[0].text;
    const int model = text_find(model_names, name);
    error_set(error, "unknown command '%.40s'", name);
    if (model >= 0)
        error_hint(error, "did you mean 'model %s'?", model_names[model]);
    else if (text_equal(name, "cost") && ends_in_two_indexes(words, 1))
        error_hint(error, "'query %.20s %.20s' asks what that route costs", words->items[1].text,
                   words->items[2].text);
    else if (near)
        error_hint(error, "did you mean '%s'?", near->name);
    else
        error_hint(error, "'help' lists the commands");
}

bool stray_refuse(const struct catalog *catalog, const char *line, const struct words *words,
                  struct error *error)
{
    const char *name = words->items[0].text;
    const struct command *near =
        catalog_suggest_for(catalog, name, TAKES(size_min(words->count - 1, 31)));
    const bool is_misspelt = near && !strpbrk(name, "[(");
    if (strchr(line, '\033')) {
        error_set(error, "this line holds the code of a key such as an arrow");
        error_hint(error, "those keys need a build with GNU readline; see 'prefixwalk --version'");
    } else if (asks_for_range(line)) {
        error_set(error, "'sum' is not a command");
        formula_advise_on_range(text_skip_blanks(line) + strlen("sum"), error);
    } else if (refuse_formula(line, looks_like_formula(line) && !is_misspelt, error)) {
        if (error->column > 0)
            return false;
    } else if (looks_like_data(line, name, near != NULL)) {
        refuse_data(words, error);
    } else if (text_equal(name, "end")) {
        error_set(error, "'end' closes a block of data, but no 'load' has opened one");
    } else {
        refuse_name(words, near, error);
    }
    error->column = words->items[0].offset + 1;
    return false;
}
