#include "unit.h"

#define SEVERAL "1: error: expected one column of numbers, found several"

static void spreadsheets_give_their_column(void)
{
    static const struct example readings[] = {
        {"column,height\n1,10\n2,8\n", "list: 10 8"},
        {"column;Height (m)\r\n1;10\r\n2;8,0\r\n", "list: 10 8"},
        {"id\tcapacity\n1\t10\n2\t8", "list: 10 8"},
        {"\"name\",\"value\"\n\"a, \"\"b\"\"\nc\",\"10\"\n\"d\",\"8\"\n", "list: 10 8"},
        {"height\n10\n8\n", "list: 10 8"},
        {"capacity\n10\n8\n", "list: 10 8"},
        {"Height survey,\nYear,2024\n,\nid,height\n1,10\n,\n\n2,8\n", "list: 10 8"},
        {"Survey (2024)\n\nname,metres\nA,10\nB,8\n", "list: 10 8"},
        {"sep=,\nsite [2],height\na,50\nb,20\n", "list: 50 20"},
        {"sep=;\nsite [2];height\na;50\nb;20\n", "list: 50 20"},
        {"sep=;\nname;metres\nZ\xfcrich;10\nGen\xe8ve;8\n", "list: 10 8"},
        {",height\n0,10\n1,8\n", "list: 10 8"},
        {"Survey,\n,\nA,10\nB,8\n", "list: 10 8"},
        {"A,10\nB,8\n", "list: 10 8"},
        {"A,2037\nB,2025\n", "list: 2037 2025"},
        {"depth,note\n10,\n8,\n", "list: 10 8"},
        {"name,depth,colour\na,10,\nb,8,\n", "list: 10 8"},
        {"Report,2024\nname,elev\na,10\nb,8\n", "list: 10 8"},
        {"2024\n\nheight\n10\n8\n", "list: 10 8"},
        {"2024,\n,\nid,height\n1,10\n2,8\n", "list: 10 8"},
        {"[draft] heights\nname,height\na,10\nb,8\n", "list: 10 8"},
        {"Capacity (2024)\n10\n8\n", "list: 10 8"},
        {"name,2024\nAnn,10\nBob,8\n", "list: 10 8"},
        {"date,snow\n2024-01-05,10\n2024-01-06,8\n", "list: 10 8"},
        {"#time,altitude\n10:00,10\n10:01,8\n", "list: 10 8"},
        {"#time,lat,altitude\n10:00,4.5,10\n10:01,4.6,8\n", "list: 10 8"},
        {"name,height,note\na,10,tall\nb,8\n", "list: 10 8"},
        {"height\r\r\n10\r\r\n8\r\r\n", "list: 10 8"},
        {"# exported\nid,height\n1,10 # tall\n# gap\n2,8\n", "list: 10 8"},
        {"height\n\"1,200\"\n\"12,345,678\"\n1e3\n\u22125\n", "list: 1200 12345678 1000 -5"},
        {"id;height\n1;1.200.000\n2;1\u00a0200\n3;1'200\n4;1.200,00\n",
         "list: 1200000 1200 1200 1200"},
        {"id\theight\n1\t1,200\n2\t1,200,000\n", "list: 1200 1200000"},
        {"\"1,200\",\"900\"\n", "list: 1200 900"},
        {"1, 2, 3,\n4, 5, 6\n", "list: 1 2 3 4 5 6"},
        {"name,height\nA,10\nB,8\nTotal,18\n",
         "4: warning: row 4 is skipped, since it sums up the others; list: 10 8"},
        {"height\n10\n\n8\n", "3: warning: a blank line inside the list is skipped; list: 10 8"},
    };
    unit_check_readings(readings, COUNT_OF(readings), NULL);
}

