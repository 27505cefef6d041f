#include "formats/layouts/declaration.h"

#include "formats/csv/cell.h"
#include "formats/csv/title.h"
#include "formats/layouts/idioms.h"

enum { MOST_WORDS_BEFORE = 64, MOST_MAKERS = 16, LOOKAHEAD = 3 };

const char *const declaration_roles[] = {"capacity", "fromServer", "toServer", "from",  "to",
                                         "queries",  "n",          "m",        "first", NULL};

static enum role role_of(const char *word)
{
    static const char *const plurals[] = {"capacities", "fromServers", "toServers", NULL};
    char plain[sizeof((struct token *)NULL)->text];
    size_t length = 0;
    if (text_starts_with(word, "self.") || text_starts_with(word, "this."))
        word += strlen("self.");
    for (; *word && length < sizeof plain - 1; word++)
        if (!strchr("_- \t*", *word))
            plain[length++] = *word;
    plain[length] = '\0';
    const int plural = text_find(plurals, plain);
    const int found = plural >= 0 ? plural : text_find(declaration_roles, plain);
    return found < 0 ? ROLE_OTHER : (enum role)found;
}

bool declaration_names_values(const struct declaration *declaration)
{
    return declaration->role == ROLE_CAPACITY ||
           title_match(declaration->name.text, NULL) >= TITLE_WITH_UNIT;
}

static bool is_server_list(const struct declaration *declaration)
{
    return declaration->role == ROLE_FROM_SERVER || declaration->role == ROLE_TO_SERVER;
}

/* Whether the name is one that no sentence or title would put before numbers by chance. */
static bool is_known(const struct declaration *declaration)
{
    return declaration_names_values(declaration) || is_server_list(declaration);
}

/* Takes a token that has been peeked at. */
static void advance(struct scanner *scanner)
{
    struct error ignored;
    scanner_next(scanner, &ignored);
}

/* Fills in the next tokens. Consumes nothing. */
static void look_ahead(struct scanner *scanner, struct token ahead[LOOKAHEAD])
{
    const struct scanner_mark mark = scanner_hold(scanner);
    struct error ignored;
    for (size_t i = 0; i < LOOKAHEAD; i++)
        ahead[i] =
            scanner_next(scanner, &ignored) ? scanner->token : (struct token){.kind = TOKEN_END};
    scanner_release(scanner, &mark, false);
}

bool declaration_opens_object(struct scanner *scanner)
{
    const bool was_in_object = scanner->in_object;
    struct token ahead[LOOKAHEAD];
    if (!token_opens(&scanner->token, '{'))
        return false;
    scanner->in_object = true;
    look_ahead(scanner, ahead);
    scanner->in_object = was_in_object;
    return ahead[1].kind == TOKEN_EQUALS;
}

static bool is_name(const struct token *token)
{
    const char first = token->text[strspn(token->text, "*_$#")];
    return token_is_text(token) && (text_is_letter(first) || (first & 0x80));
}

/* size = "[" [ WORD ] [ NUMBER ] "]". Keeps the number of the first. False if none lies ahead. */
static bool read_sizes(struct scanner *scanner, int64_t *size)
{
    const uint64_t line = scanner->token.line;
    bool found = false;
    while (!scanner_line_ends(scanner) && *scanner->source->next == '[') {
        const struct scanner_mark mark = scanner_hold(scanner);
        int64_t number = 0;
        advance(scanner);
        advance(scanner);
        if (token_is_text(&scanner->token))
            advance(scanner);
        if (scanner->token.kind == TOKEN_NUMBER) {
            number = scanner->token.value;
            advance(scanner);
        }
        const bool is_size = scanner->token.kind == TOKEN_CLOSE && scanner->token.line == line;
        scanner_release(scanner, &mark, is_size);
        if (!is_size)
            break;
        *size = found ? *size : number;
        found = true;
    }
    return found;
}

