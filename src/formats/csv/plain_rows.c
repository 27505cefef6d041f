#include "formats/csv/plain_rows.h"

struct plain_row {
    int64_t value;
    enum label_kind kind;
    bool has_digit_after;
};

/* Where a cell of text ends; NULL if it needs thought. The window ends in a NUL. */
static inline const char *pass_text(const char *at, char delimiter)
{
    static const bool is_special[256] = {['\0'] = true, ['\n'] = true, ['"'] = true, ['`'] = true};
    const bool is_quoted = *at == '"';
    at += is_quoted;
    while (!is_special[(unsigned char)*at] && (is_quoted || *at != delimiter))
        at++;
    if (!is_quoted)
        return at;
    return *at == '"' ? at + 1 : NULL;
}

static inline const char *pass_value(const char *at, int64_t *value)
{
    at += *at == ' ';
    const bool is_negative = *at == '-';
    const size_t digits = lane_read_digits(at + is_negative, value);
    *value = is_negative ? -*value : *value;
    return digits > 0 ? at + is_negative + digits : NULL;
}

static inline enum label_kind kind_of_cell(const char *start, const char *end)
{
    const size_t quotes = *start == '"';
    const char *text = text_skip_blanks(start + quotes);
    return label_kind_of(text, text < end - quotes ? (size_t)(end - quotes - text) : 0);
}

/* Returns where the next row starts; NULL unless this one is plain. */
static inline const char *read_row(const char *at, const struct table_row *model,
                                   const struct footer_watch *watch, struct plain_row *row)
{
    const size_t column = watch->column->index;
    const size_t label = column == 0;
    bool has_text = false;
    if (*at == '#' || *at == ' ')
        return NULL;
    for (size_t i = 0; i < model->count; i++) {
        const char *end =
            i == column ? pass_value(at, &row->value) : pass_text(at, model->delimiter);
        if (!end || *end != (i + 1 < model->count ? model->delimiter : '\n'))
            return NULL;
        if (i == label) {
            row->kind = kind_of_cell(at, end);
            has_text = row->kind >= LABEL_NAME;
        }
        const bool may_be_label = i < column || i == label || !has_text;
        if (i != column && may_be_label && label_has_word(&watch->filter, at, (size_t)(end - at)))
            return NULL;
        row->has_digit_after |= i == column + 1 && text_is_digit(*at);
        at = end + 1;
    }
    return at;
}

struct plain_run plain_rows_read(struct source *source, const struct table_row *model,
                                 struct footer_watch *watch, uint64_t rank, int64_t *values)
{
    struct plain_run run = {0};
    if (model->delimiter == DELIMITER_BLANKS || model->delimiter == '|')
        return run;
    while (run.count < LANE_BATCH) {
        struct plain_row row = {.kind = LABEL_NONE};
        const char *next = read_row(source->next, model, watch, &row);
        if (!next)
            break;
        footer_note(watch, (struct row_place){source->line, rank + run.count}, row.kind, row.value);
        values[run.count++] = row.value;
        run.has_digit_after |= row.has_digit_after;
        source->next = next;
        source->line++;
    }
    return run;
}
