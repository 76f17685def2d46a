"""The parts of lib/ and of cli/: a folder each, compiled as one unit."""

load(":cc.bzl", "LEAST_OPTIMISATION", "SOME_OPTIMISATION", "cc_library")
load(":suites.bzl", "joined_tests")
load(":unit.bzl", "unit")

_OPTIMISATIONS = {"full": [], "least": LEAST_OPTIMISATION, "some": SOME_OPTIMISATION}

def _who_sees(package):
    """Every part sees the base. A wing is seen by its own parts and by `papers` alone."""
    top, wing = package.split("/")[:2]
    if top == "cli":
        return ["//cli:__subpackages__"]
    if wing == "base":
        return ["//lib:__subpackages__"]
    return ["//lib:__pkg__", "//lib/papers:__pkg__", "//lib/testing:__pkg__", "//lib/{}:__subpackages__".format(wing)]

def recharm_part(name, deps = [], test_deps = [], test_data = [], apart = [], optimisation = "full"):
    """The folder's library, and a test for each *_test.cc.

    Args:
      name: the folder's name.
      deps: other parts and system libraries.
      test_deps: what only the tests need.
      test_data: files that the tests read.
      apart: sources that must be compiled on their own.
      optimisation: "full", "some" or "least", as cc.bzl says.
    """
    unit(name = name + "_unit", srcs = native.glob(["*.cc"], exclude = ["*_test.cc"] + apart, allow_empty = True))
    headers = native.glob(["*.h"], allow_empty = True)
    cc_library(
        name = name,
        srcs = [name + "_unit"] + apart,
        hdrs = headers,
        copts = _OPTIMISATIONS[optimisation],
        deps = deps,
        visibility = _who_sees(native.package_name()) + ["//tools/fuzz:__pkg__"],
    )
    native.filegroup(name = "headers", srcs = headers, visibility = ["//lib:__subpackages__"])
    joined_tests(
        name = "tests",
        srcs = native.glob(["*_test.cc"], allow_empty = True),
        data = test_data,
        deps = [name, "//lib/testing"] + test_deps,
    )
