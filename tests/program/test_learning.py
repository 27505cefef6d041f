"""Worksheets, lessons and typed notation, without a terminal."""

import csv
import hashlib
import itertools
import json
import random
import re
import shutil
import sys
import unittest
from typing import Any

from support import LOAD, SAMPLE, SAMPLE_ANSWERS, SOURCE, ProgramTest

MODELS = ("minecraft", "server")
TOPICS = ("routes", "rows", "sums")
COMPILERS = [
    words for words in (["cc", "-std=c11", "-xc"], ["c++", "-xc++"]) if shutil.which(words[0])
]


def step_cost(model: str, values: list[int], start: int, end: int) -> int:
    if model == "minecraft":
        return max(0, values[start] - values[end])
    distances = [abs(value - values[start]) for i, value in enumerate(values) if i != start]
    gap = abs(values[end] - values[start])
    return 1 if gap == min(distances) else gap


def route_cost(model: str, values: list[int], start: int, end: int) -> int:
    way = 1 if start < end else -1
    return sum(step_cost(model, values, i, i + way) for i in range(start, end, way))


def work_out(item: dict[str, Any]) -> int:
    """The answer to a question, from its wording and its values alone."""
    model, values, text = item["model"], list(item["values"]), item["question"]
    numbers = [int(number) for number in re.findall(r"-?\d+", text)]
    places = [number - item["first"] for number in numbers]
    if item["kind"] == "range":
        return int(sum(values[places[0] : places[-1] + 1]))
    if item["kind"] in ("cell", "fill"):
        return route_cost(model, values, *((0, places[0]) if "right[" in text else (places[0], 0)))
    if "What is that of" in text:
        assert values[places[0]] == numbers[1] and abs(places[0] - places[2]) == 1
        return int(values[places[2]])
    if item["kind"] == "edit":
        values[places[0]] = numbers[1]
    return route_cost(model, values, *places[-2:])


