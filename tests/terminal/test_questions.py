"""`ask`, `practice` and `build` at a terminal, with each editor."""

import itertools
import json
import re
import signal
import unittest
from typing import Any

from support import LOAD, PLAIN
from terminal import Terminal, TerminalTest

TALK = f"{LOAD}\n# Guess.\nask 3 7\n# Afterwards.\nshow\n"


class Questions(TerminalTest):
    def ask(self, question: str = "3 7") -> Terminal:
        terminal = self.open(first=LOAD)
        self.assertRegex(terminal.enter(f"ask {question}"), r"What is .*\?\nanswer> \Z")
        return terminal

    def test_a_right_answer_is_a_number_or_a_formula(self) -> None:
        for answer in (
            "8",
            "right[7] - right[3]",
            "3+5",
            "answer> 8",
            "8 damage",
            "8hp",
            "8?",
            "8 points of damage.",
            "damage = 8",
            "right[7] - right[3] = 10 - 2 = 8",
        ):
            self.assertEqual(self.ask().enter(answer), "Right: 8.\nminecraft> ")

    def test_a_wrong_answer_gets_its_reason(self) -> None:
        for question, answer, reason in (
            ("3 7", "6", "No: 6 is the way back, from 7 to 3."),
            ("3 7", "14", "No: 14 counts the climbs too."),
            ("4 6", "3", "No: 3 includes the step into column 4."),
            ("3 7", "-8", "wrong sign"),
            ("left[7]", "10", "No: 10 is the way back, from 1 to 7."),
            ("3 7", "99", "No, it is not 99."),
            ("4 6", "6", "No: 6 is the way back, from 6 to 4. Or it uses only the values"),
        ):
            shown = self.ask(question).enter(answer)
            self.assertIn(reason, shown)
            self.assertRegex(shown, r"Try\s+again.\nanswer> \Z")

    def test_every_cause_of_stress_is_a_reason(self) -> None:
        servers = "model server\nload 2 5 6 9 11"
        for start, question, answer, reason in (
            (servers, "0 4", "7", "stops only once on the way"),
            (servers, "0 4", "7", "hops and then jumps"),
            (servers, "0 1", "3", "is the whole gap"),
            (servers, "4 0", "4", "pays 1 for every step"),
            ("model server\nload 0 100 130 400 470 900", "1 4", "101", "farther"),
            ("load 900 1 800 5 700 9 600 20 500 99 450", "2 10", "-2565", "as text"),
            ("load 900 1 800 750 700 9 600", "2 5", "-849", "single steps"),
            ("load 900 1 800 750 790 9 600", "2 6", "-118", "loses its sum"),
        ):
            terminal = self.open()
            for line in (*start.splitlines(), f"ask {question}"):
                terminal.enter(line)
            self.assertIn(reason, " ".join(terminal.enter(answer).split()))

    def test_a_practice_question_has_its_values_on_a_narrow_screen(self) -> None:
        for model in ("minecraft", "server"):
            terminal = Terminal(self, [self.program, "-i", "-m", model], 30, 60)
            terminal.prompt()
            shown = terminal.enter("practice seed=ada")
            for item in self.key(model):
                values = " ".join(re.findall(r"(?m)^  (?:height|capacity)(.*)", shown)).split()
                self.assertEqual(values, list(map(str, item["values"])), shown)
                shown = terminal.enter(str(item["answer"]))

    def test_so_do_the_commonest_slips_with_the_rows(self) -> None:
        terminal = self.open(first="load 500 411 450 317 380 512 209")
        for question, answer, reason in (
            ("4 7", "525", "is right[7] alone"),
            ("4 7", "747", "adds the two readings"),
            ("7 4", "234", "is left[7] alone"),
            ("4 7", "left[4] - left[7]", "comes from left[]"),
            ("right[7]", "303", "without the total before it"),
            ("right[4]", "133", "without the total before it"),
            ("left[6]", "102 + 0", "formula of right[]"),
            ("right[5]", "159", "a climb is free"),
            ("right[6]", "0", "without the total"),
            ("2 3", "-39", "a climb is free"),
            ("2 3", "39", "a climb is free"),
            ("sum 3 5", "sum[5] - sum[3]", "leaves out the value at 3"),
            ("sum 3 5", "2058", "is sum[5] alone"),
            ("sum[3]", "450", "without the total before it"),
        ):
            terminal.enter(f"ask {question}")
            self.assertIn(reason, " ".join(terminal.enter(answer).split()))
            terminal.enter()

    def test_the_wrong_cells_are_not_praised(self) -> None:
        for question, answer, cells in (
            ("3 7", "right[7]-right[2]", "right[7] - right[3]"),
            ("7 4", "left[7] - left[3]", "left[7] - left[4]"),
        ):
            shown = " ".join(self.ask(question).enter(answer).split())
            self.assertIn(f"by luck. The cells that always give it are {cells}.", shown)
        self.assertEqual(self.ask("sum 1 2").enter("SUM[2]-sum[ 0 ]"), "Right: 18.\nminecraft> ")

    def test_a_question_on_the_rows_blames_the_rows(self) -> None:
        for model in ("minecraft", "server"):
            terminal = self.open("-i", "-m", model, first="practice topic=rows seed=kim")
            for item in self.key(model, "topic=rows", "seed=kim"):
                if "from" in item:
                    row = item["left" if item["from"] < item["to"] else "right"]
                    wrong = abs(row[item["to"] - item["first"]] - row[item["from"] - item["first"]])
                    self.assertIn(
                        "but this trip goes to the", " ".join(terminal.enter(str(wrong)).split())
                    )
                self.assertIn("Right", terminal.enter(str(item["answer"])))

    def test_hints_lead_to_two_cells_and_use_no_try(self) -> None:
        terminal = self.ask("7 3")
        self.assertRegex(terminal.enter("hint"), r"\AHint 1 of 2: [^\d]*use the row left\[\]")
        for line in ("?", " HINT", "?"):
            self.assertRegex(terminal.enter(line), r"\AHint 2 of 2: .*left\[3\] from left\[7\]")
        for line in ("98", "99"):
            self.assertIn("Try again", terminal.enter(line))
        self.assertIn("usage: load", terminal.enter("? load"))
        terminal.enter("6")
        self.assertIn("Learning", terminal.enter("?"))
        self.assertIn("no question is waiting", terminal.enter("hint"))

    def test_no_hint_gives_the_answer(self) -> None:
        terminal = self.open(first="load 500 411 450 317 380 512 209")
        for question in (
            "1 2",
            "1 7",
            "7 4",
            "right[4]",
            "left[6]",
            "sum[4]",
            "sum 2 5",
            "a[1] + right[2]",
        ):
            terminal.enter(f"ask {question}")
            hints = "".join(terminal.enter("hint") for _ in range(4))
            self.assertIn("That was the last", hints)
            self.assertNotRegex(hints, r"\d\d")
            terminal.enter()

    def test_a_lesson_hints_at_no_row_before_it_has_one(self) -> None:
        terminal = self.open("demo", "minecraft")
        terminal.enter("goto 3")
        terminal.enter()
        self.assertNotIn("[", "".join(map(terminal.enter, ("hint", "hint", "10", "12", ""))))

    def test_a_reply_gives_no_advice_on_other_commands(self) -> None:
        terminal = self.ask("right[4]")
        for line in ("right[i]", "2 * 3", "5k", "1.5", "right[9]", "5 =", "five"):
            self.assertRegex(
                terminal.enter(line), r"\n  type a number, or a formula[^:]*\nanswer> \Z"
            )
        self.assertEqual(terminal.enter("right[4] = 99"), "No, it is not 99. Try again.\nanswer> ")

    def test_the_score_tells_help_apart(self) -> None:
        terminal = self.open()
        terminal.enter("practice seed=ada")
        helps = {
            1: ["hint"],
            2: ["plot"],
            3: ["?", "path"],
            4: ["hint", "1000"],
            5: ["path 99 99", "# Hm."],
        }
        for item in self.key():
            for line in (*helps.get(item["number"], []), str(item["answer"])):
                shown = terminal.enter(line)
        self.assertIn(
            "7 of 8 right at the first try, 4 of them without help.\n"
            "  2 with a hint (questions 1, 3)\n"
            "  2 after running a command (questions 2, 3)\n",
            shown,
        )

    def test_practice_on_ones_own_array_keeps_its_rules(self) -> None:
        terminal = self.open(
            "-i", "-m", "server", "-c", "ties left", "-c", "base 1", first="load 1 3 5 9 10 14"
        )
        cost = terminal.enter("query 1 6").split()[0]
        self.assertIn("base 1, ties left, array=main", terminal.enter("practice array=main"))
        self.assertEqual(terminal.enter("query 1 6"), f"{cost}\nanswer> ")

    def test_an_empty_line_or_a_third_miss_shows_the_working(self) -> None:
        working = (
            "The answer is 8\n  step by step: fall 3 + fly 0 + fly 0 + fall 5 = 8\n"
            "  right[7] - right[3] = 10 - 2 = 8\nminecraft> "
        )
        self.assertEqual(self.ask().enter(), working)
        terminal = self.ask()
        for line in ("97", "eight", "plot", "98", "a[9]"):
            self.assertRegex(terminal.enter(line), r"answer> \Z")
        self.assertEqual(terminal.enter("99"), "No, it is not 99.\n" + working)

    def test_the_question_is_no_answer(self) -> None:
        terminal = self.ask("right[4]")
        self.assertIn("That is the question", terminal.enter("right[ 4 ]"))
        self.assertIn("Right: 5.", terminal.enter("right[3] + 3"))

    def test_commands_work_meanwhile(self) -> None:
        terminal = self.ask()
        self.assertIn("S:3", terminal.enter("plot"))
        self.assertIn("is waiting", terminal.enter("practice"))
        terminal.enter("load 1 2")
        terminal.enter("query 1 2")
        self.assertIn("Right: 8.", terminal.enter("8"))
        self.assertIn("as expected", terminal.enter("expect 8"))
        self.assertEqual(
            terminal.enter("history"),
            f"{LOAD}\nask 3 7\nplot\nload 1 2\nquery 1 2\nexpect 8\nminecraft> ",
        )

    def test_ctrl_c_and_ctrl_d_leave_only_the_question(self) -> None:
        for key in "\x03\x04":
            terminal = self.ask()
            terminal.send(key)
            self.assertNotIn("The answer", terminal.until(r"minecraft> \Z"))
            self.assertEqual(terminal.enter("query 1 7"), "10\nminecraft> ")

    def test_ctrl_c_ends_a_script_that_asks(self) -> None:
        terminal = self.open("-c", LOAD, "-c", "ask 3 7", "-c", "show > after")
        terminal.send("\x03")
        self.assertEqual(terminal.exit_status(), -signal.SIGINT)
        self.assertFalse((self.folder / "after").exists())

    def play(self) -> Terminal:
        self.write("talk.pw", TALK)
        terminal = self.open("demo", "talk.pw")
        terminal.enter()
        self.assertRegex(terminal.enter(), r"answer> \Z")
        return terminal

    def test_a_demo_goes_on_from_its_own_state(self) -> None:
        terminal = self.play()
        terminal.enter("set 1 99")
        self.assertRegex(
            terminal.enter("8"), r"\ARight: 8.\n.*had them\)\n\n\| Afterwards.\nminecraft 3/3> "
        )
        self.assertIn("\n10 8 9", terminal.enter())

    def test_prev_across_a_question(self) -> None:
        terminal = self.play()
        self.assertEqual(terminal.enter("prev"), "\n| Guess.\nminecraft 2/3> ")
        terminal.enter()
        terminal.enter("8")
        self.assertEqual(terminal.enter("prev"), "\n| Guess.\nminecraft 2/3> ")
        self.assertRegex(terminal.enter(), r"answer> \Z")
        self.assertEqual(terminal.enter("goto 3"), "\n| Afterwards.\nminecraft 3/3> ")

    def test_a_number_before_the_question_answers_it(self) -> None:
        self.write("talk.pw", TALK)
        terminal = self.open("demo", "talk.pw")
        self.assertIn("no question is waiting", terminal.enter("8"))
        terminal.enter()
        self.assertRegex(terminal.enter("6"), r"column 7\?\nNo: 6 is the way back.*\nanswer> \Z")
        terminal.enter("prev")
        self.assertIn("Right: 8.\n\n| Afterwards.", terminal.enter("8"))
        terminal.enter("prev")
        self.assertIn("Right: 8.", terminal.enter("8 damage"))

    def test_a_step_between_servers_gets_a_nudge(self) -> None:
        terminal = self.open("-i", "-m", "server", first="load 2 5 6 9 11")
        terminal.enter("ask 1 0")
        self.assertIn("not 9. Which server is closest to server 1?", terminal.enter("9"))

    def test_leaving_a_demos_question(self) -> None:
        terminal = self.play()
        terminal.send("\x03")
        self.assertIn("asks again)\n\n| Afterwards.\nminecraft 3/3> ", terminal.prompt())
        terminal = self.play()
        terminal.send("stop\r")
        self.assertEqual(terminal.exit_status(), 0)

    def key(self, model: str = "minecraft", *keys: str) -> list[dict[str, Any]]:
        shown = self.check(
            "-m", model, "--format", "json", "practice", "key=yes", *(keys or ["seed=ada"])
        )
        return [json.loads(line) for line in shown.splitlines()]

    def test_practice_counts_first_tries_and_leaves_the_workspace(self) -> None:
        terminal = self.open(first=LOAD)
        shown = terminal.enter("practice seed=ada")
        for item in self.key():
            self.assertIn(item["question"], " ".join(shown.split()))
            self.assertEqual(terminal.enter("show").split()[:-1], list(map(str, item["values"])))
            self.assertIn(
                f"damage {item['answer']} =" if item["kind"] != "edit" else "",
                terminal.enter("path"),
            )
            terminal.enter("set 1 50")
            if item["number"] == 3:
                terminal.enter("1000")
            shown = terminal.enter(str(item["answer"]))
            self.assertIn("Right", shown)
        self.assertRegex(
            shown, r"(?s)7 of 8 .*'build right'.*\(question 3\).*seed=ada\nminecraft> "
        )
        self.assertEqual(terminal.enter("show"), "10 8 9 6 8 12 7\nminecraft> ")
        self.assertIn("undid load", terminal.enter("undo"))

    def test_practice_can_be_left(self) -> None:
        terminal = self.open(first=LOAD)
        for keys in ("stop\r", "\x03"):
            self.assertRegex(terminal.enter("practice"), r"seed=\d+")
            terminal.enter()
            terminal.send(keys)
            self.assertIn("0 of 1 right", terminal.until(r"minecraft> \Z"))
            self.assertEqual(terminal.enter("query 1 7"), "10\nminecraft> ")

    def test_practice_fits_a_small_screen(self) -> None:
        for model, topic in itertools.product(("minecraft", "server"), ("routes", "rows", "sums")):
            terminal = Terminal(self, [self.program, "-i", "-m", model], 60, 18)
            terminal.prompt()
            shown = terminal.enter(f"practice seed=ada count=16 topic={topic}")
            while re.search(r"answer> \Z", shown):
                self.assertLessEqual(len(shown.splitlines()), 18, shown)
                self.assertLessEqual(max(map(len, shown.splitlines())), 60, shown)
                shown = [terminal.enter(wrong) for wrong in ("901", "902", "903")][-1]
            self.assertIn("0 of 16", shown)

    def test_enter_fills_the_next_cell(self) -> None:
        terminal = self.open(first=LOAD)
        terminal.enter("build left 5")
        self.assertIn("left[6] = left[5] + max(0, a[6] - a[5]) = 3 + 4 = 7", terminal.enter())
        self.assertIn("left[4] = left[3]", terminal.enter("back 2"))
        terminal.enter("insert 1 5")
        self.assertIn("no walk", terminal.enter("next"))

    def test_build_fits(self) -> None:
        for columns, rows in ((80, 24), (60, 18)):
            terminal = Terminal(self, [self.program], columns, rows)
            terminal.prompt()
            for line in (
                line
                for model in ("minecraft", "server")
                for array in ("1", "9", "1000", "100000 max=1e18")
                for line in (
                    f"model {model}",
                    f"generate random {array}",
                    "base 1",
                    "build left",
                    "build right",
                    "build left 1",
                    "next 7",
                    "next 99999",
                    "build sum language=python",
                    "build sum 1",
                    "next 3",
                )
            ):
                shown = terminal.enter(line)
                self.assertLessEqual(len(shown.splitlines()), rows, shown)
                self.assertLessEqual(max(map(len, shown.splitlines())), columns, shown)


class PlainQuestions(Questions):
    program = PLAIN


unittest.main()
