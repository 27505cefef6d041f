#include "judge/code/outline.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

enum { DEEPEST = 8, LISTS = 3 };

static const char *const spellings[] = {"getMinCost", "get_min_cost", "GetMinCost", NULL};

struct scope {
    struct lexeme name; /* empty for a block that is no class or namespace */
    bool is_class;
};

struct tracer {
    struct outline *outline;
    enum family family;
    struct scope scopes[DEEPEST];
    size_t depth;
    struct scope coming;          /* announced, and waiting for its brace */
    struct lexeme before[3];      /* the last lexemes, the latest first */
    bool is_public;               /* the current declaration */
    struct lexeme type_parameter; /* of the same */
    size_t main_depth;
};

/* Where the lexeme stands in a list; at the NULL that ends it, if nowhere. */
static const char *const *find_word(struct lexeme lexeme, const char *const *words)
{
    while (*words && !code_is(lexeme, *words))
        words++;
    return words;
}

#define IS_ONE_OF(lexeme, ...)                                                                     \
    (*find_word(lexeme, (const char *const[]){__VA_ARGS__, NULL}) != NULL)

static void append_lexeme(char into[OUTLINE_NAME_SIZE], const char *between, struct lexeme lexeme)
{
    text_append(into, OUTLINE_NAME_SIZE, "%s%.*s", *into ? between : "", (int)lexeme.length,
                lexeme.start);
}

static void name_scope(const struct tracer *tracer, char into[OUTLINE_NAME_SIZE])
{
    char classes[OUTLINE_NAME_SIZE] = "";
    for (size_t i = 0; i < tracer->depth && i < DEEPEST; i++)
        if (tracer->scopes[i].name.length > 0)
            append_lexeme(classes,
                          tracer->family == FAMILY_JAVA ? "$" : "::", tracer->scopes[i].name);
    into[0] = '\0';
    if (*classes)
        text_append(into, OUTLINE_NAME_SIZE, "%s%s%s", tracer->outline->package,
                    *tracer->outline->package ? "." : "", classes);
}

/* What is known of a parameter before the others have been seen. */
struct declaration {
    struct lexeme name;
    bool is_number; /* by its type or, in Python, by its name */
    bool is_optional;
};

static bool names_a_number(struct lexeme word, enum family family)
{
    if (family == FAMILY_PYTHON)
        return IS_ONE_OF(word, "n", "m", "q", "N", "M", "Q");
    return IS_ONE_OF(word, "int", "long", "unsigned", "size_t", "ll", "int64_t", "int32_t",
                     "Integer");
}

/* Reads the parameter that starts at `word`, and returns the comma or bracket after it. */
static struct lexeme read_parameter(struct lexeme word, enum family family,
                                    struct parameter *parameter, struct declaration *declaration)
{
    bool is_compound = false;
    bool is_past_name = false;
    for (int depth = 0; word.length > 0 && (depth > 0 || !IS_ONE_OF(word, ",", ")"));
         word = code_next(word)) {
        const bool is_outside = depth == 0;
        const struct lexeme next = code_next(word);
        depth += IS_ONE_OF(word, "(", "[", "<") - IS_ONE_OF(word, ")", "]", ">");
        is_compound |= IS_ONE_OF(word, "*", "[", "<");
        parameter->is_pointer |= is_outside && IS_ONE_OF(word, "*", "[");
        declaration->is_optional |= is_outside && code_is(word, "=");
        if (is_past_name || (is_outside && IS_ONE_OF(word, "const", "final", "restrict", "*", "&")))
            continue;
        is_past_name = is_outside && code_is_name(word) &&
                       (family == FAMILY_PYTHON || IS_ONE_OF(next, ",", ")", "=") ||
                        (code_is(next, "[") && *parameter->type));
        if (is_past_name)
            declaration->name = word;
        else /* the two halves of :: stay together */
            append_lexeme(parameter->type, code_is(word, ":") ? "" : " ", word);
        if (is_past_name == (family == FAMILY_PYTHON))
            declaration->is_number |= names_a_number(word, family);
    }
    declaration->is_number &= !is_compound;
    return word;
}

/* The first number is that of the servers, unless its name or its place says otherwise. */
static enum role choose_role(const struct tracer *tracer, const struct declaration *declaration,
                             const char *earlier)
{
    size_t lists = 0;
    for (const char *role = earlier; *role; role++)
        lists += *role == ROLE_LIST;
    if (!declaration->is_number)
        return lists < LISTS                        ? ROLE_LIST
               : code_is(tracer->before[0], "void") ? ROLE_ANSWERS
                                                    : ROLE_COUNT;
    if (IS_ONE_OF(declaration->name, "n", "N"))
        return ROLE_SERVERS;
    return IS_ONE_OF(declaration->name, "m", "M", "q", "Q") || strchr(earlier, ROLE_SERVERS)
               ? ROLE_QUERIES
               : ROLE_SERVERS;
}

