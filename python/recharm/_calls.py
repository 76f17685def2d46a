"""Runs the library on a thread of its own, so that this one can show progress and hear Ctrl-C."""

import inspect
import logging
import sys
import threading
import time
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import Future, wait
from typing import Any, TypeVar

from . import _core
from ._errors import Error, NumericalError, RecharmWarning
from ._options import as_texts, with_keywords

Made = TypeVar("Made")

_CLEAR_LINE = "\r\x1b[K"
_log = logging.getLogger("recharm")


def _warn(texts: Iterable[str]) -> None:
    """As from the first caller outside the package."""
    level, frame = 1, inspect.currentframe()
    while frame and frame.f_globals.get("__package__") == __package__:
        level, frame = level + 1, frame.f_back
    for text in dict.fromkeys(texts):
        warnings.warn(with_keywords(text), RecharmWarning, stacklevel=level)


class _Watcher:
    def __init__(self, call: _core.Call, shows_progress: bool | None) -> None:
        if shows_progress is None:
            shows_progress = "ipykernel" in sys.modules or bool(sys.stderr and sys.stderr.isatty())
        self.warnings: list[str] = []
        self._call = call
        self._shows_progress = shows_progress
        self._start = self._last_counted = time.monotonic()
        self._width = 0

    def hear(self) -> None:
        for note in self._call.take_notes():
            if note.startswith("warning: "):
                self.warnings.append(note.removeprefix("warning: "))
            else:
                self.show("")
                _log.warning("recharm: %s", with_keywords(note))

    def show_progress(self) -> None:
        now = time.monotonic()
        if counted := self._call.take_progress().rpartition(_CLEAR_LINE)[2]:
            self._last_counted = now
            self.show(counted)
        elif now - self._last_counted > 1:
            self._last_counted = now
            self.show(f"working for {now - self._start:.0f} s")

    def show(self, line: str) -> None:
        # By spaces, since a notebook knows no code that erases.
        if self._shows_progress and (line or self._width):
            print(
                "\r" + line.ljust(self._width),
                end="" if line else "\r",
                file=sys.stderr,
                flush=True,
            )
            self._width = len(line)


def run(
    work: Callable[[_core.Call], Made],
    options: Mapping[str, Any],
    tables: Sequence[tuple[str, _core.TableInput]] = (),
    models: Sequence[_core.ModelFile] = (),
) -> Made:
    call = _core.Call(as_texts(options), tables, models)
    watcher = _Watcher(call, options.get("progress"))
    future: Future[Made] = Future()

    def finish() -> None:
        try:
            future.set_result(work(call))
        except (Error, NumericalError) as error:
            future.set_exception(type(error)(with_keywords(str(error))))
        except Exception as error:
            future.set_exception(error)

    worker = threading.Thread(target=finish, name="recharm")
    try:
        worker.start()
        while not wait([future], timeout=0.1).done:
            watcher.hear()
            watcher.show_progress()
    finally:
        call.stop()
        if worker.is_alive():
            worker.join()
        watcher.hear()
        watcher.show("")
    if future.exception() is None:
        watcher.warnings += getattr(future.result(), "warnings", [])
    _warn(watcher.warnings)
    return future.result()