/* Returns '=' or ':'; or 0, if no sign lies ahead on the line. */
static char read_sign(struct scanner *scanner)
{
    if (scanner_line_ends(scanner) || scanner->commas > 0)
        return '\0';
    const struct token next = scanner_peek(scanner);
    const bool is_arrow = token_is_text(&next) && text_equal(next.text, "<-");
    if (next.kind != TOKEN_EQUALS && !is_arrow)
        return '\0';
    advance(scanner);
    if (next.text[0] != ':')
        return *scanner->source->next == '=' ? '\0' : '='; /* == compares */
    if (*scanner->source->next != '=')
        return ':';
    advance(scanner);
    return '=';
}

/* After a colon: type "=", as in "list[int] =" and "[i32; 3] =". Consumes nothing else. */
static bool read_type(struct scanner *scanner, struct declaration *declaration)
{
    const struct scanner_mark mark = scanner_hold(scanner);
    const struct token word = scanner_peek(scanner);
    const bool has_word = is_name(&word) && role_of(word.text) == ROLE_OTHER &&
                          title_match(word.text, NULL) == TITLE_OTHER;
    int64_t size = 0;
    if (has_word)
        advance(scanner);
    const bool has_sizes = read_sizes(scanner, &size);
    const bool is_type =
        (has_sizes || (has_word && idioms_is_maker(word.text))) && read_sign(scanner) == '=';
    scanner_release(scanner, &mark, is_type);
    declaration->size = is_type ? size : 0;
    return is_type;
}

/* After a name: { size } [ ":" type ] sign. Consumes nothing else, but the size in "h[2] {". */
static void read_target(struct scanner *scanner, struct declaration *declaration)
{
    const struct scanner_mark mark = scanner_hold(scanner);
    int64_t size = 0;
    const bool has_sizes = read_sizes(scanner, &size);
    const bool has_brace =
        has_sizes && !scanner_line_ends(scanner) && *scanner->source->next == '{';
    declaration->sign = read_sign(scanner);
    declaration->size = declaration->sign == '=' || has_brace ? size : 0;
    scanner_release(scanner, &mark, declaration->sign || has_brace);
    if (declaration->sign == ':' && read_type(scanner, declaration))
        declaration->sign = '=';
}

/* Reads a word if it is a maker, or a type as in "= []int{" and "new Long[]{". */
static bool read_maker(struct scanner *scanner)
{
    const struct scanner_mark mark = scanner_hold(scanner);
    const struct token *before = &mark.scanner.token;
    const bool follows_new = token_is_text(before) && text_equal(before->text, "new");
    const bool follows_sign = before->kind == TOKEN_EQUALS || before->kind == TOKEN_CLOSE;
    struct source *source = scanner->source;
    advance(scanner);
    const bool may_be_type = follows_new || (follows_sign && before->line == scanner->token.line);
    const bool is_array_type = source_peek(source, 0) == '[' && source_peek(source, 1) == ']';
    const bool is_type = may_be_type && (is_array_type || source_peek(source, 0) == '{');
    const bool is_maker =
        is_name(&scanner->token) && (is_type || idioms_is_maker(scanner->token.text));
    scanner_release(scanner, &mark, is_maker);
    return is_maker;
}

/* Whether the [ just read and the ] ahead are part of a type, and no empty list. */
static bool is_empty_size(const struct token ahead[LOOKAHEAD])
{
    if (ahead[0].kind != TOKEN_CLOSE || ahead[1].line != ahead[0].line || ahead[1].commas > 0)
        return false;
    return ahead[1].kind == TOKEN_OPEN ||
           (is_name(&ahead[1]) && ahead[1].offset == ahead[0].offset + 1);
}

/* Whether numbers right in a maker's brackets are a size: new int[5], Array(5), vector<int>(5, 3).
 */
