#include <inttypes.h>
#include <stdio.h>

#include "io/sink.h"
#include "unit.h"

static void numbers_are_read_exactly(void)
{
    static const struct example readings[] = {
        {"+5 007 12.0 1e9 1E+09 10^9 -3", "list: 5 7 12 1000000000 1000000000 1000000000 -3"},
        {"\u22124 1.5e3 1200e-2 -2^3 0.000 1234.000", "list: -4 1500 12 -8 0 1234"},
        {"1e18 -1000000000000000000 0e99", "list: 1000000000000000000 -1000000000000000000 0"},
        {"0000000000000000000000000042", "list: 42"},
        {"5,6, 7;8", "list: 5 6 7 8"},
        {"5, 6 7", "list: 5 6 7"},
        {"71,5 68,2", "1: error: a comma between digits is ambiguous..."},
        {"71,5, 68,2", "1: error: a comma between digits is ambiguous..."},
        {"70 71 72 73; 71,5\n", "1: error: a comma between digits is ambiguous..."},
        {"[1, 2, 3,\n4, 5, 6,5 7]", "2: error: a comma between digits is ambiguous..."},
        {"1 200, 950", "1: error: a blank between numbers is ambiguous..."},
        {"[7, 8, 9, 950, 1 200]", "1: error: a blank between numbers is ambiguous..."},
        {"h = [10 -2, 5]", "1: error: a blank between numbers is ambiguous..."},
        {"1 000 2 000", "1: error: a blank between numbers is ambiguous..."},
        {"[10 -2 500]", "named: 10 -2 500"},
        {"100,200,300", "list: 100 200 300"},
        {"82,110,148,152", "list: 82 110 148 152"},
        {"12,345", "list: 12 345"},
        {"1,200,050", "1: error: 200,050 is ambiguous..."},
        {"-1 -20 3 -4000 5 6 -7 8\n", "list: -1 -20 3 -4000 5 6 -7 8"},
        {"-1 2 3-4 5\n", "1: error: expected a number, found '3-4'"},
        {"[1,200]", "named: 1 200"},
        {"001,002,003", "list: 1 2 3"},
        {"4 1.000 5", "1: error: 1.000 is ambiguous: the point may or may not mark thousands"},
        {"1,000", "1: error: 1,000 is ambiguous: the comma may or may not mark thousands"},
        {"5 12,345 6", "1: error: 12,345 is ambiguous..."},
        {"[1,000]", "1: error: 1,000 is ambiguous..."},
        {"4 12.5 5", "1: error: expected a number, found 12.5, which is not a whole number"},
        {"4 1e-1 5", "1: error: expected a number, found 1e-1, which is not a whole number"},
        {"1000000000000000001",
         "1: error: expected a number, found 1000000000000000001, which is outside..."},
        {"18446744073709551617",
         "1: error: expected a number, found 18446744073709551617, which is outside..."},
        {"2^64", "1: error: expected a number, found 2^64, which is outside..."},
        {"4 1'000 5", "1: error: expected a number, found '1'000'"},
        {"4 5 0x10", "1: error: expected a number, found '0x10'"},
        {"4,,5", "1: error: expected a number between two commas or semicolons, found nothing"},
        {",8,9", "1: error: expected a number before the first comma or semicolon, found nothing"},
        {"[1,200, 950]", "1: error: 1,200 is ambiguous..."},
        {"[950, 100,200]", "1: error: 100,200 is ambiguous..."},
        {"[1\u2009200, 950]",
         "1: error: 1\u2009200 is ambiguous: the space may or may not mark thousands"},
        {"l0 8 9", "1: error: expected a number, found 'l0'"},
        {"- 4 5", "1: error: expected a number, found '-'"},
        {"n/a,8,9", "1: error: expected a number, found 'n/a'"},
        {"$10\n8\n9", "1: error: expected a number, found '$10'"},
        {"O8\n8\n9", "1: error: expected a number, found 'O8'"},
    };
    unit_check_readings(readings, COUNT_OF(readings), NULL);
}

