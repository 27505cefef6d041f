"""What `stress` says of a faulty source file: each finding and each cause, and nothing more."""

import re
import sys
from typing import Optional

from judging import StressTest, flat, run_with_tools_for, solution
from support import SOURCE

sys.path.append(str(SOURCE / "tests/mutants"))
from claims import Witness  # noqa: E402

FALL = "return height[from] > height[to] ? height[from] - height[to] : 0;"
COST = "s < t ? right[t] - right[s] : left[s] - left[t]"
PRINT = 'printf("%lld\\n", cost);'


def falls(*changes: str) -> str:
    return "#include <stdlib.h>\n#include <unistd.h>\n" + solution("falls.c", *changes)


def mutant(name: str, *changes: str) -> str:
    return solution("../../mutants/solutions/" + name, *changes)


class Explaining(StressTest):
    def expect(
        self,
        text: str,
        findings: str,
        cause: Optional[str] = None,
        verdict: str = "wrong",
        *keys: str,
    ) -> None:
        found = self.fails("x.c", text, *keys)
        wanted = [
            name for name in findings.split() if name != "memory-error" or self.has_sanitizers
        ]
        self.assertEqual(
            (found["verdict"], found["findings"], found["cause"]), (verdict, wanted, cause)
        )


class Findings(Explaining):
    def test_step_costs(self) -> None:
        for changes, told in (
            ((FALL, "if (from + to == 3) return 0;" + FALL), "the step at the first column"),
            (
                ("fall(i, i - 1)", "(i < n) * fall(i, i - 1)"),
                "the step at the last column.* only routes that go left fail",
            ),
            (
                (FALL, "if (height[from] == height[to]) return 1;" + FALL),
                "steps between equal heights.* is 1 too high",
            ),
        ):
            self.assertRegex(
                self.says("x.c", falls(*changes)), rf"\AWrong answer: your program fails on {told}"
            )
        self.expect(falls(FALL, "if (from + to == 3) return 0;" + FALL), "step-costs")

    def test_not_additive(self) -> None:
        self.expect(falls(PRINT, "cost += abs(s - t) > 2;" + PRINT), "not-additive")
        self.expect(
            falls("long long cost", "unsigned cost", "%lld\\n", "%u\\n"), "not-additive", "overflow"
        )

    def test_one_direction(self) -> None:
        self.expect(
            falls("left[s] - left[t]", "2 * (left[s] - left[t])"), "step-costs leftward-only"
        )
        self.expect(falls(PRINT, "cost += t - s > 2;" + PRINT), "not-additive rightward-only")
        self.expect(falls(PRINT, "if (s > t) abort();" + PRINT), "leftward-only", None, "crash")
        self.expect(falls(PRINT, "if (abs(s - t) > 1) abort();" + PRINT), "", None, "crash")

    def test_left_over(self) -> None:
        self.expect(falls("long long cost =", "static long long cost; cost +="), "left-over")

    def test_the_number_of_queries_is_nothing_left_over(self) -> None:
        shown = self.says("x.c", falls("int i = 2; i <= n", "int i = 2; i <= n && i <= m"))
        self.assertIn("use the number of queries where you mean n", shown)
        self.assertNotIn("left over", shown)

    def test_a_fault_that_needs_a_long_array(self) -> None:
        text = falls("+ fall(i - 1, i)", "+ (i < 130) * fall(i - 1, i)")
        self.expect(text, "step-costs")
        shown = self.says("x.c", text)
        self.assertRegex(shown, r"\AWrong answer: your program fails with 130 columns, but passed")
        self.assertIn("cut down to 129 columns or fewer, it always passed", shown)
        self.assertNotIn("array", shown)

    def test_unsteady(self) -> None:
        self.expect(falls(PRINT, "cost += getpid();" + PRINT), "unsteady")

    def test_one_unsteady_route_hides_no_steady_fault(self) -> None:
        text = falls(
            "fall(i, i - 1)",
            "(i < n) * fall(i, i - 1)",
            PRINT,
            "cost += s == 9 && t == 1 ? getpid() : 0;" + PRINT,
        )
        self.expect(text, "step-costs leftward-only unsteady")
        self.assertRegex(
            self.says("x.c", text), "at the last column.* another test gives different results"
        )

    def test_a_place_in_the_list_is_nothing_left_over(self) -> None:
        shown = self.report(
            "x.py", mutant("falls.py", "print(", "print((k > 0) + (", "left[t])", "left[t]))")
        )
        self.assertIn("changes when other queries are added", shown)
        self.assertNotIn("left over", shown)

    def test_the_routes_that_crash(self) -> None:
        self.assertIn(
            "without routes that start or end at the last column, it gives correct answers",
            self.says("x.py", mutant("falls.py", "    print(", "    a[max(s, t) + 1]\n    print(")),
        )

    def test_a_failure_after_the_answers(self) -> None:
        self.assertIn(
            "prints the correct answers, but then fails",
            self.report("x.py", mutant("falls.py", "range(m)", "range(m + 1)")),
        )

    def test_standard_error_comes_with_any_failure(self) -> None:
        in_thread = "import threading\nthreading.Thread(target=lambda: [input()][1]).start()"
        self.assertIn("IndexError", self.report("x.py", in_thread, "layout=1709b"))
        noisy = "import sys; print('look here', file=sys.stderr)\n" + mutant(
            "falls.py", "max(0,", "max(1,"
        )
        self.assertIn("Its error text:\n  look here\n", self.report("x.py", noisy))
        self.assertIn("  look here\n", self.stress_file("x.py", noisy, form="json")[2])

    def test_a_byte_order_mark_is_skipped(self) -> None:
        self.passes("x.c", falls("while (m--) {", 'printf("\\xef\\xbb\\xbf"); while (m--) {'))

    def test_no_output(self) -> None:
        self.expect(falls(PRINT, ""), "no-output", None, "bad-output")
        self.write("output.txt", "precious")
        text = falls("#ifndef ONLINE_JUDGE", "", "#endif", "")
        self.assertRegex(self.says("x.c", text), "writes to a file.* Take freopen out")
        self.assertEqual(self.read("output.txt"), "precious")

    def test_memory_errors(self) -> None:
        text = falls(
            "int n, m;",
            "int n, m; volatile char *seen;",
            "while (m--) {",
            "seen = malloc(n); while (m--) {",
            PRINT,
            "seen[t] = 1;" + PRINT,
        )
        status, output, warning = self.stress_file("x.c", text, form="json")
        if not self.has_sanitizers:
            self.skipTest("there are no sanitizers")
        self.assertEqual((status, output), (0, '{"verdict":"ok","findings":["memory-error"]}\n'))
        self.assertEqual(warning, "warning: x.c:31: an index is outside its array\n")
        self.assertRegex(
            self.says("x.c", falls("[100001]", "[1001]")),
            "on large tests, an index is outside.* line 22.* allows up to 100000 columns",
        )
        self.assertRegex(
            self.report("x.c", solution("function.c", "i == 1 ||", "")),
            "line 9, an index is outside",
        )
        local = solution(
            "function.c",
            "*costs = malloc(fromServer_count * sizeof *costs)",
            "costs[fromServer_count]",
        )
        self.assertIn(
            "line 2, the function returns answers that cannot be read",
            self.report("x.c", local),
        )

    def test_each_line_with_a_memory_error(self) -> None:
        shown = self.report(
            "x.c",
            mutant(
                "falls.c",
                "    for (int k",
                "    volatile long long b[2] = {0}, unused = b[n];\n    for (int k",
                "        printf",
                "        cost += s > t;\n        unused = n > 9 ? b[n] : 0;\n        printf",
            ),
        )
        if not self.has_sanitizers:
            self.skipTest("there are no sanitizers")
        self.assertRegex(
            shown,
            r"(?s)\AWrong answer: on line 17, .*\nOn line 22, in another test, ",
        )

    def test_what_does_no_harm_is_no_memory_error(self) -> None:
        self.passes(
            "x.c",
            falls(
                "while (m--) {",
                "int none[n - n]; char *leaked = calloc(16, 1);\n"
                "volatile long long wide = *(long long *)(leaked + 1) + (1 << 31);\nwhile (m--) {",
            ),
        )

    def test_memory_limit(self) -> None:
        text = falls(
            "while (m--) {",
            "volatile char *big = malloc(300 << 20);\n"
            "for (int i = 0; n == 2000 && i < 300 << 20; i += 4096) big[i] = 1;\nwhile (m--) {",
        )
        self.expect(text, "", None, "memory-limit")

    def test_sign(self) -> None:
        self.expect(falls(COST, f"-({COST})"), "step-costs negative", "sign")
        self.expect(
            falls("left[s] - left[t]", "left[t] - left[s]"),
            "step-costs leftward-only negative",
            "sign",
        )

    def test_ends_only(self) -> None:
        self.expect(falls(COST, "fall(s, t)"), "not-additive", "ends-only")
        self.expect(falls(COST, "llabs(height[s] - height[t])"), "step-costs", "ends-only")

    def test_walks(self) -> None:
        walk = (
            "0; for (volatile int i = s, way = s < t ? 1 : -1; i != t; i "
            "+= way) cost += fall(i, i + way)"
        )
        self.expect(falls(COST, walk), "", "walks", "timeout", "timeout=1")

    def test_other_time_outs(self) -> None:
        for delay, reason in (
            (
                "for (volatile int i = 0; i < n; i++);",
                "still too slow, so their length is not the only reason",
            ),
            (
                "for (volatile int i = 0; n == 2; i = 1);",
                "does not finish even a small test",
            ),
        ):
            shown = self.says("x.c", falls(PRINT, delay * 4 + PRINT), "timeout=0.5")
            self.assertRegex(shown, reason)
            self.assertNotIn("on long routes", shown)

    def test_new_causes_in_one_row_or_both(self) -> None:
        for name, cause, *changes in (
            ("falls.py", "no-subtraction", " - right[s]", "", " - left[t]", ""),
            ("function.py", "no-subtraction", "left[s] - left[t]", "left[s] + left[t]"),
            ("falls.py", "not-accumulated", "right[i - 1] + ", "", "left[i - 1] + ", ""),
            ("cities.py", "not-accumulated", "right[i - 1] + ", ""),
            ("falls.py", "not-carried", "right[i - 1] + ", "right[i - 1] * (a[i - 1] > a[i]) + "),
        ):
            with self.subTest(f"{name} {cause}"):
                self.assertEqual(self.fails(name, mutant(name, *changes))["cause"], cause)

    def test_a_cause_says_what_the_answers_are(self) -> None:
        for name, sentence, *changes in (
            (
                "falls.py",
                r"answers as if a climb did negative damage.* max\(0, ...\)",
                "max(0, ",
                "(",
            ),
            (
                "falls.py",
                "counts one step too few at the right end.* answers for going left are wrong",
                "left[s] -",
                "left[s - 1] -",
            ),
            (
                "cities.py",
                "answers for the route one place further right",
                "    right = ",
                "    a = a[1:] + [0]\n    right = ",
            ),
        ):
            self.assertRegex(
                self.says(name, mutant(name, *changes)), r"\AWrong answer: your program " + sentence
            )

    def test_a_cause_that_fits_only_the_failing_case_is_not_named(self) -> None:
        text = mutant(
            "falls.py", "    print(", "    s, t = (t, s) if n == 2 else (s, t)\n    print("
        )
        self.assertIsNone(self.fails("x.py", text)["cause"])