static void doubtful_cells_are_errors(void)
{
    static const struct example readings[] = {
        {"a,b\n1,10\n2,8\n", "1: error: expected one column of numbers, found several"},
        {"1,10\n2,8\n", "1: error: these rows of numbers may be one list, or a table"},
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
        {"rank,summit\n1,8849 m\n2,8611 m\n", SEVERAL "; a cell such as '8611 m'..."},
        {"height\n1 200\n950\n", "2: error: these rows of numbers may be one list, or a table"},
        {"name,height\nAnn,\n", "1: error: expected numbers in column 'height', found none"},
        {"name,height\n\"a,7\nb,8\n",
         "2: error: expected a closing quote, found the end of the data"},
        {"10\n#N/A\n8\n", "2: error: expected a number, found '#N/A'"},
        {"10\noops\n8\n", "2: error: expected a number, found 'oops'"},
        {"height\n900\n1,200\n", "3: error: 1,200 is ambiguous..."},
        {"id;height\n1;12,5\n",
         "2: error: expected a number in column 'height' of row 2, found 12,5, which is not..."},
        {"id\theight\n1\t71,500\n", "2: error: 71,500 is ambiguous..."},
        {"id;height\n1;\"71,500\"\n", "2: error: 71,500 is ambiguous..."},
        {"Year,2020\nJan,5\nFeb,7\n", "1: error: row 1 may be a header, or hold the first value"},
        {",0\na,5\nb,7\n", "1: error: row 1 may be a header, or hold the first value"},
        {"id,value\n1,\n2,\n", "1: error: expected numbers in column 'value', found none"},
        {"a,\nb,8\nc,9\n", "1: error: 'a,' may be a title or data..."},
        {"name,height\nA,7\n# 2 pencil,8\nB,9\n", "3: error: line 3 may be a comment or a row"},
        {"x,height,note\n1,1,200\n2,950\n", "3: error: the rows differ in length..."},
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
            &(struct example){"id,b,H\xf6he,2024\n1,10,5,3\n2,8,6,4\n", picks[i][1]}, 1,
            &(struct reader_options){.first = FIRST_UNSET, .column = picks[i][0]});
}

static void one_title_names_the_column(void)
{
    static const struct example readings[] = {
        {"geoidheight,ele\n44,7\n45,2\n", "list: 7 2"},
        {"km,geoidheight,elevationMeters\n0,44,7\n1,45,2\n", "list: 7 2"},
        {"height (gain),elevation\n0,7\n1,2\n", SEVERAL},
        {"max height,altitude\n1,7\n1,2\n", SEVERAL},
        {"Alt(m),Ele\n1,7\n1,2\n", SEVERAL},
        {"Height (ft),Height (in)\n5,3\n6,1\n", SEVERAL},
        {"height (hands),height (m)\n5,3\n6,1\n", SEVERAL},
        {"height,height_cm\n5,3\n6,1\n", SEVERAL},
        {"elevation (m),elevation gain (m)\n7,0\n2,1\n", "list: 7 2"},
        {"Height,Time\n3,10:30\n6,9:45\n", "list: 3 6"},
        {"alt,geoidheight\n7,44\n2,45\n", "list: 7 2"},
        {"elevation gain,elevation\n0,7\n1,2\n", "list: 7 2"},
        {"km,GPSAltitude\n0,7\n1,2\n", "list: 7 2"},
        {"km,Elevation\n0,7\n1,2\n", "list: 7 2"},
        {"eye height,altitude [ft]\n1,7\n1,2\n", SEVERAL},
        {"max_height,height_m\n9,7\n9,2\n", "list: 7 2"},
        {"Capacity (GB),spare capacity\n7,1\n2,1\n", "list: 7 2"},
        {"elevation,height\n900,7\n910,2\n", SEVERAL},
        {"altitude,snow\nhigh,7\nlow,2\n",
         "1: error: expected numbers in column 'altitude', found none"},
        {"km,ele\n7,\n2,\n", "1: error: expected numbers in column 'ele', found none"},
        {"ele,altitude\n7,1\n2,1\n", "1: error: expected one column of numbers, found several"},
        {"id,element\n1,7\n2,2\n", "1: error: expected one column of numbers, found several"},
    };
    unit_check_readings(readings, COUNT_OF(readings), NULL);
}

