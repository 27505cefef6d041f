"""`stress` on a class: who gets a row, what it holds, and the reports."""

import codecs
import csv
import io
import os
import shutil
import signal
import subprocess
import unittest

from classes import BROKEN, KEYS, ClassTest
from judging import run_with_tools_for, solution
from support import PREFIXWALK, SOLUTION
from terminal import Terminal

RIGHT = solution("falls.c")
SERVER = solution("function.c")
SIGN = solution("falls.c", "left[s] - left[t]", "left[t] - left[s]")
GROUPS = ["sample", "small", "large-values", "full-size"]
HEADER = (
    "verdict,values,first,from,to,expected,got,cause,findings,layout,program,student,passed,summary"
)


def unless(condition: str, then: str) -> str:
    """The right solution, but that it does something else first on some tests."""
    return solution("falls.c", "    while (m--)", f"    if ({condition}) {then};\n    while (m--)")


class Students(ClassTest):
    def test_a_folder_each(self) -> None:
        moodle = "Zoë O'Neil_12_assignsubmission_file"
        self.hand_in(
            {
                f"{moodle}/my work.py": BROKEN,
                f"{moodle}/notes.txt": "",
                "__MACOSX/._a.py": "x",
                ".DS_Store": "x",
                "clone/src/deep/main.py": BROKEN,
                "clone/src/__init__.py": "",
                "clone/.git/hooks/hook.py": "x",
                "clone/README.md": "x",
                "clone/util.h": "x",
                "clone/build/CMakeFiles/3.25/CompilerIdC/id.c": "x",
                "clone/node_modules/a/a.js": "x",
            }
        )
        shutil.copy(SOLUTION, self.folder / "class/clone/a.out")
        rows = self.rows("class/", status=3)
        self.assertEqual(
            [(name, row["program"]) for name, row in rows.items()],
            [(moodle, f"class/{moodle}/my work.py"), ("clone", "class/clone/src/deep/main.py")],
        )
        self.assertEqual(
            list(self.rows("class/clone/", f"class/{moodle}", status=3)), ["clone", moodle]
        )

    def test_everyone_gets_a_row(self) -> None:
        self.hand_in(
            {
                "blank/main.c": "",
                "essay/essay.pdf": "x",
                "renamed/main.c.txt": "x",
                "two/a.py": "x",
                "two/old/b.py": "x",
                "zipped/work.zip": "x",
                "word.docx": "x",
            }
        )
        (self.folder / "class/empty").mkdir()
        os.mkfifo(self.folder / "class/pipe.c")
        reasons = {
            "blank": "main.c is empty",
            "empty": "the folder is empty",
            "essay": "only essay.pdf",
            "pipe.c": "special file",
            "renamed": "its name ends in .txt",
            "two": "a.py, old/b.py",
            "word.docx": "nor source code",
            "zipped": "must be unpacked",
        }
        rows = self.rows("class", status=1)
        self.assertEqual(list(rows), list(reasons))
        for name, reason in reasons.items():
            self.assertEqual((rows[name]["verdict"], rows[name]["passed"]), ("error", []))
            self.assertIn(reason, rows[name]["summary"])
        self.assertIn("8 of 8 solutions could not be judged", self.warnings)

    def test_a_pattern_picks_among_several(self) -> None:
        self.hand_in(
            dict.fromkeys(
                ["ann/src/main.py", "ann/test_main.py", "bob/other.py", "cat/a.py", "cat/b.py"],
                BROKEN,
            )
        )
        for pattern in ("main.*", "src/*"):
            self.assertEqual(
                [
                    row["program"]
                    for row in self.rows(f"file={pattern}", "class", status=1).values()
                ],
                ["class/ann/src/main.py", "class/bob/other.py", "class/cat"],
            )
            self.assertIn("matches 0 of them", self.warnings)
            self.assertIn("class/bob/other.py is not named as asked", self.warnings)
            self.assertIn("only class/ann/src/main.py was built", self.warnings)

    def test_a_folder_one_level_too_high(self) -> None:
        self.hand_in({"week 1/ann.py": BROKEN, "week 1/bob.py": BROKEN})
        self.assertIn(
            "if class/week 1 is the whole class",
            self.mark("reports=out", "class", status=1, form="text"),
        )
        self.assertEqual(
            self.read("out/week 1.txt"),
            "Cannot be judged: several files could each be the solution: ann.py, bob.py.\n",
        )

    def test_few_files_are_nobodys(self) -> None:
        students = ["NOTES.zip", "ann.c", "ann.pdf", "ann.zip", "bob.class", "cat.h"]
        spare = ["README.md", "Makefile", "common.h"]
        self.hand_in({**dict.fromkeys(students + spare, "x"), "ann.c": '#include "common.h"'})
        self.assertEqual(list(self.rows("class", status=1)), students)
        for name in spare:
            self.assertIn(f"warning: class/{name} ", self.warnings)

    def test_work_that_was_passed_over_is_named(self) -> None:
        self.hand_in(dict.fromkeys(["ann/a.py", "ann/b.py.txt", "ann/c.zip", "ann/d.md"], BROKEN))
        self.assertIn("also sent: b.py.txt, c.zip)", self.rows("class", status=3)["ann"]["summary"])

    def test_a_students_own_files_go_with_the_solution(self) -> None:
        self.hand_in(
            {
                "ann/src/main.c": '#include "../include/util.h"',
                "ann/include/util.h": RIGHT,
                "bob/main.py": "import solution",
                "bob/solution.py": solution("falls.py"),
                "cat/main.c": '#include "../ann/include/util.h"',
            }
        )
        self.assertEqual(
            self.verdicts("layout=1709b", "file=main.*", "class", status=3),
            [("ann", "ok"), ("bob", "ok"), ("cat", "compile-error")],
        )

    def test_the_marks_are_no_student(self) -> None:
        self.hand_in({"ann.py": BROKEN})
        result = self.shell(
            "cd class && prefixwalk --format csv stress rounds=0 timeout=60 . > marks.csv"
        )
        self.assertEqual(
            (result.returncode, len(self.read("class/marks.csv").splitlines())), (3, 2)
        )

    def test_no_link_leads_out(self) -> None:
        self.write("model/answer.py", BROKEN)
        self.hand_in({"ann/main.py": BROKEN, "bob/notes.txt": "x"})
        for link, target in (
            ("ann/loop", ".."),
            ("bob/main.py", "../ann/main.py"),
            ("cat", "../model"),
            ("dee.py", "../model/answer.py"),
            ("eve.py", "gone.py"),
        ):
            (self.folder / "class" / link).symlink_to(target)
        rows = self.rows("class", status=1)
        self.assertEqual(rows.pop("ann")["program"], "class/ann/main.py")
        self.assertEqual(
            [name for name, row in rows.items() if "is a link" in row["summary"]],
            ["bob", "cat", "dee.py", "eve.py"],
        )

    def test_what_is_no_class(self) -> None:
        self.write("class.zip", "PK")
        self.write("empty/.hidden", "")
        self.check("stress", "class.zip", status=1, err="unpack it first")
        self.check("stress", "empty", status=1, err="empty holds no submission")
        self.check("--safe", "stress", "empty", status=1, err="--safe refuses")
        self.write("sh/notes.txt", "")
        self.assertIn("ok: ", self.check("stress", *KEYS, "sh", "-c", f"{SOLUTION} 1709b"))

    def test_too_many(self) -> None:
        self.hand_in({f"{number}.c": "" for number in range(10001)})
        self.check("stress", "class", status=1, err="at most 10000 students")


