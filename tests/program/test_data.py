"""What titles and keys make of data, and scripts read alike however they are saved."""

import re
import unittest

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


unittest.main()
