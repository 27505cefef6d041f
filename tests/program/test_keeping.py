"""Nothing is lost or changed behind the user's back: saved workspaces, redirects and links."""

import os
import unittest

from support import LOAD, SAMPLE, SOLUTION, SOURCE, ProgramTest

STATE = "arrays\nshow\nmodel\nties\nformat\n"
HACKERRANK = "3\n2\n7\n10\n3\n0\n1\n2\n3\n2\n2\n1\n"
ASCENDING = "3 1\n1 5 6\n1 2\n"


class Scripts(ProgramTest):
    def test_a_saved_workspace_is_no_data(self) -> None:
        for name in ("a.pw", "a.csv", "a.in", "a"):
            self.check("-c", "load 10 8 9", "-c", f"save {name}")
            for command in ("load", "solve"):
                self.check(command, name, status=1, out="", err="saved workspace, not data\n  'run'")
        self.check("a.csv", status=1, out="", err="saved workspace, not data")
        self.check("check", "a.in", "a.in", status=1, out="", err="saved workspace, not data")
        self.check(text="load\n" + self.read("a"), status=1, err="saved workspace, not data")

    def test_a_script_is_no_data(self) -> None:
        for script in ("load 10 8 9\n", "# talk\n\nload\n3 1\n10 8 9\n1 3\nend\n", "laod 5 6\nquery 1 2\n",
                       "model server\r\nload 1 2 4\r\n", "print 5\n", "generate random 9\nplot # it\n"):
            for encoding in ("utf-8", "utf-16"):
                self.write("heights.csv", script.encode(encoding))
                self.check("load", "heights.csv", status=1, err="is a script, not data\n  'run'")

    def test_a_sentence_is_no_script(self) -> None:
        self.write("statement", "Print the cost of each of the queries on a line of its own.\n")
        self.check("load", "statement", status=1, err="prose")

    def test_a_table_may_be_headed_like_a_command(self) -> None:
        for table in ("path\n5\n3\n", "load\n5\n3\n", "model\theight\nend\t5\nplot\t3\n"):
            self.write("table", table)
            self.check("-c", "load table", "-c", "show", out="5 3\n")


class Saving(ProgramTest):
    def test_restoring_gives_the_answers_that_staying_would(self) -> None:
        self.write("servers", HACKERRANK)
        self.write("rising", ASCENDING)
        later = "solve rising\nload 1 5 6\nquery 1 2\nload rising\nsolve\n"
        seen = set()
        for start in ("load servers", "model server\nload servers", "model minecraft\nload servers",
                      "load servers model=minecraft", "load 1 2 4", "model server"):
            stayed = self.execute(["prefixwalk"], f"{start}\nsave a.pw\n{later}")
            seen.add(stayed.stdout)
            for before in ("", "model server\n"):
                restored = self.execute(["prefixwalk"], f"{before}run a.pw\n{later}")
                self.assertEqual((restored.returncode, restored.stdout), (0, stayed.stdout), start)
        self.assertGreater(len(seen), 1)

    def test_each_format_opens(self) -> None:
        self.write("rising", ASCENDING)
        for number, answer in ((1, "1\n"), (2, "0\n")):  # format 1 counts its model as chosen
            saved = str(SOURCE / f"tests/program/format-{number}.pw")
            result = self.execute(["prefixwalk", saved, "-c", "show", "-c", "solve rising"])
            self.assertEqual((result.returncode, result.stdout), (0, "10 20 30\n" + answer))

    def test_a_damaged_workspace_changes_nothing(self) -> None:
        self.check("-c", "ties left\nload 1 2 3\nload 4 6 name=b\nmodel server\nformat csv\nsave a.pw")
        whole = self.read("a.pw")
        before = self.check(text=f"{LOAD}\n{STATE}")
        damaged = [whole[:end] for end in range(whole.index("\n"), len(whole) - 1, 3)]
        damaged += [text.replace(old, new) for text in (whole, whole.replace("format 2", "format 1"))
                    for old, new in (("4 6", "4 x"), ("model server", "model sever"))]
        for text in damaged:
            self.write("a.pw", text)
            shown = self.check("-k", text=f"{LOAD}\nrun a.pw\n{STATE}", status=1,
                               err="nothing was restored from a.pw")
            self.assertTrue(shown.endswith(before), shown)  # `base auto`, cut to `base`, prints

    def test_a_damaged_heading_is_no_later_format(self) -> None:
        self.write("a.pw", "# prefixwalk workspace, format 2 (mine)\nformat text\n")
        self.check("a.pw", status=1, err="first line is damaged")

    def test_format_1_that_was_cut_short(self) -> None:
        start = "# prefixwalk workspace, format 1\nload layout=1709b\n12 1\n" + 12 * "5 " + "\n1 1"
        self.write("a.pw", start)
        self.check("-k", text="load 7\nrun a.pw\nshow", status=1, out="7\n", err="nothing was restored")
        self.write("a.pw", start + "2\nend\n")
        self.check("a.pw", "-c", "queries", out="  from  to\n     1  12\n", err="warning: this workspace is cut short")

    def test_nothing_is_not_saved_over_something(self) -> None:
        self.check("-c", "load 4 2", "-c", "save a.pw")
        self.check("-i", text="save a.pw\nrun a.pw\n", err="no arrays to save, and a.pw holds some")
        self.check("a.pw", "-c", "show", out="4 2\n")

    def test_commands_after_a_workspace_are_a_script(self) -> None:
        self.check("-c", "load 4 2", "-c", "save a.pw")
        self.write("a.pw", self.read("a.pw") + "set 1 9\noops\n")
        self.check("-k", "a.pw", "-c", "show", status=1, out="9 2\n", err="unknown command")

    def test_the_prompt_spares_other_files(self) -> None:
        self.write("mine.c", "int main;")
        self.write("empty", "")
        self.check("-i", text="load 4 2\nsave mine.c\n", err="add replace=yes")
        self.check("save", "mine.c", "replace=no", status=1, err="is no saved workspace")
        self.assertEqual(self.read("mine.c"), "int main;")
        saves = "save empty\nsave empty\nsave mine.c replace=yes\n"
        self.assertEqual(self.check("-i", text=saves).count("saved 0 arrays"), 3)
        self.write("mine.c", "int main;")
        self.check(text="save mine.c")
        self.assertEqual(self.read("mine.c"), self.read("empty"))

    def test_a_demo_says_whose_arrays_it_saved(self) -> None:
        self.write("talk.pw", "load 4 2\nsave a.pw\n")
        self.assertIn("saved the demo's 1 array", self.check("demo", "talk.pw"))

    def test_a_dangling_link_stays_a_link(self) -> None:
        self.write("links/other", "")
        (self.folder / "links/first").symlink_to("second")
        (self.folder / "links/second").symlink_to("../real")
        (self.folder / "loop").symlink_to("loop")
        self.check("save", "links/first")
        self.check("save", "loop", status=1, err="cannot write loop")
        self.assertTrue(all((self.folder / name).is_symlink() for name in ("links/first", "loop")))
        self.assertIn("prefixwalk workspace", self.read("real"))


