"""What the tests of `stress` share."""

import functools
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
import unittest
import venv
from pathlib import Path
from typing import Any, Callable

from support import PATIENCE, PREFIXWALK, SOURCE, ProgramTest

TOOLS = {".c": "cc", ".cpp": "c++", ".java": "javac", ".js": "node", ".rs": "rustc", ".go": "go"}
NO_SANITIZERS = "memory errors were not looked for"


def solution(name: str, *changes: str) -> str:
    """One of the correct solutions, with each of these texts replaced by the one after it."""
    text = (SOURCE / "tests/program/solutions" / name).read_text(encoding="utf-8")
    for old, new in zip(changes[::2], changes[1::2]):
        assert old in text, old
        text = text.replace(old, new)
    return text


def flat(text: str) -> str:
    """A report on one line, so that it does not matter where its sentences are wrapped."""
    return " ".join(text.split())


@functools.lru_cache(maxsize=None)
def has_sanitizers(compiler: str = "cc") -> bool:
    """By a trial of our own: the product's word for it is among the things that are tested."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "x.c").write_text("int main(void) { return 0; }")
        line = f"{compiler} -fsanitize=address,undefined x.c && ASAN_OPTIONS=detect_leaks=0 ./a.out"
        return (
            subprocess.run(
                ["sh", "-c", line], cwd=folder, capture_output=True, check=False
            ).returncode
            == 0
        )


def run_with_tools_for(ending: str) -> None:
    """Runs a file's tests, or exits with the status that Automake reports as SKIP."""
    if not shutil.which(TOOLS[ending]):
        print(f"there is no {TOOLS[ending]}")
        sys.exit(77)
    unittest.main()


class StressTest(ProgramTest):
    """No test may leave a temporary file behind."""

    @classmethod
    def setUpClass(cls) -> None:
        """A Python without the machine's packages, which can take longer to start than a test."""
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        venv.create(folder.name, symlinks=True)
        cls.python_folder = os.path.join(folder.name, "bin")

    def setUp(self) -> None:
        super().setUp()
        self.environment["PATH"] = self.python_folder + os.pathsep + self.environment["PATH"]
        (self.folder / "t m p").mkdir()
        self.environment.update(TMPDIR=str(self.folder / "t m p"), HANG_IDS="ids")
        rustup = os.environ.get("RUSTUP_HOME", str(Path.home() / ".rustup"))
        if os.path.isdir(rustup):
            self.environment["RUSTUP_HOME"] = rustup

    def tearDown(self) -> None:
        self.assertEqual(os.listdir(self.folder / "t m p"), [])

    def stress_file(
        self, name: str, text: Any, *keys: str, form: str = "text"
    ) -> tuple[int, str, str]:
        """Its status, output and warnings, without the warning that sanitizers are missing."""
        self.write(name, text)
        keys += tuple(
            key for key in ("rounds=0", "timeout=60") if key.split("=")[0] not in " ".join(keys)
        )
        result = self.execute([PREFIXWALK, "--format", form, "stress", *keys, name])
        self.has_sanitizers = has_sanitizers()
        warnings = [
            line
            for line in result.stderr.splitlines(True)
            if self.has_sanitizers or NO_SANITIZERS not in line
        ]
        return result.returncode, result.stdout, "".join(warnings)

    def passes(self, name: str, text: Any, *keys: str) -> None:
        self.assertEqual(
            self.stress_file(name, text, *keys, form="json"), (0, '{"verdict":"ok"}\n', "")
        )

    def fails(self, name: str, text: str, *keys: str) -> dict[str, Any]:
        status, output, warnings = self.stress_file(name, text, *keys, form="json")
        self.assertEqual(status, 3, output + warnings)
        return json.loads(output)

    def report(self, name: str, text: str, *keys: str) -> str:
        status, output, warnings = self.stress_file(name, text, *keys)
        self.assertEqual(status, 3, output + warnings)
        self.assert_shape(output)
        return output

    def says(self, name: str, text: str, *keys: str) -> str:
        return flat(self.report(name, text, *keys))

    def assert_shape(self, report: str) -> None:
        """Apart from the program's own error text, a report fits a screen, in a student's words."""
        own = re.sub(r"(?m)^(Its error text|The compiler says):\n(  .*\n)*", "", report)
        lines = own.splitlines()
        self.assertRegex(own, r"\A[A-Z].*\.\n\n")
        self.assertLessEqual(len(lines), 24, report)
        self.assertLessEqual(max(map(len, lines)), 80, report)
        prose = re.sub(r".*(stress|testset|export) .*", "", own)
        self.assertNotRegex(prose, r"\b(layout|model|sanitizers?|dear|imply|we|our)\b")

    def language(self, name: str, right: str, broken: str, complaint: str) -> None:
        self.passes(name, solution(name))
        shown = self.report(f"my work/{name}", solution(name, right, broken))
        self.assertRegex(shown, rf"(?s)\ACompile error: .*my work/{name}{complaint}")
        self.assertNotIn("prefixwalk-", shown)
        self.assertEqual(os.listdir(self.folder / "my work"), [name])

    def wait_for(self, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + PATIENCE / 4
        while not condition():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.01)