static bool takes_size(const struct token *maker, const struct token *open,
                       const struct token ahead[LOOKAHEAD])
{
    if (!token_touches(maker, open) || !token_is_numeric(&ahead[0]))
        return false;
    if (token_opens(open, '['))
        return !text_ends_with(maker->text, "!");
    const bool is_single = ahead[1].kind == TOKEN_CLOSE;
    return token_opens(open, '(') && !idioms_is_gatherer(maker->text) &&
           (is_single || strchr(maker->text, '<'));
}

/* What the bracket just read opens; FORM_NONE if the value is still to come. */
static enum form read_bracket(struct scanner *scanner, const struct token *before)
{
    const struct token open = scanner->token;
    struct token ahead[LOOKAHEAD];
    if (declaration_opens_object(scanner))
        return FORM_OBJECT;
    look_ahead(scanner, ahead);
    if (token_opens(&open, '[') && is_empty_size(ahead)) {
        advance(scanner);
        return FORM_NONE;
    }
    const bool holds_value =
        token_is_text(ahead) || token_opens(ahead, '[') || token_opens(ahead, '{');
    if (token_opens(&open, '(') && holds_value)
        return FORM_NONE;
    const bool holds_words = is_name(ahead) && !cell_is_value(ahead->text);
    return holds_words || takes_size(before, &open, ahead) ? FORM_CODE : FORM_LIST;
}

static enum form read_opening(struct scanner *scanner)
{
    for (size_t step = 0; step < MOST_MAKERS; step++) {
        const struct token before = scanner->token;
        const struct token next = scanner_peek(scanner);
        if (token_is_numeric(&next))
            return step == 0 ? FORM_NUMBERS : FORM_CODE;
        if (step > 0 && next.commas > 0)
            return FORM_CODE;
        if (next.kind != TOKEN_OPEN) {
            if (!read_maker(scanner))
                return FORM_CODE;
            continue;
        }
        advance(scanner);
        const enum form form = read_bracket(scanner, step > 0 ? &before : &next);
        if (form != FORM_NONE)
            return form;
    }
    return FORM_CODE;
}

/* value, up to its first number or key. Consumes nothing if it is FORM_CODE. */
static void read_value(struct scanner *scanner, struct declaration *declaration)
{
    const struct scanner_mark mark = scanner_hold(scanner);
    declaration->depth = scanner->depth;
    declaration->start = scanner_peek(scanner);
    declaration->form = read_opening(scanner);
    if (declaration->form == FORM_LIST && declaration->role > ROLE_QUERIES)
        declaration->role = ROLE_OTHER; /* a list named n is no count */
    scanner_release(scanner, &mark, declaration->form != FORM_CODE);
}

/* How a value starts. */
struct value_start {
    size_t numbers; /* up to two */
    bool is_spread; /* its first item is on a later line, or is in brackets itself */
    bool is_closed; /* after at most one number, and its line ends there */
};

static struct value_start look_inside(struct scanner *scanner)
{
    struct token ahead[LOOKAHEAD];
    struct value_start contents = {0};
    look_ahead(scanner, ahead);
    while (contents.numbers < 2 && token_is_numeric(&ahead[contents.numbers]))
        contents.numbers++;
    const struct token *close = &ahead[contents.numbers > 0];
    contents.is_spread = ahead->kind == TOKEN_OPEN || ahead->line > scanner->token.line;
    contents.is_closed = close->kind == TOKEN_CLOSE &&
                         (close[1].kind != TOKEN_WORD || close[1].line > close->line) &&
                         close[1].kind != TOKEN_EQUALS;
    return contents;
}

/* Whether a name declares the value right after it, with no sign between them. */
static bool needs_no_sign(const struct declaration *declaration, struct value_start contents,
                          bool starts_line)
{
    const struct token *start = &declaration->start;
    const bool is_below = start->line > declaration->name.line;
    if (declaration->form == FORM_NUMBERS)
        return starts_line && is_known(declaration) &&
               (contents.numbers > 1 || is_below || is_server_list(declaration));
    if (declaration->form != FORM_LIST || start->kind != TOKEN_OPEN ||
        (is_below && !is_known(declaration)))
        return false;
    const bool touches = token_touches(&declaration->name, start);
    if (token_opens(start, '{'))
        return contents.numbers > 0;
    if (token_opens(start, '('))
        return !touches && is_known(declaration) &&
               (contents.numbers > 1 || is_server_list(declaration));
    if (is_server_list(declaration) || declaration->role == ROLE_CAPACITY)
        return contents.numbers > touches || contents.is_spread;
    return (contents.numbers > 1 || contents.is_spread) && (!touches || is_known(declaration));
}

