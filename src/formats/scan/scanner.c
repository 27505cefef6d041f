#include "formats/scan/scanner.h"

#include <inttypes.h>
#include <string.h>

#include "base/numbers.h"
#include "base/text.h"
#include "models/model.h"

enum { TOKEN_LIMIT = 4096 };

void scanner_start(struct scanner *scanner, struct source *source, bool strict)
{
    *scanner = (struct scanner){
        .source = source,
        .lane = lane_fastest(),
        .strict = strict,
        .token.line = source->line,
        .number_end = source_offset(source),
    };
}

static bool digit_at(struct source *source, size_t ahead)
{
    return text_is_digit((char)source_peek(source, ahead));
}

static bool has_room(const struct scanner *scanner)
{
    return source_offset(scanner->source) - scanner->number_end <= SOURCE_LINE_LIMIT;
}

/* Only before a blank, since spreadsheets write #N/A and #DIV/0! where a value is missing. */
static bool starts_comment(struct source *source)
{
    size_t ahead = 1;
    while (ahead < TOKEN_LIMIT && source_peek(source, ahead) == '#')
        ahead++;
    const int next = source_peek(source, ahead);
    if (next < 0 || next == '\n') /* but "####" alone is a cell too narrow for its number */
        return ahead == 1;
    return source_blank_size(source, ahead) > 0;
}

/* Skips to the next token or newline and returns its first byte; -1 at the end. */
static int skip_on_line(struct scanner *scanner)
{
    struct source *source = scanner->source;
    for (;;) {
        const int byte = source_peek(source, 0);
        if (byte == '\n' || (byte >= '0' && byte <= '9') || byte < 0 || !has_room(scanner))
            return byte;
        size_t size = 1;
        if (byte == ',' || byte == ';') {
            scanner->commas++;
        } else if (byte == '#' && !scanner->strict && starts_comment(source)) {
            while (source_peek(source, 0) >= 0 && *source->next != '\n' && has_room(scanner))
                source->next++;
            continue;
        } else if (byte != ' ' && (scanner->strict || (byte != '"' && byte != '\''))) {
            size = source_blank_size(source, 0);
        }
        if (size == 0)
            return byte;
        source->next += size;
    }
}

void scanner_approach(struct scanner *scanner)
{
    while (scanner->output_line == 0 && skip_on_line(scanner) == '\n' && has_room(scanner)) {
        scanner->source->next++;
        scanner->source->line++;
        scanner->commas = 0;
    }
}

bool scanner_line_ends(struct scanner *scanner)
{
    const int byte = scanner->output_line > 0 ? -1 : skip_on_line(scanner);
    return byte == '\n' || byte < 0;
}

static enum token_kind kind_of(int byte)
{
    if (byte == '[' || byte == '{' || byte == '(')
        return TOKEN_OPEN;
    if (byte == ']' || byte == '}' || byte == ')')
        return TOKEN_CLOSE;
    return byte == '=' || byte == ':' ? TOKEN_EQUALS : TOKEN_WORD;
}

static size_t measure_word(struct source *source)
{
    size_t length = 0;
    while (length <= TOKEN_LIMIT) {
        const int byte = source_peek(source, length);
        if (byte >= '0' && byte <= '9') {
            length++;
            continue;
        }
        if (byte < 0 || byte == '\n' || byte == ' ' || byte == ',' || byte == ';' ||
            kind_of(byte) != TOKEN_WORD || source_blank_size(source, length) > 0)
            break;
        /* The mark in 1'000 stays in the word, so that it is refused and not read as 1 and 0. */
        if ((byte == '"' || byte == '\'') && length > 0 && !digit_at(source, length + 1))
            break;
        uint32_t character;
        length += text_decode(source->next + length, &character);
    }
    return length;
}

static bool three_digits_at(struct source *source, size_t at)
{
    return digit_at(source, at) && digit_at(source, at + 1) && digit_at(source, at + 2) &&
           !digit_at(source, at + 3);
}

/* Typesetters put a thin space between thousands, and nowhere else between digits. */
static bool thin_group_at(struct source *source, size_t at)
{
    return source_blank_size(source, at) == 3 && three_digits_at(source, at + 3) &&
           (text_starts_with(source->next + at, "\u2009") ||
            text_starts_with(source->next + at, "\u202f"));
}

