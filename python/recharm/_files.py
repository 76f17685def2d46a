"""What the library calls for a file that is no text."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from ._errors import TableError
from ._parquet import ParquetTable, write_parquet
from ._root import open_root, write_root
from ._tables import Table


def open_table(kind: str, name: str, path: str, tree: str) -> Table:
    try:
        return open_root(name, path, tree) if kind == "root" else ParquetTable(name, path)
    except OSError as error:
        raise TableError(name, f"cannot be read: {error.strerror}") from error


def writer(
    kind: str, name: str, path: str, tree: str
) -> Callable[[str, dict[str, NDArray[np.float64]]], None]:
    def write(into: str, columns: dict[str, NDArray[np.float64]]) -> None:
        try:
            if kind == "root":
                write_root(name, path, tree, into, columns)
            else:
                write_parquet(name, into, columns)
        except OSError as error:
            raise TableError(name, f"cannot be written: {error.strerror or error}") from error

    return write
