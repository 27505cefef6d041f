#include "judge/code/signature.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "judge/code/drivers.h"

static const char call_header[] =
#include "judge/code/drivers/call.h.inc"
    ;
static const char runtime[] =
#include "judge/code/drivers/runtime.c.inc"
    ;
static const char stub_header[] =
#include "judge/code/drivers/stub.h.inc"
    ;

enum { LISTS = 3, MOST_PARAMETERS = 8, CALL_SIZE = 16384, DEEPEST = 8 };
enum { NAME_SIZE = 256, TAG_SIZE = 64 };

/* What a parameter may be in C: a number, or a pointer to these, whatever their sign or const. */
static const char *const item_types[] = {NULL, "prefixwalk_int", "prefixwalk_long",
                                         "prefixwalk_number"};

struct signature {
    char name[NAME_SIZE];
    size_t count;
    const char *items[MOST_PARAMETERS]; /* of item_types */
    bool returns_pointer;
};

struct caller {
    struct build *build;
    char name[32];
    char sources[64];
};

/* The call's templates must be compiled for the same processor as the standard library's. So a
 * target pragma before the file's first #include is repeated here, at the very start. A
 * precompiled header is used only if it is the first one. */
static void add_preamble(const struct code *code, char *text)
{
    const size_t first_include = code_offset(code, code_find(code_first(code), "include"));
    for (size_t at = 0; at < first_include; at += strcspn(code->text.bytes + at, "\n") + 1)
        if (text_starts_with(text_skip_blanks(code->bare.bytes + at), "#pragma GCC target"))
            text_append(text, CALL_SIZE, "%.*s\n", (int)strcspn(code->text.bytes + at, "\n"),
                        code->text.bytes + at);
    if (text_starts_with(code_first(code).start, "#include") && code_has(code, "stdc"))
        text_append(text, CALL_SIZE, "#include <bits/stdc++.h>\n");
    if (!code_has(code, "include"))
        text_append(text, CALL_SIZE, "%s", stub_header);
}

static bool write_caller(const struct caller *caller, const char *call, struct error *error)
{
    const struct build *build = caller->build;
    char text[CALL_SIZE] = "";
    add_preamble(build->code, text);
    text_append(text, sizeof text, "#include \"prefixwalk-call.h\"\n#include \"%s\"\n%s",
                build->result.copy, call);
    return build_write(build, caller->name, text, error);
}

static bool try_call(const struct caller *caller, const char *call, bool may_retry,
                     struct error *error)
{
    return write_caller(caller, call, error) &&
           build_compile(caller->build, caller->sources, may_retry, error);
}

/* Its entries say which of the function's numbers counts the servers; see runtime.c.tpl. */
static bool start(struct caller *caller, struct build *build, struct error *error)
{
    const char *ending = build->code->language->endings[0];
    char runtime_name[32];
    caller->build = build;
    snprintf(caller->name, sizeof caller->name, DRIVERS_CALLER "%s", ending);
    snprintf(runtime_name, sizeof runtime_name, "prefixwalk-runtime%s", ending);
    snprintf(caller->sources, sizeof caller->sources, "%s %s", caller->name, runtime_name);
    snprintf(build->result.entries, sizeof build->result.entries, "0\n1");
    return build_write(build, build->result.copy, buffer_text(&build->code->text), error) &&
           build_write(build, "prefixwalk-call.h", call_header, error) &&
           build_write(build, runtime_name, runtime, error);
}

/* Adds a call with 0, which suits any number or pointer, for each argument but one. The compiler
 * takes it for a file of its own, named by `tag`. */
static void add_trial(char *trials, const char *tag, const char *before, const char *name,
                      size_t count, size_t place, const char *argument)
{
    text_append(trials, CALL_SIZE, "#line 1 \"%s\"\n(void)%s%s(", tag, before, name);
    for (size_t i = 0; i < count; i++)
        text_append(trials, CALL_SIZE, "%s%s", i > 0 ? ", " : "", i == place ? argument : "0");
    text_append(trials, CALL_SIZE, ");\n");
}

static bool ask(const struct caller *caller, const char *trials, struct runner *runner,
                struct error *error)
{
    struct build *build = caller->build;
    char text[CALL_SIZE] = "";
    text_append(text, sizeof text, "void prefixwalk_ask(void)\n{\n%s}\n", trials);
    return write_caller(caller, text, error) &&
           build_run_tool(build, runner, build->code->language->ask, caller->name, error);
}

