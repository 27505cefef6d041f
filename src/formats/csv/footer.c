#include "formats/csv/footer.h"

enum { LONGEST_FOOTER = 5, FEWEST_SUMMED = 4 };

void footer_start(struct footer_watch *watch, const struct table_column *column,
                  const struct values *values)
{
    *watch = (struct footer_watch){column, values, .lowest = INT64_MAX, .highest = INT64_MIN};
    label_start_filter(&watch->filter);
}

enum label_kind footer_label_kind(const struct footer_watch *watch, const struct table_row *row)
{
    const char *label = row_cell(row, watch->column->index == 0);
    return label_kind_of(label, strlen(label));
}

/* The words left of the value count. If there are none, those of the first text right of it do. */
static enum label_word word_of_row(const struct footer_watch *watch, const struct table_row *row)
{
    enum label_word best = WORD_ORDINARY;
    bool has_text = false;
    for (size_t i = 0; i < row->extent && !(has_text && i > watch->column->index); i++) {
        const char *cell = row_cell(row, i);
        const enum label_word word = label_word_of(&watch->filter, cell);
        best = word > best ? word : best;
        has_text |= i != watch->column->index && label_kind_of(cell, strlen(cell)) >= LABEL_NAME;
    }
    return best;
}

/* Whether two sums are equal, but for what rounding has changed. */
static bool are_equal(const struct footer_watch *watch, uint64_t one, uint64_t other)
{
    const uint64_t slack = watch->values->rounded / 2;
    return one + slack - other <= 2 * slack;
}

enum footer_verdict footer_by_label(const struct footer_watch *watch, const struct table_row *row,
                                    int64_t value)
{
    const bool follows_several = watch->values->list.count > 1;
    switch (word_of_row(watch, row)) {
    case WORD_ORDINARY:
        return FOOTER_NONE;
    case WORD_MAX:
        return follows_several && value == watch->highest ? FOOTER_LIKELY : FOOTER_NONE;
    case WORD_MIN:
        return follows_several && value == watch->lowest ? FOOTER_LIKELY : FOOTER_NONE;
    case WORD_TOTAL:
        return follows_several && are_equal(watch, watch->sum, (uint64_t)value) ? FOOTER_TRUE_TOTAL
                                                                                : FOOTER_LIKELY;
    default:
        return FOOTER_LIKELY;
    }
}

static bool ends_unlike(const struct footer_watch *watch)
{
    /* Right of the value, text where there was none is a note. */
    const bool is_note = watch->column->index == 0 && watch->usual == LABEL_NONE;
    const bool is_short = watch->unlike <= LONGEST_FOOTER && watch->unlike < watch->alike;
    return watch->unlike > 0 && !watch->is_mixed && is_short && !is_note;
}

static bool ends_in_sum(const struct footer_watch *watch)
{
    const struct numbers *list = &watch->values->list;
    const int64_t last = list->items[list->count - 1];
    if (watch->column->header_cells == 0 || watch->column->is_indexed)
        return false;
    return watch->nonzero - (last != 0) >= FEWEST_SUMMED &&
           are_equal(watch, watch->sum - (uint64_t)last, (uint64_t)last);
}

struct row_place footer_at_end(const struct footer_watch *watch)
{
    if (ends_unlike(watch))
        return watch->change;
    return ends_in_sum(watch) ? watch->last : (struct row_place){0};
}

static bool is_sentence(const char *text)
{
    const char *blank = strchr(text, ' ');
    return !text_is_digit(*text) && blank && strchr(blank + 1, ' ');
}

bool footer_may_hold(const struct footer_watch *watch, const struct table_row *row)
{
    const char *first = row_cell(row, 0);
    const bool is_caption = label_kind_of(first, strlen(first)) == LABEL_CAPTION;
    const bool is_remark = row->filled == 1 && (is_sentence(first) || is_caption || *first == '(');
    const bool is_unlike = watch->column->index > 0 && watch->unlike == 0 &&
                           footer_label_kind(watch, row) != watch->usual;
    return is_remark || is_unlike || word_of_row(watch, row) != WORD_ORDINARY;
}
