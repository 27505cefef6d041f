#include "session/deck.h"

#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "io/block.h"
#include "session/save.h"
#include "syntax/call.h"

static const size_t script_limit = (size_t)1 << 28;

struct deck_parser {
    struct deck *deck;
    struct source *source;
    const struct catalog *catalog;
    bool hides_checks;
    struct buffer line;
    struct words words;
    size_t narration;  /* where the coming step's starts */
    bool has_comments; /* since the last command */
};

static bool add_step(struct deck_parser *parser, uint64_t line, struct error *error)
{
    struct deck *deck = parser->deck;
    struct step *steps =
        memory_grow(deck->steps, &deck->capacity, deck->count + 1, sizeof *steps, error);
    if (!steps)
        return false;
    deck->steps = steps;
    steps[deck->count] =
        (struct step){parser->narration, deck->script.length, .line = line, .uses_array = true};
    return true;
}

static void copy_block_text(void *script, const char *text, size_t length)
{
    buffer_append(script, text, length);
}

static bool copy_block(struct deck_parser *parser, struct error *error)
{
    struct buffer *script = &parser->deck->script;
    struct block block;
    const bool opened = block_open(&block, parser->source, copy_block_text, script, error);
    block_close(&block, script_limit);
    buffer_append_text(script, block.in_line ? "\nend\n" : "end\n");
    return opened;
}

static bool add_command(struct deck_parser *parser, uint64_t line, struct error *error)
{
    struct deck *deck = parser->deck;
    struct call call;
    /* A faulty line is a step like any other: its error is part of the show. */
    if (!call_parse(&call, parser->catalog, &parser->words, parser->line.bytes, error) &&
        error->kind == ERROR_SYSTEM)
        return false;
    if (deck->array_use == ARRAY_IGNORED && call.command)
        deck->array_use = call.command->array_use;
    const bool is_check = call.command && call.command->is_check;
    const bool follows_command = deck->count > 0 && !parser->has_comments;
    const bool joins_last_step = parser->hides_checks && is_check && follows_command;
    if (!joins_last_step) {
        if (!add_step(parser, line, error))
            return false;
        struct step *step = &deck->steps[deck->count++];
        const char *name = call.command ? call.command->name : "";
        step->is_question = call.command && call.command->is_question;
        step->uses_array = !call.command || call.command->array_use == ARRAY_USED;
        step->moves_walk = text_equal(name, "next") || text_equal(name, "back");
    }
    buffer_append(&deck->script, parser->line.bytes, parser->line.length);
    buffer_append_char(&deck->script, '\n');
    if (call_opens_block(&call) && !copy_block(parser, error))
        return false;
    parser->narration = deck->script.length;
    parser->has_comments = false;
    return true;
}

static bool add_line(struct deck_parser *parser, uint64_t line, struct error *error)
{
    struct buffer *script = &parser->deck->script;
    buffer_truncate(&parser->line, text_trimmed_length(parser->line.bytes, parser->line.length));
    const char *text = text_skip_blanks(parser->line.bytes);
    if (*text != '#' && *text != '\0')
        return add_command(parser, line, error);
    if (line == 1 && text_starts_with(text, "#!"))
        return true;
    parser->has_comments = parser->has_comments || *text == '#';
    buffer_append_text(script, text);
    buffer_append_char(script, '\n');
    return line > 1 || save_check_format(text, error);
}

static bool parse(struct deck_parser *parser, struct error *error)
{
    const struct buffer *script = &parser->deck->script;
    for (bool found = true; found;) {
        const uint64_t line = parser->source->line;
        if (!source_read_line(parser->source, &parser->line, &found, error))
            return false;
        if ((found && !add_line(parser, line, error)) || !buffer_check(script, error))
            return false;
        if (script->length >= script_limit)
            return FAIL(error, "the script is too long to play: the limit is 256 MiB");
    }
    if (parser->deck->count == 0)
        return FAIL(error, "there is nothing to play: %.200s has no commands",
                    parser->source->name);
    return add_step(parser, 0, error);
}

bool deck_read(struct deck *deck, struct source *source, enum deck_kind kind,
               const struct catalog *catalog, struct error *error)
{
    struct deck_parser parser = {
        .deck = deck, .source = source, .catalog = catalog, .hides_checks = kind != DECK_SCRIPT};
    *deck = (struct deck){memory_copy_text(source->name, error), kind == DECK_LESSON,
                          .array_use = ARRAY_IGNORED};
    const bool parsed = deck->name && source_require_text(source, error) && parse(&parser, error);
    buffer_free(&parser.line);
    words_free(&parser.words);
    if (!parsed)
        deck_free(deck);
    return parsed;
}

bool deck_withholds(const struct deck *deck, size_t step, const char *text)
{
    if (!deck->is_lesson)
        return false;
    const char *first = strstr(deck->script.bytes, text);
    return !first || first > deck->script.bytes + deck->steps[step].command;
}

void deck_free(struct deck *deck)
{
    memory_free(deck->steps);
    buffer_free(&deck->script);
    memory_free(deck->name);
}