/* Commas separate values, but 1,000 and 12,345 are as likely one number. Returns the length of such
 * a run, or 0. Within brackets, and in 100,200,300, it takes a leading zero to raise the doubt, or
 * a blank after the commas around the run. */
static size_t measure_thousands(const struct scanner *scanner, size_t length)
{
    struct source *source = scanner->source;
    size_t digits = 0;
    while (digits < length && text_is_digit(source->next[length - digits - 1]))
        digits++;
    if (digits > 3 || source->next[length - digits] == '0')
        return 0;
    if (thin_group_at(source, length))
        return length + 6;
    size_t end = length;
    while (end < TOKEN_LIMIT && source_peek(source, end) == ',' && three_digits_at(source, end + 1))
        end += 4;
    if (end == length || source->next[length + 1] == '0')
        return end == length ? 0 : end;
    const bool comma_before = scanner->token.commas > 0;
    const bool comma_after = source_peek(source, end) == ',';
    if ((comma_before && source_offset(source) == scanner->number_end + 1) ||
        (comma_after && digit_at(source, end + 1)))
        return 0; /* it is part of a longer run, which is no number */
    const bool stands_apart =
        (comma_before && scanner->has_number) ||
        (comma_after && source_peek(source, end + 1) == ' ' && digit_at(source, end + 2));
    return stands_apart || (digits < 3 && scanner->depth == 0) ? end : 0;
}

static bool is_plain_integer(const char *text, size_t length)
{
    const size_t sign = *text == '-';
    return sign + strspn(text + sign, "0123456789") == length;
}

static bool starts_output_section(struct source *source, size_t length)
{
    static const char *const headings[] = {"output", "outputcopy", "sample output",
                                           "expected output"};
    for (size_t i = 0; i < COUNT_OF(headings); i++) {
        size_t at = 0;
        while (headings[i][at] && text_lower((char)source_peek(source, at)) == headings[i][at])
            at++;
        if (headings[i][at] == '\0' && at >= length)
            return true;
    }
    return false;
}

/* Reads a number or a word, and returns its length. */
static size_t read_word(struct scanner *scanner)
{
    struct source *source = scanner->source;
    struct token *token = &scanner->token;
    size_t length = measure_word(source);
    token->status = number_parse(source->next, length, scanner->strict ? INT64_MAX : VALUE_LIMIT,
                                 &token->value);
    if (scanner->strict && !is_plain_integer(source->next, length))
        token->status = NUMBER_NONE;
    if (token->status == NUMBER_OK && !scanner->strict && source->next[length] != '\n' &&
        source->next[length] != ' ') {
        const size_t run = measure_thousands(scanner, length);
        token->status = run > 0 ? NUMBER_AMBIGUOUS : NUMBER_OK;
        length = size_max(run, length);
    }
    if (token->status == NUMBER_OK) {
        token->kind = TOKEN_NUMBER;
        scanner->has_number = true;
        scanner->number_end = token->offset + length;
    } else if (scanner->has_number && !scanner->strict && starts_output_section(source, length)) {
        token->kind = TOKEN_END;
        scanner->output_line = token->line;
    }
    return length;
}

bool scanner_next(struct scanner *scanner, struct error *error)
{
    struct source *source = scanner->source;
    struct token *token = &scanner->token;
    scanner_approach(scanner);
    const int byte = scanner->output_line > 0 ? -1 : source_peek(source, 0);
    token->kind = byte < 0 ? TOKEN_END : kind_of(byte);
    token->status = NUMBER_NONE;
    token->commas = scanner->commas;
    scanner->commas = 0;
    if (byte < 0) /* the end is blamed on the line of the last token */
        return source_check(source, error);
    const uint64_t line_before = token->line;
    token->line = source->line;
    token->offset = source_offset(source);
    if (!has_room(scanner))
        return FAIL_TOKEN(error, scanner,
                          "expected a number within the limit of 16 MiB of other text, found none");
    const size_t length = token->kind == TOKEN_WORD ? read_word(scanner) : 1;
    if (token->kind == TOKEN_END)
        token->line = line_before;
    if (token->kind != TOKEN_NUMBER) {
        const size_t kept = size_min(length, sizeof token->text - 1);
        memcpy(token->text, source->next, kept);
        token->text[kept] = '\0';
        token->has_nul = strlen(token->text) < kept;
    }
    if (length > TOKEN_LIMIT)
        return FAIL_TOKEN(error, scanner,
                          "expected a number, found a word or a number past the limit of %d bytes",
                          TOKEN_LIMIT);
    source->next += length;
    scanner->depth += token->kind == TOKEN_OPEN;
    scanner->depth -= token->kind == TOKEN_CLOSE && scanner->depth > 0;
    return source_available(source) > 0 || source_check(source, error);
}

