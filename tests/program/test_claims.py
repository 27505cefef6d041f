"""Claims and `query all`, against Python's own evaluator and a search that uses no prefix sums."""

import itertools
import json
import random
import re
import signal
import subprocess
import unittest
from collections import Counter
from typing import Any, Iterator, NamedTuple, Optional

from support import LOAD, PATIENCE, PREFIXWALK, ProgramTest

Record = dict[str, Any]
TIES = ["refuse", "left", "right", "both", "neither"]


class World(NamedTuple):
    model: str
    ties: str
    first: int
    values: list[int]

    def settings(self) -> list[str]:
        return [f"model {self.model}", f"ties {self.ties}", f"base {self.first}"]

    def load(self) -> list[str]:
        return ["load 1", *self.settings(), "load " + " ".join(map(str, self.values))]

    def fits(self) -> bool:
        gaps = [high - low for low, high in zip(self.values, self.values[1:])]
        has_tie = any(one == other for one, other in zip(gaps, gaps[1:]))
        ascends = all(gap > 0 for gap in gaps)
        return self.model == "minecraft" or ascends and not (has_tie and self.ties == "refuse")

    def move(self, start: int, end: int) -> float:
        """The statement's rule for one move."""
        values = self.values
        if start == end:
            return 0
        if self.model == "minecraft":
            return max(0, values[start] - values[end]) if abs(start - end) == 1 else float("inf")
        away = {i: abs(value - values[start]) for i, value in enumerate(values) if i != start}
        closest = [i for i in away if away[i] == min(away.values())]
        if len(closest) == 2:
            closest = {"left": closest[:1], "right": closest[1:], "both": closest}.get(
                self.ties, []
            )
        return 1 if end in closest else away[end]

    def costs(self) -> dict[tuple[int, int], float]:
        """Floyd and Warshall's search, by index."""
        positions = range(len(self.values))
        best = {(s, t): self.move(s, t) for s in positions for t in positions}
        for stop, s, t in itertools.product(positions, repeat=3):
            best[s, t] = min(best[s, t], best[s, stop] + best[stop, t])
        return {(s + self.first, t + self.first): cost for (s, t), cost in best.items()}

    def names(self) -> dict[str, Any]:
        """The arrays are dictionaries, so an index outside them raises KeyError."""
        costs, first = self.costs(), self.first
        cells = dict(enumerate(self.values, first))
        return {
            "n": len(cells),
            "a": cells,
            "right": {i: costs[first, i] for i in cells},
            "left": {i: costs[i, first] for i in cells},
            "sum": dict(enumerate(itertools.accumulate(self.values, initial=0), first - 1)),
            "cost": lambda s, t: costs[s, t],
        }


def holds(chain: str, names: dict[str, Any]) -> bool:
    """Works out every side before it compares any."""
    parts = re.split(r"([!<>]=|[=<>])", chain)
    parts[::2] = [str(eval(side, names)) for side in parts[::2]]
    return bool(eval(" ".join("==" if part == "=" else part for part in parts)))


def judge(claim: str, world: World) -> Optional[Record]:
    """What `verify` must print; None if no case is left."""
    chain, *conditions = claim.split(" if ")
    letters = [letter for letter in "ist" if re.search(rf"\b{letter}\b", claim)]
    names, cases = world.names(), 0
    for indexes in itertools.product(names["a"], repeat=len(letters)):
        names.update(zip(letters, indexes))
        try:
            if not all(holds(condition, names) for condition in conditions):
                continue
            is_true = holds(chain, names)
        except KeyError:
            continue
        cases += 1
        if not is_true:
            found = {"verdict": "wrong", "cases": cases, "values": world.values}
            return {**found, "first": world.first, **{name: names.get(name) for name in "ist"}}
    return {"verdict": "ok", "cases": cases} if cases else None


