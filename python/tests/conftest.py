import json
import subprocess
import sys
from pathlib import Path

import matplotlib
import pytest
import recharm

matplotlib.use("agg")

ROOT = Path(__file__).resolve().parents[2]
LAYOUTS = str(Path(__file__).parent / "data/layouts.root")

THREE_BODY = {
    "decay": "D0 -> K- pi+ pi0",
    "amplitudes": {
        "rho": {"chain": "D0{rho(770)+{pi+,pi0},K-}", "fixed": True},
        "kstar": {"chain": "D0{K*(892)-{K-,pi0},pi+}", "magnitude": 0.4, "phase": 1},
    },
}
FOUR_BODY = {
    "decay": "D0 -> K- pi+ pi+ pi-",
    "amplitudes": {
        "s": {"chain": "D0{K*(892)bar0{K-,pi+},rho(770)0{pi+,pi-}}", "fixed": True},
        "p": {"chain": "D0[P]{K*(892)bar0{K-,pi+},rho(770)0{pi+,pi-}}", "magnitude": 1, "phase": 1},
    },
}


def run(*words, status=0):
    """The program of the package."""
    done = subprocess.run(
        [sys.executable, "-m", "recharm", *map(str, words)], capture_output=True, text=True
    )
    assert done.returncode == status, done.stderr
    return done


def json_of(*words, status=0):
    return json.loads(run(*words, "--format", "json", status=status).stdout)


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def model():
    return recharm.Model(THREE_BODY)


@pytest.fixture(scope="session")
def four_body():
    return recharm.Model(FOUR_BODY)


@pytest.fixture(scope="session")
def events(model):
    return model.generate(2000, seed=1)


@pytest.fixture
def files(model, events):
    """Those two as model.yaml and events.csv."""
    model.save("model.yaml")
    model.write_events(events, "events.csv")
