"""What titles and keys make of data, queries from files, and scripts however they are saved."""

import itertools
import re
import unittest
from typing import Any

from support import PREFIXWALK, SAMPLE, SAMPLE_ANSWERS, ProgramTest

COLUMN = "3\n2\n5\n9\n1\n2\n1\n0\n"
WAYS = [
    (newline, encoding)
    for newline in ("\n", "\r\n", "\r")
    for encoding in ("utf-8", "utf-8-sig", "utf-16")
]


class Data(ProgramTest):
    def load(self, data: str, keys: str = "", values: str = "", err: str = "") -> None:
        """Without `values`, loading must fail."""
        self.write("data", data)
        self.check(
            "-c",
            f"load data {keys}\nshow",
            status=0 if values else 1,
            out=values and values + "\n",
            err=err,
        )

    def test_decimals_name_the_scale_and_rounding_is_told(self) -> None:
        profile = "km,elevation\n0,71.5\n1,68.25\n"
        self.load(profile, err="scale=100 gives 7150 6825")
        self.load(profile, "scale=10", "715 683", "1 value was rounded")
        self.load(profile, "scale=100", "7150 6825")
        self.load("71.512 68.250 3", err="scale=1000")
        self.load("71.512 68.250 3", "scale=1000", "71512 68250 3000")
        self.load("height\n71,5\n68,25\n", err="scale=")
        self.load("5 1e18 7", "scale=2", err="the limit applies after scale=2")
        self.load(profile, "scale=0", err="from 1 to")
        self.check("-c", "load 1.5 -0.25 scale=4\nshow", out="6 -1\n")

    def test_a_key_that_may_hold_queries_is_not_dropped_unseen(self) -> None:
        self.load('{"heights": [4, 2], "from": 1, "to": 2}', "", "4 2", "'from' is ignored")
        self.load('{"heights": [4, 2], "queries": "1 2"}', "", "4 2", "'queries' is ignored")
        self.write("pairs", "to from\nx y\n1 2\n")
        self.check("-c", "load 4 2\nqueries add pairs", status=1, err="may be a title or data")

    def test_no_key_is_offered_that_would_skip_a_known_header(self) -> None:
        self.write("data", "name,height\nAsh,absent\nBirch,135\nCedar,128\n")
        refusal = self.execute(["prefixwalk", "load", "data"]).stderr
        self.assertIn("data:2: error: expected a number", refusal)
        self.assertNotIn("skip=", refusal)

    def test_only_the_rounding_of_the_loaded_case_is_told(self) -> None:
        cases = "2\n2\n1 4.25\n1\n1 2\n2\n1 4.5\n1\n1 2\n"
        self.load(cases, "scale=10 case=1", "10 43", "1 value was rounded")
        self.load(cases, "scale=10 case=2", "10 45")

    def test_both_readings_of_a_titled_column_can_be_had(self) -> None:
        self.load("My own test\n" + COLUMN, values="2 5 9")
        self.load("My own test\n" + COLUMN, "layout=list", "3 2 5 9 1 2 1 0")
        self.load("height\n" + COLUMN, values="3 2 5 9 1 2 1 0")
        self.load("height\n" + COLUMN, "layout=hackerrank", "2 5 9")
        self.check(text="My own test\n" + COLUMN, out="2\n")

    def test_typed_values_and_those_of_a_table_file_are_values(self) -> None:
        self.check("-c", "load 3 1 10 8 9 1 3\nshow", out="3 1 10 8 9 1 3\n")
        for name, data in (
            ("a.csv", "3\n5\n9\n4\n"),
            ("a.tsv", COLUMN),
            ("a.csv", "3,1,10,8,9,1,3\n"),
        ):
            self.write(name, data)
            self.check(name, "-c", "show", out=" ".join(re.findall(r"\d+", data)) + "\n")

    def test_a_title_selects_its_model_unless_one_was_chosen(self) -> None:
        for data in (
            "capacity = [2, 5, 9]\n",
            "name,Capacity (GB)\na,2\nb,5\nc,9\n",
            "Server capacities\n2 5 9\n",
        ):
            self.write("data", data)
            self.check("-c", "load data\nquery 1 2", out="4\n")
            self.check("-c", "model minecraft\nload data\nquery 3 1", out="7\n")
            self.check("-c", "load data\nload heights = [9, 2] name=b\nquery 1 2", out="7\n")

    def test_a_title_that_resembles_a_command_makes_no_script(self) -> None:
        for title in ("Case 1", "Step", "Snow depth", "Run 1", "Path", "next", "Load\nSample"):
            self.write("sample", f"{title}\n{SAMPLE}")
            self.check("sample", out=SAMPLE_ANSWERS)
            self.check(text=f"{title}\n{SAMPLE}", out=SAMPLE_ANSWERS)
        for script in ("laod 1 2 3\n", "laod\n1 2 3\nend\n", "laod 1 2\nqeury 1 2\n"):
            self.check(text=script, status=1, err="did you mean 'load'?")
        self.check(text="load\t9\t4\nquery\t1\t2\n", out="5\n")
        self.check(text="# a comment\n" * 300 + SAMPLE, out=SAMPLE_ANSWERS)
        self.check(text="LOAD\n9 4\nEND\nQUERY 1 2\n", out="5\n")

    def test_a_long_first_row_names_its_limit(self) -> None:
        self.load("note," * 60000 + "height\n" + "x," * 60000 + "7\n", err="limit of 256 KiB")
        self.load(("7," * 140000 + "2\n") * 2, err="limit of 256 KiB")
        self.load(("7," * 140000 + "2\n") * 2, "column=2", err="limit of 256 KiB")
        self.write("data", "heights\n" + "7 " * 140000 + "2\n")
        self.check("-c", "load data\nquery 1 140001", out="5\n")

    def test_a_problem_too_large_to_hold_is_still_told_from_a_list(self) -> None:
        size = 300000
        values = "".join(f"{i * (i + 1)}\n" for i in range(size))
        problem = f"{size}\n{values}5000\n" + "0\n" * 5000 + "5000\n" + "2\n" * 5000
        self.check(text=problem, out="5\n" * 5000)
        self.write("data", f"{size}\n{values}")
        self.check("-c", "load data", status=1, err="may be a count")
        self.check("-c", "load data layout=list\nshow 1 3", out=f"{size} 0 2\n")

    def test_scripts_and_their_errors_in_every_line_end_and_encoding(self) -> None:
        self.check("-c", "load 7 2 5 name=\u00e9\nqueries add 1 3\nsave saved.pw")
        saved = self.read("saved.pw")
        for script, outcome in (
            (saved + "solve\narrays\n", "5\n"),
            (re.sub(r"format \d+", "format 99", saved, count=1), "format 99, but"),
            ("load\n7\n####\n2\nend\n", "s.pw:3:1: error"),
            ("load 7 2\nquery 1 3\n", "\n  query 1 3\n"),
            ('load 7 2 name="a\n', "s.pw:1:"),
        ):
            results = set()
            for newline, encoding in WAYS:
                self.write("s.pw", script.replace("\n", newline).encode(encoding))
                result = self.execute([PREFIXWALK, "s.pw"])
                results.add((result.returncode, result.stdout + result.stderr))
            self.assertEqual(len(results), 1, results)
            self.assertIn(outcome, results.pop()[1])

    def test_the_stated_limits_hold(self) -> None:
        titles = "A note\n" * 200
        self.load(titles + "name,rain\na,5\nb,7\n", values="5 7")
        self.load("One more\n" + titles + "name,rain\na,5\n", err="limit of 200 lines of titles")
        rows = "".join(f"{'x' * 200000},{row % 2}\n" for row in range(200))
        self.load("note,rain\n" + rows, values=" ".join("01" * 100))
        self.write("data", ("1234567 " * 25000 + "\n") * 200)
        self.check("-c", "load data\nprint a[5000000]", out="1234567\n")

    def test_load_says_what_it_took(self) -> None:
        for data, origin in (
            ("Walk\n\nname,rain\na,5\n\nb,7\nTotal,12\n", "'rain', lines 4 to 6: 5 7"),
            ("a,5\nb,7\n", "column 2, lines 1 to 2: 5 7"),
            ("Score\nabsent\n135\n", "'absent', line 3: 135"),
            ("9 8 7 6 5 4 3 2 11\n", "line 1: 9 8 7 6 ... 2 11"),
            ("# mine\nh = [\n7,\n2]\n", "'h', lines 3 to 4: 7 2"),
            ("My test\n" + SAMPLE, "line 3: 10 8 9 6 8 12 7"),
        ):
            self.write("data", data)
            shown = self.execute([PREFIXWALK, "--echo", "-c", "load data"]).stdout
            self.assertEqual(shown.splitlines()[-1], "  from " + origin)

    def test_values_typed_with_commas(self) -> None:
        self.check("-c", "load 50,100,150\nshow", out="50 100 150\n")

    def test_heights_with_queries_are_a_minecraft_problem(self) -> None:
        self.write("p.json", '{"heights": [10, 8, 9], "queries": [[1, 3], [3, 1]]}')
        self.check("p.json", out="2\n1\n")
        self.check(
            "-c", "load capacity = [1, 2, 4]\nload p.json\nquery 1 2\nsolve", out="2\n2\n1\n"
        )
        self.write("answers", "2\n1\n")
        self.assertIn("ok", self.check("check", "p.json", "answers"))


