#include "views/plot/slide.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

enum {
    NARROW_BELOW = 60, /* columns of the sink */
    WIDE_HEIGHT = 540,
    TITLE_FONT = 28,
    CAPTION_FONT = 20,
    ROOMY_FONT = 18, /* positions are added around a route while their labels can be this large */
    TALLEST_NARROW_PICTURE = 160,
};

void slide_frame(struct slide *slide, size_t low, size_t high)
{
    struct scene *scene = &slide->scene;
    slide->is_narrow = scene->sink->width < NARROW_BELOW;
    slide->has_own_height = slide->is_narrow || slide->is_inset;
    slide->width = slide->is_narrow ? 480 : 960;
    slide->edge = slide->is_narrow ? 10 : 24;
    slide->left = slide->is_narrow ? 100 : 130;
    slide->right = slide->width - slide->edge;
    slide->small_font = slide->is_narrow ? 17 : 15;
    scene->room = (size_t)(slide->right - slide->left) * 3 / 2 / ROOMY_FONT;
    scene->prefers_labels = scene->prefers_labels || slide->is_narrow;
    scene->notes[0] = '\0';
    scene_frame(scene, low, high);
}

/* A digit of the widest common font takes a little under 2/3 of its size. */
int slide_fitting_font(size_t length, int width, int most)
{
    return (int)size_min((size_t)width * 3 / 2 / size_max(length, 1), (size_t)most);
}

int slide_middle(const struct slide *slide, size_t position)
{
    if (position == BEFORE_FIRST)
        return (int)scene_middle(&slide->scene, 0) - slide->pitch;
    return (int)scene_middle(&slide->scene, position);
}

void slide_number(const struct slide *slide, int x, int y, int64_t number, enum lettering lettering)
{
    char digits[DIGITS_SIZE];
    const int size = slide->font > 0 ? slide->font : slide->small_font;
    const int half = size * (int)strlen(digits_format(number, digits)) / 3;
    const bool is_clear_of_sides = x - half > slide->left - slide->edge && x + half < slide->width;
    if (slide->font > 0 || is_clear_of_sides)
        svg_text(slide->scene.sink, x, y, size, lettering, digits);
}

void slide_frame_label(const struct slide *slide, size_t position, enum paint paint)
{
    if (slide->font == 0)
        return;
    const int roomy = slide->font * (int)scene_label_width(&slide->scene) / 3;
    const int half = roomy < slide->pitch / 2 - 2 ? roomy : slide->pitch / 2 - 2;
    const int x = slide_middle(slide, position);
    svg_box(slide->scene.sink, x - half, slide->y - SLIDE_FONT, x + half, slide->y + 6, paint);
}

static bool fits(const struct slide *slide, const char *text, size_t length, int size,
                 enum lettering lettering)
{
    return svg_text_width(text, length, size, lettering) <= slide->right - slide->edge;
}

/* One line, in `size` or the largest below it that fits. */
static void draw_line(const struct slide *slide, int x, int y, int size, enum lettering lettering,
                      const char *text)
{
    while (!fits(slide, text, strlen(text), size, lettering))
        size--;
    if (lettering == LETTERS_CENTRED || lettering == LETTERS_BOLD) {
        const int half = svg_text_width(text, strlen(text), size, lettering) / 2;
        x = x < slide->edge + half ? slide->edge + half : x;
        x = x > slide->right - half ? slide->right - half : x;
    }
    svg_text(slide->scene.sink, x, y, size, lettering, text);
}

void slide_words(const struct slide *slide, int y, int size, const char *text)
{
    draw_line(slide, slide->edge, y, size, LETTERS_LEFT, text);
}

void slide_start_row(struct slide *slide, const char *title)
{
    slide->y += SLIDE_ROW;
    slide_words(slide, slide->y, CAPTION_FONT, title);
}

/* Whether a line may end at `place`: at a blank, but not inside "2 -> 3". */
static bool is_break(const char *text, size_t place)
{
    const bool is_beside_arrow = text_starts_with(text + place, " ->") || text[place - 1] == '>';
    return text[place] == ' ' && !is_beside_arrow;
}

