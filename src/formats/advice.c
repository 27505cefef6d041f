#include "formats/advice.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/interrupt.h"
#include "formats/query_file.h"

enum { MOST_ATTEMPTS = 40, MOST_KEYS_AT_ONCE = 3, FIRST_SCALE = 10, LARGEST_SCALE = 1000 };

/* The user's options, with some keys added. */
struct key_trial {
    struct reader_options options;
    int64_t column;  /* if one was added; or 0 */
    unsigned kinds;  /* a bit for each kind of key that was, and for each column */
    size_t keys;     /* how many were */
    uint64_t parent; /* a hash of the refusal that suggested the last of them */
};

/* What an attempt has come to. */
struct result {
    bool has_loaded;
    bool is_rounded;
    char values[VALUES_PREVIEW_SIZE + TITLE_SIZE + 64];
    uint64_t refusal; /* a hash of its message */
    struct suggestions suggestions;
};

struct adviser {
    struct source *source;
    uint64_t first_line;
    struct reader_options given;
    bool is_for_solving; /* though the attempts may be those of `load` */
    struct key_trial attempts[MOST_ATTEMPTS];
    size_t count;
    uint64_t offered[MOST_ATTEMPTS]; /* hashes of the values */
    size_t offer_count;
    unsigned enough; /* kinds of key that load alone, and so need no other */
    struct error *error;
};

/* The reader suggests keys where it refuses. These two may help anywhere. */
static struct suggestions suggestions_of(const struct reader *reader)
{
    const struct parse *parse = &reader->parse;
    parse_suggest(parse, (struct suggestion){SUGGEST_SCALE, FIRST_SCALE});
    if (parse->current.has_queries)
        parse_suggest(parse, (struct suggestion){SUGGEST_FIRST, parse->first == 0});
    return reader->suggestions;
}

/* False if the command has no such key, or it has been given already. */
static bool add_key(struct key_trial *attempt, struct suggestion suggestion,
                    const struct adviser *adviser)
{
    struct reader_options *options = &attempt->options;
    const struct reader_options before = *options;
    const bool loads = !options->wants_problem;
    switch (suggestion.key) {
    case SUGGEST_LAYOUT:
        options->layout = layouts[suggestion.value];
        return !before.layout && !before.column && attempt->column == 0;
    case SUGGEST_LIST:
        options->layout = &layout_list;
        return !before.layout && !before.column && attempt->column == 0 && !adviser->is_for_solving;
    case SUGGEST_COLUMN: {
        const bool is_new = attempt->column == 0 && before.layout == adviser->given.layout;
        attempt->column = suggestion.value;
        return is_new && loads;
    }
    case SUGGEST_SKIP:
        options->skip = suggestion.value;
        return before.skip == 0 && suggestion.value > 0;
    case SUGGEST_FOOTER:
        options->has_footer = true;
        options->footer = suggestion.value;
        return !before.has_footer && loads;
    case SUGGEST_SCALE:
        options->scale = suggestion.value;
        return before.scale == 0 && loads;
    default:
        options->first = suggestion.value;
        return before.first == adviser->given.first;
    }
}

static unsigned bit_of(struct suggestion suggestion)
{
    const bool is_column = suggestion.key == SUGGEST_COLUMN;
    return 1U << (is_column ? SUGGEST_FIRST + 1 + suggestion.value % 16 : suggestion.key);
}

static void plan(struct adviser *adviser, const struct key_trial *refused,
                 const struct result *result)
{
    for (size_t i = 0; i < result->suggestions.count && refused->keys < MOST_KEYS_AT_ONCE; i++) {
        struct key_trial attempt = *refused;
        attempt.keys++;
        attempt.kinds |= bit_of(result->suggestions.items[i]);
        attempt.parent = result->refusal;
        if (add_key(&attempt, result->suggestions.items[i], adviser) &&
            adviser->count < MOST_ATTEMPTS)
            adviser->attempts[adviser->count++] = attempt;
    }
}

static void describe(const struct reader *reader, struct result *result)
{
    const struct values *values = &reader->parse.current.values;
    const uint64_t queries = reader->query_count;
    const bool may_move_column = reader->parse.options.column || reader->parse.options.skip > 0;
    char preview[VALUES_PREVIEW_SIZE];
    result->is_rounded = values->rounded > 0;
    snprintf(result->values, sizeof result->values, "%s%s", values_preview(&values->list, preview),
             result->is_rounded ? ", rounded" : "");
    if (reader->parse.current.has_queries)
        text_append(result->values, sizeof result->values, ", and %" PRIu64 " %s", queries,
                    text_plural(queries, "query", "queries"));
    else if (may_move_column && *reader->selection.column.title)
        text_append(result->values, sizeof result->values, ", from '%.*s'",
                    (int)size_min(strcspn(values->title, "\n"), 24), values->title);
}

/* Reads all the cases, and holds a problem to its model as `load` and `solve` do. */
static bool read_cases(struct reader *reader, struct result *result, struct error *error)
{
    const bool may_misfit = reader->parse.options.model && !reader->parse.options.wants_problem;
    for (bool found; reader_next_case(reader, &found, error);) {
        if (!found)
            return true;
        struct prefix_table table = {0};
        struct track track;
        const bool fits = !reader->parse.current.has_queries || may_misfit ||
                          reader_sum(reader, &track, &table, error);
        prefix_free(&table);
        if (!fits)
            return false;
        if (reader->case_number == 1)
            describe(reader, result);
    }
    return false;
}

