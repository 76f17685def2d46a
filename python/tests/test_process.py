"""The package is a guest in its process. A test that would hang has a time limit, and no other."""

import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import recharm


def python(script):
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, timeout=200
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_no_signal_handler_changes(files):
    python("""
import ctypes, numpy, signal
def handlers():
    libc, found = ctypes.CDLL(None), {}
    for number in range(1, 32):
        action = (ctypes.c_void_p * 32)()
        libc.sigaction(number, None, action)
        found[number] = action[0]
    return found
before = handlers()
import recharm
assert handlers() == before
recharm.fit("model.yaml", "events.csv", points=20000, threads=2)
assert handlers() == before and before[signal.SIGINT]
""")


def test_another_user_of_gsl_keeps_its_error_handler():
    # Loaded globally, as ROOT loads it, that copy serves Recharm's calls too.
    python("""
import ctypes
ctypes.CDLL("libgslcblas.so.0", ctypes.RTLD_GLOBAL)
gsl = ctypes.CDLL("libgsl.so.27", ctypes.RTLD_GLOBAL)
heard = []
handler = ctypes.CFUNCTYPE(None, ctypes.c_char_p)(heard.append)
gsl.gsl_set_error_handler(handler)
import recharm
recharm.reproduce("d0_to_kpi0_munu/branching_fraction")
recharm.average("1 +- 0.1", "2 +- 0.2")
gsl.gsl_vector_alloc(ctypes.c_size_t(2**60))
assert heard
""")


def test_ctrl_c_stops_a_study_that_has_shown_progress_and_keeps_its_toys(files):
    script = """
import recharm
try:
    recharm.toys("model.yaml", 2000, 10**6, points=20000, output="toys.csv", progress=True)
except KeyboardInterrupt:
    study = recharm.merge("toys.csv", partial=True)
    print(study.toys > 0, study.failed)
"""
    with subprocess.Popen(
        [sys.executable, "-c", script],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as child:
        try:
            # Python prints these while the library works, so that holds no GIL.
            assert any(" left" in line and "toys: " in line for line in child.stderr)
            child.send_signal(signal.SIGINT)
            assert child.communicate(timeout=100)[0] == "True 0\n"
        finally:
            child.kill()


def test_threads_of_python_may_call_at_once(model, events):
    def fit(threads):
        return recharm.fit(model, events, points=20000, threads=threads).to_dict()

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(fit, [1, 2, 3, None])) == [fit(1)] * 4


@pytest.mark.parametrize("first", ["ROOT, recharm", "recharm, ROOT"])
def test_it_works_beside_pyroot(files, first):
    pytest.importorskip("ROOT")
    python(f"""
import {first}
ROOT.EnableImplicitMT(2)
recharm.Model("model.yaml").write_events("events.csv", "events.root")
frame = ROOT.RDataFrame("events", "events.root")
assert recharm.fit("model.yaml", frame.AsNumpy(), threads=2).converged
assert frame.Count().GetValue() == 2000
assert abs(ROOT.Math.sph_bessel(0, 1.0) - 0.841471) < 1e-6  # sin(1), from GSL.
""")


def test_a_path_need_not_be_utf8(model):
    model.save("caf\udce9.yaml")
    assert Path("caf\udce9.yaml").exists()
    assert recharm.Model("caf\udce9.yaml").decay == model.decay
