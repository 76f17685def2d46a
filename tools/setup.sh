# shellcheck shell=bash
# Sourced by the launchers. It writes only to standard error.

# Installs the Debian packages of each group named: build, mpi, docs, python, checks, lint, aarch64.
require() {
  local group package packages=() missing=()
  for group; do
    case $group in
      build)
        command -v bazel >/dev/null || packages+=(bazel-bootstrap)
        packages+=(dpkg-dev g++ git gnuplot-nox pkg-config libarchive-dev libboost-test-dev libceres-dev libcli11-dev
          libeigen3-dev libfmt-dev libgsl-dev libhwy-dev libmuparser-dev librandom123-dev libtbb-dev
          libyaml-cpp-dev nlohmann-json3-dev zlib1g-dev)
        [[ $(uname -m) != x86_64 ]] || packages+=(libxbyak-dev)
        ;;
      mpi) packages+=(libopenmpi-dev openmpi-bin) ;;
      docs) packages+=(doxygen doxygen-awesome-css libjs-mathjax) ;;
      python) packages+=(python3-dev python3-venv) ;;
      checks)
        packages+=(chromium chromium-driver man-db python3 python3-selenium python3-yaml texlive-latex-base
          texlive-latex-recommended)
        ;;
      aarch64) packages+=(g++-aarch64-linux-gnu qemu-user) ;;
      lint) packages+=(clang-format-19 clang-tidy-22 shellcheck) ;;
    esac
  done
  for package in "${packages[@]}"; do
    [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} == 0)) || install_packages "${missing[@]}" >&2
}

# Sets `venv` to this clone's environment for Python's tools and tests, which come from PyPI.
require_venv() {
  require python
  local needs=$1/python/requirements.txt python=python3
  # Its headers are the ones that were just installed.
  if is_debian_12; then python=/usr/bin/python3; fi
  venv=${XDG_CACHE_HOME:-$HOME/.cache}/recharm/venv-$(printf %s "$1" | cksum | cut -d' ' -f1)
  cmp -s "$needs" "$venv/requirements.txt" && return
  "$python" -m venv --clear "$venv"
  "$venv/bin/pip" install --quiet --disable-pip-version-check --no-compile --requirement "$needs" >&2
  cp "$needs" "$venv/requirements.txt"
}

install_packages() {
  if ! is_debian_12; then
    echo "Recharm needs what these Debian 12 packages hold. Install any that you lack:"
    echo "  $*"
    # They may be there under other names. If not, the build names the first that is missing.
    command -v bazel >/dev/null || exit 2
    return
  fi
  local as_root=()
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "Recharm needs packages, and there is no sudo. As root, run:"
      echo "  apt-get update && apt-get install --no-install-recommends $*"
      exit 2
    fi
    as_root=(sudo)
  fi
  echo "Installing $*"
  "${as_root[@]}" apt-get update -qq || echo "Going on with the package lists as they are."
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq --no-install-recommends "$@" </dev/null
}

is_debian_12() {
  grep -qsx 'ID=debian' /etc/os-release && grep -qsx 'VERSION_ID="12"' /etc/os-release
}