class Rows(Explaining):
    def test_a_route_is_not_shrunk_to_no_steps(self) -> None:
        found = self.fails(
            "x.py", mutant("function.py", "left[s] - left[t]", "left[s] - left[t] + 1")
        )
        self.assertEqual((found["from"], found["to"]), (1, 0))

    def test_the_first_step_that_differs(self) -> None:
        shown = self.report(
            "x.py", mutant("cities.py", "i == n - 1 or gap < a[i + 1] - a[i]", "i == n - 1")
        )
        self.assertRegex(
            shown, r"\n  2 -> 1 .* 1 +[2-9] +wrong\nThe closest to city 2 is city 1, so"
        )
        self.assertNotIn("server", shown)

    def test_a_lost_sum_shows_in_the_row(self) -> None:
        shown = self.report("x.py", mutant("falls.py", "= left[i - 1]", "= right[i - 1]"))
        self.assertRegex(
            shown,
            r"(?s)to the left is correct alone.*\n  left\[\] +0 +0 +\[0\]\n"
            r"  yours +0 +0 +\[1\]\n  left\[3\] = left\[2\] \+ ",
        )

    def test_values_compared_as_text(self) -> None:
        fall = "(a[i - 1] - a[i]) * (str(a[i - 1]) > str(a[i]))"
        text = mutant("falls.py", "max(0, a[i - 1] - a[i])", fall)
        self.assertIn("compare the heights as text", self.report("x.py", text))
        text = mutant(
            "cities.py", "i == 1 or gap < a[i - 1] - a[i - 2]", "gap < a[i - 1] - [0, *a][i - 1]"
        )
        self.assertNotIn("as text", self.report("x.py", text))

    def test_answers_that_fit_no_row(self) -> None:
        shown = self.report("x.py", mutant("falls.py", "left[s] - left[t]", "left[s] - right[t]"))
        self.assertIn("answers for going left contradict each other", shown)
        self.assertNotIn("left[]", shown)


