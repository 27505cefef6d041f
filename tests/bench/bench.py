"""The benchmark behind `make bench`; docs/performance.md describes the method.

usage: bench.py PREFIXWALK TOOLS_DIRECTORY

RELEASE in the environment names a build of 0.1.0. Without it, one is made from the git history.
"""

import hashlib
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Optional

PREFIXWALK, TOOLS = sys.argv[1:3]
MEGABYTE = 10**6
SOURCE = Path(__file__).resolve().parent.parent.parent
RELEASE_COMMIT = "cf8d448"


def tool(name: str) -> str:
    return os.path.join(TOOLS, name)


def find_release() -> Optional[str]:
    folder = Path(tool("release")).resolve()
    program = Path(os.environ.get("RELEASE", folder / "prefixwalk"))
    if not program.exists() and "RELEASE" not in os.environ:
        folder.mkdir(exist_ok=True)
        subprocess.run(["sh", "-c", f'git -C "$0" archive {RELEASE_COMMIT} | tar -x && autoreconf -i && '
                        "./configure && make -j2", SOURCE], cwd=folder, capture_output=True, check=False)
    if not program.exists():
        print("no build of 0.1.0, so the rows that compare with it are left out")
    return str(program) if program.exists() else None


RELEASE = find_release()


@dataclass(frozen=True)
class Job:
    words: tuple[str, ...]
    input: str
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
            return int(subprocess.run((tool("peak"), *self.words), stdin=source, check=True,
                                      stdout=subprocess.DEVNULL, stderr=subprocess.PIPE).stderr)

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


def report(work: str, value: float, base: float, target: float, unit: str = "ms") -> None:
    scale = 1000 if unit == "ms" else 1 / MEGABYTE
    ratio = value / base
    print(f"{work:<44}{value * scale:9.1f} {unit}{base * scale:9.1f} {unit}"
          f"{ratio:7.2f}{target:7.1f}{'' if ratio <= target else '  MISSED'}", flush=True)


def report_memory(work: str, job: Job, length: int) -> None:
    report(work, job.peak_bytes(), 28 * length + 16 * MEGABYTE, 1.0, "MB")


def report_release(runs: int, job: Job, work: str = "  against 0.1.0", target: float = 1.1) -> None:
    if RELEASE:
        old = Job((RELEASE, *job.words[1:]), job.input)
        report(work, *medians(runs, job, old), target)


def contest_files(folder: str, power: int, runs: int, target: float) -> None:
    size = 10**power
    plain, crlf, server = (make(folder, kind, size, size) for kind in ("1709b", "crlf", "1922c"))
    tuned = Job((tool("tuned"),), plain)
    agree(ours(plain), ours(crlf), ours(plain, True), tuned, Job((tool("textbook"),), plain))
    agree(ours(server), Job((tool("reference"), "1922c"), server))
    times = medians(runs, tuned, ours(plain), ours(server), ours(crlf), ours(plain, True))
    report(f"n = m = 10^{power} / tuned.c", times[1], times[0], target)
    for name, seconds in zip(("as 1922c", "with CRLF", "through a pipe"), times[2:]):
        report(f"  {name} / our plain time", seconds, times[1], 1.5)
    report_release(runs, ours(plain), "  as 1709b / 0.1.0")
    report_release(runs, ours(server), "  as 1922c / 0.1.0")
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
    report_release(201, ours(many), "  10^4 cases / 0.1.0")


def scripts(folder: str) -> None:
    plain, script, edits = (make(folder, kind, 10**6, 10**6) for kind in ("1709b", "script", "edits"))
    textbook = Job((tool("textbook"),), plain)
    agree(ours(script), textbook)
    agree(ours(edits), Job((tool("reference"), "edits"), edits))
    times = medians(9, textbook, ours(script), ours(edits))
    report("script of 10^6 queries / textbook.c", times[1], times[0], 1.0)
    report("  every other line a set / that script", times[2], times[1], 10.0)
    report_release(9, ours(script), "  the queries / 0.1.0")
    report_release(9, ours(edits), "  the sets and queries / 0.1.0")


