#!/usr/bin/python3
"""Refuses a file-local function whose name another source file of its folder uses.

The sources of a folder of lib/, cli/ or analyses/ are compiled as one unit. The compiler
refuses two equal definitions there, but would silently let one file's helper overload another
file's call.
"""

import re
import sys
from pathlib import Path

LOCAL = re.compile(r"^namespace \{$(.*?)^\}  // namespace$", re.MULTILINE | re.DOTALL)
FUNCTION = re.compile(r"^[A-Za-z][^=(\n]*[ &*]([a-z_]\w*)\(", re.MULTILINE)
# A name before a bracket that is no member, not qualified, and not declared there as a method.
CALL = re.compile(r"(?<![\w.:>])([a-z_]\w*)\(")
TEXT = re.compile(r'"(?:[^"\\\n]|\\.)*"|// (?!namespace).*')


def clashes(folder: Path) -> list[str]:
    sources = {
        path: TEXT.sub("", path.read_text())
        for path in sorted(folder.glob("*.cc"))
        if not path.name.endswith("_test.cc")
    }
    calls = {path: set(CALL.findall(text)) for path, text in sources.items()}
    return [
        f"{path}: its local function '{name}' has a namesake in {other}"
        for path, text in sources.items()
        for name in sorted(set(FUNCTION.findall("".join(LOCAL.findall(text)))))
        for other in sources
        if other != path and name in calls[other]
    ]


if __name__ == "__main__":
    found = [line for folder in sys.argv[1:] for line in clashes(Path(folder))]
    if found:
        sys.exit("\n".join(found))