class Experiments(Explaining):
    def slips(self, name: str, *changes: str) -> tuple[str, str, list[str]]:
        found = self.fails(name, mutant(name, *changes))
        return found["verdict"], found["layout"], found["findings"]

    def test_index_base(self) -> None:
        from_zero = ("s - 1, t - 1", "s, t")
        self.assertEqual(self.slips("falls.py", *from_zero), ("crash", "1709b", ["index-base"]))
        self.assertEqual(self.slips("cities.py", *from_zero), ("crash", "1922c", ["index-base"]))
        self.assertIn(
            "counts servers from 1, but queries count from 0",
            self.report(
                "x.py",
                mutant(
                    "function.py",
                    "        costs.append",
                    "        s, t = s - 1, t - 1\n        costs.append",
                ),
            ),
        )

    def test_a_longer_range_is_no_other_base(self) -> None:
        found = self.fails("x.c", falls("right[s]", "right[s - 1]", "left[t]", "left[t - 1]"))
        self.assertEqual((found["cause"], found["findings"]), ("off-by-one", ["step-costs"]))

    def test_case_count(self) -> None:
        self.assertEqual(
            self.slips("falls.py", "n, m =", "input()\nn, m ="), ("crash", "1709b", ["case-count"])
        )
        self.assertEqual(
            self.slips("cities.py", "cases = int(input())", "cases = 1"),
            ("crash", "1922c", ["case-count"]),
        )
        self.assertEqual(self.slips("cities.c", 'scanf("%d", &cases);', "")[1], "1922c")

    def test_extra_output(self) -> None:
        for name, layout, *changes in (
            ("falls.py", "1709b", "for k", "print(*right)\nfor k"),
            ("falls.py", "1709b", "input()", "input('> ')"),
            ("cities.py", "1922c", "print(", "print(s, t, "),
            ("function.py", "hackerrank", "costs = []", "costs = [0] * n"),
        ):
            self.assertEqual(self.slips(name, *changes), ("bad-output", layout, ["extra-output"]))

    def test_wrong_answers_among_other_output(self) -> None:
        table = (
            "print(*(max(right[t] - right[s], left[s] - left[t]) "
            "for s in range(n) for t in range(n)))\nfor k"
        )
        for changes in (
            ("for k", table, "    print(", "    print(0 * (", "left[t])", "left[t]))"),
            ("    print(", "    print(1.0 * (", "left[t])", "left[t]))"),
        ):
            self.assertNotIn("extra-output", self.slips("falls.py", *changes)[2])

    def test_answers_that_run_together(self) -> None:
        self.assertRegex(
            self.report("x.c", mutant("cities.c", "%d\\n", "%d")),
            r"(?s)with nothing between them.*Codeforces 1922C",
        )

    def test_several_slips_at_once(self) -> None:
        self.assertEqual(
            self.slips("falls.py", "s - 1, t - 1", "s, t", "n, m =", "input('cases: ')\nn, m =")[2],
            ["index-base", "case-count", "extra-output"],
        )
        shown = self.report(
            "x.py", mutant("falls.py", "s - 1, t - 1", "s, t", "input()", "input('> ')")
        )
        self.assertRegex(
            shown, r"(?s)counts columns from 0.*\nAlso, .* more than just.*\nApart from these slips"
        )

    def test_ignores_input(self) -> None:
        demo = mutant("function.py", "getMinCost", "cheapest") + "print(cheapest([1, 3], [0], [1]))"
        self.assertEqual(self.fails("x.py", demo)["findings"], ["ignores-input"])
        self.assertRegex(self.says("x.py", demo), "never reads .* name it getMinCost")
        for reading in ("input()", "open('/dev/stdin').read()"):
            self.assertNotIn(
                "ignores-input", self.fails("x.py", reading + "; print(0)")["findings"]
            )


