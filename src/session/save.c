#include "session/save.h"

#include <inttypes.h>
#include <string.h>

#include "base/interrupt.h"
#include "base/text.h"
#include "formats/layout.h"
#include "io/path.h"
#include "io/source.h"
#include "syntax/words.h"

static const char *const formats[] = {"1", "2", NULL};
enum { NEWEST_FORMAT = COUNT_OF(formats) - 1 };

/* Always in quotes, since a bare name could pass for a key or an option. */
static void write_name(struct sink *sink, const char *name)
{
    char escaped[2 * NAME_SIZE];
    sink_format(sink, "\"%s\"", words_escape(name, '"', escaped));
}

/* Layout 1709b holds any array, and with model= it loads whether it fits or not. */
static void write_array(struct sink *sink, const struct workspace *workspace,
                        const struct slot *slot)
{
    struct error ignored;
    struct array *array = slot->array;
    const struct track track = workspace_track(workspace, array);
    const struct model *model = track_fits(&track, &ignored) ? track.model : models[0];
    sink_text(sink, "load name=");
    write_name(sink, slot->name);
    sink_format(sink, " layout=%s model=%s", layout_1709b.name, model->name);
    if (array->first != FIRST_UNSET)
        sink_format(sink, " first=%" PRId64, array->first);
    sink_char(sink, '\n');
    layout_1709b.write(sink, &(struct problem){&array->data, 1, 0},
                       array->first != FIRST_UNSET ? array->first : model->first);
    sink_text(sink, "end\n");
}

void save_write(struct sink *sink, const struct workspace *workspace)
{
    const struct settings *settings = &workspace->settings;
    /* `base` would change how the queries below are read, so it is set last. */
    sink_format(sink, SAVE_HEADING "%d\nbase auto\nties %s\n", NEWEST_FORMAT,
                ties_names[settings->ties]);
    for (size_t i = 0; i < workspace->slot_count; i++)
        write_array(sink, workspace, &workspace->slots[i]);
    if (workspace->current + 1 < workspace->slot_count) {
        sink_format(sink, "model %s\nuse ", models[0]->name);
        write_name(sink, workspace_current(workspace)->name);
        sink_char(sink, '\n');
    }
    sink_format(sink, "base %s\nmodel %s chosen=%s\nformat %s\n",
                base_names[settings->base - FIRST_UNSET], settings->model->name,
                settings->chosen ? settings->chosen->name : "none", format_names[settings->format]);
}

bool save_check_format(const char *first_line, struct error *error)
{
    if (!text_starts_with(first_line, SAVE_HEADING))
        return true;
    const char *name = first_line + strlen(SAVE_HEADING);
    if (text_find(formats, name) >= 0)
        return true;
    if (*name == '\0' || name[strspn(name, "0123456789")] != '\0')
        return FAIL(error, "this workspace's first line is damaged: '%.20s' is no format number",
                    name);
    error_set(error, "this workspace is saved in format %.20s, but this version reads 1 to %d",
              name, NEWEST_FORMAT);
    error_hint(error, "open it with a newer prefixwalk");
    return false;
}

bool save_is_last_line(const char *line)
{
    line = text_skip_blanks(line);
    return text_starts_with(line, "format") &&
           text_find(format_names, text_skip_blanks(line + strlen("format"))) >= 0;
}

bool save_inspect(const char *path, enum save_content *content, struct error *error)
{
    enum { FIRST_LINES = 4096 }; /* bytes, in which the first array starts */
    *content = SAVE_NOTHING;
    if (!path_has_content(path))
        return true;
    struct source *source = source_open_file(path, error);
    if (!source)
        return false;
    source_peek(source, FIRST_LINES);
    *content = SAVE_OTHER;
    if (text_starts_with(source->next, SAVE_HEADING))
        *content = strstr(source->next, "\nload ") ? SAVE_ARRAYS : SAVE_SETTINGS;
    else if (strstr(source->next, "\n" SAVE_HEADING))
        *content = SAVE_ANNOTATED;
    source_close(source);
    return interrupt_check(error);
}
