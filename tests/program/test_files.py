"""Files as people save them, limits, failing writes, --safe, and saved workspaces."""

import json
import os
import unittest

from support import LOAD, SAMPLE, SAMPLE_ANSWERS, SANITIZED, SOLUTION, SOURCE, ProgramTest

PROBE = ("-c", "format json\nmodel\nbase\nties\narrays\nshow\nqueries")


class Reading(ProgramTest):
    def test_encodings_of_data_and_scripts(self) -> None:
        script = "# né\n\n\tload\u00a0\n" + SAMPLE + "END \nsolve\t# all"
        for text in (SAMPLE, script):
            for mark, encoding in (
                ("", "utf-8-sig"),
                ("", "utf-16"),
                ("\ufeff", "utf-16-le"),
                ("\ufeff", "utf-16-be"),
                ("", "latin-1"),
            ):
                for newline in ("\n", "\r\n", "\r"):
                    self.write("file", (mark + text.replace("\n", newline)).encode(encoding))
                    self.check("file", out=SAMPLE_ANSWERS)
            self.write("file", text.encode("utf-16-le"))
            self.check("file", status=1, err="UTF-16 without a byte-order mark")

    def test_names_and_kinds_of_file(self) -> None:
        self.write("données à lire.txt", SAMPLE)
        self.check(
            text="solve '~/données à lire.txt'\nsolve données\\ à\\ lire.txt",
            out=SAMPLE_ANSWERS * 2,
        )
        os.mkfifo(self.folder / "fifo")
        self.assertEqual(
            self.shell("cat d*.txt > fifo & prefixwalk solve fifo").stdout, SAMPLE_ANSWERS
        )
        self.check("load", "my", "file.txt", status=1, err="a name with blanks needs quotes")

    def test_what_is_no_data(self) -> None:
        self.write("empty", "")
        self.write("binary", b"\x7fELF\x02\x01\x01\0\0\0")
        self.write("book.xlsx", b"PK\x03\x04\x14\0")
        self.write("row.tsv", "10\t8\t\t6\n")
        self.write("script.txt", "save pwned\n")
        for name, message in (
            ("empty", "is empty"),
            (".", "is a directory"),
            ("binary", "binary file"),
            ("book.xlsx", "save it as CSV"),
            ("missing", "No such file"),
            ("row.tsv", "found an empty cell"),
            ("script.txt", "is a script"),
        ):
            self.check("load", name, status=1, err=message)
        self.assertFalse((self.folder / "pwned").exists())

    def test_hints(self) -> None:
        self.check(text="3 2\n1 5 2\n1 2\n0 2\n", status=1, out="0\n", err="--base 0")
        self.check(text="1\n3\n1 2 3\n1\n1 2\n", status=1, err="pick a rule with 'ties' or --ties")
        self.check(text="load\na,b\n1,2\n3,4\nend", status=1, err="column=2 gives 2 4, from 'b'")

    def test_text_stays_text(self) -> None:
        self.write("bad\x1b[2J.in", b"2 1\n5 \x1b]0;x\x07\xff\n")
        result = self.shell("prefixwalk bad*")
        self.assertIn(
            r"bad\x1b[2J.in:2:3: error: expected height 2 of 2, found '\x1b'", result.stderr
        )
        self.check(text="echo a\x07b\u202ec", out="a\\x07b\\xe2\\x80\\xaec\n")
        name = '=1+"é\\😀,'
        load = "load 5 name='" + name + "'\narrays"
        self.assertEqual(json.loads(self.check("--format", "json", text=load))["name"], name)
        self.assertIn('\n"\'=1+""é', self.check("--format", "csv", text=load))


@unittest.skipIf(SANITIZED, "a sanitizer needs more address space than the limit allows")
class Limits(ProgramTest):
    def test_endless_input_is_refused(self) -> None:
        for feed, message in (
            ("echo 1000000000000000000 1; echo 1 2", "the limit is 10^8"),
            ("echo 99999999 1; echo 1 2", "expected 99999999 heights, found 2"),
            ("cat /dev/zero", "binary file"),
            ("tr '\\0' 7 < /dev/zero", "limit of 4096 bytes"),
            ("tr '\\0' ' ' < /dev/zero", "limit of 16 MiB"),
            ("echo 2 1; yes ''", "limit of 16 MiB"),
            ("echo height; echo 5; yes ''", "limit of 16 MiB"),
            ("echo capacity = [; yes '# c'", "limit of 16 MiB"),
            ("echo load 1; tr '\\0' x < /dev/zero", "limit of 16 MiB"),
            ("echo load; yes ''", "limit of 16 MiB"),
            ("yes 1 2 3", "may be one list, or a table"),
            ("yes 7", "out of memory"),
        ):
            result = self.shell(f"ulimit -v 500000; ({feed}) | prefixwalk -k")
            self.assertEqual(result.returncode, 1, feed)
            self.assertIn(message, result.stderr, feed)

    def test_out_of_memory_keeps_the_arrays(self) -> None:
        self.write("s", f"{LOAD}\ngenerate random 1e8\ngenerate random 3e7\nquery 1 7\n")
        result = self.shell("ulimit -v 500000; prefixwalk -k s")
        self.assertEqual((result.stdout, result.stderr.count("out of memory")), ("10\n", 2))