/* Mostly plain numbers of every length, and now and then something that the lane must stop at. */
static void draw_text(struct random *random, char *text, size_t length, size_t rarity,
                      const char *blanks)
{
    static const char odd[] = "-,x/:\r\xa0\xb5";
    for (size_t at = 0; at < length;) {
        const bool is_rare = random_below(random, rarity) == 0;
        for (size_t digits = random_below(random, is_rare ? 40 : 16); digits > 0 && at < length;
             digits--)
            text[at++] = (char)('0' + random_below(random, 10));
        if (at < length && random_below(random, rarity) == 0)
            text[at++] = odd[random_below(random, sizeof odd)];
        else if (at < length)
            text[at++] = blanks[random_below(random, strlen(blanks))];
    }
}

static void the_vector_lane_agrees_with_the_portable_one(void)
{
    enum { LENGTH = 4000 };
    static char window[LENGTH + 2 * SOURCE_MARGIN];
    static int64_t values[2][LANE_BATCH];
    lane_reader *const vector = lane_fastest();
    struct random random = {6};
    char *text = window + SOURCE_MARGIN;
    if (vector == lane_read_portable)
        puts("\nthis processor has no vector lane, so it is not compared");
    for (size_t round = 0; round < 4000; round++) {
        const bool commas = round % 7 < 3;
        const bool signs = round % 11 < 5;
        const unsigned extras = (commas ? LANE_COMMAS : 0) | (signs ? LANE_SIGNS : 0);
        draw_text(&random, text, LENGTH, round % 2 == 0 ? 20 : 2000, commas ? "  \n,," : "  \n\t");
        for (size_t at = 1; signs && at + 1 < LENGTH; at++)
            if (!text_is_digit(text[at - 1]) && text_is_digit(text[at + 1]) &&
                random_below(&random, 2))
                text[at] = '-';
        /* The text goes on past `length`, as if a chunk had ended inside a number. */
        const size_t length = random_below(&random, round % 3 == 0 ? 200 : LENGTH);
        const size_t wanted = 1 + random_below(&random, round % 5 == 0 ? 9 : LANE_BATCH);
        const struct lane_run slow = lane_read_portable(text, length, values[0], wanted, extras);
        const struct lane_run fast = vector(text, length, values[1], wanted, extras);
        CU_ASSERT(slow.count == fast.count && slow.used == fast.used && slow.lines == fast.lines &&
                  memcmp(values[0], values[1], slow.count * sizeof values[0][0]) == 0);
    }
}

static void numbers_survive_every_chunk_edge(void)
{
    struct random random = {7};
    struct buffer data = {0};
    struct buffer expected = {0};
    buffer_append_char(&data, '[');
    buffer_append_text(&expected, "named:");
    for (size_t i = 0; i < 30000; i++) {
        static const char *const gaps[] = {" ", " ", " ", "\n", "\r\n", "\t ", ",\n", "\u00a0"};
        char digits[DIGITS_SIZE];
        const int64_t value = (int64_t)(random_next(&random) >> (5 + i % 59));
        digits_format(i % 50 == 0 ? -value : value, digits);
        buffer_append_text(&data, digits);
        buffer_append_text(&data, gaps[random_below(&random, i < 15000 ? 4 : COUNT_OF(gaps))]);
        buffer_append_char(&expected, ' ');
        buffer_append_text(&expected, digits);
    }
    buffer_append_char(&data, ']');
    for (size_t piece = 3; piece < 200000; piece = piece * 3 + 2) {
        struct buffer result = {0};
        reading_describe(data.bytes, data.length, piece,
                         (struct reader_options){.first = FIRST_UNSET}, &result);
        ASSERT_TEXT(buffer_text(&result), buffer_text(&expected));
        buffer_free(&result);
    }
    buffer_free(&data);
    buffer_free(&expected);
}

