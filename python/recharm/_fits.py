"""The amplitude fit, and the studies that repeat it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, TypeAlias, TypeVar, Unpack

from . import _core
from ._calls import run
from ._model import Model
from ._options import Fitting, Path, Texts, known
from ._tables import TableLike, table_input
from .results import Fit, Limit, Significances, Systematics, Toys

Made = TypeVar("Made")
OneModel: TypeAlias = Model | Path | Mapping[str, Any]
Models: TypeAlias = OneModel | Sequence[OneModel]


def run_on_samples(
    work: Callable[[_core.Call], Made],
    model: Models,
    tables: Mapping[str, TableLike],
    fitting: Fitting,
    **more: object,
) -> Made:
    known(fitting, Fitting)
    given: Sequence[Any] = model if isinstance(model, list | tuple) else [model]
    files = [(one if isinstance(one, Model) else Model(one))._file for one in given]
    options: dict[str, Any] = {**fitting, **more}
    histograms = {role: options.pop(role, None) for role in ("efficiency", "background_shape")}
    inputs = []
    for role, table in {**tables, **histograms}.items():
        # The tables of one model are read one after the other.
        if len(files) > 1 and isinstance(table, list | tuple):
            each = [
                table_input("" if one is None else one, f"{role}[{i}]")
                for i, one in enumerate(table)
            ]
            inputs += [(role, one) for one in each]
        elif table is not None:
            inputs.append((role, table_input(table, role)))
    return run(work, options, inputs, files)


def fit(
    model: Models,
    data: TableLike,
    *,
    mc: TableLike = None,
    background: TableLike = None,
    profile: Texts | None = None,
    **fitting: Unpack[Fitting],
) -> Fit:
    """Fits a model to events by unbinned maximum likelihood.

    A fit that fails is returned too: it warns, and its `converged` is false.

    Args:
        model: a `Model`, or what makes one. A list of them is fitted together, and each table
            is then a list with an element for each.
        data: the events, in any form that `Model` takes.
        mc: phase space after the selection, for the efficiency.
        background: events to subtract: scaled by the purity, or else by their weights.
        profile: the parameters that also get a profile interval; `"*"` is all.

    Keyword Args:
        purity: the share of signal in the data, as `0.86` or `"0.86 +- 0.02"`.
        free, fix: names or patterns of parameters, or `{name: value}`. These and the next three
            act in the order in which they are given.
        bound: `{name: (low, high)}`, with `None` for an open end.
        constrain: `{name: "0.775 +- 0.001"}`, for a Gaussian constraint.
        share: `{name: other}`, to make a parameter follow another.
        veto: `{variable: (low, high)}`, a range to leave out of all events.
        mc_model: the file or the name of the model that `mc` was made with, if not phase space.
        efficiency: a histogram over the Dalitz plot, as a table, in place of `mc`.
        background_shape: another, of the background.
        add: a file of further amplitudes.
        starts: how many starts. By default there is a quick search.
        points: integration points for the normalisation, without `mc`.
        seed: of the starts and of those points.
        cut: the rows to keep, as `"D_M > 1840 && BDT > 0.2"`.
        charge_from: the column whose sign is the charge.
        particles, momentum_unit, rename, weight: how the columns are read. A text that ends in
            `@data`, `@mc` or `@background` is for those tables alone, as is such a cut.
        threads: how many; one for each core by default. No result changes.
        progress: whether long work shows it. By default it does on a terminal and in a notebook.
    """
    tables = {"data": data, "mc": mc, "background": background}
    return Fit(run_on_samples(_core.fit, model, tables, fitting, profile=profile))


def toys(
    model: Models,
    events: int | Sequence[int],
    toys: int = 100,
    *,
    mc: TableLike = None,
    background: TableLike = None,
    output: Path | None = None,
    resume: bool = False,
    slice: str | None = None,
    **fitting: Unpack[Fitting],
) -> Toys:
    """Fits simulated samples, for pulls and expected errors. It takes the keywords of `fit`.

    Args:
        events: in each toy, with the background; one number for each model.
        toys: how many. 0 gives the expected errors alone.
        output: a CSV file that keeps each toy as it finishes.
        resume: whether to go on with the toys that this file has.
        slice: `"I/N"`, to make only that share, for `merge`.
    """
    options = {
        "events": events,
        "toys": toys,
        "output": output,
        "resume": bool(resume),
        "slice": slice,
    }
    return Toys(
        run_on_samples(_core.toys, model, {"mc": mc, "background": background}, fitting, **options)
    )


def merge(*files: Path, output: Path | None = None, partial: bool = False) -> Toys:
    """Joins the slices of a toy study, or summarises its file. `partial` allows for gaps."""
    return Toys(run(_core.merge, {"files": files, "output": output, "partial": bool(partial)}))


def significance(
    model: Models = (),
    data: TableLike = None,
    *,
    component: Texts | None = None,
    mc: TableLike = None,
    background: TableLike = None,
    gain: float | None = None,
    ndf: int | None = None,
    **fitting: Unpack[Fitting],
) -> Significances:
    """Finds how much components improve a fit. It takes the keywords of `fit`.

    Args:
        component: amplitudes or groups. By default each of `add`, or else each of the model.
        gain: in place of a fit, -ln L without a component less that with it.
        ndf: with `gain`, the free parameters of the component.
    """
    tables = {"data": data, "mc": mc, "background": background}
    options = {"component": component, "gain": gain, "ndf": ndf}
    return Significances(run_on_samples(_core.significance, model, tables, fitting, **options))


def limit(
    model: Models,
    data: TableLike,
    component: str,
    *,
    cl: float = 0.9,
    mc: TableLike = None,
    background: TableLike = None,
    **fitting: Unpack[Fitting],
) -> Limit:
    """An upper limit on the fit fraction of a component. It takes the keywords of `fit`."""
    tables = {"data": data, "mc": mc, "background": background}
    return Limit(run_on_samples(_core.limit, model, tables, fitting, component=component, cl=cl))


def systematics(
    model: Models,
    data: TableLike,
    variations: Path,
    *,
    unit: Literal["absolute", "percent", "stat"] = "absolute",
    mc: TableLike = None,
    background: TableLike = None,
    **fitting: Unpack[Fitting],
) -> Systematics:
    """Repeats a fit with each variation of a file. It takes the keywords of `fit`.

    Args:
        unit: that of the shifts in the printed table.
    """
    tables = {"data": data, "mc": mc, "background": background}
    return Systematics(
        run_on_samples(_core.systematics, model, tables, fitting, variations=variations, unit=unit)
    )
