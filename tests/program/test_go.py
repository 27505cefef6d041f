"""`stress` on Go source."""

from judging import StressTest, run_with_tools_for, solution


class Go(StressTest):
    def test_a_program(self) -> None:
        self.language("falls.go", "var n, m,", "var n,", ":15:")


run_with_tools_for(".go")
