"""check, stress, export and testset, against the faults of solution.c."""

import filecmp
import json
import os
import shutil
import signal
import subprocess
import sys
import unittest
from pathlib import Path

from judging import StressTest, flat
from support import BUILD, PREFIXWALK, SAMPLE, SAMPLE_ANSWERS, SANITIZED, SOLUTION, ProgramTest
from terminal import Terminal

CAUSES = {
    "1709b": {
        "overflow": "overflow",
        "unsigned": "overflow",
        "absolute": "absolute",
        "backwards": "direction",
        "one-row": "direction",
        "range-sum": "off-by-one",
        "stops-short": "off-by-one",
        "unheard-of": None,
    },
    "1922c": {
        "backwards": "direction",
        "one-row": "direction",
        "range-sum": "off-by-one",
        "jump": "jump",
        "symmetric": "symmetric",
        "direct": "direct",
        "one-stop": "one-stop",
        "unheard-of": None,
    },
}
CAUSES["hackerrank"] = CAUSES["1922c"]


def is_running(process: str) -> bool:
    try:
        return Path(f"/proc/{process}/stat").read_text().split()[2] != "Z"
    except OSError:
        return False


class Stress(StressTest):
    def stress(self, layout: str, fault: str, timeout: str = "60") -> str:
        shown = self.check(
            "stress", f"layout={layout}", f"timeout={timeout}", SOLUTION, layout, fault, status=3
        )
        self.assert_shape(shown)
        return shown

    def test_correct_solutions_pass(self) -> None:
        for layout, *program in (
            ("1709b", SOLUTION, "1709b"),
            ("1922c", SOLUTION, "1922c", "chatty"),
            ("hackerrank", SOLUTION, "hackerrank"),
            ("hackerrank", SOLUTION, "hackerrank", "to-file"),
            ("hackerrank", str(BUILD / "tests/program/example")),
        ):
            shown = self.check("stress", f"layout={layout}", "rounds=30", "timeout=60", *program)
            self.assertRegex(shown, r"ok: \d\d tests passed .* worst time .* peak memory")
        self.check(
            "-m",
            "server",
            "--format",
            "json",
            "stress",
            "rounds=0",
            "timeout=60",
            SOLUTION,
            "1922c",
            out='{"verdict":"ok"}\n',
        )

    def test_wrong_answers_are_shrunk_and_named(self) -> None:
        for layout, causes in CAUSES.items():
            for fault, cause in causes.items():
                with self.subTest(f"{layout} {fault}"):
                    result = self.execute(
                        [
                            "prefixwalk",
                            "-k",
                            "--format",
                            "json",
                            "-c",
                            f"stress timeout=60 layout={layout} {SOLUTION} {layout} {fault}",
                            "-c",
                            "solve",
                            "-c",
                            f"export case layout={layout}",
                        ]
                    )
                    verdict, answer = map(json.loads, result.stdout.splitlines())
                    self.assertEqual((result.returncode, result.stderr), (3, ""))
                    self.assertEqual((verdict["verdict"], verdict["cause"]), ("wrong", cause))
                    self.assertLessEqual(len(verdict["values"]), 10)
                    self.assertEqual(
                        [verdict[key] for key in ("first", "from", "to", "expected")],
                        [answer[key] for key in ("first", "from", "to", "cost")],
                    )
                    for chosen, key in (("", "expected"), (fault, "got")):
                        printed = self.execute(
                            [SOLUTION, layout, chosen], self.read("case.in")
                        ).stdout
                        self.assertEqual(int(printed), verdict[key])

    def test_left_over_state_keeps_what_it_needs(self) -> None:
        self.assertRegex(
            self.stress("1709b", "stale-query"), r"the queries before it.\n\nInput.*\n  2 2\n"
        )
        self.assertRegex(self.stress("1922c", "stale-case"), r"cases before it.\n\nInput.*\n  2\n")

    def test_a_fault_that_needs_size(self) -> None:
        shown = self.check(
            "stress", "seed=7", "rounds=0", "timeout=60", SOLUTION, "1709b", "small-array", status=3
        )
        self.assertIn("prefixwalk testset tests layout=1709b seed=7 rounds=0", shown)

    def test_crashes(self) -> None:
        self.assertRegex(
            self.stress("1709b", "crash"),
            r":\n  2 1\n  1 1\n  2 1\n.* killed by SIGSEGV(.*\n)*  going left is not",
        )
        self.assertIn("exited with status 4", self.stress("1922c", "status"))

    def test_bad_output(self) -> None:
        self.assertIn("does not stop printing", self.stress("1709b", "endless"))
        self.assertIn("prints more than just the answers", self.stress("1709b", "debug"))

    def test_a_loop_over_each_route_times_out(self) -> None:
        self.assertRegex(
            self.stress("1709b", "loop", "1"),
            r"(?s)too slow on long routes.*100000 columns and 100000 queries.*prefix sums",
        )

    def assert_hangers_end(self) -> None:
        processes = self.read("ids").split()
        self.assertEqual(len(processes), 2)
        self.wait_for(lambda: not any(map(is_running, processes)))

    def test_a_hang_ends_with_its_child(self) -> None:
        self.assertRegex(self.stress("1709b", "hang", "1.5"), r"(?s)\ATimeout: .*asleep or waiting")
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
        line = 'test -f /dev/stdin && echo "$0 $(ulimit -s)" >&2; exit 1'
        self.assertRegex(
            self.check("stress", "sh", "-c", line, "$HOME *", status=3), r"\$HOME \* 262144\n"
        )

    def test_hints_for_what_cannot_run(self) -> None:
        for name in ("mine.rb", "mine"):
            self.write(name, "x")
        for name, hint in (
            ("./mine.rb", "'stress ruby ./mine.rb'"),
            ("mine", "written ./mine"),
            ("./mine", "chmod +x"),
            ("./missing", "compile your solution first"),
        ):
            self.check("stress", name, status=1, err=hint)

    def script(self, lines: str) -> str:
        """A right solution that does this first."""
        self.write("mine", f"#!/bin/sh\n{lines}\nexec {SOLUTION} 1709b\n")
        (self.folder / "mine").chmod(0o755)
        return "./mine"

    def test_a_missing_script_is_an_error(self) -> None:
        for words in (("python3", "nofile.py"), ("python3", "-u", "./nofile"), ("sh", "nofile.sh")):
            self.check("stress", *words, status=1, err=f"{words[0]} cannot find {words[-1]}")
        self.write("x.py", "import sys; open(sys.argv[1])")
        self.assertNotIn("layout=", self.check("stress", "python3", "x.py", "gone.txt", status=3))

    def test_a_layout_is_suggested_only_if_it_fits(self) -> None:
        for layout in ("1922c", "hackerrank"):
            self.assertIn(
                f"prefixwalk stress layout={layout} {SOLUTION} {layout}\n",
                self.check("stress", SOLUTION, layout, status=3),
            )
        for fault in ("unheard-of", "debug", "crash", "status"):
            self.assertNotIn("layout=", self.check("stress", SOLUTION, "1709b", fault, status=3))

    def test_words_that_were_meant_for_us(self) -> None:
        keys = ("stress", "rounds=0", "timeout=60", self.script(""))
        self.check(*keys, "seed=3", err="seed=3 goes to the program")
        self.check(*keys, SOLUTION, SOLUTION, err="2 solutions were not judged: ./mine ran")
        self.check(*keys[:-1], "sh", "./mine", "./mine", err="1 solution was not judged")
        self.check(*keys[:-1], "sh", "./mine")

    def test_only_plain_integers_pass_on_codeforces(self) -> None:
        for edit in ("s/$/,/", "s/.*/[&]/", "s/^/0/", "s/^0$/-0/"):
            self.assertIn(
                "in a form that Codeforces refuses",
                flat(
                    self.check("stress", "sh", "-c", f"{SOLUTION} 1709b | sed '{edit}'", status=3)
                ),
            )
        for layout, edit in (("1709b", "s/$/ \r/"), ("hackerrank", "s/$/,/")):
            self.check(
                "stress",
                "rounds=0",
                "timeout=60",
                f"layout={layout}",
                "sh",
                "-c",
                f"{SOLUTION} {layout} | sed '{edit}'",
            )

    def test_a_windows_format_is_not_called_overflow(self) -> None:
        line = f"{SOLUTION} 1709b overflow | xargs printf '%64d\\n'"
        self.assertNotIn(
            "overflow", self.check("stress", "timeout=60", "sh", "-c", line, status=3, err="%I64d")
        )

    def test_programs_that_share_a_file_are_not_blamed(self) -> None:
        for lines in (
            "cat > copy; sleep 0.01; exec < copy",
            "mkdir lock || exit 1; sleep 0.01; rmdir lock",
        ):
            self.assertIn(
                "ok: 22 tests", self.check("stress", "rounds=0", "timeout=60", self.script(lines))
            )

    def test_the_first_failure_is_that_of_the_plan(self) -> None:
        late = self.script(
            'copy=$(cat); case $copy in "2 2"*) sleep 0.3; exit 1;; "5 1"*) exit 2;; esac\n'
            "exec <<END\n$copy\nEND"
        )
        self.assertRegex(
            self.check("stress", late, status=3), r"(?s)\ACrash: .*\n  2 2\n.*status 1"
        )

    def test_being_stopped_is_no_time_out(self) -> None:
        program = self.script(
            "if mkdir once; then kill -STOP $PPID; sleep 1.5; kill -CONT $PPID; " "sleep 0.1; fi"
        )
        self.assertIn("ok: ", self.check("stress", "rounds=0", "timeout=1", program))

    @unittest.skipUnless(hasattr(os, "sched_setaffinity"), "a process cannot be kept to one core")
    def test_a_busy_machine_is_no_time_out(self) -> None:
        core = {min(os.sched_getaffinity(0))}
        rivals = [subprocess.Popen(["sh", "-c", "while :; do :; done"]) for _ in range(4)]
        try:
            for rival in rivals:
                os.sched_setaffinity(rival.pid, core)
            self.write(
                "x.py",
                f"import os, time\nos.sched_setaffinity(0, {core})\n"
                "while time.process_time() < 0.4: pass",
            )
            program = self.script(f"if mkdir once; then {sys.executable} x.py; touch done; fi")
            process = self.start("stress", "rounds=0", "timeout=1", program, stdout=subprocess.PIPE)
            self.wait_for(lambda: (self.folder / "done").exists() or process.poll() is not None)
        finally:
            for rival in rivals:
                rival.kill()
                rival.wait()
        self.assertIn(b"ok: ", process.communicate()[0])

    def test_the_terminal_is_left_as_it_was(self) -> None:
        program = self.script("trap '' TTOU; stty -echo -icanon < /dev/tty")
        line = (
            f"stty -g; {PREFIXWALK} stress rounds=0 timeout=60 {program} "
            f"2> /dev/null; stty -g; echo end"
        )
        before, verdict, after, _ = Terminal(self, ["sh", "-c", line]).until("end\n").splitlines()
        self.assertEqual((after, verdict[:3]), (before, "ok:"))

    @unittest.skipIf(SANITIZED, "it takes too long")
    def test_peak_memory_is_the_programs_alone(self) -> None:
        arrays = "".join(f"generate random 20000 name=a{i}\n" for i in range(600))
        shown = self.check(text=f"{arrays}stress rounds=0 timeout=60 {SOLUTION} 1709b")
        self.assertTrue(1 < float(shown.split()[-2]) < 30, shown)


