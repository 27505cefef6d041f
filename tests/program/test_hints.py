"""Follows each hint about commands and files that says what to type, and checks that it works."""

import re
import unittest
from typing import NamedTuple

from support import LOAD, SAMPLE, SOURCE, ProgramTest


class Hint(NamedTuple):
    """After `start`, `wrong` gets a hint that matches `advice`. Typing `then`, with the groups of
    that match filled in, draws no complaint and prints `result`. A $ starts a shell's line."""

    start: str
    wrong: str
    advice: str
    then: str
    result: str


STORED = f"{LOAD}\nqueries add 1 7"
HINTS = [
    Hint("", "laod 5 3", r"did you mean '(\w+)'", r"\1 5 3", "loaded 2"),
    Hint("", "server", r"did you mean '(.+)'", r"\1", "model server"),
    Hint("", "xyzzy", r"'(help)' lists the commands", r"\1", "load"),
    Hint("", "help qeury", r"did you mean '(\w+)'", r"help \1", "usage: query"),
    Hint("", "help xyzzy", r"'(help)' lists", r"\1", "syntax"),
    Hint(LOAD, "1 7", r"'(query 1 7)' asks what that route costs", r"\1", "10"),
    Hint("", "1 7", r"put '(load)' before them", r"\1 1 7", "loaded 2"),
    Hint("", "[5, 3, 4]", r"put '(load)' before it", r"\1 [5, 3, 4]", "loaded 3"),
    Hint(
        "",
        "5 3 4",
        r"type '(load)' alone, then the lines, then '(end)'",
        r"\1\n5 3 4\n\2",
        "loaded 3",
    ),
    Hint(LOAD, "max(a[1], 3)", r"put '(print)' before it", r"\1 max(a[1], 3)", "10"),
    Hint(LOAD, "print a[1] = 4", r"'(set) INDEX VALUE' changes", r"\1 1 4", "has height 4"),
    Hint("", "\x1b[A", r"GNU readline; see '(.+)'", r"$\1", "line editor"),
    Hint(LOAD, "query 1", r"usage: (query) FROM TO", r"\1 1 7", "10"),
    Hint(
        LOAD, "query 1,7 2", r"write each number in digits alone, with a blank", "query 1 7", "10"
    ),
    Hint("", "generate flat 5 sead=2", r"it takes (\w+)", r"generate flat 5 \1=2", "generated 5"),
    Hint(
        "",
        "generate flat 5 --seed 2",
        r"write it as a key: (\w+=)VALUE",
        r"generate flat 5 \g<1>2",
        "generated",
    ),
    Hint("", "generate hill 5", r"choose (\w+)", r"generate \1 5", "generated 5"),
    Hint(
        "model server",
        "generate flat 9 max=3",
        r"they need (max=\d+)",
        r"generate flat 9 \1",
        "generated 9",
    ),
    Hint(LOAD, "show -v", r"'(help show)' shows what it takes", r"\1", "usage: show"),
    Hint(LOAD, "show >a b", r"write COMMAND (>) FILE", r'show \1 "a b"\nload "a b"', "loaded 7"),
    Hint("", "show", r"type '(load [\d ]+)'", r"\1\nshow", "2 5 6"),
    Hint(LOAD, "use b", r"'(arrays)' lists them", r"\1", "main"),
    Hint(LOAD, "solve", r"'(queries add) FROM TO' stores one", r"\1 1 7\nsolve", "10"),
    Hint(
        LOAD, "export a", r"'(queries add) FROM TO' stores one", r"\1 1 7\nexport a", "wrote a.in"
    ),
    Hint(LOAD, "next", r"'(walk) FROM TO' starts one", r"\1 1 7\nnext", "@"),
    Hint(
        LOAD,
        "expect 10",
        r"expect follows a command that answers, such as '(query)'",
        r"\1 1 7\nexpect 10",
        "as expected",
    ),
    Hint(
        "load 5",
        "remove 1",
        r"'(set)' changes it, and '(load)' replaces",
        r"\1 1 6\n\2 4 2",
        "loaded 2",
    ),
    Hint(STORED, "remove 7", r"'(undo)' brings it back", r"\1\nsolve", "10"),
    Hint("load 7 2 10", "model server", r"'(sort)' orders this array", r"\1\nshow", "2 7 10"),
    Hint("load 7 2 10", "model server", r"'(model \w+)' goes back", r"\1\nquery 1 3", "5"),
    Hint("load 1 2 3", "model server", r"'(ties \w+)'", r"\1\nquery 0 2", "2"),
    Hint("", "run minecraft", r"that is a lesson: '(.+)' plays it", r"\1", "query"),
    Hint("", "demo minecarft", r"did you mean '(.+)'", r"\1", "query"),
    Hint("", "demo xyzzy", r"'(demo)' lists those", r"\1", "tour"),
    Hint("", "stop", r"'(demo)' lists the lessons", r"\1", "tour"),
    Hint("", "load saved.pw", r"'(run)' restores it", r"\1 saved.pw\nshow", "4 2"),
    Hint("", "load script.txt", r"'(run)' carries out", r"\1 script.txt", "10"),
    Hint(
        "", "load my data.txt", r"a name with blanks needs quotes", 'load "my data.txt"', "loaded 3"
    ),
    Hint("", "load 12", r"write (\./12) for the file", r"load \1", "loaded 2"),
    Hint("", "save saved.pw", r"'(run)' restores them", r"\1 saved.pw\nsave saved.pw", "saved 1"),
    Hint("", "save saved.pw", r"add (replace=yes)", r"save saved.pw \1", "saved 0"),
    Hint(
        LOAD,
        "save sol.c",
        r"choose another name, or add (replace=yes)",
        r"save sol.c \1\nrun sol.c",
        "saved 1",
    ),
    Hint("load t.in", "export t", r"choose another name", "export u", "wrote u.in"),
    Hint(
        "",
        "solve t.in > t.in",
        r"put another file after the >",
        "solve t.in > t.out\ncheck t.in t.out",
        "ok",
    ),
    Hint(
        LOAD,
        "plot > a.png",
        r"end the name in (\.svg) for a figure, or in (\.txt)",
        r"plot > a\1\nplot > a\2",
        "",
    ),
    Hint(
        LOAD,
        "path > a.pdf",
        r"end the name in (\.\w+), .* in (\.\w+) or (\.\w+);",
        r"path > a\1\npath > a\2\npath > a\3",
        "",
    ),
    Hint(
        LOAD,
        "path > a.svg",
        r"'(\w+)', '(\w+)', '(\w+)', .* draw into \.svg",
        r"\1 > a.svg\n\2 > a.svg\n\3 > a.svg",
        "",
    ),
    Hint(LOAD, "path > a.html", r"end the name in (\.txt); only 'demo'", r"path > a\1", ""),
    Hint("", "demo tour > a.pdf", r"end the name in (\.html) for a web", r"demo tour > a\1", ""),
    Hint("", "demo tour page=a.html > b.html", r"leave out one", "demo tour page=a.html", ""),
    Hint(LOAD, "save a.html", r"end the name in (\.pw)", r"save a\1", "saved 1"),
    Hint(
        LOAD,
        "set 1 5 > a.csv",
        r"a name that ends in (\.txt) takes it",
        r"set 1 5 > a\1\nshow",
        "5 8 9",
    ),
    Hint(
        "load t.in",
        "history > talks/a.pw",
        r"copy the files that these commands read there too",
        "$cp t.in talks && prefixwalk talks/a.pw -c show",
        "10 8 9",
    ),
    Hint(
        "load\n" + "1000000000000000000\n" * 900000 + "end",
        "history",
        r"'(save) FILE' keeps the arrays",
        r"\1 big.pw\nrun big.pw",
        "saved 1",
    ),
    Hint(
        "testset rounds=1 set",
        "testset rounds=0 set",
        r"nothing was deleted; .* write to an empty folder",
        "testset rounds=0 other",
        "wrote",
    ),
    Hint(
        "",
        "$prefixwalk --ecko",
        r"did you mean (--\w+)",
        r"$prefixwalk \1 -c model",
        "minecraft> model",
    ),
    Hint("", "$prefixwalk --xyzzy", r"'(prefixwalk --help)' lists", r"$\1", "usage"),
    Hint(
        "", "$prefixwalk modle", r"did you mean the command '(\w+)'", r"$prefixwalk \1", "minecraft"
    ),
    Hint("", "$prefixwalk t.in show", r"write (-c) 'show", r"$prefixwalk t.in \1 show", "10 8 9"),
    Hint("", "$prefixwalk arrays", r"write (\./arrays) for the file", r"$prefixwalk \1", "10"),
]