static struct result run(const struct adviser *adviser, const struct key_trial *attempt)
{
    struct reader_options options = attempt->options;
    struct result result = {0};
    struct reader reader;
    struct error error;
    char column[24];
    snprintf(column, sizeof column, "%" PRId64, attempt->column);
    options.column = attempt->column > 0 ? column : options.column;
    options.warner = (struct warner){0};
    if (interrupt_pending() || !source_restart(adviser->source, adviser->first_line))
        return result;
    result.has_loaded = reader_open(&reader, adviser->source, &options, &error) &&
                        read_cases(&reader, &result, &error);
    if (!result.has_loaded && error.kind == ERROR_INVALID) {
        result.refusal = text_hash(error.message);
        result.suggestions = suggestions_of(&reader);
    }
    reader_close(&reader);
    return result;
}

static void spell_keys(const struct adviser *adviser, const struct key_trial *attempt, char *into,
                       size_t size)
{
    const struct reader_options *given = &adviser->given;
    const struct reader_options *options = &attempt->options;
    if (options->skip != given->skip)
        text_append(into, size, "skip=%" PRId64 " ", options->skip);
    if (options->layout != given->layout)
        text_append(into, size, "layout=%s ", options->layout->name);
    if (attempt->column > 0)
        text_append(into, size, "column=%" PRId64 " ", attempt->column);
    if (options->has_footer != given->has_footer)
        text_append(into, size, "footer=%" PRId64 " ", options->footer);
    if (options->scale != given->scale)
        text_append(into, size, "scale=%" PRId64 " ", options->scale);
    if (options->first != given->first)
        text_append(into, size, "first=%" PRId64 " ", options->first);
}

/* Adds a line to the hint, if all of it fits. */
static void say(const struct adviser *adviser, const char *line)
{
    char *hint = adviser->error->hint;
    if (strlen(hint) + 1 + strlen(line) < sizeof adviser->error->hint)
        text_append(hint, sizeof adviser->error->hint, "%s%s", *hint ? "\n" : "", line);
}

static void offer(struct adviser *adviser, const struct key_trial *attempt,
                  const struct result *result)
{
    const uint64_t values = text_hash(result->values);
    char line[sizeof result->values + 160] = "";
    for (size_t i = 0; i < adviser->offer_count; i++)
        if (adviser->offered[i] == values && attempt->keys > 1)
            return;
    adviser->offered[adviser->offer_count++] = values;
    if (attempt->keys == 1)
        adviser->enough |= attempt->kinds;
    if (adviser->is_for_solving)
        snprintf(line, sizeof line, "'%s' with ",
                 attempt->options.wants_problem ? "solve" : "load");
    spell_keys(adviser, attempt, line, sizeof line);
    if (adviser->is_for_solving && attempt->kinds == 1U << SUGGEST_FIRST)
        text_append(line, sizeof line, "(or the option --base %" PRId64 ") ",
                    attempt->options.first);
    text_append(line, sizeof line, "gives %s", result->values);
    say(adviser, line);
}

/* A key that leads to another refusal is tried again, with each key that this one suggests. */
static void try_keys(struct adviser *adviser, const struct key_trial *refused,
                     const struct result *refusal)
{
    size_t next = adviser->count;
    plan(adviser, refused, refusal);
    for (; next < adviser->count; next++) {
        struct key_trial attempt = adviser->attempts[next];
        if (attempt.keys > 1 && (attempt.kinds & adviser->enough))
            continue;
        struct result result = run(adviser, &attempt);
        while (result.has_loaded && result.is_rounded && adviser->given.scale == 0 &&
               attempt.options.scale < LARGEST_SCALE) {
            attempt.options.scale *= 10;
            result = run(adviser, &attempt);
        }
        if (result.has_loaded)
            offer(adviser, &attempt, &result);
        else if (result.refusal != attempt.parent && attempt.options.first == adviser->given.first)
            plan(adviser, &attempt, &result);
    }
}

/* The data may be queries, for an array of any length. Rows of two numbers are more likely a table,
 * unless they were to be solved. */
static void try_queries_add(const struct adviser *adviser)
{
    const struct track any = {.model = &minecraft_model, .length = LENGTH_LIMIT};
    struct query_file file = {0};
    struct error ignored;
    const bool is_read =
        source_restart(adviser->source, adviser->first_line) &&
        query_file_read(adviser->source, &any, (struct warner){0}, &file, &ignored);
    const size_t count = file.queries.count;
    queries_free(&file.queries);
    if (!is_read || count == 0 || !(file.is_marked || adviser->is_for_solving))
        return;
    char line[120];
    snprintf(line, sizeof line,
             "'queries add FILE' reads this as %zu %s, for an array that you have loaded", count,
             text_plural(count, "query", "queries"));
    say(adviser, line);
}

/* What cannot be solved may be a table. */
static void try_load(struct adviser *adviser)
{
    struct key_trial loading = {.options = adviser->given};
    loading.options.wants_problem = false;
    const struct result result = run(adviser, &loading);
    if (!result.has_loaded)
        try_keys(adviser, &loading, &result);
}

void advice_add(struct reader *reader, struct error *error)
{
    struct parse *parse = &reader->parse;
    struct adviser adviser = {parse->scanner.source, reader->first_line, parse->options,
                              .is_for_solving = parse->options.wants_problem, .error = error};
    if (error->kind != ERROR_INVALID)
        return;
    const struct result refusal = {.refusal = text_hash(error->message),
                                   .suggestions = suggestions_of(reader)};
    parse_free(parse);
    if (!source_restart(adviser.source, adviser.first_line))
        return;
    try_keys(&adviser, &(struct key_trial){.options = adviser.given}, &refusal);
    /* Lists that have been paired up are a problem beyond doubt. */
    if (parse->current.digest != 0 || (adviser.is_for_solving && adviser.offer_count > 0))
        return;
    try_queries_add(&adviser);
    if (adviser.is_for_solving)
        try_load(&adviser);
}
