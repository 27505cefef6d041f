#include "formats/wrapping.h"

#include <stdio.h>

#include "base/numbers.h"
#include "formats/layouts/declaration.h"

enum { MOST_TITLES = 200, MOST_TOKENS = 100, LONGEST_HEADING = 32, SENTENCE_WORDS = 5 };
enum { SAMPLE_SIZE = 8192 }; /* bytes */

struct line {
    enum line_kind kind;
    struct source_mark start;
    char text[LEXEME_LIMIT];
    struct declaration head; /* also of text, which may only look like one */
    bool may_be_data;
};

static bool is_test_file(const char *text)
{
    const char *key = strstr(text, "\"input\"");
    const char *value = key ? key + strlen("\"input\"") : "";
    value += strspn(value, ": \t\n");
    return value[0] == '"' && text_is_digit(value[1]) && !text_contains(text, "\"capacit");
}

/* Such text gets a name and advice, and no reader. */
static bool refuse_foreign(struct source *source, struct error *error)
{
    size_t ahead = source_past_blanks(source, 0);
    while (ahead < SAMPLE_SIZE && source_peek(source, ahead) == '\n')
        ahead = source_past_blanks(source, ahead + 1);
    const int first = source_peek(source, ahead);
    if (first != '<' && first != '{' && first != '[')
        return true;
    char text[SAMPLE_SIZE + 1];
    source_peek(source, SAMPLE_SIZE - 1);
    snprintf(text, sizeof text, "%.*s", (int)size_min(source_available(source), SAMPLE_SIZE),
             source->next);
    if (first == '<' && text_contains(text, "<gpx")) {
        error_set(error, "expected data, found a GPX track");
        error_hint(error, "export the track as CSV, with a column of elevations");
    } else if (first == '<' && (strstr(text, "</") || strstr(text, "<?") || strstr(text, "<!") ||
                                text_contains(text, "<html") || text_contains(text, "<br"))) {
        error_set(error, "expected data, found HTML or other markup");
        error_hint(error, "open the page in a browser, and paste just the sample input");
    } else if (is_test_file(text)) {
        error_set(error, "expected data, found a test tool's JSON");
        error_hint(
            error,
            "paste just the sample: the text under \"input\", with a line break for each \\n");
    } else {
        return true;
    }
    return source_blame(source, 0, error);
}

/* The length of labels such as "Input: " that share their line with data; "Input 2" is a title. */
static size_t measure_labels(const char *text)
{
    static const char *const labels[] = {"input", "copy", "stdin"};
    const char *at = text;
    for (size_t i = 0; i < COUNT_OF(labels); i++)
        if (text_starts_with(at, labels[i]))
            at += strlen(labels[i]) + strspn(at + strlen(labels[i]), ": ");
    const char *second = at + strspn(at, "0123456789");
    const bool is_data =
        text_is_digit(*at) && at > text && !text_is_letter(at[-1]) &&
        (memchr(text, ':', (size_t)(at - text)) || text_is_digit(second[strspn(second, " ,")]));
    return is_data ? (size_t)(at - text) : 0;
}

/* The length of a fence and the name of a language after it. In a chat, the data starts there. */
static size_t measure_fence(const char *text)
{
    const char *info = text_skip_blanks(text + strspn(text, "`~"));
    const bool is_info = text_is_letter(*info) && (!strpbrk(info, " ,;\t[") || strstr(info, "=\""));
    return is_info ? strlen(text) : (size_t)(info - text);
}

static size_t count_words(const char *text)
{
    size_t words = 0;
    for (const char *at = text; *at; at++)
        words += (at == text || at[-1] == ' ') && (text_is_letter(*at) || (*at & 0x80));
    return words;
}

/* Whether the list that a declaration has come to is surely one, as opposed to a part of a title:
 * "years [2020, 2024]", "n = 3", "[10:42] bob". */
static bool is_sure(struct scanner *scanner, const struct line *line)
{
    const struct declaration *head = &line->head;
    const struct token first = scanner->token;
    struct error ignored;
    const bool has_two = token_is_numeric(&first) && scanner_next(scanner, &ignored) &&
                         token_is_numeric(&scanner->token);
    if (head->form == FORM_BARE)
        return has_two && declaration_names_list(head) && first.commas == 0 &&
               scanner->token.line == line->start.line;
    if (head->form != FORM_BRACKETS)
        return head->form == FORM_OBJECT;
    if (first.kind == TOKEN_OPEN || first.line > line->start.line || head->name == NAME_STARTS ||
        head->name == NAME_ENDS)
        return true;
    if (head->sign == '=')
        return token_is_numeric(&first) || head->name == NAME_VALUES;
    if (head->word.line == 0)
        return has_two || (scanner->token.kind == TOKEN_CLOSE && scanner_line_ends(scanner));
    return has_two &&
           (head->sign || head->name == NAME_VALUES || declaration_is_maker(head->word.text));
}

