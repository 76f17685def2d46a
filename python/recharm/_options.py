"""The keywords that several functions share, and how a value becomes the text of an option."""

import difflib
import os
from collections.abc import Iterable, Mapping, Sequence
from numbers import Integral, Real
from typing import Any, Protocol, TypeAlias, TypedDict, runtime_checkable

import numpy as np

Path: TypeAlias = str | os.PathLike[str]
Texts: TypeAlias = str | Sequence[str]
Range: TypeAlias = str | tuple[float | str | None, float | str | None]
Values: TypeAlias = Texts | Mapping[str, float | str | None]


@runtime_checkable
class Measured(Protocol):
    """Anything with a value and its error, as a fitted fraction."""

    @property
    def value(self) -> float: ...
    @property
    def error(self) -> float | None: ...


class Running(TypedDict, total=False):
    threads: int | None
    progress: bool | None


class Reading(Running, total=False):
    particles: Texts | None
    momentum_unit: Texts | None
    rename: Texts | Mapping[str, str] | None
    weight: Texts | None
    cut: Texts | None
    charge_from: Texts | None


class Fitting(Reading, total=False):
    purity: float | str | Measured | Sequence[float | str | Measured] | None
    veto: Texts | Mapping[str, Range] | None
    add: Path | Sequence[Path] | None
    mc_model: Path | Sequence[Path] | None
    efficiency: Any  # A table, as is the next.
    background_shape: Any
    free: Values | None
    fix: Values | None
    bound: Texts | Mapping[str, Range] | None
    constrain: Texts | Mapping[str, str | Measured] | None
    share: Texts | Mapping[str, str] | None
    starts: int | None
    points: int | None
    seed: int | None


def known(keywords: Mapping[str, Any], kind: type) -> Mapping[str, Any]:
    """Refuses the keywords that `kind` lacks, since Python leaves that to a type checker."""
    for name in keywords.keys() - kind.__annotations__.keys():
        nearest = difflib.get_close_matches(name, kind.__annotations__, 1)
        hint = f"; the nearest is '{nearest[0]}'" if nearest else ""
        raise TypeError(f"unexpected keyword argument '{name}'{hint}")
    return keywords


def _text(value: object) -> str:
    if isinstance(value, str | os.PathLike):
        return os.fsdecode(value)
    if isinstance(value, Integral):
        return str(int(value))
    if isinstance(value, Real):
        return np.format_float_positional(float(value), trim="-")
    if isinstance(value, Measured) and value.error is not None:
        return f"{_text(value.value)} +- {_text(value.error)}"
    raise TypeError(f"expected text or a number, not {type(value).__name__}")


def _is_range(value: object) -> bool:
    """Whether it is two ends, and not two ranges."""
    return (
        isinstance(value, tuple | list | np.ndarray)
        and len(value) == 2
        and all(end is None or (np.isscalar(end) and ":" not in str(end)) for end in value)
    )


def _texts(name: str, value: Any) -> list[str]:
    if value is None or value is False:
        return []
    if name in ("range", "window", "mass", "q2", "bound=", "veto=") and _is_range(value):
        is_open = [end is None or end in (-np.inf, np.inf) for end in value]
        return [":".join("" if is_open[i] else _text(end) for i, end in enumerate(value))]
    if isinstance(value, Mapping):
        return ["=".join([key, *_texts(name + "=", own)]) for key, own in value.items()]
    if isinstance(value, str) or not isinstance(value, Iterable):
        return [_text(value)]
    texts = [text for one in value for text in _texts(name, one)]
    if name == "particles" and texts and not any("," in text for text in texts):
        return [",".join(texts)]
    return texts


def as_texts(options: Mapping[str, Any]) -> list[tuple[str, str]]:
    """Each value of each option, in their order, which matters for the rules of a fit."""
    pairs = []
    for name, value in options.items():
        try:
            pairs += [(name, text) for text in _texts(name, value)]
        except TypeError as error:
            raise TypeError(f"{name}: {error}") from None
    return pairs