class Practice(ProgramTest):
    def data(self, *keys: str, model: str = "minecraft", form: str = "json") -> str:
        return self.check("-m", model, "--format", form, "practice", *keys)

    def items(self, *keys: str, model: str = "minecraft", start: str = "") -> list[dict[str, Any]]:
        shown = self.check(
            "-m", model, "--format", "json", "-c", start, "practice", "key=yes", *keys
        )
        return [json.loads(line) for line in shown.splitlines()]

    def test_fields(self) -> None:
        items = [json.loads(line) for line in self.data("seed=ada").splitlines()]
        self.assertEqual(
            [item["kind"] for item in items], 2 * ["step"] + 2 * ["cell"] + 3 * ["query"] + ["edit"]
        )
        self.assertEqual(list(items[0]), "number kind model first values from to question".split())
        self.assertEqual(list(items[2]), "number kind model first values question".split())
        rows = list(csv.DictReader(self.data("seed=ada", "key=yes", form="csv").splitlines()))
        self.assertEqual([row["question"] for row in rows], [item["question"] for item in items])
        self.assertEqual((list(rows[2])[-1], rows[2]["from"]), ("answer", ""))

    def test_a_seed_gives_the_same_set_in_every_release(self) -> None:
        for model, digest in (("minecraft", "c4e70f6971ae"), ("server", "39b27929594f")):
            items = map(
                json.loads, self.data("seed=Zoë", "count=24", "key=yes", model=model).splitlines()
            )
            facts = [
                (item["values"], item.get("from"), item.get("to"), item["answer"]) for item in items
            ]
            self.assertEqual(hashlib.sha256(json.dumps(facts).encode()).hexdigest()[:12], digest)

    def test_so_does_a_seed_of_any_topic_and_size(self) -> None:
        for topic, digest in (
            ("routes", "604bebf76f1a"),
            ("rows", "d9f16d09135f"),
            ("sums", "a3c77fa5477a"),
        ):
            facts = [
                (item["values"], re.findall(r"\d+", item["question"]), item["answer"])
                for model in MODELS
                for count in (1, 3, 8, 13, 100)
                for item in self.items(
                    f"topic={topic}", f"seed=s{count}", f"count={count}", model=model
                )
            ]
            self.assertEqual(
                hashlib.sha256(json.dumps(facts).encode()).hexdigest()[:12], digest, topic
            )

    def test_rows_need_the_rows(self) -> None:
        for model, seed in itertools.product(MODELS, range(10)):
            items = self.items("topic=rows", f"seed={seed}", model=model)
            self.assertEqual({item["kind"] for item in items}, {"lookup", "fill", "recover"})
            self.assertEqual(
                {item["from"] < item["to"] for item in items if item["kind"] == "lookup"},
                {True, False},
            )
            for item in items:
                places = range(len(item["values"]))
                self.assertEqual(list(item)[-3:], ["answer", "right", "left"])
                self.assertEqual(
                    item["right"], [route_cost(model, item["values"], 0, i) for i in places]
                )
                self.assertEqual(
                    item["left"], [route_cost(model, item["values"], i, 0) for i in places]
                )
                self.assertEqual(item["answer"], work_out(item))
                self.assertEqual(
                    (item["right"] + item["left"]).count(item["answer"]), item["kind"] == "fill"
                )
            sheet = self.check("-m", model, "practice", "topic=rows", f"seed={seed}")
            for item, shown in zip(items, sheet.split("Answer:")):
                self.assertEqual(
                    bool(re.search(r"(?m)^  (height|capacity) ", shown)), item["kind"] == "fill"
                )
                self.assertEqual(" ?" in shown, item["kind"] == "fill")

    def test_sums_are_asked_from_the_row(self) -> None:
        for model in MODELS:
            sheet = self.check("-m", model, "practice", "topic=sums", "seed=ada", "count=20")
            rows = [list(map(int, row.split())) for row in re.findall(r"(?m)^  sum\[\](.*)", sheet)]
            items = self.items("topic=sums", "seed=ada", "count=20", model=model)
            self.assertEqual(rows, [[0, *itertools.accumulate(item["values"])] for item in items])
            self.assertEqual(rows, [[0, *item["sum"]] for item in items])
            self.assertEqual([item["answer"] for item in items], list(map(work_out, items)))
            self.assertNotRegex(sheet, "height|capacit|damage")

    def test_an_array_of_ones_own(self) -> None:
        for model, values in (
            ("minecraft", [10, 8, 9, 6, 8, 12, 7]),
            ("server", [2, 5, 6, 9, 11]),
            ("minecraft", [(-3) ** i for i in range(16, 36)]),
        ):
            for topic, base in itertools.product(TOPICS, "01"):
                start = f"base {base}\nload {' '.join(map(str, values))} name=mine\nload 1 2"
                items = self.items(
                    "array=mine", f"topic={topic}", "seed=1", model=model, start=start
                )
                self.assertEqual(len({item["question"] for item in items}), 8)
                for item in items:
                    self.assertEqual(
                        (item["values"], item["first"], item["answer"]),
                        (values, int(base), work_out(item)),
                    )
        sheet = self.check("-c", start, "practice", "array=mine", "count=1")
        self.assertEqual(
            " ".join(re.findall(r"(?m)^  height(.*)", sheet)).split(), list(map(str, values))
        )

    def test_an_array_that_will_not_do(self) -> None:
        for start, key, message in (
            ("load 1 2 4 8", "", "too short"),
            ("generate random 21", "", "too long to print"),
            (f"{LOAD} name=other", "", "no array named 'main'"),
            (f"{LOAD}\nmodel server", "", "error: capacities must ascend"),
            (LOAD, "count=100", "too few different"),
            ("load 5 5 5 5 5", "", "too flat"),
            ("load 1 2 3 4 5", "topic=rows", "too few"),
            ("load" + 10 * " 1e18", "topic=sums", "past the limit"),
        ):
            self.check(
                "-c", start, "-c", f"practice array=main {key}", status=1, out="", err=message
            )

    def test_a_sheet_has_room_and_its_key_comes_alone(self) -> None:
        for topic in TOPICS:
            sheet, whole, key = (
                self.check("practice", f"topic={topic}", "seed=ada", f"key={key}")
                for key in ("no", "yes", "only")
            )
            self.assertRegex(sheet, r"(?m)^Name: _+$")
            self.assertEqual(sheet.count("\n\n\n\n   Answer: __"), 8)
            self.assertEqual(key, sheet.splitlines(keepends=True)[0] + whole[len(sheet) :])
        self.assertEqual(
            self.data("seed=ada", "count=1", "key=only"), '{"number":1,"answer":3,"seed":"ada"}\n'
        )

    def test_the_printed_line_gives_the_sheet_back(self) -> None:
        for seed in (
            "Zoë",
            "'Ada  Lovelace '",
            '"O\'Brien"',
            "'a\"b\\'",
            "'#1'",
            "'[x]'",
            "'ab=c d'",
            "'>'",
        ):
            sheet = self.check("-c", f"practice topic=rows count=2 seed={seed}")
            self.check("-c", "practice " + sheet.splitlines()[0].partition(", ")[2], out=sheet)
        for seed in ("ada\r", "a\tb", "\x1b[1m", "\ufeffada"):
            self.check("practice", f"seed={seed}", status=1, out="", err="control character")

    def test_a_new_set_says_its_seed(self) -> None:
        sheets = [self.check("practice") for _ in range(3)]
        self.assertGreater(len(set(sheets)), 1)
        self.check("practice", re.findall(r"seed=\d+", sheets[0])[0], out=sheets[0])
        first = json.loads(self.data().splitlines()[0])
        self.assertEqual(
            first,
            {
                **json.loads(self.data(f"seed={first['seed']}").splitlines()[0]),
                "seed": first["seed"],
            },
        )

    def test_the_key_follows_the_same_sheet(self) -> None:
        for model in MODELS:
            sheet = self.check("-m", model, "practice", "seed=ada")
            self.assertRegex(sheet, r"\n8\. If ")
            self.assertNotRegex(sheet, r"(?m)^  (damage|cost|closest) |[<>v]-|-[<>]")
            with_key = self.check("-m", model, "practice", "seed=ada", "key=yes")
            self.assertTrue(with_key.startswith(sheet + "\nAnswers\n1. "), with_key)

    def test_bad_keys(self) -> None:
        for key, message in (
            ("count=0", "from 1 to 100"),
            ("seed=", "a seed is a word"),
            ("seed=" + 300 * "x", "1 to 200 bytes"),
        ):
            self.check("practice", key, status=1, out="", err=message)