def draw_world(draw: random.Random) -> World:
    while True:
        model = draw.choice(["minecraft", "server"])
        values = [draw.randint(-9, 20) for _ in range(draw.randint(1, 5))]
        values = sorted(values) if model == "server" else values
        world = World(model, draw.choice(TIES), draw.randint(0, 1), values)
        if world.fits():
            return world


def draw_sum(draw: random.Random, depth: int) -> str:
    if depth == 0:
        return draw.choice(["i", "s", "t", "s", "t", "n", "1", "2", "i-1", "t + 1", "n - s"])
    one, other = (draw_sum(draw, draw.randrange(depth)) for _ in range(2))
    array = draw.choice(["a", "right", "left", "sum"])
    return draw.choice(
        [
            f"{array}[{one}]",
            f"cost({one},{other})",
            f"{one} + {other}",
            f"{one} - ({other})",
            f"-{one} - -{other}",
            f"max({one}, {other}, 3)",
            f"min({one}, {other})",
            f"abs({one})",
        ]
    )


def draw_chain(draw: random.Random, depth: int) -> str:
    """Many have a side twice, so that they hold for more than their first cases."""
    side = draw_sum(draw, depth)
    chain = side
    for _ in range(draw.choice([1, 1, 2])):
        sign = draw.choice(["=", "!=", "<", "<=", ">", ">="])
        other = draw.choice([f"{side} + ", f"{side} - ", ""]) + draw_sum(draw, draw.randint(0, 1))
        chain += draw.choice([f" {sign} ", f" {sign}"]) + other
    return chain


def draw_claim(draw: random.Random) -> str:
    conditions = [draw_chain(draw, 0) for _ in range(draw.choice([0, 0, 1, 2]))]
    return " if ".join([draw_chain(draw, draw.randint(1, 3)), *conditions])


def small_worlds(rules: World, longest: int, highest: int) -> Iterator[World]:
    """The shortest first, then the lowest, then as in a dictionary."""
    for length in range(1, longest + 1):
        arrays = (
            itertools.combinations(range(1, highest + 1), length)
            if rules.model == "server"
            else itertools.product(range(1, highest + 1), repeat=length)
        )
        worlds = (rules._replace(values=list(values)) for values in sorted(arrays, key=max))
        yield from filter(World.fits, worlds)


