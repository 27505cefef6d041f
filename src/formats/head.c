#include "formats/head.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "formats/scan/scanner.h"

enum { MOST_LINES = MOST_TITLES + 120, ENOUGH_BYTES = 512 << 10, ENOUGH_VALUE_LINES = 3 };
enum { LONGEST_HEADING = 32, SAMPLE_SIZE = 2048 };

/* The length of the line ahead, or the limit. */
static size_t measure_line(struct source *source)
{
    for (size_t seen = 0; source_peek(source, seen) >= 0;) {
        const size_t known = size_min(source_available(source), HEAD_LINE_LIMIT);
        const char *newline = memchr(source->next + seen, '\n', known - seen);
        if (newline || known == HEAD_LINE_LIMIT)
            return newline ? (size_t)(newline - source->next) : known;
        seen = known;
    }
    return source_available(source);
}

/* The length of labels such as "Input: " that share their line with data; "Input 2" is a title. */
static size_t measure_labels(const char *text)
{
    static const char *const labels[] = {"input", "copy", "stdin"};
    const char *at = text;
    for (size_t i = 0; i < COUNT_OF(labels); i++)
        if (text_starts_with(at, labels[i]))
            at += strlen(labels[i]) + strspn(at + strlen(labels[i]), ": ");
    if (at == text || !text_is_digit(*at) || text_is_letter(at[-1]))
        return 0;
    const char *second = at + strspn(at, "0123456789");
    const bool has_two_numbers = text_is_digit(second[strspn(second, " ,")]);
    const bool has_colon = memchr(text, ':', (size_t)(at - text));
    return has_colon || has_two_numbers ? (size_t)(at - text) : 0;
}

/* The length of a fence and the name of a language after it. In a chat, data may follow at once. */
static size_t measure_fence(const char *text, size_t length)
{
    const char *info = text_skip_blanks(text + strspn(text, "`~"));
    const char *word_end = info + strcspn(info, " ,;\t[\n");
    const bool has_options =
        *word_end == ' ' && memchr(word_end, '"', length - (size_t)(word_end - text));
    const bool is_info = text_is_letter(*info) && (word_end == text + length || has_options);
    return is_info ? length : (size_t)(info - text);
}

static enum head_line_kind kind_of(struct source *source, size_t length)
{
    const char *text = source->next;
    if (lexeme_is_fence(source, 0))
        return HEAD_FENCE;
    if (text_starts_with(text, "//") ||
        (length == strlen("sep=,") && text_starts_with(text, "sep=")))
        return HEAD_COMMENT;
    const size_t drawn = strspn(text, "-=|:+ \t");
    if (drawn >= length && (memmem(text, length, "--", 2) || memmem(text, length, "==", 2)))
        return HEAD_RULE;
    /* Before a tab, # is the title of a column. */
    return *text == '#' && text[1] != '\t' && lexeme_is_comment(source) ? HEAD_COMMENT
                                                                        : HEAD_CONTENT;
}

static void copy_text(struct head_line *line, const char *text, size_t length)
{
    length = text_trimmed_length(text, size_min(length, sizeof line->text - 1));
    memcpy(line->text, text, length);
    line->text[length] = '\0';
}

/* Of a list in brackets, or a line too long for a table's, the start tells enough. */
static struct facts facts_of_start(const char *text, size_t length, bool is_cut)
{
    const struct facts start = facts_of(text, size_min(length, SAMPLE_SIZE));
    const bool tells_enough =
        length <= SAMPLE_SIZE || is_cut || (start.has_list && start.leaves_open);
    return tells_enough ? start : facts_of(text, length);
}

/* Describes the line ahead and moves past it, or up to a fence in it. False if it is empty. */
static bool take_line(struct source *source, struct head_line *line)
{
    line->start = (struct source_mark){source_offset(source), source->line};
    source->next += source_past_blanks(source, 0);
    size_t length = measure_line(source);
    line->is_cut = length == HEAD_LINE_LIMIT;
    line->kind = kind_of(source, length);
    line->facts = (struct facts){0};
    copy_text(line, source->next, length);
    const size_t labels = line->kind == HEAD_FENCE ? measure_fence(source->next, length)
                                                   : measure_labels(source->next);
    line->has_label = labels > 0;
    source->next += labels;
    length -= labels;
    line->start.offset = labels > 0 ? source_offset(source) : line->start.offset;
    if (line->kind == HEAD_FENCE)
        return true;
    if (line->kind == HEAD_CONTENT) {
        const char *tick = memchr(source->next, '`', length);
        const char *fence = tick ? memmem(source->next, length, "```", 3) : NULL;
        length = fence ? (size_t)(fence - source->next) : length;
        line->facts = facts_of_start(source->next, length, line->is_cut);
    } else {
        length = source_line_end(source, 0);
    }
    source->next += length;
    if (*source->next == '\n') {
        source->next++;
        source->line++;
    }
    return line->kind != HEAD_CONTENT || line->facts.pieces > 0 || line->facts.has_code;
}

