#!/usr/bin/env python3
"""Shows that manual.py fails on each kind of mistake, with `echo` and `false` as the programs."""

import contextlib
import io
import os
import shutil
import tempfile
import unittest
from pathlib import Path
from unittest import mock

import manual


class ManualTest(unittest.TestCase):
    def failing_lines(self, text, recharm="echo", bazel="echo"):
        """The lines at which a page fails, if `text` starts in its third."""
        with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
            page = Path(folder, "page.md")
            page.write_text(f"# Title\n\n{text}\n")
            Path("recharm").symlink_to(shutil.which(recharm))
            Path("bazel").symlink_to(shutil.which(bazel))
            with (
                mock.patch.dict(os.environ, PATH=folder + os.pathsep + os.environ["PATH"]),
                mock.patch.dict(manual.SOURCE_OF_CPP, {str(page): "docs/example/example.cc"}),
                contextlib.redirect_stdout(io.StringIO()) as report,
            ):
                manual.Check([]).page(str(page))
        lines = report.getvalue().splitlines()
        return [int(line.split(":")[1]) for line in lines if ": FAILED: " in line]

    def test_exit_status(self):
        page = "```sh\nrecharm a \\\n  b\ntools/recharm c  # exits with 1\n```\n\n    recharm d"
        self.assertEqual(self.failing_lines(page, recharm="false"), [4, 9])
        self.assertEqual(self.failing_lines(page, recharm="true"), [6])

    def test_output(self):
        for shown, lines in [
            ("B   0.729 %\n...\nreproduced ...", []),
            ("B 0.721 %", [5]),
            ("B 0.72", [5]),
            ("reproduced [1]\nB 0.729 %", [6]),
        ]:
            page = f"```console\n$ recharm -e 'B 0.729 %\\nreproduced [1]'\n{shown}\n```"
            self.assertEqual(self.failing_lines(page), lines, shown)

    def test_files_and_redirections(self):
        page = "```sh\nrecharm a.yaml > b\nrecharm b\nrecharm c\n```\n```yaml\n# a.yaml\n```"
        self.assertEqual(self.failing_lines(page, recharm="cat"), [6])

    def test_bazel(self):
        page = "    bazel run //a\n    bazel build //docs:site\n\nSee `bazel test //b`."
        self.assertEqual(self.failing_lines(page), [])
        self.assertEqual(self.failing_lines(page, bazel="false"), [3, 4, 6])

    def test_mpirun(self):
        page = "    mpirun -np 2 bazel-bin/recharm a"
        self.assertEqual(self.failing_lines(page, recharm="true"), [])
        self.assertEqual(self.failing_lines(page, recharm="false"), [3])

    def test_nothing_is_skipped_silently(self):
        page = "```console\n$ tools/absent\n$ make\n$ tools/test\n9 passed, 0 failed\n```"
        self.assertEqual(self.failing_lines(page), [4, 5, 6])

    def test_cpp(self):
        page = "```cpp\nint main() {\n```\n```cpp\nvoid main() {\n```"
        self.assertEqual(self.failing_lines(page), [7])


if __name__ == "__main__":
    unittest.main()
