#include "unit.h"

static void spreadsheets_give_their_column(void)
{
    static const struct reading readings[] = {
        {"column,height\n1,10\n2,8\n", "list: 10 8"},
        {"column;Height (m)\r\n1;10\r\n2;8,0\r\n", "list: 10 8"},
        {"id\tcapacity\n1\t10\n2\t8", "list: 10 8"},
        {"\"name\",\"value\"\n\"a, \"\"b\"\"\nc\",\"10\"\n\"d\",\"8\"\n", "list: 10 8"},
        {"height\n10\n8\n", "list: 10 8"},
        {"capacity\n10\n8\n", "list: 10 8"},
        {"Height survey,\nYear,2024\n,\nid,height\n1,10\n,\n\n2,8\n", "list: 10 8"},
        {"Survey (2024)\n\nname,metres\nA,10\nB,8\n", "list: 10 8"},
        {"sep=;\nname;metres\nZ\xfcrich;10\nGen\xe8ve;8\n", "list: 10 8"},
        {",height\n0,10\n1,8\n", "list: 10 8"},
        {"A,10\nB,8\n", "list: 10 8"},
        {"Report,2024\nname,elev\na,10\nb,8\n", "list: 10 8"},
        {"2024\n\nheight\n10\n8\n", "list: 10 8"},
        {"2024,\n,\nid,height\n1,10\n2,8\n", "list: 10 8"},
        {"[draft] heights\nname,height\na,10\nb,8\n", "list: 10 8"},
        {"Capacity (2024)\n10\n8\n", "list: 10 8"},
        {"name,2024\nAnn,10\nBob,8\n", "list: 10 8"},
        {"date,snow\n2024-01-05,10\n2024-01-06,8\n", "list: 10 8"},
        {"a,\nb,8\nc,9\n",
         "1: warning: row 1 has no value in column 2, so it is taken as a title; list: 8 9"},
        {"name,height\nA,7\n# 2 pencil,8\nB,9\n",
         "3: warning: this looks like a row, but is skipped as a comment; list: 7 9"},
        {"name,height\nShell,7\nTotal,8\n",
         "3: warning: row 3 is labelled like a summary, but is taken as a value; list: 7 8"},
        {"# exported\nid,height\n1,10 # tall\n# gap\n2,8\n", "list: 10 8"},
        {"height\n\"1,200\"\n\"12,345,678\"\n1e3\n\u22125\n", "list: 1200 12345678 1000 -5"},
        {"id;height\n1;1.200.000\n2;1\u00a0200\n3;1'200\n4;1.200,00\n",
         "list: 1200000 1200 1200 1200"},
        {"id\theight\n1\t1,200\n", "list: 1200"},
        {"\"1,200\",\"900\"\n", "list: 1200 900"},
        {"1, 2, 3,\n4, 5, 6\n", "list: 1 2 3 4 5 6"},
        {"name,height\nA,10\nB,8\nTotal,18\n",
         "4: warning: row 4 is skipped, since it sums up the others; list: 10 8"},
        {"height\n10\n\n8\n", "3: warning: a blank line inside the list is skipped; is a value "
                              "missing here?; list: 10 8"},
    };
    unit_check_readings(readings, COUNT_OF(readings), NULL);
}

static void doubtful_cells_are_errors(void)
{
    static const struct reading readings[] = {
        {"a,b\n1,10\n2,8\n", "1: error: expected one column of numbers, found several"},
        {"1,10\n2,8\n", "0: error: expected one column of numbers, found several"},
        {"id,height\n1,10\n2,\n3,9\n",
         "3: error: expected a number in column 'height' of row 3, found an empty cell"},
        {"name,size\nA,\nB,8\n",
         "2: error: expected a number in column 'size' of row 2, found an empty cell"},
        {"height\n#N/A\n8\n",
         "2: error: expected a number in column 'height' of row 2, found '#N/A'"},
        {"height\n10\n\"\"\n8\n",
         "3: error: expected a number in column 'height' of row 3, found an empty cell"},
        {"Everest,8849m\nK2,8611\n",
         "1: error: expected a number in column 2 of row 1, found '8849m'"},
        {"rank,elevation\n1,8849 m\n2,8611 m\n",
         "1: error: expected one column of numbers, found several"},
        {"height\n1 200\n950\n",
         "2: error: expected a number in column 'height' of row 2, found '1 200'"},
        {"name,height\nAnn,\n",
         "2: error: expected a number in column 'height' of row 2, found an empty cell"},
        {"name,height\n\"a,7\nb,8\n",
         "2: error: expected a closing quote, found the end of the data"},
        {"10\n#N/A\n8\n", "2: error: expected a number, found '#N/A'"},
        {"10\noops\n8\n", "2: error: expected a number, found 'oops'"},
        {"height\n900\n1,200\n", "3: error: expected 1 cell in row 3, as in the header, found 2"},
        {"id;height\n1;12,5\n",
         "2: error: expected a number in column 'height' of row 2, found 12,5, which is not..."},
        {"id;height\n1;1,200\n", "2: error: 1,200 is ambiguous..."},
        {"id,height\n1,1.000\n", "2: error: 1.000 is ambiguous..."},
        {"id,height\n1,10\n2,\"8\n",
         "3: error: expected a closing quote, found the end of the data"},
    };
    unit_check_readings(readings, COUNT_OF(readings), NULL);
}

static void a_column_is_picked_by_name_or_number(void)
{
    static const char *const picks[][2] = {
        {"b", "list: 10 8"},
        {"B", "list: 10 8"},
        {"1", "list: 1 2"},
        {"H\u00f6he", "list: 5 6"},
        {"2024", "list: 3 4"},
        {"c", "1: error: there is no column 'c'"},
        {"5", "1: error: there is no column '5'"},
    };
    for (size_t i = 0; i < COUNT_OF(picks); i++)
        unit_check_readings(
            &(struct reading){"id,b,H\xf6he,2024\n1,10,5,3\n2,8,6,4\n", picks[i][1]}, 1,
            &(struct reader_options){.first = FIRST_UNSET, .column = picks[i][0]});
}

CU_TestInfo table_tests[] = {TEST(spreadsheets_give_their_column), TEST(doubtful_cells_are_errors),
                             TEST(a_column_is_picked_by_name_or_number), CU_TEST_INFO_NULL};
