"""Tests what `stress` says of a solution, with a build, tests and rules of its own."""

import random
import re
import subprocess
import sys
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import accumulate
from pathlib import Path
from typing import Any, Optional

Route = tuple[int, int]
Case = tuple[list[int], list[Route]]
Answers = Optional[list[int]]
Price = Callable[[list[int], int, int], int]
Formula = Callable[[list[int], list[int], int, int], Optional[int]]

OPEN_PROBLEM = "It is not clear which problem"
STEP = r"(?m)^ +(\d+) -> +(\d+) .* (-?\d+) +wrong$"
ROW = r"\n  yours .*\[(-?\d+)\].*\n  (\w+)\[(\d+)\] = "

LAYOUTS = {"falls": "1709b", "cities": "1922c", "function": "hackerrank"}
CALLERS = {
    ".py": """
numbers = map(int, open(0).read().split())
print(*getMinCost(*([next(numbers) for _ in range(next(numbers))] for _ in range(3))))
""",
    ".cpp": """
#include <cstdio>
int main() {
    vector<int> lists[3];
    for (auto &list : lists) {
        int n;
        scanf("%d", &n);
        list.resize(n);
        for (int &x : list) scanf("%d", &x);
    }
    for (auto x : getMinCost(lists[0], lists[1], lists[2])) printf("%lld\\n", (long long)x);
}
""",
}


def fall(a: list[int], s: int, t: int) -> int:
    return max(0, a[s] - a[t])


def hop(a: list[int], s: int, t: int) -> int:
    closest = min((i for i in (s - 1, s + 1) if 0 <= i < len(a)), key=lambda i: abs(a[i] - a[s]))
    return 1 if t == closest else abs(a[s] - a[t])


def far_hop(a: list[int], s: int, t: int, cheap_from_ends: bool) -> int:
    is_cheap = hop(a, s, t) > 1 if 0 < s < len(a) - 1 else cheap_from_ends
    return 1 if is_cheap else abs(a[s] - a[t])


def wrapped(number: int) -> int:
    return (number + 2**31) % 2**32 - 2**31


def shifted(low: int, high: int) -> Formula:
    return (
        lambda a, steps, i, j: sum(steps[: j + high]) - sum(steps[: i + low])
        if 1 < i < j < len(a) - 2
        else None
    )


def leaky(steps: list[int]) -> list[int]:
    return list(accumulate(steps, lambda total, step: total + step if step else 0, initial=0))


def formulas(cause: str, way: int, price: Price, first: int) -> list[Formula]:
    """What a cause answers between positions i < j, given the steps of its direction.

    A formula gives None where any answer will do.
    """

    def back(a: list[int], i: int, j: int) -> int:
        return sum(price(a, *(k + 1, k)[::way]) for k in range(i, j))

    def as_text(factor: int) -> Formula:
        return lambda a, steps, i, j: (
            sum(steps[i:j]) if str(i + first) < str(j + first) else factor * back(a, i, j)
        )

    def farthest(cheap_from_ends: bool) -> Formula:
        return lambda a, steps, i, j: sum(
            far_hop(a, *(k, k + 1)[::way], cheap_from_ends) for k in range(i, j)
        )

    table: dict[str, list[Formula]] = {
        "text-order": [as_text(-1), as_text(0), as_text(1)],
        "farthest": [farthest(True), farthest(False)],
        "direction": [lambda a, steps, i, j: back(a, i, j), lambda a, steps, i, j: -back(a, i, j)],
        "off-by-one": [
            shifted(low, high) for low in (-1, 0, 1) for high in (-1, 0, 1) if low or high
        ],
        "sign": [lambda a, steps, i, j: -sum(steps[i:j])],
        "ends-only": [
            lambda a, steps, i, j: way * (a[i] - a[j]),
            lambda a, steps, i, j: abs(a[i] - a[j]),
            lambda a, steps, i, j: max(0, way * (a[i] - a[j])),
        ],
        "overflow": [
            lambda a, steps, i, j: wrapped(sum(steps[i:j])),
            lambda a, steps, i, j: wrapped(sum(steps[:j])) - wrapped(sum(steps[:i])),
        ],
        "absolute": [lambda a, steps, i, j: sum(steps[i:j]) + back(a, i, j)],
        "direct": [lambda a, steps, i, j: a[j] - a[i]],
        "no-subtraction": [
            lambda a, steps, i, j: sum(steps[:j]),
            lambda a, steps, i, j: sum(steps[:i]),
            lambda a, steps, i, j: sum(steps[j:]),
            lambda a, steps, i, j: sum(steps[i:]),
            lambda a, steps, i, j: sum(steps[:i] + steps[:j]),
            lambda a, steps, i, j: sum(steps[i:] + steps[j:]),
        ],
        "not-accumulated": [
            lambda a, steps, i, j: [0, *steps][j] - [0, *steps][i],
            lambda a, steps, i, j: [*steps, 0][i] - [*steps, 0][j],
        ],
        "not-carried": [
            lambda a, steps, i, j: leaky(steps)[j] - leaky(steps)[i],
            lambda a, steps, i, j: leaky(steps[::-1])[::-1][i] - leaky(steps[::-1])[::-1][j],
        ],
    }
    return table.get(cause, [])


