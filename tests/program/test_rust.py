"""`stress` on Rust source."""

from judging import StressTest, run_with_tools_for, solution


class Rust(StressTest):
    def test_a_program(self) -> None:
        self.language("falls.rs", "let n =", "let k =", ":9:")

    def test_a_later_edition(self) -> None:
        text = (
            solution("falls.rs") + "fn chained(a: Option<i32>) { if let Some(b) = a && b > 0 {} }"
        )
        self.write("x.rs", text)
        if self.shell("rustc --edition 2024 --emit metadata x.rs").returncode != 0:
            self.skipTest("this rustc is too old")
        self.passes("x.rs", text)

    def test_a_backtrace_does_not_hide_the_panic(self) -> None:
        self.environment["RUST_BACKTRACE"] = "1"
        shown = self.report("x.rs", solution("falls.rs", "2..=n", "2..=n + 1"))
        self.assertRegex(shown, r"(?s)panicked at .*x.rs:11.*index out of bounds")


run_with_tools_for(".rs")
