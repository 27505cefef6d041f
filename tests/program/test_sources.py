"""`stress` on C and Python source: building them, finding their layouts, and calling getMinCost."""

import shutil

from judging import NO_SANITIZERS, StressTest, run_with_tools_for, solution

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

    def test_a_compiler_speaks_only_of_the_file(self) -> None:
        self.assertNotIn("option", self.report("x.c", "int main(void) { return 0 }"))
        self.assertIn(
            "has no 'main'",
            self.says("x.c", "int cheapest(void) { return 0; }"),
        )
        self.assertNotIn("no 'main'", self.report("x.c", '#include "gone.h"'))

    def test_python(self) -> None:
        self.language("falls.py", "range(m):", "range(m)", '", line 11')

    def test_files_as_people_save_them(self) -> None:
        text = solution(
            "falls.py", "right[s] if", "right[s] \\\n if", "answers = []", "answers = \\\n[] # я"
        )
        for saved in (
            text.replace("\n", "\r\n").encode("utf-16"),
            text.encode("utf-8-sig"),
            text.encode("cp1251"),
        ):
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

    def wrap_compiler(self, line: str) -> None:
        """Puts a cc on the PATH that does this first."""
        self.write("bin/cc", f'#!/bin/sh\n{line}\nexec {shutil.which("cc")} "$@"\n')
        (self.folder / "bin/cc").chmod(0o755)
        self.environment["PATH"] = f"{self.folder}/bin:{self.environment['PATH']}"

    def test_missing_sanitizers_are_skipped(self) -> None:
        self.wrap_compiler('case "$*" in *sanitize*) echo "no libasan"; exit 1;; esac')
        self.write("x.c", solution("falls.c"))
        self.check(
            "--format",
            "json",
            "stress",
            "rounds=0",
            "x.c",
            out='{"verdict":"ok"}\n',
            err=NO_SANITIZERS,
        )

    def test_a_compiler_that_breaks_down_gives_no_verdict(self) -> None:
        self.write("x.c", solution("falls.c"))
        for fault, cause in (
            ("kill -9 $$", "killed by signal 9"),
            ("exit 1", "without a word"),
            ("echo 'cc: fatal error: Killed signal terminated program cc1'; exit 1", "broke down"),
            (
                "echo 'solution.c:9:1: fatal error: error writing: No "
                "space left on device'; exit 1",
                "no space left on device",
            ),
        ):
            self.wrap_compiler(f'case "$*" in *a.out*) {fault};; esac')
            self.check("stress", "x.c", status=1, out="", err=cause)

    def test_a_talkative_compiler(self) -> None:
        self.wrap_compiler('case "$*" in *a.out*) yes note | head -c 3000000;; esac')
        self.passes("x.c", solution("falls.c"))

    def test_a_language_that_is_not_built(self) -> None:
        self.write("main.c", solution("falls.c"))
        self.assertEqual(
            self.shell(
                "cc -c -o ann.o main.c && cp main.c Sol.cs && mv main.c main.c.txt"
            ).returncode,
            0,
        )
        for mode in (0o644, 0o755):
            for name, hint in (
                ("Sol.cs", "stress ./a.out"),
                ("./ann.o", "stress ./a.out"),
                ("main.c.txt", "rename it to main.c"),
            ):
                (self.folder / name).chmod(mode)
                self.check(
                    "stress",
                    name,
                    status=1,
                    out="",
                    err="stress builds only files that end in .c",
                )
                self.check("stress", name, status=1, err=hint)

    def test_what_differs_on_codeforces(self) -> None:
        for changes, warning in (
            (("%lld", "%I64d"), "x.c:20: warning: %I64d"),
            (
                ("long long cost", "long cost", '"%lld\\n"', '"%ld\\n"'),
                "x.c:28: warning: a plain 'long' has only 32 bits on Codeforces",
            ),
        ):
            self.assertIn(warning, self.stress_file("x.c", solution("falls.c", *changes))[2])
        self.passes(
            "x.c",
            solution("falls.c", "%lld", "%I64d") + '#ifdef A\n#define F "%lld"\n#endif\n'
            "long double unused; // long\n",
        )

    def test_what_only_looks_so(self) -> None:
        self.passes(
            "x.c", solution("falls.c", "int n, m;", "int n, m; long spare = 0L; /* not %I64d */")
        )
        self.passes(
            "x.c",
            "#define I64MOST 9223372036854775807LL\n"
            + solution("falls.c", ", cost)", ", cost%I64MOST)"),
        )