/* Returns the lexeme after the parameters. has_function says whether they are ones that we know. */
static struct lexeme read_parameters(const struct tracer *tracer, struct lexeme bracket,
                                     struct outline *function)
{
    size_t count = 0;
    size_t lists = 0;
    struct lexeme word = bracket;
    while (word.length > 0 && !code_is(word, ")") && count < MOST_PARAMETERS) {
        struct declaration declaration = {0};
        struct parameter parameter = {0};
        word = read_parameter(code_next(word), tracer->family, &parameter, &declaration);
        if (declaration.name.length == 0 || IS_ONE_OF(declaration.name, "self", "cls") ||
            (declaration.is_optional && lists == LISTS))
            continue;
        function->roles[count] = (char)choose_role(tracer, &declaration, function->roles);
        lists += function->roles[count] == ROLE_LIST;
        function->parameters[count++] = parameter;
    }
    const bool is_c = tracer->family == FAMILY_C || tracer->family == FAMILY_CXX;
    const bool has_extra =
        strchr(function->roles, ROLE_COUNT) || strchr(function->roles, ROLE_ANSWERS);
    const bool gives_answers = !code_is(tracer->before[0], "void") || has_extra;
    function->has_function = lists == LISTS && gives_answers && (is_c || !has_extra);
    return code_next(word);
}

static void read_function(struct tracer *tracer, const struct code *code, struct lexeme name)
{
    struct outline function = *tracer->outline;
    const struct lexeme after = read_parameters(tracer, code_next(name), &function);
    const bool is_definition = tracer->family == FAMILY_PYTHON
                                   ? code_is(tracer->before[0], "def")
                                   : IS_ONE_OF(after, "{", "const", "noexcept", "throws", "-");
    if (!function.has_function || !is_definition)
        return;
    function.name = *find_word(name, spellings);
    function.function_offset = code_offset(code, name);
    if (tracer->type_parameter.length > 0)
        append_lexeme(function.type_parameter, "", tracer->type_parameter);
    name_scope(tracer, function.owner);
    function.needs_object =
        tracer->depth > 0 && tracer->depth <= DEEPEST && tracer->scopes[tracer->depth - 1].is_class;
    if (code_is(tracer->before[0], ":") && code_is(tracer->before[1], ":")) {
        append_lexeme(function.owner, "::", tracer->before[2]);
        function.needs_object = true;
    }
    function.returns_pointer = code_is(tracer->before[0], "*") || tracer->family == FAMILY_C;
    *tracer->outline = function;
}

/* Of several, the outermost counts, and that of the public class before the others. */
static void read_main(struct tracer *tracer)
{
    struct outline *outline = tracer->outline;
    const bool is_in_public = tracer->depth == 1 && *outline->public_class &&
                              code_is(tracer->scopes[0].name, outline->public_class);
    if (!outline->has_main || tracer->depth < tracer->main_depth || is_in_public) {
        name_scope(tracer, outline->main_class);
        tracer->main_depth = tracer->depth;
    }
    outline->main_lacks_type |= !outline->has_main && !code_is_name(tracer->before[0]);
    outline->has_main = true;
}

static void read_java_header(struct tracer *tracer, const struct code *code, struct lexeme keyword)
{
    struct lexeme word = code_next(keyword);
    for (; word.length > 0 && !code_is(word, ";"); word = code_next(word))
        if (code_is(keyword, "package"))
            append_lexeme(tracer->outline->package, "", word);
    tracer->outline->header_end = code_offset(code, word) + word.length;
}

static void follow_scopes(struct tracer *tracer, struct lexeme word)
{
    const struct lexeme next = code_next(word);
    if (IS_ONE_OF(word, "class", "struct", "namespace", "enum", "interface") &&
        code_is_name(next)) {
        tracer->coming = (struct scope){next, !code_is(word, "namespace")};
        if (tracer->depth == 0 && tracer->is_public && !*tracer->outline->public_class)
            append_lexeme(tracer->outline->public_class, "", next);
    }
    if (code_is(word, "{") && tracer->depth++ < DEEPEST)
        tracer->scopes[tracer->depth - 1] = tracer->coming;
    tracer->depth -= code_is(word, "}") && tracer->depth > 0;
    if (code_is(tracer->before[0], "<") && IS_ONE_OF(word, "typename", "class"))
        tracer->type_parameter = next;
    tracer->is_public |= code_is(word, "public");
    if (IS_ONE_OF(word, "{", "}", ";", "(")) {
        tracer->coming = (struct scope){0};
        tracer->type_parameter.length = 0;
        tracer->is_public = false;
    }
}

void outline_read(struct outline *outline, const struct code *code)
{
    struct tracer tracer = {outline, code->language->family, .depth = 0};
    *outline = (struct outline){0};
    for (struct lexeme word = code_first(code); word.length > 0; word = code_next(word)) {
        const bool is_called = code_is(code_next(word), "(");
        if (tracer.family == FAMILY_JAVA && IS_ONE_OF(word, "package", "import"))
            read_java_header(&tracer, code, word);
        /* JavaScript also has `getMinCost = (…) =>`. */
        outline->names_function |=
            (is_called || tracer.family == FAMILY_OTHER) && *find_word(word, spellings);
        if (is_called && *find_word(word, spellings) && !outline->has_function)
            read_function(&tracer, code, word);
        if (is_called && code_is(word, "main") &&
            (tracer.family != FAMILY_JAVA || code_is(tracer.before[0], "void")))
            read_main(&tracer);
        follow_scopes(&tracer, word);
        memmove(tracer.before + 1, tracer.before, sizeof tracer.before - sizeof *tracer.before);
        tracer.before[0] = word;
    }
    outline->has_function &= tracer.family != FAMILY_OTHER;
    outline->has_main |= tracer.family == FAMILY_PYTHON || tracer.family == FAMILY_OTHER;
}
