#include "unit.h"

static const struct example clean[] = {
    {"3 2\n10 8 9\n1 2\n3 1\n", "1709b: 10 8 9 | 0-1 2-0"},
    {"2 0\n4 5\n", "1709b: 4 5 |"},
    {"2\n2\n1 5\n1\n1 2\n3\n1 2 4\n1\n3 1\n", "1922c: 1 5 | 0-1 / 1 2 4 | 2-0"},
    {"3\n2\n7\n10\n2\n0\n2\n2\n1\n0\n", "hackerrank: 2 7 10 | 0-1 2-0"},
    {"3\n2 7 10\n2\n0 2\n2\n1 0\n", "hackerrank: 2 7 10 | 0-1 2-0"},
    {"n = 3, m = 1\ncapacity = [2, 7, 10]\nfromServer = [0]\ntoServer = [2]\n",
     "named: 2 7 10 | 0-2"},
    {"{\"capacity\": [2, 7],\n\"fromServer\": [], \"toServer\": []}\n", "named: 2 7 |"},
    {"10 8 9\n", "list: 10 8 9"},
    {"10 8 9\n6 8\n", "list: 10 8 9 6 8"},
    {"[10, 8,\n9]\n", "named: 10 8 9"},
    {"3\n10 8 9\n", "list: 10 8 9"},
    {"5\n", "list: 5"},
};

static void clean_forms_are_detected(void)
{
    unit_check_readings(clean, COUNT_OF(clean), NULL);
}

static void every_layout_may_be_saved_in_any_way(void)
{
    static const struct {
        const char *start, *space, *newline, *end;
    } habits[] = {
        {"", " ", "\r\n", "\r\n"},
        {"", " ", "\r", "\r"},
        {"\xef\xbb\xbf", " ", "\n", "\n"},
        {"", " ", "\n", ""},
        {"\n\n", " ", "\n\n", "\n\n\n"},
        {"  ", "\t", " \t\n", " "},
        {"", "\u00a0", "\u00a0\n", "\n"},
        {"", "\xa0", "\n", "\n"},
        {"# a test, 1 of 2\n", " ", " # why: 5\n#\n", "\n## done"},
        {"Input\nCopy\n", " ", "\n", "\n"},
        {"Example\nInputCopy\n", " ", "\n", "\n"},
        {"Sample Input 0\n\n", " ", "\n", "\n"},
        {"Input: ", " ", "\n", "\n"},
    };
    for (size_t i = 0; i < COUNT_OF(clean) * COUNT_OF(habits); i++) {
        const struct example *reading = &clean[i / COUNT_OF(habits)];
        const size_t habit = i % COUNT_OF(habits);
        struct buffer data = {0};
        buffer_append_text(&data, habits[habit].start);
        for (const char *at = reading->data; *at; at++) {
            if (*at == '\n')
                buffer_append_text(&data, at[1] ? habits[habit].newline : habits[habit].end);
            else if (*at == ' ')
                buffer_append_text(&data, habits[habit].space);
            else
                buffer_append_char(&data, *at);
        }
        unit_check_readings(&(struct example){buffer_text(&data), reading->result}, 1, NULL);
        buffer_free(&data);
    }
}

static void line_breaks_may_move_if_the_counts_add_up(void)
{
    static const struct example readings[] = {
        {"6 1\n10 8 9\n6 8 1\n1 2\n", "1709b: 10 8 9 6 8 1 | 0-1"},
        {"3 1\n10\n8\n9\n1 2\n", "1709b: 10 8 9 | 0-1"},
        {"5 1\n10 8 9\n6 8\n1 2\n", "1709b: 10 8 9 6 8 | 0-1"},
        {"5 1\n10 8 9\n1 3\n1 2\n", "2: error: expected 5 heights, found 3"},
        {"3 2\n10 8 9 1 2 3 1\n", "2: error: expected 3 heights, found 7"},
        {"3 2\n10 8 9\n1\n2 3 1\n", "1709b: 10 8 9 | 0-1 2-0"},
        {"3 2\n10 8 9\n1 2 3 1\n", "1709b: 10 8 9 | 0-1 2-0"},
    };
    unit_check_readings(readings, COUNT_OF(readings), NULL);
}

