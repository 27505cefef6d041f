"""The benchmark behind `make bench`; docs/performance.md describes the method.

usage: bench.py PREFIXWALK TOOLS_DIRECTORY
"""

import hashlib
import os
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from typing import Optional

PREFIXWALK, TOOLS = sys.argv[1:3]
MEGABYTE = 10**6


def tool(name: str) -> str:
    return os.path.join(TOOLS, name)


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
    plain, script, edits = (make(folder, kind, 10**6, 10**6) for kind in ("1709b", "script", "edits"))
    textbook = Job((tool("textbook"),), plain)
    agree(ours(script), textbook)
    agree(ours(edits), Job((tool("reference"), "edits"), edits))
    times = medians(9, textbook, ours(script), ours(edits))
    report("script of 10^6 queries / textbook.c", times[1], times[0], 1.0)
    report("  every other line a set / that script", times[2], times[1], 10.0)


def largest(folder: str) -> None:
    path = make(folder, "1709b", 10**8, 10**6)
    tuned = Job((tool("tuned"),), path)
    agree(ours(path), tuned)
    report_memory("peak memory, n = 10^8, m = 10^6 / allowance", ours(path), 10**8)


def main() -> None:
    print(f"{'work / compared with':<44}{'ours':>12}{'theirs':>12}{'ratio':>7}{'target':>7}")
    for part in (lambda folder: contest_files(folder, 5, 201, 1.0),
                 lambda folder: contest_files(folder, 7, 9, 0.5),
                 many_queries, many_cases, scripts, largest):
        with tempfile.TemporaryDirectory(dir=TOOLS) as folder:
            part(folder)


main()