class Writing(ProgramTest):
    def test_a_script_that_runs_itself(self) -> None:
        self.write("self.pw", "echo in\nrun self.pw\nrun self.pw\n")
        self.check("-k", "self.pw", status=1, out="in\n" * 33, err="more than 32 deep")

    @unittest.skipUnless(os.path.exists("/dev/full"), "there is no /dev/full")
    def test_a_full_disk(self) -> None:
        self.write("x.in", SAMPLE)
        self.write("quits.pw", "echo bye\nquit\n")
        for line in (
            "prefixwalk x.in > /dev/full",
            "prefixwalk -c 'run quits.pw > /dev/full'",
            "prefixwalk --help > /dev/full",
            "prefixwalk -k -c 'generate random 1e5' -c show -c show > /dev/full",
            "prefixwalk x.in -c 'path > /dev/full'",
            "prefixwalk x.in -c 'save /dev/full'",
        ):
            result = self.shell(line)
            self.assertEqual(
                (result.returncode, result.stderr.count("No space left")), (1, 1), line
            )

    def test_a_closed_pipe_is_quiet(self) -> None:
        result = self.shell("prefixwalk -c 'generate random 1e6' -c path | head -n 1")
        self.assertEqual((result.stdout.count("\n"), result.stderr), (1, ""))

    def test_a_failed_write_keeps_the_old_file(self) -> None:
        self.write("old", "precious")
        for command in ("save old replace=yes", "show > old", "query 0 0 > old"):
            result = self.shell(f"ulimit -f 8; prefixwalk -c 'generate random 1e4' -c '{command}'")
            self.assertEqual((result.returncode, self.read("old")), (1, "precious"))
        self.assertEqual(os.listdir(self.folder), ["old"])

    def test_a_replaced_file_keeps_its_mode_and_links(self) -> None:
        self.write("real", "")
        (self.folder / "real").chmod(0o640)
        (self.folder / "link").symlink_to("real")
        self.check("-c", "load 5 6", "-c", "show > link")
        self.assertEqual(
            (self.read("real"), (self.folder / "real").stat().st_mode & 0o777), ("5 6\n", 0o640)
        )

    def test_safe_holds_on_every_route(self) -> None:
        self.write("x.in", SAMPLE)
        self.write("outer.pw", "run inner.pw\n")
        for command in (
            "save a",
            "show > a",
            "history > a",
            "export a",
            "testset a",
            f"stress {SOLUTION}",
            "run x.in > a",
            "demo tour > a",
        ):
            self.write("inner.pw", f"load x.in\n{command}\n")
            for way in (["inner.pw"], ["outer.pw"], ["demo", "outer.pw"]):
                self.check("--safe", *way, status=1, err="--safe refuses")
        self.assertEqual(sorted(os.listdir(self.folder)), ["inner.pw", "outer.pw", "x.in"])


class Saving(ProgramTest):
    def test_format_1_opens(self) -> None:
        shown = self.check(
            str(SOURCE / "tests/program/format-1.pw"),
            *PROBE,
            "-c",
            "solve",
            "-c",
            "use main",
            "-c",
            "show",
            "-c",
            "queries",
            err="must ascend",
        )
        self.assertEqual(
            shown,
            """\
{"model":"server"}
{"base":"auto"}
{"ties":"left"}
{"name":"main","length":7,"first":0,"queries":1,"current":false}
{"name":"my \\"rack\\"","length":3,"first":1,"queries":2,"current":true}
{"name":"wide","length":2,"first":0,"queries":0,"current":false}
{"name":"my \\"rack\\"","first":1,"values":[10,20,30]}
{"first":1,"from":1,"to":3}
{"first":1,"from":2,"to":2}
{"model":"server","first":1,"from":1,"to":3,"cost":11}
{"model":"server","first":1,"from":2,"to":2,"cost":0}
{"name":"main","first":0,"values":[10,8,9,6,8,12,7]}
{"first":0,"from":6,"to":0}
""",
        )

    def test_a_later_format_is_refused(self) -> None:
        self.write("new", "# prefixwalk workspace, format 3\nteleport\n")
        for way in (["new"], ["-k", "run", "new"], ["demo", "new"]):
            self.check(*way, status=1, out="", err="saved in format 3")

    def test_ten_million_values_come_back(self) -> None:
        probe = ("-c", "solve", "-c", "query 1 1e7")
        before = self.check("-c", "generate random 1e7 queries=50", "-c", "save big.pw", *probe)
        self.check("big.pw", *probe, out=before)


unittest.main()