class Witnessed(Explaining):
    """The mutants' witness must bear out each of these slips, and no other in its place."""

    def test_each_slip(self) -> None:
        numbers = "map(int, input().split())"
        for slip, name, *changes in (
            ("read-order", "falls.py", "n, m =", "m, n ="),
            (
                "read-order",
                "cities.py",
                "n = int(input())",
                f"n, m = {numbers}",
                "m = int(input())",
                "",
            ),
            ("line-break", "falls.py", f"n, m = {numbers}", "n, m = int(input()), int(input())"),
            (
                "line-break",
                "falls.py",
                f"n, m = {numbers}\na = list({numbers})",
                f"n, m, *a = {numbers}",
            ),
            ("text-order", "falls.py", "if s < t", "if str(s + 1) < str(t + 1)"),
            ("farthest", "cities.py", "gap <", "gap >"),
        ):
            with self.subTest(f"{slip} {name}"):
                found = self.fails(name, mutant(name, *changes))
                self.assertIn(slip, [found["cause"], *found["findings"]])
                witness = Witness(self.folder / name, found)
                self.assertEqual(found["layout"], witness.layout)
                holds = {
                    "read-order": witness.read_order(),
                    "line-break": witness.line_break(),
                    "text-order": witness.has_cause("text-order"),
                    "farthest": witness.has_cause("farthest"),
                }
                self.assertEqual([claim for claim in holds if holds[claim]], [slip])