static void named_lists_as_pages_and_programs_write_them(void)
{
    static const struct example readings[] = {
        {"TOSERVER = (1,)\nfrom_server = {0}\nCapacity = [2,\n 7,\n]", "named: 2 7 | 0-1"},
        {"capacity [] size n = 2\ncapacity [2, 3]\nfromServer [] size m = 1\nfromServer = [0]\n"
         "toServer[] size m = 1\ntoServer [1]",
         "named: 2 3 | 0-1"},
        {"int capacity[2] = {2, 7};\nint fromServer[] = {1};\nint toServer[] = {0};",
         "named: 2 7 | 1-0"},
        {"capacity: 2 7\nfromServer: 0\ntoServer: 1", "named: 2 7 | 0-1"},
        {"heights = [10, 8]", "named: 10 8"},
        {"height,10,8,9", "named: 10 8 9"},
        {"heights\n10 8 9", "list: 10 8 9"},
        {"{\"name\":\"main\",\"first\":1,\"values\":[10,8]}", "named: 10 8"},
        {"capacity = [2, 7]\nfromServer = [0]\ntoServer = [1]\nOutput: [1]",
         "4: warning: the data ends here; the Output section is ignored; named: 2 7 | 0-1"},
        {"Input\n2 1\n5 3\n1 2\nOutput\nCopy\n2\n",
         "5: warning: the data ends here; the Output section is ignored; 1709b: 5 3 | 0-1"},
    };
    unit_check_readings(readings, COUNT_OF(readings), NULL);
}

static void two_readings_are_refused(void)
{
    static const struct example loaded[] = {
        {"3 1 10 8 9 1 3", "1: error: these numbers may be a list, or a problem in layout 1709b"},
        {"3 1 10 8 9 1 3\nOutput\n2", "1: error: these numbers may be a list, or a problem..."},
        {"3 2 10 8 9\n1 2\n3 1", "1: error: these numbers may be a list, or a problem..."},
        {"2\n5\n6\n0\n0\n", "1: error: these numbers may be a list, or a problem..."},
        {"3\n10\n8\n9\n", "1: error: the first number, 3, may be a count or a value..."},
        {"4\n10 8 9\n", "1: error: the first number, 4, may be a count or a value..."},
        {"1\n5\n", "1: error: the first number, 1, may be a count or a value..."},
        {"4\n2\n3\n5\n6\n3\n0\n2\n", "8: error: expected 3 starts, found 2"},
        {"20\n1\n2\n3\n5\n8\n13\n21\n34\n", "9: error: expected 20 capacities, found 8"},
        {"4\n2\n3\n5\n6\n3\n", "6: error: expected 3 starts, found 0"},
        {"3\n1\n4\n1\n5\n", "list: 3 1 4 1 5"},
        {"10\n20\n30\n40\n50\n60\n70\n80\n90\n", "list: 10 20 30 40 50 60 70 80 90"},
        {"1 120 3\n2 95 4\n3 130 2\n",
         "1: error: these rows of numbers may be one list, or a table"},
        {"1 120 3\n2 95 4\n3 130\n", "1: error: these rows of numbers may be one list, or a table"},
        {"9,120,3\n4,95\n", "1: error: these rows of numbers may be one list, or a table"},
        {"4 1\n9 5\n1 2\n2 1\n", "2: error: expected 4 heights, found 2"},
        {"10\n8\n7\n1 200\n", "4: error: expected one number on each line of this column..."},
        {"10\n8\n7\n\n6\n1 200\n9\n",
         "4: warning: a blank line inside the list is skipped; 6: error..."},
        {"9 8 7 6 5 4 3\n2 1 2 3 4 5 6\n", "list: 9 8 7 6 5 4 3 2 1 2 3 4 5 6"},
        {"9 8 7 6 5\n4 3 2 1 2\n3 4\n", "list: 9 8 7 6 5 4 3 2 1 2 3 4"},
        {"9 8 7\n6 5 4\n3 2\n", "1: error: these rows of numbers may be one list, or a table"},
        {"a b c ele e f g\n9 8 7 6 5 4 3\n2 1 2 3 4 5 6\n", "list: 6 3"},
        {"[1, 120]\n[2, 95]\n", "2: error: expected one list, found another here"},
        {"5\n9 8 7\n6 5\n", "list: 9 8 7 6 5"},
        {"2\n5\n6\n9\n11\n", "list: 2 5 6 9 11"},
        {"10\n8\n\n9\n", "3: warning: a blank line inside the list is skipped..."},
        {"10\n8\n# no value here\n9\n", "list: 10 8 9"},
    };
    static const struct example solved[] = {
        {"3 1 10 8 9 1 3", "1709b: 10 8 9 | 0-2"},
        {"1 3 0 8 12 1 1 3", "1922c: 0 8 12 | 0-2"},
        {"3 2 7 10 1 0 1 2", "hackerrank: 2 7 10 | 0-2"},
        {"1 2 1 1 1 1 1 7", "0: error: expected a problem, found 8 values and no queries"},
        {"4\n2\n3\n5\n6\n3\n0\n2\n", "8: error: expected 3 starts, found 2"},
        {"3\n2\n3\n5\n2\n0\n2\n1\n1\n",
         "8: error: expected as many ends as starts, found 2 starts and 1 end"},
    };
    unit_check_readings(loaded, COUNT_OF(loaded), NULL);
    unit_check_readings(solved, COUNT_OF(solved),
                        &(struct reader_options){.first = FIRST_UNSET, .wants_problem = true});
}

