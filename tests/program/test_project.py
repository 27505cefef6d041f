"""What keeps the source's layers, the manual, the man page and the completion true."""

import re
import shutil
import unittest

from support import BUILD, SOURCE, ProgramTest

LAYERS = "base io engine models formats workspace judge views lessons syntax session commands shell".split()


class Project(ProgramTest):
    def test_a_folder_includes_only_those_before_it(self) -> None:
        for index, layer in enumerate(LAYERS):
            for path in (SOURCE / "src" / layer).glob("*.[ch]"):
                used = re.findall(r'#include "(\w+)/', path.read_text(encoding="utf-8"))
                self.assertLessEqual(set(used), set(LAYERS[:index + 1]), path)

    def test_the_man_page_has_every_command_and_option(self) -> None:
        page = (BUILD / "docs/prefixwalk.1").read_text().replace("\\-", "-")
        commands = re.findall(r"(?m)^  ([a-z]+)", self.check("help", "commands"))
        self.assertGreater(len(commands), 30)
        for command in commands:
            self.assertIn(f"\\fB{command}\\fR", page)
            self.assertRegex(self.check("help", command), rf"(?s)usage: {command}.*example: {command}")
        for option in re.findall(r"--[a-z-]+", self.check("--help")):
            self.assertIn(option, page)

    @unittest.skipUnless(shutil.which("bash"), "there is no bash")
    def test_bash_completion(self) -> None:
        script = """source "$1"; shift; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
                    _prefixwalk "$1" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[*]}" """
        self.write("my file", "")
        for line, offered in (("str", "stress"), ("--ke", "--keep-going"), ("-m s", "server"),
                              ("demo t", "tour"), ("stress round", "rounds="),
                              ("stress layout = h", "hackerrank"), ("solve my", "my file"),
                              ("stress ./a.out lay", ""), ("-c solve --f", "--format"),
                              ("help lay", "layouts"), ("generate mo", "mountain"), ("queries c", "clear")):
            result = self.execute(["bash", "-c", script, "bash", str(SOURCE / "docs/completion/prefixwalk"),
                                   "prefixwalk", *line.split()])
            self.assertEqual((result.stdout, result.stderr), (offered + "\n", ""))


unittest.main()
