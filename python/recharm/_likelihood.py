"""The likelihood of an amplitude fit, for a minimiser of one's own."""

from typing import Unpack

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._fits import Models, run_on_samples
from ._options import Fitting
from ._tables import TableLike


class Likelihood:
    """-ln L with its analytic gradient. It takes the arguments of `fit`, and iminuit takes it:

        cost = recharm.Likelihood(model, data=events)
        iminuit.Minuit(cost, cost.start, name=cost.names, grad=cost.grad).migrad()

    Its Hessian gives the `errors["data"]` of `fit`, unless it `is_weighted`. Only `fit` corrects
    for weights, and adds the errors of the Monte Carlo events and of the purity.

    Attributes:
        names: of the free parameters, in the order of a point.
        start: their values in the model.
        bounds: the lowest and the highest value of each.
    """

    __module__ = "recharm"
    errordef = 0.5

    def __init__(
        self,
        model: Models,
        data: TableLike,
        *,
        mc: TableLike = None,
        background: TableLike = None,
        **fitting: Unpack[Fitting],
    ) -> None:
        tables = {"data": data, "mc": mc, "background": background}
        self._own = run_on_samples(_core.likelihood, model, tables, fitting)
        unknowns = self._own.unknowns()
        self.names = tuple(one.name for one in unknowns)
        self.bounds = tuple(one.bounds for one in unknowns)
        self.start: NDArray[np.float64] = np.array(
            [np.clip(one.start, *one.bounds) for one in unknowns]
        )
        self.is_weighted = self._own.is_weighted
        self._parameters = dict(zip(self.names, self.bounds, strict=True))  # iminuit reads this.
        self._last: tuple[list[float], float, list[float]] | None = None

    def __call__(self, *point: ArrayLike) -> float:
        """At one array of all parameters, or at as many numbers."""
        return self._at(point)[1]

    def grad(self, *point: ArrayLike) -> NDArray[np.float64]:
        return np.array(self._at(point)[2])

    def _at(self, given: tuple[ArrayLike, ...]) -> tuple[list[float], float, list[float]]:
        point = np.asarray(given, dtype=np.float64).ravel().tolist()
        last = self._last
        if last is None or last[0] != point:  # The value and the gradient come together.
            last = self._last = (point, *self._own.value(point))
        return last
