"""Times TensorWaves or TF-PWA on the fit of splined_wave.yaml, on one thread.

    python tools/benchmark/dalitz_peers.py tensorwaves|tfpwa bazel-bin/recharm [DATA.csv FLAT.csv]

Recharm makes a million events and four million flat ones, unless they are given. The timings go to
standard output, and the fitted values to standard error. It needs pyarrow, PyYAML and scipy, and
either tensorwaves with jax, or TFPWA with tensorflow. GLIBC_TUNABLES=glibc.malloc.hugetlb=1 in the
environment gives the peers huge pages.
"""

import contextlib
import functools
import importlib
import importlib.metadata
import json
import math
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from peer_timings import print_timings

MODEL_FILE = Path(__file__).with_name("splined_wave.yaml")
MODEL = importlib.import_module("yaml").safe_load(MODEL_FILE.read_text())
WAVE, AMPLITUDES = MODEL["particles"]["kpi"], MODEL["amplitudes"]
RESONANCES = {  # The particle of each amplitude, and its spin.
    "kstar": ("K*(892)bar0", 1),
    "k2": ("K(2)*(1430)bar0", 2),
    "kstar_1680": ("K*(1680)bar0", 1),
}
KNOTS = len(WAVE["knots"])
JAX_BATCH, TENSORFLOW_BATCH = 10_000, 1_000_000
PARTS = ("magnitude", "phase")
START = {
    f"{name}.{part}": float(AMPLITUDES[name][part])
    for name in ("k2", "kstar_1680")
    for part in PARTS
} | {f"kpi.{part}{i}": float(one) for part in PARTS for i, one in enumerate(WAVE[f"{part}s"], 1)}
# BFGS first takes the curvature to be 1. With the cost scaled by this, it needs the fewest calls.
CURVATURE_PER_EVENT = 3e-4
# The fit then ends within a few hundredths of an error of the minimum.
GRADIENT_PER_ROOT_EVENT = 1e-3
SETTINGS = (
    "doubles, exact gradients, BFGS with a scaled cost, and errors from 44 more gradients;"
    " processor time with compilation, but with the resonances and the spline's basis given."
)

Sample = dict[str, Any]
Cost = Callable[[Any], tuple[float, Any]]  # From parameters to -ln L and its gradient.


def gev(text: str) -> float:
    return float(text.removesuffix("MeV")) / 1e3


def dot(a: Any, b: Any) -> Any:
    return a[0] * b[0] - a[1] * b[1] - a[2] * b[2] - a[3] * b[3]


def across(vector: Any, momentum: Any) -> Any:
    return vector - momentum * (dot(vector, momentum) / dot(momentum, momentum))


def resonance(name: str, kaon: Any, pion: Any, bachelor: Any) -> Any:
    """One chain as docs/conventions.md defines it, for one assignment of the pions."""
    particle, spin = RESONANCES[name]
    mass, width = (gev(MODEL["particles"][particle][key]) for key in ("mass", "width"))
    pair, parent = kaon + pion, kaon + pion + bachelor
    inner, outer, s = across(kaon - pion, pair), across(pair - bachelor, parent), dot(pair, pair)
    inner2, outer2, factor = dot(inner, inner), dot(outer, outer), dot(inner, outer)
    if spin == 2:
        tilt = dot(pair, parent) ** 2 / (s * dot(parent, parent))
        factor = factor**2 + inner2 * outer2 * (2 + tilt) / 9
        factor -= inner2 * dot(across(outer, pair), outer) / 3
        factor -= outer2 * dot(across(inner, parent), inner) / 3

    def barrier(q2: Any, radius: float = MODEL["radius"]) -> Any:
        z = q2 * radius**2
        return (1 + z if spin == 1 else 1 + z / 3 + z**2 / 9) ** -0.5

    q2, kaon2, pion2 = -inner2 / 4, dot(kaon, kaon), dot(pion, pion)
    pole_q2 = (mass**2 + kaon2 - pion2) ** 2 / (4 * mass**2) - kaon2
    running = (q2 / pole_q2) ** (spin + 0.5) * (barrier(q2) / barrier(pole_q2)) ** 2 * mass / s**0.5
    factor *= barrier(q2) * barrier(-outer2 / 4, MODEL["particles"]["D+"]["radius"])
    return factor / (mass**2 - s - 1j * mass * width * running)