static void damage_is_an_error_with_its_line(void)
{
    static const struct example readings[] = {
        {"", "0: error: expected data, found nothing: the input is empty"},
        {"# only this\n\n", "0: error: expected data, found only comments"},
        {"PK\x03\x04", "0: error: expected text, found a workbook or an archive"},
        {"4 2\n10 8 9\n1 2\n3 1\n", "2: error: expected 4 heights, found 3"},
        {"5 2\n10 8 9\n1 2\n3 1\n", "2: error: expected 5 heights, found 3"},
        {"2 2\n10 8 9\n1 2\n2 1\n", "2: error: expected 2 heights, found 3"},
        {"3 3\n10 8 9\n1 2\n3 1\n", "4: error: expected 3 queries, found 2"},
        {"3 1\n10 8 9\n1 2\n3 1\n",
         "4: error: expected the end of the data after 1 query, found 3"},
        {"3 2\n10 8 9\n1 2 3\n3 1\n",
         "3: error: expected two indexes for query 2 of 2, found 3 alone..."},
        {"3 2\n10 8 9\n1 2\n3 0\n", "4: error: column 0 is out of range: columns are 1 to 3"},
        {"3 1\n10 x 9\n1 2\n", "2: error: expected height 2 of 3, found 'x'"},
        {"0 1\n1 1 1\n", "1: error: expected the number of columns (at least 1), found 0"},
        {"3 -1\n1 2 3\n", "1: error: expected the number of queries, found -1"},
        {"1e18 1\n1 2\n",
         "1: error: the data claims 1000000000000000000 columns, but the limit is 10^8"},
        {"2\n2\n1 5\n1\n1 2\n",
         "5: error: expected the number of servers in case 2 of 2, found the end of the data"},
        {"1\n3\n1 5\n1\n1 2\n", "3: error: expected 3 capacities, found 2"},
        {"2\n2\n1 5\n1\n1 2\n2 1\n2\n1 5\n1\n1 2\n",
         "6: error: expected the number of servers alone on this line..."},
        {"2\n2\n7\n1\n0\n1\n2\n", "7: error: server 2 is out of range: servers are 0 to 1"},
        {"capacity = [2, 7]\nfromServer = [0, 1]\ntoServer = [1]",
         "3: error: expected as many ends as starts..."},
        {"capacity = [2, 7]\nfromSever = [0]\ntoServer = [1]",
         "3: error: expected a list named fromServer, found none"},
        {"n = 3\ncapacity = [2, 7]", "2: error: expected n = 3 numbers in capacity, found 2"},
        {"capacity = [2, 7]\ncapacity = [2, 8]",
         "2: error: capacity is given twice: here and on line 1"},
        {"capacity = [2, 7",
         "1: error: expected a number or the list's closing bracket, found the end of the data"},
        {"[1, 2] [3]", "1: error: expected a literal list, found '['..."},
        {"Test\n2 1\n5 3\n", "3: error: expected 1 query, found 0"},
    };
    unit_check_readings(readings, COUNT_OF(readings), NULL);
}