class Assignment(ClassTest):
    def test_most_of_the_class_decides(self) -> None:
        self.hand_in({"ann.c": RIGHT, "bob.c": SERVER, "cat.c": SERVER, "dee.py": BROKEN})
        rows = self.rows("class", status=1)
        self.assertEqual(
            [row["verdict"] for row in rows.values()], ["error", "ok", "ok", "compile-error"]
        )
        self.assertIn("solves the other problem", rows["ann.c"]["summary"])
        self.assertIn("the server problem, which most of the class solves", self.warnings)
        self.assertEqual(
            [verdict for _, verdict in self.verdicts("layout=1709b", "class", status=1)],
            ["ok", "error", "error", "compile-error"],
        )
        self.assertNotIn("most of the class", self.warnings)

    def test_the_form_that_most_use_counts(self) -> None:
        function = solution("function.c")
        broken_main = "#include <stdio.h>\n" + function + "int main() { return getchar(); }"
        program = solution("cities.cpp")
        self.hand_in({"ann.c": broken_main, "bob.cpp": program, "cat.cpp": program})
        self.write("functions/ann.c", broken_main)
        self.write("functions/bob.c", function)
        self.assertEqual(
            self.verdicts("class", status=3),
            [("ann.c", "crash"), ("bob.cpp", "ok"), ("cat.cpp", "ok")],
        )
        self.assertIn("marked on the whole program", self.warnings)
        chosen = self.check(
            "-m",
            "server",
            "stress",
            *KEYS,
            "class/ann.c",
            "class/bob.cpp",
            status=3,
            err="marked on",
        )
        self.assertIn("ann.c: crash", chosen)
        self.assertEqual(self.verdicts("functions", status=0), [("ann.c", "ok"), ("bob.c", "ok")])
        self.assertIn("is marked on its getMinCost", self.warnings)
        self.assertEqual(
            self.verdicts("layout=1922c", "functions", status=1),
            [("ann.c", "crash"), ("bob.c", "error")],
        )

    def test_a_function_alone_does_not_pass_among_whole_programs(self) -> None:
        program = solution("cities.cpp")
        self.hand_in({"ann.c": solution("function.c"), "bob.cpp": program, "cat.cpp": program})
        self.assertEqual(self.verdicts("class", status=1)[0], ("ann.c", "error"))
        self.check("-m", "server", "stress", *KEYS, "class", err="only getMinCost was tested")

    def test_a_tie_is_called_one(self) -> None:
        self.hand_in({"ann.c": SERVER, "bob.c": RIGHT})
        self.assertRegex(
            self.mark("class", status=1, form="text"),
            r"\Amarking the minecraft problem, though as many.*\n"
            r"ann.c: cannot be judged.*\n(  .*\n)?bob.c: ok",
        )