class Reports(Explaining):
    def test_a_cause_is_told_alone(self) -> None:
        self.assertEqual(
            self.report("x.c", falls("right[s]", "right[s - 1]", "left[t]", "left[t - 1]")),
            """\
Wrong answer: your program counts one step too many at the left end.

Input (Codeforces 1709B):
  3 1
  2 1 1
  2 3
Expected 0, but it printed 1.
That is the damage from column 1 to 3, but the query goes from 2 to 3.

Do you subtract the cell before the left end, as for a range sum? Costs lie
between neighbours, so subtract at the left end itself.
""",
        )

    def test_a_crash_names_its_error_and_line(self) -> None:
        shown = self.report("x.py", mutant("falls.py", "left[s] -", "lift[s] -"))
        self.assertRegex(shown, r"\ACrash: NameError on line 11 stops your program\.\n")

    def test_a_decimal_point_is_no_second_answer(self) -> None:
        text = mutant("falls.py", "    print(", "    print(1.0 * (", "left[t])", "left[t]))")
        self.assertRegex(self.says("x.py", text), "not a whole number.* in plain digits")

    def test_a_skipped_n_is_no_missing_number_of_cases(self) -> None:
        text = mutant(
            "cities.py",
            "    n = int(input())\n",
            "",
            "    right = ",
            "    n = len(a)\n    right = ",
        )
        found = self.fails("x.py", text)
        self.assertEqual((found["layout"], found["findings"]), ("1922c", []))

    def test_every_answer_is_0(self) -> None:
        shown = self.report("x.py", mutant("falls.py", "right = ", "a = [0] * n\nright = "))
        self.assertRegex(shown, r"(?s)answers 0 for every route\..*Print the heights")

    def test_extra_output_in_one_direction(self) -> None:
        text = mutant("falls.py", "    print(", "    if s > t: print(s)\n    print(")
        self.assertIn("Only queries that go left get extra numbers", self.says("x.py", text))

    def test_an_allocation_that_is_too_small(self) -> None:
        text = solution("function.c", "fromServer_count * sizeof *costs", "fromServer_count")
        shown = self.says("x.c", text.replace("return costs;", "costs[0]++; return costs;"))
        if self.has_sanitizers:
            line = text[: text.index("*costs = malloc")].count("\n") + 1
            self.assertIn(f"gets its size on line {line}.", shown)

    def test_only_the_first_case(self) -> None:
        self.assertIn(
            "more than one test case", self.report("x.py", mutant("cities.py") + "    break\n")
        )

    def test_a_large_test_can_be_saved_as_told(self) -> None:
        shown = self.report("x.c", falls(PRINT, "if (n == 2000) pause();" + PRINT), "timeout=0.5")
        saving = re.search(r"The whole input is (\S+)\. To write it:\n  prefixwalk (.*)", shown)
        assert saving, shown
        self.check(*saving[2].split())
        self.assertRegex(self.read(saving[1]), r"\A2000 2000\n")