/* A line of numbers starts with three, or has nothing else. Reads the line. */
static void weigh_numbers(struct scanner *scanner, struct line *line)
{
    const struct token *token = &scanner->token;
    struct error ignored;
    const bool is_remark = scanner_line_ends(scanner);
    size_t tokens = 0;
    size_t run = 0; /* of numbers, up to the last token */
    bool follows_tab = false;
    while (!(run == tokens && run == 3) && tokens < MOST_TOKENS) {
        const bool has_tab = source_peek(scanner->source, 0) == '\t';
        scanner->has_number = false; /* or an Output heading would end the data */
        if (scanner_line_ends(scanner) || !scanner_next(scanner, &ignored))
            break;
        follows_tab = has_tab;
        run = token_is_numeric(token) ? run + 1 : 0;
        tokens++;
    }
    const bool has_sign = strchr(line->text, '=');
    const bool starts_with_digit = text_is_digit(*line->text);
    if (run == tokens)
        line->kind = is_remark ? LINE_COMMENT : LINE_NUMBERS;
    else if (starts_with_digit && has_sign &&
             (strstr(line->text, "->") || strstr(line->text, "\u2192")))
        line->kind = LINE_ARROWS;
    else if (run > 0 && !has_sign && (token->commas > 0 || follows_tab))
        line->kind = LINE_ROW;
    line->may_be_data = run > 1 || (starts_with_digit && tokens > 1 && count_words(line->text) < 2);
}

static void weigh_declaration(struct scanner *scanner, struct line *line)
{
    struct declaration *head = &line->head;
    struct error ignored;
    if (!scanner_next(scanner, &ignored) || !declaration_read(scanner, head, &ignored))
        return;
    const bool is_size = head->name == NAME_N || head->name == NAME_M;
    if (is_sure(scanner, line) || (is_size && head->form == FORM_BARE && strchr(line->text, '[')))
        line->kind = head->name == NAME_OTHER ? LINE_LIST : LINE_STATEMENT;
}

/* Looks at the next line that is not blank, and stops where its data starts. False at the end. */
static bool look_at_line(struct scanner *scanner, struct line *line)
{
    struct source *source = scanner->source;
    source->next += source_past_blanks(source, 0);
    while (source_peek(source, 0) == '\n' && scanner_has_room(scanner)) {
        source->line++;
        source->next += source_past_blanks(source, 1);
    }
    if (source_peek(source, 0) < 0 || !scanner_has_room(scanner))
        return false;
    lexeme_copy_line(source, line->text);
    const bool is_fence = lexeme_is_fence(source, 0);
    source->next += is_fence ? measure_fence(line->text) : measure_labels(line->text);
    line->kind = is_fence ? LINE_FENCE : LINE_TEXT;
    line->start = (struct source_mark){source_offset(source), source->line};
    line->head.form = FORM_NONE;
    struct scanner_mark mark = scanner_hold(scanner);
    if (!is_fence)
        weigh_numbers(scanner, line);
    scanner_release(scanner, &mark, false);
    mark = scanner_hold(scanner);
    if (line->kind == LINE_TEXT || line->kind == LINE_ROW)
        weigh_declaration(scanner, line);
    scanner_release(scanner, &mark, false);
    return true;
}

/* Moves past a line, or up to a fence in it. */
static void pass_line(struct scanner *scanner, const struct line *line)
{
    const char *fence = strstr(line->text, "```");
    if (line->kind == LINE_TEXT && fence && measure_labels(line->text) == 0)
        scanner->source->next += fence - line->text;
    else if (line->kind != LINE_FENCE)
        scanner_skip_line(scanner);
}

static bool is_text(const struct line *line)
{
    return line->kind == LINE_TEXT || line->kind == LINE_COMMENT;
}

static bool is_heading(const struct line *line, const char *word)
{
    return is_text(line) && strlen(line->text) <= LONGEST_HEADING &&
           text_contains(line->text, word) && !strpbrk(line->text, "=[,;");
}

/* Notes may hold code, lists and answers. Skips those if data follows an Input heading or front
 * matter, and no other problem comes first. */
static void skip_notes(struct scanner *scanner)
{
    const struct scanner_mark top = scanner_hold(scanner);
    struct source_mark start = top.place;
    struct line line;
    bool in_fence = false;
    bool in_matter = false;
    bool has_notes = false;
    bool under_input = false;
    bool under_output = false;
    for (size_t count = 0; count < MOST_TITLES && look_at_line(scanner, &line);
         count += line.kind != LINE_COMMENT) {
        if (!is_text(&line) && under_input) {
            start = has_notes ? line.start : start;
            break;
        }
        if (line.kind == LINE_NUMBERS ? !under_output : line.kind == LINE_STATEMENT && !in_fence)
            break;
        if (strlen(line.text) == sizeof line.text - 1 && !is_text(&line)) /* no note is that long */
            break;
        in_fence ^= line.kind == LINE_FENCE;
        has_notes |= !is_text(&line);
        if (is_text(&line) && !in_fence) {
            const bool is_rule = text_equal(line.text, "---");
            under_input = is_heading(&line, "input") || (is_rule && in_matter);
            under_output = is_heading(&line, "output");
            in_matter = is_rule ? count == 0 : in_matter;
        }
        pass_line(scanner, &line);
    }
    scanner_release(scanner, &top, false);
    wrapping_skip_to(scanner, start);
}

