/* Tables written from known values, in every way that people save them. Each must give those
 * values. With one fault put in, each must be refused, and every key that the refusal offers must
 * load. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "unit.h"

enum { ROUNDS = 4000, MOST_ROWS = 9 };

/* A key settles the last three. */
enum fault {
    FAULT_NONE,
    FAULT_MISSING,
    FAULT_MISTYPED,
    FAULT_DELIMITER,
    FAULT_SECOND_TABLE,
    FAULT_DECIMAL,
    FAULT_AVERAGE,
    FAULT_YEARS_ABOVE
};

struct recipe {
    int64_t values[MOST_ROWS];
    size_t count;
    const char *delimiter; /* NULL for a single column */
    const char *title;     /* of the values; NULL without a header */
    const char *above;     /* lines of titles */
    const char *newline;
    bool has_quotes, has_notes, has_total;
    size_t gap_before; /* an empty row stands before this row, if there is such a row */
    enum fault fault;
    size_t faulty_row; /* never the first, which no rule could tell from a title */
    const char *mistyped;
};

#define PICK(random, list) (list)[random_below(random, COUNT_OF(list))]

static bool is_aligned(const struct recipe *recipe)
{
    return recipe->delimiter && *recipe->delimiter == ' ';
}

static struct recipe draw_recipe(struct random *random)
{
    static const char *const delimiters[] = {",", ", ", ";", "\t", "|", "  ", NULL};
    static const char *const titles[] = {"Height", "rain", "value", "H\u00f6he", NULL};
    static const char *const above[] = {"",
                                        "",
                                        "Our walk along the ridge\n",
                                        "Survey of May 2024\n\n",
                                        "# exported\n",
                                        "Ridge\nWho went: class 7b and its teacher\n\n"};
    static const char *const newlines[] = {"\n", "\r\n", "\r"};
    static const char *const mistyped[] = {"1o5", "12..5", "l2", "n/a", "#REF!", "7 x", "tall"};
    struct recipe recipe = {.count = 3 + random_below(random, MOST_ROWS - 2)};
    /* Each is above 99, so that the first is no count; and they fall, so that the last is no sum.
     */
    for (size_t i = 0; i < recipe.count; i++)
        recipe.values[i] = random_between(random, 100, 199) + 100 * (int64_t)(MOST_ROWS - 1 - i);
    recipe.values[1] *= random_below(random, 4) == 0 ? -1 : 1;
    recipe.delimiter = PICK(random, delimiters);
    recipe.title = PICK(random, titles);
    recipe.title = !recipe.title && is_aligned(&recipe) ? "rain" : recipe.title;
    recipe.above = PICK(random, above);
    recipe.newline = PICK(random, newlines);
    recipe.has_quotes = random_below(random, 3) == 0;
    recipe.has_notes = recipe.delimiter && random_below(random, 3) == 0;
    recipe.has_total = recipe.delimiter && random_below(random, 3) == 0;
    recipe.gap_before = random_below(random, 3 * recipe.count);
    recipe.faulty_row = 1 + random_below(random, recipe.count - 1);
    recipe.mistyped = PICK(random, mistyped);
    return recipe;
}

static void write_lines(const struct recipe *recipe, const char *lines, struct buffer *text)
{
    for (; *lines; lines++) {
        if (*lines == '\n')
            buffer_append_text(text, recipe->newline);
        else
            buffer_append_char(text, *lines);
    }
}

static void write_row(const struct recipe *recipe, const char *delimiter, const char *label,
                      const char *value, struct buffer *text)
{
    const char *quote = recipe->has_quotes ? "\"" : "";
    const char *border = delimiter && *delimiter == '|' ? "|" : "";
    char row[200] = "";
    if (delimiter)
        text_append(row, sizeof row, "%s%s%s%s%s", border, quote, label, quote, delimiter);
    text_append(row, sizeof row, "%s%s%s", quote, value, quote);
    if (recipe->has_notes)
        text_append(row, sizeof row, "%s%snote%s", delimiter, quote, quote);
    text_append(row, sizeof row, "%s\n", border);
    write_lines(recipe, row, text);
}

static void write_value(const struct recipe *recipe, size_t row, struct buffer *text)
{
    static const char *const names[MOST_ROWS] = {"Ash", "Birch", "Cedar", "Elm", "Fir",
                                                 "Oak", "Pine",  "Teak",  "Yew"};
    const bool is_faulty = row == recipe->faulty_row;
    const char *delimiter = recipe->delimiter;
    char value[24];
    snprintf(value, sizeof value, "%" PRId64, recipe->values[row]);
    if (is_faulty && recipe->fault == FAULT_MISSING)
        snprintf(value, sizeof value, "%s", delimiter || recipe->has_quotes ? "" : "\"\"");
    if (is_faulty && recipe->fault == FAULT_MISTYPED)
        snprintf(value, sizeof value, "%s", recipe->mistyped);
    if (is_faulty && recipe->fault == FAULT_DECIMAL)
        text_append(value, sizeof value, ".25");
    if (is_faulty && recipe->fault == FAULT_SECOND_TABLE) {
        write_lines(recipe, "\n", text);
        write_row(recipe, delimiter, "tree", recipe->title ? recipe->title : "depth", text);
    }
    if (row >= recipe->faulty_row && recipe->fault == FAULT_DELIMITER)
        delimiter = delimiter && *delimiter == ';' ? "," : ";";
    write_row(recipe, delimiter, names[row], value, text);
}

