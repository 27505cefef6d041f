#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"
#include "io/block.h"
#include "io/path.h"
#include "io/sink.h"
#include "unit.h"

static const char *decode(const char *bytes, size_t length, size_t piece, struct buffer *text)
{
    struct decoder decoder = {0};
    buffer_truncate(text, 0);
    for (size_t count = 1, done = 0; count > 0; done += count) {
        char chunk[DECODER_ROOM(256)];
        count = size_min(piece, length - done);
        memcpy(chunk, bytes + done, count);
        size_t converted = count;
        struct error error;
        CU_ASSERT(decoder_convert(&decoder, chunk, &converted, &error));
        buffer_append(text, chunk, converted);
    }
    return buffer_text(text);
}

static void encodings_become_utf8_however_they_are_cut(void)
{
#define BYTES(text) text, sizeof(text) - 1
    static const struct {
        const char *bytes;
        size_t length;
        const char *text;
    } cases[] = {
        {BYTES("\xef\xbb\xbf"
               "1 2\n"),
         "1 2\n"},
        {BYTES("1\r2\r\r3"), "1\n2\n\n3"},
        {BYTES("\xff\xfe"
               "1\0\n\0\xe9\0\x12\x22\x3d\xd8\x00\xde"),
         "1\n\u00e9\u2212\U0001f600"},
        {BYTES("\xfe\xff\0"
               "1\0\r\0"
               "2"),
         "1\n2"},
        {BYTES("1\r\r\n2\r\r\n\r\r\n3\r"), "1\n2\n\n3\n"},
        {BYTES("\xff\xfe"
               "1\0"
               "2"),
         "1\ufffd"},
        {BYTES("\xfe\xff\xd8\x3d\0\n\xde\0\xd8\x3d"), "\ufffd\n\ufffd\ufffd"},
        {BYTES("7"), "7"},
    };
    struct buffer text = {0};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        for (size_t piece = 1; piece <= cases[i].length; piece++)
            ASSERT_TEXT(decode(cases[i].bytes, cases[i].length, piece, &text), cases[i].text);
    ASSERT_TEXT(decode(BYTES("1234 6789 12345\r\n7\r\n"), 99, &text), "1234 6789 12345\n7\n");
    ASSERT_TEXT(decode(BYTES("123\r\n4"), 4, &text), "123\n4");
    buffer_free(&text);
}

static void every_line_end_becomes_one_newline(void)
{
    static const char *const endings[] = {"\r\n", "\r\n", "\r", "\n", "\r\r\n"};
    struct random random = {8};
    struct buffer saved = {0};
    struct buffer clean = {0};
    struct buffer text = {0};
    for (size_t line = 0; line < 300; line++) {
        for (uint64_t left = 1 + random_below(&random, line % 3 == 0 ? 150 : 9); left > 0; left--) {
            const char letter = (char)('a' + random_below(&random, 26));
            buffer_append_char(&saved, letter);
            buffer_append_char(&clean, letter);
        }
        buffer_append_text(&saved, endings[random_below(&random, COUNT_OF(endings))]);
        buffer_append_char(&clean, '\n');
    }
    for (size_t piece = 1; piece <= 256; piece += 5)
        ASSERT_TEXT(decode(saved.bytes, saved.length, piece, &text), buffer_text(&clean));
    buffer_free(&saved);
    buffer_free(&clean);
    buffer_free(&text);
}

static void digits_agree_with_printf(void)
{
    enum { COUNT = 1000 };
    int64_t values[COUNT] = {0, INT64_MAX, INT64_MIN};
    struct random random = {5};
    struct buffer ours = {0};
    struct buffer theirs = {0};
    static struct sink sink;
    size_t count = 3;
    for (int64_t power = 1; power <= INT64_MAX / 10; power *= 10) {
        values[count++] = power * 10;
        values[count++] = power * 10 - 1;
    }
    for (; count < COUNT; count++)
        values[count] =
            (int64_t)(random_next(&random) >> (1 + count % 63)) * (count % 5 == 0 ? -1 : 1);
    for (size_t i = 0; i < COUNT; i++) {
        char expected[DIGITS_SIZE];
        char actual[DIGITS_SIZE];
        snprintf(expected, sizeof expected, "%" PRId64, values[i]);
        ASSERT_TEXT(digits_format(values[i], actual), expected);
        CU_ASSERT_EQUAL(digits_width(values[i]), strlen(expected));
        buffer_append_text(&theirs, expected);
        buffer_append_char(&theirs, '\n');
    }
    sink_start_memory(&sink, &ours);
    digits_print_each(&sink, values, COUNT, '\n');
    sink_flush(&sink);
    ASSERT_TEXT(buffer_text(&ours), buffer_text(&theirs));
    buffer_free(&ours);
    buffer_free(&theirs);
}

