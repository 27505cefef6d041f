#include "commands/registry.h"
#include "shell/prompt/complete.h"
#include "unit.h"

static void append_word(struct buffer *text, char mark, const struct word *word)
{
    if (!word->text)
        return;
    buffer_append_char(text, mark);
    buffer_append_text(text, word->text);
}

static const char *describe(const char *line, struct buffer *text)
{
    struct words words = {0};
    struct call call;
    struct error error;
    buffer_truncate(text, 0);
    if (!call_parse(&call, &registry, &words, line, &error) ||
        (call.command && !call_check(&call, &error))) {
        buffer_append(text, line, size_min(error.column - 1, strlen(line)));
        buffer_append_text(text, "^ ");
        buffer_append_text(text, error.message);
    } else if (call.command) {
        buffer_append_text(text, call.command->name);
        buffer_append_text(text, call.command->is_literal ? call.literal : "");
        for (size_t i = 0; i < call.count; i++)
            append_word(text, '|', &call.arguments[i]);
        for (size_t i = 0; i < MOST_KEYS; i++)
            append_word(text, '=', &call.keys[i]);
        append_word(text, '>', &call.redirect);
    }
    words_free(&words);
    return buffer_text(text);
}

static void lines_are_parsed(void)
{
    static const char *const lines[][2] = {
        {"  # only a comment", ""},
        {"QUERY\t1\u00a07 # why", "query|1|7"},
        {"load 'my file' Name=\"a b\"", "load|my file=a b"},
        {"load my\\ file a#b \"#c\" C:\\data", "load|my file|a#b|#c|C:\\data"},
        {"load \"name=x\" n=3 capacity=[2,7]", "load|name=x|n=3|capacity=[2,7]"},
        {"path 1 7 > \"out file\"", "path|1|7>out file"},
        {"load '>' x", "load|>|x"},
        {"echo it's # all > here", "echoit's # all > here"},
        {"stress seed=2 ./a seed=3 -v", "stress|./a|seed=3|-v=2"},
        {"exit", "quit"},
        {"query ALL 1 2 all=yes", "query|1|2=yes"},
        {"verify s > t if t > -n over=all > out", "verify|s|>|t|if|t|>|-n=all>out"},
        {"query sum 1", "query sum 1^ too few arguments for query"},
        {"load \"abc", "load ^ this quote is never closed"},
        {"qeury 1 2", "^ unknown command 'qeury'"},
        {"10 8 9", "^ this looks like data, not a command"},
        {"query 1 2 3", "query 1 2 ^ too many arguments for query"},
        {"path 1", "path 1^ too few arguments for path"},
        {"load 1 nmae=x", "load 1 ^ load has no key 'nmae'"},
        {"load 1 name=x name=y", "load 1 name=x ^ name= is given twice"},
        {"load 1 first=2", "load 1 first=^ unknown value for first=: '2'"},
        {"path 1 7 >out", "path 1 7 ^ expected one file name after a lone >"},
        {"solve --format json", "solve ^ solve takes no options such as --format"},
    };
    struct buffer text = {0};
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        ASSERT_TEXT(describe(lines[i][0], &text), lines[i][1]);
    buffer_free(&text);
}

static void quoting_is_undone_by_splitting(void)
{
    static const char *const pieces[] = {"a", "key=", " ",      "\"",     "'", "\\",
                                         "#", ">",    "\u00e0", "\u00a0", "\n"};
    struct random random = {8};
    struct words words = {0};
    struct error error;
    for (size_t round = 0; round < 2000; round++) {
        struct buffer text = {0};
        struct buffer line = {0};
        for (size_t i = 0; i < round % 6; i++)
            buffer_append_text(&text, pieces[random_below(&random, COUNT_OF(pieces))]);
        words_quote(&line, buffer_text(&text));
        CU_ASSERT_FATAL(words_split(&words, buffer_text(&line), &error) && words.count == 1);
        ASSERT_TEXT(words.items[0].text, buffer_text(&text));
        buffer_free(&text);
        buffer_free(&line);
    }
    words_free(&words);
}

static void every_example_is_a_valid_call_of_its_command(void)
{
    const struct command *command;
    struct words words = {0};
    for (size_t i = 0; (command = catalog_at(&registry, i)); i++) {
        struct call call;
        struct error error;
        CU_ASSERT(call_parse(&call, &registry, &words, command->example, &error) &&
                  call.command == command && call_check(&call, &error));
    }
    words_free(&words);
}

static void near_misses_are_suggested(void)
{
    ASSERT_TEXT(catalog_suggest(&registry, "lod")->name, "load");
    ASSERT_TEXT(catalog_suggest(&registry, "gen")->name, "generate");
    CU_ASSERT_PTR_NULL(catalog_suggest(&registry, "xyzzy"));
}

static void completion_follows_the_descriptors(void)
{
    static const char *const cases[][3] = {
        {"", "qu", "query queries quit "},
        {"model ", "", "minecraft server "},
        {"query ", "", "all sum "},
        {"format json ", "", ""},
        {"load x ", "la", "layout= *"},
        {"load x ", "layout=1", "layout=1709b layout=1922c *"},
        {"generate ", "s", "seed= sawtooth "},
        {"use ", "", "main other "},
        {"help ", "mo", "model models "},
        {"demo ", "mi", "minecraft mistakes *"},
        {"path 1 2 > ", "", "*"},
        {"stress ./a ", "se", "*"},
    };
    struct sitting sitting;
    sitting_start(&sitting);
    sitting_run(&sitting, "load 1\nload 2 name=other");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct candidates found;
        complete_find(&sitting.interpreter.session, cases[i][0], cases[i][1], &found);
        for (size_t at = 0; at < found.words.length; at++)
            found.words.bytes[at] = (char)(found.words.bytes[at] ? found.words.bytes[at] : ' ');
        buffer_append_text(&found.words, found.wants_files ? "*" : "");
        ASSERT_TEXT(buffer_text(&found.words), cases[i][2]);
        buffer_free(&found.words);
    }
    sitting_end(&sitting);
}

CU_TestInfo command_tests[] = {TEST(lines_are_parsed),
                               TEST(quoting_is_undone_by_splitting),
                               TEST(every_example_is_a_valid_call_of_its_command),
                               TEST(near_misses_are_suggested),
                               TEST(completion_follows_the_descriptors),
                               CU_TEST_INFO_NULL};