static void options_override_the_layout(void)
{
    const char *data = "3 1\n1 2 4\n0 2\n";
    unit_check_readings(&(struct example){data, "1709b: 1 2 4 | 0-2"}, 1,
                        &(struct reader_options){.first = 0});
    unit_check_readings(&(struct example){data, "1709b: 1 2 4 | 0-2"}, 1,
                        &(struct reader_options){.first = FIRST_UNSET, .chosen = &server_model});
    unit_check_readings(&(struct example){data, "list: 3 1 1 2 4 0 2"}, 1,
                        &(struct reader_options){.first = FIRST_UNSET, .layout = &layout_list});
}

static void heights_with_queries_are_a_problem(void)
{
    static const struct example readings[] = {
        {"{\"heights\":[10,8,9],\"queries\":[[1,3],[3,1]]}", "named: 10 8 9 | 0-2 2-0"},
        {"{\"from\":[1,3],\"to\":[3,1],\"heights\":[10,8,9]}", "named: 10 8 9 | 0-2 2-0"},
        {"{\"heights\":[10,8],\"queries\":[{\"from\":2,\"to\":1,\"why\":[\"x\"]}]}",
         "named: 10 8 | 1-0"},
        {"{\"first\":0,\"heights\":[10,8],\"queries\":[[1,0]]}", "named: 10 8 | 1-0"},
        {"heights = [10, 8]\nqueries = [(2, 1)]", "named: 10 8 | 1-0"},
        {"int heights[] = {10, 8};\nint queries[][2] = {{2, 1}};", "named: 10 8 | 1-0"},
        {"{\"heights\":[10,8],\"queries\":[]}", "named: 10 8 |"},
        {"{\"heights\":[10,8],\"from\":\"Ash\",\"to\":\"Birch\"}", "named: 10 8"},
        {"heights = [10, 8]\nqueries = [[1, 2],\n[0, 1]]", "3: error: column 0 is out of range..."},
        {"heights = [10, 8]\nqueries = [[1, 2, 1]]",
         "2: error: expected the pair's closing bracket..."},
        {"heights = [10, 8]\nfrom = [1]", "2: error: expected a list named to, found none"},
        {"h = [10, 8]\nqueries = [[1, 2]]",
         "1: error: there are queries, but the name of the values..."},
    };
    unit_check_readings(readings, COUNT_OF(readings), NULL);
}

static void brackets_must_match(void)
{
    static const struct example readings[] = {
        {"[1 2 3}", "1: error: expected a number or the list's closing bracket, found '}'"},
        {"[1, 2]]", "1: error: expected brackets that match, found ']'"},
        {"h = array([1, 2]", "1: error: expected brackets that match, found the end of the data"},
        {"{\"heights\":[1,2,3]", "1: error: expected the object's closing bracket..."},
        {"{\"x\":[\"a\"},\"heights\":[1]}", "1: error: expected the object's closing bracket..."},
        {"h = [3, 1, 2]\nprint(h.max())\n", "named: 3 1 2"},
        {"h = [3, 1]\nh = [4, 5]\n", "2: error: h is given twice: here and on line 1"},
        {"Out[3]: [120, 135]", "named: 120 135"},
        {"h = [3, 1, 2]\nprint(sum(h))\n", "named: 3 1 2"},
    };
    unit_check_readings(readings, COUNT_OF(readings), NULL);
}

CU_TestInfo layout_tests[] = {TEST(heights_with_queries_are_a_problem),
                              TEST(brackets_must_match),
                              TEST(clean_forms_are_detected),
                              TEST(every_layout_may_be_saved_in_any_way),
                              TEST(line_breaks_may_move_if_the_counts_add_up),
                              TEST(named_lists_as_pages_and_programs_write_them),
                              TEST(two_readings_are_refused),
                              TEST(damage_is_an_error_with_its_line),
                              TEST(options_override_the_layout),
                              CU_TEST_INFO_NULL};