static bool is_sure(const struct declaration *declaration, struct value_start contents)
{
    const bool is_long = contents.numbers > 1;
    if (declaration->form != FORM_LIST)
        return declaration->form == FORM_OBJECT ||
               (declaration->form == FORM_NUMBERS && is_server_list(declaration));
    if (contents.is_spread || is_server_list(declaration))
        return true;
    if (declaration->name.line == 0)
        return is_long || contents.is_closed;
    if (declaration->sign == '=')
        return contents.numbers > 0 || is_known(declaration);
    if (declaration->sign == ':')
        return is_long || is_known(declaration);
    return is_long && (declaration->role == ROLE_CAPACITY || token_opens(&declaration->start, '{'));
}

/* Whether what has been read after a name, or without one, is a declaration. */
static bool is_declaration(const struct declaration *declaration, struct value_start contents,
                           bool starts_line)
{
    const bool is_below = declaration->start.line > declaration->name.line;
    const bool may_be_type =
        declaration->start.kind != TOKEN_OPEN && contents.numbers == 0 && !contents.is_spread;
    if (declaration->name.line == 0) /* "int[] h" makes no empty list */
        return declaration->form == FORM_OBJECT || (declaration->form == FORM_LIST && !may_be_type);
    if (declaration->sign == '\0')
        return needs_no_sign(declaration, contents, starts_line);
    if (declaration->sign == '=')
        return true;
    /* A colon also ends a label, such as "Sample:". */
    return declaration->form != FORM_CODE &&
           (declaration->form != FORM_NUMBERS || !is_below || is_known(declaration));
}

/* Tries for a declaration at the next token, with that as its name or without one. */
static struct declaration try_here(struct scanner *scanner, bool has_name, bool starts_line)
{
    const struct scanner_mark mark = scanner_hold(scanner);
    struct declaration declaration = {.role = ROLE_OTHER};
    if (has_name) {
        advance(scanner);
        declaration.name = scanner->token;
        declaration.role = role_of(declaration.name.text);
        read_target(scanner, &declaration);
    }
    read_value(scanner, &declaration);
    const struct value_start contents =
        declaration.form == FORM_CODE ? (struct value_start){0} : look_inside(scanner);
    const bool is_found = is_declaration(&declaration, contents, starts_line);
    scanner_release(scanner, &mark, is_found);
    if (!is_found)
        return (struct declaration){.role = ROLE_OTHER};
    declaration.is_sure = is_sure(&declaration, contents);
    /* In C and its like, 010 is eight. A type before the name shows such a language. */
    const bool has_type = declaration.sign == '=' && !starts_line && is_name(&mark.scanner.token);
    scanner->in_code =
        declaration.form == FORM_LIST && (has_type || token_opens(&scanner->token, '{'));
    return declaration;
}

/* A list is part of an expression if it is an argument, unless it has a name such as capacity. */
static bool is_in_expression(const struct scanner *before, const struct declaration *declaration)
{
    const bool is_argument = scanner_is_inside(before, '(') || scanner_is_inside(before, '[');
    if (declaration->name.line == 0)
        return is_argument || token_is_operator(&before->token);
    return is_argument && !is_known(declaration) && declaration->role == ROLE_OTHER;
}

