"""The advice that comes with doubtful data can be followed, and scripts read alike however they are saved."""

import re
import unittest

from support import PREFIXWALK, ProgramTest

COLUMN = "3\n2\n5\n9\n1\n2\n1\n0\n"
WAYS = [(newline, encoding) for newline in ("\n", "\r\n", "\r")
        for encoding in ("utf-8", "utf-8-sig", "utf-16")]


class Data(ProgramTest):
    def load(self, data: str, keys: str = "", values: str = "", err: str = "") -> None:
        """Without `values`, loading must fail."""
        self.write("data", data)
        self.check("-c", f"load data {keys}\nshow", status=0 if values else 1,
                   out=values and values + "\n", err=err)

    def test_decimals_name_the_scale_and_rounding_is_told(self) -> None:
        profile = "km,elevation\n0,71.5\n1,68.25\n"
        self.load(profile, err="'load' with scale=10 multiplies")
        self.load(profile, "scale=10", "715 683", "1 value was rounded")
        self.load(profile, "scale=100", "7150 6825")
        self.load("71.512 68.250 3", err="scale=1000")
        self.load("71.512 68.250 3", "scale=1000", "71512 68250 3000")
        self.load("height\n71,5\n68,25\n", err="scale=")
        self.load("5 1e18 7", "scale=2", err="the limit applies after scale=2")
        self.load(profile, "scale=0", err="from 1 to")
        self.check("-c", "load 1.5 -0.25 scale=4\nshow", out="6 -1\n")

    def test_only_the_rounding_of_the_loaded_case_is_told(self) -> None:
        cases = "2\n2\n1 4.25\n1\n1 2\n2\n1 4.5\n1\n1 2\n"
        self.load(cases, "scale=10 case=1", "10 43", "1 value was rounded")
        self.load(cases, "scale=10 case=2", "10 45")

    def test_both_readings_of_a_titled_column_can_be_had(self) -> None:
        self.load("My own test\n" + COLUMN, values="2 5 9", err="layout=list")
        self.load("My own test\n" + COLUMN, "layout=list", "3 2 5 9 1 2 1 0")
        self.load("height\n" + COLUMN, values="3 2 5 9 1 2 1 0", err="layout=hackerrank")
        self.load("height\n" + COLUMN, "layout=hackerrank", "2 5 9")
        self.check(text="My own test\n" + COLUMN, out="2\n")

    def test_two_columns_name_the_second(self) -> None:
        for rows in ("1\t70\n2\t20\n3\t55\n", "1 70\n2 20\n3 55\n", "5 70\n6 20\n7 55\n"):
            self.load(rows, err="column=2")
            self.load(rows, "column=2", "70 20 55")

    def test_what_is_not_data_says_what_to_paste(self) -> None:
        for text in ("Someone takes a long walk along the ridge.\n", "<p>7 2 5</p>\n",
                     '{"tests": [{"input": "2 1\\n7 2\\n1 2\\n"}]}', "2 -> capacity[] size n = 2\n"):
            self.load(text, err="paste just")

    def test_capacities_alone_name_their_model(self) -> None:
        for data in ("capacity = [2, 5, 9]\n", "name,Capacity (GB)\na,2\nb,5\nc,9\n"):
            self.load(data, values="2 5 9", err="'model server'")
            self.load(data, "model=server", "2 5 9")
            self.check("-c", "model minecraft\nload data\nquery 3 1", out="7\n")

    def test_a_problem_too_large_to_hold_is_still_told_from_a_list(self) -> None:
        size = 300000
        values = "".join(f"{i * (i + 1)}\n" for i in range(size))
        problem = f"{size}\n{values}5000\n" + "0\n" * 5000 + "5000\n" + "2\n" * 5000
        self.check(text=problem, out="5\n" * 5000)
        self.write("data", f"{size}\n{values}")
        self.check("-c", "load data\nshow 1 3", out=f"{size} 0 2\n", err="may be a count")

    def test_scripts_and_their_errors_in_every_line_end_and_encoding(self) -> None:
        self.check("-c", "load 7 2 5 name=\u00e9\nqueries add 1 3\nsave saved.pw")
        saved = self.read("saved.pw")
        for script, outcome in ((saved + "solve\narrays\n", "5\n"),
                                (re.sub(r"format \d+", "format 99", saved, count=1), "format 99, but"),
                                ("load\n7\n####\n2\nend\n", "s.pw:3:1: error"),
                                ("load 7 2\nquery 1 3\n", "\n  query 1 3\n"),
                                ('load 7 2 name="a\n', "s.pw:1:")):
            results = set()
            for newline, encoding in WAYS:
                self.write("s.pw", script.replace("\n", newline).encode(encoding))
                result = self.execute([PREFIXWALK, "s.pw"])
                results.add((result.returncode, result.stdout + result.stderr))
            self.assertEqual(len(results), 1, results)
            self.assertIn(outcome, results.pop()[1])


unittest.main()
