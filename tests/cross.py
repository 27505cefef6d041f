"""Runs samples on a build for another machine. It must print what this machine's build prints, and
what a sample's .out file holds.

usage: cross.py NATIVE EMULATOR...
"""

import subprocess
import sys
import tempfile
from pathlib import Path

NATIVE, FOREIGN = [sys.argv[1]], sys.argv[2:]
SHARED = (
    Path(__file__).resolve().parent.parent.parent / "shared/cases"
)  # beside a checkout, if at all


def output(words: list[str]) -> bytes:
    return subprocess.run(words, stdin=subprocess.DEVNULL, capture_output=True, check=True).stdout


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for layout in ("1709b", "1922c", "hackerrank"):
            output([*NATIVE, "testset", f"layout={layout}", "rounds=5", f"{folder}/{layout}"])
        samples = sorted([*Path(folder).rglob("*.in"), *SHARED.glob("*.in")])
        assert samples
        for sample in samples:
            if (
                output([*FOREIGN, str(sample)]).split()
                != sample.with_suffix(".out").read_bytes().split()
            ):
                sys.exit(f"wrong answers for {sample}")
    for words in (
        ["demo", "minecraft"],
        ["demo", "server"],
        ["practice", "seed=ada", "key=yes"],
        ["-m", "server", "practice", "seed=ada"],
        ["-c", "generate random 99", "-c", "show"],
    ):
        if output([*FOREIGN, *words]) != output([*NATIVE, *words]):
            sys.exit(f"another result for {words}")
    print(f"{len(samples)} samples, the lessons and the seeds agree")


main()
