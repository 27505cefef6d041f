"""`stress` on C and Python source: building them, finding their layouts, and calling getMinCost."""

import json
import os
import shutil

from judging import StressTest, run_with_tools_for, solution
from support import PREFIXWALK, SOLUTION

EXAMPLE = "[2, 7, 10], [0, 1, 2], [2, 2, 1]"
HACKERRANK_INPUT = """
import sys
numbers = map(int, sys.stdin.read().split())
lists = [[next(numbers) for _ in range(next(numbers))] for _ in range(3)]
"""
CITIES = """
for _ in range(int(input())):
    input()
    capacity = list(map(int, input().split()))
    pairs = [[int(end) - 1 for end in input().split()] for _ in range(int(input()))]
    print(*getMinCost(capacity, *zip(*pairs)))
"""


def whole_program(text: str) -> str:
    return solution("function.py", "getMinCost", "solve") + text.replace("getMinCost", "solve")


class Languages(StressTest):
    def test_c(self) -> None:
        self.write("output.txt", "precious")
        self.language("falls.c", "int n, m;", "int n;", ":18:")
        self.assertEqual(self.read("output.txt"), "precious")

    def test_python(self) -> None:
        self.language("falls.py", "range(m):", "range(m)", '", line 11')

    def test_files_as_people_save_them(self) -> None:
        text = solution("falls.py", "right[s] if", "right[s] \\\n if", "answers = []", "answers = \\\n[] # я")
        for saved in (text.replace("\n", "\r\n").encode("utf-16"), text.encode("utf-8-sig"), text.encode("cp1251")):
            self.passes("random.py", saved)

    def test_what_is_an_error(self) -> None:
        self.write("x.cpp", "")
        self.check("--safe", "stress", "x.cpp", status=1, err="--safe refuses to compile")
        self.check("stress", "gone.cpp", status=1, err="check its name")
        self.check("stress", "x.cpp", "seed=2", status=1, err="seed=2 must go before")
        self.environment["PATH"] = str(self.folder)
        self.check("stress", "x.cpp", status=1, err="its package is g++")
        self.write("c++", "#!/bin/sh\necho 'install the tools first'; exit 1\n")
        (self.folder / "c++").chmod(0o755)
        self.check("stress", "x.cpp", status=1, err="c++ does not work: install the tools first")

    def test_missing_sanitizers_are_skipped(self) -> None:
        self.write("bin/cc", f'#!/bin/sh\ncase "$*" in *sanitize*) exit 1;; esac\nexec {shutil.which("cc")} "$@"\n')
        (self.folder / "bin/cc").chmod(0o755)
        self.environment["PATH"] = f"{self.folder}/bin:{self.environment['PATH']}"
        self.passes("x.c", solution("falls.c"))
        self.assertFalse(self.has_sanitizers)

    def test_what_differs_on_codeforces(self) -> None:
        for changes, warning in ((("%lld", "%I64d"), "x.c:20: warning: %I64d"),
                                 (("long long cost", "long cost", '"%lld\\n"', '"%ld\\n"'),
                                  "x.c:28: warning: a plain 'long' has only 32 bits on Codeforces, whatever it has here\n"
                                  "  if this one holds a sum")):
            self.assertIn(warning, self.stress_file("x.c", solution("falls.c", *changes))[2])
        self.passes("x.c", solution("falls.c", "%lld", "%I64d") + '#ifdef A\n#define F "%lld"\n#endif\n'
                    "long double unused; // long\n")


class Layouts(StressTest):
    def test_each_is_found(self) -> None:
        for layout, text in (("1922c", CITIES), ("hackerrank", HACKERRANK_INPUT + "print(getMinCost(*lists))"),
                             ("named", "print(*getMinCost(*[eval(input().split('=')[1]) for _ in 'abc']))")):
            status, shown, _ = self.stress_file("x.py", whole_program(text))
            self.assertRegex(shown, rf"\Aok: \d+ tests passed as {layout};")
            verdict = self.fails("x.py", whole_program(text).replace("return [", "return [7 + 2 * "))
            self.assertEqual((status, verdict["verdict"], verdict["layout"]), (0, "wrong", layout))

    def test_faults_that_hide_the_answers(self) -> None:
        for right, faulty, verdict in (("print(*", "print('answers:', *", "bad-output"),
                                       ("left[s] - left[t]", "1 // 0", "crash")):
            found = self.fails("x.py", whole_program(CITIES).replace(right, faulty))
            self.assertEqual((found["verdict"], found["layout"]), (verdict, "1922c"))

    def test_a_choice_holds(self) -> None:
        self.assertEqual(self.fails("x.py", whole_program(CITIES), "layout=1709b")["layout"], "1709b")
        self.assertNotIn("1922c", self.check("-m", "minecraft", "stress", "x.py", status=3))
        self.assertIn("as 1709b, though no sample fits", self.report("x.py", "raise SystemExit(1)"))


