#include "formats/scan/scanner.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/numbers.h"
#include "models/model.h"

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

void scanner_skip_line(struct scanner *scanner)
{
    while (source_peek(scanner->source, 0) >= 0 && *scanner->source->next != '\n' &&
           scanner_has_room(scanner))
        scanner->source->next++;
}

static void skip_comment(struct scanner *scanner)
{
    struct source *source = scanner->source;
    if (lexeme_is_output_heading(source, source_past_blanks(source, strspn(source->next, "#")), 0))
        scanner->output_line = source->line;
    scanner_skip_line(scanner);
}

/* Skips a comment of C's that ends on its line. After a list, "// 2" is Python's division. */
static bool skip_code_comment(struct scanner *scanner)
{
    struct source *source = scanner->source;
    const int second = source_peek(source, 1);
    const bool may_divide =
        scanner->commas == 0 && scanner->has_number && scanner->token.line == source->line;
    if (second == '/' && !(may_divide && lexeme_is_digit(source, source_past_blanks(source, 2)))) {
        skip_comment(scanner);
        return true;
    }
    char text[LEXEME_LIMIT];
    const char *end = second == '*' ? strstr(lexeme_copy_line(source, text) + 2, "*/") : NULL;
    source->next += end ? end + 2 - text : 0;
    return end != NULL;
}

static bool is_in_string(const struct scanner *scanner)
{
    return source_offset(scanner->source) < scanner->string_end;
}

/* Quotes mean nothing, apart from those around an object's keys and texts. */
static bool skips_quote(struct scanner *scanner)
{
    if (scanner->strict || !scanner->in_object || is_in_string(scanner))
        return !scanner->strict;
    const size_t length = lexeme_measure_string(scanner->source);
    if (length > 0 && !lexeme_holds_numbers(scanner->source, length))
        return false;
    scanner->string_end = source_offset(scanner->source) + length;
    return true;
}

/* Skips to the next token or newline and returns its first byte; -1 at the end. */
static int skip_on_line(struct scanner *scanner)
{
    struct source *source = scanner->source;
    for (;;) {
        const int byte = source_peek(source, 0);
        if (byte == '\n' || (byte >= '0' && byte <= '9') || byte < 0 || !scanner_has_room(scanner))
            return byte;
        size_t size = 1;
        if (byte == ',' || byte == ';') {
            scanner->commas++;
            scanner->has_semicolon = byte == ';';
        } else if (byte == '#' && !scanner->strict && lexeme_is_comment(source)) {
            skip_comment(scanner);
            continue;
        } else if (byte == '/' && !scanner->strict && skip_code_comment(scanner)) {
            continue;
        } else if (byte == '"' || byte == '\'') {
            size = skips_quote(scanner);
        } else if (byte == '`') {
            size = !scanner->strict && !lexeme_is_fence(source, 0);
        } else if (byte != ' ') {
            size = source_blank_size(source, 0);
        }
        if (size == 0)
            return byte;
        source->next += size;
    }
}

/* The same, without a call in the common case that there is nothing to skip. */
static inline int next_on_line(struct scanner *scanner)
{
    const char byte = *scanner->source->next;
    if (scanner->ending != ENDING_NONE)
        return -1;
    return byte == '\n' || text_is_digit(byte) ? byte : skip_on_line(scanner);
}

void scanner_approach(struct scanner *scanner)
{
    while (next_on_line(scanner) == '\n' && scanner_has_room(scanner)) {
        scanner->source->next++;
        scanner->source->line++;
        scanner->commas = 0;
    }
}

bool scanner_peek_line(struct scanner *scanner, char text[LEXEME_LIMIT])
{
    scanner_approach(scanner);
    lexeme_copy_line(scanner->source, text);
    return next_on_line(scanner) >= 0 && scanner_has_room(scanner);
}

void scanner_unread(struct scanner *scanner)
{
    scanner->source->next -= source_offset(scanner->source) - scanner->token.offset;
    scanner->commas = scanner->token.commas;
    scanner->depth -= scanner->token.kind == TOKEN_OPEN;
    scanner->depth += scanner->token.kind == TOKEN_CLOSE;
}

