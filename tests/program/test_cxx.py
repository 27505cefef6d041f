"""`stress` on C++ source."""

from judging import StressTest, run_with_tools_for, solution


class Cxx(StressTest):
    def test_a_program(self) -> None:
        self.passes("cities.cpp", solution("cities.cpp"))
        self.assertRegex(self.report("a.cpp", "int main() { return x; }"), r"a\.cpp:1:")

    def test_a_function(self) -> None:
        self.passes("x.cpp", solution("function.cpp"))
        text = solution(
            "function.cpp",
            "vector<int> getMinCost(vector<int> capacity, vector<int> fromServer",
            "#define int long long\nclass Solution { public:\nstd::vector<int> getMinCost("
            "const std::vector<int> &capacity, vector<long>& fromServer",
        )
        self.passes(
            "x.cpp",
            text + "};\nsigned main() { Solution().getMinCost({1}, *new vector<long>(1), {0}); }",
        )
        self.passes(
            "x.cpp",
            solution(
                "function.cpp",
                "vector<int> getMinCost(vector<int>",
                "template <class T> vector<int> getMinCost(vector<T>",
            )
            + "main() {}",
        )

    def test_other_signatures(self) -> None:
        head = (
            "vector<int> getMinCost(vector<int> capacity, vector<int> "
            "fromServer, vector<int> toServer) {"
        )
        self.passes(
            "x.cpp",
            solution(
                "function.cpp",
                head,
                "#if 0\nint getMinCost(int n);\n#endif\ntypedef vector<long> list;\n"
                "namespace week { void getMinCost(size_t m, long size, "
                "list &&capacity, const int *from, "
                "list toServer, vector<int> &costs, bool talks = false) { if (talks) return;\n"
                "vector<int> fromServer(from, from + m);",
                "capacity.size()",
                "size",
                ", costs;",
                ";",
                "return costs;",
                "",
            )
            + "}",
        )

    def test_a_typo_in_a_function_without_its_headers(self) -> None:
        text = solution("function.cpp", "#include <vector>", "", "return costs", "return cots")
        self.assertRegex(self.report("x.cpp", text), r"x\.cpp:17:.*cots")

    def test_what_is_left_over_from_a_case(self) -> None:
        stale = solution(
            "cities.cpp",
            "vector<int> right(n), left(n);",
            "static int right[100000], left[100000];",
            "right[i] =",
            "right[i] +=",
        )
        self.assertIn("left over from an earlier case", self.says("x.cpp", stale))

    def test_one_that_cannot_be_called_is_not_blamed(self) -> None:
        status, _, error = self.stress_file(
            "x.cpp", "struct A {};\nA getMinCost(A a, A b, A c) { return a; }"
        )
        self.assertEqual(status, 1)
        self.assertIn("cannot call the getMinCost of x.cpp", error)


run_with_tools_for(".cpp")
