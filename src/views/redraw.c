#include "views/redraw.h"

#include <string.h>

#include "base/text.h"

enum stage {
    STAGE_NO_FRAME,
    STAGE_DRAWN,
    STAGE_PROMPTED,
    STAGE_ENTERED, /* one line, at the first prompt after the frame */
};

/* There is one screen, as there is one standard output. */
static struct {
    enum stage stage;
    size_t width;      /* of the screen; a terminal may wrap old lines anew when it changes */
    size_t frame_rows; /* that the frame takes */
    size_t frame_end;  /* sink_lines_shown() after it */
    size_t remark_rows;
} last;

/* A line of code is never wrapped by the program, so the terminal may give it several rows. */
static size_t count_rows(const char *text, size_t width)
{
    size_t rows = 0;
    size_t column = 0;
    while (*text) {
        uint32_t character;
        if (*text == '\033') { /* a colour, which ends in m */
            text += strcspn(text, "m") + 1;
            continue;
        }
        text += text_decode(text, &character);
        if (character == '\n' || column == width) {
            rows++;
            column = 0;
        }
        if (character != '\n')
            column++;
    }
    return rows;
}

static bool can_replace(const struct sink *sink, struct redraw_rules rules)
{
    const bool is_counted = last.stage == STAGE_ENTERED && last.width == sink->width;
    const bool spares_remarks = last.remark_rows == 0 || rules.may_wipe_remarks;
    /* A line that was typed has printed nothing yet; a demo's step has been echoed. */
    const bool is_first_output = sink_lines_shown() == (rules.is_prompt_gone ? 1 : 0);
    return rules.may_replace && is_counted && spares_remarks && is_first_output;
}

void redraw_print(struct sink *sink, const char *frame, struct redraw_rules rules)
{
    if (can_replace(sink, rules))
        sink_format(sink, "\033[%zuA\r\033[J", last.frame_rows + last.remark_rows + 1);
    sink_text(sink, frame);
    last.stage = STAGE_DRAWN;
    last.width = sink->width;
    last.frame_rows = count_rows(frame, sink->width);
    last.frame_end = sink_lines_shown();
}

void redraw_note_prompt(void)
{
    last.stage = last.stage == STAGE_DRAWN ? STAGE_PROMPTED : STAGE_NO_FRAME;
    if (last.stage == STAGE_PROMPTED)
        last.remark_rows = sink_lines_shown() - last.frame_end;
}

void redraw_note_entry(const char *prompt, const char *entry)
{
    const bool is_one_row =
        *text_next_line(entry) == '\0' && strlen(prompt) + strlen(entry) <= last.width;
    last.stage = last.stage == STAGE_PROMPTED && is_one_row ? STAGE_ENTERED : STAGE_NO_FRAME;
}

void redraw_forget(void)
{
    last.stage = STAGE_NO_FRAME;
}