class Sums(ProgramTest):
    def test_every_cell_follows_every_edit(self) -> None:
        chance = random.Random(1)
        values = [chance.randint(-(10**16), 10**16) for _ in range(70)]
        lines, expected = ["load " + " ".join(map(str, values))], ""
        for _ in range(200):
            place, value = chance.randrange(len(values)), chance.randint(-99, 99)
            edit = chance.choice(["set", "set", "set", "insert", "undo"])
            lines.append(
                f"insert {place + 1} {value}" if edit == "insert" else f"set {place + 1} {value}"
            )
            if edit == "undo":
                lines.append("undo")
            else:
                values[place : place + (edit == "set")] = [value]
            count = chance.randint(0, len(values))
            lines.append(f"print sum[{count}]")
            expected += f"{sum(values[:count])}\n"
        self.check(text="\n".join(lines), out=expected)

    def test_explain_agrees_with_adding_up(self) -> None:
        chance = random.Random(2)
        for base, length in itertools.product((0, 1), (1, 2, 7, 40)):
            values = [chance.randint(-99, 99) for _ in range(length)]
            ranges = [(chance.randrange(length), chance.randrange(length)) for _ in range(20)]
            shown = self.check(
                text=f"base {base}\nload {' '.join(map(str, values))}\n"
                + "".join(f"explain sum {one + base} {other + base}\n" for one, other in ranges)
            )
            self.assertEqual(
                re.findall(r"sum\[(\d+)\] - sum\[(-?\d+)\] = \S+ - \S+ = (-?\d+)", shown),
                [
                    (str(high + base), str(low + base - 1), str(sum(values[low : high + 1])))
                    for low, high in map(sorted, ranges)
                ],
            )

    def test_the_row_is_data_too(self) -> None:
        start = "load 3 6 5 2\nprefix sum 2 3\n"
        self.check("--format", "json", text=start, out='{"first":2,"values":[6,5],"sum":[9,14]}\n')
        self.check("--format", "csv", text=start, out="index,value,sum\n2,6,9\n3,5,14\n")

    def test_any_array_will_do(self) -> None:
        start = "model server\nload 5 -9 5\n"
        self.check(text=start + "print sum[-1]\nsum[2] - sum[0]", out="0\n-4\n", err="must ascend")
        self.assertIn(
            "= 5 + (-9) = -4", self.check(text=start + "build sum 0\nnext", err="must ascend")
        )
        self.assertIn("The answer is -4", self.check(text=start + "ask sum 1 2", err="must ascend"))
        self.check(text=start + "print sum[-2]", status=1, err="sum[] goes from -1 to 2")

    def test_it_is_exact_or_refused(self) -> None:
        for sign in ("", "-"):
            start = "load" + 11 * f" {sign}1e18" + "\n"
            self.check(text=start + "print sum[9]", out=f"{sign}{9 * 10 ** 18}\n")
            self.check(
                text=start + "print sum[1]\nset 2 0\nset 3 0\nprint sum[11]",
                out=f"{sign}{10 ** 18}\n{sign}{9 * 10 ** 18}\n",
            )
            self.assertIn(
                f"= {sign}{10 ** 18}\n",
                self.check(text=start + "explain sum 9 9 > a.svg\nexplain sum 9 9"),
            )
            for line in (
                "print sum[10]",
                "build sum",
                "build sum 10",
                "build sum 9\nnext",
                "ask sum[11]",
                "ask sum 2 10",
                "explain sum 2 10",
                "prefix sum",
            ):
                self.check(text=start + line, status=1, err="at sum[10]")


