"""The rules for another workspace. The manual's page on that shows them at work."""

load("//analyses:papers.bzl", "PAPERS")
load("//tools/build:cc.bzl", "cc_binary", "cc_library", "cc_test")
load(
    "//tools/build:papers.bzl",
    _recharm_binary = "recharm_binary",
    _recharm_paper = "recharm_paper",
    _recharm_validation = "recharm_validation",
)

recharm_binary = _recharm_binary
recharm_paper = _recharm_paper
recharm_validation = _recharm_validation

# The papers of this release, for the `papers` of recharm_binary.
RECHARM_PAPERS = [Label("//analyses/" + paper) for paper in PAPERS]

# As Label objects, these mean Recharm's targets in any workspace that loads this file.
_LIBRARY = Label("//lib")
_TESTING = Label("//lib/testing")

def recharm_cc_library(deps = [], **kwargs):
    """A cc_library with Recharm's library and flags. A line shape in it is always linked."""
    cc_library(deps = deps + [_LIBRARY], alwayslink = True, **kwargs)

def recharm_cc_binary(deps = [], **kwargs):
    """A cc_binary with Recharm's library and flags."""
    cc_binary(deps = deps + [_LIBRARY], **kwargs)

def recharm_cc_test(deps = [], **kwargs):
    """A cc_test with Recharm's library and flags, Boost.Test and its main()."""
    cc_test(deps = deps + [_LIBRARY, _TESTING], **kwargs)
