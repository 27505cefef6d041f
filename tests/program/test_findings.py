"""What `stress` says of a faulty source file: each finding and each cause, and nothing more."""

from typing import Optional

from judging import StressTest, run_with_tools_for, solution

FALL = "return height[from] > height[to] ? height[from] - height[to] : 0;"
COST = "s < t ? right[t] - right[s] : left[s] - left[t]"
PRINT = 'printf("%lld\\n", cost);'


def falls(*changes: str) -> str:
    return "#include <stdlib.h>\n#include <unistd.h>\n" + solution("falls.c", *changes)


class Findings(StressTest):
    def expect(self, text: str, findings: str, cause: Optional[str] = None, verdict: str = "wrong", *keys: str) -> None:
        found = self.fails("x.c", text, *keys)
        wanted = [name for name in findings.split() if name != "memory-error" or self.has_sanitizers]
        self.assertEqual((found["verdict"], found["findings"], found["cause"]), (verdict, wanted, cause))

    def test_step_costs(self) -> None:
        for changes, common in (
                ((FALL, "if (from + to == 3) return 0;" + FALL), "is the first step of its array"),
                (("fall(i, i - 1)", "(i < n) * fall(i, i - 1)"), "is the last step of its array, goes left"),
                ((FALL, "if (height[from] == height[to]) return 1;" + FALL), "is a 'level' move and is off by \\+1")):
            self.assertRegex(self.report("x.c", falls(*changes)),
                             rf"damage +yours\n.* wrong\n(?s:.*)priced wrongly; each of those {common}")
        self.expect(falls(FALL, "if (from + to == 3) return 0;" + FALL), "step-costs")

    def test_not_additive(self) -> None:
        self.expect(falls(PRINT, "cost += abs(s - t) > 2;" + PRINT), "not-additive")
        self.expect(falls("long long cost", "unsigned cost", "%lld\\n", "%u\\n"), "not-additive", "overflow")

    def test_one_direction(self) -> None:
        self.expect(falls("left[s] - left[t]", "2 * (left[s] - left[t])"), "step-costs leftward-only")
        self.expect(falls(PRINT, "cost += t - s > 2;" + PRINT), "not-additive rightward-only")
        self.expect(falls(PRINT, "if (s > t) abort();" + PRINT), "leftward-only", None, "crash")
        self.expect(falls(PRINT, "if (abs(s - t) > 1) abort();" + PRINT), "", None, "crash")

    def test_left_over(self) -> None:
        self.expect(falls("long long cost =", "static long long cost; cost +="), "left-over")

    def test_the_number_of_queries_is_nothing_left_over(self) -> None:
        shown = self.report("x.c", falls("int i = 2; i <= n", "int i = 2; i <= n && i <= m"))
        self.assertIn("is their number used for something else?", shown)
        self.assertNotIn("left over", shown)

    def test_a_fault_that_needs_a_long_array(self) -> None:
        self.expect(falls("+ fall(i - 1, i)", "+ (i < 500) * fall(i - 1, i)"), "step-costs")

    def test_unsteady(self) -> None:
        self.expect(falls(PRINT, "cost += getpid();" + PRINT), "unsteady")

    def test_no_output(self) -> None:
        self.expect(falls(PRINT, ""), "no-output", None, "bad-output")
        self.write("output.txt", "precious")
        text = falls("#ifndef ONLINE_JUDGE", "", "#endif", "")
        self.assertIn("it printed nothing; if freopen", self.report("x.c", text))
        self.assertEqual(self.read("output.txt"), "precious")

    def test_memory_errors(self) -> None:
        text = falls("int n, m;", "int n, m; volatile char *seen;", "while (m--) {", "seen = malloc(n); while (m--) {",
                     PRINT, "seen[t] = 1;" + PRINT)
        status, output, warning = self.stress_file("x.c", text, form="json")
        if not self.has_sanitizers:
            self.skipTest("there are no sanitizers")
        self.assertEqual((status, output), (0, '{"verdict":"ok","findings":["memory-error"]}\n'))
        self.assertEqual(warning, "warning: x.c:31: an index is outside its vector or allocated block\n")
        self.assertIn("x.c:22: an index is outside its array", self.report("x.c", falls("[100001]", "[1001]")))
        self.assertRegex(self.report("x.c", solution("function.c", "i == 1 ||", "")), r"x\.c:9: an index is outside")
        local = solution("function.c", "*costs = malloc(fromServer_count * sizeof *costs)", "costs[fromServer_count]")
        self.assertIn("x.c:2: the answers that this function returns cannot be read", self.report("x.c", local))

    def test_what_does_no_harm_is_no_memory_error(self) -> None:
        self.passes("x.c", falls("while (m--) {", "int none[n - n]; char *leaked = calloc(16, 1);\n"
                                 "volatile long long wide = *(long long *)(leaked + 1) + (1 << 31);\nwhile (m--) {"))

    def test_memory_limit(self) -> None:
        text = falls("while (m--) {", "volatile char *big = malloc(300 << 20);\n"
                     "for (int i = 0; n == 2000 && i < 300 << 20; i += 4096) big[i] = 1;\nwhile (m--) {")
        self.assertEqual(self.stress_file("x.c", text, form="json"), (
            0, '{"verdict":"ok","findings":["memory-limit"]}\n',
            "warning: the program used more than the judge's limit of 256 MB\n"))

    def test_sign(self) -> None:
        self.expect(falls(COST, f"-({COST})"), "step-costs negative", "sign")
        self.expect(falls("left[s] - left[t]", "left[t] - left[s]"), "step-costs leftward-only negative", "sign")

    def test_ends_only(self) -> None:
        self.expect(falls(COST, "fall(s, t)"), "not-additive", "ends-only")
        self.expect(falls(COST, "llabs(height[s] - height[t])"), "step-costs", "ends-only")

    def test_walks(self) -> None:
        walk = "0; for (volatile int i = s, way = s < t ? 1 : -1; i != t; i += way) cost += fall(i, i + way)"
        self.expect(falls(COST, walk), "", "walks", "timeout", "timeout=1")

    def test_other_time_outs(self) -> None:
        for delay, reason in (("for (volatile int i = 0; i < n; i++);", "too slow with routes of one step as well"),
                              ("for (volatile int i = 0; n == 2; i = 1);", "this test is tiny")):
            shown = self.report("x.c", falls(PRINT, delay * 4 + PRINT), "timeout=0.5")
            self.assertRegex(shown, reason + ", so route length is not the reason")
            self.assertNotIn("likely cause", shown)


run_with_tools_for(".c")
