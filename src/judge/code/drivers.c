#include "judge/code/drivers.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "judge/code/build.h"

static const char java_driver[] =
#include "judge/code/drivers/Driver.java.inc"
    ;
static const char python_driver[] =
#include "judge/code/drivers/driver.py.inc"
    ;

enum { LISTING_SECONDS = 5 };

/* The build's one entry is the copy's name, which an interpreter takes as its script. */
bool drivers_build_plain(struct build *build, struct error *error)
{
    struct build_result *result = &build->result;
    snprintf(result->entries, sizeof result->entries, "%s", result->copy);
    return build_write(build, result->copy, buffer_text(&build->code->text), error) &&
           build_compile(build, result->copy, true, error);
}

/* Go would build any other package as an archive, without a word. */
bool drivers_build_go(struct build *build, struct error *error)
{
    const struct code *code = build->code;
    const struct lexeme package = code_next(code_first(code));
    if (!code_is(code_first(code), "package") || code_is(package, "main"))
        return drivers_build_plain(build, error);
    error_set(error,
              "%.300s cannot be judged: 'package %.*s' on line %" PRIu64 " makes it a library",
              code->path, (int)size_min(package.length, 40), package.start,
              code_line(code, code_offset(code, package)));
    error_hint(error, "a program needs 'package main', on a judge too");
    return false;
}

/* What .js means would depend on Node's version, and on any package.json above the folder. */
bool drivers_build_javascript(struct build *build, struct error *error)
{
    struct build_result *result = &build->result;
    const char *path = build->code->path;
    snprintf(result->copy, sizeof result->copy, "solution.%s",
             text_ends_with(path, ".mjs") ? "mjs" : "cjs");
    if (!drivers_build_plain(build, error))
        return false;
    const bool may_be_module =
        text_ends_with(path, ".js") &&
        (text_contains(result->log, "module") || code_has(build->code, "import"));
    if (result->state == BUILD_READY || !may_be_module)
        return true;
    snprintf(result->copy, sizeof result->copy, "solution.mjs");
    return drivers_build_plain(build, error);
}

/* Starts the driver with `question`, and has it list the entries by reflection. A driver that does
 * not get that far leaves the entries as they were. */
static bool list_entries(struct build *build, const char *question, struct runner *runner,
                         struct error *error)
{
    struct build_result *result = &build->result;
    const struct job job = {&build->launch, &(struct buffer){0}, DRIVERS_ANSWERS, LISTING_SECONDS,
                            1 << 20};
    if (!build_choose_entry(build, question, error) || !runner_run(runner, &job, error))
        return false;
    if (run_succeeded(&runner->run))
        snprintf(result->entries, sizeof result->entries, "%s", buffer_text(&runner->output));
    char *last_end = strrchr(result->entries, '\n');
    if (last_end)
        *last_end = '\0';
    else
        result->state = BUILD_NO_ENTRY;
    return true;
}

/* If the file fails as it is loaded, the tests will show how. */
bool drivers_build_python_function(struct build *build, struct error *error)
{
    struct runner runner = {0};
    bool done = build_write(build, "prefixwalk_driver.py", python_driver, error) &&
                drivers_build_plain(build, error);
    snprintf(build->result.entries, sizeof build->result.entries, "prefixwalk_driver.py lll 0\n");
    if (done && build->result.state == BUILD_READY)
        done = list_entries(build, "prefixwalk_driver.py entries 0", &runner, error);
    runner_close(&runner);
    return done;
}

/* What stands outside all braces in a Java file. */
struct top_level {
    size_t header_end; /* the offset after its package and imports */
    struct lexeme public_class;
    bool has_function;
};

static struct top_level read_top_level(const struct code *code)
{
    struct top_level top = {0};
    size_t depth = 0;
    bool is_public = false;
    for (struct lexeme word = code_first(code); word.length > 0; word = code_next(word)) {
        depth += code_is(word, "{");
        depth -= code_is(word, "}") && depth > 0;
        is_public = depth == 0 && (is_public || code_is(word, "public"));
        if (code_is(word, "package") || code_is(word, "import"))
            top.header_end = code_offset(code, code_find(word, ";")) + 1;
        if (is_public &&
            (code_is(word, "class") || code_is(word, "interface") || code_is(word, "enum")))
            top.public_class = code_next(word);
        top.has_function |= depth == 0 && code_is_function(word);
    }
    top.header_end = size_min(top.header_end, code->text.length);
    return top;
}

/* The file must be named after its public class. The driver runs none of the learner's code as it
 * lists the entries, so a failure there is the fault of Java itself. */
static bool build_java(struct build *build, const char *text, const char *question,
                       struct error *error)
{
    struct build_result *result = &build->result;
    const struct lexeme name = read_top_level(build->code).public_class;
    struct runner runner = {0};
    char sources[sizeof result->copy + 32];
    if (code_is_name(name))
        snprintf(result->copy, sizeof result->copy, "%.*s.java", (int)size_min(name.length, 200),
                 name.start);
    snprintf(sources, sizeof sources, "%s PrefixwalkDriver.java", result->copy);
    bool done = build_write(build, "PrefixwalkDriver.java", java_driver, error) &&
                build_write(build, result->copy, text, error) &&
                build_compile(build, sources, false, error);
    if (done && result->state == BUILD_READY)
        done = list_entries(build, question, &runner, error) &&
               (run_succeeded(&runner.run) ||
                FAIL(error, "java does not work: %.300s", buffer_text(&runner.errors)));
    runner_close(&runner);
    return done;
}

bool drivers_build_java(struct build *build, struct error *error)
{
    return build_java(build, buffer_text(&build->code->text), "prefixwalk.PrefixwalkDriver mains",
                      error);
}

/* What was cut out of HackerRank's stub gets back the imports and the class that stood around it.
 */
bool drivers_build_java_function(struct build *build, struct error *error)
{
    static const char question[] = "prefixwalk.PrefixwalkDriver functions";
    const char *text = buffer_text(&build->code->text);
    const struct top_level top = read_top_level(build->code);
    struct buffer completed = {0};
    if (!build_java(build, text, question, error))
        return false;
    if (build->result.state != BUILD_REFUSED)
        return true;
    buffer_append(&completed, text, top.header_end);
    buffer_append_text(&completed, "import java.io.*; import java.math.*; import java.util.*; "
                                   "import java.util.function.*; import java.util.stream.*; "
                                   "import static java.util.stream.Collectors.toList; ");
    buffer_append_text(&completed, top.has_function ? "class Result { " : "");
    buffer_append_text(&completed, text + top.header_end);
    buffer_append_text(&completed, top.has_function ? "}\n" : "");
    const bool done =
        buffer_check(&completed, error) && build_java(build, completed.bytes, question, error);
    buffer_free(&completed);
    return done;
}