class Rows(ClassTest):
    def test_partial_credit(self) -> None:
        self.hand_in(
            {
                "all.c": RIGHT,
                "broken.py": BROKEN,
                "big.c": unless("height[1] > 1000000", "return 1"),
                "long.c": unless("n > 1000", "return 1"),
                "sample.c": unless("n == 7 && m == 6", "return 1"),
                "two.c": unless("n == 2 && height[1] < 100", "return 1"),
            }
        )
        rows = self.rows("layout=1709b", "class", status=3)
        self.assertEqual(
            {name: row["passed"] for name, row in rows.items()},
            {
                "all.c": GROUPS,
                "broken.py": [],
                "big.c": GROUPS[:2],
                "long.c": GROUPS[:3],
                "sample.c": GROUPS[1:],
                "two.c": ["sample", "large-values", "full-size"],
            },
        )

    def test_a_class_of_one_has_the_same_columns(self) -> None:
        self.hand_in({'=dee, "jr".c': RIGHT})
        header, row = csv.reader(io.StringIO(self.mark("class", status=0, form="csv")))
        self.assertEqual(",".join(header), HEADER)
        self.assertEqual(row[-3:-1], ['\'=dee, "jr".c', " ".join(GROUPS)])

    def test_the_tally(self) -> None:
        self.hand_in({"ann.c": RIGHT, "bob.py": BROKEN, "cat.c": SIGN, "dee.c": SIGN})
        self.assertRegex(
            self.mark("class", status=3, form="text"),
            r"\n\n1 of 4 passed\nthe others: wrong 2, compile-error 1\n"
            r"commonest causes: sign 2\ncommonest findings: .*leftward-only 2.*\n\Z",
        )

    def test_a_loop_and_a_flood_cost_the_others_nothing(self) -> None:
        self.hand_in(
            {
                "ann.c": unless("n > 1000", 'for (;;) puts("1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1")'),
                "bob.c": unless("n > 1000", "for (;;)"),
                "cat.c": RIGHT,
            }
        )
        self.assertEqual(
            self.verdicts("timeout=1", "class", status=3),
            [("ann.c", "bad-output"), ("bob.c", "timeout"), ("cat.c", "ok")],
        )

    @unittest.skipUnless(shutil.which("taskset"), "there is no taskset")
    def test_one_core_gives_the_same_rows(self) -> None:
        self.hand_in({"ann.c": SIGN, "bob.py": BROKEN, "cat.c": RIGHT, "dee/essay.pdf": "x"})
        core = str(min(os.sched_getaffinity(0)))
        alone = self.execute(
            ["taskset", "-c", core, PREFIXWALK, "--format", "csv", "stress", *KEYS, "class"]
        )
        self.assertEqual(alone.stdout, self.mark("class", status=1, form="csv"))

    def test_a_redirect_keeps_the_rows(self) -> None:
        self.hand_in({"ann.py": BROKEN, "bob/essay.pdf": "x"})
        self.check("--format", "csv", "-c", "stress class > marks.csv", status=1, err="1 of 2")
        self.assertEqual(len(self.read("marks.csv").splitlines()), 3)

    def test_progress(self) -> None:
        self.hand_in({"ann.py": BROKEN, "bob.py": "import time; time.sleep(99)"})
        terminal = Terminal(self, [PREFIXWALK, "stress", "layout=1709b", "timeout=60", "class"])
        self.assertIn("ann.py: compile error", terminal.until("marking... 1 of 2 done"))
        terminal.send("\x03")
        self.assertEqual(terminal.exit_status(), -signal.SIGINT)


