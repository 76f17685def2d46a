"""The C++ rules with Recharm's flags."""

load("@rules_cc//cc:cc_binary.bzl", _cc_binary = "cc_binary")
load("@rules_cc//cc:cc_library.bzl", _cc_library = "cc_library")
load("@rules_cc//cc:cc_test.bzl", _cc_test = "cc_test")

# A dependent workspace does not read our .bazelrc, so these live on the targets.
_COPTS = [
    "-std=c++20",
    "-ffp-contract=off",
    # So the objects of the program also serve the Python module, at no cost in speed.
    "-fPIC",
    "-fno-semantic-interposition",
    "-Wall",
    "-Wextra",
    "-Wshadow",
    # Designated initialisers leave members to their defaults on purpose.
    "-Wno-missing-field-initializers",
]

# Optimising takes two thirds of the time of a build. Loops over events get all of it. Code that
# walks formulas or numbers gets SOME_OPTIMISATION, and what reads files and writes reports the least.
# No folder that uses Eigen gets that, since the linker may take its copy of a template for all.
SOME_OPTIMISATION = select({
    str(Label("//tools/build:optimised")): ["-O1"],
    "//conditions:default": [],
})
LEAST_OPTIMISATION = select({
    str(Label("//tools/build:optimised")): ["-Og"],
    "//conditions:default": [],
})

# Everything links statically: shared libraries would compile each file a second time.
def cc_library(copts = [], **kwargs):
    _cc_library(copts = _COPTS + copts, linkstatic = True, **kwargs)

def cc_binary(copts = [], **kwargs):
    _cc_binary(copts = _COPTS + copts, **kwargs)

# A small test's own limit of one minute is too near for the fits on a slow, busy machine.
def cc_test(size = "small", timeout = "moderate", copts = [], **kwargs):
    _cc_test(copts = _COPTS + copts, linkstatic = True, size = size, timeout = timeout, **kwargs)
