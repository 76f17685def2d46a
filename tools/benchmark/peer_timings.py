"""Prints the timings of another program in the form that the benchmark reads."""

import json
import time
from collections.abc import Mapping
from pathlib import Path


def print_timings(peer: str, settings: str, seconds: Mapping[str, Mapping[str, float]]) -> None:
    """For each stage, `seconds` has `one_thread`, and perhaps `two_threads` or `unfinished`."""
    timings = {
        "peer": peer,
        "settings": settings,
        # A ratio means something only if both times come from one machine, since one boot.
        "machine": Path("/proc/sys/kernel/random/boot_id").read_text().strip(),
        "measured": int(time.time()),
        "seconds": seconds,
    }
    print(json.dumps(timings))
