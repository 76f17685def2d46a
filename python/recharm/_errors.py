"""What Recharm raises, and how it warns."""

import importlib
from types import ModuleType
from typing import Any


class Error(ValueError):
    """Bad input. The text names the place and the cause, as the program's does."""

    __module__ = "recharm"
    result: Any = None
    """If only a part of a reference file is at fault, the result for the rest."""


class NumericalError(ArithmeticError):
    """An integral or a fit left no result. A fit that only failed is returned, and says so."""

    __module__ = "recharm"


class RecharmWarning(UserWarning):
    """What the program prints as a warning."""

    __module__ = "recharm"


class TableError(Error):
    """The library turns it into an error of its own."""

    def __init__(self, place: str, cause: str) -> None:
        super().__init__(place, cause)
        self.place = place
        self.cause = cause

    def __str__(self) -> str:
        return f"{self.place}: {self.cause}"


def needed(module: str, place: str) -> ModuleType:
    """Imports a module that not every user has."""
    package = module.partition(".")[0]
    try:
        importlib.import_module(package)
        return importlib.import_module(module)
    except ImportError as error:
        state = "is missing" if error.name == package else f"cannot be imported ({error})"
        cause = f"this needs the package {package}, which {state}; run 'pip install {package}'"
        raise TableError(place, cause) from None
