"""Worksheets, lessons and typed notation, without a terminal."""

import csv
import hashlib
import json
import re
import unittest

from support import LOAD, SOURCE, ProgramTest

MODELS = ("minecraft", "server")
RELEASED = """load show arrays use generate set sort undo redo model base ties format query queries solve
    compare verify path explain prefix plot walk next back check stress export testset run expect save
    echo history demo prev stop help quit""".split()


class Practice(ProgramTest):
    def data(self, *keys: str, model: str = "minecraft", form: str = "json") -> str:
        return self.check("-m", model, "--format", form, "practice", *keys)

    def test_fields(self) -> None:
        items = [json.loads(line) for line in self.data("seed=ada").splitlines()]
        self.assertEqual([item["kind"] for item in items], 2 * ["step"] + 2 * ["cell"] + 3 * ["query"] + ["edit"])
        self.assertEqual(list(items[0]), "number kind model first values from to question".split())
        self.assertEqual(list(items[2]), "number kind model first values question".split())
        rows = list(csv.DictReader(self.data("seed=ada", "key=yes", form="csv").splitlines()))
        self.assertEqual([row["question"] for row in rows], [item["question"] for item in items])
        self.assertEqual((list(rows[2])[-1], rows[2]["from"]), ("answer", ""))

    def test_a_seed_gives_the_same_set_in_every_release(self) -> None:
        for model, digest in (("minecraft", "c4e70f6971ae"), ("server", "39b27929594f")):
            items = map(json.loads, self.data("seed=Zoë", "count=24", "key=yes", model=model).splitlines())
            facts = [(item["values"], item.get("from"), item.get("to"), item["answer"]) for item in items]
            self.assertEqual(hashlib.sha256(json.dumps(facts).encode()).hexdigest()[:12], digest)

    def test_a_new_set_says_its_seed(self) -> None:
        sheets = [self.check("practice") for _ in range(3)]
        self.assertGreater(len(set(sheets)), 1)
        self.check("practice", re.findall(r"seed=\d+", sheets[0])[0], out=sheets[0])
        first = json.loads(self.data().splitlines()[0])
        self.assertEqual(first, {**json.loads(self.data(f"seed={first['seed']}").splitlines()[0]), "seed": first["seed"]})

    def test_the_key_follows_the_same_sheet(self) -> None:
        for model in MODELS:
            sheet = self.check("-m", model, "practice", "seed=ada")
            self.assertRegex(sheet, r"\n8\. If ")
            self.assertNotRegex(sheet, r"(?m)^  (damage|cost|closest) |[<>v]-|-[<>]")
            with_key = self.check("-m", model, "practice", "seed=ada", "key=yes")
            self.assertTrue(with_key.startswith(sheet + "\nAnswers\n1. "), with_key)

    def test_bad_keys(self) -> None:
        for key, message in (("count=0", "from 1 to 100"), ("seed=", "a seed is a word"),
                             ("seed=" + 300 * "x", "1 to 200 bytes")):
            self.check("practice", key, status=1, out="", err=message)


class Lessons(ProgramTest):
    def test_ask_reads_nothing(self) -> None:
        shown = self.check(text=f"{LOAD}\nask 3 7\nexpect 8\nask a[3] - a[4]\nquery 1 7\n")
        self.assertRegex(shown, r"(?s)column 7\?\nThe answer is 8\n.*a\[3\] - a\[4\] = 9 - 6 = 3\n10\n\Z")

    def test_every_line_of_build_can_be_typed_back(self) -> None:
        for start in (LOAD, "load -5 -9 3", "model server\nload 2 5 6 9 11", "base 0\nload 7",
                      *(f"ties {rule}\nmodel server\nload 1 3 5 9" for rule in ("left", "right", "both", "neither"))):
            for row in ("right", "left"):
                lines = self.check(text=f"{start}\nbuild {row}").splitlines()
                cells = json.loads(self.check("--format", "json", text=f"{start}\nprefix"))[row]
                self.check(text="\n".join([start, *lines]), out="".join(f"{cell}\n" for cell in cells))

    def test_no_row_is_shown_before_it_is_introduced(self) -> None:
        for lesson in ("tour", "mistakes", *MODELS):
            first = next(line for line in self.execute(["prefixwalk", "demo", lesson]).stdout.splitlines() if "right[" in line)
            self.assertTrue(first.startswith("|"), first)

    def test_a_models_lesson_ends_on_a_solution_that_passes(self) -> None:
        for model in MODELS:
            path = SOURCE / f"docs/examples/{model}.c"
            ending = "".join(f"|  {line}".rstrip() + "\n" for line in path.read_text().splitlines())
            self.assertTrue(self.check("demo", model).endswith(ending), model)
            result = self.execute(["prefixwalk", "--format", "json", "stress", "timeout=60", str(path)])
            self.assertEqual((result.returncode, result.stdout), (0, '{"verdict":"ok"}\n'), result.stderr)


class Typing(ProgramTest):
    def test_notation_needs_no_command(self) -> None:
        self.check(text=f"{LOAD}\nright[7] - right[3]\nexpect 8\na[4] = 13\na[5]=-2;\nA[4] + a[5]\nleft[1]",
                   out="8\n11\n0\n")
        self.check(text=f"{LOAD}\n a[9] = 1", status=1, err="2:4: error: column 9 is out of range")
        for data in ("a[3] = {1, 2, 3}", "a[] = [1, 2]", "a[2] = 1, 2"):
            self.check("-c", data, status=1, err="looks like data")

    def test_hints(self) -> None:
        for line, hint in (("1 7", "'query 1 7'"), ("1 7", "'load'"), ("q 1 7", "mean 'query'"),
                           ("q", "mean 'quit'"), ("server", "mean 'model server'"),
                           ("max(0, a[3])", "put 'print'"), ("3+4", "put 'print'"), ("rigth[3]", "put 'print'"),
                           ("1e+9 +5", "put 'load'"), ("a = [1, 2]", "put 'load'"), ("a[3] > a[4]", "no comparisons")):
            self.check("-c", line, status=1, err=hint)

    def test_our_own_prompts_are_dropped(self) -> None:
        self.check(text=f"minecraft> {LOAD}\nserver> query 1 7\nminecraft 3/12> a[2]\nminecraft>\n", out="10\n8\n")

    def test_a_new_command_turns_no_data_into_a_script(self) -> None:
        commands = re.findall(r"(?m)^  ([a-z]+)", self.check("help", "commands"))
        titles = [name for name in commands if name not in RELEASED]
        self.assertGreater(len(titles), 10)
        for title in (*titles, *map(str.title, titles), "Point", "Beach", "Task", "Router"):
            for table in (f"{title}\n5\n3\n", f"{title}\theight\n1\t5\n2\t3\n"):
                self.write("table", table)
                self.check("table", "-c", "show", out="5 3\n")
        self.write("route", "5 3\n")
        self.check("route", "-c", "show", out="5 3\n")

    def test_a_script_may_start_with_a_new_command(self) -> None:
        self.check(text="print 2 + 3\n", out="5\n")
        self.check(text="# Hello.\npause\n\nprint 1\nexpect 1\n", out="1\n")


unittest.main()