/* Tries the fast lane on the next `length` bytes, and falls back on one token. */
static bool read_numbers(struct scanner *scanner, size_t length, int64_t *values, size_t wanted,
                         size_t *count, struct error *error)
{
    struct source *source = scanner->source;
    struct token *token = &scanner->token;
    struct lane_run run = {0};
    if (scanner->commas == 0 && scanner->output_line == 0 && *source->next != ',')
        run = scanner->lane(source->next, length, values, size_min(wanted, LANE_BATCH));
    *count = run.count;
    if (run.count > 0) {
        source->next += run.used;
        source->line += run.lines;
        scanner->has_number = true;
        scanner->number_end = source_offset(source);
        token->kind = TOKEN_NUMBER;
        token->value = values[run.count - 1];
        token->line = source->line;
        token->offset = scanner->number_end - 1;
        token->commas = 0;
        return true;
    }
    if (!scanner_next(scanner, error))
        return false;
    if (token->kind != TOKEN_NUMBER)
        return true;
    if (token->commas > 1)
        return FAIL_TOKEN(error, scanner,
                          "expected a number between two commas or semicolons, found nothing");
    values[(*count)++] = token->value;
    return true;
}

bool scanner_numbers(struct scanner *scanner, int64_t *values, size_t wanted, size_t *count,
                     struct error *error)
{
    return read_numbers(scanner, source_available(scanner->source), values, wanted, count, error);
}

bool scanner_numbers_on_line(struct scanner *scanner, int64_t *values, size_t wanted, size_t *count,
                             struct error *error)
{
    const struct source *source = scanner->source;
    /* Plain numbers take no more than this, so looking further for the newline would be wasted. */
    size_t length = size_min(source_available(source), size_min(wanted, LANE_BATCH) * 16);
    if (scanner->commas > 0 || !text_is_digit(*source->next))
        length = 0;
    const char *newline = memchr(source->next, '\n', length);
    if (newline)
        length = (size_t)(newline - source->next) + 1;
    return read_numbers(scanner, length, values, wanted, count, error);
}

bool scanner_count_line(struct scanner *scanner, size_t most, size_t *count, struct error *error)
{
    for (*count = 0; *count < most && !scanner_line_ends(scanner);) {
        if (!scanner_next(scanner, error))
            return false;
        *count += scanner->token.kind != TOKEN_END;
    }
    return true;
}

struct scanner_mark scanner_hold(struct scanner *scanner)
{
    return (struct scanner_mark){*scanner, source_hold(scanner->source)};
}

void scanner_release(struct scanner *scanner, const struct scanner_mark *mark, bool keeps)
{
    if (!keeps)
        *scanner = mark->scanner;
    source_release(scanner->source, mark->place, keeps);
}

bool scanner_count_ahead(struct scanner *scanner, size_t most, size_t *count, struct error *error)
{
    const struct scanner_mark mark = scanner_hold(scanner);
    scanner_approach(scanner);
    const bool counted = scanner_count_line(scanner, most, count, error);
    scanner_release(scanner, &mark, false);
    return counted;
}

bool scanner_blame(const struct scanner *scanner, struct error *error)
{
    error_place(error, scanner->source->name, scanner->token.line);
    if (scanner->token.kind != TOKEN_END)
        error->column = source_column(scanner->source, scanner->token.offset);
    return false;
}

bool scanner_refuse(const struct scanner *scanner, const char *expected, struct error *error)
{
    const struct token *token = &scanner->token;
    if (token->kind == TOKEN_END)
        error_set(error, "expected %s, found the end of the %s", expected,
                  scanner->strict ? "output" : "data");
    else if (token->kind == TOKEN_NUMBER)
        error_set(error, "expected %s, found %" PRId64, expected, token->value);
    else if (token->has_nul)
        error_set(error, "expected %s, found a NUL byte", expected);
    else
        number_refuse(token->status, token->text, expected, error);
    if (token->kind == TOKEN_WORD && token->text[0] == '#' && !scanner->strict)
        error_hint(error, "in data, # starts a comment only before a blank");
    return scanner_blame(scanner, error);
}
