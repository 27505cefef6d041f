"""The REPL, with each editor."""

import signal
import stat
import unittest

from support import LOAD, PLAIN, SAMPLE, SAMPLE_ANSWERS, SOLUTION
from terminal import Terminal, TerminalTest

HISTORY = ".local/state/prefixwalk/history"


class Prompt(TerminalTest):
    def test_greeting_and_ctrl_d(self) -> None:
        terminal = self.open()
        self.assertRegex(
            self.greeting, r"\Aprefixwalk 0.*\nTry 'load.*\n'demo minecraft'.*\nminecraft> \Z"
        )
        self.assertIn("type 'load", terminal.enter("query 1 2"))
        terminal.send("\x04")
        self.assertEqual(terminal.exit_status(), 0)

    def test_ctrl_d_typed_ahead_of_an_error(self) -> None:
        terminal = self.open()
        terminal.send("oops\r\x04")
        self.assertEqual(terminal.exit_status(), 0)

    def test_ctrl_c_drops_the_line(self) -> None:
        terminal = self.open(first=LOAD)
        terminal.send("load 1 2")
        terminal.until("load 1 2")
        terminal.send("\x03")
        self.assertNotIn("loaded", terminal.prompt())
        self.assertEqual(terminal.enter("query 1 7"), "10\nminecraft> ")

    def test_ctrl_c_drops_a_block_and_ctrl_d_ends_one(self) -> None:
        terminal = self.open(first=LOAD)
        for key, values in (("\x03", "10 8 9 6 8 12 7"), ("\x04", "4 5 6")):
            terminal.enter("load")
            self.assertEqual(terminal.enter("4 5 6"), "...> ")
            terminal.send(key)
            terminal.until(r"minecraft> \Z")
            self.assertEqual(terminal.enter("show"), f"{values}\nminecraft> ")

    def test_ctrl_c_stops_a_command_and_changes_nothing(self) -> None:
        terminal = self.open(first=LOAD)
        for line in (f"stress timeout=60 {SOLUTION} 1709b hang", "generate random 1e8 queries=1e8"):
            terminal.send(line + " > out\r")
            # The line may be echoed before it runs, and a Ctrl-C then would only drop it.
            terminal.wait_for(lambda: any(self.folder.glob(".prefixwalk-*")))
            terminal.send("\x03")
            self.assertIn("interrupted", terminal.prompt())
            self.assertEqual(terminal.enter("show"), "10 8 9 6 8 12 7\nminecraft> ")

    def test_ctrl_c_in_a_search(self) -> None:
        if not self.has_readline:
            self.skipTest("the plain editor does not search")
        terminal = self.open(first=LOAD)
        for keys, sign in (("\x12l", "(?s)search.*load"), ("\x1bpl", ":l"), ("\x1b5", r"5\)")):
            terminal.send(keys)
            terminal.until(sign)
            terminal.send("\x03")
            terminal.until(r"\nminecraft> \Z")
            self.assertEqual(terminal.enter("query 1 7"), "10\nminecraft> ")

    def test_a_hang_up_ends_the_program(self) -> None:
        terminal = self.open()
        terminal.process.send_signal(signal.SIGHUP)
        self.assertEqual(terminal.exit_status(), -signal.SIGHUP)

    def paste(self, terminal: Terminal, text: str, marked: bool, sign: str) -> str:
        text = text.replace("\n", "\r")
        terminal.send(f"\x1b[200~{text}\x1b[201~\r" if marked else text)
        return terminal.until(sign + r"[\s\S]*?> \Z")

    def test_pasted_data_needs_no_load(self) -> None:
        terminal = self.open()
        for marked in {False, self.has_readline}:
            for text in (
                SAMPLE,
                SAMPLE.rstrip(),
                SAMPLE.replace("\n", "\r\n"),
                SAMPLE.replace(" ", "\t"),
                "Input\nCopy\n" + SAMPLE,
            ):
                self.assertIn("12", self.paste(terminal, text, marked, "loaded 7 columns"))
                self.assertEqual(terminal.enter("solve"), SAMPLE_ANSWERS + "minecraft> ")
        self.assertIn("put 'load' before it", terminal.enter("10 8 9"))

    def test_pasted_commands_all_run(self) -> None:
        terminal = self.open()
        for marked in {False, self.has_readline}:
            self.paste(
                terminal, "load\n9\t2\t7\nend\nqeury\nset\t1 10\nquery 1 3\n", marked, r"\n8\n"
            )
            self.assertEqual(terminal.enter("show"), "10 2 7\nminecraft> ")

    def test_a_pasted_table_may_be_headed_like_a_formula_or_a_new_command(self) -> None:
        terminal = self.open()
        for marked in {False, self.has_readline}:
            for table in (
                "a[i]\n5\n3\n",
                "left[0],height\n0,5\n1,3\n",
                "Route\theight\nRoute 1\t5\nRoute 2\t3\n",
            ):
                self.paste(terminal, table, marked, "loaded 2 columns")
                self.assertEqual(terminal.enter("show"), "5 3\nminecraft> ")
            self.paste(terminal, "a[1] = 9\na[2] = 1\nright[2] + 100\n", marked, r"\n108\n")

    def test_a_pasted_transcript_runs_without_its_output(self) -> None:
        terminal = self.open()
        transcript = (
            "minecraft> load\ntype or paste the data\n...> 9 2 7\n...> end\nloaded it\n"
            "minecraft> query 1 2\n7\nminecraft> print 100 + a[3]\n"
        )
        for marked in {False, self.has_readline}:
            self.assertNotIn("error", self.paste(terminal, transcript, marked, r"\n107\n"))

    def test_a_line_that_the_terminal_cut_is_refused(self) -> None:
        terminal = self.open(first=LOAD)
        answer = terminal.enter("load" + " 123456" * 600)
        self.assertIn("loaded 600" if self.has_readline else "use 'load FILE'", answer)

    def test_an_empty_line_walks_on(self) -> None:
        terminal = self.open(first=LOAD)
        self.assertEqual(terminal.enter(), "minecraft> ")
        terminal.enter("walk 1 2")
        self.assertIn("arrived at column 2", terminal.enter())

    def test_tab_completes(self) -> None:
        if not self.has_readline:
            self.skipTest("the plain editor does not complete")
        self.write("my data/my list.txt", "3 1 4")
        terminal = self.open()
        for keys in ("loa\tmy\tm\tna\tfirst", 'load "my\tm\t name="second one"'):
            self.assertIn("loaded 3 columns", terminal.enter(keys))
        self.assertIn("using second one", terminal.enter("use se\t"))
        self.assertIn("ties neither", terminal.enter("ties n\t"))
        self.assertIn("server> ", terminal.enter("load 1 2 4 mo\ts\t"))

    def test_history_is_private_and_shared(self) -> None:
        one, other = self.open(), self.open()
        one.enter("echo one")
        other.enter("echo other")
        one.enter("echo again")
        self.assertEqual(self.read(HISTORY), "echo one\necho other\necho again\n")
        self.assertEqual(stat.S_IMODE((self.folder / HISTORY).stat().st_mode), 0o600)
        self.assertEqual(stat.S_IMODE((self.folder / HISTORY).parent.stat().st_mode), 0o700)
        if self.has_readline:
            self.assertEqual(self.open().enter("\x1b[A\x1b[A"), "other\nminecraft> ")

    def test_history_is_bounded(self) -> None:
        self.write(HISTORY, "".join(f"echo {i}\n" for i in range(3000)))
        self.open(first="echo last")
        lines = self.read(HISTORY).splitlines()
        self.assertEqual((len(lines), lines[0], lines[-1]), (1000, "echo 2001", "echo last"))

    def test_a_demos_arrays_do_not_replace_saved_ones(self) -> None:
        self.write("talk.pw", "load 4 2\nshow\n")
        terminal = self.open(first=LOAD)
        for line in ("save mine.pw", "demo talk.pw", ""):
            terminal.enter(line)
        self.assertIn("not your own, and mine.pw holds others", terminal.enter("save mine.pw"))
        self.assertIn("10 8 9", self.read("mine.pw"))
        self.assertIn("saved the demo's", terminal.enter("save mine.pw replace=yes"))

    def test_history_follows_the_environment(self) -> None:
        for name, value, path in (
            ("XDG_STATE_HOME", "relative", HISTORY),
            ("XDG_STATE_HOME", f"{self.folder}/s", "s/prefixwalk/history"),
            ("PREFIXWALK_HISTORY", "mine", "mine"),
            ("PREFIXWALK_HISTORY", "", None),
        ):
            self.environment[name] = value
            self.open(first="echo x")
            files = [file for file in self.folder.rglob("*") if file.is_file()]
            self.assertEqual(files, [self.folder / path] if path else [])
            for file in files:
                file.unlink()


class PlainPrompt(Prompt):
    program = PLAIN


unittest.main()
