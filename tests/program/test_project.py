"""What keeps the source's layers, the manual, the man page and the completion true."""

import graphlib
import re
import shutil
import unittest
from collections import Counter
from pathlib import Path

from support import BUILD, SOURCE, ProgramTest

LAYERS = """base io engine models formats workspace judge views syntax lessons session commands
            shell""".split()


def folders_included_by(path: Path) -> set[str]:
    return set(re.findall(r'#include "(\w+)/', path.read_text(encoding="utf-8")))


def sources_in(folder: str) -> list[Path]:
    return sorted((SOURCE / "src" / folder).rglob("*.[ch]"))


def found_in_sources(pattern: str) -> list[str]:
    texts = (path.read_text(encoding="utf-8") for path in sources_in(""))
    return [found for text in texts for found in re.findall(pattern, text)]


def prose_of(page: Path) -> str:
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text(encoding="utf-8"))


def anchors_of(page: Path) -> list[str]:
    headings = re.findall(r"(?m)^#+ (.*)", prose_of(page))
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


class Project(ProgramTest):
    def test_a_folder_includes_only_those_before_it(self) -> None:
        folders = {path.relative_to(SOURCE / "src").parts[0] for path in sources_in("")}
        self.assertEqual(folders, {*LAYERS, "main.c"})
        for index, layer in enumerate(LAYERS):
            for path in sources_in(layer):
                self.assertLessEqual(folders_included_by(path), set(LAYERS[: index + 1]), path)

    def test_the_workspace_knows_no_format(self) -> None:
        for path in sources_in("workspace"):
            self.assertNotIn("formats", folders_included_by(path), path)

    def test_no_two_files_share_a_name(self) -> None:
        modules = {path.with_suffix("") for path in sources_in("")}
        names = Counter(module.name for module in modules)
        self.assertEqual(sorted(module for module in modules if names[module.name] > 1), [])

    def test_no_two_structs_share_a_name(self) -> None:
        names = Counter(found_in_sources(r"(?m)^struct (\w+) \{"))
        self.assertIn("track", names)
        self.assertEqual([name for name in names if names[name] > 1], [])

    def test_a_header_declares_only_the_functions_of_its_own_file(self) -> None:
        declaration = re.compile(r"(?m)^(?!static|typedef)[a-z][^;=(\n]*?\b(\w+)\(")
        seen = set()
        for header in (path for path in sources_in("") if path.suffix == ".h"):
            if header.name == "editor.h":  # configure chooses one of two files for it
                continue
            declared = set(declaration.findall(header.read_text(encoding="utf-8")))
            own = header.with_suffix(".c")
            defined = declaration.findall(own.read_text(encoding="utf-8")) if own.exists() else []
            self.assertLessEqual(declared, set(defined), header)
            seen |= declared
        self.assertIn("prefix_cost", seen)

    def test_the_links_of_the_manual_lead_somewhere(self) -> None:
        for page in (SOURCE / "README.md", *SOURCE.glob("docs/*.md")):
            for name, anchor in re.findall(r"\]\(([\w./]*)#?([\w-]*)\)", prose_of(page)):
                target = page.parent / name if name else page
                self.assertTrue(target.exists(), f"{page.name} links to {name}")
                if anchor:
                    self.assertIn(anchor, anchors_of(target), f"{page.name} links to {name}")

    def symbols(self, *options: str) -> list[tuple[str, str]]:
        """The external symbols of the library, each after the object file that has it. Unlike the
        build folder, the library holds no objects of sources that are gone."""
        result = self.execute(["nm", "-A", "-P", "-g", *options, str(BUILD / "libprefixwalk.a")])
        self.assertEqual(result.returncode, 0, result.stderr)
        return re.findall(r"(?m)\[(?:core-)?(\w+)\.o\]: (\S+)", result.stdout)

    def test_no_files_call_each_other_in_a_circle(self) -> None:
        used = set(self.symbols("-u"))
        homes = {symbol: file for file, symbol in set(self.symbols()) - used}
        calls = {(file, homes[symbol]) for file, symbol in used if symbol in homes}
        self.assertIn(("text", "memory"), calls)
        self.assertIn(("model", "server"), calls, "a reference to data counts too")
        order: "graphlib.TopologicalSorter[str]" = graphlib.TopologicalSorter()
        for caller, callee in sorted(calls):
            order.add(callee, caller)
        try:
            order.prepare()
        except graphlib.CycleError as circle:
            self.fail("a circle: " + " -> ".join(f"{file}.c" for file in circle.args[1]))

    def test_the_man_page_has_every_command_and_option(self) -> None:
        page = (BUILD / "docs/prefixwalk.1").read_text().replace("\\-", "-")
        self.assertRegex(page, r"\A\.TH PREFIXWALK 1 \d{4}-\d\d-\d\d ")
        commands = re.findall(r"(?m)^  ([a-z]+)", self.check("help", "commands"))
        self.assertGreater(len(commands), 30)
        for command in commands:
            self.assertIn(f"\\fB{command}\\fR", page)
            self.assertRegex(
                self.check("help", command), rf"(?s)usage: {command}.*example: {command}"
            )
        for option in re.findall(r"--[a-z-]+", self.check("--help")):
            self.assertIn(option, page)

    @unittest.skipUnless(shutil.which("bash"), "there is no bash")
    def test_bash_completion(self) -> None:
        script = """source "$1"; shift; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
                    _prefixwalk "$1" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
                    echo "${COMPREPLY[*]}" """
        self.write("my file", "")
        for line, offered in (
            ("str", "stress"),
            ("--ke", "--keep-going"),
            ("-m s", "server"),
            ("demo t", "tour"),
            ("stress round", "rounds="),
            ("stress layout = h", "hackerrank"),
            ("solve my", "my file"),
            ("stress ./a.out lay", ""),
            ("-c solve --f", "--format"),
            ("help lay", "layouts"),
            ("generate mo", "mountain"),
            ("queries c", "clear"),
            ("build l", "left"),
            ("build s", "sum"),
            ("practice s", "seed="),
        ):
            result = self.execute(
                [
                    "bash",
                    "-c",
                    script,
                    "bash",
                    str(SOURCE / "docs/completion/prefixwalk"),
                    "prefixwalk",
                    *line.split(),
                ]
            )
            self.assertEqual((result.stdout, result.stderr), (offered + "\n", ""))


unittest.main()
