/* A list as a statement, a program or JSON declares it:
 *
 *     declaration = [ NAME { size } [ ":" type ] sign | NAME ] value
 *     sign        = "=" | ":" | ":=" | "<-"
 *     value       = NUMBER { NUMBER } | object | { MAKER } list
 *                 | { MAKER } "(" value [ "dtype" "=" WORD ] ")" [ "." MAKER "(" ")" ]
 *     list        = OPEN { NUMBER | pair } CLOSE      [ ], { } or ( ), which must match
 *     object      = "{" { KEY ":" anything } "}"
 *
 * Commas may stand between the parts. Words before the name, such as a type, mean nothing. A maker
 * is a word such as List.of, np.array or new int[]. Code is not run: any other word, or an
 * operator, computes on the list. */
#ifndef FORMATS_DECLARATION_H
#define FORMATS_DECLARATION_H

#include "formats/scan/scanner.h"

/* What a name says that its list is. Those up to ROLE_QUERIES are a problem's lists. */
enum role {
    ROLE_CAPACITY,
    ROLE_FROM_SERVER,
    ROLE_TO_SERVER,
    ROLE_FROM,
    ROLE_TO,
    ROLE_QUERIES,
    ROLE_N,
    ROLE_M,
    ROLE_FIRST, /* the index of the first value, in this program's own JSON */
    ROLE_OTHER,
};

/* As they are usually spelt, up to ROLE_FIRST. */
extern const char *const declaration_roles[];

enum form {
    FORM_NONE,
    FORM_CODE, /* a name and a sign, but no value */
    FORM_NUMBERS,
    FORM_LIST,
    FORM_OBJECT,
};

struct declaration {
    enum form form;
    enum role role;
    struct token name;  /* its line is 0 if there is none */
    char sign;          /* '=' or ':'; or 0 */
    int64_t size;       /* as its type gives it; or 0 */
    size_t depth;       /* of the brackets that are not its own */
    struct token start; /* the first of its value, or of what stands in place of one */
    bool is_sure;       /* it cannot be a part of a title, as "years [2020]" can */
};

/* Finds the first declaration on the scanner's next line, and reads up to its first number or key.
 * For FORM_CODE and FORM_NONE it consumes nothing. */
struct declaration declaration_find(struct scanner *scanner);

/* The same for a member of an object, whose key and colon have just been read. */
struct declaration declaration_of_member(struct scanner *scanner, const struct token *key);

/* Reads on from the closing bracket of a list or an object, to the end of the declaration. */
bool declaration_finish(struct scanner *scanner, const struct declaration *declaration,
                        struct error *error);

/* Whether its name is a title for values, such as heights. */
bool declaration_names_values(const struct declaration *declaration);

/* Whether the scanner's last token is the brace before an object's key. Consumes nothing. */
bool declaration_opens_object(struct scanner *scanner);

#endif
