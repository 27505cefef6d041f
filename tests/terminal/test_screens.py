"""What a terminal shows, at every width."""

import shutil
import unittest

from support import LOAD, PLAIN
from terminal import Terminal, TerminalTest

ARRAYS = (
    "generate random 1",
    "generate random 7",
    "generate mountain 60",
    "generate flat 9",
    "load -9 -7 -2 0 8",
    "load -1e18 -999999999999999998 5 999999999999999991 1e18",
    "generate random 100000 max=1e18 queries=300",
)
VIEWS = (
    "plot",
    "path",
    "explain",
    "prefix",
    "explain sum",
    "prefix sum",
    "show",
    "compare",
    "walk",
    "next 3",
    "arrays",
    "queries",
    "solve",
    "route 1 1 1",
    "reach 1 1e18",
)


class Screens(TerminalTest):
    def test_the_first_screens(self) -> None:
        terminal = self.open()
        self.assertEqual(terminal.enter(LOAD), "loaded 7 columns, numbered 1 to 7\nminecraft> ")
        self.assertEqual(
            terminal.enter("path 1 3"),
            """\
  step     height     move   damage  total
  1 -> 2   10 ->  8   fall        2      2
  2 -> 3    8 ->  9   fly         0      2
  damage 2 = right[3] - right[1] = 2 - 0   (the way back: 1)
minecraft> """,
        )
        self.assertEqual(
            terminal.enter("model server").splitlines()[0],
            "warning: capacities must ascend, but server 1 (8) follows server 0 (10)",
        )

    def test_every_view_fits(self) -> None:
        for columns in (40, 57, 80, 200):
            terminal = self.open(columns=columns)
            for line in (
                line
                for model in ("minecraft", "server")
                for array in ARRAYS
                for line in (f"model {model}", array, *VIEWS)
            ):
                shown = terminal.enter(line)
                self.assertLessEqual(max(map(len, shown.splitlines())), columns, shown)
                self.assertLessEqual(len(shown.splitlines()), 24 if columns >= 80 else 32, shown)
                self.assertTrue(shown.isascii(), shown)

    def test_one_row_a_block_whenever_that_fits(self) -> None:
        def falls(picture: str) -> int:
            return sum(row.endswith(" v") for row in picture.splitlines())

        for columns, rows in ((80, 24), (60, 18)):
            terminal = Terminal(self, [self.program], columns, rows)
            terminal.prompt()
            for fall in range(rows - 8, rows):
                terminal.enter(f"load {fall} 0")
                self.assertLessEqual(len(terminal.enter("walk").splitlines()), rows)
                self.assertLessEqual(len(terminal.enter("next").splitlines()), rows)
                shown = terminal.enter("plot")
                fits = fall + 6 <= rows  # the floor, four rows of labels and the prompt
                self.assertEqual(
                    (falls(shown) == fall, "a row is" not in shown), (fits, fits), shown
                )
                self.assertRegex(shown, rf"height +{fall} +0\n")
        self.assertEqual(falls(self.check("-c", "load 19 0", "-c", "plot")), 19)
        self.assertIn("a row is 5 high", self.check("-c", "load 20 0", "-c", "plot"))

    def test_a_frame_takes_the_place_of_the_last(self) -> None:
        for columns in (80, 40):  # at 40, the terminal wraps the loop's lines
            for start in ("walk 1 7", "build left 1", "build right 1 language=c"):
                stepped = self.open(columns=columns, first=LOAD)
                for line in (start, "", "next 3", "back", ""):
                    stepped.enter(line)
                direct = self.open(columns=columns, first=LOAD)
                direct.enter(start)
                direct.enter("next 4")
                self.assertEqual(stepped.screen(), direct.screen())
                self.assertRegex(stepped.screen(), rf"> {start}\n +(@|column)")
                self.assertEqual(stepped.screen().count("\n  column "), 1)

    def test_a_frame_wipes_nothing_else(self) -> None:
        for between in ("query 1 7", "next 0", "# A remark.", "set 1 11", "next > frame.svg"):
            terminal = self.open(first=LOAD)
            terminal.enter("walk 1 7")
            terminal.enter(between)
            terminal.enter("next")
            self.assertRegex(terminal.screen(), rf"(?s)at column 1, .*> {between}\n.*step \d of")

    def test_every_frame_stays_where_the_cursor_cannot_move(self) -> None:
        self.assertEqual(self.check(text=f"{LOAD}\nwalk\nnext\nnext\n").count("@"), 3)
        self.environment["TERM"] = "dumb"
        terminal = self.open(first=LOAD)
        for line in ("walk", "", ""):
            terminal.enter(line)
        self.assertEqual(terminal.screen().count("@"), 3)

    def test_clear_clears_the_screen(self) -> None:
        terminal = self.open(first=LOAD)
        terminal.enter("clear")
        self.assertIn("\x1b[H\x1b[2J", terminal.raw)
        self.assertEqual(terminal.enter("query 1 7"), "10\nminecraft> ")

    def test_a_resize_is_followed(self) -> None:
        terminal = self.open(first="generate random 500")
        terminal.resize(50, 24)
        terminal.enter("echo")
        self.assertLessEqual(max(map(len, terminal.enter("plot").splitlines())), 50)

    def test_one_spike_or_pit_in_ten_million_shows(self) -> None:
        terminal = self.open(first="generate flat 1e7 max=50")
        terminal.enter("set 1234567 90")
        terminal.enter("set 7654321 10")
        rows = [row.split("|")[1] for row in terminal.enter("plot").splitlines() if "|" in row]
        self.assertEqual((rows[0].strip(), rows[-2].count(":")), (":", 1))
        for view in ("path", "explain", "prefix"):
            self.assertRegex(terminal.enter(view), r"\.\.\. 99999\d\d \w+ hidden")

    def test_colour_and_blocks_only_where_wanted(self) -> None:
        for changes, arguments, colour, blocks in (
            ({}, (), False, False),
            ({"NO_COLOR": "", "LANG": "C.UTF-8"}, (), True, True),
            ({}, ("--color", "never"), False, True),
            ({"TERM": "dumb"}, (), False, False),
            ({}, ("--color", "always"), True, False),
        ):
            self.environment.update(changes)
            terminal = self.open(*arguments, first=LOAD)
            self.assertEqual("█" in terminal.enter("plot"), blocks)
            self.assertEqual("\x1b[0;32m" in terminal.raw, colour)

    def test_names_line_up_in_any_script(self) -> None:
        widths = {
            "plain": 5,
            "\u2705\u2b50": 4,
            "\u0e19\u0e49\u0e33": 2,
            "\u65e5\u672c": 4,
            "e\u0301": 1,
        }
        loads = "".join(f'load 1 2 3 name="{name}"\n' for name in widths)
        for locale in ("C", "C.UTF-8", "xx_XX.UTF-8"):
            self.environment["LANG"] = locale
            table = self.check(text=loads + "arrays\n")
            for name, width in widths.items():
                self.assertIn(f" {name}{' ' * (5 - width)}        3 ", table)

    def test_a_turkish_locale_leaves_capitals_alone(self) -> None:
        if shutil.which("localedef"):
            self.execute(["localedef", "-i", "tr_TR", "-f", "UTF-8", "./tr_TR.UTF-8"])
        if not (self.folder / "tr_TR.UTF-8/LC_CTYPE").exists():
            self.skipTest("no Turkish locale can be made (Debian: locales)")
        # glibc's setlocale leaks its copy of LOCPATH.
        self.environment.update(
            LOCPATH=str(self.folder), LANG="tr_TR.UTF-8", ASAN_OPTIONS="detect_leaks=0"
        )
        terminal = self.open(first=LOAD)
        self.assertIn("right[]", terminal.enter("PREFIX"))
        self.assertNotIn("error", terminal.enter("TIES RIGHT"))
        terminal.send("QUIT\r")
        self.assertEqual(terminal.exit_status(), 0)


class PlainScreens(Screens):
    program = PLAIN


unittest.main()