bool scanner_line_ends(struct scanner *scanner)
{
    const int byte = next_on_line(scanner);
    return byte == '\n' || byte < 0 || (byte == '`' && !scanner->strict && !scanner->in_object);
}

/* Commas separate values, but 1,000 and 12,345 are as likely one number. Returns the length of such
 * a run, or 0. A group that starts with a zero always raises the doubt. Other groups do if blanks
 * set the run apart from its neighbours, or if it starts with a short number outside brackets. */
static size_t measure_thousands(const struct scanner *scanner, size_t length)
{
    struct source *source = scanner->source;
    size_t digits = 0;
    while (digits < length && text_is_digit(source->next[length - digits - 1]))
        digits++;
    if (digits > 3 || source->next[length - digits] == '0')
        return 0;
    const size_t end = lexeme_past_groups(source, length);
    if (end == length || source->next[length] != ',' || source->next[length + 1] == '0')
        return end == length ? 0 : end;
    if ((scanner->in_object || scanner->splits_groups) && !is_in_string(scanner))
        return 0;
    const bool comma_before = scanner->token.commas > 0;
    const bool comma_after = source_peek(source, end) == ',';
    if ((comma_before && source_offset(source) == scanner->number_end + 1) ||
        (comma_after && lexeme_is_digit(source, end + 1)))
        return 0; /* it is part of a longer run, which is no number */
    const bool stands_apart =
        (comma_before && scanner->has_number) ||
        (comma_after && source_peek(source, end + 1) == ' ' && lexeme_is_digit(source, end + 2));
    return stands_apart || (digits < 3 && scanner->depth == 0) ? end : 0;
}

static bool is_plain_integer(const char *text, size_t length)
{
    const size_t sign = *text == '-';
    return sign + strspn(text + sign, "0123456789") == length;
}

/* Reads a number or a word, and returns its length. */
static size_t read_word(struct scanner *scanner)
{
    struct source *source = scanner->source;
    struct token *token = &scanner->token;
    size_t length = lexeme_measure_word(source);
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
    if (token->status == NUMBER_OK && scanner->in_code && llabs(token->value) > 7 &&
        source->next[strspn(source->next, "+-")] == '0' && is_plain_integer(source->next, length))
        token->status = NUMBER_OCTAL;
    if (token->status == NUMBER_OK) {
        token->kind = TOKEN_NUMBER;
        scanner->has_number = true;
        scanner->has_negative |= token->value < 0;
        scanner->number_end = token->offset + length;
    }
    return length;
}

enum { KNOWN_DEPTH = 32 }; /* deeper brackets are only counted */

static uint64_t bracket_kind(int byte)
{
    if (byte == '[' || byte == ']')
        return 1;
    return byte == '{' || byte == '}' ? 2 : 3;
}

bool scanner_is_inside(const struct scanner *scanner, char bracket)
{
    if (scanner->depth == 0 || scanner->depth > KNOWN_DEPTH)
        return scanner->depth > 0;
    return (scanner->brackets >> 2 * (scanner->depth - 1) & 3) == bracket_kind(bracket);
}

static void open_bracket(struct scanner *scanner, int byte)
{
    if (scanner->depth < KNOWN_DEPTH) {
        const size_t shift = 2 * scanner->depth;
        scanner->brackets &= ~(UINT64_C(3) << shift);
        scanner->brackets |= bracket_kind(byte) << shift;
    }
    scanner->depth++;
}

/* Brackets must match: any other closing bracket is a stray, which no grammar takes. */
static enum token_kind match_bracket(const struct scanner *scanner, char closing)
{
    return scanner_is_inside(scanner, closing) ? TOKEN_CLOSE : TOKEN_STRAY;
}