class Gradebook(ClassTest):
    def gradebook(self) -> list[list[str]]:
        data = (self.folder / "marks.csv").read_bytes()
        self.assertEqual(data[:3], codecs.BOM_UTF8)
        return list(csv.reader(io.StringIO(data[3:].decode())))

    def test_a_row_for_each_student(self) -> None:
        self.hand_in(
            {
                "007/a.py": BROKEN,
                "=1+1/a.pdf": "x",
                'Zoë, "Z"/a.c': unless("n > 1000", "return 1"),
                "may-12/a.c": RIGHT,
            }
        )
        self.mark("layout=1709b", "marks=marks.csv", "reports=out", "class", status=1, form="text")
        header, *rows = self.gradebook()
        self.assertEqual(header, ["student", "score", "out_of", "verdict", "summary"])
        self.assertEqual(
            [row[:4] for row in rows],
            [
                ["'007", "0", "4", "compile-error"],
                ["'=1+1", "", "4", "error"],
                ['Zoë, "Z"', "3", "4", "crash"],
                ["'may-12", "4", "4", "ok"],
            ],
        )
        for name, *_, summary in rows:
            first_line = self.read(f"""out/{name.lstrip("'")}.txt""").splitlines()[0]
            self.assertEqual(summary[: len(first_line)], first_line)

    def test_where_it_may_not_go(self) -> None:
        self.hand_in({"ann.py": BROKEN, "bob.csv": "mine"})
        for keys, reason in (
            (["marks=out/marks.csv", "reports=out"], "among the reports"),
            (["marks=class/bob.csv"], "among the submissions"),
            (["marks=marks.xlsx"], "must end in .csv"),
            (["marks=missing/marks.csv"], "cannot write"),
        ):
            self.check("stress", *keys, "class", status=1, out="", err=reason)
        self.check("stress", "marks=marks.csv", SOLUTION, status=1, out="", err="for a class")
        self.assertEqual(sorted(os.listdir(self.folder)), ["class", "t m p"])
        self.assertEqual(self.read("class/bob.csv"), "mine")

    def test_it_replaces_only_an_earlier_gradebook(self) -> None:
        self.hand_in({"ann.py": BROKEN})
        for _ in range(2):
            self.mark("marks=marks.csv", "class", status=3)
        for text in ("student,grade\n", self.read("marks.csv").replace("\n", "\r\n")):
            self.write("marks.csv", text)
            self.check("stress", "marks=marks.csv", "class", status=1, out="", err="in the way")
            self.assertEqual((self.folder / "marks.csv").read_bytes(), text.encode())

    def test_a_cell_holds_at_most_1000_values(self) -> None:
        self.hand_in({f"{size}.c": unless(f"n >= {size}", "return 1") for size in (9, 1500)})
        shown = self.mark("layout=1709b", "class", status=3, form="csv")
        sizes = [len(row["values"].split()) for row in csv.DictReader(io.StringIO(shown))]
        self.assertEqual(sizes, [0, 9])