static const char *name_trial(char tag[TAG_SIZE], char question, size_t one, size_t other)
{
    snprintf(tag, TAG_SIZE, "prefixwalk-%c-%zu-%zu.", question, one, other);
    return tag;
}

static bool is_doubted(const struct runner *runner, const char *tag)
{
    return strstr(buffer_text(&runner->output), tag) != NULL;
}

/* Leaves the count 0 unless just one is right, as for a function that is not declared. */
static bool ask_count(const struct caller *caller, struct signature *signature,
                      struct runner *runner, struct error *error)
{
    char trials[CALL_SIZE] = "";
    char tag[TAG_SIZE];
    size_t fitting = 0;
    for (size_t count = LISTS; count <= MOST_PARAMETERS; count++) {
        add_trial(trials, name_trial(tag, 'n', count, 0), "", signature->name, count, count, "");
        add_trial(trials, name_trial(tag, 'r', count, 0), "*", signature->name, count, count, "");
    }
    if (!ask(caller, trials, runner, error))
        return false;
    for (size_t count = LISTS; count <= MOST_PARAMETERS; count++) {
        if (is_doubted(runner, name_trial(tag, 'n', count, 0)))
            continue;
        signature->count = fitting++ == 0 ? count : 0;
        signature->returns_pointer = !is_doubted(runner, name_trial(tag, 'r', count, 0));
    }
    return true;
}

/* Makes the count 0 if a parameter has none of the item_types. */
static bool ask_types(const struct caller *caller, struct signature *signature,
                      struct runner *runner, struct error *error)
{
    char trials[CALL_SIZE] = "";
    char tag[TAG_SIZE];
    for (size_t i = 0; i < signature->count; i++) {
        for (size_t type = 0; type < COUNT_OF(item_types); type++) {
            char argument[32] = "1";
            if (item_types[type])
                snprintf(argument, sizeof argument, "(%s *)0", item_types[type]);
            add_trial(trials, name_trial(tag, 't', i, type), "", signature->name, signature->count,
                      i, argument);
        }
    }
    if (!ask(caller, trials, runner, error))
        return false;
    for (size_t i = 0; i < signature->count; i++) {
        size_t type = 0;
        while (type < COUNT_OF(item_types) && is_doubted(runner, name_trial(tag, 't', i, type)))
            type++;
        if (type == COUNT_OF(item_types))
            signature->count = 0;
        else
            signature->items[i] = item_types[type];
    }
    return true;
}

/* A pointer after the three lists is for the number of answers, if they are returned, and otherwise
 * for the answers. False if the signature is none that can be called. */
static bool spell_call(const struct signature *signature, char *call)
{
    size_t pointers = 0;
    size_t last = 0;
    text_append(call, CALL_SIZE, "PREFIXWALK_FIRST\n{\n");
    for (size_t i = 0; i < signature->count; i++) {
        if (signature->items[i]) {
            text_append(call, CALL_SIZE, "PREFIXWALK_LIST(prefixwalk_%zu, %s, %zu);\n", i,
                        signature->items[i], pointers++);
            last = i;
        } else {
            text_append(call, CALL_SIZE, "PREFIXWALK_NUMBER(prefixwalk_%zu);\n", i);
        }
    }
    text_append(call, CALL_SIZE, "%s%s(",
                signature->returns_pointer ? "__auto_type prefixwalk_answers = " : "",
                signature->name);
    for (size_t i = 0; i < signature->count; i++)
        text_append(call, CALL_SIZE, "%sprefixwalk_%zu", i > 0 ? ", " : "", i);
    if (!signature->returns_pointer)
        text_append(call, CALL_SIZE,
                    ");\nPREFIXWALK_WRITE(prefixwalk_%zu, prefixwalk_length(1));\n}\n", last);
    else if (pointers > LISTS)
        text_append(call, CALL_SIZE,
                    ");\nPREFIXWALK_WRITE(prefixwalk_answers, *prefixwalk_%zu);\n}\n", last);
    else
        text_append(call, CALL_SIZE,
                    ");\nPREFIXWALK_WRITE(prefixwalk_answers, prefixwalk_length(1));\n}\n");
    return pointers == LISTS + 1 || (pointers == LISTS && signature->returns_pointer);
}

