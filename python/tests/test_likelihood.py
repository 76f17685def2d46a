"""The expected values are those of `fit`, whose minimiser and Hessian are not Minuit's."""

import iminuit
import numpy as np
import pytest
import recharm


@pytest.mark.parametrize("options", [{}, {"free": ["rho(770)+.mass", "rho(770)+.width"]}])
def test_minuit_finds_the_minimum_and_the_errors_of_fit(model, events, options):
    result = recharm.fit(model, data=events, **options)
    cost = recharm.Likelihood(model, data=events, **options)
    minuit = iminuit.Minuit(cost, cost.start, name=cost.names, grad=cost.grad).migrad().hesse()
    assert minuit.valid
    assert minuit.fval == pytest.approx(result.nll, abs=1e-3)
    assert list(cost.names) == list(result.parameters)
    for name, fitted in result.parameters.items():
        assert minuit.values[name] == pytest.approx(fitted.value, abs=0.03 * fitted.error)
        assert minuit.errors[name] == pytest.approx(fitted.error, rel=0.01)


def test_the_gradient_is_that_of_the_value(model, events):
    cost = recharm.Likelihood(model, events, points=20000)
    steps = 1e-6 * np.eye(2)
    differences = [(cost(cost.start + step) - cost(*(cost.start - step))) / 2e-6 for step in steps]
    assert cost.grad(cost.start) == pytest.approx(differences, rel=1e-5)
    with pytest.raises(recharm.Error, match="2 parameters, but 3 are given"):
        cost([1, 2, 3])


def test_minuit_takes_the_bounds(model, events):
    cost = recharm.Likelihood(
        model, events, bound={"kstar.phase": (0.2, 0.5)}, free={"kstar.phase": 0.3}
    )
    minuit = iminuit.Minuit(cost, cost.start, name=cost.names, grad=cost.grad).migrad()
    assert minuit.values["kstar.phase"] == pytest.approx(0.5, abs=1e-4)
