"""What the tests of marking a class share."""

import json
import os
from typing import Any

from judging import StressTest
from support import PREFIXWALK

BROKEN = "def"  # as Python, it gets its verdict without a single run
KEYS = ("rounds=0", "timeout=60")


class ClassTest(StressTest):
    def hand_in(self, files: dict[str, str]) -> None:
        for name, text in files.items():
            self.write(f"class/{name}", text)

    def mark(self, *words: str, status: int, form: str = "json") -> str:
        keys = [key for key in KEYS if key.split("=")[0] + "=" not in " ".join(words)]
        result = self.execute([PREFIXWALK, "--format", form, "stress", *keys, *words])
        self.assertEqual(result.returncode, status, result.stdout + result.stderr)
        self.warnings = result.stderr
        return result.stdout

    def rows(self, *words: str, status: int) -> dict[str, dict[str, Any]]:
        rows = [json.loads(line) for line in self.mark(*words, status=status).splitlines()]
        self.assertEqual(len({row["student"] for row in rows}), len(rows))
        return {row["student"]: row for row in rows}

    def verdicts(self, *words: str, status: int) -> list[tuple[str, str]]:
        return [(name, row["verdict"]) for name, row in self.rows(*words, status=status).items()]

    def handed_out(self, folder: str = "out") -> list[str]:
        return sorted(name for name in os.listdir(self.folder / folder) if name[0] != ".")