static void a_block_swallows_nothing_after_its_end(void)
{
    static const char script[] = "1 2\nending\n  END # done\nquery 1 2\n";
    struct error error;
    struct block block = {0};
    struct buffer line = {0};
    bool found = false;
    struct source *source = source_open_text("test", script, strlen(script), &error);
    if (!source || !block_open(&block, source, NULL, NULL, &error)) {
        CU_FAIL("out of memory");
        return;
    }
    while (source_fill(block.source))
        continue;
    ASSERT_TEXT(block.source->next, "1 2\nending\n");
    block_close(&block, SIZE_MAX);
    CU_ASSERT_EQUAL(source->line, 4);
    CU_ASSERT(source_read_line(source, &line, &found, &error) && found);
    ASSERT_TEXT(buffer_text(&line), "query 1 2");
    buffer_free(&line);
    source_close(source);
}

static void typos_are_counted(void)
{
    CU_ASSERT_EQUAL(text_typos("query", "QUERY"), 0);
    CU_ASSERT_EQUAL(text_typos("qeury", "query"), 1);
    CU_ASSERT_EQUAL(text_typos("qery", "query"), 1);
    CU_ASSERT_EQUAL(text_typos("plot", "path"), 3);
}

enum { PAGE_ROOM = 300000 };

/* Runs the command with its `nth` allocation failing, or none for 0, and takes the page that it
 * leaves, if any. Returns whether it got as far as that allocation. */
static bool make_page(const char *command, size_t nth, char page[PAGE_ROOM])
{
    char folder[] = "unit-XXXXXX";
    char path[32];
    char line[100];
    struct sitting sitting;
    CU_ASSERT_PTR_NOT_NULL_FATAL(mkdtemp(folder));
    snprintf(path, sizeof path, "%s/a.html", folder);
    snprintf(line, sizeof line, "%s page=%s", command, path);
    sitting_start(&sitting);
    memory_fail_at(nth);
    sitting_run(&sitting, line);
    const bool has_failed = memory_fail_at(0) == 0;
    page[path_read_start(path, page, PAGE_ROOM - 1)] = '\0';
    CU_ASSERT_EQUAL(*page != '\0', sitting.interpreter.status == STATUS_OK);
    sitting_end(&sitting);
    unlink(path);
    CU_ASSERT_EQUAL(rmdir(folder), 0);
    return has_failed;
}

static void a_page_is_whole_or_absent_whichever_allocation_fails(void)
{
    static const char *const commands[] = {"demo sums", "practice count=2 seed=ada key=yes"};
    static char whole[PAGE_ROOM];
    static char page[PAGE_ROOM];
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        make_page(commands[i], 0, whole);
        ASSERT_CONTAINS(whole, "</html>");
        const size_t live = memory_live_blocks();
        for (size_t nth = 1; make_page(commands[i], nth, page); nth++) {
            CU_ASSERT(*page == '\0' || strcmp(page, whole) == 0);
            CU_ASSERT_EQUAL(memory_live_blocks(), live);
        }
    }
}

CU_TestInfo io_tests[] = {TEST(encodings_become_utf8_however_they_are_cut),
                          TEST(every_line_end_becomes_one_newline),
                          TEST(digits_agree_with_printf),
                          TEST(a_block_swallows_nothing_after_its_end),
                          TEST(typos_are_counted),
                          TEST(a_page_is_whole_or_absent_whichever_allocation_fails),
                          CU_TEST_INFO_NULL};
