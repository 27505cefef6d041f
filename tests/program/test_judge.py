"""check, stress, export and testset, against the faults of solution.c."""

import filecmp
import json
import os
import shutil
import signal
import time
import unittest
from pathlib import Path

from support import BUILD, PATIENCE, SAMPLE, SAMPLE_ANSWERS, SOLUTION, ProgramTest

CAUSES = {
    "1709b": {"overflow": "overflow", "unsigned": "overflow", "absolute": "absolute",
              "backwards": "direction", "one-row": "direction", "range-sum": "off-by-one",
              "stops-short": "off-by-one", "unheard-of": None},
    "1922c": {"backwards": "direction", "one-row": "direction", "range-sum": "off-by-one",
              "jump": "jump", "symmetric": "symmetric", "direct": "direct", "one-stop": "one-stop",
              "unheard-of": None},
}
CAUSES["hackerrank"] = CAUSES["1922c"]


def is_running(process: str) -> bool:
    try:
        return Path(f"/proc/{process}/stat").read_text().split()[2] != "Z"
    except OSError:
        return False


class Stress(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        (self.folder / "tmp").mkdir()
        self.environment.update(TMPDIR=str(self.folder / "tmp"), HANG_IDS="ids")

    def tearDown(self) -> None:
        self.assertEqual(os.listdir(self.folder / "tmp"), [])

    def stress(self, layout: str, fault: str, timeout: str = "60") -> str:
        return self.check("stress", f"layout={layout}", f"timeout={timeout}", SOLUTION, layout, fault,
                          status=3)

    def test_correct_solutions_pass(self) -> None:
        for layout, *program in (("1709b", SOLUTION, "1709b"), ("1922c", SOLUTION, "1922c", "chatty"),
                                 ("hackerrank", SOLUTION, "hackerrank"),
                                 ("hackerrank", SOLUTION, "hackerrank", "to-file"),
                                 ("hackerrank", str(BUILD / "tests/program/example"))):
            shown = self.check("stress", f"layout={layout}", "rounds=30", "timeout=60", *program)
            self.assertRegex(shown, r"ok: \d\d tests passed .* worst time .* peak memory")
        self.check("-m", "server", "--format", "json", "stress", "rounds=0", "timeout=60", SOLUTION,
                   "1922c", out='{"verdict":"ok"}\n')

    def test_wrong_answers_are_shrunk_and_named(self) -> None:
        for layout, causes in CAUSES.items():
            for fault, cause in causes.items():
                with self.subTest(f"{layout} {fault}"):
                    result = self.execute(["prefixwalk", "-k", "--format", "json", "-c",
                                           f"stress timeout=60 layout={layout} {SOLUTION} {layout} {fault}",
                                           "-c", "solve", "-c", f"export case layout={layout}"])
                    verdict, answer = map(json.loads, result.stdout.splitlines())
                    self.assertEqual((result.returncode, result.stderr), (3, ""))
                    self.assertEqual((verdict["verdict"], verdict["cause"]), ("wrong", cause))
                    self.assertLessEqual(len(verdict["values"]), 10)
                    self.assertEqual([verdict[key] for key in ("first", "from", "to", "expected")],
                                     [answer[key] for key in ("first", "from", "to", "cost")])
                    for chosen, key in (("", "expected"), (fault, "got")):
                        printed = self.execute([SOLUTION, layout, chosen], self.read("case.in")).stdout
                        self.assertEqual(int(printed), verdict[key])

    def test_left_over_state_keeps_what_it_needs(self) -> None:
        self.assertRegex(self.stress("1709b", "stale-query"), r"shrunk to:\n  2 2\n(.*\n)*.*earlier query")
        self.assertRegex(self.stress("1922c", "stale-case"), r"shrunk to:\n  2\n(.*\n)*.*earlier case")

    def test_a_fault_that_needs_size(self) -> None:
        self.assertIn("too large to print", self.stress("1709b", "small-array"))

    def test_crashes(self) -> None:
        self.assertRegex(self.stress("1709b", "crash"),
                         r"shrunk to:\n  2 1\n  1 1\n  2 1\nkilled by SIGSEGV(.*\n)*  going left is not")
        self.assertIn("exited with status 4", self.stress("1922c", "status"))

    def test_bad_output(self) -> None:
        self.assertIn("the output does not end", self.stress("1709b", "endless"))
        self.assertIn("line 1: expected a number as answer 1, found 'answer'", self.stress("1709b", "debug"))

    def test_a_loop_over_each_route_times_out(self) -> None:
        self.assertRegex(self.stress("1709b", "loop", "2"),
                         r'timeout on test "full-size-\w+":\n  100000 columns and 100000 queries')

    def wait_for(self, condition) -> None:
        deadline = time.monotonic() + PATIENCE / 4
        while not condition():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.01)

    def assert_hangers_end(self) -> None:
        processes = self.read("ids").split()
        self.assertEqual(len(processes), 2)
        self.wait_for(lambda: not any(map(is_running, processes)))

    def test_a_hang_ends_with_its_child(self) -> None:
        self.assertIn('timeout on test "sample"', self.stress("1709b", "hang", "1.5"))
        self.assert_hangers_end()

    def test_a_signal_ends_them_too(self) -> None:
        for number in (signal.SIGINT, signal.SIGTERM):
            self.write("ids", "")
            process = self.start("stress", "timeout=60", SOLUTION, "1709b", "hang")
            self.wait_for(lambda: len(self.read("ids").split()) == 2)
            process.send_signal(number)
            self.assertEqual(process.wait(), -number)
            self.assert_hangers_end()

    def test_how_the_program_is_run(self) -> None:
        line = "test -f /dev/stdin && echo \"$0 $(ulimit -s)\" >&2; exit 1"
        self.assertRegex(self.check("stress", "sh", "-c", line, "$HOME *", status=3), r"\$HOME \* 262144\n")

    def test_hints_for_what_cannot_run(self) -> None:
        for name in ("mine.c", "mine.py", "mine"):
            self.write(name, "x")
        for name, hint in (("mine.c", "compile it with 'cc"), ("./mine.py", "'stress python3 ./mine.py'"),
                           ("mine", "written ./mine"), ("./mine", "chmod +x"),
                           ("./missing", "compile your solution first")):
            self.check("stress", name, status=1, err=hint)