class Code(ProgramTest):
    def loops(self, language: str) -> list[tuple[str, str, str]]:
        """Each loop that `build` can show, with its row's name and the cells that it fills."""
        found = []
        for start in (
            LOAD,
            "load -5 3000000000 -9",
            "load 7",
            "model server\nload 2 5 6 9 11",
            *(
                f"ties {rule}\nmodel server\nload 1 3 5 9 13"
                for rule in ("left", "right", "both", "neither")
            ),
        ):
            for base, row in itertools.product((0, 1), ("right", "left", "sum")):
                lines = self.check(
                    text=f"base {base}\n{start}\nbuild {row} language={language}"
                ).splitlines()
                begin = next(i for i, line in enumerate(lines) if not line.startswith(" "))
                cells = [
                    line.partition("#")[0].split()[-1] for line in lines[:begin] if "] = " in line
                ]
                cells = cells[row == "sum" :]
                name = re.findall(r"(\w+)\[i\] =", "".join(lines))[0]
                found.append(("\n".join(lines[begin:]), name, " ".join(base * ["0"] + cells)))
        return found

    def test_every_loop_runs_in_python(self) -> None:
        loops = self.loops("python")
        self.write(
            "loops.py",
            "".join(
                f"exec({code!r}, names := {{}}); print(*names[{name!r}])\n"
                for code, name, _ in loops
            ),
        )
        result = self.execute([sys.executable, "loops.py"])
        self.assertEqual(
            result.stdout.splitlines(), [cells for _, _, cells in loops], result.stderr
        )

    def compile(self, compiler: list[str], code: str) -> None:
        habit = "#include <iostream>\nusing namespace std;\n" if compiler[0] == "c++" else ""
        self.write("code", habit + code)
        result = self.execute([*compiler, "code", "-o", "program"])
        self.assertEqual(result.returncode, 0, result.stderr)

    def test_every_loop_runs_in_c_and_cxx(self) -> None:
        loops = self.loops("c")
        blocks = [
            f"{{\n{code}\nfor (int i = 0; i < {len(cells.split())}; i++)\n"
            f'printf(" %lld", {name}[i]);\nputs("");}}'
            for code, name, cells in loops
        ]
        for compiler in COMPILERS:
            self.compile(compiler, "#include <stdio.h>\nint main(void) {" + "".join(blocks) + "}")
            self.assertEqual(
                self.execute(["./program"]).stdout.splitlines(),
                [f" {cells}" for _, _, cells in loops],
            )

    def test_the_loop_is_shown_only_on_request(self) -> None:
        self.assertNotIn("for ", self.check(text=f"{LOAD}\nbuild right 3\nnext\nbuild right"))
        shown = self.check(text=f"{LOAD}\nbuild right 3 language=c\nnext")
        self.assertEqual(shown.count("for (int i"), 2)
        self.write("talk.pw", f"{LOAD}\nbuild right 3\n")
        self.assertNotIn("for ", self.check("demo", "talk.pw"))
        for talk in ("talk.pw", "sums"):
            self.assertIn("for (int i", self.check("demo", talk, "language=c"))
            self.assertIn("for i in", self.check("demo", talk, "language=python"))

    def test_a_long_array_is_cut_so_that_its_loop_runs(self) -> None:
        shown = self.check(text="generate random 1000\nbuild left 900 language=python\nnext")
        self.write("loop.py", shown[shown.rindex("\na = [") :])
        self.assertIn("cut from 1000", self.read("loop.py"))
        self.assertEqual(self.execute([sys.executable, "loop.py"]).returncode, 0)

    def test_a_models_lesson_ends_on_a_solution_that_passes(self) -> None:
        for model, (language, ending) in itertools.product(MODELS, (("c", "c"), ("python", "py"))):
            path = SOURCE / f"docs/examples/{model}.{ending}"
            shown = self.check("demo", model, f"language={language}")
            self.assertTrue(shown.endswith("\n\n" + path.read_text()), path)
            self.assertEqual("for (int i" in shown, language == "c")
            result = self.execute(
                ["prefixwalk", "--format", "json", "stress", "timeout=60", "rounds=10", str(path)]
            )
            self.assertEqual(
                (result.returncode, result.stdout), (0, '{"verdict":"ok"}\n'), result.stderr
            )

    def test_the_solutions_in_c_are_cxx_too(self) -> None:
        for compiler in COMPILERS:
            self.compile([*compiler, "-c"], (SOURCE / "docs/examples/server.c").read_text())
            self.compile(compiler, (SOURCE / "docs/examples/minecraft.c").read_text())
            self.assertEqual(self.execute(["./program"], SAMPLE).stdout, SAMPLE_ANSWERS)


