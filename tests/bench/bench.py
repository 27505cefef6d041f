"""The benchmark behind `make bench`; docs/performance.md describes the method.

usage: bench.py PREFIXWALK TOOLS_DIRECTORY

In the environment, PARTS names the parts to run, and RELEASE a program or a commit to compare with.
"""

import functools
import hashlib
import os
import random
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Callable, Optional

PREFIXWALK, TOOLS = sys.argv[1:3]
MEGABYTE = 10**6
SOURCE = Path(__file__).resolve().parent.parent.parent
SOLUTIONS = SOURCE / "tests/program/solutions"
CXX_SOLUTION = SOURCE / "tests/bench/solutions/falls.cpp"
PYTHON = shutil.which("python3", path=os.defpath) or sys.executable  # the system's, as most have it
NO_SLOWER = 1.1  # with room for noise


def tool(name: str) -> str:
    return os.path.join(TOOLS, name)


@functools.cache
def release() -> tuple[str, str]:
    """The program that RELEASE names, or else a build of that commit; and its version."""
    program = os.environ["RELEASE"]
    if not os.path.isfile(program):
        folder = Path(tool("release")).resolve()
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        script = 'git -C "$0" archive "$1" | tar -x && autoreconf -i && ./configure && make -j2'
        build = subprocess.run(
            ["sh", "-c", script, SOURCE, program],
            cwd=folder,
            capture_output=True,
            text=True,
            check=False,
        )
        if build.returncode != 0:
            sys.exit(f"{build.stderr}RELEASE={program} is no file, and no commit that builds")
        program = str(folder / "prefixwalk")
    return program, subprocess.check_output([program, "--version"], text=True).split()[1]


@dataclass(frozen=True)
class Job:
    words: tuple[str, ...]
    input: str = os.devnull
    piped: bool = False

    def start(self, output: int) -> tuple[int, Optional[int]]:
        """Returns the ids of the program and of the `cat` that feeds it, if any."""
        source = os.open(self.input, os.O_RDONLY)
        feeder = None
        if self.piped:
            reading, writing = os.pipe()
            feeder = spawn(("cat",), source, writing)
            os.close(source)
            os.close(writing)
            source = reading
        program = spawn(self.words, source, output)
        os.close(source)
        return program, feeder

    def finish(self, program: int, feeder: Optional[int]) -> None:
        _, status = os.waitpid(program, 0)
        if feeder:
            os.waitpid(feeder, 0)
        if status != 0:
            sys.exit(f"{self} failed")

    def seconds(self) -> float:
        with open(os.devnull, "wb") as nowhere:
            started = time.perf_counter()
            self.finish(*self.start(nowhere.fileno()))
            return time.perf_counter() - started

    def peak_bytes(self) -> int:
        with open(self.input, "rb") as source:
            return int(
                subprocess.run(
                    (tool("peak"), *self.words),
                    stdin=source,
                    check=True,
                    stdout=subprocess.DEVNULL,
                    stderr=subprocess.PIPE,
                ).stderr
            )

    def digest(self) -> bytes:
        reading, writing = os.pipe()
        processes = self.start(writing)
        os.close(writing)
        digest = hashlib.sha256()
        with open(reading, "rb") as answers:
            while piece := answers.read(1 << 20):
                digest.update(piece)
        self.finish(*processes)
        return digest.digest()


def spawn(words: tuple[str, ...], source: int, output: int) -> int:
    actions = [(os.POSIX_SPAWN_DUP2, source, 0), (os.POSIX_SPAWN_DUP2, output, 1)]
    return os.posix_spawnp(words[0], words, os.environ, file_actions=actions)


def make(folder: str, *arguments: object) -> str:
    words = [str(argument) for argument in arguments]
    path = os.path.join(folder, "-".join(words))
    with open(path, "wb") as file:
        subprocess.run([tool("make_input"), *words], stdout=file, check=True)
        os.fsync(file.fileno())  # so that no write-back runs beside the timing
    return path


def ours(path: str, piped: bool = False) -> Job:
    return Job((PREFIXWALK,), path, piped)


def agree(*jobs: Job) -> None:
    if len({job.digest() for job in jobs}) != 1:
        sys.exit(f"the answers differ: {jobs}")


