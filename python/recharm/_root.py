"""ROOT's TTree and RNTuple, through uproot."""

import bisect
import difflib
import os
import pathlib
from abc import abstractmethod
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._errors import TableError, needed
from ._tables import (
    FIRST_ROWS,
    Column,
    Table,
    awkward_columns,
    first_line,
    numpy_columns,
    rows_in_a_chunk,
)

_CLASSES = ("TTree", "TNtuple", "TNtupleD", "ROOT::RNTuple", "ROOT::Experimental::RNTuple")


class _RootTable(Table):
    def __init__(self, name: str, columns: list[Column], size: int) -> None:
        super().__init__(name, columns)
        self._size = size
        self._first_stop = 0
        self._first: dict[Any, Any] = {}

    @abstractmethod
    def edges(self, keys: list[Any]) -> list[int]:
        """The rows at which a block of the file begins. Ending elsewhere unpacks it twice."""

    @abstractmethod
    def arrays(self, keys: list[Any], start: int, stop: int) -> dict[Any, Any]: ...

    def batches(self, keys: list[Any]) -> Iterator[Mapping[Any, Any]]:
        edges = [*self.edges(keys), self._size]

        def edge_from(row: int) -> int:
            return edges[bisect.bisect_left(edges, min(row, self._size))]

        if self._size == 0:
            return
        # The library looks at the first rows before it reads them all, and a block may be large.
        self._first_stop = start = self._first_stop or edge_from(FIRST_ROWS)
        kept = {key: self._first[key] for key in keys if key in self._first}
        if missing := [key for key in keys if key not in kept]:
            kept |= self.arrays(missing, 0, start)
        self._first = self._first | kept if len(self._first) < 100 else kept
        yield kept
        self._first = kept = {}
        while start < self._size:
            stop = edge_from(start + rows_in_a_chunk(len(keys)))
            yield self.arrays(keys, start, stop)
            start = stop


def _leaves(branch: Any, above: str = "") -> Iterator[tuple[str, Any]]:
    """Each branch with no parts, by a name such as `K.fP.fX`. A part may repeat its owner's."""
    owner, own = above.split(".") if above else [], branch.name.rstrip(".").split(".")
    shared = max(
        n for n in range(min(len(owner), len(own) - 1) + 1) if n == 0 or owner[-n:] == own[:n]
    )
    name = ".".join(owner + own[shared:])
    if not branch.branches:
        yield name, branch
    for part in branch.branches:
        yield from _leaves(part, name)


class _Tree(_RootTable):
    def __init__(self, name: str, tree: Any) -> None:
        self._branches = [leaf for branch in tree.branches for leaf in _leaves(branch)]
        self._libraries: list[str] = []
        columns = []
        for key, (label, branch) in enumerate(self._branches):
            column = Column(label, key)
            dtype = None
            try:
                if isinstance(
                    branch.interpretation, needed("uproot", name).AsDtype
                ) and not hasattr(branch.interpretation, "model"):
                    dtype = branch.interpretation.to_dtype
                    columns += numpy_columns(column, dtype)
                else:
                    columns += awkward_columns(
                        column, branch.interpretation.awkward_form(tree.file).type
                    )
            except Exception:  # It harms nothing unless it is needed.
                columns.append(column.unusable("is of a type that uproot cannot read as an array"))
            self._libraries.append("ak" if dtype is None else "np")
        super().__init__(name, columns, tree.num_entries)

    def edges(self, keys: list[Any]) -> list[int]:
        return list(min((self._branches[key][1].entry_offsets for key in keys), key=len))

    def arrays(self, keys: list[Any], start: int, stop: int) -> dict[Any, Any]:
        return {
            key: self._branches[key][1].array(
                entry_start=start, entry_stop=stop, library=self._libraries[key], array_cache=None
            )
            for key in keys
        }