class Reports(ClassTest):
    def test_the_failing_test_lies_beside_the_report(self) -> None:
        name = "Ann O'Neil"
        self.hand_in({f"{name}/my work.c": SIGN, "bob/essay.pdf": "x"})
        self.mark("reports=out", "class", status=1)
        files = [f"{name}.in", f"{name}.out", f"{name}.txt", "bob.txt"]
        self.assertEqual(self.handed_out(), files)
        self.assertIn("only essay.pdf", " ".join(self.read("out/bob.txt").split()))
        report = self.read(f"out/{name}.txt")
        self.assertNotRegex(report, "export|testset|prefixwalk")

        shutil.copy(self.folder / f"out/{name}.in", self.folder)
        for text, is_right in ((SIGN, False), (RIGHT, True)):
            self.write("my work.c", text)
            run = self.shell(report.splitlines()[-1])
            self.assertEqual(run.returncode, 0, run.stderr)
            self.assertEqual(run.stdout == self.read(f"out/{name}.out"), is_right)

        self.hand_in({f"{name}/my work.c": RIGHT})
        self.mark("reports=out", "class", status=1)
        self.assertEqual(self.handed_out(), files[2:])

    def test_only_its_own_files_are_replaced(self) -> None:
        self.hand_in({"ann/a.py": BROKEN, "bob/b.py": BROKEN})
        for name in ("bob.txt", "bob.in", "bob.out"):
            self.write(f"out/{name}", "mine")
            self.check("stress", "reports=out", "class", status=1, out="", err=f"out/{name} is in")
            self.assertEqual(os.listdir(self.folder / "out"), [name])
            os.rename(self.folder / "out" / name, self.folder / "kept")
        self.write("out/notes.txt", "mine")
        for _ in range(3):
            self.mark("reports=out", "class", status=3)
        self.write("out/ann.txt", self.read("out/ann.txt") + "See me.")
        self.check("stress", "reports=out", "class", status=1, out="", err="out/ann.txt is in")
        self.assertIn("See me.", self.read("out/ann.txt"))
        self.assertEqual(self.handed_out(), ["ann.txt", "bob.txt", "notes.txt"])

    def test_a_report_names_no_folder_of_ours(self) -> None:
        self.write(
            "my class/ann/src/main.c", '#include "util.h"\nint main(void) { return 1 /x/y; }'
        )
        self.write("my class/ann/src/util.h", "#include <stdio.h>\nint printf;")
        self.write("my class/bob.py", "import json; json.loads('')")
        rows = self.rows("reports=out", str(self.folder / "my class"), status=3)
        self.assertIn("ann/src/main.c", self.read("out/ann.txt"))
        self.assertIn("JSONDecodeError", self.read("out/bob.py.txt"))
        for text in (
            self.read("out/ann.txt"),
            self.read("out/bob.py.txt"),
            *(row["summary"] for row in rows.values()),
        ):
            self.assertNotRegex(text.replace("1 /x/y", ""), r"""class/|(?<![\w.])/\w+/""")

    def test_files_of_one_name(self) -> None:
        self.hand_in({"ann/main.py": BROKEN, "bob/main.py": "if"})
        self.assertEqual(
            list(self.rows("reports=out", "class/ann/main.py", "class/bob/main.py", status=3)),
            ["ann/main.py", "bob/main.py"],
        )
        self.assertEqual(self.handed_out(), ["ann_main.py.txt", "bob_main.py.txt"])

    def test_nobody_gets_the_report_of_another(self) -> None:
        self.hand_in({"a_b/c.py": BROKEN, "a/b_c.py": BROKEN, "d/c.py": BROKEN})
        self.check(
            "stress",
            "reports=out",
            "class/a_b/c.py",
            "class/a/b_c.py",
            "class/d/c.py",
            status=1,
            out="",
            err="would have one name",
        )
        self.assertFalse((self.folder / "out").exists())
        os.rename(self.folder / "class/a", self.folder / "class/e")
        self.rows("reports=out", "class/a_b/c.py", "class/e/b_c.py", "class/d/c.py", status=3)
        self.assertEqual(len(self.handed_out()), 3)

    def test_no_submission_is_overwritten(self) -> None:
        self.hand_in({"ann.py": BROKEN, "ann.py.txt": "mine", "bob/bob.txt": "mine"})
        for words in (
            ("reports=class", "class"),
            ("reports=class/new", "class"),
            ("reports=class", "class/ann.py"),
            ("reports=class/bob", "class/ann.py", "class/bob"),
        ):
            self.check("stress", *words, status=1, err="among the submissions", out="")
        self.check("--safe", "stress", "reports=out", "class", status=1, err="--safe refuses")
        self.assertEqual(sorted(os.listdir(self.folder / "class")), ["ann.py", "ann.py.txt", "bob"])
        (self.folder / "out").mkdir()
        (self.folder / "out/bob.txt").symlink_to("../class/bob/bob.txt")
        self.check("stress", "reports=out", "class", status=1, out="", err="out/bob.txt is in")
        self.assertEqual(
            (self.read("class/ann.py.txt"), self.read("class/bob/bob.txt")), ("mine", "mine")
        )

    def test_what_is_finished_stands_after_ctrl_c(self) -> None:
        self.hand_in({"ann.py": BROKEN, "bob.py": "import time; time.sleep(99)"})
        process = self.start(
            "--format",
            "csv",
            "-c",
            "stress layout=1709b rounds=0 timeout=60 reports=out marks=m.csv class > marks.csv",
            stderr=subprocess.DEVNULL,
        )
        self.wait_for((self.folder / "out/ann.py.txt").exists)
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(), -signal.SIGINT)
        self.assertEqual(
            [row["student"] for row in csv.DictReader(io.StringIO(self.read("marks.csv")))],
            ["ann.py"],
        )
        self.assertEqual(self.handed_out(), ["ann.py.txt"])
        self.assertEqual(sorted(os.listdir(self.folder)), ["class", "marks.csv", "out", "t m p"])


