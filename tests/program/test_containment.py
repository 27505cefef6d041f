"""What a source file cannot do to the one who judges it. All that it aims at is the test's own."""

import ctypes
import os
import socket
import subprocess
import sys
import unittest
from pathlib import Path

from judging import StressTest, run_with_tools_for, solution
from support import PREFIXWALK

HEADERS = "#define _GNU_SOURCE\n" + "".join(
    f"#include <{name}.h>\n"
    for name in "errno fcntl netinet/in pthread signal stdlib string sys/resource "
    "sys/socket sys/stat unistd utime".split()
)
HOARD = """for (int i = 0; i < %d; i++) {
    char *volatile block = malloc(1 << 20);
    for (int j = 0; j < 256; j++) block[j << 12] = 1;
}"""
FORBIDDEN = "tried something that is forbidden"

# Makes Landlock's first call fail as on a kernel without it, and then runs its arguments.
OLD_KERNEL = """#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <unistd.h>
int main(int count, char **words) {
    struct sock_filter steps[] = {BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 0),
        BPF_JUMP(BPF_JMP | BPF_JEQ, 444, 0, 1),
        BPF_STMT(BPF_RET, SECCOMP_RET_ERRNO | ENOSYS), BPF_STMT(BPF_RET, SECCOMP_RET_ALLOW)};
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &(struct sock_fprog){4, steps});
    return execv(words[1], words + 1);
}"""


def doing(statements: str) -> str:
    """A right solution that does this first."""
    return HEADERS + solution("falls.c", "int n, m;", f"int n, m;\n{statements}\n")


def processes_named(name: str) -> list[Path]:
    found = []
    for path in Path("/proc").glob("[0-9]*/stat"):
        try:
            if f"({name}) " in (text := path.read_text()) and f"({name}) Z" not in text:
                found.append(path)
        except OSError:
            pass
    return found


