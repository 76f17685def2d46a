"""Times the Python package beside the C++ program and beside uproot, and measures its memory.

    python tools/benchmark/python_stages.py bazel-bin/recharm

It needs the package installed, and 4 GB in the folder for temporary files.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import recharm
import uproot  # type: ignore[import-untyped]

WORKLOAD = Path(__file__).resolve().with_name("workload.yaml")
MILLION = 1_000_000


def compare(title: str, ours: Callable[[], object], theirs: Callable[[], object]) -> None:
    """Medians of five runs, each back to back with the other's."""
    seconds: list[list[float]] = [[], []]
    for _ in range(5):
        for own, work in zip(seconds, (ours, theirs), strict=True):
            start = time.perf_counter()
            work()
            own.append(time.perf_counter() - start)
    first, second = map(statistics.median, seconds)
    print(f"{title}: {first:.2f} s against {second:.2f} s, ratio {first / second:.2f}", flush=True)


def write_flat(model: recharm.Model, path: str, millions: int, compression: object) -> None:
    with uproot.recreate(path, compression=compression) as file:
        tree = file.mktree("events", dict.fromkeys(model.generate(1, flat=True), np.float64))
        for seed in range(10 * millions):
            tree.extend(model.generate(MILLION // 10, flat=True, seed=seed))


def main(program: str) -> None:
    model = recharm.Model(WORKLOAD)
    for count in (1740, 100_000):
        events = model.generate(count)
        model.write_events(events, "data.csv")
        words = [program, "fit", str(WORKLOAD), "--data", "data.csv"]
        compare(
            f"A fit of {count} events from NumPy, and the program's",
            partial(recharm.fit, model, events),
            partial(subprocess.run, words, check=True, capture_output=True),
        )

    for name, compression in (("zlib", uproot.ZLIB(1)), ("no compression", None)):
        write_flat(model, "flat.root", 1, compression)
        compare(
            f"1e6 events from ROOT with {name}: read, checked and boosted, and uproot's arrays()",
            lambda: model.read_events("flat.root"),
            lambda: uproot.open("flat.root")["events"].arrays(library="np"),
        )

    write_flat(model, "flat.root", 10, None)
    model.write_events(model.generate(1740), "data.csv")
    # A child starts with the peak of its parent, so it reports its own from the kernel's new count.
    script = f"""import recharm
assert recharm.fit({str(WORKLOAD)!r}, "data.csv", mc="flat.root").converged
print(*(line for line in open("/proc/self/status") if line.startswith("VmHWM")), end="")"""
    print("A fit with 1e7 Monte Carlo events from ROOT, peak memory:", end=" ", flush=True)
    subprocess.run([sys.executable, "-c", script], check=True)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    given = os.path.abspath(sys.argv[1])
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        main(given)
