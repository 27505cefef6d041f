"""Drives the program through a pseudo-terminal."""

import codecs
import fcntl
import os
import re
import select
import struct
import subprocess
import termios
import time
from typing import Callable, Optional

from support import PATIENCE, PLAIN, PREFIXWALK, ProgramTest

PROMPT = r"(?:(?:minecraft|server|sums)(?: \d+/\d+)?|answer|\.\.\.)> "
CONTROL = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]|[\r\a]")
HAS_READLINE = b"readline" in subprocess.check_output([PREFIXWALK, "--version"])


class Terminal:
    def __init__(self, test: ProgramTest, words: list[str], columns: int = 80, rows: int = 24):
        self.master, slave = os.openpty()
        self.resize(columns, rows)
        self.process = subprocess.Popen(
            words,
            stdin=slave,
            stdout=slave,
            stderr=slave,
            cwd=test.folder,
            env=test.environment,
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )
        os.close(slave)
        test.addCleanup(self.close)
        self.decoder = codecs.getincrementaldecoder("utf-8")()
        self.raw = ""
        self.seen = 0  # of the text without control sequences

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        os.close(self.master)

    def resize(self, columns: int, rows: int) -> None:
        self.columns = columns
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def send(self, keys: str) -> None:
        data = keys.encode()
        while data:
            data = data[os.write(self.master, data) :]

    def receive(self, seconds: float) -> bool:
        """False once the program has closed the terminal."""
        if not select.select([self.master], [], [], seconds)[0]:
            return True
        try:
            data = os.read(self.master, 1 << 16)
        except OSError:
            return False
        self.raw += self.decoder.decode(data)
        return bool(data)

    def until(self, pattern: str) -> str:
        """Returns the new text, up to the end of the first match."""
        deadline = time.monotonic() + PATIENCE
        while True:
            text = CONTROL.sub("", self.raw)[self.seen :]
            if found := re.search(pattern, text):
                self.seen += found.end()
                return text[: found.end()]
            if time.monotonic() > deadline or not self.receive(0.1):
                raise AssertionError(f"never saw {pattern!r} in:\n{text[-2000:]}")

    def wait_for(self, condition: Callable[[], bool]) -> None:
        deadline = time.monotonic() + PATIENCE
        while not condition():
            if time.monotonic() > deadline or not self.receive(0.01):
                raise AssertionError(f"waited in vain after:\n{self.raw[-2000:]}")

    def prompt(self) -> str:
        """Waits for a prompt that nothing follows. A demo also prints prompts before commands, but
        never without the rest of their line."""
        return self.until(rf"(?:^|\n){PROMPT}\Z")

    def enter(self, line: str = "") -> str:
        """Types a line, and returns what appears below it, with the next prompt."""
        self.send(line + "\r")
        self.until("\n")
        return self.prompt()

    def screen(self) -> str:
        """What a screen of endless height shows, once it has wrapped lines and erased them."""
        rows, row, column = [""], 0, 0
        for piece in re.findall(rf"{CONTROL.pattern}|(?s:.)", self.raw):
            if piece == "\n" or (piece.isprintable() and column == self.columns):
                row, column = row + 1, 0
                rows += [""] * (row + 1 - len(rows))
            if piece.isprintable():
                rows[row] = rows[row][:column].ljust(column) + piece + rows[row][column + 1 :]
                column += 1
            elif piece == "\r":
                column = 0
            elif up := re.fullmatch(r"\x1b\[(\d*)A", piece):
                row = max(row - int(up[1] or 1), 0)
            elif piece in ("\x1b[K", "\x1b[J"):
                rows[row:] = [rows[row][:column], *(rows[row + 1 :] if "K" in piece else [])]
        return "\n".join(rows).rstrip()

    def exit_status(self) -> int:
        deadline = time.monotonic() + PATIENCE
        while self.receive(0.1) and time.monotonic() < deadline:
            pass
        return self.process.wait(PATIENCE)


class TerminalTest(ProgramTest):
    """Runs with the editor that was configured; a subclass that sets PLAIN runs with the other."""

    program = PREFIXWALK

    @property
    def has_readline(self) -> bool:
        return HAS_READLINE and self.program != PLAIN

    def open(self, *arguments: str, columns: int = 80, first: Optional[str] = None) -> Terminal:
        terminal = Terminal(self, [self.program, *arguments], columns)
        self.greeting = terminal.prompt()
        if first:
            terminal.enter(first)
        return terminal