/* But for a quote or a delimiter. */
static bool ends_in_number(const char *text)
{
    size_t length = strlen(text);
    while (length > 1 && strchr("\"',; \t", text[length - 1]))
        length--;
    return text_is_digit(text[length - 1]);
}

static void note_title(struct titles *titles, const struct line *line)
{
    titles->count++;
    snprintf(titles->last, sizeof titles->last, "%.63s", line->text);
    titles->words = count_words(line->text);
    titles->has_tab = strchr(line->text, '\t');
    titles->may_be_data = line->may_be_data;
    titles->goes_on =
        line->head.form == FORM_BARE && line->head.word.line > 0 && ends_in_number(line->text) &&
        (line->may_be_data || (line->head.sign && declaration_names_list(&line->head)));
    titles->has_digit |= strpbrk(line->text, "0123456789") != NULL;
}

/* Looks as far as the first line that is no text. Consumes nothing. */
static struct titles look_past_titles(struct scanner *scanner)
{
    const struct scanner_mark mark = scanner_hold(scanner);
    struct titles titles = {.below = LINE_TEXT};
    struct source_mark named = {0}; /* a line such as "n = 3", which belongs to the lists below */
    struct line line;
    size_t sentences = 0;
    size_t others = 0; /* lines with digits */
    for (size_t count = 0; count < MOST_TITLES && look_at_line(scanner, &line);
         count += line.kind != LINE_COMMENT) {
        const bool is_sentence =
            count_words(line.text) >= SENTENCE_WORDS && !strchr(line.text, '\t');
        if (line.head.form != FORM_NONE && titles.declaration.line == 0)
            titles.declaration = line.start;
        if (line.head.form != FORM_NONE && line.head.name != NAME_OTHER && named.line == 0 &&
            !is_sentence)
            named = line.start;
        if (!is_text(&line)) {
            titles.below = line.kind;
            titles.end = wrapping_is_list(line.kind) && named.line > 0 ? named : line.start;
            break;
        }
        titles.has_comment |= line.kind == LINE_COMMENT;
        if (line.kind == LINE_TEXT) {
            note_title(&titles, &line);
            sentences += is_sentence;
            others += !is_sentence && strpbrk(line.text, "0123456789");
        }
        pass_line(scanner, &line);
    }
    titles.is_endless = !scanner_has_room(scanner);
    scanner_release(scanner, &mark, false);
    titles.is_prose = sentences > others;
    return titles;
}

bool wrapping_open(struct scanner *scanner, struct titles *titles, struct error *error)
{
    struct source *source = scanner->source;
    if (!refuse_foreign(source, error))
        return false;
    skip_notes(scanner);
    *titles = look_past_titles(scanner);
    if (titles->below == LINE_FENCE) {
        wrapping_skip_to(scanner, titles->end);
        *titles = look_past_titles(scanner);
    }
    if (titles->below == LINE_FENCE)
        titles->below = LINE_TEXT;
    if (titles->count == 0 && titles->below == LINE_NUMBERS && source->line == titles->end.line &&
        text_is_letter(*source->next))
        wrapping_skip_to(scanner, titles->end); /* past a label */
    if (titles->is_endless)
        return FAIL_AT(error, source, 0, SCANNER_NO_ROOM);
    if (titles->below != LINE_ARROWS)
        return true;
    error_set(error, "expected data, found a table that explains the input line by line");
    error_hint(error, "paste just the numbers left of the arrows, or just the lists right of them");
    return source_blame(source, titles->end.line, error);
}

void wrapping_skip_to(struct scanner *scanner, struct source_mark place)
{
    struct source *source = scanner->source;
    source->next += place.offset - source_offset(source);
    source->line = place.line;
}

bool wrapping_find_more(struct scanner *scanner, struct sequel *sequel)
{
    struct line line;
    scanner_start(scanner, scanner->source, false);
    while (look_at_line(scanner, &line)) {
        sequel->has_text |= line.kind != LINE_FENCE && line.kind != LINE_COMMENT;
        const bool starts_block =
            sequel->numbers_line == 0 || line.start.line > sequel->numbers_line + 1;
        const bool is_input =
            measure_labels(line.text) > 0 || (starts_block && !sequel->under_output);
        sequel->numbers_line = line.kind == LINE_NUMBERS ? line.start.line : 0;
        if (line.kind != LINE_FENCE && !text_equal(line.text, "copy"))
            sequel->under_output = is_heading(&line, "output");
        if (line.kind == LINE_NUMBERS)
            scanner->number_end = source_offset(scanner->source);
        if (line.kind == LINE_NUMBERS
                ? is_input
                : line.kind == LINE_STATEMENT || line.head.form == FORM_OBJECT)
            return true;
        pass_line(scanner, &line);
    }
    return false;
}
