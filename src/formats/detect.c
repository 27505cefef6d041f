#include "formats/detect.h"

#include "base/text.h"
#include "formats/layout_named.h"
#include "formats/table.h"

/* The first lines, measured no further than it takes to tell the layouts apart. */
struct outline {
    struct token first; /* the very first token */
    size_t counts[3];   /* of tokens on the first lines that have any */
    bool is_plain;      /* the first line has only numbers, apart by blanks */
    bool has_tab;       /* between the first two */
};

/* Skips one label, such as "Input", "Copy" or "Sample Input 0:". False if there is none. */
static bool skip_label(struct scanner *scanner)
{
    static const char *const plain[] = {"input", "copy", "inputcopy", "stdin", NULL};
    static const char *const numbered[] = {"sample", "example", "examples", NULL};
    struct error ignored;
    const struct token *token = &scanner->token;
    if (!scanner_next(scanner, &ignored) || token->kind != TOKEN_WORD)
        return false;
    if (text_find(numbered, token->text) >= 0) {
        while (!scanner_line_ends(scanner) && scanner->commas == 0)
            if (!scanner_next(scanner, &ignored) ||
                (token->kind == TOKEN_WORD && text_find(plain, token->text) < 0) ||
                (token->kind == TOKEN_NUMBER && !scanner_line_ends(scanner) &&
                 *scanner->source->next != ':'))
                return false;
        return scanner->commas == 0;
    }
    if (text_find(plain, token->text) < 0 || *scanner->source->next == '\t')
        return false;
    if (!scanner_line_ends(scanner) && *scanner->source->next == ':')
        scanner->source->next++;
    return scanner->commas == 0;
}

static void skip_labels(struct scanner *scanner)
{
    for (size_t labels = 0; labels < 8; labels++) {
        const struct scanner_mark mark = scanner_hold(scanner);
        if (!skip_label(scanner)) {
            scanner_rewind(scanner, &mark);
            return;
        }
        scanner_release(scanner);
        scanner->has_number = false;
    }
}

static bool is_numeric(const struct token *token)
{
    return token->kind == TOKEN_NUMBER ||
           (token->kind == TOKEN_WORD && token->status != NUMBER_NONE &&
            token->status != NUMBER_AMBIGUOUS);
}

static bool count_next_line(struct scanner *scanner, size_t most, size_t *count,
                            struct error *error)
{
    scanner_approach(scanner);
    return scanner_count_line(scanner, most, count, error);
}

static bool trace_outline(struct scanner *scanner, struct outline *outline, struct error *error)
{
    if (!scanner_next(scanner, error))
        return false;
    outline->first = scanner->token;
    outline->has_tab = *scanner->source->next == '\t';
    if (!is_numeric(&outline->first))
        return true;
    if (!scanner_count_line(scanner, 2, &outline->counts[0], error))
        return false;
    outline->counts[0]++;
    outline->is_plain =
        is_numeric(&scanner->token) && scanner->token.commas == 0 && scanner->commas == 0;
    if (outline->counts[0] > 2 || !outline->is_plain)
        return true;
    if (outline->counts[0] == 2)
        return count_next_line(scanner, 1, &outline->counts[1], error);
    const int64_t claimed = outline->first.kind == TOKEN_NUMBER ? outline->first.value : 0;
    const size_t most = claimed > 0 && claimed <= LENGTH_LIMIT ? (size_t)claimed + 1 : 2;
    return count_next_line(scanner, most, &outline->counts[1], error) &&
           count_next_line(scanner, 2, &outline->counts[2], error);
}

/* Sets *fits to whether the data reads well in `layout`. Fails only if that could not be told. */
static bool try_layout(const struct reader *reader, const struct layout *layout, bool sums,
                       struct reader *trial, bool *fits, struct error *error)
{
    *trial = *reader;
    reader_use_layout(trial, layout);
    *fits = reader_rehearse(trial, sums, error);
    return *fits || error->kind == ERROR_INVALID;
}