class Several(ClassTest):
    def setUp(self) -> None:
        super().setUp()
        self.hand_in({"README": "", "a.c": SIGN, "b.py": BROKEN, 'c "3".c': SERVER})
        built = self.execute(["cc", "-DONLINE_JUDGE", "-o", "class/d", self.source("falls.c")])
        self.assertEqual(built.returncode, 0, built.stderr)

    def source(self, name: str, *changes: str) -> str:
        self.write(name, solution(name, *changes))
        return name

    def test_a_line_each(self) -> None:
        shown = self.check("-c", "stress rounds=0 timeout=60 class/*", status=3)
        self.assertEqual(
            shown.splitlines()[:7],
            [
                "class/README: cannot be judged: README is not a program, nor source code that "
                "can be marked",
                'class/a.c: wrong answer on test "sample" as 1709b: sign '
                "(step-costs, leftward-only, negative)",
                "class/b.py: compile error",
                'class/c "3".c: ok as getMinCost',
                "class/d: ok as 1709b",
                "",
                "2 of 5 passed",
            ],
        )

    def test_as_data(self) -> None:
        first, second = self.rows("class/b.py", "class/d", status=3).values()
        self.assertIn("SyntaxError", self.warnings)
        self.assertEqual(
            (first["verdict"], first["findings"], first["program"]),
            ("compile-error", [], "class/b.py"),
        )
        self.assertEqual(
            list(second.items())[:4],
            [("verdict", "ok"), ("program", "class/d"), ("student", "d"), ("passed", GROUPS)],
        )
        self.assertRegex(
            self.mark("class/b.py", "class/d", status=3, form="csv"),
            (
                rf"\A{HEADER}\ncompile-error,,,,,,,,,,class/b.py,b.py,,.+\n"
                rf"ok,,,,,,,,,1709b,class/d,d,{' '.join(GROUPS)},.+\n\Z"
            ),
        )

    def test_one_error_does_not_hold_up_the_rest(self) -> None:
        self.write("class/0.c", b"\0\1")
        self.assertRegex(
            self.mark("class/0.c", "class/b.py", status=1, form="text"),
            r"\Aclass/0.c: cannot be judged: .+\n(  .*\n)?class/b.py: compile error\n",
        )
        self.assertIn("1 of 2 solutions could not be judged", self.warnings)
        self.assertRegex(
            self.mark("class/0.c", "class/0.c", status=1),
            r'\A({"verdict":"error","program":"class/0.c",.*\n){2}\Z',
        )
        self.assertIn(
            "\nerror,,,,,,,,,,class/0.c,0.c,,",
            self.mark("class/0.c", "class/b.py", status=1, form="csv"),
        )

    def test_a_file_that_is_no_solution_leaves_the_status_alone(self) -> None:
        self.assertEqual(
            self.verdicts("class/README", 'class/c "3".c', status=0),
            [("README", "error"), ('c "3".c', "ok")],
        )
        self.write("a.zip", "PK")
        self.assertEqual(list(self.rows("a.zip", "class/README", status=1)), ["a.zip", "README"])

    def test_a_missing_compiler_holds_up_nobody(self) -> None:
        self.write("class/e.cpp", "#include <bits/stdc++.h>")
        self.environment["PATH"] = self.python_folder
        self.assertEqual(
            self.verdicts("class/e.cpp", "class/b.py", status=1),
            [("e.cpp", "error"), ("b.py", "compile-error")],
        )

    def test_a_warning_names_its_file(self) -> None:
        self.mark(self.source("falls.c", "%lld", "%I64d"), "class/b.py", status=3)
        self.assertRegex(self.warnings, r"falls.c:(\d+:)? warning: .*%I64d")

    def test_the_run_bit_does_not_matter(self) -> None:
        for name in ("a.py", "b.py"):
            self.write(name, "#!/usr/bin/env python3\n" + BROKEN)
            (self.folder / name).chmod(0o755)
        self.assertEqual(
            self.verdicts("./a.py", "./b.py", status=3),
            [("a.py", "compile-error"), ("b.py", "compile-error")],
        )

    def test_a_ready_program_is_contained_even_if_it_comes_first(self) -> None:
        self.write("other/a", f"#!/bin/sh\necho > '{self.folder}/trace'\n")
        self.write("other/b.py", BROKEN)
        (self.folder / "other/a").chmod(0o755)
        for words in (["other"], ["other/a", "other/b.py"]):
            self.assertEqual(list(self.rows(*words, status=3)), ["a", "b.py"])
            self.assertFalse((self.folder / "trace").exists())
        self.mark("contain=no", "other", status=3)
        self.assertTrue((self.folder / "trace").exists())


run_with_tools_for(".c")