class Queries(ProgramTest):
    def add(self, data: str, **expected: Any) -> None:
        self.write("pairs", data)
        self.check("-k", "-c", "load 10 8 9\nqueries add 2 3\nqueries add pairs\nsolve", **expected)

    def test_each_form_adds_the_same_pairs(self) -> None:
        for data in (
            "1 3\n3 1\n",
            "1,3\r\n3,1",
            "1\t3\n\n3\t1\n",
            "My routes\n1, 3 # there\n3, 1\n",
            "s t\n1 3\n3 1\n",
            "to;who;From\n3;Ann;1\n1;Bob;3\n",
            "| from | to |\n|---|---|\n| 1 | 3 |\n| 3 | 1 |\n",
            "first,from,to\n0,0,2\n1,3,1\n",
            "[[1, 3],\n [3, 1]]",
            "[1,3]\n[3,1]\n",
            "[(1, 3), (3, 1)]",
            '[{"from": 1, "to": 3}, {"to": 1, "from": 3}]',
            '{"first": 0, "from": 0, "to": 2}\n{"from": 3, "to": 1}\n',
            '{"queries": [[1, 3], [3, 1]]}',
            "from = [1, 3]\nto = [3, 1]\n",
            "```\n1 3\n3 1\n```\n",
        ):
            with self.subTest(data=data):
                self.add(data, out="0\n2\n1\n")

    def test_a_bad_pair_names_its_line_and_adds_none(self) -> None:
        for data, message in (
            ("1 3\n3 4\n", "pairs:2: error: column 4 is out of range"),
            ("1 3\n" * 5000 + "0 1\n", "pairs:5001: error: column 0 is out of range"),
            ("1 3\n1 2 3\n1\n", "pairs:2: error: expected two indexes on this line, found 3"),
            ("1 3\n2\n", "pairs:2: error: expected two indexes on this line, found 1"),
            ("1 x\n1 3\n", "pairs:1: error: expected an index, found 'x'"),
            ("from,to\n1,3\n2.5,1\n", "pairs:3: error: expected an index, found 2.5"),
            ("[[1, 3],\n[3, 9]]", "pairs:2: error: column 9 is out of range"),
            ("[[1, 3],\n[3]]", "pairs:2:3: error: expected the end of the query"),
            ("[[1, 3]", "expected a pair or the list's closing bracket"),
            ('{"from": 1, "to": 3}\n{"from": 1}', "pairs:2:11: error: expected the keys from"),
            ("no pairs here\n", "expected queries, found only text"),
        ):
            with self.subTest(data=data[:40]):
                self.add(data, status=1, out="0\n", err=message)

    def test_one_undo_takes_them_back(self) -> None:
        self.write("pairs", "1 3\n3 1\n")
        script = "load 10 8 9\n" + "queries add pairs\n" * 2
        script += "undo\nsolve\nundo\nredo\nredo\nsolve"
        self.check("-c", script, out="2\n1\n" * 3)

    def test_they_count_as_the_array_does(self) -> None:
        script = "model server\nload 1 2 4\nqueries add -\nsolve"
        self.check("-c", script, text="2 0\n", out="2\n")

    def test_solve_points_to_queries_add(self) -> None:
        for data in ("1 3\n3 1\n", "from,to\n1,3\n3,1\n", "[[1, 3], [3, 1]]"):
            self.write("pairs", data)
            self.check("solve", "pairs", status=1, err="'queries add FILE' reads this as 2 queries")
        self.check("load", "pairs", status=1, err="'queries add FILE' reads this as 2 queries")

    def test_what_is_printed_loads_back_under_any_base(self) -> None:
        for ending, before, after in itertools.product(("csv", "json"), "01", "01"):
            self.setUp()
            array = f"base {before}\nload 3 -1 4 5 11"
            pair = f"{int(before) + 4} {before}"
            outputs = {"show": "a", "prefix": "b", "prefix sum": "c", "queries": "q"}
            writes = "\n".join(f"{line} > {name}.{ending}" for line, name in outputs.items())
            self.check("-c", f"{array}\nqueries add {pair}\n{writes}")
            for name in "abc":
                script = f"base {after}\nload {name}.{ending}\nqueries add q.{ending}\nshow\nsolve"
                self.check("-c", script, out="3 -1 4 5 11\n12\n")


unittest.main()
