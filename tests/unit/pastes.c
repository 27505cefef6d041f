/* Data as people bring it: with titles, fences and explanations, inside source code, or not at all.
 */
#include <stdio.h>

#include "unit.h"

#define PAIRS "3 2\n7 2 5\n1 3\n3 2\n"
#define CASES "1\n3\n2 5 9\n1\n3 1\n"
#define COLUMN "3\n2\n5\n9\n1\n2\n1\n0\n"
#define LISTS "capacity = [2, 5, 9]\nfromServer = [2]\ntoServer = [0]\n"
#define ENDS_HERE ": warning: the data ends here; the text after it is ignored; "

static const struct reader_options solving = {.first = FIRST_UNSET, .wants_problem = true};

static const struct example problems[] = {
    {PAIRS, "1709b: 7 2 5 | 0-2 2-1"},
    {CASES, "1922c: 2 5 9 | 2-0"},
    {COLUMN, "hackerrank: 2 5 9 | 2-0"},
    {LISTS, "named: 2 5 9 | 2-0"},
    {"{\"capacity\": [2, 5, 9], \"fromServer\": [2], \"toServer\": [0]}\n", "named: 2 5 9 | 2-0"},
    {"3 1 7 2 5 1 3\n", "1709b: 7 2 5 | 0-2"},
};

static void any_title_may_stand_above_any_problem(void)
{
    static const char *const wrappings[][2] = {
        {"Input For Your Own Test\n", ""},
        {"sample test case 3\n", ""},
        {"Input 2\n", ""},
        {"Input #2\n\n", ""},
        {"Third try:\n", ""},
        {"2. The other sample\n", ""},
        {"(b) steep\n=========\n", ""},
        {"\u041f\u0440\u0438\u043c\u0435\u0440\n", ""},
        {"Hills, part two\n2 seconds\nOutput\nPrint each cost.\nInput: ", ""},
        {"```\n", "```\n"},
        {"```", "```\n"},
        {"```text hl_lines=\"1 2\"\n", "```\n"},
        {"[10:42] bob: try this\n", ""},
        {"---\ntitle: x\ntags: [1709, 1922]\n---\n", ""},
        {"```cpp\nint a[] = {1,2,3};\n```\n## Input\n```\n", "```\n"},
        {"Expected output\n```\n5\n```\n**Input**\n\n```text\n", "```\n"},
        {"## Sample\nIt has 3 hills.\n~~~text\nInput\n", "  ~~~"},
    };
    for (size_t i = 0; i < COUNT_OF(wrappings) * COUNT_OF(problems); i++) {
        const struct example *problem = &problems[i % COUNT_OF(problems)];
        const char *const *wrapping = wrappings[i / COUNT_OF(problems)];
        char data[300];
        snprintf(data, sizeof data, "%s%s%s", wrapping[0], problem->data, wrapping[1]);
        unit_check_readings(&(struct example){data, problem->result}, 1, &solving);
    }
}

