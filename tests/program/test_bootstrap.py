"""`./bootstrap`, copied into an empty project, with mocks for the tools that it runs."""

import shutil
import subprocess
import unittest

from support import SOURCE, ProgramTest

REAL_TOOLS = ("cat", "chmod", "dirname", "env", "find", "mkdir", "rm", "tr")
CONFIGURE = """printf '#!/bin/sh\\n: >Makefile\\n' >../configure; chmod +x ../configure"""
MOCKS = {
    "apt-get": "",
    "automake": "",
    "autoreconf": f"{CONFIGURE}; : >../Makefile.in",
    "cc": "",
    "id": "echo 0",
    "make": """printf '#!/bin/sh\\necho started "$@"\\n' >prefixwalk; chmod +x prefixwalk""",
    "uname": "echo Linux",
}


class Bootstrap(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        for name, script in MOCKS.items():
            self.mock(name, script)
        for name in REAL_TOOLS:
            (self.folder / "bin" / name).symlink_to(str(shutil.which(name)))
        (self.folder / "my project/src").mkdir(parents=True)
        shutil.copy(SOURCE / "bootstrap", self.folder / "my project")
        self.environment["PATH"] = str(self.folder / "bin")

    def mock(self, name: str, script: str) -> None:
        """A tool that notes how it was called, and then runs `script`."""
        self.write(f"bin/{name}", f'#!/bin/sh\necho "{name} $*" >>"$HOME/calls"\n{script}\n')
        (self.folder / "bin" / name).chmod(0o755)

    def calls(self, name: str) -> list[str]:
        return [line for line in self.read("calls").splitlines() if line.startswith(f"{name} ")]

    def starts(self, project: str = "my project") -> str:
        result = self.execute([f"{project}/bootstrap", "run", "a b"])
        self.assertEqual((result.returncode, result.stdout), (0, "started a b\n"), result.stderr)
        return result.stderr

    def fails(self) -> str:
        result = self.execute(["my project/bootstrap", "run"])
        self.assertEqual((result.returncode, result.stdout), (1, ""), result.stderr)
        return result.stderr

    def test_it_generates_once_and_installs_nothing_that_is_there(self) -> None:
        self.starts()
        self.assertEqual(self.starts(), "")
        self.assertEqual(len(self.calls("autoreconf")), 1)
        self.assertEqual(self.calls("apt-get"), [])

    def test_a_failed_autoreconf_is_tried_again(self) -> None:
        self.mock("autoreconf", ": >../configure; : >../Makefile.in; echo disk full; exit 1")
        self.assertIn("disk full", self.fails())
        self.mock("autoreconf", MOCKS["autoreconf"])
        self.starts()

    def test_a_configure_without_its_makefile_is_generated_again(self) -> None:
        self.write("my project/configure", "")
        self.starts()

    def test_without_the_right_to_install_it_names_the_command(self) -> None:
        advice = "bootstrap: please run, as root: apt-get update; apt-get install automake\n"
        (self.folder / "bin/automake").unlink()
        self.mock("id", "echo 1000")
        self.assertEqual(self.fails(), advice)
        self.mock("sudo", "exit 1")
        self.assertIn(advice, self.fails())
        self.assertEqual(self.calls("apt-get"), [])
        self.mock("sudo", 'exec "$@"')
        self.starts()
        self.assertRegex(self.calls("apt-get")[-1], r" install .* automake$")

    def test_without_readline_it_goes_on(self) -> None:
        self.mock("id", "echo 1000")
        self.mock("cc", 'case "$(cat)" in *readline*) exit 1 ;; esac')
        self.assertIn("apt-get install libreadline-dev", self.starts())

    def test_a_failed_update_does_not_stop_the_install(self) -> None:
        (self.folder / "bin/automake").unlink()
        self.mock("apt-get", '[ "$1" != update ] || exit 100')
        self.assertNotIn("please", self.starts())
        self.assertRegex(self.calls("apt-get")[-1], r" install .* automake$")

    def test_the_compiler_may_have_options(self) -> None:
        (self.folder / "bin/cc").unlink()
        self.environment["CC"] = "gcc -O1"
        self.assertIn("CC is 'gcc -O1', which is not installed", self.fails())
        self.mock("gcc", "")
        self.starts()
        self.assertEqual(self.calls("apt-get"), [])

    @unittest.skipUnless(
        shutil.which("git") and (SOURCE / ".git").exists(), "this is no git checkout"
    )
    def test_a_clone_with_autocrlf_starts(self) -> None:
        shutil.copy(SOURCE / ".gitattributes", self.folder / "my project")
        self.write("my project/src/main.c", "\n")
        for words in (
            "init",
            "add .",
            "-c user.name=test -c user.email= commit -m all",
            "clone -c core.autocrlf=true . ../clone",
        ):
            subprocess.run(
                [str(shutil.which("git")), *words.split()],
                cwd=self.folder / "my project",
                env={"HOME": str(self.folder)},
                capture_output=True,
                check=True,
            )
        self.starts("clone")
        self.assertEqual((self.folder / "clone/src/main.c").read_bytes(), b"\n")


unittest.main()