/* Whether it reads better to end there: after a colon or semicolon, or before = or +. */
static bool is_joint(const char *text, size_t place)
{
    const char next = text[place + 1];
    return text[place - 1] == ':' || text[place - 1] == ';' || next == '=' || next == '+';
}

/* How much of the text goes on its first line. A joint is taken if it is in the second half. */
static size_t first_line(const struct slide *slide, const char *text, int size,
                         enum lettering lettering)
{
    size_t blank = strcspn(text, " ");
    size_t joint = 0;
    if (fits(slide, text, strlen(text), size, lettering))
        return strlen(text);
    for (size_t end = 1; text[end] && fits(slide, text, end, size, lettering); end++) {
        if (!is_break(text, end))
            continue;
        blank = end;
        joint = is_joint(text, end) ? end : joint;
    }
    return joint >= blank / 2 && joint > 0 ? joint : blank;
}

static void draw_wrapped(struct slide *slide, int x, int size, enum lettering lettering,
                         const char *text)
{
    while (*text) {
        char line[SCENE_NOTES_SIZE];
        const size_t length = first_line(slide, text, size, lettering);
        snprintf(line, sizeof line, "%.*s", (int)length, text);
        slide->y += size + size / 4;
        draw_line(slide, x, slide->y, size, lettering, line);
        text = text_skip_blanks(text + length);
    }
}

void slide_paragraph(struct slide *slide, int x, int size, enum lettering lettering,
                     const char *text)
{
    if (slide->is_narrow) {
        draw_wrapped(slide, x, size, lettering, text);
    } else if (*text) {
        slide->y += size + size / 4;
        draw_line(slide, x, slide->y, size, lettering, text);
    }
}

static void draw_heading(struct slide *slide)
{
    slide->y = slide->is_narrow ? 0 : 5;
    slide_paragraph(slide, slide->edge, slide->is_narrow ? SLIDE_FONT : TITLE_FONT, LETTERS_HEADING,
                    slide->title);
    slide->y += 4;
    slide_paragraph(slide, slide->edge, CAPTION_FONT, LETTERS_LEFT, slide->caption);
}

/* On a wide slide they stand at the foot, on one line or two. */
static void draw_notes(struct slide *slide)
{
    const char *notes = slide->scene.notes;
    const int size = slide->small_font;
    const int lines = fits(slide, notes, strlen(notes), size, LETTERS_LEFT) ? 1 : 2;
    if (slide->has_own_height) {
        slide->y += *notes ? 10 : 0;
        draw_wrapped(slide, slide->edge, size, LETTERS_LEFT, notes);
        return;
    }
    char first[SCENE_NOTES_SIZE];
    const size_t length = first_line(slide, notes, size, LETTERS_LEFT);
    snprintf(first, sizeof first, "%.*s", (int)length, notes);
    slide->y = WIDE_HEIGHT - 14 - lines * (size + size / 4);
    slide_paragraph(slide, slide->edge, size, LETTERS_LEFT, first);
    slide_paragraph(slide, slide->edge, size, LETTERS_LEFT, text_skip_blanks(notes + length));
}

static void draw_page(struct slide *slide, void (*draw)(struct slide *slide))
{
    const bool is_too_tall = slide->is_narrow && slide->picture_height > TALLEST_NARROW_PICTURE;
    if (!slide->is_inset)
        draw_heading(slide);
    slide->top = slide->y + (slide->names_ends ? 76 : 52);
    slide->bottom = slide->top + (is_too_tall ? TALLEST_NARROW_PICTURE : slide->picture_height);
    draw(slide);
    draw_notes(slide);
}

/* The height stands at the start of the file, so the figure is first drawn to nowhere. */
static int measure_height(const struct slide *slide, void (*draw)(struct slide *slide))
{
    if (!slide->has_own_height)
        return WIDE_HEIGHT;
    struct slide trial = *slide;
    trial.scene.sink = sink_mute();
    draw_page(&trial, draw);
    return trial.y + 12;
}

void slide_write(struct slide *slide, void (*draw)(struct slide *slide))
{
    svg_open(slide->scene.sink, slide->width, measure_height(slide, draw), slide->title,
             slide->description);
    draw_page(slide, draw);
    svg_close(slide->scene.sink);
}
