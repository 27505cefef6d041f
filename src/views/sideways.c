#include "views/sideways.h"

#include <inttypes.h>
#include <string.h>

#include "base/text.h"
#include "views/page/html.h"
#include "views/steps.h"

enum { MARGIN = 11, CELL_SIZE = DIGITS_SIZE + 2 };

const char *const sideways_row_titles[] = {"right[]", "left[]", "sum[]"};

struct sideways sideways_open(struct sink *sink, const struct track *track, unsigned lines)
{
    struct sideways table = {sink, track, .margin = MARGIN};
    table.titles[TIER_INDEXES] = lines & LINE_SUM ? "index" : track->model->position;
    table.titles[TIER_VALUES] = lines & LINE_VALUES ? track->model->value : NULL;
    for (enum prefix_row row = 0; row <= ROW_SUM; row++)
        table.titles[TIER_ROWS + row] = lines & 1U << row ? sideways_row_titles[row] : NULL;
    return table;
}

static bool has_row(const struct sideways *table, enum prefix_row row)
{
    return table->titles[TIER_ROWS + row] != NULL;
}

static bool is_unfilled(const struct sideways *table, enum tier tier, size_t position)
{
    const bool is_row = tier >= TIER_ROWS && tier < TIER_OWN;
    return is_row && position != BEFORE_FIRST && position >= table->track->length - table->unfilled;
}

/* 0 where a tier has none. */
static int64_t number_at(const struct sideways *table, enum tier tier, size_t position)
{
    const struct track *track = table->track;
    const struct query step =
        steps_added(has_row(table, ROW_LEFT) ? ROW_LEFT : ROW_RIGHT, position);
    if (tier == TIER_INDEXES)
        return track_index(track, position);
    if (tier == TIER_VALUES || tier == TIER_OWN)
        return (tier == TIER_OWN ? table->own : track->values)[position];
    if (tier == TIER_STEPS)
        return position > 0 ? prefix_cost(track->table, step.from, step.to) : 0;
    if (is_unfilled(table, tier, position))
        return 0;
    return track_cell(track, (enum prefix_row)(tier - TIER_ROWS), position);
}

static size_t width_at(const struct sideways *table, size_t position)
{
    size_t digits = 2;
    for (enum tier tier = 0; tier < TIER_COUNT; tier++)
        if (table->titles[tier])
            digits = size_max(digits, digits_width(number_at(table, tier, position)));
    return digits + 2;
}

/* How many positions fit on a line, beside the 0 that sum[] starts with. */
static size_t room_for(const struct sideways *table, size_t width)
{
    const size_t cells = (table->sink->width - table->margin) / width;
    return cells > 0 && has_row(table, ROW_SUM) ? cells - 1 : cells;
}

/* Until it has reached `high` the frame grows to the right, and then on its shorter side. */
static bool grows_right(const struct sideways *table, size_t low, size_t high)
{
    if (table->end <= high || table->begin == 0)
        return true;
    return table->end < table->track->length && table->end - high <= low - table->begin;
}

bool sideways_frame(struct sideways *table, size_t low, size_t high)
{
    table->begin = table->end = low;
    table->width = 0;
    while (table->end - table->begin < table->track->length) {
        const bool is_right = grows_right(table, low, high);
        const size_t position = is_right ? table->end : table->begin - 1;
        const size_t width = size_max(table->width, width_at(table, position));
        if (table->end - table->begin >= room_for(table, width))
            break;
        if (is_right)
            table->end++;
        else
            table->begin--;
        table->width = width;
    }
    return table->end > high;
}

static size_t first_shown(const struct sideways *table)
{
    return table->begin == 0 && has_row(table, ROW_SUM) ? BEFORE_FIRST : table->begin;
}

size_t sideways_column(const struct sideways *table, size_t position)
{
    return table->margin + (position - first_shown(table) + 1) * table->width - 2;
}

static const char *signs_at(const struct sideways *table, enum tier tier, size_t position)
{
    for (size_t i = 0; i < COUNT_OF(table->accents); i++) {
        const struct accent *accent = &table->accents[i];
        const bool is_within = accent->low <= position && position <= accent->high;
        if (accent->signs && accent->tier == tier && is_within)
            return accent->signs;
    }
    return is_unfilled(table, tier, position) ? "." : "";
}

/* Writes a cell, which is empty for the value before the first. Says whether signs stand around it.
 */
static bool spell_cell(const struct sideways *table, enum tier tier, size_t position,
                       char into[CELL_SIZE])
{
    const char *signs = signs_at(table, tier, position);
    const bool is_around = strlen(signs) == 2;
    into[0] = *signs;
    into[1] = '\0';
    if (strlen(signs) != 1 && !(tier == TIER_VALUES && position == BEFORE_FIRST))
        text_append(into, CELL_SIZE, "%" PRId64 "%s", number_at(table, tier, position),
                    is_around ? signs + 1 : "");
    return is_around;
}

static void print_tier(const struct sideways *table, enum tier tier)
{
    struct sink *sink = table->sink;
    size_t column = 2 + strlen(table->titles[tier]);
    sink_format(sink, "  %s", table->titles[tier]);
    for (size_t at = first_shown(table); at != table->end; at++) {
        char text[CELL_SIZE];
        const bool is_around = spell_cell(table, tier, at, text);
        const size_t end = sideways_column(table, at) + (is_around ? 2 : 1);
        sink_format(sink, "%s%*s%s", is_around ? sink_style_code(sink, STYLE_STRONG) : "",
                    (int)(end - column), text, is_around ? sink_style_code(sink, STYLE_PLAIN) : "");
        column = end;
    }
    sink_char(sink, '\n');
}

void sideways_print_tiers(const struct sideways *table, enum tier first, enum tier last)
{
    for (enum tier tier = first; tier <= last; tier++)
        if (table->titles[tier])
            print_tier(table, tier);
}

static void print_as_html(const struct sideways *table)
{
    struct sink *markup = html_start_table(table->sink);
    for (enum tier tier = 0; tier < TIER_COUNT; tier++) {
        if (!table->titles[tier])
            continue;
        if (tier != TIER_INDEXES)
            html_next_row(markup);
        html_cell(markup, HTML_ROW_TITLE, STYLE_PLAIN, table->titles[tier]);
        for (size_t at = first_shown(table); at != table->end; at++) {
            char text[CELL_SIZE];
            const bool is_around = spell_cell(table, tier, at, text);
            html_cell(markup, tier == TIER_INDEXES ? HTML_COLUMN_TITLE : HTML_NUMBER,
                      is_around ? STYLE_STRONG : STYLE_PLAIN, text);
        }
    }
    html_end_table(markup);
}

void sideways_print(const struct sideways *table)
{
    if (html_is_page(table->sink))
        print_as_html(table);
    else
        sideways_print_tiers(table, TIER_INDEXES, TIER_OWN);
}

bool sideways_print_blocks(struct sideways *table, size_t low, size_t high, size_t most)
{
    const size_t count = high - low + 1;
    if (count / table->sink->width > most) /* spares a long array the measuring */
        return false;
    table->width = width_at(table, low);
    for (size_t position = low + 1; position <= high; position++)
        table->width = size_max(table->width, width_at(table, position));
    const size_t room = size_max(room_for(table, table->width), 1);
    if ((count + room - 1) / room > most)
        return false;
    for (table->begin = low; table->begin <= high; table->begin = table->end) {
        table->end = size_min(table->begin + room, high + 1);
        if (table->begin > low && !html_is_page(table->sink))
            sink_char(table->sink, '\n');
        sideways_print(table);
    }
    return true;
}