static enum token_kind kind_of(const struct scanner *scanner, int byte)
{
    if (byte == '[' || byte == '{' || byte == '(')
        return TOKEN_OPEN;
    if (byte == ']' || byte == '}' || byte == ')')
        return match_bracket(scanner, (char)byte);
    return byte == '=' || byte == ':' ? TOKEN_EQUALS : TOKEN_WORD;
}

static void keep_text(struct token *token, const char *text, size_t length)
{
    length = size_min(length, sizeof token->text - 1);
    memcpy(token->text, text, length);
    token->text[length] = '\0';
    token->has_nul = strlen(token->text) < length;
}

void scanner_stop(struct scanner *scanner, enum ending ending, uint64_t line)
{
    scanner->ending = ending;
    scanner->ending_line = line;
    scanner->token.kind = TOKEN_END;
}

/* What parts the token ahead from the last one. */
static enum gap gap_ahead(const struct scanner *scanner)
{
    struct source *source = scanner->source;
    if (scanner->token.kind != TOKEN_NUMBER || scanner->token.line != source->line)
        return GAP_NONE;
    if (scanner->commas == 0)
        return *source->next == '-' || *source->next == '+' || lexeme_is_group(source, 0)
                   ? GAP_GROUP
                   : GAP_BLANK;
    if (scanner->has_semicolon)
        return GAP_SEMICOLON;
    return source_offset(source) == scanner->number_end + 1 && lexeme_is_digit(source, 0)
               ? GAP_COMMA
               : GAP_WIDE_COMMA;
}

/* Whether the word ahead is what a page puts after its sample. */
static enum ending ending_ahead(const struct scanner *scanner, size_t length)
{
    if (scanner->strict || scanner->in_object)
        return ENDING_NONE;
    if (lexeme_is_fence(scanner->source, 0))
        return ENDING_FENCE;
    return scanner->has_number && lexeme_is_output_heading(scanner->source, 0, length)
               ? ENDING_OUTPUT
               : ENDING_NONE;
}

bool scanner_next(struct scanner *scanner, struct error *error)
{
    struct source *source = scanner->source;
    struct token *token = &scanner->token;
    scanner_approach(scanner);
    const int byte = scanner->ending != ENDING_NONE ? -1 : source_peek(source, 0);
    token->gap_before = token->gap;
    token->gap = byte < 0 ? GAP_NONE : gap_ahead(scanner);
    token->kind = byte < 0 ? TOKEN_END : kind_of(scanner, byte);
    token->status = NUMBER_NONE;
    token->commas = scanner->commas;
    scanner->commas = 0;
    if (byte < 0) /* the end is blamed on the line of the last token */
        return source_check(source, error);
    const uint64_t line_before = token->line;
    token->line = source->line;
    token->offset = source_offset(source);
    if (!scanner_has_room(scanner))
        return FAIL_TOKEN(error, scanner, SCANNER_NO_ROOM);
    if (scanner->in_object && (byte == '"' || byte == '\'')) {
        const size_t length = lexeme_measure_string(source);
        keep_text(token, source->next + 1, length - 2);
        source->next += length;
        return true;
    }
    const size_t length = token->kind == TOKEN_WORD ? read_word(scanner) : 1;
    if (token->kind != TOKEN_NUMBER)
        keep_text(token, source->next, length);
    if (length > LEXEME_LIMIT)
        return FAIL_TOKEN(error, scanner,
                          "expected a number, found a word or a number past the limit of %d bytes",
                          LEXEME_LIMIT);
    const enum ending ending = token_is_text(token) ? ending_ahead(scanner, length) : ENDING_NONE;
    if (ending != ENDING_NONE) {
        scanner_stop(scanner, ending, token->line);
        token->line = line_before;
        return true;
    }
    source->next += length;
    if (token->kind == TOKEN_OPEN)
        open_bracket(scanner, byte);
    scanner->depth -= token->kind == TOKEN_CLOSE;
    return source_available(source) > 0 || source_check(source, error);
}