class Check(ProgramTest):
    def verdict(self, output: bytes, status: int = 3) -> str:
        self.write("x.in", SAMPLE)
        self.write("x.out", output)
        return self.check("-m", "server", "--base", "0", "check", "x.in", "x.out", status=status)

    def test_any_spelling_of_the_right_answers(self) -> None:
        for output in (SAMPLE_ANSWERS.encode(), b"\xef\xbb\xbf2 10\r\n\r\n0\t7 3 1", b"[2, 10, 0, 7, 3, 1]",
                       SAMPLE_ANSWERS.encode("utf-16")):
            self.assertEqual(self.verdict(output, 0), "ok: 6 answers are right\n")

    def test_wrong_answers(self) -> None:
        shown = self.verdict(b"2 10 0 10 3 3")
        self.assertRegex(shown, r"wrong: 2 of 6 answers\nthe first is query 4 \(7 to 1\): expected 7, got 10\n"
                                r"(.*\n){8}likely cause: one prefix row")
        self.assertIn("no single known mistake", self.verdict(b"0 0 0 0 0 0"))

    def test_bad_output(self) -> None:
        for output, message in ((b"2\n10\n", "line 2: expected 6 answers, but the output ends after 2"),
                                (b"", "expected 6 answers"),
                                (b"2 10 0 7 3 1\n5\n", "line 2: expected the end of the output"),
                                (b"2\n# debug\n10", "line 2: expected a number as answer 2, found '#'"),
                                (b"2\n10.0\n", "found '10.0'"),
                                (b"2\n10\n0\n7\0\n3\n1\n", "line 4: expected a number as answer 4, found a NUL"),
                                (b"18446744073709551615", "too large for a signed 64-bit integer")):
            self.assertRegex(self.verdict(output), "bad output: .*" + message)


class Tests(ProgramTest):
    def test_export_keeps_to_the_statement(self) -> None:
        self.write("x.in", SAMPLE)
        self.check("x.in", "-c", "base 0", "-c", "export y")
        self.assertEqual((self.read("y.in"), self.read("y.out")), (SAMPLE, SAMPLE_ANSWERS))
        for script, message in (("load 5 6", "at least one query"),
                                ("load 0 6\nqueries add 1 2", "heights from 1 to"),
                                ("load 5 6\nqueries add 1 1", "two different ends"),
                                ("model server\nties left\nload 1 2 3\nqueries add 0 1", "has a tie")):
            self.check(text=script + "\nexport z", status=1, err=message)
        self.assertEqual(list(self.folder.glob("z*")), [])

    def test_export_spares_a_program(self) -> None:
        self.write("x.in", SAMPLE)
        shutil.copy(SOLUTION, self.folder / "a.out")
        self.check("x.in", "-c", "export a", status=1, err="a.out is a program")
        self.assertEqual(sorted(os.listdir(self.folder)), ["a.out", "x.in"])
        self.assertTrue(filecmp.cmp(SOLUTION, self.folder / "a.out", shallow=False))

    def test_testset(self) -> None:
        for layout in CAUSES:
            for folder, seed in (("a", 5), ("b", 5), ("c", 6)):
                self.check("testset", f"{layout}/{folder}", f"layout={layout}", f"seed={seed}")
            top = self.folder / layout
            names = sorted(os.listdir(top / "a"))
            self.assertEqual(names[:2], ["001-sample.in", "001-sample.out"])
            self.assertEqual([name[:-2] + "out" for name in names[::2]], names[1::2])
            self.assertEqual(filecmp.cmpfiles(top / "a", top / "b", names, shallow=False)[0], names)
            self.assertNotEqual(filecmp.cmpfiles(top / "a", top / "c", names, shallow=False)[1], [])
            for name in names[::2]:
                printed = self.execute([SOLUTION, layout], (top / "a" / name).read_text()).stdout
                self.assertTrue(printed == (top / "a" / name).with_suffix(".out").read_text(), name)


unittest.main()