bool head_look(struct source *source, uint64_t since, struct head_line *line)
{
    line->follows_gap = false;
    while (source_peek(source, 0) >= 0 && source_offset(source) - since <= SOURCE_LINE_LIMIT) {
        if (*source->next == '\n') {
            source->next++;
            source->line++;
        } else if (take_line(source, line)) {
            return true;
        }
        line->follows_gap = true;
    }
    return false;
}

bool head_is_heading(const struct head_line *line, const char *word)
{
    return strlen(line->text) <= LONGEST_HEADING && text_contains(line->text, word) &&
           !strpbrk(line->text, "=[,;\t|");
}

static const struct head_line *last_line(const struct head *head)
{
    return head->count > 0 ? &head->lines[head->count - 1] : NULL;
}

static bool is_full(const struct head *head)
{
    if (head->count == 0)
        return false;
    const uint64_t size = head->end.offset - head->lines[0].start.offset;
    const bool has_enough_rows = size > ENOUGH_BYTES && head->value_lines >= ENOUGH_VALUE_LINES;
    const bool is_huge = size > SOURCE_LINE_LIMIT / 2 && last_line(head)->facts.values > 0;
    return head->count == MOST_LINES || last_line(head)->is_cut || has_enough_rows || is_huge;
}

static bool ends_in_numbers(const struct head *head)
{
    return head->count > 0 && facts_are_numbers(&last_line(head)->facts);
}

static bool ends_data(const struct head *head, const struct head_line *line)
{
    const bool is_output = text_starts_with(line->text, "output") ||
                           text_starts_with(line->text, "sample output") ||
                           text_starts_with(line->text, "expected output");
    return line->kind == HEAD_FENCE || (is_output && ends_in_numbers(head));
}

/* Adds the next line of content, unless the data has ended. */
static bool add_line(struct head *head, struct source *source, struct error *error)
{
    const uint64_t since = head->count > 0 ? head->lines[0].start.offset : head->end.offset;
    struct head_line line;
    bool follows_gap = false;
    source_go_to(source, head->end);
    do {
        if (!head_look(source, since, &line)) {
            head->is_whole = source_peek(source, 0) < 0;
            return source_check(source, error) &&
                   (head->is_whole || FAIL_AT(error, source, 0, SCANNER_NO_ROOM));
        }
        head->is_whole = ends_data(head, &line);
        head->has_comment |= line.kind == HEAD_COMMENT;
        follows_gap |= line.follows_gap;
    } while (line.kind != HEAD_CONTENT && !head->is_whole);
    if (head->is_whole)
        return true;
    struct head_line *lines =
        memory_grow(head->lines, &head->capacity, head->count + 1, sizeof *lines, error);
    if (!lines)
        return false;
    line.follows_gap = follows_gap;
    head->lines = lines;
    head->lines[head->count++] = line;
    head->value_lines += line.facts.has_value_cell || facts_are_values(&line.facts);
    head->end = (struct source_mark){source_offset(source), source->line};
    return true;
}

bool head_begin(struct head *head, struct source *source, struct error *error)
{
    head->end = (struct source_mark){source_offset(source), source->line};
    while (!head->is_whole && !is_full(head) && !ends_in_numbers(head))
        if (!add_line(head, source, error))
            return false;
    return true;
}

bool head_complete(struct head *head, struct source *source, struct error *error)
{
    while (!head->is_whole && !is_full(head))
        if (!add_line(head, source, error))
            return false;
    return true;
}

const char *head_title_above(const struct head *head, size_t index)
{
    return index > 0 ? head->lines[index - 1].text : "";
}

void head_free(struct head *head)
{
    memory_free(head->lines);
}
