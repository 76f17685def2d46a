#!/usr/bin/env bash
# Times the way from a fresh clone of the last commit to its first verdict, with no cache of Bazel's.
set -euo pipefail
root=$(git -C "$(dirname "${BASH_SOURCE[0]}")" rev-parse --show-toplevel)
work=$(mktemp -d)
# Bazel keeps its files under TEST_TMPDIR, and takes its options from HOME.
export HOME=$work TEST_TMPDIR=$work/cache
trap '(cd "$work/clone" && bazel shutdown); chmod -R u+w "$work"; rm -rf "$work"' EXIT

git clone --quiet "$root" "$work/clone"
time "$work/clone/tools/recharm" reproduce d0_to_kpi0_munu/branching_fraction