class Check(StressTest):
    def verdict(self, output: bytes, status: int = 3, err: str = "") -> str:
        self.write("x.in", SAMPLE)
        self.write("x.out", output)
        return self.check(
            "-m", "server", "--base", "0", "check", "x.in", "x.out", status=status, err=err
        )

    def test_any_spelling_of_the_right_answers(self) -> None:
        for output in (
            SAMPLE_ANSWERS.encode(),
            b"\xef\xbb\xbf2 10\r\n\r\n0\t7 3 1",
            SAMPLE_ANSWERS.encode("utf-16"),
        ):
            self.assertEqual(self.verdict(output, 0), "ok: 6 answers are right\n")
        for output, line in ((b"[2, 10, 0, 7, 3, 1]", 1), (b"2\n10\n0\n7\n3\n1,", 6)):
            self.verdict(
                output, 0, f"x.out:{line}: warning: 1709b's judge takes only plain integers"
            )

    def test_wrong_answers(self) -> None:
        shown = self.verdict(b"2 10 0 10 3 3")
        self.assertRegex(
            shown,
            r"\AWrong answer: your program gives the answer for the way back.\n\n"
            r"2 of 6 answers are wrong. The first is for query 4, from column 7 to 1.\n"
            r"Expected 7, but it printed 10.\nThat is the damage from column 1 to 7, ",
        )
        self.assertIn("fails on the route from column 1 to 2.", self.verdict(b"0 0 0 0 0 0"))

    def test_a_long_route_is_cut_unless_all_is_wanted(self) -> None:
        self.write("x.in", f"100 1\n{' '.join(['1000000000 1'] * 50)}\n1 100\n")
        self.write("x.out", "5")
        self.assert_shape(self.check("check", "x.in", "x.out", status=3))
        self.assertEqual(
            self.check("check", "x.in", "x.out", "all=yes", status=3).count("fall"), 50
        )

    def test_bad_output(self) -> None:
        for output, message in (
            (b"2\n10\n", "line 2 of its output: expected 6 answers, but the output ends after 2"),
            (b"", "expected 6 answers"),
            (b"2 10 0 7 3 1\n5\n", "line 2 of its output: expected the end of the output"),
            (b"2\n# debug\n10", "line 2 of its output: expected a number as answer 2, found '#'"),
            (b"2\n10.0\n", "found '10.0'"),
            (
                b"2\n10\n0\n7\0\n3\n1\n",
                "line 4 of its output: expected a number as answer 4, found a NUL",
            ),
            (b"18446744073709551615", "too large for a signed 64-bit integer"),
        ):
            self.assertRegex(flat(self.verdict(output)), "Bad output: .*" + message)