class Functions(StressTest):
    def test_c(self) -> None:
        self.passes("x.c", solution("function.c"))
        head = solution("function.c").splitlines()[1]
        self.passes("x.c", "#include <stdlib.h>\n#include <stdio.h>\n" + solution(
            "function.c", head, "void getMinCost(const long capacity[], int n, long *fromServer, long *toServer, "
            "int m, long *costs)", "int n = capacity_count;", "", "int *costs = malloc(fromServer_count * "
            "sizeof *costs);", "", "*result_count = fromServer_count;", 'puts("done");', "return costs;", "",
            "fromServer_count", "m") + 'int main() { puts("2 1 1"); }')

    def test_python(self) -> None:
        method = "".join("    " + line for line in solution("function.py").splitlines(True))
        for text in (solution("function.py", "getMinCost", "get_min_cost") + f"print(get_min_cost({EXAMPLE}))\ninput()\n",
                     "class Solution:\n" + method.replace("(capacity, ", "(self, n, capacity: List[int], "),
                     solution("function.py") + "import os\nif __name__ == '__main__':\n" +
                     HACKERRANK_INPUT.replace("\n", "\n    ") +
                     "print(*getMinCost(*lists), file=open(os.environ['OUTPUT_PATH'], 'w'))"):
            self.passes("x.py", text)

    def test_a_failure_is_shown_as_named_lists(self) -> None:
        shown = self.report("x.py", solution("function.py", "left[s] - left[t]", "right[s] - right[t]"))
        self.assertRegex(shown, r"capacity = \[.*\]\n  fromServer = \[\d\]\n  toServer = \[\d\]\n(?s:.*)one prefix row")
        self.assertEqual(self.fails("x.py", solution("function.py", "return [", "print([", "r)]", "r)])"))["findings"],
                         ["no-output"])

    def test_a_helper_of_that_name_is_not_the_task(self) -> None:
        self.assertIn("passed as 1922c", self.stress_file("x.py", solution("function.py", "r)]", "r) if s != t]") + CITIES)[1])
        self.passes("x.c", solution("falls.c", "fall(", "getMinCost("))


