/* Buffered output of text and integers, and what is known of the screen behind it. A failed write
 * is remembered and later ones are dropped, so a run of writes needs only one sink_check. */
#ifndef IO_SINK_H
#define IO_SINK_H

#include "base/text.h"

enum { SINK_SIZE = 64 << 10, SINK_WIDEST = 400 };

enum color_choice { COLOR_AUTO, COLOR_ALWAYS, COLOR_NEVER };

enum style {
    STYLE_PLAIN,
    STYLE_STRONG,
    STYLE_FAINT,
    STYLE_ERROR,
    STYLE_WARNING,
    STYLE_CHEAP,
    STYLE_COSTLY,
    STYLE_NARRATION,
};

struct sink {
    int descriptor;
    struct buffer *memory; /* if set, the output goes here instead; borrowed */
    size_t memory_limit;   /* bytes beyond this many are counted in `flushed`, but not kept */
    struct html *page;     /* that the output is the text of, or NULL; see views/page/html.h */
    const char *name;      /* for messages; borrowed */
    int failure;           /* the errno of the first failed write */
    bool is_terminal;
    bool has_cursor; /* a terminal that understands cursor movement */
    bool has_color;
    bool has_unicode;
    size_t width; /* 80 by 24 unless it is a terminal */
    size_t height;
    bool is_cut;      /* sink_may_go_on has said no */
    bool has_records; /* it has been given JSON or CSV */
    uint64_t flushed; /* bytes */
    size_t used;
    char bytes[SINK_SIZE];
};

/* Whether a person reads the output as it is, on a terminal or on a page. */
static inline bool sink_is_screen(const struct sink *sink)
{
    return sink->is_terminal || sink->page;
}

void sink_start(struct sink *sink, int descriptor, const char *name);
void sink_start_memory(struct sink *sink, struct buffer *memory);

struct sink *sink_standard_output(void);
struct sink *sink_standard_error(void);

/* Drops what it is given. */
struct sink *sink_mute(void);

/* Applies to both standard sinks. */
void sink_choose_color(enum color_choice choice);

/* Asks a terminal for its size again. */
void sink_measure(struct sink *sink);

/* How many lines have gone to a terminal since the count was last restarted: at each line typed. */
size_t sink_lines_shown(void);
void sink_restart_lines(void);

/* A passing line on standard error, which goes before anything else is written to a terminal. */
void sink_show_status(const char *text);
void sink_erase_status(void);

void sink_write(struct sink *sink, const char *bytes, size_t length);
void sink_text(struct sink *sink, const char *text);
void sink_char(struct sink *sink, char character);
void sink_repeat(struct sink *sink, const char *text, size_t times);

/* For the program's own words and numbers: at most 1 KiB at a time. */
void sink_format(struct sink *sink, const char *format, ...) PRINTF_LIKE(2);

/* The escape sequence for a style; empty without colour. */
const char *sink_style_code(const struct sink *sink, enum style style);
void sink_style(struct sink *sink, enum style style);

void sink_flush(struct sink *sink);

/* False if a write has failed or Ctrl-C was pressed. Loops that print much call it as they go. */
bool sink_may_go_on(struct sink *sink);

/* The same, with an error that says which. */
bool sink_check(const struct sink *sink, struct error *error);

enum { DIGITS_SIZE = 24 }; /* holds any int64_t, its sign and a NUL */

/* The characters that `value` takes, its sign included. */
size_t digits_width(int64_t value);

/* Writes `value` and a NUL, and returns `into`. */
char *digits_format(int64_t value, char into[DIGITS_SIZE]);

void digits_print(struct sink *sink, int64_t value);

/* Prints each value with `ending` after it. This is the fast way to print many. */
void digits_print_each(struct sink *sink, const int64_t *values, size_t count, char ending);

#endif