static void a_likely_footer_is_refused(void)
{
    static const struct example readings[] = {
        {"name,height\na,7\nb,2\n,9\n", "4: error: row 4 may not be a value..."},
        {"name,height\na,7\nb,2\nc,5\nSumme,14\n",
         "5: warning: row 5 is skipped, since it sums up the others; list: 7 2 5"},
        {"name,height\na,7\nb,3\n,5\n", "4: error: row 4 may not be a value..."},
        {"name,height\na,7\nb,3\nAverage,5\n", "4: error: row 4 may not be a value..."},
        {"name,height\na,7\nb,3\nClass average,5\nc,2\n", "4: error: row 4 may not be a value..."},
        {"name,height\na,7\nb,3\nOverall median,4\n", "4: error: row 4 may not be a value..."},
        {"name,height\na,7\nb,3\nMax,7\n", "4: error: row 4 may not be a value..."},
        {"name,height\nShell,7\nTotal,8\nc,1\n", "3: error: row 3 may not be a value..."},
        {"km,height\n0,7\n1,2\nSurvey: USGS,2024\n", "4: error: row 4 may not be a value..."},
        {"name,height\na,5\nb,7\nNorth Total,12\nc,1\n", "4: error: row 4 may not be a value..."},
        {"height\n5\n7\n\n12\n",
         "4: warning: a blank line inside the list is skipped; list: 5 7 12"},
        {"name,height\n,7\n,2\nSchnitt,4\n", "4: error: row 4 may not be a value..."},
        {"height,note\n7,\n3,\n5,Schnitt\n", "4: error: row 4 may not be a value..."},
        {"height,note\n7,\n3,\n9,summit\n", "list: 7 3 9"},
        {"name,height\nAnn,7\nBob,3\nMax,5\n", "list: 7 3 5"},
        {"name,height\na,7\nMean Street,3\nc,5\n", "3: error: row 3 may not be a value..."},
        {"km,height\n1,1\n2,2\n3,3\n4,6\n", "list: 1 2 3 6"},
        {"name,height\na,7\nb,2\nc,9\n", "list: 7 2 9"},
        {"name,height\na,1\nb,2\nc,4\nd,7\n", "list: 1 2 4 7"},
        {"day,mm\na,0\nb,0\nc,0\nd,5\ne,0\nf,5\n", "list: 0 0 0 5 0 5"},
        {"name,height\nSource,120\nBridge,95\nMouth,3\n", "list: 120 95 3"},
        {"rain\n1\n2\n3\n5\n11\n",
         "6: error: row 6 may not be a value: it is the sum of those above it"},
        {"1\n2\n3\n5\n11\n", "list: 1 2 3 5 11"},
        {"index,value\n1,1\n2,2\n3,3\n4,5\n5,11\n", "list: 1 2 3 5 11"},
        {"name;Wert\na;7\nb;3\nMittelwert;5\n", "4: error: row 4 may not be a value..."},
        {"area,name,rain\nN,a,7\nN,Total,7\nS,b,3\n", "3: error: row 3 may not be a value..."},
        {"a,7\nb,2\nc,4\n,5\n,7\n",
         "4: error: row 4 may not be a value: its label is unlike those above it"},
        {"a,7\nb,2\n\u5408\u8ba1,9\n",
         "3: warning: row 3 is skipped, since it sums up the others; list: 7 2"},
        {"name,height\na,7\nb,2\n,8\n", "4: error: row 4 may not be a value..."},
    };
    static const char *const skipped[] = {
        "list: 7 2 9 2024", "4: warning: row 4 is skipped, since it sums up the others; list: 7 2",
        "list: 7 2", "list: 7", "0: error: footer=4 leaves no rows"};
    for (size_t rows = 0; rows < COUNT_OF(skipped); rows++)
        unit_check_readings(
            &(struct example){"name,height\na,7\nb,2\nTotal,9\n,\nSource,2024\n", skipped[rows]}, 1,
            &(struct reader_options){
                .first = FIRST_UNSET, .has_footer = true, .footer = (int64_t)rows});
    unit_check_readings(readings, COUNT_OF(readings), NULL);
}

static void blanks_part_columns_only_if_one_is_asked_for(void)
{
    static const struct example readings[] = {
        {"1\t70\n2\t20\n", "list: 70 20"},
        {"1 70\n 2   20 \n", "list: 70 20"},
        {"x y\n1 70\n2 20\n", "list: 70 20"},
        {"name   height\nAda    70\nBo     20\n", "list: 70 20"},
        {"Mon 70\nTue 20\n", "list: 70 20"},
        {"1 70 Mon\n2 20 Tue\n", "list: 70 20"},
        {"3 1\n7 2 5\n1 3\n", "1: error: '3 1' may be a title or data..."},
    };
    unit_check_readings(readings, COUNT_OF(readings),
                        &(struct reader_options){.first = FIRST_UNSET, .column = "2"});
}

static void a_column_is_found_however_far_right(void)
{
    static const char *const picks[][3] = {
        {"height", NULL, "list: 7 2"},
        {"depth", "depth", "list: 7 2"},
        {"depth", "1502", "list: 7 2"},
        {"1200", "1200", "list: 7 2"},
        {"depth", NULL, "1: error: expected one column of numbers, found several"},
    };
    for (size_t i = 0; i < COUNT_OF(picks); i++) {
        const char *const rows[][3] = {
            {"id,", "note,", picks[i][0]}, {"\n1,", "x,", "7"}, {"\n2,", "y,", "2"}};
        struct buffer data = {0};
        for (size_t row = 0; row < COUNT_OF(rows); row++)
            for (size_t column = 1; column <= 1502; column++)
                buffer_append_text(&data, rows[row][(column > 1) + (column == 1502)]);
        unit_check_readings(&(struct example){buffer_text(&data), picks[i][2]}, 1,
                            &(struct reader_options){.first = FIRST_UNSET, .column = picks[i][1]});
        buffer_free(&data);
    }
}