static void write_table(const struct recipe *recipe, struct buffer *text)
{
    int64_t sum = 0;
    char total[24];
    write_lines(recipe, recipe->above, text);
    if (recipe->fault == FAULT_YEARS_ABOVE)
        write_lines(recipe, "From 2019\nUntil 2024\n", text);
    if (recipe->title)
        write_row(recipe, recipe->delimiter, "tree", recipe->title, text);
    for (size_t row = 0; row < recipe->count; row++) {
        if (row == recipe->gap_before)
            write_lines(recipe, "\n", text);
        write_value(recipe, row, text);
        sum += recipe->values[row];
    }
    snprintf(total, sizeof total, "%" PRId64, sum);
    if (recipe->fault == FAULT_AVERAGE)
        write_row(recipe, recipe->delimiter, "Average", "500", text);
    else if (recipe->has_total && recipe->fault != FAULT_DECIMAL)
        write_row(recipe, recipe->delimiter, "Total", total, text);
}

static void every_table_gives_its_values(void)
{
    struct random random = {27};
    for (size_t round = 0; round < ROUNDS; round++) {
        const struct recipe recipe = draw_recipe(&random);
        struct buffer text = {0};
        struct numbers values = {0};
        struct error error = {0};
        write_table(&recipe, &text);
        reading_load(text.bytes, text.length, (struct reader_options){.first = FIRST_UNSET},
                     &values, &error);
        const bool agrees =
            values.count == recipe.count &&
            memcmp(values.items, recipe.values, values.count * sizeof(int64_t)) == 0;
        if (!agrees)
            printf("\nnot read as written: %s\n%s", error.message, text.bytes);
        CU_ASSERT(agrees);
        numbers_free(&values);
        buffer_free(&text);
    }
}

/* The number after a key in a line of advice; `otherwise` if the key is not there. */
static int64_t value_of_key(const char *line, const char *key, int64_t otherwise)
{
    const char *found = strstr(line, key);
    return found ? strtoll(found + strlen(key), NULL, 10) : otherwise;
}

/* Loads with the keys of one line of advice, which must show the result. Counts what it keeps. */
static size_t follow(const char *line, const struct buffer *text)
{
    char column[24];
    char preview[VALUES_PREVIEW_SIZE];
    struct numbers values = {0};
    struct error error;
    snprintf(column, sizeof column, "%" PRId64, value_of_key(line, "column=", 0));
    const struct reader_options options = {.layout =
                                               strstr(line, "layout=list") ? &layout_list : NULL,
                                           .first = FIRST_UNSET,
                                           .skip = value_of_key(line, "skip=", 0),
                                           .column = strstr(line, "column=") ? column : NULL,
                                           .has_footer = strstr(line, "footer=") != NULL,
                                           .footer = value_of_key(line, "footer=", 0),
                                           .scale = value_of_key(line, "scale=", 0)};
    CU_ASSERT(reading_load(text->bytes, text->length, options, &values, &error));
    ASSERT_CONTAINS(line, values_preview(&values, preview));
    const size_t count = values.count;
    numbers_free(&values);
    return count;
}

/* Whether all the advice in a hint keeps at least that many values. */
static bool follow_each(const char *hint, const struct buffer *text, size_t fewest)
{
    bool keeps_them = true;
    for (; *hint; hint = text_next_line(hint)) {
        char line[sizeof((struct error *)NULL)->hint];
        snprintf(line, sizeof line, "%.*s", (int)strcspn(hint, "\n"), hint);
        if (strstr(line, " gives "))
            keeps_them &= follow(line, text) >= fewest;
    }
    return keeps_them;
}

/* Changes the recipe where the fault would otherwise be none. */
static void add_fault(struct recipe *recipe, enum fault fault)
{
    recipe->fault = fault;
    /* A first row, an empty one and a header are the form of a title such as Year,2024. */
    const bool follows_gap =
        fault == FAULT_SECOND_TABLE || recipe->gap_before == recipe->faulty_row;
    /* A header that names the values vouches for the lines above it. */
    if ((!recipe->title && follows_gap) || fault == FAULT_YEARS_ABOVE)
        recipe->title = "rain";
    if (fault == FAULT_AVERAGE && !recipe->delimiter)
        recipe->delimiter = ",";
}

static void a_fault_is_refused_and_its_advice_works(void)
{
    struct random random = {28};
    for (size_t round = 0; round < ROUNDS; round++) {
        struct recipe recipe = draw_recipe(&random);
        struct buffer text = {0};
        struct numbers values = {0};
        struct error error = {0};
        add_fault(&recipe, (enum fault)(1 + round % FAULT_YEARS_ABOVE));
        write_table(&recipe, &text);
        const bool is_refused =
            !reading_load(text.bytes, text.length, (struct reader_options){.first = FIRST_UNSET},
                          &values, &error);
        const size_t sound_rows = recipe.count - (recipe.fault <= FAULT_MISTYPED);
        const bool lacks_advice = recipe.fault >= FAULT_DECIMAL && !strstr(error.hint, " gives ");
        const bool is_sound =
            is_refused && !lacks_advice && follow_each(error.hint, &text, sound_rows);
        if (!is_sound)
            printf("\n%s\n%s\n", is_refused ? error.hint : "this was not refused:", text.bytes);
        CU_ASSERT(is_sound);
        numbers_free(&values);
        buffer_free(&text);
    }
}

CU_TestInfo generated_tests[] = {TEST(every_table_gives_its_values),
                                 TEST(a_fault_is_refused_and_its_advice_works), CU_TEST_INFO_NULL};