def prepared(table: str) -> Sample:
    """All that no parameter changes."""
    columns = importlib.import_module("pyarrow.csv").read_csv(table)
    kaon, *pions = (
        np.stack([columns[f"{part}{i}"].to_numpy() for part in ("E", "px", "py", "pz")])
        for i in (1, 2, 3)
    )
    sample: Sample = {}
    for name in RESONANCES:
        values = resonance(name, kaon, *pions) + resonance(name, kaon, *pions[::-1])
        sample |= {f"{name}_re": values.real.copy(), f"{name}_im": values.imag.copy()}
    splines = importlib.import_module("scipy.interpolate")
    basis = splines.CubicSpline(WAVE["knots"], np.eye(KNOTS), bc_type="natural")
    for i, pion in enumerate(pions):
        sample[f"basis{i}"] = basis(np.sqrt(dot(kaon + pion, kaon + pion)))
    return sample


def intensity(library: Any, values: Any, sample: Sample) -> Any:
    """The library is jax.numpy or tensorflow, and the values are in the order of START."""
    re, im = sample["kstar_re"], sample["kstar_im"]
    for name, size, phase in ("k2", values[0], values[1]), ("kstar_1680", values[2], values[3]):
        x, y = size * library.cos(phase), size * library.sin(phase)
        re = re + x * sample[f"{name}_re"] - y * sample[f"{name}_im"]
        im = im + x * sample[f"{name}_im"] + y * sample[f"{name}_re"]
    sizes, phases = values[4 : 4 + KNOTS] * AMPLITUDES["s_wave"]["magnitude"], values[4 + KNOTS :]
    for basis in sample["basis0"], sample["basis1"]:
        size, phase = library.tensordot(basis, sizes, 1), library.tensordot(basis, phases, 1)
        re, im = re + size * library.cos(phase), im + size * library.sin(phase)
    return re * re + im * im


def fit_tensorwaves(data: Sample, flat: Sample, scale: float, tolerance: float) -> tuple[Any, Cost]:
    jax, optimisers = map(importlib.import_module, PEERS["tensorwaves"].modules)
    jax.config.update("jax_enable_x64", True)
    events, points = len(data["basis0"]), len(flat["basis0"])

    # Batches stay in the cache, so this is quicker than the estimator UnbinnedNLL.
    def total(of: Callable[[Any], Any], values: Any, sample: Sample) -> Any:
        one = jax.value_and_grad(lambda at, batch: of(intensity(jax.numpy, at, batch)).sum())
        size = math.gcd(len(sample["basis0"]), JAX_BATCH)
        batches = {key: array.reshape(-1, size, *array.shape[1:]) for key, array in sample.items()}
        return [part.sum(0) for part in jax.lax.map(lambda batch: one(values, batch), batches)]

    def likelihood(values: Any, data: Sample, flat: Sample) -> Any:
        logs, logs_slope = total(jax.numpy.log, values, data)
        norm, norm_slope = total(lambda same: same, values, flat)
        return events * jax.numpy.log(norm / points) - logs, events * norm_slope / norm - logs_slope

    compiled, samples = jax.jit(likelihood), jax.device_put((data, flat))

    @functools.cache  # The optimiser asks for the value and the gradient apart.
    def cost(values: tuple[float, ...]) -> tuple[float, Any]:
        value, gradient = compiled(np.array(values), *samples)
        return float(value), np.array(gradient)

    class Estimator:
        def __call__(self, values: dict[str, float]) -> float:
            return scale * cost(tuple(values.values()))[0]

        def gradient(self, values: dict[str, float]) -> dict[str, float]:
            return dict(zip(values, scale * cost(tuple(values.values()))[1], strict=True))

    optimiser = optimisers.ScipyMinimizer(use_analytic_gradient=True, gtol=scale * tolerance)
    return optimiser.optimize(Estimator(), START).parameter_values, cost