struct token scanner_peek(struct scanner *scanner)
{
    const struct scanner_mark mark = scanner_hold(scanner);
    struct error ignored;
    const bool is_read = scanner_next(scanner, &ignored);
    const struct token token = is_read ? scanner->token : (struct token){.kind = TOKEN_END};
    scanner_release(scanner, &mark, false);
    return token;
}

bool scanner_allow_commas(const struct scanner *scanner, size_t most, struct error *error)
{
    return !token_is_numeric(&scanner->token) || scanner->token.commas <= most ||
           FAIL_TOKEN(error, scanner, "expected a number %s, found nothing",
                      most > 0 ? "between two commas or semicolons"
                               : "before the first comma or semicolon");
}

bool scanner_next_number(struct scanner *scanner, struct error *error)
{
    return scanner_next(scanner, error) && scanner_allow_commas(scanner, 1, error);
}

bool scanner_next_or_end(struct scanner *scanner, struct error *error)
{
    const struct token *token = &scanner->token;
    const uint64_t last_line = token->line;
    scanner_approach(scanner);
    const struct scanner_mark mark = scanner_hold(scanner);
    const bool read = scanner_next(scanner, error);
    const bool is_output = token->kind != TOKEN_END && scanner->output_line > last_line;
    const bool is_text =
        token->line > last_line && token_is_text(token) && !strpbrk(token->text, "#0123456789");
    scanner_release(scanner, &mark, !read || !(is_output || is_text));
    if (read && is_output)
        scanner_stop(scanner, ENDING_OUTPUT, scanner->output_line);
    else if (read && is_text)
        scanner_stop(scanner, ENDING_TEXT, scanner->source->line);
    return read;
}

/* The lane keeps to blanks or to commas, so that a change between them is seen token by token. */
static bool keeps_to_gap(enum gap gap, char next)
{
    if (gap == GAP_NONE || next == '\n')
        return true;
    return next == ',' ? gap == GAP_COMMA || gap == GAP_WIDE_COMMA
                       : gap == GAP_BLANK || gap == GAP_GROUP;
}

/* Tries the fast lane on the next `length` bytes, and falls back on one token. */
static bool read_numbers(struct scanner *scanner, size_t length, int64_t *values, size_t wanted,
                         size_t *count, struct error *error)
{
    struct source *source = scanner->source;
    struct token *token = &scanner->token;
    struct lane_run run = {0};
    const bool commas = *source->next == ',';
    if (commas)
        length = source_offset(source) == scanner->number_end && scanner->has_number
                     ? length - size_min(length, LANE_LOOKAHEAD)
                     : 0;
    const bool is_clear =
        scanner->commas == 0 && scanner->ending == ENDING_NONE && !scanner->in_code;
    const unsigned extras = (commas ? LANE_COMMAS : 0) | (scanner->has_negative ? LANE_SIGNS : 0);
    if (length > 0 && is_clear && keeps_to_gap(token->gap, *source->next))
        run = scanner->lane(source->next, length, values, size_min(wanted, LANE_BATCH), extras);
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
        token->gap = token->gap_before = GAP_NONE;
        return true;
    }
    if (!scanner_next_number(scanner, error))
        return false;
    if (token->kind == TOKEN_NUMBER)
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
    if (scanner->commas > 0 || !(text_is_digit(*source->next) || *source->next == '-'))
        length = 0;
    const char *newline = memchr(source->next, '\n', length);
    if (newline)
        length = (size_t)(newline - source->next) + 1;
    return read_numbers(scanner, length, values, wanted, count, error);
}

uint64_t scanner_line_before(const struct scanner *scanner, size_t back)
{
    uint64_t line = scanner->token.line;
    for (const char *at = scanner->source->next - 1; back > 0; at--) {
        line -= *at == '\n';
        back -= !text_is_digit(*at) && text_is_digit(at[-1]);
    }
    return line;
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
    bool counted = true;
    scanner_approach(scanner);
    for (*count = 0; counted && *count < most && !scanner_line_ends(scanner);) {
        counted = scanner_next(scanner, error);
        *count += scanner->token.kind != TOKEN_END;
    }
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