class Problems(Explaining):
    UNCLEAR = "input()\nraise KeyError"

    def test_an_open_problem_blames_no_line(self) -> None:
        shown = self.report("my try.py", self.UNCLEAR)
        self.assertRegex(shown, r"\AIt is not clear which problem")
        self.assertNotRegex(shown, r"line \d|KeyError")
        commands = re.findall(r"(?m)^  (prefixwalk .*)", shown)
        self.assertEqual(len(commands), 2)
        for command, title in zip(commands, ("1709B", "1922C")):
            self.assertRegex(flat(self.shell(command).stdout), f"KeyError on line 2 .*{title}")

    def test_a_name_breaks_the_tie(self) -> None:
        for name, title in (
            ("1922C.py", "1922C"),
            ("Closest_Cities.py", "1922C"),
            ("1709b.py", "1709B"),
        ):
            self.assertRegex(self.says(name, self.UNCLEAR), f"KeyError on line 2 .*{title}")
        self.assertEqual(
            self.fails("1922C.py", mutant("falls.py", "max(0,", "max(1,"))["layout"], "1709b"
        )

    def test_silence_is_evidence_where_the_other_sample_crashes(self) -> None:
        found = self.fails("x.py", mutant("cities.py", "print(", "str("))
        self.assertEqual((found["layout"], found["findings"]), ("1922c", ["no-output"]))

    def test_a_crash_on_both_samples_can_still_show_the_problem(self) -> None:
        shown = self.says("x.c", mutant("falls.c", "&a[i]", "a[i]"))
        self.assertRegex(shown, r"\ACrash: .*Codeforces 1709B")
        if self.has_sanitizers:
            self.assertRegex(shown, r"\ACrash: on line \d+, memory is used")

    def test_one_small_number_is_no_evidence(self) -> None:
        for number in (0, 1):
            self.assertIn(
                "not clear which problem", self.report("x.py", f"input(); print({number})")
            )

    def test_swapped_sizes_are_no_number_of_cases(self) -> None:
        self.assertEqual(
            self.fails("x.c", mutant("falls.c", "&n, &m", "&m, &n"))["layout"], "1709b"
        )

    def test_a_faulty_program_can_still_show_its_layout(self) -> None:
        for changes in (
            ("range(1, n)", "range(1, n + 1)"),
            ("        print(", "    print("),
            ("left[s]", "left[s + n]"),
            (
                "    m = ",
                "    print(*right)\n    m = ",
                "right[t] - right[s]",
                "left[t] + 1",
                " - left[t])",
                " + 1)",
            ),
        ):
            self.assertEqual(self.fails("x.py", mutant("cities.py", *changes))["layout"], "1922c")


run_with_tools_for(".c")
