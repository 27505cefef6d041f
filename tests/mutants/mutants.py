"""Makes one small slip at a time in correct solutions, and checks what `stress` says of each.

It fails if a claim is false. See "How well it explains" in docs/testing.md.
"""

import argparse
import json
import random
import re
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import claims

SLIPS = {
    "index": [
        (r"\[(\w) [-+] 1\]", r"[\1]"),
        (r"\[i - 2\]", "[i - 1]"),
        (r"\[([is])\]", r"[\1 - 1]"),
        (r"\[([it])\]", r"[\1 + 1]"),
        (r"right(?=\[)", "left"),
        (r"left(?=\[)", "right"),
    ],
    "sign": [
        (" - ", " + "),
        (r" \+ ", " - "),
        (r"\+=", "-="),
        (r"(?<=gap) <|(?<=\]) <|(?<=\bs) <", " >"),
        (" > ", " < "),
        (r"max\(0, ", "("),
    ],
    "bound": [
        ("i <= n", "i < n"),
        (r"\b([ik]) < ([nm])\b", r"\1 <= \2"),
        (r"int (\w) = [02];", r"int \1 = 1;"),
        ("int i = 1;", "int i = 0;"),
        ("i >= 0", "i > 0"),
        (r"range\(1, n\)", "range(2, n)"),
        (r"range\(1, n\)", "range(1, n + 1)"),
        (r"range\((1, n|m)\)", r"range(\1 - 1)"),
        ("== n - 1", "== n"),
        (r"\[10000\d\]", "[10000]"),
    ],
    "type": [
        ("long long(?= cost|>)", "int"),
        ("%lld", "%d"),
        (r"list\(map\(int, (.*)\)\)$", r"\1"),
    ],
    "missing": [
        (r"(?m)^.*\w.*\n", ""),
        (r"(right|left)(\[i - 1\]|\.back\(\)) \+ ", ""),
        (r" - (right|left)\[[st]\]", ""),
        (r"i == [\w -]+ (\|\||or) ", ""),
        ("&(?=[a-z])", ""),
    ],
}

# These say too little to count as leading to the slip.
WEAK_FINDINGS = {"negative", "memory-limit"}


class Mutant(NamedTuple):
    name: str
    line: int
    kind: str
    text: str


def mutants() -> Iterator[Mutant]:
    for path in sorted(Path(__file__).with_name("solutions").iterdir()):
        right = path.read_text(encoding="utf-8")
        seen = {right}
        for kind, slips in SLIPS.items():
            for pattern, replacement in slips:
                for match in re.finditer(pattern, right, re.MULTILINE):
                    text = right[: match.start()] + match.expand(replacement) + right[match.end() :]
                    if text not in seen:
                        seen.add(text)
                        yield Mutant(path.name, right.count("\n", 0, match.start()) + 1, kind, text)


def examine(prefixwalk: Path, path: Path, counts: Counter[str]) -> tuple[str, str]:
    """Counts what came of a mutant. Returns that in a few words, and the report of a failure."""
    result = subprocess.run(
        [
            prefixwalk,
            "--format",
            "json",
            "stress",
            "rounds=10",
            "timeout=5",
            "reports=r",
            path.name,
        ],
        cwd=path.parent,
        capture_output=True,
        text=True,
        check=False,
    )
    found = json.loads(result.stdout)
    if found["verdict"] in ("compile-error", "error"):
        return "not built", ""
    report = (
        (path.parent / f"r/{path.name}.txt").read_text(encoding="utf-8")
        if found["verdict"] != "ok"
        else ""
    )
    checked = list(claims.check(path, found, report))
    false = [claim for claim, holds in checked if not holds]
    is_placed = found.get("layout") == claims.LAYOUTS[path.stem]
    is_told = is_placed and not report.startswith(claims.OPEN_PROBLEM)
    is_named = bool(found.get("cause") or re.search(f"{claims.STEP}|{claims.ROW}", report))
    is_explained = is_placed and (is_named or set(found["findings"]) - WEAK_FINDINGS)
    has_line = is_told and f'{path.name}", line' in report
    lead = (
        "harmless"
        if not report
        else "explained"
        if is_explained
        else "traceback"
        if has_line
        else "unexplained"
    )
    counts.update(
        {
            "mutants": 1,
            lead: 1,
            "named": is_named,
            "untold": bool(is_explained and not is_told),
            "claims": len(checked),
            "false": len(false),
        }
    )
    return (
        f"{lead}: {' '.join(claim for claim, _ in checked)}"
        + "".join(f" FALSE:{claim}" for claim in false),
        report,
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("prefixwalk", type=Path)
    parser.add_argument(
        "--count", type=int, default=240, help="how many mutants that build to draw"
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, help="a folder for each failing mutant and its report")
    options = parser.parse_args()
    drawn = list(mutants())
    random.Random(options.seed).shuffle(drawn)
    counts: Counter[str] = Counter()
    for number, mutant in enumerate(drawn, 1):
        if counts["mutants"] == options.count:
            break
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, mutant.name)
            path.write_text(mutant.text, encoding="utf-8")
            words, report = examine(options.prefixwalk.resolve(), path, counts)
        print(f"{number:03} {mutant.name}:{mutant.line} {mutant.kind}: {words}", flush=True)
        if options.keep and report:
            kept = options.keep / f"{number:03}"
            kept.mkdir(parents=True, exist_ok=True)
            (kept / mutant.name).write_text(mutant.text, encoding="utf-8")
            (kept / "report.txt").write_text(report, encoding="utf-8")
    failing = max(counts["mutants"] - counts["harmless"], 1)
    explained, traced = counts["explained"], counts["traceback"]
    print(
        f"{counts['mutants']} mutants of {len(drawn)}, of which {failing} fail; "
        f"{counts['false']} of {counts['claims']} claims are false\n"
        f"{explained} ({explained / failing:.0%}) get a cause, a wrong step or cell, or a finding, "
        f"{counts['named']} of them one of the first two\n"
        f"{counts['untold']} of them only in the JSON, since the problem is left open\n"
        f"{traced} more ({traced / failing:.0%}) get a traceback with their line"
    )
    return 1 if counts["false"] else 0


if __name__ == "__main__":
    sys.exit(main())