class Layouts(StressTest):
    def test_each_is_found(self) -> None:
        for layout, text in (
            ("1922c", CITIES),
            ("hackerrank", HACKERRANK_INPUT + "print(getMinCost(*lists))"),
            ("named", "print(*getMinCost(*[eval(input().split('=')[1]) for _ in 'abc']))"),
        ):
            status, shown, _ = self.stress_file("x.py", whole_program(text))
            self.assertRegex(shown, rf"\Aok: \d+ tests passed as {layout};")
            verdict = self.fails(
                "x.py", whole_program(text).replace("return [", "return [7 + 2 * ")
            )
            self.assertEqual((status, verdict["verdict"], verdict["layout"]), (0, "wrong", layout))

    def test_faults_that_hide_the_answers(self) -> None:
        for right, faulty, verdict in (
            ("print(*", "print('answers:', *", "bad-output"),
            ("left[s] - left[t]", "1 // 0", "crash"),
        ):
            found = self.fails("x.py", whole_program(CITIES).replace(right, faulty))
            self.assertEqual((found["verdict"], found["layout"]), (verdict, "1922c"))

    def test_a_choice_holds(self) -> None:
        self.assertEqual(
            self.fails("x.py", whole_program(CITIES), "layout=1709b")["layout"], "1709b"
        )
        self.assertNotIn("1922c", self.check("-m", "minecraft", "stress", "x.py", status=3))
        self.assertEqual(self.fails("x.py", "raise SystemExit(1)")["layout"], "1709b")

    def test_the_wrong_homework(self) -> None:
        for name in ("function.c", "function.py"):
            self.write(name, solution(name))
            for words in (("stress", "layout=1709b"), ("-m", "minecraft", "stress")):
                self.check(*words, name, status=1, out="", err=f"{name} is for the other problem")


class Functions(StressTest):
    def test_c(self) -> None:
        self.passes("x.c", solution("function.c"))
        head = solution("function.c").splitlines()[1]
        self.passes(
            "x.c",
            "#include <stdlib.h>\n#include <stdio.h>\n"
            + solution(
                "function.c",
                head,
                "void getMinCost(const long capacity[], int n, long *fromServer, long *toServer, "
                "int m, long *costs)",
                "int n = capacity_count;",
                "",
                "int *costs = malloc(fromServer_count * " "sizeof *costs);",
                "",
                "*result_count = fromServer_count;",
                'puts("done");',
                "return costs;",
                "",
                "fromServer_count",
                "m",
            )
            + 'int main() { puts("2 1 1"); }',
        )

    def test_python(self) -> None:
        method = "".join("    " + line for line in solution("function.py").splitlines(True))
        for text in (
            solution("function.py", "getMinCost", "get_min_cost")
            + f"print(get_min_cost({EXAMPLE}))\ninput()\n",
            "class Solution:\n" + method.replace("(capacity, ", "(self, n, capacity: List[int], "),
            solution("function.py")
            + "import os\nif __name__ == '__main__':\n"
            + HACKERRANK_INPUT.replace("\n", "\n    ")
            + "print(*getMinCost(*lists), file=open(os.environ['OUTPUT_PATH'], 'w'))",
        ):
            self.passes("x.py", text)

    def test_any_types_and_order_in_c(self) -> None:
        head = solution("function.c").splitlines()[1]
        for signature in (
            "uint32_t capacity_count, const int64_t *capacity, uint32_t fromServer_count, "
            "const unsigned *fromServer, unsigned *toServer, size_t *result_count",
            "short fromServer_size, size_t capacity_count, int "
            "capacity[capacity_count], numbers fromServer, "
            "numbers toServer, int fromServer_count, int *result_count",
        ):
            self.passes(
                "x.c",
                "#include <stdint.h>\n#include <stdlib.h>\ntypedef long long *numbers;\n"
                "#if 0\nint getMinCost(int a);\n#endif\n"
                + solution("function.c", head, f"static int *getMinCost({signature})"),
            )

    def test_any_names_in_python(self) -> None:
        for parameters, start in (
            ("capacity, p, q", "fromServer, toServer = p, q"),
            ("size, capacity, fromServer, toServer", "assert size == len(capacity)"),
            (
                "capacity, fromServer, toServer, k, j, verbose=False",
                "assert (k, j, verbose) == (len(fromServer), len(capacity), False)",
            ),
        ):
            self.passes(
                "x.py",
                solution(
                    "function.py",
                    "capacity, fromServer, toServer):",
                    f"{parameters}):\n    {start}",
                ),
            )

    def test_a_decorator_hides_the_parameters(self) -> None:
        self.passes(
            "x.py",
            "@lambda function: lambda *arguments: function(*arguments)\n"
            + solution("function.py", "(capacity, fromServer,", "(n, capacity, m, fromServer,"),
        )

    def test_a_class_that_cannot_be_made_is_not_blamed(self) -> None:
        self.write(
            "x.py", "class A:\n def __init__(self, n): pass\n def getMinCost(self, a, b, c): pass"
        )
        self.check("stress", "x.py", status=1, out="", err="must need no arguments")

    def test_a_string_is_no_list(self) -> None:
        shown = self.report(
            "x.py", solution("function.py", "return [", "return str([", "r)]", "r)])")
        )
        self.assertIn("getMinCost returned a string", shown)
        self.assertNotIn("returns no answers", shown)

    def test_a_failing_main_is_not_hidden(self) -> None:
        self.assertIn(
            "only getMinCost passed",
            self.stress_file("x.py", solution("function.py") + CITIES.replace(" - 1", ""))[2],
        )

    def test_a_failure_is_shown_as_named_lists(self) -> None:
        shown = self.report(
            "x.py", solution("function.py", "left[s] - left[t]", "right[s] - right[t]")
        )
        self.assertRegex(
            shown,
            r"capacity = \[.*\]\n  fromServer = \[\d\]\n  toServer = "
            r"\[\d\]\n(?s:.*)two\sseparate\sarrays",
        )
        self.assertEqual(
            self.fails("x.py", solution("function.py", "return [", "print([", "r)]", "r)])"))[
                "findings"
            ],
            ["no-output"],
        )

    def test_a_helper_of_that_name_is_not_the_task(self) -> None:
        self.assertIn(
            "passed as 1922c",
            self.stress_file("x.py", solution("function.py", "r)]", "r) if s != t]") + CITIES)[1],
        )
        self.passes("x.c", solution("falls.c", "fall(", "getMinCost("))


