"""Demos, with each editor."""

import re
import unittest

from support import LOAD, PLAIN, SOLUTION, SOURCE
from terminal import PROMPT, Terminal, TerminalTest

PAGE_DOWN, PAGE_UP = "\x1b[6~", "\x1b[5~"
PROGRESS = re.compile(r"\w+\.\.\. \d+%")  # which a slow machine shows, and then erases
TALK = """\
# First, an array.
load
3 1
9 2 7
1 3
end
# Then an edit.
set 1 10
save copy.pw
query 1 9
# The answer.
solve
# Thank you.
"""


class Demos(TerminalTest):
    def play(self, script: str = TALK) -> Terminal:
        self.write("talk.pw", script)
        terminal = self.open(first=LOAD)
        terminal.enter("base 0")
        self.opening = terminal.enter("demo talk.pw")
        return terminal

    def assert_workspace_is_back(self, terminal: Terminal) -> None:
        self.assertEqual(terminal.enter("query 0 6"), "10\nminecraft> ")

    def test_enter_plays_blocks_and_survives_failures(self) -> None:
        terminal = self.play()
        self.assertIn("| First, an array.\nminecraft 1/5> ", self.opening)
        self.assertRegex(
            terminal.enter(),
            r"\Aminecraft> load\n\.\.\.> 3 1\n.*\n.*\n\.\.\.> end\n"
            r"loaded 3 .*\n  from line 2: 9 2 7\n\n\| Then an edit.\nminecraft 2/5> \Z",
        )
        terminal.enter()
        terminal.enter()
        self.assertRegex(terminal.enter(), r"(?s)error: column 9 is out of range.*5/5> ")
        self.assertIn("solve\n8\n\n| Thank you.\n", terminal.enter())
        self.assertEqual(terminal.enter("show"), "10 2 7\nminecraft 5/5> ")
        self.assertIn("left the demo", terminal.enter())
        self.assert_workspace_is_back(terminal)

    def test_a_question_leaves_no_trace(self) -> None:
        terminal = self.play()
        terminal.enter()
        terminal.enter("load 1 2 4 8")
        self.assertIn("server 2/5> ", terminal.enter("model server"))
        self.assertIn("column 1 has height 10, was 9", terminal.enter())

    def test_prev_restores_and_runs_nothing(self) -> None:
        terminal = self.play()
        self.assertIn("this is the first step", terminal.enter("prev"))
        for _ in range(4):
            terminal.enter()
        (self.folder / "copy.pw").unlink()
        terminal.enter("prev")
        terminal.enter("prev")
        self.assertFalse((self.folder / "copy.pw").exists())
        self.assertEqual(terminal.enter("prev"), "\n| Then an edit.\nminecraft 2/5> ")
        self.assertEqual(terminal.enter("show"), "9 2 7\nminecraft 2/5> ")

    def test_stop(self) -> None:
        terminal = self.play()
        terminal.enter()
        self.assertIn("already playing", terminal.enter("demo tour"))
        self.assertIn("left the demo", terminal.enter("stop"))
        self.assert_workspace_is_back(terminal)

    def test_a_script_without_an_array_uses_a_copy_of_yours(self) -> None:
        terminal = self.play("set 0 20\nquit\necho never\n")
        self.assertIn("was 10", terminal.enter())
        self.assertIn("left the demo", terminal.enter())
        self.assert_workspace_is_back(terminal)

    def test_ctrl_c_stays_in_the_demo(self) -> None:
        terminal = self.play(f"stress timeout=60 {SOLUTION} 1709b hang\necho after\n")
        terminal.send("\x03")
        self.assertIn("1/2> ", terminal.prompt())
        terminal.send("\r")
        terminal.until("testing sample")
        terminal.send("\x03")
        self.assertRegex(terminal.prompt(), r"interrupted\nminecraft 2/2> ")
        self.assertIn("\nafter\n", terminal.enter())

    def test_a_recording_replays(self) -> None:
        terminal = self.open()
        for line in (
            "# Heights.",
            LOAD,
            "query 1 9",
            "query 1 7",
            "model server",
            "history > t.pw",
        ):
            terminal.enter(line)
        self.assertEqual(self.read("t.pw"), f"# Heights.\n{LOAD}\nquery 1 7\nmodel server\n")
        self.assertIn("| Heights.\nminecraft 1/3> ", terminal.enter("demo t.pw"))
        terminal.enter()
        self.assertIn("query 1 7\n10\n", terminal.enter())

    def test_resuming_says_that_it_put_things_back(self) -> None:
        terminal = self.play()
        terminal.enter()
        terminal.enter("show")
        self.assertNotIn("things back", terminal.enter())
        terminal.enter("set 1 1")
        self.assertRegex(
            terminal.enter(), r"\A\(put things back as the demo had them\)\nminecraft> save"
        )

    def test_goto_jumps_either_way(self) -> None:
        terminal = self.play(TALK.replace("query 1 9", "ask 1 2"))
        self.assertEqual(terminal.enter("goto 5"), "\n| The answer.\nminecraft 5/5> ")
        self.assertEqual(terminal.enter("show"), "10 2 7\nminecraft 5/5> ")
        self.assertEqual(terminal.enter("goto 2"), "\n| Then an edit.\nminecraft 2/5> ")
        self.assertEqual(terminal.enter("show"), "9 2 7\nminecraft 2/5> ")
        self.assertIn("a step from 1 to 5", terminal.enter("goto 6"))

    def test_pause_is_narration_alone(self) -> None:
        terminal = self.play("# One.\npause\n# Two.\necho done\n")
        self.assertEqual(terminal.enter(), "\n| Two.\nminecraft 2/2> ")

    def test_enter_steps_a_scripts_walk_before_the_narration(self) -> None:
        terminal = self.play("walk 0 2\n# Later.\nback\nwalk 2 4\n# Done.\necho one\necho two\n")
        self.assertIn("| Later.", terminal.enter())  # the script moves this one itself
        terminal.enter()
        self.assertNotIn("Done", terminal.enter())
        self.assertIn("step 1 of 2", terminal.enter())
        self.assertIn("arrived at column 4", terminal.enter())
        self.assertEqual(terminal.enter(), "\n| Done.\nminecraft 4/5> ")
        self.assertEqual(terminal.enter(), "minecraft> echo one\none\nminecraft 5/5> ")
        self.assertIn("| Done.", terminal.enter("prev"))
        terminal.enter("goto 1")
        self.assertEqual(terminal.enter("goto 4"), "\n| Done.\nminecraft 4/5> ")
        self.assertIn("\none\n", terminal.enter())

    def test_a_demos_walk_is_redrawn_but_its_narration_stays(self) -> None:
        terminal = self.play("# One.\nwalk 0 3\n# Two.\nwalk 0 3\nnext\n# Three.\nnext\n")
        for _ in range(4):
            terminal.enter()
        self.assertEqual(terminal.screen().count("@"), 1)
        self.assertNotIn("'next K'", terminal.screen())
        for _ in range(4):
            terminal.enter()
        self.assertRegex(terminal.screen(), r"(?s)One.*arrived.*Two.*step 1 of.*Three.*step 2 of")
        self.assertEqual(terminal.screen().count("@"), 3)

    def test_a_clicker_goes_on_and_back(self) -> None:
        if not self.has_readline:
            self.skipTest("the terminal's own line mode has no such keys")

        def press(key: str) -> str:
            terminal.send(key)
            terminal.until("\n")
            return terminal.prompt()

        terminal = self.play("echo one\nask 2 6\nwalk 0 2\necho two\n")
        self.assertEqual(press(PAGE_DOWN), "minecraft> echo one\none\nminecraft 2/4> ")
        self.assertEqual(press(PAGE_UP), "minecraft 1/4> ")
        terminal.send(f"echo ty{PAGE_DOWN}")
        self.assertEqual(terminal.enter("ped"), "typed\nminecraft 1/4> ")
        press(PAGE_DOWN)
        self.assertIn("answer> ", press(PAGE_DOWN))
        self.assertIn("The answer is 8", press(PAGE_DOWN))
        press(PAGE_DOWN)
        self.assertIn("at column 1", press(PAGE_DOWN))
        self.assertIn("at column 0", press(PAGE_UP))
        self.assertEqual(press(PAGE_UP), "minecraft 3/4> ")
        terminal.enter("stop")
        terminal.send(PAGE_DOWN)
        self.assertEqual(terminal.enter("query 0 6"), "10\nminecraft> ")

    def test_a_script_that_runs_without_warnings_plays_without_them(self) -> None:
        self.write("setup.pw", "model server\n")
        for middle, warns in (
            ("model server\nload 2 5 6", False),
            ("model server\necho now\nbase 1\nload 2 5 6", False),
            ("model server\nmodel minecraft", False),
            ("run setup.pw\nload 2 5 6", False),
            ("model server", True),
        ):
            terminal = self.play(f"load 10 8 9\n{middle}\nshow\n")
            shown = ""
            while "That was the last step" not in shown:
                shown += terminal.enter()
            self.assertEqual("warning" in shown, warns, shown)
            for way in ("run", "demo"):
                self.check(way, "talk.pw", err="warning" if warns else "")

    def test_a_solution_can_be_copied_across_its_pages(self) -> None:
        for language, ending in (("c", "c"), ("python", "py")):
            terminal = Terminal(
                self, [self.program, "demo", "server", f"language={language}"], 60, 18
            )
            shown = terminal.prompt()
            while "That was the last step" not in shown:
                shown += terminal.enter()
            lines = re.sub(PROMPT, "", shown).splitlines()[:-1]
            kept = [
                line
                for line in lines
                if line not in ("", "// (Enter for more)", "# (Enter for more)")
            ]
            code = list(
                filter(None, (SOURCE / f"docs/examples/server.{ending}").read_text().splitlines())
            )
            self.assertEqual(kept[-len(code) :], code)

    def test_enter_steps_the_walk_of_an_aside(self) -> None:
        terminal = self.play("build right 2\necho one\necho two\n")
        terminal.enter()
        terminal.enter("next")
        self.assertIn("\none\n", terminal.enter())
        self.assertIn("'goto 3' resumes", terminal.enter("walk 2 4"))
        self.assertIn("step 1 of 2", terminal.enter())
        self.assertIn("arrived at column 4", terminal.enter())
        self.assertRegex(terminal.enter(), r"(?s)put things back.*\ntwo\n")

    def test_narration_waits_for_room(self) -> None:
        paragraphs = "".join(f"# Part {number}.\n#\n" for number in range(12))
        self.write("talk.pw", f"generate random 14\nprefix\n{paragraphs}echo done\n")
        terminal = Terminal(self, [self.program, "demo", "talk.pw"], 60, 18)
        terminal.prompt()
        terminal.enter()
        self.assertRegex(terminal.enter(), r"\A[^|]*\(Enter for more\)\nminecraft 3/3> \Z")
        first, second = terminal.enter(), terminal.enter()
        self.assertLessEqual(len(first.splitlines()), 18)
        self.assertEqual(
            re.findall(r"Part (\d+)", first + second), [str(number) for number in range(12)]
        )
        self.assertIn("\ndone\n", terminal.enter())

    def test_every_lesson_fits_the_screen(self) -> None:
        for lesson in ("tour", "sums", "minecraft", "server", "mistakes"):
            for columns, rows in ((80, 24), (60, 18)):
                terminal = Terminal(self, [self.program, "demo", lesson], columns, rows)
                shown = terminal.prompt()
                while "That was the last step" not in shown:
                    shown = PROGRESS.sub("", terminal.enter())
                    self.assertNotIn("error", shown)
                    self.assertLessEqual(len(shown.splitlines()), rows, shown)
                    self.assertLessEqual(max(map(len, shown.splitlines())), columns, shown)
                terminal.send("\r")
                self.assertEqual(terminal.exit_status(), 0)


class PlainDemos(Demos):
    program = PLAIN


unittest.main()