# Every hint in these files is followed above, but for those that name nothing to type.
COVERED = [
    "syntax/call.c",
    "io/outfile.c",
    "session/guard.c",
    "shell/execute.c",
    "commands/scripts.c",
    "commands/changes.c",
    "commands/settings.c",
    "commands/testing.c",
]


class Hints(ProgramTest):
    def type(self, before: list[str], lines: str) -> tuple[str, str]:
        """What `lines` print, in a folder of their own, and what they complain of."""
        if lines.startswith("$"):
            self.execute(["prefixwalk", "-i"], "\n".join(before))
            result = self.shell(lines[1:])
            return result.stdout, " ".join(result.stderr.split())
        mark = "mark-of-the-test"
        self.write("typed", "\n".join([*before, f"echo {mark}", lines, ""]))
        shown = self.shell("prefixwalk -i < typed 2>&1").stdout.split(mark, 1)[1]
        complaint = re.search(r"(?s)(error|warning):.*", shown)
        return shown, " ".join(complaint[0].split()) if complaint else ""

    def furnish(self) -> None:
        self.setUp()
        for name, content in (
            ("t.in", SAMPLE),
            ("arrays", SAMPLE),
            ("sol.c", "int main;"),
            ("12", "5 3"),
            ("script.txt", f"{LOAD}\nquery 1 7\n"),
            ("my data.txt", "5 3 4"),
            ("talks/a.pw", ""),
        ):
            self.write(name, content)
        self.check("-c", "load 4 2", "-c", "save saved.pw")

    def test_each_hint_works(self) -> None:
        complaints = ""
        for hint in HINTS:
            with self.subTest(wrong=hint.wrong, advice=hint.advice):
                self.furnish()
                complaint = self.type([hint.start], hint.wrong)[1]
                complaints += complaint
                advice = re.search(hint.advice, complaint)
                assert advice, complaint
                self.furnish()
                before = [hint.start] if hint.wrong.startswith("$") else [hint.start, hint.wrong]
                shown, complaint = self.type(before, advice.expand(hint.then))
                self.assertEqual(complaint, "")
                self.assertIn(hint.result, shown)
        for name in COVERED:
            source = (SOURCE / "src" / name).read_text(encoding="utf-8")
            for start in re.findall(r'(?:error_hint|WARN)\([^,]+,\s*"([^"%]{8,})', source):
                self.assertIn(start.strip(), complaints, f"no test follows this hint of {name}")


unittest.main()
