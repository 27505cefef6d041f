#include "shell/prompt/complete.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "commands/help.h"
#include "commands/registry.h"
#include "formats/scan/number.h"
#include "lessons/lessons.h"
#include "syntax/call.h"

static void offer_word(struct candidates *offer, const char *word)
{
    if (word && text_starts_with(word, offer->typed))
        buffer_append(&offer->words, word, strlen(word) + 1);
}

static void offer_list(struct candidates *offer, const char *const *list)
{
    for (; list && *list; list++)
        offer_word(offer, *list);
}

static void offer_commands(struct candidates *offer)
{
    const struct command *command;
    for (size_t i = 0; (command = catalog_at(&registry, i)); i++) {
        offer_word(offer, command->name);
        if (command->alias && text_is_letter(*command->alias))
            offer_word(offer, command->alias);
    }
}

/* Offers "key=", or once that is typed, "key=value" for each choice. */
static void offer_keys(struct candidates *offer, const struct call *call)
{
    for (const struct key *const *key = call->command->keys; *key; key++) {
        char word[64];
        snprintf(word, sizeof word, "%s=", (*key)->name);
        if (call_key(call, *key))
            continue;
        if (!text_starts_with(offer->typed, word)) {
            offer_word(offer, word);
            continue;
        }
        for (const char *const *choice = (*key)->choices; choice && *choice; choice++) {
            snprintf(word, sizeof word, "%s=%s", (*key)->name, *choice);
            offer_word(offer, word);
        }
    }
}

static void offer_arguments(struct candidates *offer, const struct session *session,
                            const struct call *call)
{
    const struct command *command = call->command;
    const bool is_first = call->count == 0;
    const bool has_room = call->count >= 31 || command->counts >> (call->count + 1) != 0;
    const bool takes_form = is_first && command->forms && !call->form;
    const bool takes_keys = is_first || !command->takes_program;
    /* Keys would crowd out the words that come first, until a letter asks for them. */
    const bool keys_would_crowd = !*offer->typed && (takes_form || (is_first && command->choices));
    if (takes_keys && !keys_would_crowd)
        offer_keys(offer, call);
    if (is_first)
        offer_list(offer, command->choices);
    for (size_t i = 0; takes_form && command->forms[i]; i++)
        offer_word(offer, command->forms[i]->word);
    if (!has_room)
        return;
    if (command->completion == COMPLETE_TOPICS) {
        offer_commands(offer);
        offer_list(offer, help_topics);
    }
    for (size_t i = 0; command->completion == COMPLETE_ARRAYS && i < session->workspace.slot_count;
         i++)
        offer_word(offer, session->workspace.slots[i].name);
    for (size_t i = 0; command->completion == COMPLETE_LESSONS && lessons[i].name; i++)
        offer_word(offer, lessons[i].name);
    offer->needs_quoting = command->completion == COMPLETE_ARRAYS;
    offer->wants_files =
        command->completion == COMPLETE_FILES || command->completion == COMPLETE_LESSONS;
}

void complete_find(const struct session *session, const char *before, const char *typed,
                   struct candidates *candidates)
{
    struct words words = {0};
    struct call call;
    struct error ignored;
    *candidates = (struct candidates){.typed = typed};
    if (*text_skip_blanks(before) == '\0') {
        offer_commands(candidates);
    } else if (call_parse(&call, &registry, &words, before, &ignored) && call.command &&
               !call.command->is_literal) {
        if (call.count > 0 && strcmp(call.arguments[call.count - 1].text, ">") == 0)
            candidates->wants_files = true;
        else
            offer_arguments(candidates, session, &call);
    }
    words_free(&words);
}

bool complete_is_data(const char *line)
{
    char name[32];
    const char *last = line + strlen(line);
    while (last > line && !strchr(" \t\n", last[-1]))
        last--;
    if (number_is_spelt(last, strlen(last)))
        return true;
    line = text_skip_blanks(line);
    snprintf(name, sizeof name, "%.*s", (int)strcspn(line, " \t\n"), line);
    const struct command *command;
    if (text_lower(*name) != *name) /* a title, such as Route */
        return true;
    for (size_t i = 0; (command = catalog_at(&registry, i)); i++)
        if (text_starts_with(command->name, name) ||
            (command->alias && text_starts_with(command->alias, name)))
            return false;
    return true;
}
