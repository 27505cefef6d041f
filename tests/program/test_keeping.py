"""Nothing is lost or changed behind the user's back: saved workspaces, redirects and links."""

import json
import os
import subprocess
import unittest

from support import LOAD, SAMPLE, SOLUTION, SOURCE, ProgramTest

STATE = "arrays\nshow\nmodel\nties\nformat\n"
HACKERRANK = "3\n2\n7\n10\n3\n0\n1\n2\n3\n2\n2\n1\n"
ASCENDING = "3 1\n1 5 6\n1 2\n"


class Scripts(ProgramTest):
    def test_a_saved_workspace_is_no_data(self) -> None:
        self.check("-c", "load 10 8 9", "-c", "save w.pw")
        for name in ("a.pw", "a.csv", "a.in", "a"):
            self.write(name, self.read("w.pw"))
            for command in ("load", "solve"):
                self.check(
                    command, name, status=1, out="", err="saved workspace, not data\n  'run'"
                )
        self.check("a.csv", status=1, out="", err="saved workspace, not data")
        self.check("check", "a.in", "a.in", status=1, out="", err="saved workspace, not data")
        self.check(text="load\n" + self.read("a"), status=1, err="saved workspace, not data")

    def test_a_script_is_no_data(self) -> None:
        for script in (
            "load 10 8 9\n",
            "# talk\n\nload\n3 1\n10 8 9\n1 3\nend\n",
            "laod 5 6\nquery 1 2\n",
            "model server\r\nload 1 2 4\r\n",
            "print 5\n",
            "generate random 9\nplot # it\n",
        ):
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
        for start in (
            "load servers",
            "model server\nload servers",
            "model minecraft\nload servers",
            "load servers model=minecraft",
            "load 1 2 4",
            "model server",
        ):
            stayed = self.execute(["prefixwalk"], f"{start}\nsave a.pw replace=yes\n{later}")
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
        self.check(
            "-c", "ties left\nload 1 2 3\nload 4 6 name=b\nmodel server\nformat csv\nsave a.pw"
        )
        whole = self.read("a.pw")
        before = self.check(text=f"{LOAD}\n{STATE}")
        damaged = [whole[:end] for end in range(whole.index("\n"), len(whole) - 1, 3)]
        damaged += [
            text.replace(old, new)
            for text in (whole, whole.replace("format 2", "format 1"))
            for old, new in (("4 6", "4 x"), ("model server", "model sever"))
        ]
        for text in damaged:
            self.write("a.pw", text)
            shown = self.check(
                "-k",
                text=f"{LOAD}\nrun a.pw\n{STATE}",
                status=1,
                err="nothing was restored from a.pw",
            )
            self.assertTrue(shown.endswith(before), shown)  # `base auto`, cut to `base`, prints

    def test_a_damaged_heading_is_no_later_format(self) -> None:
        self.write("a.pw", "# prefixwalk workspace, format 2 (mine)\nformat text\n")
        self.check("a.pw", status=1, err="first line is damaged")

    def test_format_1_that_was_cut_short(self) -> None:
        start = "# prefixwalk workspace, format 1\nload layout=1709b\n12 1\n" + 12 * "5 " + "\n1 1"
        for text in (start, start + "2\nend\n"):
            self.write("a.pw", text)
            self.check(
                "-k", text="load 7\nrun a.pw\nshow", status=1, out="7\n", err="nothing was restored"
            )
        self.check("a.pw", status=1, err="error: this workspace is cut short")
        self.write("a.pw", start[:36])
        self.check("a.pw", status=1, err="nothing was restored from a.pw, which ends too soon")

    def test_nothing_is_not_saved_over_something(self) -> None:
        self.check("-c", "load 4 2", "-c", "save a.pw")
        self.check("-i", text="save a.pw\nrun a.pw\n", err="no arrays to save, and a.pw holds some")
        self.check("save", "a.pw", status=1, err="no arrays to save, and a.pw holds some")
        self.check("a.pw", "-c", "show", out="4 2\n")

    def test_commands_after_a_workspace_are_a_script(self) -> None:
        self.check("-c", "load 4 2", "-c", "save a.pw")
        self.write("a.pw", self.read("a.pw") + "set 1 9\noops\n")
        self.check("-k", "a.pw", "-c", "show", status=1, out="9 2\n", err="unknown command")

    def test_other_files_are_spared(self) -> None:
        self.write("mine.c", "int main;")
        self.write("empty", "")
        self.check("-i", text="load 4 2\nsave mine.c\n", err="add replace=yes")
        for way in (
            ["save", "mine.c", "replace=no"],
            ["save", "mine.c"],
            ["-c", "save mine.c"],
            [],
        ):
            self.check(*way, text="save mine.c", status=1, err="is not a saved workspace")
        self.assertEqual(self.read("mine.c"), "int main;")
        saves = "save empty\nsave empty\nsave mine.c replace=yes\n"
        self.assertEqual(self.check("-i", text=saves).count("saved 0 arrays"), 3)
        self.write("mine.c", "int main;")
        self.check(text="save mine.c replace=yes")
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
        for command in (
            "solve t.in > t.in",
            "load link > ./t.in",
            "solve t.in > link",
            "run t.in > t.in",
            "check reads.pw t.in > t.in",
            "run reads.pw > t.in",
            "demo reads.pw > t.in",
            "solve - > t.in",
            f"stress {SOLUTION} t.in > t.in",
        ):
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
        for command in (
            "query 1 4",
            "path 2 3",
            "set 4 9",
            "load 1 2",
            "model minecraft",
            "undo",
            "queries add 1 2",
            "walk 1 3",
        ):
            self.check(
                "-k",
                text=f"{LOAD}\nquery 1 7\n{command} > /dev/full\n{probe}",
                status=1,
                out=before,
                err="No space left",
            )

    def test_a_report_goes_to_the_file_and_advice_does_not(self) -> None:
        for way in ([], ["-i"]):
            shown = self.check(
                *way, text=f"arrays > none\n{LOAD}\nset 4 9 > report\nqueries > empty\n"
            )
            self.assertTrue(
                self.read("report").startswith("column 4 has height 9, was 6\n  step 3 -> 4")
            )
            self.assertNotIn("was 6", shown)
            self.assertNotIn("no ", self.read("none") + self.read("empty"))

    @unittest.skipUnless(os.path.exists("/dev/full"), "there is no /dev/full")
    def test_a_failed_write_takes_back_arrays_and_files(self) -> None:
        start = f"load 1 2 name=a\n{LOAD}\nqueries add 1 2\nload 3 4 name=b\nquery 2 1\n"
        probe = f"path\n{STATE}redo\narrays\nundo\nundo\narrays\n"
        for first in ("", "undo\n", "set 1 5\n" * 150):
            before = self.execute(["prefixwalk", "-k"], start + first + probe).stdout
            for command in (
                "load 9 name=a",
                "load 9 name=new",
                "use a",
                "undo",
                "redo",
                "sort",
                "save w.pw",
                "export t",
                "testset rounds=0 tests",
            ):
                after = self.execute(
                    ["prefixwalk", "-k"], f"{start}{first}{command} > /dev/full\n{probe}"
                )
                self.assertEqual(
                    (after.returncode, after.stdout, os.listdir(self.folder)),
                    (1, before, []),
                    command,
                )