class Claims(ProgramTest):
    def records(self, groups: list[list[str]]) -> list[list[Record]]:
        """What each group of commands prints, in one run that goes on after failures."""
        lines = [line for group in groups for line in (*group, "echo MARK")]
        self.write("script.pw", "\n".join(["format json", *lines, ""]))
        result = self.execute([PREFIXWALK, "-k", "script.pw"])
        errors = re.findall(r"error: (.*)", result.stderr)
        self.assertEqual([error for error in errors if "no case is left" not in error], [])
        outputs = result.stdout.split("MARK\n")[:-1]
        self.assertEqual(len(outputs), len(groups))
        return [list(map(json.loads, output.splitlines())) for output in outputs]

    def test_random_claims_get_the_verdict_of_another_evaluator(self) -> None:
        draw = random.Random(28)
        tasks = [(draw_claim(draw), draw_world(draw)) for _ in range(800)]
        printed = self.records([[*world.load(), f"verify {claim}"] for claim, world in tasks])
        kinds: Counter[str] = Counter()
        for (claim, world), records in zip(tasks, printed):
            expected = judge(claim, world)
            if expected and "values" in expected and not re.search(r"\b[istn]\b|\[|cost", claim):
                expected.update(values=None, first=None)
            self.assertEqual(records, [expected] if expected else [], (claim, world))
            kinds[f"{expected['verdict']} {expected['cases'] > 1}" if expected else "none"] += 1
        self.assertGreater(min(kinds[kind] for kind in ("ok True", "wrong True", "none")), 50)
        self.assertEqual([path.name for path in self.folder.iterdir()], ["script.pw"])

    def test_query_all_agrees_with_a_search(self) -> None:
        draw = random.Random(29)
        worlds = [draw_world(draw) for _ in range(100)]
        printed = self.records([[*world.load(), "query all"] for world in worlds])
        for world, records in zip(worlds, printed):
            routes = [((record["from"], record["to"]), record["cost"]) for record in records]
            self.assertEqual(routes, sorted(world.costs().items()), world)

    def test_a_false_belief_fails_on_a_smallest_array(self) -> None:
        minecraft, server = World("minecraft", "refuse", 1, []), World("server", "refuse", 0, [])
        tasks = [
            ("cost(s,t) = cost(t,s)", minecraft),
            ("cost(s,t) = max(0, a[s] - a[t])", minecraft),
            ("cost(s,t) = right[t] - right[s-1] if s < t", minecraft),
            ("cost(s,t) <= a[s]", minecraft._replace(first=0)),
            ("cost(s,t) = cost(t,s)", server),
            ("cost(s,t) = abs(a[s] - a[t]) if abs(s - t) > 1", server),
            ("cost(i,i+1) = cost(i+1,i)", server._replace(ties="left")),
            ("min(cost(i,i+1), cost(i+1,i)) = 1", server),
            ("min(cost(i,i+1), cost(i,i-1)) = 1", server._replace(ties="neither")),
        ]
        groups = [[*rules.settings(), f"verify {claim} over=all", "show"] for claim, rules in tasks]
        for (claim, rules), (verdict, shown) in zip(tasks, self.records(groups)):
            cases = 0
            for world in small_worlds(rules, 5, 6 if rules.model == "minecraft" else 16):
                expected = judge(claim, world) or {"cases": 0}
                cases += expected["cases"]
                if "values" in expected:
                    break
            self.assertEqual(verdict, {**expected, "cases": cases}, claim)
            self.assertEqual((shown["name"], shown["values"]), ("counterexample", world.values))

    def test_every_kind_of_array_is_tried(self) -> None:
        claims = ["sum[i] >= sum[i-1]", "n < 20", "cost(1,n) < 2147483648"]
        printed = self.records([[f"verify {claim} over=all"] for claim in claims])
        self.assertEqual(printed[0][0]["values"], [-1])
        self.assertEqual(printed[1][0]["values"], 20 * [1])
        self.assertGreater(max(printed[2][0]["values"]), 10**8)

    def test_a_seeded_counterexample_is_made_small(self) -> None:
        tasks = [
            ("cost(s,t) < 40", World("minecraft", "refuse", 1, [])),
            ("cost(s,t) < 40", World("server", "refuse", 0, [])),
            ("sum[i] - a[s] < 1000 if i < s", World("server", "both", 1, [])),
        ]
        groups = [[*rules.settings(), f"verify {claim} over=all"] for claim, rules in tasks]
        for (claim, rules), (verdict,) in zip(tasks, self.records(groups)):
            world = rules._replace(values=verdict["values"])
            self.assertTrue(world.fits() and len(world.values) < 8 and max(world.values) < 2000)
            self.assertEqual(verdict, {**(judge(claim, world) or {}), "cases": verdict["cases"]})

    def test_a_pass_counts_the_arrays_that_it_names(self) -> None:
        positive = sum(6**length for length in range(1, 7))
        signed = sum(7**length - 3**length for length in range(1, 5))
        output = self.check("verify", "cost(s,t) >= 0", "over=all")
        self.assertIn(f"no counterexample among {positive + signed + 300} arrays", output)

    def test_a_false_claim_stops_a_script_and_changes_nothing(self) -> None:
        self.check("-c", LOAD, "-c", "verify a[i] < 12", "-c", "show", status=3)
        script = f"{LOAD}\nquery 2 7\nverify a[s] <= a[t]\nexpect 8\nquery all\nformat csv\ncompare"
        self.assertIn("minecraft,1,2,7,8", self.check("-k", "-c", script, status=3))

    def test_the_sign_compares_before_a_formula_and_writes_before_a_name(self) -> None:
        for side in ["a[4]", "3", "-1", "n", "-n", "n-1", "1+2", "(3)", "cost(1,2)", "1e0"]:
            self.check("-c", LOAD, "-c", f"print a[3] > {side}", out="9\n")
            self.check("-c", LOAD, "-c", f"ask a[3] > {side}", status=1, err="a comparison")
        for side in ["s", "t-1", "2*n", "1.5", "a[2", "a", "max"]:
            self.check("-c", LOAD, "-c", f"print a[3] > {side}", status=1, err="expected")
        self.assertEqual(list(self.folder.iterdir()), [])
        for name in ["out", "n.txt", "1.txt", "./n", '"s"']:
            self.check("-c", LOAD, "-c", f"print a[3] > 4 > {name}", out="")
            self.assertEqual(self.read(name.strip('"')), "9\n")

    def test_limits_are_named_and_their_advice_works(self) -> None:
        for length, claim, hint in [(31623, "s <= t", "31622"), (1001, "i < s + t", "1000")]:
            script = f"generate flat {length}\nverify {claim}"
            self.check("-c", script, status=1, err=f"at most {hint} values")
            self.check("-c", f"generate flat {hint}\nverify {claim}", status=3)
        self.check("-c", "generate flat 2001\nquery all", status=1, err="'query all 1 10'")
        table = self.check("-c", "generate flat 2001\nquery all 2 2001").splitlines()
        self.assertEqual((len(table), len(table[-2].split())), (2002, 2001))

    def test_ctrl_c_stops_a_long_claim(self) -> None:
        self.write("long.pw", "generate flat 1000\necho ready\n")
        process = self.start("-i", "long.pw", stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert process.stdin and process.stdout
        process.stdin.write(b"verify i + s + t" + b" + 1" * 1000 + b" > 0\n")
        process.stdin.flush()
        with self.assertRaises(subprocess.TimeoutExpired):
            process.stdout.readline()
            process.wait(0.2)
        process.send_signal(signal.SIGINT)
        self.assertIn(b"interrupted", process.communicate(timeout=PATIENCE)[0])

    def test_advice_works(self) -> None:
        for wrong, result in [
            ("sum(1,3)", "27"),
            ("sum 1 3", "27"),
            ("SUM (3, 1)", "27"),
            ("sum[1:3]", "27"),
            ("print 1 + sum(1,3)", "27"),
            ("ask sum(1,3)", "27"),
            ("cost 2 7", "8"),
        ]:
            hint = self.execute([PREFIXWALK, "-c", LOAD, "-c", wrong]).stderr.splitlines()[-1]
            remedies = re.findall(r"'(query[^']*)'", hint) + re.findall(r"write (sum.*)", hint)
            self.assertTrue(remedies, hint)
            for remedy in remedies:
                self.check("-c", LOAD, "-c", remedy, out=f"{result}\n")
        for line, command in [("cost(2,7) > 1", "print"), ("cost(s,t) >= 0", "verify")]:
            self.check("-c", line, status=1, err=f"put '{command}' before it")
            self.check("-c", LOAD, "-c", f"{command} {line}")

    def test_each_advice_on_switching_models_ends_in_a_usable_array(self) -> None:
        start = f"{LOAD}\nmodel server"
        hint = self.execute([PREFIXWALK, "-c", start]).stderr.splitlines()[-1]
        remedies = [re.findall(r" '([^']*)'", part) for part in hint.split(";")]
        self.assertEqual(list(map(len, remedies)), [2, 1, 1], hint)
        for commands in remedies:
            result = self.execute([PREFIXWALK, "-c", "\n".join([start, *commands, "query 1 2"])])
            self.assertEqual(result.returncode, 0, result.stderr)


unittest.main()
