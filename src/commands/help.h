/* Help texts, made from the descriptors. */
#ifndef COMMANDS_HELP_H
#define COMMANDS_HELP_H

#include "io/sink.h"
#include "syntax/catalog.h"

/* What `help` knows about besides commands. Ends in NULL. */
extern const char *const help_topics[];

void help_print_overview(struct sink *sink, const struct catalog *catalog);
void help_print_command(struct sink *sink, const struct command *command);
void help_print_topic(struct sink *sink, const struct catalog *catalog, size_t topic);

/* Writes "layout=1709b|1922c" or "seed=N", and returns `into`. */
const char *help_spell_key(const struct key *key, char *into, size_t size);

#endif