class Guards(ProgramTest):
    def refuses(self, name: str, reason: str, *arguments: str, text: str = "") -> None:
        before = {path: path.read_bytes() for path in self.folder.rglob("*") if path.is_file()}
        self.check(*arguments, text=text, status=1, err=f"{name} {reason}")
        self.assertEqual(
            {path: path.read_bytes() for path in self.folder.rglob("*") if path.is_file()}, before
        )

    def test_a_solution_is_not_replaced(self) -> None:
        for name in (
            "sol.c",
            "SOL.CPP",
            "Main.java",
            "a.py",
            "a.js",
            "a.rs",
            "a.go",
            "a.h",
            "a.rb",
            "a.R",
        ):
            self.write(name, "mine")
            self.refuses(name, "is source code", text=f"{LOAD}\nshow > {name}")
        (self.folder / "t.out").symlink_to("sol.c")
        self.refuses("t.out", "is source code", text=f"{LOAD}\nqueries add 1 2\nexport t")
        self.write("sol", "#!/bin/sh\n")
        (self.folder / "sol").chmod(0o755)
        self.refuses("sol", "is a program", "-c", "help > sol")

    def test_a_workspace_is_not_replaced(self) -> None:
        self.check(text=f"{LOAD}\nsave w.pw\nsave t.in")
        self.write("wide", self.read("w.pw").encode("utf-16"))
        self.write("noted", "# class 3\n" + self.read("w.pw"))
        self.refuses("noted", "holds more than", text=f"{LOAD}\nsave noted")
        for name, command in (
            ("w.pw", "history > w.pw"),
            ("noted", "show > noted"),
            ("wide", "show > wide"),
            ("t.in", "export t"),
        ):
            self.refuses(name, "is a saved workspace", text=f"{LOAD}\nqueries add 1 2\n{command}")

    def test_what_was_read_is_not_replaced(self) -> None:
        self.write("t.in", SAMPLE)
        self.write("s.pw", f"{LOAD}\nshow > s.pw\n")
        (self.folder / "link").symlink_to("t.in")
        read = "has been read in this run"
        for start in ("load t.in", "load link", "load ./t.in\nundo", "solve t.in"):
            for command in ("export t", "show > t.in", "run /dev/null > t.in"):
                self.refuses("t.in", read, text=f"{start}\n{LOAD}\nqueries add 1 2\n{command}")
        self.refuses("t.in", read, "t.in", "-c", "export t")
        self.refuses("s.pw", read, "s.pw")
        self.assertIn(read, self.shell("prefixwalk - -c 'export t' < t.in").stderr)
        self.check(text="load t.in\nexport u\nload u.in\nexport u", status=1, err=read)

    def test_many_files_are_all_remembered(self) -> None:
        for number in range(100):
            self.write(f"{number}.txt", "5 3\n")
        script = "".join(
            f"{verb} {number}.txt\n" for verb in ("load", "show >") for number in range(100)
        )
        self.check("-k", text=script, status=1, err="100 failures in all")

    def test_a_script_replaces_its_own_output(self) -> None:
        self.write(
            "s.pw",
            f"{LOAD}\nqueries add 1 7\nexport t\nload t.in\nshow > a.txt\nload a.txt\nsave w.pw\n",
        )
        self.check("s.pw")
        self.check("s.pw", "s.pw", "-c", "load a.txt", "-c", "run ./s.pw")
        self.check(text=f"{LOAD}\nqueries add 1 7\n" + 2 * "export t\ncheck t.in t.out\n")
        self.check("-i", text=f"{LOAD}\n" + 2 * "history > talk.pw\ndemo talk.pw\n")

    def test_output_that_someone_has_edited_is_theirs(self) -> None:
        self.write("s.pw", f"{LOAD}\nshow > a.txt\nshow > a.py\n")
        process = self.start(
            "-i", stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        )
        assert process.stdin and process.stdout
        process.stdin.write(b"run s.pw\nrun s.pw\necho done\n")
        process.stdin.flush()
        self.assertNotIn(b"error", b"".join(iter(process.stdout.readline, b"done\n")))
        self.write("a.txt", "5 3\n")
        self.write("a.py", "mine")
        said = process.communicate(b"load a.txt\nrun s.pw\nshow > a.py\n")[0]
        self.assertEqual(
            (said.count(b"not replaced"), self.read("a.txt"), self.read("a.py")),
            (2, "5 3\n", "mine"),
        )

    def test_a_testset_that_fails_leaves_the_folder_as_it_was(self) -> None:
        self.check("testset", "rounds=3", "tests")
        last = max(os.listdir(self.folder / "tests"))
        self.refuses(
            last[:-4] + ".in",
            "has been read",
            text=f"load tests/{last[:-4]}.in\ntestset seed=2 rounds=3 tests",
        )
        (self.folder / "tests" / last).unlink()
        (self.folder / "tests" / last).mkdir()
        self.refuses(last + ":", "Is a directory", "testset", "seed=2", "rounds=3", "tests")
        result = self.shell("ulimit -f 8; prefixwalk testset new/deep")
        self.assertEqual((result.returncode, os.listdir(self.folder)), (1, ["tests"]))