bool signature_build_c(struct build *build, struct error *error)
{
    const struct lexeme name = code_find_function(code_first(build->code));
    struct caller caller;
    struct signature signature = {0};
    struct runner runner = {0};
    char call[CALL_SIZE] = "";
    if (!start(&caller, build, error) || !try_call(&caller, "", true, error))
        return false;
    if (build->result.state == BUILD_REFUSED)
        return true;
    snprintf(signature.name, sizeof signature.name, "%.*s", (int)name.length, name.start);
    bool done = ask_count(&caller, &signature, &runner, error) &&
                ask_types(&caller, &signature, &runner, error);
    const bool is_known = done && spell_call(&signature, call);
    done = done && (!is_known || try_call(&caller, call, false, error));
    if (!is_known || build->result.state == BUILD_REFUSED)
        build->result.state = BUILD_NO_ENTRY;
    runner_close(&runner);
    return done;
}

/* Guesses, from the braces around a mention of the function, how it is called from outside.
 * `form` is PREFIXWALK_DEDUCED or PREFIXWALK_VECTORS. */
static void spell_cxx_call(const struct code *code, struct lexeme name, const char *form,
                           char *call)
{
    struct lexeme keywords[DEEPEST + 1] = {{0}}; /* of each open brace, and of the next */
    char owner[NAME_SIZE] = "";
    bool is_method = false;
    size_t depth = 0;
    for (struct lexeme word = code_first(code); word.start < name.start; word = code_next(word)) {
        if (code_is(word, "class") || code_is(word, "struct") || code_is(word, "namespace"))
            keywords[size_min(depth, DEEPEST)] = word;
        depth += code_is(word, "{");
        depth -= code_is(word, "}") && depth > 0;
        if (strchr("{};(", *word.start))
            keywords[size_min(depth, DEEPEST)].length = 0;
    }
    for (size_t i = 0; i < depth && i < DEEPEST; i++) {
        if (keywords[i].length == 0 || !code_is_name(code_next(keywords[i])))
            continue;
        const struct lexeme scope = code_next(keywords[i]);
        text_append(owner, sizeof owner, "::%.*s", (int)scope.length, scope.start);
        is_method = !code_is(keywords[i], "namespace");
    }
    snprintf(call, CALL_SIZE, "PREFIXWALK_%s(%s, %s, %.*s)\n", is_method ? "METHOD" : "FUNCTION",
             form, owner, (int)name.length, name.start);
}

/* Tries a form for each mention of the function that suggests a call of its own. */
static bool try_mentions(const struct caller *caller, const char *form, char *tried,
                         struct error *error)
{
    const struct code *code = caller->build->code;
    char call[CALL_SIZE];
    size_t mentions = 0;
    for (struct lexeme name = code_find_function(code_first(code));
         name.length > 0 && mentions++ < DEEPEST && caller->build->result.state != BUILD_READY;
         name = code_find_function(code_next(name))) {
        spell_cxx_call(code, name, form, call);
        if (strstr(tried, call))
            continue;
        text_append(tried, CALL_SIZE, "%s", call);
        if (!try_call(caller, call, false, error))
            return false;
    }
    return true;
}

/* Compiling is slow, so the likeliest call comes before asking whether the file compiles at all.
 * The types of a template, a lambda or overloads cannot be deduced: those get vectors of int. */
bool signature_build_cxx(struct build *build, struct error *error)
{
    struct build_result *result = &build->result;
    struct caller caller;
    char tried[CALL_SIZE];
    spell_cxx_call(build->code, code_find_function(code_first(build->code)), "PREFIXWALK_DEDUCED",
                   tried);
    if (!start(&caller, build, error) || !try_call(&caller, tried, false, error))
        return false;
    if (result->state == BUILD_READY)
        return true;
    if (!try_call(&caller, "", true, error))
        return false;
    if (result->state == BUILD_REFUSED)
        return true;
    if (*result->extras || strcmp(result->dialect, build->code->language->dialect) != 0)
        tried[0] = '\0';
    result->state = BUILD_NO_ENTRY;
    const bool done = try_mentions(&caller, "PREFIXWALK_DEDUCED", tried, error) &&
                      try_mentions(&caller, "PREFIXWALK_VECTORS", tried, error);
    if (result->state != BUILD_READY)
        result->state = BUILD_NO_ENTRY;
    return done;
}
