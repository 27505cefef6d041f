"""What Codeforces accepts passes with any compiler. CI also runs this with gcc 15 and libc++."""

import platform

from judging import StressTest, run_with_tools_for, solution

FALLS = """#include <bits/stdc++.h>
using namespace std;
int main() {
    int n, m;
    cin >> n >> m;
    vector<long long> a(n + 1), r(n + 1), l(n + 1);
    for (register int i = 1; i <= n; i++) cin >> a[i];
    for (int i = 2; i <= n; i++) {
        r[i] = r[i - 1] + max(0LL, a[i - 1] - a[i]);
        l[i] = l[i - 1] + max(0LL, a[i] - a[i - 1]);
    }
    for (int s, t; m-- && cin >> s >> t;) {
        long long cost = s < t ? r[t] - r[s] : l[s] - l[t];
        cout << cost << '\\n';
    }
}
"""


class Compilers(StressTest):
    def test_old_c(self) -> None:
        self.passes(
            "x.c",
            solution("falls.c", "int main(void)", "main()", "while (m--)", "while (abs(m--))"),
        )

    def test_a_function_in_c(self) -> None:
        self.passes("x.c", solution("function.c", "int *capacity,", "const long *capacity,"))

    def test_a_function_in_cxx(self) -> None:
        pragma = '#pragma GCC target("sse4.2")\n' if platform.machine() == "x86_64" else ""
        reader = "#include <cstdio>\nchar all[1 << 23];\n"
        reader += "size_t size = fread(all, 1, sizeof all, stdin);\n"
        self.passes("x.cpp", pragma + solution("function.cpp") + reader)

    def test_the_contestants_header(self) -> None:
        self.passes("x.cpp", FALLS.replace("int n, m;", "int n, m; bitset<8> spare;"))

    def test_an_index_past_a_vectors_end(self) -> None:
        status, _, warnings = self.stress_file(
            "x.cpp",
            FALLS.replace("for (int s, t;", "volatile long long past = a[n + 1];\nfor (int s, t;"),
        )
        self.assertEqual(status, 0)
        if self.has_sanitizers:
            self.assertIn("x.cpp:12: an index is outside its array", warnings)

    def test_a_newer_dialect(self) -> None:
        """std::println where the library has it. It is slow to compile, so it is only named."""
        self.write("x.cpp", "#include <print>")
        has_print = self.shell("c++ -std=gnu++2b -E x.cpp").returncode == 0
        newer = (
            "#include <print>\nusing std::println;\n"
            if has_print
            else "template <class T> concept any = true;\n"
        )
        self.passes("x.cpp", newer + solution("falls.c"))

    def test_a_mark_before_the_answers(self) -> None:
        self.passes("x.c", solution("falls.c", "int n, m;", 'int n, m; printf("\\xef\\xbb\\xbf");'))


run_with_tools_for(".cpp")