static void a_title_or_a_header(void)
{
    static const struct example readings[] = {
        {"My test\n" PAIRS, "1709b: 7 2 5 | 0-2 2-1"},
        {"My test\n" CASES, "1922c: 2 5 9 | 2-0"},
        {"My test\n" COLUMN, "hackerrank: 2 5 9 | 2-0"},
        {"height\n" COLUMN, "list: 3 2 5 9 1 2 1 0"},
        {"rain\n2\n9\n4\n1\n7\n1\n8\n", "6: error: server 7 is out of range..."},
        {"My test\n3\n2\n5\n9\n2\n2\n0\n1\n", "9: error: expected 1 end, found 0"},
        {"My test\n3 1 7 2 5 1 3\nOutput",
         "2: error: these numbers may be a list, or a problem..."},
        {"heights = 7\n2\n5\n", "named: 7 2 5"},
        {"// heights\n7, 2, 5\n", "list: 7 2 5"},
        {"My test\n3 2\n7 2 5\n1 3\n", "4: error: expected 2 queries, found 1"},
        {"My test\n3\n7 2 5\n", "list: 7 2 5"},
        {"Some hills that I saw there\n[7, 2, 5]\n", "named: 7 2 5"},
        {"another sample\ncapacity [] size n = 3\n" LISTS, "named: 2 5 9 | 2-0"},
        {"another sample\nn = 4\n" LISTS, "3: error: expected n = 4 numbers in capacity, found 3"},
        {"Given\nfromServer: 2\nand\ntoServer [0]; capacity = [2, 5, 9]\n", "named: 2 5 9 | 2-0"},
        {"toServer: 0; fromServer = [2]; capacity =\n[2, 5, 9]\n", "named: 2 5 9 | 2-0"},
        {"Elevation\n1;7\nb;2\nc;5\n", "list: 7 2 5"},
        {"Elevation\nmetres\n7\n2\n", "list: 7 2"},
        {"Checklist(2024)\nunit=m\tdepth(cm)\na\t7\nb\t2\n", "list: 7 2"},
        {"Hills\n1\t7\n2\t2\n3\t5\n",
         "2: error: these rows of numbers may be one list, or a table"},
        {"Snow depth\n3\n5\n9\n", "list: 3 5 9"},
        {"id\tdepth of snow\n2\t1\n5\t1\n1\t2\n",
         "1: error: expected one column of numbers, found several"},
        {"Survey\nn = 12\nname,height\na,7\nb,2\n", "list: 7 2"},
        {"```csv\nname,height\na,7\nb,2\n```\n", "list: 7 2"},
        {"  ```\n  height\n  7\n  2\n  ```\nIs that right?", "5" ENDS_HERE "list: 7 2"},
        {"plot [3],height\na,7\nb,2\n", "list: 7 2"},
        {"plot [3]\na\nb\n", "1: error: expected a literal list, found 'plot [3]'..."},
        {"height [2024]\n7\n2\n", "list: 7 2"},
    };
    unit_check_readings(readings, COUNT_OF(readings), NULL);
    unit_check_readings(&(struct example){"My test\n" COLUMN, "list: 3 2 5 9 1 2 1 0"}, 1,
                        &(struct reader_options){.first = FIRST_UNSET, .layout = &layout_list});
    unit_check_readings(
        &(struct example){"height\n" COLUMN, "hackerrank: 2 5 9 | 2-0"}, 1,
        &(struct reader_options){.first = FIRST_UNSET, .layout = &layout_hackerrank});
}

static void text_after_complete_data_is_ignored_with_a_warning(void)
{
    static const struct example readings[] = {
        {PAIRS "Walking from 1 to 3 costs 5.\n", "5" ENDS_HERE "1709b: 7 2 5 | 0-2 2-1"},
        {COLUMN "\nExplanation 0\n", "10" ENDS_HERE "hackerrank: 2 5 9 | 2-0"},
        {LISTS "From 2 to 0 takes [2] hops.\n", "4" ENDS_HERE "named: 2 5 9 | 2-0"},
        {"[7, 2]\nthat is 2 of them", "2" ENDS_HERE "named: 7 2"},
        {"depth\n[7, 2] cm", "2" ENDS_HERE "named: 7 2"},
        {"3\n7 2 5\nThe end\n", "3" ENDS_HERE "list: 7 2 5"},
        {"### Input\n```\n" PAIRS "```\n### Output\n```\n5\n3\n```\n",
         "7" ENDS_HERE "1709b: 7 2 5 | 0-2 2-1"},
        {PAIRS "## Output\n5\n3\n",
         "5: warning: the data ends here; the Output section is ignored; 1709b: 7 2 5 | 0-2 2-1"},
        {"heights = [7, 2]\nIt falls by 5 blocks.",
         "2: warning: this line of text is ignored; named: 7 2"},
        {"3 2\n7 2 5\n1 3\nThe end\n", "4: error: expected the start of query 2 of 2, found 'The'"},
        {PAIRS "l0 2\n", "5: error: expected the end of the data after 2 queries, found 'l0'"},
        {"7 2 5\nThe end\n", "2: error: expected a number, found 'The'"},
        {LISTS "capacity = [1]\n", "4: error: capacity is given twice: here and on line 1"},
    };
    unit_check_readings(readings, COUNT_OF(readings), NULL);
}

