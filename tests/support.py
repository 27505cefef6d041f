"""What the tests that run the real program share. `make check` sets BUILD_DIRECTORY."""

import os
import signal
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any, Optional, Union

SOURCE = Path(__file__).resolve().parent.parent
BUILD = Path(os.environ.get("BUILD_DIRECTORY", SOURCE / "build")).resolve()
PREFIXWALK = str(BUILD / "prefixwalk")
PLAIN = str(BUILD / "prefixwalk-plain")
SOLUTION = str(BUILD / "tests/program/solution")
SANITIZED = bool(os.environ.get("SANITIZER_FLAGS"))
PATIENCE = int(os.environ.get("PATIENCE", 120))  # seconds; only so that a hang fails

SAMPLE = "7 6\n10 8 9 6 8 12 7\n1 2\n1 7\n4 6\n7 1\n3 5\n4 2\n"
SAMPLE_ANSWERS = "2\n10\n0\n7\n3\n1\n"
LOAD = "load 10 8 9 6 8 12 7"

# A shell's background job ignores Ctrl-C, and the programs under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


class ProgramTest(unittest.TestCase):
    """Each test gets an empty folder, which is also its home, and a bare environment."""

    maxDiff = None

    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.environment = {
            "PATH": f"{BUILD}{os.pathsep}{os.environ['PATH']}",
            "HOME": folder.name,
            "LANG": "C",
            "TERM": "xterm",
            "NO_COLOR": "1",
            "INPUTRC": os.devnull,
        }

    def write(self, name: str, content: Union[str, bytes]) -> None:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)

    def read(self, name: str) -> str:
        return (self.folder / name).read_text(encoding="utf-8")

    def execute(self, words: list[str], text: str = "") -> "subprocess.CompletedProcess[str]":
        return subprocess.run(
            words,
            input=text,
            cwd=self.folder,
            env=self.environment,
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE,
            check=False,
        )

    def shell(self, line: str) -> "subprocess.CompletedProcess[str]":
        return self.execute(["sh", "-c", line])

    def start(self, *arguments: str, **streams: Any) -> "subprocess.Popen[bytes]":
        process = subprocess.Popen(
            [PREFIXWALK, *arguments], cwd=self.folder, env=self.environment, **streams
        )
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def check(
        self,
        *arguments: str,
        text: str = "",
        status: int = 0,
        out: Optional[str] = None,
        err: str = "",
    ) -> str:
        """Runs the program. Standard error must hold `err`, or else be empty."""
        result = self.execute([PREFIXWALK, *arguments], text)
        self.assertEqual(result.returncode, status, result.stdout[-500:] + result.stderr)
        if err:
            self.assertIn(err, result.stderr)
        else:
            self.assertEqual(result.stderr, "")
        if out is not None:
            self.assertEqual(result.stdout, out)
        return result.stdout