static void a_scale_takes_decimals_in_every_layout(void)
{
    static const struct example readings[] = {
        {"km,elevation\n0.5,71.5\n1.5,-3.25\n2.5,68.125\n", "list: 7150 -325 6813"},
        {"id;height\n1;71,512\n2;1.200,5\n3;1.200\n", "list: 7151 120050 120000"},
        {"id;height\n1;71.512\n2;1.5\n", "list: 7151 150"},
        {"id,height\n1,\"1,200\"\n2,5.5\n", "list: 120000 550"},
        {"id,height\n1,\"1,200\"\n2,5\n", "2: error: 1,200 is ambiguous..."},
        {"71,5; 68,2", "1: error: a comma between digits is ambiguous..."},
        {"[70 71,5 68,2]", "1: error: a comma between digits is ambiguous..."},
        {"h = [71,5, 68,2]", "1: error: a comma between digits is ambiguous..."},
        {"[1,2,3,4.5,6,7]", "named: 100 200 300 450 600 700"},
        {"Elevation (ft)\n1,200\n1,300\n950\n", "2: error: 1,200 is ambiguous..."},
        {"H\u00f6he\n71,5\n68,2\n", "list: 7150 6820"},
        {"71,5\n68,25\n", "1: error: these rows of numbers may be one list, or a table"},
        {"height\n71,5\n68,25\n", "list: 7150 6825"},
        {"name,height\na,0.004\nb,0.004\nTotal,0.008\n",
         "4: warning: row 4 is skipped, since it sums up the others; list: 0 0"},
        {"71.512\n3\n1e-2\n", "list: 7151 300 1"},
        {"3 1\n1.5 2 0.25\n1 3\n", "1709b: 150 200 25 | 0-2"},
        {"2\n1.5\n2.5\n1\n1\n1\n0\n", "hackerrank: 150 250 | 1-0"},
        {"n = 2\ncapacity = [1.5, 2]\nfromServer = [1]\ntoServer = [0]", "named: 150 200 | 1-0"},
        {"3 1\n1.5 2 0.25\n1 2.5\n", "3: error: expected the end of query 1 of 1, found 2.5..."},
        {"7 1e17 5", "1: error: expected a number, found 100000000000000000, which is outside..."},
    };
    unit_check_readings(readings, COUNT_OF(readings),
                        &(struct reader_options){.first = FIRST_UNSET, .scale = 100});
}

static void bars_and_blanks_part_columns(void)
{
    static const struct example readings[] = {
        {"| day | rain |\n|:--|--:|\n| Mon | 4 |\n| Tue | 9 |\n", "list: 4 9"},
        {"+-----+----+\n| day | mm |\n+-----+----+\n| Mon |  4 |\n+-----+----+\n", "list: 4"},
        {"day  rain\n---  ----\nMon  4\nTue  9\n", "list: 4 9"},
        {"x height\n1 70\n2 20\n", "list: 70 20"},
        {"Server capacities\n2 5\n", "list: 2 5"},
        {"North 9\nSouth 5\n", "1: error: these lines may be a table with blanks..."},
        {"x y height\n1 2 70\n2 20\n3 4 9\n", "2: error: these rows of numbers may be..."},
        {"day rain\nMon 4,5\nTue 9,2\n", "2: error: the commas are ambiguous..."},
        {"Hauteur\n1\u00a0200\n1\u00a0950\n", "list: 1200 1950"},
        {"index,value,right,left\n0,10,0,0\n1,8,2,0\n", "list: 10 8"},
        {"height\n\"1,200\"\n", "list: 1200"},
        {"date,rain\n5 Jan 2024,10\n6-Jan,8\n", "list: 10 8"},
        {"value,height\n0,10\n1,8\n", "list: 10 8"},
        {"Ash,2037\nBirch,1917\n", "list: 2037 1917"},
        {"region,2018,2019\nnorth,5,7\nsouth,4,9\n", SEVERAL},
        {"name\theight\n1\tAnn\t120\n2\tBob\t135\n", "1: error: the header is a cell short..."},
    };
    unit_check_readings(readings, COUNT_OF(readings), NULL);
}

