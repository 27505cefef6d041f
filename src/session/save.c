#include "session/save.h"

#include <inttypes.h>
#include <string.h>

#include "base/text.h"
#include "formats/layout.h"

#define SAVE_FORMAT "1"

/* Always in quotes, since a bare name could pass for a key or an option. */
static void write_name(struct sink *sink, const char *name)
{
    sink_char(sink, '"');
    for (; *name; name++) {
        if (*name == '"' || *name == '\\')
            sink_char(sink, '\\');
        sink_char(sink, *name);
    }
    sink_char(sink, '"');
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

bool save_write(struct sink *sink, const struct workspace *workspace, struct error *error)
{
    const struct settings *settings = &workspace->settings;
    /* `base` would change how the queries below are read, so it is set last. */
    sink_format(sink, SAVE_HEADING SAVE_FORMAT "\nbase auto\nties %s\n",
                ties_names[settings->ties]);
    for (size_t i = 0; i < workspace->slot_count; i++)
        write_array(sink, workspace, &workspace->slots[i]);
    if (workspace->current + 1 < workspace->slot_count) {
        sink_format(sink, "model %s\nuse ", models[0]->name);
        write_name(sink, workspace_current(workspace)->name);
        sink_char(sink, '\n');
    }
    sink_format(sink, "base %s\nmodel %s\nformat %s\n", base_names[settings->base - FIRST_UNSET],
                settings->model->name, format_names[settings->format]);
    return sink_check(sink, error);
}

bool save_check_format(const char *first_line, struct error *error)
{
    if (!text_starts_with(first_line, SAVE_HEADING))
        return true;
    const char *format = first_line + strlen(SAVE_HEADING);
    if (strcmp(format, SAVE_FORMAT) == 0)
        return true;
    error_set(error, "this workspace is saved in format %.20s, but this version reads format %s",
              format, SAVE_FORMAT);
    error_hint(error, "open it with a newer prefixwalk");
    return false;
}
