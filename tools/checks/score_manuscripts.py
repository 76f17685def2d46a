#!/usr/bin/env python3
"""Scores `recharm check` on a folder of labelled papers. docs/development.md has their format."""

import argparse
import json
import random
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterable
from pathlib import Path
from statistics import mean
from typing import Any

Record = dict[str, Any]
Key = tuple[str, int, str]
TOTALS = ("quadrature", "sum")


def check(program: str, source: Path) -> Record:
    done = subprocess.run([program, "check", source, "--format", "json"], capture_output=True)
    if done.returncode not in (0, 1):
        print(f"  NOT READ: {source}: {done.stderr.decode().strip()}")
        return {"entries": [], "slips": [], "coverage": {"checked": 0}}
    report: Record = json.loads(done.stdout)
    return report


def key_of(number: Record) -> Key:
    return number["file"], number["line"], number["printed"].lstrip("+-")


def verdicts_of(report: Record) -> dict[Key, list[str]]:
    verdicts: dict[Key, list[str]] = {}
    for entry in report["entries"]:
        verdicts.setdefault(key_of(entry), []).append(entry["verdict"])
    return verdicts


def share(outcomes: Iterable[bool]) -> float | None:
    listed = list(outcomes)
    return sum(listed) / len(listed) if listed else None


def changed_digit(entry: Record, chance: random.Random) -> str | None:
    """Its digits with one changed, by more than twice its tolerance and its present miss."""
    digits = entry["printed"].lstrip("-")
    others = [digits[:i] + new + digits[i + 1:]
              for i, old in enumerate(digits) if old.isdigit() for new in "0123456789"]
    least = 2 * entry["tolerance"] + abs(entry["value"] - entry["printed_value"])
    far = [other for other in others if "," not in other and float(other) > 0
           and abs(float(other) - float(digits)) > least]
    return chance.choice(far) if far else None


def planted(program: str, main: Path, report: Record, count: int) -> list[tuple[Record, bool]]:
    """Changes one digit of each of some totals in turn, and says whether that was caught."""
    chance = random.Random(1)
    totals = [entry for entry in report["entries"]
              if entry["relation"] in TOTALS and entry["verdict"] == "reproduced"]
    chance.shuffle(totals)
    outcomes: list[tuple[Record, bool]] = []
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(shutil.copytree(main.parent, Path(scratch, "paper")))
        for entry in totals:
            file = folder / entry["file"]
            original = file.read_bytes()
            lines = original.split(b"\n")
            old, new = entry["printed"].lstrip("-").encode(), changed_digit(entry, chance)
            if new is None or lines[entry["line"] - 1].count(old) != 1 or len(outcomes) == count:
                continue
            lines[entry["line"] - 1] = lines[entry["line"] - 1].replace(old, new.encode())
            file.chmod(0o644)
            file.write_bytes(b"\n".join(lines))
            slip = entry | {"printed": new, "was": entry["printed"]}
            verdicts = verdicts_of(check(program, folder / main.name))
            outcomes.append((slip, "differs" in verdicts.get(key_of(slip), [])))
            file.write_bytes(original)
    return outcomes


def score(program: str, folder: Path, plants: int, verbose: bool) -> Record:
    labelled = json.loads((folder / "labels.json").read_text(encoding="utf-8"))
    main = folder / labelled["main"]
    start = time.monotonic()
    report = check(program, main)
    seconds = time.monotonic() - start
    verdicts = verdicts_of(report)
    labels = [label for label in labelled["relations"] if not label["excused"]]
    slips = [label for label in labels if not label["holds"]]

    def is_found(label: Record) -> bool:
        return ("reproduced" if label["holds"] else "differs") in verdicts.get(key_of(label), [])

    known = {key_of(label) for label in labelled["relations"]}
    differing = [entry for entry in report["entries"] if entry["verdict"] == "differs"]
    unconfirmed = [entry for entry in differing if key_of(entry) not in map(key_of, slips)]
    caught = planted(program, main, report, plants)
    for entry in unconfirmed:
        kind = "FALSE ALARM" if key_of(entry) in known else "differs with no label"
        print(f"  {kind}: {folder.name}/{key_of(entry)}: {entry['how']} is {entry['value']:g}")
    if verbose:
        for label in labels:
            if not is_found(label):
                print(f"  missed {label['kind']}: {folder.name}/{key_of(label)} {label['holds']}")
        for slip, is_caught in caught:
            if not is_caught:
                print(f"  not caught: {folder.name}/{key_of(slip)} for {slip['was']}")
    return {
        "totals": share(is_found(label) for label in labels if label["kind"] in TOTALS),
        "others": share(is_found(label) for label in labels if label["kind"] not in TOTALS),
        "slips": share(map(is_found, slips)),
        "planted": share(is_caught for _, is_caught in caught),
        "checked": report["coverage"]["checked"],
        "findings": len(report["slips"]),
        "false": sum(key_of(entry) in known for entry in unconfirmed),
        "unlabelled": sum(key_of(entry) not in known for entry in unconfirmed),
        "seconds": seconds,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the built program, bazel-bin/recharm")
    parser.add_argument("folder", type=Path, help="a folder for each paper, with its labels.json")
    parser.add_argument("--plant", type=int, default=20, help="slips to plant in each paper")
    parser.add_argument("--verbose", action="store_true", help="list all that was missed")
    arguments = parser.parse_args()
    scores = {labels.parent.name: score(arguments.program, labels.parent, arguments.plant,
                                        arguments.verbose)
              for labels in sorted(arguments.folder.glob("*/labels.json"))}
    if not scores:
        parser.error(f"there is no {arguments.folder}/*/labels.json")
    columns = list(next(iter(scores.values())))
    rows = list(scores.values())
    given = {key: [row[key] for row in rows if row[key] is not None] or [0] for key in columns}
    scores["all"] = {key: (mean if key in columns[:4] else sum)(given[key]) for key in columns}
    print(f"{'':30}" + "".join(f"{column:>11}" for column in columns))
    for name, row in scores.items():
        cells = ("" if value is None else f"{value:.3g}" if value < 1000 else str(value)
                 for value in row.values())
        print(f"{name:30}" + "".join(f"{cell:>11}" for cell in cells))


if __name__ == "__main__":
    main()
