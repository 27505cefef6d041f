"""`stress` on Go source."""

from judging import StressTest, run_with_tools_for, solution


class Go(StressTest):
    def test_a_program(self) -> None:
        self.language("falls.go", "var n, m,", "var n,", ":15:")

    def test_a_library_is_named_as_one(self) -> None:
        self.write("x.go", solution("falls.go", "package main", "package week"))
        self.check("stress", "x.go", status=1, err="'package week' on line 2")


run_with_tools_for(".go")
