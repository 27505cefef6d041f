"""`stress` on JavaScript source."""

from judging import StressTest, run_with_tools_for, solution


class Javascript(StressTest):
    def test_a_program(self) -> None:
        self.language("falls.js", "const [n, m]", "const [n, m", ":3")


run_with_tools_for(".js")