static struct declaration find_from_start(struct scanner *scanner)
{
    struct declaration code = {.role =
                                   ROLE_OTHER}; /* the first on the line, in case no list follows */
    for (size_t count = 0; count < MOST_WORDS_BEFORE && (count == 0 || !scanner_line_ends(scanner));
         count++) {
        const struct scanner_mark mark = scanner_hold(scanner);
        const struct token next = scanner_peek(scanner);
        struct declaration found = {.role = ROLE_OTHER};
        if (is_name(&next))
            found = try_here(scanner, true, count == 0);
        if (found.form == FORM_NONE && count == 0)
            found = try_here(scanner, false, true);
        const bool is_data =
            found.form > FORM_CODE && !is_in_expression(&mark.scanner, &found) &&
            (code.form == FORM_NONE || found.role != ROLE_OTHER || next.commas > 0);
        scanner_release(scanner, &mark, is_data);
        if (is_data)
            return found;
        if (found.form == FORM_CODE && code.form == FORM_NONE)
            code = found;
        if (next.kind == TOKEN_END)
            break;
        advance(scanner);
    }
    return code;
}

struct declaration declaration_find(struct scanner *scanner)
{
    const struct scanner_mark mark = scanner_hold(scanner);
    const struct declaration found = find_from_start(scanner);
    scanner_release(scanner, &mark, found.form > FORM_CODE);
    return found;
}

struct declaration declaration_of_member(struct scanner *scanner, const struct token *key)
{
    struct declaration declaration = {.role = role_of(key->text), .name = *key, .sign = ':'};
    read_value(scanner, &declaration);
    return declaration;
}

/* How many of the tokens after a list leave it as it is: ")", "dtype=int32", ".tolist()", ".". */
static size_t count_harmless(const struct token ahead[LOOKAHEAD], bool is_inside)
{
    static const char *const keywords[] = {"dtype", "name", NULL};
    if (!token_is_text(ahead))
        return is_inside && ahead->kind == TOKEN_CLOSE;
    if (*ahead->text == '.' && idioms_is_maker(ahead->text) && ahead[2].kind == TOKEN_CLOSE)
        return 3;
    if (is_inside && text_find(keywords, ahead->text) >= 0 && ahead[1].kind == TOKEN_EQUALS)
        return 3;
    return *ahead->text && ahead->text[strspn(ahead->text, ".?!")] == '\0';
}

/* Whether the tokens ahead carry on an expression that has come as far as `line`. */
static bool carries_on(const struct token ahead[LOOKAHEAD], uint64_t line)
{
    const char *text = ahead->text;
    const bool is_remark = token_opens(ahead, '(') && token_is_text(ahead + 1);
    if (ahead->commas > 0 || ahead->kind == TOKEN_END || ahead->kind == TOKEN_CLOSE || is_remark)
        return false;
    if (ahead->line == line)
        return !is_name(ahead) || text_equal(text, "if") || text_equal(text, "for");
    if (!token_is_text(ahead))
        return false;
    const bool is_method = *text == '.' && text_is_letter(text[1]);
    const bool is_bullet = text[1] == '\0' ? token_is_text(ahead + 1) : !text_is_digit(text[1]);
    return is_method || ((*text == '+' || *text == '*') && !is_bullet);
}

bool declaration_finish(struct scanner *scanner, const struct declaration *declaration,
                        struct error *error)
{
    for (;;) {
        const bool is_inside = scanner->depth > declaration->depth;
        struct token ahead[LOOKAHEAD];
        look_ahead(scanner, ahead);
        size_t count = count_harmless(ahead, is_inside);
        if (count == 0 && !is_inside && !carries_on(ahead, scanner->token.line))
            return true;
        if (count == 0 && (ahead->kind == TOKEN_END || ahead->kind == TOKEN_STRAY))
            return scanner_next(scanner, error) &&
                   scanner_refuse(scanner, "brackets that match", error);
        if (count == 0 && ahead->kind == TOKEN_NUMBER)
            return scanner_next(scanner, error) &&
                   scanner_refuse(scanner, "the end of the list", error);
        if (count == 0)
            return idioms_refuse(scanner->source, ahead->line, ahead->text, error);
        for (; count > 0; count--)
            advance(scanner);
    }
}