static void lists_as_languages_write_them(void)
{
    static const char *const forms[][3] = {
        {"List<Integer> ", " = Arrays.asList(", ");"},
        {"var ", " = new ArrayList<>(List.of(", "));"},
        {"int[] ", " = new int[] {", "}; // 1 of 3"},
        {"", " = np.array([", "], dtype=np.int64)"},
        {"self.", ": list[int] = [", "]"},
        {"std::vector<int> ", "{", "};"},
        {"let ", " = vec![", "];"},
        {"", " := []int{", "}"},
    };
    static const struct example readings[] = {
        {"capacities = {2, 5}\nfrom_servers = {1}\ntoServers = {0}", "named: 2 5 | 1-0"},
        {"array([7, 2, 5])", "named: 7 2 5"},
        {"array([7., 2.], dtype=float32)", "named: 7 2"},
        {"heights = np.array([7])", "named: 7"},
        {"List.of(7, 2)", "named: 7 2"},
        {"capacity = List.of(2, 5)\nfromServer = List.of()\ntoServer = List.of()", "named: 2 5 |"},
        {"let capacity {1}\nlet fromServer {0}\nlet toServer {0}", "named: 1 | 0-0"},
        {"const h = new Int32Array([7, 2]);\nexport default h;", "named: 7 2"},
        {"h = array([7, 2]) (in metres)", "named: 7 2"},
        {"h = array('i', [7, 2])", "1: error: expected a literal list..."},
        {"long[] h = {7L, 2L};",
         "1: error: expected a number or the list's closing bracket, found '7L'"},
        {"time = [1, 2]\nelevation = None",
         "2: error: expected a literal list of numbers under 'elevation'..."},
        {"{\"time\": [1, 2], \"elevation\": []}",
         "1: error: expected a literal list of numbers under 'elevation'..."},
        {"let h: [i32; 3] = [7, 2, 5];", "named: 7 2 5"},
        {"int main() {\n  int h[] = {\n7, // top\n2 /* foot */};\n  return 0;\n}", "named: 7 2"},
        {"h = np.array([7,2,5]).tolist()\nprint(h, len(h))\n# h.sort()", "named: 7 2 5"},
        {"getMinCost(capacity=[2, 5], fromServer=[1], toServer=[0])", "named: 2 5 | 1-0"},
        {"array([7, 2, ..., 5])",
         "1: error: expected a number or the list's closing bracket, found '...'"},
        {"array([[7, 2],\n[5, 1]])",
         "1: error: expected a number or the list's closing bracket, found '['"},
        {"a = 7 b = 2", "1: error: expected a number, found 'a'"},
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        const char *const *form = forms[i];
        char data[300];
        snprintf(data, sizeof data, "%scapacity%s2, 5, 9%s\n%sfromServer%s2%s\n%stoServer%s0%s\n",
                 form[0], form[1], form[2], form[0], form[1], form[2], form[0], form[1], form[2]);
        unit_check_readings(&(struct example){data, "named: 2 5 9 | 2-0"}, 1, NULL);
    }
    unit_check_readings(readings, COUNT_OF(readings), NULL);
}