class Names(ProgramTest):
    def test_a_name_chooses_the_format(self) -> None:
        self.write("s.pw", f"{LOAD}\nquery 1 7\n")
        self.check(
            "-e",
            text=f"{LOAD}\nformat csv\nquery 1 7 > a.JSON\nformat json\nshow 1 2 > a.csv\n"
            "format text\nrun s.pw > b.json\n",
        )
        self.assertEqual(
            [json.loads(self.read(name))["cost"] for name in ("a.JSON", "b.json")], [10, 10]
        )
        self.assertEqual(self.read("a.csv"), "index,value\n1,10\n2,8\n")
        self.check(text=f"{LOAD}\nquery 1 2 > a.json\nquery 1 7", out="10\n")

    def test_text_goes_under_no_other_name(self) -> None:
        self.write("s.pw", f"{LOAD}\nplot\n")
        commands = [
            f"{command} a.{ending}"
            for command in ("plot >", "query 1 2 >", "save")
            for ending in ("png", "JPG", "pdf", "html")
        ]
        commands += ["save a.svg", "save a.json", "save a.CSV", "save a.csv replace=yes"]
        commands += [
            f"{command} > a.svg" for command in ("query 1 2", "path", "set 1 5", "run s.pw")
        ]
        commands += [
            f"{command} > a.{ending}"
            for ending in ("json", "csv")
            for command in (
                "plot",
                "help",
                "set 1 5",
                "load 4",
                "save w.pw",
                "run s.pw",
                "demo tour",
            )
        ]
        for command in commands:
            shown = self.check(
                "-i", text=f"{LOAD}\n{command}\nshow", err=".pw" if "save a" in command else ".txt"
            )
            self.assertEqual(
                (shown.splitlines()[-1], os.listdir(self.folder)), (LOAD[5:], ["s.pw"]), command
            )