static void no_line_that_could_be_data_is_skipped(void)
{
    static const struct example readings[] = {
        {"Mon 4\nTue 9\nWed 2\nTotal: 15\n", "1: error: these lines may be a table with blanks..."},
        {"day,height\nmon,5\ntue,7\nwed;4\nthu;9\nfri;6\n",
         "4: error: expected a number in column..."},
        {"10 NA NA 8\n6 8 12 7\n", "1: error: these rows of numbers may be..."},
        {"name,height\na,5\nname;height\nc;4\nd;9\n", "3: error: expected a number in column..."},
        {"name,rain\nAnn,absent\nBob,5\n", "2: error: expected a number in column 'rain'..."},
        {"Ann, 5\nBob, x\nCy, 7\nDi, 8\n", "2: error: expected a number in column 2..."},
        {"Station 12\nYear 2024\n10\n8\n", "1: error: 'Station 12' may be a title or data..."},
        {"Ash 120\nBirch,135\nCedar,128\n", "1: error: 'Ash 120' may be a title or data..."},
        {"Height\n1,200\n1,350\n980\n", "2: error: 1,200 is ambiguous..."},
        {"Ash 120\n135\n128\n", "1: error: 'Ash 120' may be a title or data..."},
        {"Author,Smith\nYear,2024\n\nname,height\na,5\n", "list: 5"},
        {"name,height\na,5\n\nname,height\nb,7\n", "4: error: expected a number in column..."},
        {"Bob,27\nh = [1, 2]\n", "2: error: expected a number in column 2..."},
        {"name,height\nDi,x\n31\n", "1: error: expected numbers in column 'height', found none"},
        {"h = [1, 2]\nn = 2\n27\n", "2: error: expected one number after n, found 2"},
        {"Week 1\n5\n6\n", "list: 5 6"},
        {"Mon 4\nTue 9\n[15]\n", "1: error: 'Mon 4' may be a title or data..."},
        {"Mon 4\nTue 9\nsum = [13]\n", "1: error: 'Mon 4' may be a title or data..."},
        {"Mon 4\nTue 9\n\nheights\n15\n16\n", "1: error: 'Mon 4' may be a title or data..."},
        {"Ash,120\nBirch,135\nname,height\nDon,4\nElm,5\n", "3: error: expected a number..."},
        {"Mon 4\nTue 9\nWed 2\n\nday rain\nThu 5\nFri 6\n",
         "1: error: 'Mon 4' may be a title or data..."},
        {"day rain\nMon 4\nTue\nWed 2\n", "3: error: expected 2 cells in row 3..."},
        {"day rain\nMon 4\nNew York 5\nWed 2\n", "3: error: expected 2 cells in row 3..."},
        {"day rain\nMon 4\nTue x\nWed 2\n", "3: error: expected a number..."},
        {"name,height\nA,5\nB,7\nСРЕДНЕЕ,6\n", "4: error: row 4 may not be a value..."},
        {"name,height\nA,5\nB,7\nMáximo,7\n", "4: error: row 4 may not be a value..."},
        {"name,height\nA,5\nB,7\nMáximo,6\n", "list: 5 7 6"},
        {"Height\nabsent\n135\n", "2: error: 'absent' may be a title or data..."},
        {"3 x\n7 2 5\n1 3\n", "1: error: '3 x' may be a title or data..."},
        {"Sample: 3 2\n7 2 5\n1 3\n3 2\n", "1: error: 'Sample: 3 2' may be a title or data..."},
        {"10\n8\n9\n\nheight\n5\n", "5: error: expected a number, found 'height'"},
        {"Heights\n1 2 3 4 5\n10 8 9 6 8\n", "2: error: these rows of numbers may be..."},
        {"h = [1, 2]\na,5\nb,7\n", "2: error: expected a list's name, found 'a'"},
    };
    unit_check_readings(readings, COUNT_OF(readings), NULL);
    unit_check_readings(&(struct example){"Station 12\nYear 2024\n10\n8\n", "list: 10 8"}, 1,
                        &(struct reader_options){.first = FIRST_UNSET, .skip = 2});
}

CU_TestInfo table_tests[] = {TEST(bars_and_blanks_part_columns),
                             TEST(no_line_that_could_be_data_is_skipped),
                             TEST(spreadsheets_give_their_column),
                             TEST(doubtful_cells_are_errors),
                             TEST(a_column_is_picked_by_name_or_number),
                             TEST(one_title_names_the_column),
                             TEST(a_likely_footer_is_refused),
                             TEST(blanks_part_columns_only_if_one_is_asked_for),
                             TEST(a_column_is_found_however_far_right),
                             TEST(a_scale_takes_decimals_in_every_layout),
                             CU_TEST_INFO_NULL};