static void other_keys_of_an_object_are_ignored(void)
{
    static const char *const members[] = {
        "\"note\": \"server 2 is old # [\\\"capacity\\\": 1\"",
        "\"load\": 0.25, \"huge\": 1e99, \"on\": true, \"none\": null",
        "\"output\": [4, 1], \"tags\": [\"a]\", 1.5], \"grid\": [[1, 2], {\"k\": 3}]",
        "\"before\": {\"capacity\": [7, 8], \"n\": 2, \"toServer\": \"all\"}",
        "\"2024\": 5, \"time limit\": \"2.5\", \"\": []",
    };
    static const struct example readings[] = {
        {"{\"capacity\": [2,300, 870]}", "named: 2 300 870"},
        {"{\"capacity\": [2,000]}", "1: error: 2,000 is ambiguous..."},
        {"{\"in\": {\"capacity\": [2, 5], \"fromServer\": [1], \"toServer\": [0]}, \"out\": [1]}",
         "named: 2 5 | 1-0"},
        {"{\"in\": {\"capacity\": [2, 5.5]}}",
         "1: error: expected a number or the list's closing bracket, found 5.5..."},
        {"d = {'capacity': array([2, 5]), 'fromServer': ['1'], 'toServer': '[0]'}",
         "named: 2 5 | 1-0"},
        {"{\"years\": [1, 2], \"heights\": [7, 2]}",
         "1: warning: the list 'years' is ignored; named: 7 2"},
        {"{\"a\": [1, 2], \"b\": [7, 2]}", "1: error: expected one list, found both 'a' and 'b'"},
        {"{\"limit\": 2000}", "1: error: expected a list of numbers, found none"},
    };
    for (size_t i = 0; i < COUNT_OF(members); i++) {
        char data[400];
        snprintf(
            data, sizeof data,
            "{%s,\n\"capacity\": [2,5], \"n\": 2, %s, \"fromServer\": [1], \"toServer\": [0], %s}",
            members[i], members[i], members[i]);
        unit_check_readings(&(struct example){data, "named: 2 5 | 1-0"}, 1, NULL);
    }
    unit_check_readings(readings, COUNT_OF(readings), NULL);
}

static void other_things_are_called_what_they_are(void)
{
    static const struct example readings[] = {
        {"Someone walks along a ridge, hill by hill.\n\nOf the 9 hills, 4 are steep and "
         "rocky.\nFirst comes n, then come the heights.",
         "0: error: expected data, found prose"},
        {"<!DOCTYPE html>\n<html><pre>\n" PAIRS "</pre></html>\n",
         "0: error: expected data, found HTML or other markup"},
        {"\n<div><pre>3 2<br>7 2 5</pre></div>",
         "0: error: expected data, found HTML or other markup"},
        {"{\"title\":\"Ridge\",\"ids\":[4,5],\"tests\":[{\"input\":\"2 1\\n7 2\\n1 "
         "2\\n\",\"output\":\"5\\n\"}]}",
         "0: error: expected data, found a test tool's JSON"},
        {"STDIN\tFunction\n-----\t-----\n2\t\u2192 capacity[] size n = 2\n5\t\u2192 capacity = [5, "
         "9]\n9\n",
         "3: error: expected data, found a table that explains the input line by line"},
        {"<?xml version=\"1.0\"?>\n<gpx><trk>", "0: error: expected data, found a GPX track"},
        {"name,height\n", "0: error: expected numbers, found only a header or other text"},
        {"day,depth\n", "0: error: expected numbers, found only a header or other text"},
        {"depth\n", "0: error: expected numbers, found only a header or other text"},
        {"1\t5\n2\tnan\n", "1: error: these rows of numbers may be one list, or a table"},
        {"leg,height\n1 -> A,7\n2 -> B,2\n", "list: 7 2"},
        {"name,height\nThe tall hill north of the river,7.5\n",
         "2: error: expected a number in column 'height' of row 2, found 7.5..."},
        {"1\t70\n2\t20\n3\t55\n", "1: error: these rows of numbers may be one list, or a table"},
        {"x y\n1 70\n2 20\n3 55\n", "1: error: expected one column of numbers, found several"},
        {"3\n2 5 9\n2\n1 2\n3 1\n",
         "1: error: this looks like layout 1922c without its first line"},
    };
    unit_check_readings(readings, COUNT_OF(readings), NULL);
    unit_check_readings(readings, 5, &solving);
}

