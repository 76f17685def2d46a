#!/usr/bin/env python3
"""Runs the commands that README.md and docs/*.md show, and checks the output shown with them.

docs/development.md says how a page shows these. Other options, as --name=value, go to Bazel.
"""

import argparse
import contextlib
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from manual_page import Page
from manual_samples import SAMPLES

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = re.compile(r"(?<!\S)(?:tools/|bazel-bin/)?recharm(?!\S)")
# For any user and any number of cores, and with no network.
MPIRUN = (
    "mpirun --allow-run-as-root --oversubscribe --mca plm isolated --mca pml ob1"
    " --mca btl self,tcp --mca btl_tcp_if_include lo --mca oob_tcp_if_include lo"
)
SOURCE_OF_CPP = {
    "docs/library.md": "docs/example/example.cc",
    "docs/workspace.md": "docs/workspace/line_shapes/gaussian.cc",
}
PAGES_NOT_RUN = {
    "docs/python.md": "python/tests/test_manual.py runs it",
    "docs/tutorial.md": "//cli/amplitudes:tutorial_test runs it",
}
TARGETS_NOT_RUN = {
    "//...": "tools/test runs it",
    "//docs:site": "it is slow, and needs Doxygen",
    "//tools/benchmark": "it is slow, and only measures time",
    "//tools/nist": "it needs NIST's files",
}


def run(words, folder=None):
    return subprocess.run(
        words, cwd=folder, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT, encoding="utf-8", errors="replace",
    )


def first_missing(shown, output):
    """The first of the numbered lines that the output lacks, or has only out of order."""
    remaining = (" ".join(line.split()) for line in output.splitlines())
    for number, text in shown:
        pattern = ".*".join(map(re.escape, " ".join(text.split()).split("...")))
        if text != "..." and not any(re.fullmatch(pattern, line) for line in remaining):
            return number, text
    return None


class Check:
    def __init__(self, bazel_options):
        self.bazel_options = bazel_options
        self.counts = Counter()

    def report(self, outcome, place, text):
        self.counts[outcome] += 1
        print(f"{place}: {outcome}: {text}", flush=True)

    def page(self, name):
        """Follows one page in the current folder."""
        if name in PAGES_NOT_RUN:
            return self.report("not run", name, PAGES_NOT_RUN[name])
        try:
            page = Page(ROOT / name)
            if name in SAMPLES:
                SAMPLES[name]()
        except ValueError as error:
            return self.report("FAILED", name, error)
        except subprocess.CalledProcessError as error:
            return self.report("FAILED", name, f"{shlex.join(error.cmd)}\n{error.stderr}")
        for file, text in page.files.items():
            Path(file).write_text(text, encoding="utf-8")
        if name in SOURCE_OF_CPP:
            self.cpp(name, page, SOURCE_OF_CPP[name])
        for command in page.commands:
            self.command(name, command)

    def cpp(self, name, page, source):
        code = (ROOT / source).read_text(encoding="utf-8")
        for line, block in page.cpp.items():
            if "\n" + block in code:
                self.report("passed", f"{name}:{line}", f"this block is in {source}")
            else:
                self.report("FAILED", f"{name}:{line}", f"this block is not in {source}")

    def command(self, name, command):
        words = shlex.split(command.text, comments=True)
        if PROGRAM.fullmatch(words[0]):
            script = PROGRAM.sub("recharm", command.text)
            self.judge(name, command, run(["bash", "-o", "pipefail", "-c", script]))
        elif words[0] == "mpirun":
            script = command.text.replace("bazel-bin/", "").replace("mpirun", MPIRUN, 1)
            self.judge(name, command, run(["bash", "-o", "pipefail", "-c", script]))
        elif words[0] == "bazel" and words[1] in ("run", "test", "build"):
            self.bazel(name, command, words)
        elif words[:2] == ["pip", "install"]:
            self.leave(name, command, "tools/test-python and tools/check-wheel install the package")
        elif "/" in words[0] and not shutil.which(ROOT / words[0]):
            self.report("FAILED", f"{name}:{command.line}", f"there is no script {words[0]}")
        elif "/" in words[0]:
            self.leave(name, command, "the script exists; it builds or checks the project")
        else:
            self.report("FAILED", f"{name}:{command.line}", f"{words[0]} is unknown to this check")

    def bazel(self, name, command, words):
        own_words = words[:words.index("--")] if "--" in words else words
        labels = [word for word in own_words if word.startswith("//")]
        reasons = [TARGETS_NOT_RUN[label] for label in labels if label in TARGETS_NOT_RUN]
        if command.inline:
            reasons.append("the text only mentions it")
        if not reasons:
            return self.judge(name, command, run(words[:2] + self.bazel_options + words[2:], ROOT))
        query = run(["bazel", "query", " + ".join(labels)], ROOT)
        if query.returncode != 0:
            return self.report("FAILED", f"{name}:{command.line}", query.stdout)
        self.leave(name, command, f"the label exists; {reasons[0]}")

    def leave(self, name, command, reason):
        if command.output:
            self.report("FAILED", f"{name}:{command.line}", f"its output is unchecked: {reason}")
        else:
            self.report("not run", f"{name}:{command.line}", f"{brief(command)} ({reason})")

    def judge(self, name, command, result):
        if result.returncode != command.status:
            cause = f"exit status {result.returncode}, not {command.status}, from {command.text}"
            self.report("FAILED", f"{name}:{command.line}", f"{cause}\n{result.stdout}")
        elif missing := first_missing(command.output, result.stdout):
            cause = f"'{missing[1]}' is not in the output, which is"
            self.report("FAILED", f"{name}:{missing[0]}", f"{cause}\n{result.stdout}")
        else:
            self.report("passed", f"{name}:{command.line}", brief(command))


def brief(command):
    return " ".join(shlex.split(command.text, comments=True)[:3])


def main():
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("program", type=Path, help="the built program, bazel-bin/recharm")
    parser.add_argument("pages", nargs="*", help="from the repository's root; all by default")
    arguments, bazel_options = parser.parse_known_args()
    pages = arguments.pages or ["README.md"] + [
        f"docs/{path.name}" for path in sorted(ROOT.glob("docs/*.md"))
    ]
    for path in [arguments.program, *(ROOT / name for name in pages)]:
        if not path.is_file():
            parser.error(f"there is no file {path}")

    check = Check(bazel_options)
    with tempfile.TemporaryDirectory() as programs:
        # A copy, as the pages' Bazel commands may replace what bazel-bin holds.
        shutil.copy(arguments.program, Path(programs, "recharm"))
        if (with_mpi := arguments.program.with_name("recharm_mpi")).is_file():
            shutil.copy(with_mpi, programs)
        os.environ["PATH"] = programs + os.pathsep + os.environ["PATH"]
        for name in pages:
            with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
                check.page(name)
    counts = check.counts
    print(f"{counts['passed']} passed, {counts['FAILED']} failed, {counts['not run']} not run")
    return 1 if counts["FAILED"] else 0


if __name__ == "__main__":
    sys.exit(main())
