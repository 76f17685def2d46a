#!/bin/sh
# Bazel's workspace status: the commit that `recharm --version` names.
# `git archive` fills in the next line.
# shellcheck disable=SC2016
commit='$Format:%H$'
case $commit in
  *Format*)
    # The workspace may be a folder of links; see tools/bazel.
    cd "$(dirname "$(readlink -f "$0")")/../.." || exit
    commit=$([ -e .git ] && git -c safe.directory="$(pwd -P)" rev-parse HEAD 2>/dev/null) || exit 0
    changes=$(git -c safe.directory="$(pwd -P)" --no-optional-locks status --porcelain)
    [ -z "$changes" ] || commit="$commit, with changes"
    ;;
esac
echo "STABLE_RECHARM_COMMIT $commit"