def fit_tfpwa(data: Sample, flat: Sample, scale: float, tolerance: float) -> tuple[Any, Cost]:
    tf, amplitudes, models, fits = map(importlib.import_module, PEERS["tfpwa"].modules)

    class Density(amplitudes.AbsPDF):  # type: ignore[misc, name-defined]
        def init_params(self, _: str) -> None:
            for name, value in START.items():
                amplitudes.Variable(name, value=value)

        def pdf(self, sample: Sample) -> Any:
            return intensity(tf, tf.stack(self.trainable_variables), sample)

    # On one core the plain graph is quicker than XLA's code.
    density = Density(use_tf_function=True, jit_compile=False, no_id_cached=True)
    data, flat = (
        {key: tf.constant(array) for key, array in one.items()}
        | {"weight": tf.ones(len(one["basis0"]), tf.float64)}
        for one in (data, flat)
    )
    likelihood = models.FCN(models.Model(density), data, flat, batch=TENSORFLOW_BATCH)
    result = fits.fit_scipy(likelihood, grad_scale=scale, gtol=tolerance)
    return result.params, likelihood.nll_grad


@dataclass(frozen=True)
class Peer:
    name: str
    settings: str
    modules: tuple[str, ...]
    fit: Callable[[Sample, Sample, float, float], tuple[Any, Cost]]


PEERS = {
    "tensorwaves": Peer(
        "TensorWaves",
        "JAX's jit over batches of 10,000",
        ("jax", "tensorwaves.optimizer.scipy"),
        fit_tensorwaves,
    ),
    "tfpwa": Peer(
        "TF-PWA",
        "A TensorFlow graph over batches of a million",
        ("tensorflow", "tf_pwa.amp.amp", "tf_pwa.model.model", "tf_pwa.fit"),
        fit_tfpwa,
    ),
}


def with_errors(values: Any, cost: Cost) -> dict[str, Any]:
    """Differences of gradients take fewer passes than Minuit's Hesse or automatic derivatives."""
    step = 1e-6
    nll, gradient = cost(tuple(values))
    rows = np.array([cost(tuple(one))[1] - gradient for one in values + step * np.eye(len(values))])
    covariance = np.linalg.inv((rows + rows.T) / (2 * step))
    found = zip(START, values, np.sqrt(covariance.diagonal()), strict=True)
    return {
        "nll": nll,
        "errors_from_minimum": np.sqrt(gradient @ covariance @ gradient),
        "parameters": {name: {"value": value, "error": error} for name, value, error in found},
    }


def time_fit(package: str, data_table: str, flat_table: str) -> None:
    # XLA starts a thread for each core that it may use.
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    peer, data, flat = PEERS[package], prepared(data_table), prepared(flat_table)
    for module in peer.modules:
        importlib.import_module(module)
    events = len(data["basis0"])
    scale, tolerance = 1 / (CURVATURE_PER_EVENT * events), GRADIENT_PER_ROOT_EVENT * events**0.5
    start = time.process_time()
    with contextlib.redirect_stdout(sys.stderr):
        values, cost = peer.fit(data, flat, scale, tolerance)
        to_minimum = time.process_time() - start
        result = with_errors(np.array([values[name] for name in START]), cost)
        seconds = round(time.process_time() - start, 2)
        print(json.dumps({"seconds_to_minimum": to_minimum} | result))
    name = f"{peer.name} {importlib.metadata.version(package)}"
    print_timings(name, f"{peer.settings}, {SETTINGS}", {"splined_fit": {"one_thread": seconds}})


if __name__ == "__main__":
    match sys.argv[1:]:
        case [package, _, data_table, flat_table] if package in PEERS:
            time_fit(package, data_table, flat_table)
        case [package, program] if package in PEERS:
            with tempfile.TemporaryDirectory() as folder:
                tables = [f"{folder}/data.csv", f"{folder}/flat.csv"]
                sizes = [["-n", "1e6"], ["-n", "4e6", "--flat", "--seed", "2"]]
                for table, size in zip(tables, sizes, strict=True):
                    words = [program, "generate", str(MODEL_FILE), "-o", table, *size]
                    subprocess.run(words, stdout=sys.stderr, check=True)
                time_fit(package, *tables)
        case _:
            sys.exit(__doc__)
