"""`stress` on Rust source."""

from judging import StressTest, run_with_tools_for, solution


class Rust(StressTest):
    def test_a_program(self) -> None:
        self.language("falls.rs", "let n =", "let k =", ":9:")


run_with_tools_for(".rs")
