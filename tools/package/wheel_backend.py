"""What pip calls: Bazel builds the module, hatchling packs it, and auditwheel adds its libraries.

Each wheel gets private copies of those, even for the machine that built it. Otherwise the system's
oneTBB or GSL, once loaded, would stand in for the one that ROOT needs.
"""

import os
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path
from typing import Any

import hatchling.build
import nanobind  # type: ignore[import-untyped]
from hatchling.build import build_sdist
from hatchling.builders.hooks.plugin.interface import BuildHookInterface

__all__ = ["build_sdist", "build_wheel"]

ROOT = Path(__file__).resolve().parents[2]
MODULE = "_core.abi3.so"


def header_folders() -> str:
    return f"{sysconfig.get_path('include')}:{nanobind.include_dir()}"


class AddModule(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if not Path(sysconfig.get_path("include"), "Python.h").is_file():
            sys.exit("Recharm needs Python's headers. On Debian: sudo apt-get install python3-dev")
        script = 'source tools/setup.sh && require build && bazel build "$@"'
        options = os.environ.get("RECHARM_BAZEL_OPTIONS", "").split()
        environment = os.environ | {"RECHARM_PYTHON_HEADERS": header_folders()}
        words = ["bash", "-c", script, "-", *options, f"//python:{MODULE}"]
        if (
            subprocess.run(words, cwd=ROOT, env=environment, stdin=subprocess.DEVNULL).returncode
            != 0
        ):
            sys.exit("Bazel could not build Recharm.")
        build_data["force_include"][str(ROOT / "bazel-bin/python" / MODULE)] = f"recharm/{MODULE}"
        build_data["pure_python"] = False
        build_data["tag"] = "cp311-abi3-" + sysconfig.get_platform().replace("-", "_")


def build_wheel(
    wheel_directory: str,
    config_settings: dict[str, Any] | None = None,
    metadata_directory: str | None = None,
) -> str:
    with tempfile.TemporaryDirectory() as work:
        plain = Path(work, hatchling.build.build_wheel(work))
        repair = [sys.executable, "-m", "auditwheel", "repair", "--wheel-dir", f"{work}/whole"]
        subprocess.run([*repair, "--zip-compression-level", "1", plain], check=True)
        (whole,) = Path(work, "whole").iterdir()
        Path(wheel_directory, whole.name).write_bytes(whole.read_bytes())
    # pip is about to delete this copy of the sources, and Bazel would keep its outputs for ever.
    if any(folder.name.startswith(("pip-", "build-via-sdist-")) for folder in (ROOT, ROOT.parent)):
        subprocess.run(["bazel", "clean", "--expunge"], cwd=ROOT, check=False)
    return whole.name