class Redirects(ProgramTest):
    def test_an_input_is_not_replaced(self) -> None:
        self.write("t.in", SAMPLE)
        self.write("reads.pw", "solve t.in\n")
        (self.folder / "link").symlink_to("t.in")
        for command in ("solve t.in > t.in", "load link > ./t.in", "solve t.in > link", "run t.in > t.in",
                        "check reads.pw t.in > t.in", "run reads.pw > t.in", "demo reads.pw > t.in",
                        "solve - > t.in", f"stress {SOLUTION} t.in > t.in"):
            result = self.shell(f"prefixwalk -c '{command}' < t.in")
            self.assertEqual((result.returncode, self.read("t.in")), (1, SAMPLE), command)
            self.assertIn("which is read to make it", result.stderr)

    def test_no_file_is_written_twice(self) -> None:
        for command in ("save a > ./a", "export a > a.out"):
            self.check(text=f"{LOAD}\nqueries add 1 2\n{command}", status=1, err="written twice")
        self.assertEqual(os.listdir(self.folder), [])

    @unittest.skipUnless(os.path.exists("/dev/full"), "there is no /dev/full")
    def test_a_failed_write_changes_nothing(self) -> None:
        probe = f"expect 10\npath\nqueries\n{STATE}undo\narrays\n"
        before = self.check(text=f"{LOAD}\nquery 1 7\n{probe}")
        for command in ("query 1 4", "path 2 3", "set 4 9", "load 1 2", "model minecraft", "undo",
                        "queries add 1 2", "walk 1 3"):
            self.check("-k", text=f"{LOAD}\nquery 1 7\n{command} > /dev/full\n{probe}", status=1,
                       out=before, err="No space left")

    def test_a_report_goes_to_the_file_and_advice_does_not(self) -> None:
        for way in ([], ["-i"]):
            shown = self.check(*way, text=f"arrays > none\n{LOAD}\nset 4 9 > report\nqueries > empty\n")
            self.assertTrue(self.read("report").startswith("column 4 has height 9, was 6\n  step 3 -> 4"))
            self.assertNotIn("was 6", shown)
            self.assertNotIn("no ", self.read("none") + self.read("empty"))


unittest.main()