/* A sample that lost its newlines is solved in the one layout that fits, and loaded as a list. */
static bool choose_for_one_line(struct reader *reader, const struct outline *outline,
                                struct error *error)
{
    static const struct layout *const candidates[] = {&layout_1709b, &layout_1922c,
                                                      &layout_hackerrank};
    const struct layout *found[COUNT_OF(candidates)];
    const char *names[COUNT_OF(candidates) + 1] = {NULL};
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(candidates); i++) {
        struct reader trial;
        bool fits;
        if (!try_layout(reader, candidates[i], true, &trial, &fits, error))
            return false;
        if (fits && (trial.query_count > 0 || reader->options.wants_problem) &&
            (trial.scanner.token.line == outline->first.line || reader->options.wants_problem)) {
            found[count] = candidates[i];
            names[count++] = candidates[i]->name;
        }
    }
    if (count == 0)
        return true;
    if (count == 1 && reader->options.wants_problem) {
        reader_use_layout(reader, found[0]);
        return true;
    }
    char list[64];
    text_join_choices(names, list, sizeof list);
    error_set(error,
              reader->options.wants_problem
                  ? "these numbers fit more than one layout: %s"
                  : "these numbers were read as a list, but they also fit layout %s",
              list);
    error_hint(error, "layout=%s reads them as that problem%s", names[0],
               reader->options.wants_problem ? "" : "; layout=list confirms the list");
    error_place(error, reader->scanner.source->name, outline->first.line);
    if (!reader->options.wants_problem)
        reader_warn(reader, error);
    return !reader->options.wants_problem;
}

static bool choose_for_lone_number(struct reader *reader, const struct outline *outline,
                                   struct error *error)
{
    const size_t *counts = outline->counts;
    if (counts[1] == 1 && counts[2] > 1) {
        reader_use_layout(reader, &layout_1922c);
        return true;
    }
    if (outline->first.kind == TOKEN_NUMBER && counts[1] > 0 && counts[2] == 0 &&
        outline->first.value == (int64_t)counts[1]) {
        reader->starts_with_count = true;
        if (counts[1] == 1) {
            error_set(error, "the 1 was read as a count, but may be a value");
            error_hint(error, "layout=list takes every number as a value");
            error_place(error, reader->scanner.source->name, outline->first.line);
            reader_warn(reader, error);
        }
        return true;
    }
    struct reader trial;
    bool fits;
    if (!try_layout(reader, &layout_hackerrank, false, &trial, &fits, error))
        return false;
    if (fits || trial.counts_agree) {
        reader_use_layout(reader, &layout_hackerrank);
    } else {
        reader->starts_alone = true;
        reader->doubt = *error;
    }
    return true;
}

static bool refuse_empty(const struct reader *reader, struct error *error)
{
    error_set(error, "expected data, found nothing: the input is empty");
    error_place(error, reader->scanner.source->name, 0);
    return false;
}

bool detect_layout(struct reader *reader, struct error *error)
{
    struct scanner *scanner = &reader->scanner;
    const struct reader_options *options = &reader->options;
    reader_use_layout(reader, options->layout ? options->layout : &layout_list);
    skip_labels(scanner);

    struct outline outline = {0};
    const struct scanner_mark mark = scanner_hold(scanner);
    const bool traced = trace_outline(scanner, &outline, error);
    scanner_rewind(scanner, &mark);
    if (!traced)
        return false;
    if (outline.first.kind == TOKEN_END)
        return refuse_empty(reader, error);
    if (options->layout || options->column)
        return true;
    if (named_recognise(scanner)) {
        reader_use_layout(reader, &layout_named);
        return true;
    }
    if (outline.counts[0] == 0 || (outline.has_tab && table_is_named_so(scanner->source)))
        return true;
    if (outline.counts[0] == 2 && outline.counts[1] > 0) {
        reader_use_layout(reader, &layout_1709b);
        return true;
    }
    if (outline.counts[0] == 1 && outline.is_plain)
        return choose_for_lone_number(reader, &outline, error);
    return choose_for_one_line(reader, &outline, error);
}
