#include "session/player.h"

#include "base/memory.h"
#include "base/text.h"
#include "io/block.h"
#include "session/save.h"
#include "syntax/call.h"

static const size_t script_limit = (size_t)1 << 28;

struct parser {
    struct player *player;
    struct source *source;
    struct buffer line;
    struct words words;
    size_t narration;  /* where the coming step's starts */
    bool has_comments; /* since the last command */
    bool uses_array;   /* it is known by now whether the script brings its own */
};

static bool add_step(struct parser *parser, uint64_t line, struct error *error)
{
    struct player *player = parser->player;
    struct step *steps =
        memory_grow(player->steps, &player->capacity, player->count + 1, sizeof *steps, error);
    if (!steps)
        return false;
    player->steps = steps;
    steps[player->count] = (struct step){parser->narration, player->script.length, line};
    return true;
}

static void copy_block_text(void *script, const char *text, size_t length)
{
    buffer_append(script, text, length);
}

static bool copy_block(struct parser *parser, struct error *error)
{
    struct buffer *script = &parser->player->script;
    struct block block;
    const bool opened = block_open(&block, parser->source, copy_block_text, script, error);
    block_close(&block, script_limit);
    buffer_append_text(script, block.in_line ? "\nend\n" : "end\n");
    return opened;
}

static bool is_one_of(const struct call *call, const char *const *names)
{
    return call->command && text_find(names, call->command->name) >= 0;
}

static bool add_command(struct parser *parser, uint64_t line, struct error *error)
{
    static const char *const makers[] = {"load", "generate", "run", "stress", NULL};
    static const char *const neutral[] = {"model", "base",   "ties",    "format", "echo",
                                          "help",  "arrays", "testset", "check",  NULL};
    static const char *const checks[] = {"expect", NULL};
    struct player *player = parser->player;
    struct call call;
    /* A faulty line is a step like any other: its error is part of the show. */
    if (!call_parse(&call, &parser->words, parser->line.bytes, error) &&
        error->kind == ERROR_SYSTEM)
        return false;
    if (!parser->uses_array && call.command && !is_one_of(&call, neutral)) {
        parser->uses_array = true;
        player->brings_array = is_one_of(&call, makers);
    }
    if (!player->is_lesson || parser->has_comments || !is_one_of(&call, checks)) {
        if (!add_step(parser, line, error))
            return false;
        player->count++;
    }
    buffer_append(&player->script, parser->line.bytes, parser->line.length);
    buffer_append_char(&player->script, '\n');
    if (call_opens_block(&call) && !copy_block(parser, error))
        return false;
    parser->narration = player->script.length;
    parser->has_comments = false;
    return true;
}

static bool add_line(struct parser *parser, uint64_t line, struct error *error)
{
    struct buffer *script = &parser->player->script;
    buffer_truncate(&parser->line, text_trimmed_length(parser->line.bytes, parser->line.length));
    const char *text = text_skip_blanks(parser->line.bytes);
    if (*text != '#' && *text != '\0')
        return add_command(parser, line, error);
    if (line == 1 && text[0] == '#' && text[1] == '!')
        return true;
    parser->has_comments = parser->has_comments || *text == '#';
    buffer_append_text(script, text);
    buffer_append_char(script, '\n');
    return line > 1 || save_check_format(text, error);
}

static bool parse(struct parser *parser, struct error *error)
{
    const struct buffer *script = &parser->player->script;
    for (bool found = true; found;) {
        const uint64_t line = parser->source->line;
        if (!source_read_line(parser->source, &parser->line, &found, error) ||
            (found && !add_line(parser, line, error)) || !buffer_check(script, error))
            return false;
        if (script->length >= script_limit)
            return FAIL(error, "the script is too long to play: the limit is 256 MiB");
    }
    if (parser->player->count == 0)
        return FAIL(error, "there is nothing to play: %.200s has no commands",
                    parser->source->name);
    return add_step(parser, 0, error);
}

struct player *player_open(struct source *source, bool is_lesson, struct error *error)
{
    struct player *player = memory_allocate_zeroed(1, sizeof *player, error);
    if (!player)
        return NULL;
    struct parser parser = {.player = player, .source = source};
    player->is_lesson = is_lesson;
    player->name = memory_copy_text(source->name, error);
    const bool parsed = player->name && source_require_text(source, error) && parse(&parser, error);
    buffer_free(&parser.line);
    words_free(&parser.words);
    if (parsed)
        return player;
    player_close(player, NULL);
    return NULL;
}

bool player_begin(struct player *player, struct workspace *workspace,
                  const struct settings *settings, struct error *error)
{
    struct workspace *users = &player->users;
    if (!player->brings_array && !player->is_lesson)
        return workspace_copy(users, workspace, error);
    *users = *workspace;
    workspace_start(workspace, settings);
    return true;
}

bool player_take_snapshot(struct player *player, const struct workspace *workspace,
                          struct error *error)
{
    if (player->snapshot_count > player->next)
        return true;
    struct workspace *snapshots = memory_grow(player->snapshots, &player->snapshot_capacity,
                                              player->next + 1, sizeof *snapshots, error);
    if (!snapshots)
        return false;
    player->snapshots = snapshots;
    if (!workspace_copy(&snapshots[player->next], workspace, error))
        return false;
    player->snapshot_count++;
    return true;
}

static void keep_snapshots(struct player *player, size_t count)
{
    while (player->snapshot_count > count)
        workspace_free(&player->snapshots[--player->snapshot_count]);
}

bool player_return_to(struct player *player, size_t step, struct workspace *workspace,
                      struct error *error)
{
    struct workspace restored;
    if (!workspace_copy(&restored, &player->snapshots[step], error))
        return false;
    workspace_free(workspace);
    *workspace = restored;
    keep_snapshots(player, step + 1);
    player->next = step;
    return true;
}

void player_close(struct player *player, struct workspace *workspace)
{
    if (workspace) {
        workspace_free(workspace);
        *workspace = player->users;
    }
    keep_snapshots(player, 0);
    memory_free(player->snapshots);
    memory_free(player->steps);
    buffer_free(&player->script);
    memory_free(player->name);
    memory_free(player);
}