class Several(StressTest):
    def setUp(self) -> None:
        super().setUp()
        self.write("class/README", "")
        self.write("class/a.py", solution("falls.py", "left[s] - left[t]", "left[t] - left[s]"))
        self.write("class/b.py", "def")
        self.write('class/c "3".py', solution("function.py"))
        self.write("class/d", f"#!/bin/sh\nexec {SOLUTION} 1709b\n")
        (self.folder / "class/d").chmod(0o755)

    def test_a_line_each(self) -> None:
        self.check("-c", "stress rounds=0 timeout=60 class/*", status=3, err="class/README is left out", out=(
            'class/a.py: wrong answer on test "sample" as 1709b: sign (step-costs, leftward-only, negative)\n'
            'class/b.py: compile error\nclass/c "3".py: ok as getMinCost\nclass/d: ok as 1709b\n'))

    def test_as_data(self) -> None:
        words = ["stress", "rounds=0", "timeout=60", "class/b.py", "class/d"]
        first, second = map(json.loads, self.check("--format", "json", *words, status=3, err="SyntaxError").splitlines())
        self.assertEqual((first["verdict"], first["findings"], first["program"]), ("compile-error", [], "class/b.py"))
        self.assertEqual(second, {"verdict": "ok", "program": "class/d"})
        self.check("--format", "csv", *words, status=3, err="SyntaxError", out=(
            "verdict,values,first,from,to,expected,got,cause,findings,layout,program\n"
            "compile-error,,,,,,,,,,class/b.py\nok,,,,,,,,,1709b,class/d\n"))

    def test_one_error_does_not_hold_up_the_rest(self) -> None:
        self.write("class/0.c", b"\0\1")
        result = self.execute([PREFIXWALK, "stress", "class/0.c", "class/b.py"])
        self.assertEqual((result.returncode, result.stdout), (1, "class/0.c: cannot be judged\nclass/b.py: compile error\n"))
        self.assertIn("1 of 2 solutions could not be judged", result.stderr)
        self.check("--format", "json", "stress", "class/0.c", "class/0.c", status=1, err="2 of 2",
                   out='{"verdict":"error","program":"class/0.c"}\n' * 2)
        self.check("--format", "csv", "stress", "class/0.c", "class/b.py", status=1, err="1 of 2", out=(
            "verdict,values,first,from,to,expected,got,cause,findings,layout,program\n"
            "error,,,,,,,,,,class/0.c\ncompile-error,,,,,,,,,,class/b.py\n"))

    def test_a_warning_names_its_file(self) -> None:
        self.write("x.py", solution("function.py") + CITIES.replace(" - 1", ""))
        self.check("stress", "rounds=0", "timeout=60", "x.py", "class/b.py", status=3,
                   err="x.py: warning: only getMinCost passed")


class Advice(StressTest):
    def test_an_executable_source_file(self) -> None:
        for ending, warning in (("\n", "because it is executable\n"), ("\r\n", "ends in CRLF")):
            self.write("x.py", ("#!/usr/bin/env python3" + ending + solution("function.py")).encode())
            (self.folder / "x.py").chmod(0o755)
            self.check("stress", "timeout=60", "./x.py", status=3, err=warning)

    def test_a_demo_that_prompts_is_not_blamed(self) -> None:
        self.passes("x.py", solution("function.py") + "print(getMinCost(input('a'), input('b'), input('c')))")

    def test_windows_type(self) -> None:
        for start in ("", "typedef long long __int64;\n"):
            self.passes("x.c", start + solution("falls.c", "long long", "__int64"))

    def test_an_array_that_is_one_short(self) -> None:
        text = solution("falls.c", "int n, m;", "int n, m; static struct { volatile char seen[100000], spare; } marks;",
                        "    while (m--)", "    marks.seen[n] = 1;\n    while (m--)")
        status, _, warnings = self.stress_file("x.c", text)
        self.assertEqual(status, 0)
        if self.has_sanitizers:
            self.assertIn("an index is outside its array", warnings)

    def test_misread_input(self) -> None:
        text = whole_program("numbers = map(int, open(0).read().split())\n") + (
            "for n in [next(numbers)]:\n"
            "    capacity = [next(numbers) for _ in range(n)]\n"
            "    pairs = [[(next(numbers) - 1) % n for _ in 'st'] for _ in range(next(numbers))]\n"
            "    print(*solve(capacity, *zip(*pairs)))\n")
        shown = self.report("x.py", text)
        self.assertRegex(shown, r"no sample fits it well.*\nlayout hackerrank is ")
        self.assertNotIn("priced", shown)
        self.assertIn("though no sample fits", self.check("stress", "timeout=60", "x.py", "x.py", status=3))
        self.assertIn("layout 1709b is ", self.report("x.py", text, "layout=1709b"))

    def test_silence(self) -> None:
        self.assertNotIn("freopen", self.report("x.py", "pass"))
        self.assertIn("not to a file as with freopen", self.report("x.c", "int main(void) { return 0; }"))
        self.assertIn("*result_count", self.report("x.c", solution("function.c", "*result_count = fromServer_count;", "")))

    def test_answers_in_another_spelling(self) -> None:
        for word in ("1e+07", "0n"):
            self.assertIn("in plain digits", self.report("x.py", f"print('{word}')", "layout=1709b"))

    def test_work_for_each_case(self) -> None:
        text = whole_program(CITIES).replace("    input()", "    while _ > 99: pass\n    input()")
        self.assertIn("many cases", self.report("x.py", text, "layout=1922c", "timeout=2"))


run_with_tools_for(".c")
