"""Reads what a Markdown page shows: its commands with their output, its files and its C++."""

import re
from dataclasses import dataclass, field
from pathlib import Path

FENCED = r"^(?P<margin> *)```(?P<language>\S*)\n(?P<fenced>(?:.*\n)*?) *```$"
INDENTED = r"(?<=\n\n)(?P<indented>(?: {4}.*\n)+)"
INLINE = r"`(?P<inline>bazel (?:run|test|build) [^`\n]*//[^`\n]+)`"
PART = re.compile("|".join([FENCED, INDENTED, INLINE]), re.MULTILINE)
# An indented block may also be a formula.
STARTS_AS_COMMAND = re.compile(r"\s*(recharm|mpirun|bazel|tools/|\.ci/)")


@dataclass
class Command:
    line: int
    text: str
    output: list[tuple[int, str]] = field(default_factory=list)  # With the number of each line.
    inline: bool = False

    @property
    def status(self):
        stated = re.search(r"# exits with (\d+)", self.text)
        return int(stated[1]) if stated else 0


class Page:
    def __init__(self, path: Path):
        self.commands = []
        self.files = {}
        self.cpp = {}  # By line.
        text = path.read_text(encoding="utf-8")
        for part in PART.finditer(text):
            line = text.count("\n", 0, part.start()) + 1
            if part["inline"]:
                self.commands.append(Command(line, part["inline"], inline=True))
            elif part["indented"]:
                if STARTS_AS_COMMAND.match(part["indented"]):
                    self._read_commands(part["indented"], line, prompt="")
            else:
                body = re.sub(f"(?m)^{part['margin']}", "", part["fenced"])
                self._read_fenced(part["language"], body, line + 1)

    def _read_fenced(self, language, body, line):
        if language == "cpp":
            self.cpp[line] = body
        elif language == "console":
            self._read_commands(body, line, prompt="$ ")
        elif language in ("sh", "bash", "shell"):
            self._read_commands(body, line, prompt="")
        elif name := re.match(r"[#%] (\w+\.\w+)\n", body):
            self.files[name[1]] = body
        elif STARTS_AS_COMMAND.match(body):
            self._read_commands(body, line, prompt="")

    def _read_commands(self, body, first_line, prompt):
        command = None
        for line, text in enumerate(map(str.strip, body.splitlines()), first_line):
            if command and command.text.endswith("\\"):
                command.text = command.text[:-1] + text
            elif not text or (not prompt and text.startswith("#")):
                continue
            elif text.startswith(prompt):
                command = Command(line, text.removeprefix(prompt))
                self.commands.append(command)
            elif command:
                command.output.append((line, text))
            else:
                raise ValueError(f"line {line}: a console block starts with '{prompt}COMMAND'")
