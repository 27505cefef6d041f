"""Runs every ```console block of the README, the manual and this folder, and compares the output.

Each file is one sitting in an empty folder. A line `$ COMMAND` goes to sh, and a line that starts
with a prompt goes to a REPL on an 80 by 24 terminal, or as wide as `<!-- columns: N -->` says.
`$ prefixwalk` starts a new REPL. `<!-- given: FILE -->` makes FILE from what `$ cat FILE` shows.
With UPDATE=1 in the environment, the files are rewritten instead; read the diff.
"""

import os
import re
import shutil
import unittest
from pathlib import Path
from typing import Optional

from support import PLAIN, SOURCE, ProgramTest
from terminal import PROMPT, Terminal

BLOCK = re.compile(r"(?ms)(?<=^```console\n).*?(?=^```)")
ENTRY = re.compile(rf"(?m)^(\$ |{PROMPT}|{PROMPT[:-1]}$)(.*)\n")
MEASURED = re.compile(r"worst time [\d.]+ s, peak memory [\d.]+ MiB")


class Transcripts(ProgramTest):
    terminal: Optional[Terminal] = None
    columns = 80
    given: list[str] = []
    prompt = ""

    def take(self, shown: str) -> str:
        output, newline, self.prompt = shown.rpartition("\n")
        return output + newline

    def open(self) -> str:
        self.terminal = Terminal(self, [PLAIN], self.columns)
        return self.take(self.terminal.prompt())

    def run_entry(self, prompt: str, line: str, expected: str) -> str:
        if (prompt, line) == ("$ ", "prefixwalk"):
            return f"$ {line}\n{self.open()}"
        if prompt == "$ ":
            if line.startswith("cat ") and line[4:] in self.given:
                self.write(line[4:], expected)
            return f"$ {line}\n" + self.shell(f"exec 2>&1; {line}").stdout
        if not self.terminal:
            self.open()
        assert self.terminal
        typed = (self.prompt + line).rstrip()
        return f"{typed}\n{self.take(self.terminal.enter(line))}"

    def run_block(self, block: "re.Match[str]") -> str:
        parts = ENTRY.split(block[0])
        self.assertEqual(parts[0], "", "a transcript starts with a command")
        return "".join(map(self.run_entry, parts[1::3], parts[2::3], parts[3::3]))

    def run_file(self, path: Path) -> None:
        self.setUp()
        self.environment["TERM"] = "dumb"
        shutil.copytree(
            SOURCE / "docs/examples", self.folder / "docs/examples", copy_function=shutil.copyfile
        )
        expected = path.read_text(encoding="utf-8")
        columns = re.search(r"<!-- columns: (\d+) -->", expected)
        self.terminal, self.columns = None, int(columns[1]) if columns else 80
        self.given = re.findall(r"<!-- given: (\S+) -->", expected)
        actual = BLOCK.sub(self.run_block, expected)
        if os.environ.get("UPDATE"):
            path.write_text(actual, encoding="utf-8")
        else:
            self.assertEqual(MEASURED.sub("", actual), MEASURED.sub("", expected))

    def test_transcripts(self) -> None:
        paths = [SOURCE / "README.md", *SOURCE.glob("docs/*.md"), *SOURCE.glob("tests/*/*.md")]
        self.assertGreater(len(paths), 10)
        for path in paths:
            with self.subTest(path.name):
                self.run_file(path)


unittest.main()