def medians(runs: int, *jobs: Job) -> list[float]:
    """The jobs take three turns each, so that a slow spell of the machine falls on all alike. A
    turn's first run is not counted, since it pays for the memory that the job before it left."""
    times: list[list[float]] = [[] for _ in jobs]
    for _ in range(3):
        for job, its_times in zip(jobs, times):
            its_times += [job.seconds() for _ in range(1 + runs // 3)][1:]
    return [statistics.median(its_times) for its_times in times]


def slow_medians(runs: int, *jobs: Job) -> list[float]:
    """For jobs that start many processes, and so warm themselves up: one run a turn."""
    turns = [[job.seconds() for job in jobs] for _ in range(runs)]
    return [statistics.median(its_times) for its_times in zip(*turns)]


def report(work: str, value: float, base: float, target: float, unit: str = "ms") -> None:
    scale = 1000 if unit == "ms" else 1 / MEGABYTE
    ratio = value / base
    print(
        f"{work:<44}{value * scale:9.1f} {unit}{base * scale:9.1f} {unit}"
        f"{ratio:7.2f}{target:7.1f}{'' if ratio <= target else '  MISSED'}",
        flush=True,
    )


def report_memory(work: str, job: Job, length: int) -> None:
    report(work, job.peak_bytes(), 28 * length + 16 * MEGABYTE, 1.0, "MB")


def contest_files(folder: str, power: int, runs: int, target: float) -> None:
    size = 10**power
    plain, crlf, server = (make(folder, kind, size, size) for kind in ("1709b", "crlf", "1922c"))
    tuned = Job((tool("tuned"),), plain)
    agree(ours(plain), ours(crlf), ours(plain, True), tuned, Job((tool("textbook"),), plain))
    agree(ours(server), Job((tool("reference"), "1922c"), server))
    times = medians(runs, tuned, ours(plain), ours(server), ours(crlf), ours(plain, True))
    report(f"n = m = 10^{power} / tuned.c", times[1], times[0], target)
    for name, seconds in zip(("as 1922c", "with CRLF", "through a pipe"), times[2:]):
        report(f"  {name} / its plain time", seconds, times[1], 1.5)
    report_memory("  peak memory, 1709b / allowance", ours(plain), size)
    report_memory("  peak memory, 1922c / allowance", ours(server), size)


def many_queries(folder: str) -> None:
    path = make(folder, "1709b", 10**3, 10**7)
    agree(ours(path), Job((tool("tuned"),), path))
    report_memory("peak memory, n = 10^3, m = 10^7 / allowance", ours(path), 10**3)


def many_cases(folder: str) -> None:
    many, one = make(folder, "1922c", 10, 10, 10**4), make(folder, "1922c", 10**5, 10**5)
    agree(ours(many), Job((tool("reference"), "1922c"), many))
    report("10^4 cases / one case of that size", *medians(201, ours(many), ours(one)), 2.0)


def scripts(folder: str) -> None:
    plain, script, edits = (
        make(folder, kind, 10**6, 10**6) for kind in ("1709b", "script", "edits")
    )
    textbook = Job((tool("textbook"),), plain)
    agree(ours(script), textbook)
    agree(ours(edits), Job((tool("reference"), "edits"), edits))
    times = medians(6, textbook, ours(script), ours(edits))
    report("script of 10^6 queries / textbook.c", times[1], times[0], 1.0)
    report("  every other line a set / that script", times[2], times[1], 10.0)


def list_layouts(folder: str) -> None:
    size = 2 * 10**6
    jobs = {kind: ours(make(folder, kind, size, size)) for kind in ("1922c", "hackerrank", "named")}
    agree(*jobs.values())
    times = dict(zip(jobs, medians(15, *jobs.values())))
    for kind in ("hackerrank", "named"):
        report(f"{kind}, n = m = 2*10^6 / as 1922c", times[kind], times["1922c"], 2.0)
        report(
            "  peak memory / allowance",
            jobs[kind].peak_bytes(),
            36 * size + 16 * MEGABYTE,
            1.0,
            "MB",
        )


def commands(*lines: str) -> Job:
    return Job((PREFIXWALK, "-c", "\n".join(lines)))


def data_files(folder: str) -> None:
    size = 10**6
    table = make(folder, "csv", size, 0)
    summing = commands(f"load {table}", f"print sum[{size}]")
    awk = Job(("mawk", "-F,", 'NR > 1 { sum += $2 } END { printf "%.0f\\n", sum }', table))
    agree(summing, awk)
    report("a column of a CSV of 10^6 rows / mawk", *medians(9, summing, awk), 1.0)

    loads = [commands(f"load {make(folder, kind, 5 * size, 0)}") for kind in ("signed", "column")]
    report("5*10^6 values, half negative / all positive", *medians(15, *loads), 1.5)

    heights, pairs, whole = (
        make(folder, kind, size, size) for kind in ("heights", "pairs", "1709b")
    )
    adding = commands(f"load {heights}", f"queries add {pairs}", "solve")
    agree(adding, ours(whole))
    report("queries add and solve, 10^6 / as 1709b", *medians(15, adding, ours(whole)), 2.0)


def write_script(folder: str, name: str, lines: list[str]) -> str:
    path = Path(folder, f"{name}.pw")
    path.write_text("\n".join(lines) + "\n", encoding="ascii")
    return str(path)


def growth(folder: str) -> None:
    draw, times = random.Random(1).randrange, 10**4
    for work, target, lines in (
        (
            "10^5 named arrays / 10^4",
            15.0,
            lambda n: [f"load 1 2 3 name=a{i}" for i in range(n // 10)],
        ),
        (
            "  each with a redirect, 2*10^4 / 2*10^3",
            15.0,
            lambda n: [f"load 1 2 3 name=a{i}\nquery 1 2 > /dev/null" for i in range(n // 50)],
        ),
        (
            "10^4 sets on a misfit, n = 10^6 / 10^5",
            4.0,
            lambda n: [
                f"generate random {n}",
                "model server",
                *(f"set {draw(n)} {draw(n)}" for _ in range(times)),
            ],
        ),
        (
            "  compare 1 5",
            4.0,
            lambda n: ["model server", f"generate random {n}", *times * ["compare 1 5"]],
        ),
        (
            "  queries add and clear",
            4.0,
            lambda n: [f"generate random {n}", *times * ["queries add 1 5", "queries clear"]],
        ),
    ):
        jobs = [
            Job(("sh", "-c", 'exec "$0" 2>&1', PREFIXWALK), write_script(folder, str(n), lines(n)))
            for n in (10**6, 10**5)
        ]
        report(work, *medians(6, *jobs), target)


CLAIM = "verify cost(s,t) - cost(t,s) = a[s] - a[t]"
CLAIM_IN_PYTHON = """
import sys
def main():
    a = [0, *map(int, sys.stdin.read().split())]
    right, left = [0, 0], [0, 0]
    for i in range(2, len(a)):
        right.append(right[-1] + max(0, a[i - 1] - a[i]))
        left.append(left[-1] + max(0, a[i] - a[i - 1]))
    def cost(s, t):
        return right[t] - right[s] if s <= t else left[s] - left[t]
    for s in range(1, len(a)):
        for t in range(1, len(a)):
            if cost(s, t) - cost(t, s) != a[s] - a[t]:
                sys.exit("wrong")
main()
"""


def claims(folder: str) -> None:
    draw = random.Random(1).randint
    values = " ".join(str(draw(1, 10**9)) for _ in range(2000))
    data = Path(folder, "values.txt")
    data.write_text(values, encoding="ascii")
    on_array = ours(write_script(folder, "claim", [f"load {values}", CLAIM]))
    on_all = ours(write_script(folder, "all", [f"{CLAIM} over=all"]))
    times = medians(6, on_array, Job((PYTHON, "-c", CLAIM_IN_PYTHON), str(data)), on_all)
    report("a claim on 2000 values / the same in Python", times[0], times[1], 0.2)
    report("  with over=all / one second", times[2], 1.0, 1.0)


def demo(folder: str) -> None:
    script = write_script(
        folder, "demo", ["generate random 2e6", *(f"set {i + 1} 5" for i in range(40))]
    )
    keyboard, terminal = os.openpty()
    with subprocess.Popen(
        (tool("peak"), PREFIXWALK, "demo", script),
        stdin=terminal,
        stdout=terminal,
        stderr=subprocess.PIPE,
        env={**os.environ, "PREFIXWALK_HISTORY": ""},
    ) as process:
        shown = b""
        for step in (*range(1, 42), 41):
            while f" {step}/41> ".encode() not in shown:
                shown += os.read(keyboard, 1 << 16)
            shown = b""
            os.write(keyboard, b"\r")
        peak = int(process.communicate()[1])
    report("demo of 40 sets, n = 2*10^6 / allowance", peak, 200 * MEGABYTE, 1.0, "MB")


def stress_job(*arguments: object) -> Job:
    return Job((PREFIXWALK, "stress", *map(str, arguments)))


def stress(folder: str) -> None:
    subprocess.run([PREFIXWALK, "testset", f"{folder}/tests"], capture_output=True, check=True)
    each_test = ("sh", "-ec", 'for test in "$0"/tests/*.in; do "$@" <"$test"; done', folder)
    programs = [
        ("C", (tool("textbook"),), 5, 2.0),
        ("Python", (PYTHON, str(SOLUTIONS / "falls.py")), 3, 1.0),
    ]
    if shutil.which("javac"):
        subprocess.run(["javac", "-d", folder, SOLUTIONS / "Falls.java"], check=True)
        programs.append(("Java", ("java", "-cp", folder, "Falls"), 1, 1.0))
    for language, words, runs, target in programs:
        report(
            f"stress on correct {language} / its own time",
            *slow_medians(runs, stress_job(*words), Job((*each_test, *words))),
            target,
        )


def compiling(folder: str) -> None:
    compiler = Job(("c++", "-O2", "-o", f"{folder}/a.out", str(CXX_SOLUTION)))
    report(
        "stress on a C++ file / one c++ -O2",
        *slow_medians(11, stress_job(CXX_SOLUTION), compiler),
        1.4,
    )


def write_class(folder: str, solution: Path, size: int) -> Path:
    """A folder of correct files, no two of which compile to the same."""
    path = Path(folder, f"class-{size}")
    path.mkdir()
    for number in range(size):
        text = solution.read_text(encoding="utf-8") + f"int student = {number};\n"
        (path / f"{number}-{solution.name}").write_text(text, encoding="utf-8")
    return path


def time_and_own_peak(job: Job) -> tuple[float, int]:
    """The peak leaves out the job's children, whose compilers would hide it. Linux only."""
    started, peak = time.perf_counter(), 0
    with subprocess.Popen(
        job.words, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL
    ) as process:
        while process.poll() is None:
            found = re.search(r"VmHWM:\s*(\d+) kB", Path(f"/proc/{process.pid}/status").read_text())
            peak = int(found[1]) * 1024 if found else peak
            time.sleep(0.02)
    if process.returncode != 0:
        sys.exit(f"{job} failed")
    return time.perf_counter() - started, peak


def classes(folder: str) -> None:
    times, peaks = zip(
        *(
            time_and_own_peak(stress_job(write_class(folder, SOLUTIONS / "falls.c", size)))
            for size in (40, 4)
        )
    )
    report("a class of 40 C files / of 4", *times, 12.0)
    report("  its own peak memory", *peaks, 1.2, "MB")


def largest(folder: str) -> None:
    path = make(folder, "1709b", 10**8, 10**6)
    tuned = Job((tool("tuned"),), path)
    agree(ours(path), tuned)
    report_memory("peak memory, n = 10^8, m = 10^6 / allowance", ours(path), 10**8)


def in_release(job: Job) -> Job:
    return Job((release()[0], *job.words[1:]), job.input)


def release_solving(folder: str) -> None:
    for work, runs, *recipe in (
        ("1709b, n = m = 10^5", 201, "1709b", 10**5, 10**5),
        ("1922c, n = m = 10^5", 201, "1922c", 10**5, 10**5),
        ("1709b, n = m = 10^7", 15, "1709b", 10**7, 10**7),
        ("script of 10^5 queries", 15, "script", 10**5, 10**5),
        ("  every other line a set", 15, "edits", 10**5, 10**5),
    ):
        job = ours(make(folder, *recipe))
        report(f"{work} / {release()[1]}", *medians(runs, job, in_release(job)), NO_SLOWER)


def release_stress(_: str) -> None:
    for work, runs, program in (
        ("a ready program", 9, tool("textbook")),
        ("a C file", 5, SOLUTIONS / "falls.c"),
        ("a Python file", 7, SOLUTIONS / "falls.py"),
    ):
        job = stress_job(program)
        report(
            f"stress on {work} / {release()[1]}",
            *slow_medians(runs, job, in_release(job)),
            NO_SLOWER,
        )


def release_class(folder: str) -> None:
    job = stress_job(*sorted(write_class(folder, CXX_SOLUTION, 12).iterdir()))
    report(
        f"a class of 12 C++ files / {release()[1]}",
        *slow_medians(1, job, in_release(job)),
        NO_SLOWER,
    )


PARTS: dict[str, Callable[[str], None]] = {
    "contest": lambda folder: contest_files(folder, 5, 201, 1.0),
    "large": lambda folder: contest_files(folder, 7, 9, 0.5),
    "queries": many_queries,
    "cases": many_cases,
    "scripts": scripts,
    "lists": list_layouts,
    "reading": data_files,
    "growth": growth,
    "claims": claims,
    "demo": demo,
    "largest": largest,
    "stress": stress,
    "c++": compiling,
    "class": classes,
}
if os.environ.get("RELEASE"):
    PARTS |= {
        "release-solve": release_solving,
        "release-stress": release_stress,
        "release-class": release_class,
    }


def main() -> None:
    names = os.environ.get("PARTS", "").split() or list(PARTS)
    for name in names:
        if name not in PARTS:
            sys.exit(
                f"'{name}' is not one of the parts: {', '.join(PARTS)}. "
                "Those that compare with a release need RELEASE."
            )
    print(f"{'work / compared with':<44}{'this':>12}{'that':>12}{'ratio':>7}{'target':>7}")
    for name in names:
        with tempfile.TemporaryDirectory(dir=TOOLS) as folder:
            PARTS[name](folder)


main()