class Witness:
    """Runs one solution. Its method for a claim says whether that holds."""

    def __init__(self, path: Path, found: dict[str, Any]) -> None:
        self.path, self.found = path, found
        self.layout = LAYOUTS[path.stem]
        self.first = 0 if self.layout == "hackerrank" else 1
        self.price = fall if self.layout == "1709b" else hop
        self.program = self.build("plain", "-O2")

    def build(self, name: str, *options: str) -> list[str]:
        source = self.path.with_name(name + self.path.suffix)
        source.write_text(
            self.path.read_text() + (CALLERS[source.suffix] if self.layout == "hackerrank" else "")
        )
        if source.suffix == ".py":
            return [sys.executable, "-S", str(source)]
        program = str(source.with_suffix(""))
        subprocess.run(
            ["cc" if source.suffix == ".c" else "c++", "-w", *options, "-o", program, str(source)],
            check=True,
        )
        return [program]

    def text(self, *cases: Case, first: Optional[int] = None) -> str:
        first = self.first if first is None else first
        lines: list[Any] = [[len(cases)]] if self.layout == "1922c" else []
        for a, routes in cases:
            pairs = [[s + first, t + first] for s, t in routes]
            if self.layout == "1709b":
                lines += [[len(a), len(routes)], a, *pairs]
            elif self.layout == "1922c":
                lines += [[len(a)], a, [len(routes)], *pairs]
            else:
                lines += [[len(a)], a, *([len(routes), *ends] for ends in zip(*pairs))]
        return "".join(" ".join(map(str, line)) + "\n" for line in lines)

    def run(self, text: str, program: Optional[list[str]] = None) -> tuple[Optional[int], str, str]:
        """Its status, which is None if it does not end, and what it prints."""
        command = [
            "sh",
            "-c",
            'ulimit -f 20000; exec "$@" > out 2> errors',
            "sh",
            *(program or self.program),
        ]
        try:
            status: Optional[int] = subprocess.run(
                command, input=text, text=True, cwd=self.path.parent, timeout=10, check=False
            ).returncode
        except subprocess.TimeoutExpired:
            status = None
        output, errors = (
            self.path.with_name(name).read_text(errors="replace") for name in ("out", "errors")
        )
        return status, output, errors

    def answers(self, *cases: Case, text: str = "") -> Answers:
        status, output, _ = self.run(text or self.text(*cases))
        words = output.split()
        is_whole = status == 0 and len(words) == sum(len(routes) for _, routes in cases)
        return (
            list(map(int, words))
            if is_whole and all(re.fullmatch(r"-?\d+", word) for word in words)
            else None
        )

    def cost(self, a: list[int], s: int, t: int) -> int:
        way = 1 if s < t else -1
        return sum(self.price(a, i, i + way) for i in range(s, t, way))

    def costs(self, case: Case) -> list[int]:
        return [self.cost(case[0], *route) for route in case[1]]

    @cached_property
    def cases(self) -> list[Case]:
        """Every route of some arrays, and of the one in the JSON."""
        draw = random.Random(5)
        arrays = [self.found["values"]] if 0 < len(self.found.get("values") or []) < 50 else []
        for length, top in (
            (2, 9),
            (3, 20),
            (4, 20),
            (7, 30),
            (9, 30),
            (12, 40),
            (11, 10**6),
            (16, 10**9),
        ):
            gaps = draw.sample(range(1, top // length + length), length)
            arrays.append(
                draw.sample(range(1, top), length)
                if self.layout == "1709b"
                else list(accumulate(gaps))
            )
        if self.layout == "1709b":
            arrays.append([10**9, 1] * 6)
        return [
            (a, [(s, t) for s in range(len(a)) for t in range(len(a)) if s != t or self.first == 0])
            for a in arrays
        ]

    def observe(
        self, keeps: Callable[[list[int], int, int], bool]
    ) -> Iterator[tuple[list[int], int, int, Optional[int]]]:
        for a, routes in self.cases:
            kept = [route for route in routes if keeps(a, *route)]
            answers = self.answers((a, kept)) if kept else []
            yield from ((a, s, t, answers[k] if answers else None) for k, (s, t) in enumerate(kept))

    @cached_property
    def seen(self) -> list[tuple[list[int], int, int, int]]:
        """A program that crashes on some routes is asked those clear of the ends, too."""
        every = [*self.observe(lambda a, s, t: True)]
        if any(got is None for *_, got in every):
            every += self.observe(lambda a, s, t: 0 < min(s, t) and max(s, t) < len(a) - 1)
        return [(a, s, t, got) for a, s, t, got in every if got is not None]

    @cached_property
    def wrong(self) -> list[Route]:
        return [(s, t) for a, s, t, got in self.seen if got != self.cost(a, s, t)]

    def is_right(self, keeps: Callable[[list[int], int, int], bool]) -> bool:
        return all(got == self.cost(a, s, t) for a, s, t, got in self.observe(keeps))

    def is_mended_by(self, change: Callable[[Case], str]) -> bool:
        return all(self.answers(case, text=change(case)) == self.costs(case) for case in self.cases)

    def has_cause(self, cause: str) -> bool:
        for way in (1, -1):
            seen = [
                (
                    a,
                    [self.price(a, *(k, k + 1)[::way]) for k in range(len(a) - 1)],
                    min(s, t),
                    max(s, t),
                    got,
                )
                for a, s, t, got in self.seen
                if (t - s) * way > 0
            ]
            is_right = all(got == sum(steps[i:j]) for _, steps, i, j, got in seen)
            if not is_right and not any(
                all(formula(*route) in (got, None) for *route, got in seen)
                for formula in formulas(cause, way, self.price, self.first)
            ):
                return False
        return bool(self.wrong)

    def wrong_answer(self) -> bool:
        """The JSON holds one query, which may not fail without those before it."""
        a, route = self.found["values"], (
            self.found["from"] - self.first,
            self.found["to"] - self.first,
        )
        if (
            self.found["expected"] != self.cost(a, *route)
            or self.found["got"] == self.found["expected"]
        ):
            return False
        return (
            self.answers((a, [route])) == [self.found["got"]]
            or self.unsteady()
            or self.depends_on_company()
        )

    def depends_on_company(self) -> bool:
        return self.left_over() or any(
            self.answers((a, [(s, t)])) != [got] for a, s, t, got in self.seen[:12]
        )

    def row(self, name: str, index: int, cell: int) -> bool:
        """That this is the first cell to differ, and its value."""
        a = self.found["values"]
        routes = [(0, i)[:: 1 if name == "right" else -1] for i in range(1, index - self.first + 1)]
        costs = self.costs((a, routes))
        return cell != costs[-1] and self.answers((a, routes)) == [*costs[:-1], cell]

    def step(self, start: int, end: int, answer: int) -> bool:
        """That this step of the JSON's array gets this wrong answer."""
        case = (self.found["values"], [(start - self.first, end - self.first)])
        return self.answers(case) == [answer] != self.costs(case)

    def step_costs(self) -> bool:
        """A fault may need the JSON's array, however long that is."""
        a = self.found["values"]
        steps = (a, [(i, i + 1)[::way] for i in range(len(a) - 1) for way in (1, -1)])
        return any(abs(s - t) == 1 for s, t in self.wrong) or self.answers(steps) not in (
            None,
            self.costs(steps),
        )

    def not_additive(self) -> bool:
        return bool(self.wrong) and all(abs(s - t) != 1 for s, t in self.wrong)

    def leftward_only(self) -> bool:
        return self.is_right(lambda a, s, t: s <= t) and not self.is_right(lambda a, s, t: s > t)

    def rightward_only(self) -> bool:
        return self.is_right(lambda a, s, t: s >= t) and not self.is_right(lambda a, s, t: s < t)

    def left_over(self) -> bool:
        for (a, routes), other in zip(self.cases, self.cases[::-1]):
            last = [self.answers((a, [first, routes[-1]])) for first in (routes[0], routes[-1])]
            if None not in last and len({answers[1] for answers in last if answers}) > 1:
                return True
            both = self.answers(other, (a, routes)) if self.layout == "1922c" else None
            if both and both[-len(routes) :] != self.answers((a, routes)):
                return True
        return False

    def negative(self) -> bool:
        return (self.found["got"] or 0) < 0 or any(got < 0 for *_, got in self.seen)

    def unsteady(self) -> bool:
        return any(
            len({self.run(self.text(case))[:2] for _ in range(4)}) > 1 for case in self.cases
        )

    def no_output(self) -> bool:
        return not self.run(self.text(self.cases[-2]))[1].strip()

    def tests(self) -> list[list[Case]]:
        longest = ([1 + i + i // 2 for i in range(100000)], [(0, 99999), (99999, 0)])
        shown = (
            [
                (
                    self.found["values"],
                    [(self.found["from"] - self.first, self.found["to"] - self.first)],
                )
            ]
            if self.found.get("values") and self.found.get("from") is not None
            else []
        )
        return [[case] for case in (*shown, *self.cases, longest)] + (
            [self.cases] if self.layout == "1922c" else []
        )

    @cached_property
    def memory_lines(self) -> set[int]:
        """Variables start as garbage, or an unset index would be out of bounds only by luck."""
        program = [
            "env",
            "ASAN_OPTIONS=halt_on_error=0:detect_leaks=0",
            *self.build(
                "checked",
                "-g",
                "-fsanitize=address,undefined",
                "-fsanitize-recover=all",
                "-ftrivial-auto-var-init=pattern",
            ),
        ]
        return {
            int(line)
            for cases in self.tests()
            for line in re.findall(r"checked\.c\w*:(\d+)", self.run(self.text(*cases), program)[2])
        }

    def memory_error(self) -> bool:
        return bool(self.memory_lines)

    def index_base(self) -> bool:
        return self.is_mended_by(lambda case: self.text(case, first=1 - self.first))

    def case_count(self) -> bool:
        return self.is_mended_by(
            lambda case: self.text(case)[2:] if self.layout == "1922c" else "1\n" + self.text(case)
        )

    def read_order(self) -> bool:
        def reorder(order: str) -> Callable[[Case], str]:
            def write(case: Case) -> str:
                a, routes = case
                head = order.format(n=len(a), m=len(routes), a=" ".join(map(str, a)))
                return head + "".join(f"\n{s + 1} {t + 1}" for s, t in routes) + "\n"

            return write

        orders = {
            "1709b": ["{m} {n}\n{a}", "{n}\n{a}\n{m}"],
            "1922c": ["1\n{n} {m}\n{a}", "1\n{n}\n{m}\n{a}", "{n} {m}\n{a}"],
        }
        return any(self.is_mended_by(reorder(order)) for order in orders.get(self.layout, []))

    def line_break(self) -> bool:
        def join(line: int) -> Callable[[Case], str]:
            return lambda case: re.sub(rf"\A((.*\n){{{line}}}.*)\n", r"\1 ", self.text(case))

        def split(begin: int, end: Optional[int]) -> Callable[[Case], str]:
            def write(case: Case) -> str:
                lines = self.text(case).splitlines(True)
                lines[begin:end] = [line.replace(" ", "\n") for line in lines[begin:end]]
                return "".join(lines)

            return write

        spans = [(0, 1), (1, 2), (2, 3), (0, 2), (2, None), (4, None), (0, None)]
        changes = [join(line) for line in range(4)] + [split(*span) for span in spans]
        return any(map(self.is_mended_by, changes))

    def fails_unread(self) -> bool:
        return all(self.run(text)[0] != 0 for text in ("", *map(self.text, self.cases)))

    def extra_output(self) -> bool:
        outputs = [self.run(self.text(case))[1].split() for case in self.cases]
        rests = list(map(iter, outputs))
        return all(
            str(cost) in rest for case, rest in zip(self.cases, rests) for cost in self.costs(case)
        ) and any(len(output) > len(case[1]) for case, output in zip(self.cases, outputs))

    def ignores_input(self) -> bool:
        return len({self.run(text)[:2] for text in ("", *map(self.text, self.cases))}) == 1

    def ok(self) -> bool:
        return self.is_right(lambda a, s, t: True)

    def fails(self) -> bool:
        return any(self.answers(*cases) is None for cases in self.tests())


def has_shape(report: str) -> bool:
    """Whether it has a first line that stands alone, and fits 24 lines of 80 columns."""
    lines = re.sub(
        r"(?m)^((Its error text|The compiler says):\n)(  .*\n)*", r"\1", report
    ).splitlines()
    return lines[1] == "" and len(lines) <= 24 and max(map(len, lines)) <= 80


def check(path: Path, found: dict[str, Any], report: str) -> Iterator[tuple[str, bool]]:
    """Each claim in the JSON and about a row or a line, and whether it holds."""
    witness = Witness(path, found)
    findings = found.get("findings", [])
    is_unread = "It failed before it read any input." in report
    if report:
        yield "shape", has_shape(report) and report.startswith(found["summary"] + "\n")
    if is_unread:
        yield "unread", witness.fails_unread()
    if report.startswith(OPEN_PROBLEM):
        yield "no line", not re.search(r"line \d", report)
    if report.startswith(OPEN_PROBLEM) or is_unread:
        yield "nothing about steps", not found["cause"] and not {
            "step-costs",
            "not-additive",
        } & set(findings)
    elif found["verdict"] != "ok":
        yield "layout", found["layout"] == witness.layout
    if found.get("layout", witness.layout) != witness.layout:
        return
    yield found["verdict"], {"ok": witness.ok, "wrong": witness.wrong_answer}.get(
        found["verdict"], witness.fails
    )()
    if found.get("cause"):
        yield found["cause"], witness.has_cause(found["cause"])
    for finding in findings:
        yield finding, getattr(witness, finding.replace("-", "_"))()
    if row := re.search(ROW, report):
        yield "row", witness.row(row[2], int(row[3]), int(row[1]))
    # What lies outside an array, or in an unset variable, differs from build to build.
    if (step := re.search(STEP, report)) and not {"memory-error", "unsteady"} & set(findings):
        yield "step", witness.step(*map(int, step.groups()))
    if path.suffix != ".py" and (lines := re.findall(r"[Oo]n line (\d+)[,:.] ", report)):
        yield "lines", set(map(int, lines)) <= witness.memory_lines
