"""Times pyarrow's reader and writer of CSV on a million four-body events.

    python tools/benchmark/csv_peer.py bazel-bin/recharm [EVENTS.csv] > pyarrow.json

Recharm makes the events unless they are given.
"""

import importlib
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from peer_timings import print_timings

SETTINGS = (
    "The reader knows that the columns are doubles, and as the writer has no threads of its own,"
    " two threads each format every other slice of the table; medians of five runs on the clock."
)
SLICE_ROWS = 16384


def median_seconds(work: Callable[[], object], written: Path) -> float:
    seconds = []
    for _ in range(5):
        # To overwrite a file is slower than to write a new one.
        written.unlink(missing_ok=True)
        start = time.perf_counter()
        work()
        seconds.append(time.perf_counter() - start)
    return round(statistics.median(seconds), 4)


def time_stages(events: Path, written: Path) -> None:
    arrow, csv = map(importlib.import_module, ("pyarrow", "pyarrow.csv"))
    table = csv.read_csv(events)
    doubles = csv.ConvertOptions(column_types=table.schema, null_values=[])

    def read(threads: int) -> Any:
        arrow.set_cpu_count(threads)
        options = csv.ReadOptions(use_threads=threads > 1)
        return csv.read_csv(events, read_options=options, convert_options=doubles)

    def text_of_slice(first_row: int) -> Any:
        text = arrow.BufferOutputStream()
        options = csv.WriteOptions(include_header=first_row == 0)
        csv.write_csv(table.slice(first_row, SLICE_ROWS), text, options)
        return text.getvalue()

    def write_on_two_threads() -> None:
        with ThreadPoolExecutor(2) as pool, written.open("wb") as file:
            file.writelines(pool.map(text_of_slice, range(0, len(table), SLICE_ROWS)))

    seconds = {
        "read_csv": {
            "one_thread": median_seconds(lambda: read(1), written),
            "two_threads": median_seconds(lambda: read(2), written),
        },
        "write_csv": {
            "one_thread": median_seconds(lambda: csv.write_csv(table, written), written),
            "two_threads": median_seconds(write_on_two_threads, written),
        },
    }
    print_timings(f"pyarrow {arrow.__version__}", SETTINGS, seconds)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        match sys.argv[1:]:
            case [_, given]:
                events = Path(given)
            case [program]:
                events, model = Path(folder, "flat.csv"), Path(__file__).with_name("workload.yaml")
                words = [program, "generate", str(model), "--flat", "-n", "1e6", "-o", str(events)]
                subprocess.run(words, stdout=sys.stderr, check=True)
            case _:
                sys.exit(__doc__)
        time_stages(events, Path(folder, "written.csv"))