class Advice(StressTest):
    def test_an_executable_source_file(self) -> None:
        for ending in ("\n", "\r\n"):
            self.write(
                "x.py", ("#!/usr/bin/env python3" + ending + solution("function.py")).encode()
            )
            (self.folder / "x.py").chmod(0o755)
            self.check(
                "--format",
                "json",
                "stress",
                "rounds=0",
                "timeout=60",
                "./x.py",
                out='{"verdict":"ok"}\n',
            )

    def test_a_demo_that_prompts_is_not_blamed(self) -> None:
        self.passes(
            "x.py",
            solution("function.py") + "print(getMinCost(input('a'), input('b'), input('c')))",
        )

    def test_windows_type(self) -> None:
        for start in ("", "typedef long long __int64;\n"):
            self.passes("x.c", start + solution("falls.c", "long long", "__int64"))

    def test_an_array_that_is_one_short(self) -> None:
        text = solution(
            "falls.c",
            "int n, m;",
            "int n, m; static struct { volatile char seen[100000], spare; } marks;",
            "    while (m--)",
            "    marks.seen[n] = 1;\n    while (m--)",
        )
        status, _, warnings = self.stress_file("x.c", text)
        self.assertEqual(status, 0)
        if self.has_sanitizers:
            self.assertIn("an index is outside its array", warnings)

    def test_misread_input(self) -> None:
        text = whole_program("numbers = map(int, open(0).read().split())\n") + (
            "for n in [next(numbers)]:\n"
            "    capacity = [next(numbers) for _ in range(n)]\n"
            "    pairs = [[(next(numbers) - 1) % n for _ in 'st'] for _ in range(next(numbers))]\n"
            "    print(*solve(capacity, *zip(*pairs)))\n"
        )
        shown = self.report("x.py", text)
        self.assertRegex(shown, r"(?s)number of test cases.*Codeforces 1922C")
        self.assertNotIn("step", shown)

    def test_silence(self) -> None:
        self.assertNotIn("freopen", self.report("x.py", "pass"))
        self.assertNotIn("freopen", self.report("x.c", "int main(void) { return getchar() * 0; }"))
        crashing = solution("falls.c", "int n, m;", "int n, m; *(volatile int *)0 = 1;")
        self.assertNotIn("freopen", self.report("x.c", crashing))
        for stream in ('"input.txt", "r", stdin', '"output.txt", "w", stdout'):
            text = (
                f"#include <stdio.h>\nint main(void) {{ freopen({stream}); "
                f'if (getchar() > 0) puts("1"); }}'
            )
            self.assertIn("Take freopen out", self.says("x.c", text))
        self.assertNotIn(
            "freopen",
            self.report(
                "x.c",
                "#include <stdio.h>\nint main(void) { getchar();\n"
                '#ifndef ONLINE_JUDGE\nfreopen("in", "r", stdin);\n#endif\n}',
            ),
        )
        self.assertIn(
            "*result_count",
            self.says("x.c", solution("function.c", "*result_count = fromServer_count;", "")),
        )

    def test_answers_in_another_spelling(self) -> None:
        for word in ("1e+07", "0n"):
            self.assertIn(
                "in plain digits", self.says("x.py", f"input(); print('{word}')", "layout=1709b")
            )

    def test_work_for_each_case(self) -> None:
        text = whole_program(CITIES).replace("    input()", "    while _ > 99: pass\n    input()")
        self.assertIn("many cases", self.report("x.py", text, "layout=1922c", "timeout=2"))


run_with_tools_for(".c")