class _NTuple(_RootTable):
    def __init__(self, name: str, ntuple: Any) -> None:
        self._ntuple = ntuple
        row = ntuple.to_akform()[0].type
        fields = zip(row.fields, row.contents, strict=True)
        columns = [one for key, kind in fields for one in awkward_columns(Column(key, key), kind)]
        super().__init__(name, columns, ntuple.num_entries)

    def edges(self, keys: list[Any]) -> list[int]:
        return [cluster.num_first_entry for cluster in self._ntuple.cluster_summaries]

    def arrays(self, keys: list[Any], start: int, stop: int) -> dict[Any, Any]:
        return {
            key: self._ntuple[key].array(entry_start=start, entry_stop=stop, array_cache=None)
            for key in keys
        }


def _tree_named(folder: Any, tree: str, name: str) -> Any:
    trees = list(
        dict.fromkeys(
            key for key, kind in folder.classnames(cycle=False).items() if kind in _CLASSES
        )
    )
    listed = ", ".join(trees[:20]) + (", ..." if len(trees) > 20 else "")
    if not trees:
        raise TableError(name, "it holds no TTree and no RNTuple")
    path = tree.strip("/").partition(";")[0]
    # A tree in a directory needs no more of its path than tells it from the others.
    meant = [one for one in trees if not path or f"/{path}/" in f"/{one}/"]
    if path in trees or len(meant) == 1:
        return folder[tree.strip("/") if path in trees else meant[0]]
    if meant:
        nearest = difflib.get_close_matches("DecayTree", meant, 1, cutoff=0)[0]
        raise TableError(
            name, f"it holds the trees {listed}; name one, as in {folder.file.file_path}:{nearest}"
        )
    raise TableError(name, f"there is no tree '{tree}'; the file holds {listed}")


def table_in(source: Any, name: str, tree: str = "") -> Table:
    """`source` is an open file, a directory, a TTree or an RNTuple."""
    if hasattr(source, "classnames"):
        source = _tree_named(source, tree, name)
    if hasattr(source, "cluster_summaries"):
        return _NTuple(name, source)
    if hasattr(source, "branches"):
        return _Tree(name, source)
    raise TableError(name, f"expected a TTree or an RNTuple, not {type(source).__name__}")


def open_root(name: str, path: str, tree: str) -> Table:
    uproot = needed("uproot", name)
    is_local = "://" not in path
    if is_local:
        with open(path, "rb") as file:
            if file.read(4) != b"root":
                raise TableError(name, "this is no ROOT file")
    try:
        # The default source takes a path for a URL, and a mapped file would count as memory.
        source = (
            {"handler": uproot.MultithreadedFileSource, "use_threads": False} if is_local else {}
        )
        root = uproot.ReadOnlyFile(path, array_cache=None, **source)
        if is_local and (size := os.path.getsize(path)) < root.fEND:
            raise TableError(name, f"the file is cut short: it has {size} of its {root.fEND} bytes")
        return table_in(root.root_directory, name, tree)
    except (TableError, MemoryError):
        raise
    except Exception as error:
        raise TableError(
            name, f"it cannot be read, and may be damaged: {first_line(error)}"
        ) from error


def _refuse_to_lose_others(name: str, path: str, tree: str) -> None:
    if not os.path.isfile(path) or os.path.getsize(path) == 0:
        return
    try:
        with needed("uproot", name).open({path: None}) as old:
            kinds = old.classnames(cycle=False)
            others = [key for key, kind in kinds.items() if key != tree and kind != "TDirectory"]
    except (OSError, ValueError):
        return  # No ROOT file, so it is replaced as any output is.
    if others:
        cause = f"the file holds '{others[0]}', which would be lost; give the name of a new file"
        raise TableError(name, cause)


def write_root(
    name: str, path: str, tree: str, into: str, columns: dict[str, NDArray[np.float64]]
) -> None:
    tree = tree or "events"
    _refuse_to_lose_others(name, path, tree)
    with pathlib.Path(into).open("w+b") as file, needed("uproot", name).recreate(file) as root:
        written = root.mktree(tree, dict.fromkeys(columns, np.float64))
        step = rows_in_a_chunk(len(columns))
        for start in range(0, len(next(iter(columns.values()))), step):
            written.extend({key: numbers[start : start + step] for key, numbers in columns.items()})
