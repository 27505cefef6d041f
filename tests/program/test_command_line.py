"""Options, exit statuses, scripts and pipes, and the statements' inputs."""

import json
import random
import signal
import subprocess
import unittest

from support import LOAD, SAMPLE, SAMPLE_ANSWERS, SOLUTION, ProgramTest


class Statements(ProgramTest):
    def test_samples(self) -> None:
        for text, answers in (
            (SAMPLE, SAMPLE_ANSWERS),
            ("1\n5\n0 8 12 15 20\n5\n1 4\n1 5\n3 4\n3 2\n5 1\n", "3\n8\n1\n4\n14\n"),
            ("4\n2\n3\n5\n6\n3\n0\n2\n0\n3\n3\n0\n1\n", "4\n3\n1\n"),
            (
                "n=3, m=3\ncapacity = [2, 7, 10]\nfromServer = [0, 1, 2]\ntoServer = [2, 2, 1]",
                "2\n1\n1\n",
            ),
            ("6 2\n1000000000 1 1000000000 1 1000000000 1\n1 6\n6 1\n", "2999999997\n1999999998\n"),
        ):
            self.check(text=text, out=answers)

    def test_full_sizes_agree_with_another_solution(self) -> None:
        draw = random.Random(1).randrange
        for layout, size in (("1709b", 10**5), ("1922c", 10**5), ("hackerrank", 2 * 10**5)):
            values = [1]
            for i in range(1, size):  # odd and even gaps take turns, so there is no tie
                values.append(
                    draw(1, 10**9)
                    if layout == "1709b"
                    else values[-1] + 2 * draw(1, 2000) - i % 2
                )
            row = " ".join(map(str, values))
            pairs = "".join(f"{draw(size) + 1} {draw(size) + 1}\n" for _ in range(size))
            ends = [size, *(draw(size) for _ in range(size))]
            text = {
                "1709b": f"{size} {size}\n{row}\n{pairs}",
                "1922c": f"1\n{size}\n{row}\n{size}\n{pairs}",
                "hackerrank": "".join(
                    f"{number}\n" for number in [size, *values, *ends, size, *ends[:0:-1]]
                ),
            }[layout]
            answers = self.execute([SOLUTION, layout], text).stdout
            self.assertEqual(answers.count("\n"), size)
            self.assertTrue(self.check(text=text) == answers, layout)