class Tests(ProgramTest):
    def test_export_keeps_to_the_statement(self) -> None:
        self.write("x.in", SAMPLE)
        self.check("x.in", "-c", "base 0", "-c", "export y")
        self.assertEqual((self.read("y.in"), self.read("y.out")), (SAMPLE, SAMPLE_ANSWERS))
        for script, message in (
            ("load 5 6", "at least one query"),
            ("load 0 6\nqueries add 1 2", "heights from 1 to"),
            ("load 5 6\nqueries add 1 1", "two different ends"),
            ("model server\nties left\nload 1 2 3\nqueries add 0 1", "has a tie"),
        ):
            self.check(text=script + "\nexport z", status=1, err=message)
        self.assertEqual(list(self.folder.glob("z*")), [])

    def test_export_spares_a_program(self) -> None:
        self.write("x.in", SAMPLE)
        shutil.copy(SOLUTION, self.folder / "a.out")
        self.check("x.in", "-c", "export a", status=1, err="a.out is a program")
        self.assertEqual(sorted(os.listdir(self.folder)), ["a.out", "x.in"])
        self.assertTrue(filecmp.cmp(SOLUTION, self.folder / "a.out", shallow=False))

    def test_a_pair_changes_together(self) -> None:
        self.write("x.in", SAMPLE)
        self.write("y.in", "old")
        (self.folder / "y.out").symlink_to("/dev/full")
        self.check("x.in", "-c", "export y", status=1, err="y.out")
        self.assertEqual(self.read("y.in"), "old")

    def test_stale_pairs_are_named_and_kept(self) -> None:
        self.write("t/mine.in", "")
        self.check("testset", "t", "rounds=2")
        self.check("testset", "t", "rounds=2", "seed=2")
        self.check(
            "testset",
            "t",
            "rounds=1",
            err="7 stale pairs, not of this set: 018-random-2.in, 019-medium.in",
        )
        self.assertEqual(len(os.listdir(self.folder / "t")), 1 + 2 * (24 + 6))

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