class Lessons(ProgramTest):
    def test_ask_reads_nothing(self) -> None:
        shown = self.check(text=f"{LOAD}\nask 3 7\nexpect 8\nask a[3] - a[4]\nquery 1 7\n")
        self.assertRegex(
            shown, r"(?s)column 7\?\nThe answer is 8\n.*a\[3\] - a\[4\] = 9 - 6 = 3\n10\n\Z"
        )

    def test_a_question_shows_the_values_that_it_needs(self) -> None:
        values = [100 + i * i for i in range(25)]
        for model, question, low, high in (
            ("minecraft", "4 22", 4, 22),
            ("minecraft", "sum 22 4", 4, 22),
            ("minecraft", "left[24]", 0, 24),
            ("minecraft", "a[1] + a[23]", 0, 24),
            ("server", "4 22", 3, 22),  # the server behind the start may be its closest
            ("server", "22 4", 4, 23),
        ):
            load = f"model {model}\nbase 0\nload {' '.join(map(str, values))}"
            shown = self.check(text=f"{load}\nask {question}")
            rows = " ".join(re.findall(r"(?m)^  (?:height|capacity|value) (.*)", shown))
            self.assertEqual(list(map(int, rows.split())), values[low : high + 1], shown)
        self.assertRegex(shown, r"left\[4\] = \d+ +left\[22\] = \d+\nWhat is")

    def test_on_a_long_array_it_shows_the_cells_that_it_needs(self) -> None:
        for question, *cells in (
            ("10 900", "right[10] = 5", "right[900] = 450", "left[10] = 4", "left[900] = 449"),
            ("sum 10 900", "sum[9] = 5", "sum[900] = 450"),
            ("right[900]", "right[899] = 449", " 899 ", " 900 "),
            ("a[3] + cost(10, 900) + n", "a[3] = 1", "right[900] = 450", "n = 1000"),
        ):
            shown = self.check(text=f"load{' 1 0' * 500}\nask {question}").partition("What is")[0]
            self.assertLess(len(shown.splitlines()), 8)
            for cell in cells:
                self.assertIn(cell, shown)

    def test_next_says_that_a_build_has_ended(self) -> None:
        self.check(
            text=f"{LOAD}\nbuild left 2\nquery 1 3\nnext", status=1, err="'build left INDEX'"
        )

    def test_a_question_may_use_cost_and_n(self) -> None:
        self.check(text=f"{LOAD}\nask cost(2,7)", out=self.check(text=f"{LOAD}\nask 2 7"))
        self.assertIn("cost(2,7) + n = 8 + 7 = 15", self.check(text=f"{LOAD}\nask cost(2,7) + n"))

    def test_every_line_of_build_can_be_typed_back(self) -> None:
        for start in (
            LOAD,
            "load -5 -9 3",
            "model server\nload 2 5 6 9 11",
            "base 0\nload 7",
            *(
                f"ties {rule}\nmodel server\nload 1 3 5 9"
                for rule in ("left", "right", "both", "neither")
            ),
        ):
            lines = self.check(text=f"{start}\nbuild sum").splitlines()
            totals = itertools.accumulate(
                map(int, self.check(text=f"{start}\nshow").split()), initial=0
            )
            self.check(
                text="\n".join([start, *lines]), out="".join(f"{total}\n" for total in totals)
            )
            for row in ("right", "left"):
                lines = self.check(text=f"{start}\nbuild {row}").splitlines()
                cells = json.loads(self.check("--format", "json", text=f"{start}\nprefix"))[row]
                self.check(
                    text="\n".join([start, *lines]), out="".join(f"{cell}\n" for cell in cells)
                )

    def test_no_row_is_shown_before_it_is_introduced(self) -> None:
        for lesson in ("tour", "sums", "mistakes", *MODELS):
            first = next(
                line
                for line in self.execute(["prefixwalk", "demo", lesson]).stdout.splitlines()
                if "right[" in line
            )
            self.assertTrue(first.startswith("|"), first)

    def test_the_lesson_on_sums_speaks_of_values(self) -> None:
        shown = self.check("demo", "sums")
        self.assertNotRegex(shown, "height|damage|column|minecraft")
        self.assertIn("sums> explain sum 3 5\n", shown)
        self.assertRegex(shown[-800:], r"sum\[r\] - sum\[l-1\]\n.*right\[t\] - right\[s\]")
        for lesson in ("mistakes", *MODELS):
            self.assertIn(
                "'demo sums'",
                self.execute(["prefixwalk", "demo", lesson]).stdout.replace("\n|", ""),
            )

    def test_a_task_has_its_layouts_sample_and_bounds(self) -> None:
        for task, layout, lesson in (
            ("1709b", "1709b", "minecraft"),
            ("1922c", "1922c", ""),
            ("getMinCost", "named", "server"),
        ):
            self.check("-c", f"help {task} > page", out="")
            page = self.read("page")
            sample, answers = re.findall(r"(?s)Sample \w+:\n(.*?\n)\n", page)
            self.check(text=sample, out=answers)
            self.assertLessEqual(max(map(len, page.splitlines())), 80)
            self.assertEqual(
                self.execute(
                    ["prefixwalk", "testset", task, f"layout={layout}", "rounds=1"]
                ).returncode,
                0,
            )
            tests = [path.read_text() for path in sorted((self.folder / task).rglob("*.in"))]
            self.assertIn(sample, tests)
            longest = max(
                len(re.findall(r"\d+", line)) for test in tests for line in test.splitlines()
            )
            self.assertIn(f" n <= {longest},", page)
            if lesson:
                shown = self.check("demo", lesson)
                self.assertIn(f"\n{sample}", shown[shown.index("Now write") :])
                self.assertIn(f"'help {task}'", shown)