static void a_missing_number_is_never_skipped(void)
{
    static const struct example readings[] = {
        {"3 1\n7 2 5\n1,,2\n",
         "3: error: expected a number between two commas or semicolons, found nothing"},
        {"1\n3\n2 5 9\n1\n1; ;2\n", "5: error: expected a number between two commas..."},
        {"capacity = [, 5, 9]", "1: error: expected a number before the first comma..."},
        {"capacity = [2, 5]\nfromServer = [0,, 1]",
         "2: error: expected a number between two commas..."},
        {"7\n####\n2\n", "2: error: expected a number, found '####'"},
        {"7\n#### \n2\n", "2: error: expected a number, found '####'"},
        {"3 1\n7,2,5,\n1,2,,\n", "1709b: 7 2 5 | 0-1"},
    };
    unit_check_readings(readings, COUNT_OF(readings), NULL);
}

static void chats_notes_and_sentences(void)
{
    static const struct example readings[] = {
        {"n = 3, capacity = [2, 5, 9], m = 1, fromServer = [2], and toServer = [0].",
         "named: 2 5 9 | 2-0"},
        {"n = 4, capacity = [2, 5, 9]", "1: error: expected n = 4 numbers in capacity, found 3"},
        {"So, capacity = [2, 5, 9], fromServer = [2] and toServer = [0]", "named: 2 5 9 | 2-0"},
        {"**capacity** = [2, 5, 9]\n**fromServer** = [2]\n**toServer** = [0]",
         "named: 2 5 9 | 2-0"},
        {"`capacity = [2, 5, 9]`\n`fromServer` = `[2]`\n`toServer = [0]`", "named: 2 5 9 | 2-0"},
        {"```3 1\n10 8 9\n1 3```", "1709b: 10 8 9 | 0-2"},
        {"try ```3 1\n10 8 9\n1 3```\n", "1709b: 10 8 9 | 0-2"},
        {"```km,height\n0,7\n1,2```\n", "list: 7 2"},
        {"Heights are a = [10, 8, 9]\n\nInput\n" PAIRS, "1709b: 7 2 5 | 0-2 2-1"},
        {PAIRS "[10:43] ann: thanks\n",
         "5: error: expected the end of the data after 2 queries..."},
    };
    unit_check_readings(readings, COUNT_OF(readings), NULL);
}

static void code_is_not_run(void)
{
    static const char *const computed[][2] = {
        {"sorted([3,1,2])", "1"},
        {"h = [5]*3", "1"},
        {"[5] * 3", "1"},
        {"h = 2 * [7,2,5]", "1"},
        {"h = range(1, 5)", "1"},
        {"h = np.array([7,2,5]).cumsum()", "1"},
        {"h = -np.array([7,2,5])", "1"},
        {"h = np.array([4, 6]) // 2", "1"},
        {"[7,2,5].sort();", "1"},
        {"h = [7,2,5][::-1]", "1"},
        {"h = [7, 2] + [5]", "1"},
        {"h = set([7, 7])", "1"},
        {"let h = vec![0; 5];", "1"},
        {"int[] heights = new int[5];", "1"},
        {"vector<int> capacity(5, 3);", "1"},
        {"{'heights': sorted([7, 2])}", "1"},
        {"h = [7, 2]; h.pop()", "1"},
        {"h = [7, 2]\n  .reverse()", "2"},
        {"h = [7, 2]\nh.sort()", "2"},
        {"h = base +\n [7, 2]", "2"},
        {"h = sorted(\n x for x in\n [7, 2])", "3"},
        {"h = [7, 2]\nh[0] = 5", "2"},
        {"h = [7, 2]\nh += [5]", "2"},
        {"int[] h = {7, 2};\nArrays.sort(h);", "2"},
        {LISTS "print(1)\ncapacity.reverse()", "5"},
    };
    for (size_t i = 0; i < COUNT_OF(computed); i++) {
        char result[80];
        snprintf(result, sizeof result, "%s: error: expected a literal list...", computed[i][1]);
        unit_check_readings(&(struct example){computed[i][0], result}, 1, NULL);
    }
}

