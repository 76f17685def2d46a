"""The commands on masses, counts and binned angles."""

from collections.abc import Mapping, Sequence
from typing import Literal, Unpack

from . import _core
from ._calls import run
from ._options import Path, Range, Running, Texts, Values, known
from ._tables import TableLike, table_input
from .results import AngularFit, DoubleTag, YieldFit


class _Yielding(Running, total=False):
    fix: Values | None
    free: Values | None
    bound: Texts | Mapping[str, Range] | None
    window: Range | Sequence[Range] | None
    bins: int | None
    starts: int | None
    template_bins: int | None
    plot_bins: int | None
    cut: Texts | None
    rename: Texts | Mapping[str, str] | None
    weight: Texts


def fit_yields(
    data: TableLike,
    *,
    column: Texts,
    range: Range | Sequence[Range],
    signal: str,
    background: Texts | Mapping[str, str] | None = None,
    templates: Mapping[str, TableLike] | None = None,
    **options: Unpack[_Yielding],
) -> YieldFit:
    """The command `yield`: fits signal and background in one variable or two.

    Args:
        data: a table in any form that `Model` takes.
        column: the variable, or two.
        range: `(low, high)` in the unit of the column; one for all, or one for each.
        signal: its shape, as `"gaussian"` or `"smeared:mc.root"`.
        background: a shape, several, or `{name: shape}`.
        templates: tables that a shape may name in place of a file.

    Keyword Args:
        fix, free: names of parameters, or `{name: value}`.
        bound: `{name: (low, high)}`.
        window: a part of the range, in which the yields are also given.
        bins: fit this many bins on each axis, and not the events.
        starts, template_bins, plot_bins, cut, rename, weight: as the command has them.
    """
    named = [("data", data), *(templates or {}).items()]
    shapes = {"column": column, "range": range, "signal": signal, "background": background}
    tables = [(name, table_input(table, name)) for name, table in named]
    return YieldFit(run(_core.fit_yields, {**shapes, **known(options, _Yielding)}, tables))


def double_tag(file: Path) -> DoubleTag:
    """Turns the tag yields and efficiencies of a file into a branching fraction."""
    return DoubleTag(run(_core.double_tag, {"file": file}))


def angular_fit(
    *tables: TableLike,
    bins: int | None = None,
    radiative_asymmetry: str | None = None,
    method: Literal["likelihood", "pearson"] = "likelihood",
    cut: Texts | None = None,
    rename: Texts | Mapping[str, str] | None = None,
    weight: str | None = None,
) -> AngularFit:
    """Fits A'_ud and F_L to `cos_theta_l` and `cos_theta_k`. Each mode has a table."""
    options = {"bins": bins, "radiative_asymmetry": radiative_asymmetry, "method": method}
    inputs = [("tables", table_input(table, f"mode {i + 1}")) for i, table in enumerate(tables)]
    return AngularFit(
        run(
            _core.angular_fit,
            {**options, "cut": cut, "rename": rename, "weight": weight or ()},
            inputs,
        )
    )
