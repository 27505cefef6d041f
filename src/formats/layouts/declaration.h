/* What stands around a list's numbers in a statement, in source code or in JSON:
 *
 *     n = 3        toServer [3,0,1]        int heights[] = {10, 8, 9};
 *     List<Integer> capacity = Arrays.asList(2, 7);        array([10, 8, 9], dtype=int32)
 *
 * Code is not run. A name, a type and a maker may stand there; all else computes on the list. */
#ifndef FORMATS_DECLARATION_H
#define FORMATS_DECLARATION_H

#include "formats/scan/scanner.h"

enum name { NAME_VALUES, NAME_STARTS, NAME_ENDS, NAME_N, NAME_M, NAME_OTHER };

/* As the statement spells them, up to NAME_M. */
extern const char *const declaration_names[];

enum form { FORM_NONE, FORM_BARE, FORM_BRACKETS, FORM_OBJECT };

struct declaration {
    enum form form;
    enum name name;
    struct token word;    /* that name as it was written; its line is 0 if there is none */
    char sign;            /* the last = or : before the list; or 0 */
    int64_t size;         /* as its type gives it; or 0 */
    size_t depth;         /* of the brackets that are not its own */
    struct token culprit; /* what computes on the list; its line is 0 if nothing does */
};

enum name declaration_name_of(const char *word);

/* Whether its name is that of one of the statement's lists, or a title for values. */
bool declaration_names_list(const struct declaration *declaration);

/* Whether a word makes a list in some language, as in List.of(2, 7) and np.array([2, 7]). */
bool declaration_is_maker(const char *word);

/* Whether the scanner's last token is the brace before an object's key. Consumes nothing. */
bool declaration_opens_object(struct scanner *scanner);

/* Reads on from the scanner's last token: to the first token in a list, to an object's brace, or
 * with FORM_NONE to the end of the line. */
bool declaration_read(struct scanner *scanner, struct declaration *declaration,
                      struct error *error);

/* Reads on from a list's closing bracket, and stops before the next statement or at a culprit. */
bool declaration_finish(struct scanner *scanner, struct declaration *declaration,
                        struct error *error);

/* Whether a line is prose: it starts with a capital and a few words, and does not end as code does.
 */
bool declaration_is_sentence(const char *line);

/* Whether a line of code does more with the list `name` than to print it, measure it or solve it.
 */
bool declaration_computes_on(const char *line, const char *name);

/* Fails, saying that `code` is not run. */
bool declaration_refuse(const struct source *source, uint64_t line, const char *code,
                        struct error *error);

/* Fails in that way if the declaration has a culprit. */
static inline bool declaration_check(const struct declaration *declaration,
                                     const struct source *source, struct error *error)
{
    const struct token *culprit = &declaration->culprit;
    return culprit->line == 0 || declaration_refuse(source, culprit->line, culprit->text, error);
}

#endif
