"""Parquet files, and the folders in which pyarrow and pandas keep one table, through pyarrow."""

import contextlib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._errors import TableError, needed
from ._tables import Column, Table, awkward_columns, first_line, rows_in_a_chunk


def _partition_of(file: Path) -> dict[str, float]:
    """A folder such as `charge=-1` stands for a column that its files leave out."""
    numbers = {}
    for folder in file.parent.parts:
        key, _, value = folder.partition("=")
        with contextlib.suppress(ValueError):
            numbers[key] = float(value)
    return numbers


class ParquetTable(Table):
    def __init__(self, name: str, path: str) -> None:
        self.name = name
        self._parquet = needed("pyarrow.parquet", name)
        self._awkward = needed("awkward", name)
        self._files = [Path(path)]
        if Path(path).is_dir():
            self._files = sorted(one for one in Path(path).rglob("[!._]*") if one.is_file())
            if not self._files:
                raise TableError(name, "the folder is empty")
        empty = self._open(self._files[0]).schema_arrow.empty_table()
        columns = [
            Column(key, key)
            for key in _partition_of(self._files[0])
            if key not in empty.column_names
        ]
        for key, values in zip(empty.column_names, empty.columns, strict=True):
            try:
                columns += awkward_columns(
                    Column(key, key), self._awkward.from_arrow(values).type.content
                )
            except (TypeError, ValueError, KeyError, NotImplementedError):
                columns.append(Column(key, key).unusable("holds no real numbers"))
        super().__init__(name, columns)

    def _open(self, path: Path) -> Any:
        place = self.name if len(self._files) == 1 else str(path)
        with path.open("rb") as file:
            if file.read(4) != b"PAR1":
                raise TableError(place, "this is no Parquet file")
        try:
            return self._parquet.ParquetFile(
                path, buffer_size=1 << 20, pre_buffer=False, page_checksum_verification=True
            )
        except (OSError, ValueError) as error:
            raise TableError(
                place, f"the file is cut short or damaged: {first_line(error)}"
            ) from error

    def batches(self, keys: list[Any]) -> Iterator[Mapping[Any, Any]]:
        for path in self._files:
            file, partition = self._open(path), _partition_of(path)
            stored = [key for key in keys if key in file.schema_arrow.names]
            for key in set(keys) - {*stored, *partition}:
                raise TableError(str(path), f"the column '{key}' is missing")
            for batch in file.iter_batches(rows_in_a_chunk(4 * len(keys)), columns=stored):
                yield {
                    key: self._awkward.from_arrow(batch[key])
                    if key in stored
                    else np.full(len(batch), partition[key])
                    for key in keys
                }


def write_parquet(name: str, into: str, columns: dict[str, NDArray[np.float64]]) -> None:
    parquet = needed("pyarrow.parquet", name)
    table = needed("pyarrow", name).table(columns)
    with parquet.ParquetWriter(
        into, table.schema, use_dictionary=False, write_page_checksum=True
    ) as file:
        for batch in table.to_batches(rows_in_a_chunk(len(columns))):
            _core.check_interruption()
            file.write_batch(batch)