class Typing(ProgramTest):
    def test_notation_needs_no_command(self) -> None:
        self.check(
            text=f"{LOAD}\nright[7] - right[3]\nexpect 8\na[4] = 13\na[5]=-2;\n"
            "A[4] + a[5]\nleft[1]",
            out="8\n11\n0\n",
        )
        self.check(text=f"{LOAD}\n a[9] = 1", status=1, err="2:4: error: column 9 is out of range")
        for data in ("a[3] = {1, 2, 3}", "a[] = [1, 2]", "a[2] = 1, 2"):
            self.check("-c", data, status=1, err="looks like data")

    def test_hints(self) -> None:
        for line, hint in (
            ("1 7", "'query 1 7'"),
            ("1 7", "'load'"),
            ("q 1 7", "mean 'query'"),
            ("q", "mean 'quit'"),
            ("server", "mean 'model server'"),
            ("max(0, a[3])", "put 'print'"),
            ("3+4", "put 'print'"),
            ("rigth[3]", "the names are"),
            ("1e+9 +5", "put 'load'"),
            ("a = [1, 2]", "put 'load'"),
        ):
            self.check("-c", line, status=1, err=hint)

    def test_the_programs_own_prompts_are_dropped(self) -> None:
        self.check(
            text=f"minecraft> {LOAD}\nserver> query 1 7\nminecraft 3/12> a[2]\nminecraft>\n",
            out="10\n8\n",
        )

    def test_a_commands_name_may_head_a_table(self) -> None:
        commands = re.findall(r"(?m)^  ([a-z]+)", self.check("help", "commands"))
        self.assertGreater(len(commands), 10)
        for title in (*commands, *map(str.title, commands), "Point", "Beach", "Task", "Router"):
            for table in (f"{title}\n5\n3\n", f"{title}\theight\n1\t5\n2\t3\n"):
                self.write("table", table)
                self.check("table", "-c", "show", out="5 3\n")

    def test_a_script_may_start_with_print_or_pause(self) -> None:
        self.check(text="print 2 + 3\n", out="5\n")
        self.check(text="# Hello.\npause\n\nprint 1\nexpect 1\n", out="1\n")


unittest.main()