class Warnings(ProgramTest):
    def test_no_warning_about_an_array_that_is_replaced(self) -> None:
        self.write(
            "s.pw", f"{LOAD}\nmodel server\n# now servers\nties left\nload 2 7 10\nquery 0 2\n"
        )
        for way, text in ((["s.pw"], ""), (["-i"], "run s.pw")):
            self.assertEqual(self.check(*way, text=text).splitlines()[-1], "2")
        self.check("-c", LOAD, "-c", "model server", "-c", "generate random 5")
        for rest in ("", "show", "echo bye"):
            self.check(text=f"{LOAD}\nmodel server\n{rest}", err="<stdin>:2: warning: ")

    def test_a_repeated_fault_is_counted(self) -> None:
        script = "model server\nload 1 2 4\n" + "".join(
            f"set 0 {value}\n" for value in range(5, 75)
        )
        said = self.execute(["prefixwalk"], script + "queries add 0 1\nremove 0\n").stderr
        self.assertEqual(said.count("must ascend"), 4)
        self.assertIn("the last of 70 such warnings", said)
        self.assertIn("dropped 1 stored query", said)
        self.assertEqual(self.execute(["prefixwalk", "-i"], script).stderr.count("must ascend"), 70)

    def test_each_solution_keeps_its_warnings(self) -> None:
        said = self.execute(["prefixwalk", "-k"], 6 * "stress rounds=0 true seed=1\n").stderr
        self.assertEqual(said.count("goes to the program"), 6)

    def test_failures_are_counted(self) -> None:
        said = self.execute(
            ["prefixwalk", "-k"], f"{LOAD}\nquery 1 2\nexpect 0\n" + 69 * "query 0 0\n"
        ).stderr
        self.assertEqual((said.count("error:"), said.splitlines()[-1]), (70, "70 failures in all"))

    def test_a_history_with_gaps_is_not_written(self) -> None:
        self.check(
            text="load\n" + "1000000000000000000\n" * 900000 + "end\nhistory > talk.pw",
            status=1,
            err="limited to 16 MiB",
        )
        self.assertEqual(os.listdir(self.folder), [])


unittest.main()