class CommandLine(ProgramTest):
    def test_help_and_version(self) -> None:
        self.assertIn("--keep-going", self.check("--help"))
        self.assertRegex(self.check("-V"), r"\Aprefixwalk [\d.]+\nline editor: \w+")

    def test_wrong_usage(self) -> None:
        for arguments, message in (
            (["--fromat"], "did you mean --format?"),
            (["-m"], "needs a value"),
            (["--base", "2"], "choose auto, 0 or 1"),
            (["query", "1"], "usage: query FROM TO"),
            (["solve", "x", "--format", "json"], "options go before"),
            (["stress", "--timeout", "3", "x"], "timeout=VALUE"),
            (["x.in", "path"], "write -c 'path"),
        ):
            self.check(*arguments, status=2, out="", err=message)
        self.check("stres", status=1, err="did you mean the command 'stress'?")
        self.check("page=tour.html", status=1, err="as in 'prefixwalk demo tour page=tour.html'")
        self.check("demo", "tour", "page=tour.html", out="")

    def test_files_are_solved_or_loaded(self) -> None:
        self.write("a b.txt", SAMPLE)
        self.write("check.pw", "expect 2 10 0 7 3 1\n")
        self.check("a b.txt", "-", "check.pw", text=SAMPLE, out=SAMPLE_ANSWERS * 2)
        self.check("solve", "a b.txt", out=SAMPLE_ANSWERS)
        self.check("a b.txt", "-c", "query 1 7", "--command", "query 7 1", out="10\n7\n")
        self.assertIn("error", self.execute(["prefixwalk", "-i", "a b.txt"], "oops\nshow").stderr)
        self.assertEqual(
            self.shell("echo kept | (prefixwalk -c 'echo a'; cat)").stdout, "a\nkept\n"
        )

    def test_a_name_wins_over_a_file_with_a_warning(self) -> None:
        self.write("help", SAMPLE)
        self.write("5", "1 2 3")
        self.assertIn("Arrays", self.check("help", err="write ./help for the file"))
        self.check("./help", out=SAMPLE_ANSWERS)
        self.check(text="load 5\nshow\nload ./5\nshow", out="5\n1 2 3\n", err="write ./5")

    def test_settings_from_options(self) -> None:
        self.check(
            "-m",
            "server",
            "--base=1",
            "--ties",
            "both",
            "--format",
            "csv",
            text="load 1 3 5\nquery 2 3",
            out="model,first,from,to,cost\nserver,1,2,3,1\n",
        )
        self.check("-m", "server", text="3 1\n2 7 10\n0 2\n", out="2\n")
        self.check(
            "-m", "minecraft", text="1\n2\n1 5\n1\n1 2\n", out="1\n", err="instead of minecraft"
        )

    def test_a_script_stops_at_its_first_error_or_difference(self) -> None:
        self.write("s.pw", f"{LOAD}\nquery 1 2\nquery 1 9\nquery 1 7\n")
        place = "s.pw:3:9: error: column 9 is out of range: columns are 1 to 7\n"
        place += "  query 1 9\n          ^\n"
        self.check("s.pw", "-c", "echo never", status=1, out="2\n", err=place)
        self.check("-k", "s.pw", status=1, out="2\n10\n", err=place)
        self.check(
            text=f"{LOAD}\nquery 1 7\nexpect 9\necho never", status=3, out="10\n", err="got 10"
        )
        self.check(
            text=f"{LOAD}\nquery 1 7\nset 1 1\nexpect 10", status=1, err="no answers to check"
        )
        self.check(text="laod 1 2", status=1, err="did you mean 'load'?")

    def test_a_bad_block_changes_nothing_and_is_skipped_whole(self) -> None:
        result = self.execute(
            ["prefixwalk", "-k"],
            f"{LOAD}\nload\n2 1\n5 x\n1 2\nend\n" "load nmae=x\n1 2 3\nend\nshow",
        )
        self.assertEqual((result.stdout, result.stderr.count("error:")), ("10 8 9 6 8 12 7\n", 2))
        self.assertIn("<stdin>:4:3: error: expected height 2 of 2, found 'x'", result.stderr)

    def test_echo_shows_the_transcript(self) -> None:
        self.check(
            "-e",
            text="# hi\nload\n5 3\nend\nquery 1 2",
            out="""\
minecraft> # hi
minecraft> load
...> 5 3
...> end
loaded 2 columns, numbered 1 to 2
  from line 1: 5 3
minecraft> query 1 2
2
""",
        )

    def test_paths_start_beside_the_script(self) -> None:
        self.write("sub/a.pw", "run deeper/b.pw > out.txt\n")
        self.write("sub/deeper/b.pw", "solve x.in\n")
        self.write("sub/deeper/x.in", SAMPLE)
        self.check("sub/a.pw", out="")
        self.assertEqual(self.read("sub/out.txt"), SAMPLE_ANSWERS)

    def test_a_pipe_gets_all_and_all_no_gets_the_ends(self) -> None:
        self.assertEqual(self.check(text="generate random 500\npath").count("->"), 2 * 499)
        self.assertIn("steps hidden", self.check(text="generate random 500\npath all=no"))

    def test_lessons_pass_their_own_checks(self) -> None:
        for lesson in map(json.loads, self.check("--format", "json", "demo").splitlines()):
            result = self.execute(["prefixwalk", "--safe", "-m", "server", "demo", lesson["name"]])
            self.assertEqual(result.returncode, 0, result.stderr)
            self.assertGreater(result.stdout.count("> "), 7 if lesson["name"] == "sums" else 10)
        self.write("wrong.pw", f"{LOAD}\nquery 1 7\nexpect 9\n")
        self.check("demo", "wrong.pw", status=3, err="wrong.pw:3:8: error: expected 9, got 10")

    def test_another_program_can_converse(self) -> None:
        for opening, ask in ((f"{LOAD}\n", "query "), ("7 3\n10 8 9 6 8 12 7\n", "")):
            process = self.start(stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
            assert process.stdin and process.stdout
            process.stdin.write(opening.encode())
            for query, answer in (("1 7", b"10\n"), ("7 1", b"7\n"), ("1 2", b"2\n")):
                process.stdin.write(f"{ask}{query}\n".encode())
                self.assertEqual(process.stdout.readline(), answer)

    def test_ctrl_c_ends_a_script_by_its_signal(self) -> None:
        process = self.start(stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
        assert process.stdin and process.stdout
        process.stdin.write(b"echo ready\n")
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(), -signal.SIGINT)

    def test_an_ignored_ctrl_c_stays_ignored(self) -> None:
        process = self.start(
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_IGN),
        )
        assert process.stdin and process.stdout
        for _ in range(2):  # this is also how a program knows that a command has ended
            process.stdin.write(b"load 9 4\nquery 1 2\necho MARK\n")
            process.stdin.flush()
            self.assertEqual([process.stdout.readline() for _ in range(2)], [b"5\n", b"MARK\n"])
            process.send_signal(signal.SIGINT)
        process.stdin.close()
        self.assertEqual((process.stdout.read(), process.wait()), (b"", 0))


unittest.main()
