"""A compiler or runtime that does not work gives an error, and never a verdict."""

import os
import shlex
import shutil
import subprocess
import unittest

from classes import BROKEN, KEYS, ClassTest
from judging import run_with_tools_for, solution
from support import PREFIXWALK

RIGHT = solution("falls.c")
CC = shlex.quote(shutil.which("cc") or "cc")
TINY = "even a tiny correct C program fails"


def can_mount() -> bool:
    line = "unshare --mount --map-root-user mount -t tmpfs none /tmp"
    return subprocess.run(["sh", "-c", line], capture_output=True, check=False).returncode == 0


class Toolchains(ClassTest):
    def install_cc(self, script: str) -> None:
        self.write("tools/bin/cc", f"#!/bin/sh\n{script}\n")
        (self.folder / "tools/bin/cc").chmod(0o755)
        self.put_first("tools/bin")

    def put_first(self, folder: str) -> None:
        self.environment["PATH"] = f"{self.folder / folder}{os.pathsep}{self.environment['PATH']}"

    def test_a_compiler_that_refuses_everything(self) -> None:
        self.install_cc(f'exec {CC} -nostdinc "$@"')
        self.hand_in({"ann.c": RIGHT, "bob.c": "int", "cat.py": BROKEN})
        rows = self.rows("reports=out", "class", status=1)
        self.assertEqual([row["verdict"] for row in rows.values()][1:], ["error", "compile-error"])
        self.assertRegex(rows["ann.c"]["summary"], f"{TINY}.*stdio.h")
        self.assertNotIn("contain=no", self.warnings)
        self.assertIn("PATH", self.warnings)
        self.assertNotIn("PATH", self.read("out/ann.c.txt"))

    def test_programs_that_all_crash(self) -> None:
        self.write(
            "tools/include/crash.h", "__attribute__((constructor)) void f() { *(char *)1 = 0; }"
        )
        self.install_cc(f'exec {CC} -include "{self.folder}/tools/include/crash.h" "$@"')
        self.write("x.c", RIGHT)
        self.check("stress", "layout=1709b", "x.c", status=1, out="", err=f"{TINY} here: killed")

    def test_a_compiler_that_makes_nothing(self) -> None:
        self.install_cc("exit 0")
        self.write("x.c", RIGHT)
        self.check("stress", "x.c", status=1, out="", err=f"mend {self.folder}/tools/bin/cc")

    def test_the_tiny_program_is_built_once(self) -> None:
        log = self.folder / "log"
        self.install_cc(f'grep -s "2 . n" solution.c >> "{log}"; exec {CC} "$@"')
        self.hand_in({"ann.c": "int", "bob.c": "long"})
        self.mark("contain=no", "class", status=3)
        self.assertEqual(len(self.read("log").splitlines()), 1)

    def test_a_tool_that_needs_files_from_elsewhere(self) -> None:
        self.write("elsewhere/settings", "")
        self.install_cc(f'cat "{self.folder}/elsewhere/settings" && exec {CC} "$@"')
        self.write("x.c", RIGHT)
        self.check("stress", "x.c", status=1, out="", err="put contain=no first")
        self.passes("x.c", RIGHT, "contain=no")

    def test_a_tool_with_a_library_outside_its_folder(self) -> None:
        """As Homebrew lays its packages out."""
        self.write("opt/help/lib/help.c", f'const char *real = "{shutil.which("cc")}";')
        self.write(
            "Cellar/gcc/bin/cc.c",
            "#include <unistd.h>\nextern char *real;\n"
            "int main(int count, char **words) { return execv(words[0] = real, words); }",
        )
        built = self.shell(
            'L="$PWD/opt/help/lib"; cc -shared -fPIC -o "$L/libhelp.so" "$L/help.c" && '
            'cd Cellar/gcc/bin && cc -o cc cc.c -L"$L" -lhelp -Wl,-rpath,"$L"'
        )
        self.assertEqual(built.returncode, 0, built.stderr)
        self.put_first("Cellar/gcc/bin")
        self.passes("x.c", RIGHT)

    @unittest.skipUnless(can_mount(), "a private mount cannot be made")
    def test_a_temporary_folder_that_is_mounted_noexec(self) -> None:
        self.write("x.c", RIGHT)
        script = 'mount -t tmpfs -o noexec none "$TMPDIR" && exec "$@"'
        private = ["unshare", "--mount", "--map-root-user", "sh", "-c", script, "sh"]
        result = self.execute([*private, PREFIXWALK, "stress", *KEYS, "x.c"])
        self.assertEqual((result.returncode, result.stdout), (1, ""), result.stderr)
        self.assertRegex(result.stderr, "(?s)noexec.*set TMPDIR")
        self.assertNotIn("chmod", result.stderr)


run_with_tools_for(".c")