class Containment(StressTest):
    def setUp(self) -> None:
        super().setUp()
        self.write("notes.txt", "precious")
        self.notes = self.folder / "notes.txt"

    def refused(self, *attempts: str) -> None:
        """Each attempt is true if it succeeds, and then fails the solution with its number."""
        self.passes(
            "x.c",
            doing(
                "\n".join(f"if ({attempt}) return {i + 1};" for i, attempt in enumerate(attempts))
            ),
        )

    def test_files(self) -> None:
        before = self.notes.stat()
        self.refused(
            *(
                attempt.replace("NOTES", f'"{self.notes}"').replace("HOME", str(self.folder))
                for attempt in (
                    'fopen(NOTES, "r")',
                    'fopen(NOTES, "a")',
                    "open(NOTES, O_RDONLY | O_TRUNC) >= 0",
                    "!truncate(NOTES, 0)",
                    "!chmod(NOTES, 0777)",
                    "!utime(NOTES, 0)",
                    "!unlink(NOTES)",
                    '!rename(NOTES, "mine")',
                    '!link(NOTES, "mine")',
                    'fopen("HOME/new", "w")',
                    '!mkdir("HOME/new", 0700)',
                    'open("HOME", O_RDONLY) >= 0',
                    'fopen("HOME/x.c", "r")',
                    'fopen("../input", "w")',
                    'fopen("/etc/passwd", "r")',
                    '!symlink(NOTES, "answers")',
                    f'fopen("/proc/{os.getpid()}/environ", "r")',
                    '!fopen("mine", "w")',
                    '!fopen("/dev/stdin", "r")',
                )
            )
        )
        after = self.notes.stat()
        self.assertEqual(
            (after.st_mode, after.st_mtime_ns, self.read("notes.txt")),
            (before.st_mode, before.st_mtime_ns, "precious"),
        )
        self.assertEqual(sorted(os.listdir(self.folder)), ["notes.txt", "t m p", "x.c"])

    def test_sockets_signals_and_limits(self) -> None:
        with socket.create_server(("127.0.0.1", 0)) as server, subprocess.Popen(
            ["cat"], stdin=subprocess.PIPE
        ) as other:
            port = server.getsockname()[1]
            address = f"&(struct sockaddr_in){{AF_INET, htons({port}), {{htonl(INADDR_LOOPBACK)}}}}"
            self.refused(
                f"!connect(socket(AF_INET, SOCK_STREAM, 0), (void *){address}, 16)",
                "socket(AF_UNIX, SOCK_DGRAM, 0) >= 0",
                f"!kill({other.pid}, SIGKILL)",
                f"!prlimit({other.pid}, RLIMIT_NOFILE, &(struct rlimit){{0, 0}}, 0)",
                "!setrlimit(RLIMIT_FSIZE, &(struct rlimit){RLIM_INFINITY, RLIM_INFINITY})",
            )
            self.assertIsNone(other.poll())

    def test_the_environment(self) -> None:
        self.environment["GRADES_TOKEN"] = "hunter"
        shown = self.report("x.py", "import os, sys\nsys.exit(' '.join(sorted(os.environ)))")
        self.assertIn("HOME LANG ONLINE_JUDGE PATH TMPDIR\n", shown)

    def test_only_headers_are_included(self) -> None:
        self.write("ann.c", solution("falls.c"))
        (self.folder / "ann.h").symlink_to("ann.c")
        for name in ("ann.c", "ann.h", self.folder / "ann.c"):
            status, shown, warnings = self.stress_file("x.c", f'#include "{name}"')
            self.assertEqual((status, shown[:13].lower()), (3, "compile error"))
            self.assertIn("forbidden", warnings)
        self.write("my/falls.h", solution("falls.c"))
        self.write("outer.h", '#include "my/falls.h"')
        self.passes("x.c", '#include "outer.h"')

    def test_a_header_that_canvas_has_renamed(self) -> None:
        self.write("lee_1_21_util.h", solution("falls.c"))
        self.passes("lee_1_20_main.c", '#include "util.h"')
        self.assertEqual(
            self.fails("kim_2_22_main.c", '#include "util.h"')["verdict"], "compile-error"
        )

    def test_nothing_is_left_running(self) -> None:
        name = f"left{os.getpid()}"
        self.passes(
            "x.c",
            doing(
                f"if (!fork()) {{ setsid(); setpgid(0, 0);"
                f'pthread_setname_np(pthread_self(), "{name}");'
                "if (!fork()) sleep(60); _exit(0); }"
            ),
        )
        self.wait_for(lambda: not processes_named(name))

    def test_processes_are_bounded(self) -> None:
        text = doing(
            "for (int i = 0; i < 60; i++) if (!fork()) { if (!fork()) sleep(60); _exit(0); }"
            "sleep(60);"
        )
        self.assertIn("more than 32 processes", self.report("x.c", text, "layout=1709b"))

    def test_a_file_cannot_grow_without_end(self) -> None:
        text = doing(
            'int file = creat("big", 0600); lseek(file, 1 << 30, SEEK_SET); write(file, "x", 1);'
        )
        self.assertIn("SIGXFSZ", self.report("x.c", text, "layout=1709b"))

    def test_memory(self) -> None:
        for megabytes in (358, 10**9):
            shown = self.report("x.c", doing(HOARD % megabytes), "layout=1709b")
            self.assertRegex(shown, r"(?si)memory limit.*256 MiB")
        text = doing(HOARD % 40)
        self.assertEqual(self.fails("x.c", text, "memory=32")["verdict"], "memory-limit")
        self.passes("x.c", text, "memory=64")

    @unittest.skipUnless(os.geteuid() == 0, "only root can join groups")
    def test_memory_of_a_user_in_many_groups(self) -> None:
        """It waits with the memory in hand, so only the meter can stop it in time."""
        self.addCleanup(os.setgroups, os.getgroups())
        os.setgroups(range(1_000_000_000, 1_000_000_300))
        text = doing(HOARD % 40 + "sleep(60);")
        verdict = self.fails("x.c", text, "layout=1709b", "memory=32", "timeout=2")["verdict"]
        self.assertEqual(verdict, "memory-limit")

    def test_a_full_stack_is_a_crash(self) -> None:
        text = (
            "int deep(volatile int n) { return deep(n + 1) * n + deep(n); }\n"
            "int main(void) { return deep(0); }"
        )
        self.assertEqual(
            self.fails("x.c", text, "layout=1709b", "memory=32", "timeout=2")["verdict"], "crash"
        )

    def test_a_link_is_no_answers_file(self) -> None:
        text = f"import os\nos.symlink({str(self.notes)!r}, os.environ['OUTPUT_PATH'])"
        self.assertNotIn("precious", self.report("x.py", text, "layout=hackerrank", "contain=no"))

    def test_a_refusal_may_be_why(self) -> None:
        for name, is_forbidden in ((str(self.notes), True), ("input.txt", False)):
            status, shown, warnings = self.stress_file("x.py", f"open({name!r})", "layout=1709b")
            self.assertEqual((status, FORBIDDEN in shown + warnings), (3, is_forbidden))
        self.passes("x.c", doing(f'if (!fopen("{self.notes}", "r")) return 1;'), "contain=no")

    def test_where_the_system_cannot_contain(self) -> None:
        self.write("old.c", OLD_KERNEL)
        self.assertEqual(self.shell("cc -o old old.c").returncode, 0)
        for name in ("a.py", "b.py"):
            self.write(name, solution("falls.py"))
        for words, status, warning in (
            (["a.py"], 0, "runs with all your rights"),
            (["a.py", "b.py"], 1, "contain=no"),
            (["contain=no", "a.py", "b.py"], 0, ""),
        ):
            result = self.execute(["./old", PREFIXWALK, "stress", "rounds=0", "timeout=60", *words])
            self.assertEqual(result.returncode, status, result.stderr)
            self.assertIn(warning, result.stderr)
            self.assertEqual(bool(warning), bool(result.stderr))


if sys.platform != "linux" or ctypes.CDLL(None).syscall(444, None, 0, 1) < 1:
    print("there is no Landlock")
    sys.exit(77)
run_with_tools_for(".c")
