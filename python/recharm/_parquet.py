"""Parquet files, through pyarrow."""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._errors import TableError, needed
from ._tables import Column, Table, awkward_columns, first_line, rows_in_a_chunk


class ParquetTable(Table):
    def __init__(self, name: str, path: str) -> None:
        parquet = needed("pyarrow.parquet", name)
        self._awkward = needed("awkward", name)
        with open(path, "rb") as file:
            if file.read(4) != b"PAR1":
                raise TableError(name, "this is no Parquet file")
        try:
            self._file = parquet.ParquetFile(path, buffer_size=1 << 20, pre_buffer=False)
        except (OSError, ValueError) as error:
            raise TableError(
                name, f"the file is cut short or damaged: {first_line(error)}"
            ) from error
        empty = self._file.schema_arrow.empty_table()
        columns = []
        for key, values in zip(empty.column_names, empty.columns, strict=True):
            try:
                columns += awkward_columns(
                    Column(key, key), self._awkward.from_arrow(values).type.content
                )
            except (TypeError, ValueError, KeyError, NotImplementedError):
                columns.append(Column(key, key).unusable("holds no real numbers"))
        super().__init__(name, columns)

    def batches(self, keys: list[Any]) -> Iterator[Mapping[Any, Any]]:
        for batch in self._file.iter_batches(rows_in_a_chunk(4 * len(keys)), columns=keys):
            yield {key: self._awkward.from_arrow(batch[key]) for key in keys}


def write_parquet(name: str, into: str, columns: dict[str, NDArray[np.float64]]) -> None:
    parquet = needed("pyarrow.parquet", name)
    parquet.write_table(needed("pyarrow", name).table(columns), into)
