"""`stress` on Go source. CI also runs this with a recent Go, which builds its own library."""

import tempfile
from pathlib import Path

from judging import StressTest, run_with_tools_for, solution


class Go(StressTest):
    @classmethod
    def setUpClass(cls) -> None:
        super().setUpClass()
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.caches = Path(folder.name)

    def setUp(self) -> None:
        super().setUp()
        self.environment["XDG_CACHE_HOME"] = str(self.caches)
        self.write(".config/go/telemetry/mode", "off")

    def cached(self) -> set[Path]:
        return set((self.caches / "prefixwalk/go").rglob("*"))

    def test_a_program(self) -> None:
        self.language("falls.go", "var n, m,", "var n,", ":15:")

    def test_the_first_words_of_a_compile_error_are_the_students(self) -> None:
        status, _, warnings = self.stress_file("x.go", "package main\nfunc {", form="json")
        self.assertEqual(status, 3)
        self.assertIn("x.go:2", warnings)
        self.assertNotRegex(warnings, "telemetry|forbidden")

    def test_no_solution_adds_to_the_kept_library(self) -> None:
        self.fails("x.go", "package main\nfunc {")
        before = self.cached()
        self.assertTrue(before)
        (self.caches / "prefixwalk/go/trim.txt").write_text("1")
        self.passes("x.go", solution("falls.go") + 'var _ = "a text of its own"')
        self.assertEqual(self.cached(), before)

    def test_a_library_is_named_as_one(self) -> None:
        self.write("x.go", solution("falls.go", "package main", "package week"))
        self.check("stress", "x.go", status=1, err="'package week' on line 2")


run_with_tools_for(".go")