static void code_means_what_its_language_says(void)
{
    static const struct example readings[] = {
        {"int h[] = {7, 010};", "1: error: 010 is ambiguous..."},
        {"int h[] = {007, 0, 10};", "named: 7 0 10"},
        {"010 020 030", "list: 10 20 30"},
        {"int h[5] = {3, 1};", "1: error: expected 5 numbers after h, found 2"},
        {"int h[2] = {3, 1};", "named: 3 1"},
        {"[1]: 70\n[2]: 20\n", "1: error: these lines may be a table with blanks..."},
        {"heights: 70;\n20;\n55;\n", "named: 70 20 55"},
        {"heights: 10:30 7\n", "1: error: expected a number, found ':'"},
        {"heights\n1: 10\n2: 8\n", "2: error: these lines may be a table with blanks..."},
        {"heights\n1   : 10\n2   : 8\n", "2: error: these lines may be a table with blanks..."},
        {"int a[] = {3, 1};\nint n = sizeof(a)/sizeof(a[0]);\n", "named: 3 1"},
        {"int h[] = {3, 1};\nint n = std::size(h);\n", "named: 3 1"},
        {"int h[] = {3, 1};\nint n = shuffle(h[0]);\n", "2: error: expected a literal list..."},
        {"heights = [3, 1]\nn = 3\n", "1: error: expected n = 3 numbers in heights, found 2"},
    };
    unit_check_readings(readings, COUNT_OF(readings), NULL);
}

static void a_list_beside_records_must_be_titled(void)
{
    static const struct example readings[] = {
        {"{\"bbox\":[1,2],\"points\":[{\"ele\":7}]}",
         "0: error: expected a list of numbers, found JSON records"},
        {"{\"points\":[{\"ele\":7}]}", "0: error: expected a list of numbers, found JSON records"},
        {"[{\"x\":1,\"height\":7}]", "0: error: expected a list of numbers, found JSON records"},
        {"{\"heights\":[1,2],\"points\":[{\"x\":7}]}", "named: 1 2"},
    };
    unit_check_readings(readings, COUNT_OF(readings), NULL);
}

static void a_second_problem_is_not_ignored(void)
{
    static const char *const between[] = {"Test 2\n", "Output\n5\n3\n\n",
                                          "Output\n5\nInput: ", "```\nAnd this:\n```\n"};
    for (size_t i = 0; i < COUNT_OF(between) * COUNT_OF(problems); i++) {
        char data[300];
        struct buffer result = {0};
        snprintf(data, sizeof data, "2 1\n4 6\n1 2\n%s%s", between[i / COUNT_OF(problems)],
                 problems[i % COUNT_OF(problems)].data);
        CU_ASSERT_FALSE(reading_describe(data, strlen(data), SIZE_MAX, solving, &result));
        ASSERT_CONTAINS(buffer_text(&result), "expected one problem, found a second one");
        buffer_free(&result);
    }
    static const struct example repeated[] = {
        {COLUMN "Explanation\n" LISTS, "9" ENDS_HERE "hackerrank: 2 5 9 | 2-0"},
        {PAIRS "Output\n2\n1\n2\n1\n0\n1\n1\n", "5: warning: the data ends here..."},
    };
    unit_check_readings(repeated, COUNT_OF(repeated), &solving);
}

CU_TestInfo paste_tests[] = {TEST(chats_notes_and_sentences),
                             TEST(code_is_not_run),
                             TEST(code_means_what_its_language_says),
                             TEST(a_list_beside_records_must_be_titled),
                             TEST(a_second_problem_is_not_ignored),
                             TEST(any_title_may_stand_above_any_problem),
                             TEST(a_title_or_a_header),
                             TEST(text_after_complete_data_is_ignored_with_a_warning),
                             TEST(lists_as_languages_write_them),
                             TEST(other_keys_of_an_object_are_ignored),
                             TEST(other_things_are_called_what_they_are),
                             TEST(a_missing_number_is_never_skipped),
                             CU_TEST_INFO_NULL};
