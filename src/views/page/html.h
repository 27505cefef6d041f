/* A web page that is being written.
 *
 * Commands print to the page's own sink as they would to a screen, and all of that becomes text
 * on the page, whatever it holds. A view that has a better form for a page, such as a table or a
 * figure, asks html_markup for the sink that takes HTML. */
#ifndef VIEWS_PAGE_HTML_H
#define VIEWS_PAGE_HTML_H

#include "io/sink.h"

/* Starts a page that goes to `file`, which is borrowed. Returns the sink that commands print to,
 * which the caller must give to html_close. NULL on failure. */
struct sink *html_open(struct sink *file, struct error *error);

/* Ends the page, and frees `sink`, which may be NULL. Any failure shows as the file's own. */
void html_close(struct sink *sink);

/* All that comes before the first step. Only a page that `is_live` has a script, which shows it
 * step by step and marks its questions. `subtitle` may be empty. */
void html_begin(struct sink *sink, const char *title, const char *subtitle, bool is_live);

/* Ends the last step, and starts another. Returns the sink for the HTML of its narration. Whatever
 * is printed after that is the step's result. */
struct sink *html_start_step(struct sink *sink);

/* Whether the sink is a page's. */
static inline bool html_is_page(const struct sink *sink)
{
    return sink->page != NULL;
}

/* The sink for a whole element of HTML or SVG, which follows the text that has been printed so far.
 * Ask again after printing more text. Any sink but a page's is returned as it is. */
struct sink *html_markup(struct sink *sink);

/* Writes `length` bytes of anyone's text between tags, or inside an attribute's double quotes. */
void html_escape(struct sink *markup, const char *text, size_t length);

/* Writes <TAG ATTRIBUTES>TEXT</TAG>. Only the text is escaped. `attributes` may be empty. */
void html_element(struct sink *markup, const char *tag, const char *attributes, const char *text);

/* The functions from here to the tables do nothing unless the sink is a page's. */

enum html_text { HTML_OUTPUT, HTML_COMMAND, HTML_CODE, HTML_WARNING };

/* Says what the text is that will be printed from now on. Code gets a button that copies it. */
void html_set_text(struct sink *sink, enum html_text kind);

/* Until the command ends, its text shows this file or folder by its name alone. */
void html_hide_path(struct sink *sink, const char *path);

/* A page leaves out the end of a very long text. This keeps all of it, until the command ends. */
void html_keep_all(struct sink *sink);

void html_end_command(struct sink *sink);

/* A figure is drawn once for each of these, and the reader sees the one that suits the screen. */
enum html_layout { HTML_WIDE, HTML_NARROW, HTML_LAYOUT_COUNT };

/* Takes a page's sink, and returns one of the layout's width, for one SVG or for several frames.
 * Frames that `play` start at the first, and the reader steps through them on the way to the next
 * step. Others start at the last. */
struct sink *html_start_figure(struct sink *sink, enum html_layout layout, bool play);
void html_end_figure(struct sink *markup);

/* A table. html_start_table takes a page's sink, and returns the one that the others take. */

enum html_cell { HTML_NUMBER, HTML_WORDS, HTML_COLUMN_TITLE, HTML_WORDS_TITLE, HTML_ROW_TITLE };

struct sink *html_start_table(struct sink *sink);
void html_cell(struct sink *markup, enum html_cell kind, enum style style, const char *text);

/* A cell that takes up `columns` of them, to say what has been left out. */
void html_wide_cell(struct sink *markup, size_t columns, const char *text);

/* Goes between two rows. */
void html_next_row(struct sink *markup);
void html_end_table(struct sink *markup);

#endif