static void errors_keep_their_line_after_a_long_plain_run(void)
{
    static const char *const damage[][2] = {
        {"1 4\n", "20003: error: column 4 is out of range: columns are 1 to 3"},
        {"1 x\n", "20003: error: expected the end of query 20001 of 30001, found 'x'"},
        {"1\n", "20003: error: expected two indexes for query 20001 of 30001, found 1 alone..."},
    };
    for (size_t i = 0; i < COUNT_OF(damage); i++) {
        struct buffer data = {0};
        buffer_append_text(&data, "3 30001\n5 6 7\n");
        for (size_t line = 0; line <= 30000; line++)
            buffer_append_text(&data, line == 20000 ? damage[i][0] : "3 1\n");
        unit_check_readings(&(struct example){buffer_text(&data), damage[i][1]}, 1, NULL);
        buffer_free(&data);
    }
}

static void scaling_is_exact(void)
{
    static const struct {
        const char *text;
        int64_t scale, value;
        size_t rounded;
    } cases[] = {
        {"1.005", 100, 101, 1}, /* as a double it is below the half */
        {"-2.5", 1, -3, 1},
        {"0.4999999999999999999999999", 1, 0, 1},
        {"0.1666666666666666666666667", 3, 1, 1},
        {"0.999999999999999999", 1000000000000000000, 999999999999999999, 0},
        {"125e-3", 8, 1, 0},
        {".5e-999999999999", 1000, 0, 1},
        {"10^3", 7, 7000, 0},
    };
    int64_t value = 0;
    size_t rounded = 0;
    for (size_t i = 0; i < COUNT_OF(cases); i++, rounded = 0) {
        CU_ASSERT_EQUAL(number_scale(cases[i].text, cases[i].scale, &value, &rounded), NUMBER_OK);
        CU_ASSERT(value == cases[i].value && rounded == cases[i].rounded);
    }
    CU_ASSERT_EQUAL(number_scale("1.5", 1000000000000000000, &value, &rounded), NUMBER_TOO_BIG);
    CU_ASSERT_EQUAL(number_scale("99999999999999999999999.5", 9, &value, &rounded), NUMBER_TOO_BIG);
    struct random random = {9};
    for (size_t i = 0; i < 2000; i++, rounded = 0) {
        const uint64_t millionths = random_below(&random, 1000000000000);
        const uint64_t scale = 1 + random_below(&random, 1000000);
        char text[40];
        snprintf(text, sizeof text, "%" PRIu64 ".%06" PRIu64, millionths / 1000000,
                 millionths % 1000000);
        CU_ASSERT_EQUAL(number_scale(text, (int64_t)scale, &value, &rounded), NUMBER_OK);
        CU_ASSERT_EQUAL(value, (millionths * scale + 500000) / 1000000);
        CU_ASSERT_EQUAL(rounded, millionths * scale % 1000000 != 0);
    }
}

/* Long enough to be committed to before its end has been seen. */
static void an_index_keeps_its_line_in_a_long_list(void)
{
    static const char *const forms[][5] = {
        {"3\n2\n5\n9\n6000\n", "1\n", "6000\n", "", "11007: error: server 3 is out of range..."},
        {"capacity = [2, 5, 9]\nfromServer = [\n", "1,\n", "], toServer = [\n", "]",
         "11004: error: server 3 is out of range..."},
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        struct buffer data = {0};
        for (size_t at = 0; at < 12000; at++) {
            buffer_append_text(&data, at == 0 ? forms[i][0] : at == 6000 ? forms[i][2] : "");
            buffer_append_text(&data, at == 11000 ? "3\n" : forms[i][1]);
        }
        buffer_append_text(&data, forms[i][3]);
        unit_check_readings(&(struct example){buffer_text(&data), forms[i][4]}, 1, NULL);
        buffer_free(&data);
    }
}

CU_TestInfo scanner_tests[] = {TEST(numbers_are_read_exactly),
                               TEST(the_vector_lane_agrees_with_the_portable_one),
                               TEST(numbers_survive_every_chunk_edge),
                               TEST(errors_keep_their_line_after_a_long_plain_run),
                               TEST(scaling_is_exact),
                               TEST(an_index_keeps_its_line_in_a_long_list),
                               CU_TEST_INFO_NULL};
