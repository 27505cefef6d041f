"""`stress` on JavaScript source."""

from judging import StressTest, run_with_tools_for, solution


class Javascript(StressTest):
    def test_a_program(self) -> None:
        self.language("falls.js", "const [n, m]", "const [n, m", ":3")

    def test_what_cannot_be_run_gets_no_verdict(self) -> None:
        for text, reason in (
            ("function getMinCost(a, f, t) { return f; }", "not called on its own"),
            ("const getMinCost = (a, f, t) => f;", "not called on its own"),
            ("print(readline());", "V8 shell"),
        ):
            self.write("x.js", text)
            self.check("stress", "x.js", status=1, out="", err=reason)

    def test_the_ending_says_what_kind_of_module(self) -> None:
        self.write("package.json", '{"type": "module"}')
        self.environment["FORCE_COLOR"] = "1"
        module = "import fs from 'fs';\n" + solution("falls.js", 'require("fs")', "fs")
        for name, text in (("x.js", solution("falls.js")), ("x.js", module), ("x.mjs", module)):
            self.passes(name, text)
        for name, text in (("x.cjs", module), ("x.mjs", module + "}"), ("x.js", module + "}")):
            self.assertRegex(
                self.report(name, text), rf"(?si)\Acompile error.*{name}:\d.*SyntaxError"
            )

    def test_endless_allocation(self) -> None:
        text = "const hoard = []; for (;;) hoard.push([hoard.length]);"
        self.assertEqual(
            self.fails("x.js", text, "layout=1709b", "memory=32")["verdict"], "memory-limit"
        )

    def test_a_crash_shows_the_error_and_its_line(self) -> None:
        shown = self.report("x.js", solution("falls.js", "left[s] -", "lift[s] -"))
        self.assertRegex(shown, r"ReferenceError: lift is not defined\n.*x.js:11")


run_with_tools_for(".js")