def list_layouts(folder: str) -> None:
    size = 2 * 10**6
    jobs = {kind: ours(make(folder, kind, size, size)) for kind in ("1922c", "hackerrank", "named")}
    agree(*jobs.values())
    times = dict(zip(jobs, medians(15, *jobs.values())))
    for kind in ("hackerrank", "named"):
        report(f"{kind}, n = m = 2*10^6 / as 1922c", times[kind], times["1922c"], 2.0)
        report("  peak memory / allowance", jobs[kind].peak_bytes(), 36 * size + 16 * MEGABYTE, 1.0, "MB")


def write_script(folder: str, name: str, lines: list[str]) -> str:
    path = Path(folder, f"{name}.pw")
    path.write_text("\n".join(lines) + "\n", encoding="ascii")
    return str(path)


def growth(folder: str) -> None:
    draw, times = random.Random(1).randrange, 10**4
    for work, target, lines in (
            ("10^5 named arrays / 10^4", 15.0, lambda n: [f"load 1 2 3 name=a{i}" for i in range(n // 10)]),
            ("10^4 sets on a misfit, n = 10^6 / 10^5", 4.0, lambda n: [
                f"generate random {n}", "model server", *(f"set {draw(n)} {draw(n)}" for _ in range(times))]),
            ("  compare 1 5", 4.0, lambda n: ["model server", f"generate random {n}", *times * ["compare 1 5"]]),
            ("  queries add and clear", 4.0, lambda n: [
                f"generate random {n}", *times * ["queries add 1 5", "queries clear"]])):
        jobs = [Job(("sh", "-c", 'exec "$0" 2>&1', PREFIXWALK), write_script(folder, str(n), lines(n)))
                for n in (10**6, 10**5)]
        report(work, *medians(9, *jobs), target)


def demo(folder: str) -> None:
    script = write_script(folder, "demo", ["generate random 2e6", *(f"set {i + 1} 5" for i in range(40))])
    keyboard, terminal = os.openpty()
    with subprocess.Popen((tool("peak"), PREFIXWALK, "demo", script), stdin=terminal, stdout=terminal,
                          stderr=subprocess.PIPE, env={**os.environ, "PREFIXWALK_HISTORY": ""}) as process:
        shown = b""
        for step in (*range(1, 42), 41):
            while f" {step}/41> ".encode() not in shown:
                shown += os.read(keyboard, 1 << 16)
            shown = b""
            os.write(keyboard, b"\r")
        peak = int(process.communicate()[1])
    report("demo of 40 sets, n = 2*10^6 / allowance", peak, 200 * MEGABYTE, 1.0, "MB")


def stress(folder: str) -> None:
    solutions = SOURCE / "tests/program/solutions"
    python = shutil.which("python3", path=os.defpath) or sys.executable  # the system's, as most have it
    programs = [("C", (tool("textbook"),), 0.3), ("Python", (python, str(solutions / "falls.py")), 0.5)]
    if shutil.which("javac"):
        subprocess.run(["javac", "-d", folder, solutions / "Falls.java"], check=True)
        programs.append(("Java", ("java", "-cp", folder, "Falls"), 0.7))
    for language, words, target in programs:
        report_release(3, Job((PREFIXWALK, "stress", *words), os.devnull),
                       f"stress on correct {language} / 0.1.0", target)


def largest(folder: str) -> None:
    path = make(folder, "1709b", 10**8, 10**6)
    tuned = Job((tool("tuned"),), path)
    agree(ours(path), tuned)
    report_memory("peak memory, n = 10^8, m = 10^6 / allowance", ours(path), 10**8)


def main() -> None:
    print(f"{'work / compared with':<44}{'ours':>12}{'theirs':>12}{'ratio':>7}{'target':>7}")
    for part in (lambda folder: contest_files(folder, 5, 201, 1.0),
                 lambda folder: contest_files(folder, 7, 9, 0.5),
                 many_queries, many_cases, scripts, list_layouts, growth, demo, stress, largest):
        with tempfile.TemporaryDirectory(dir=TOOLS) as folder:
            part(folder)


main()
