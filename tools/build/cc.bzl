"""The C++ rules with Recharm's flags, and the layers of lib/."""

load("@rules_cc//cc:cc_binary.bzl", _cc_binary = "cc_binary")
load("@rules_cc//cc:cc_library.bzl", _cc_library = "cc_library")
load("@rules_cc//cc:cc_test.bzl", _cc_test = "cc_test")
load(":unit.bzl", "unit")

# A dependent workspace does not read our .bazelrc, so these live on the targets.
_COPTS = [
    "-std=c++20",
    "-ffp-contract=off",
    "-Wall",
    "-Wextra",
    "-Wshadow",
    # Designated initialisers leave members to their defaults on purpose.
    "-Wno-missing-field-initializers",
]

# A folder of lib/ may depend only on those before it.
LAYERS = [
    "io",
    "numerics",
    "formula",
    "statistics",
    "ledger",
    "particles",
    "kinematics",
    "dynamics",
    "model",
    "hadronic",
    "semileptonic",
    "model_file",
    "fit",
    "likelihood",
    "tagging",
    "studies",
    "manuscript",
    "report",
]

# Everything links statically: shared libraries would compile each file a second time.
def cc_library(copts = [], **kwargs):
    _cc_library(copts = _COPTS + copts, linkstatic = True, **kwargs)

def cc_binary(copts = [], **kwargs):
    _cc_binary(copts = _COPTS + copts, **kwargs)

# A small test's own limit of one minute is too near for the fits on a slow, busy machine.
def cc_test(size = "small", timeout = "moderate", copts = [], **kwargs):
    _cc_test(copts = _COPTS + copts, linkstatic = True, size = size, timeout = timeout, **kwargs)

def sources_of_folder(name, apart = [], exclude = []):
    """The folder's sources but its tests, as one unit, which compiles several times as fast.

    Args:
      name: the target that they are for.
      apart: sources that must be compiled on their own.
      exclude: sources that belong to other targets.

    Returns:
      The `srcs` of that target.
    """
    unit(name = name + "_unit", srcs = native.glob(["*.cc"], exclude = ["*_test.cc"] + apart + exclude))
    return [name + "_unit"] + apart

def recharm_layer(name, deps = [], test_deps = [], apart = []):
    """One folder of lib/: a library that only later layers can see, and a test per *_test.cc.

    Args:
      name: the folder's name, one of LAYERS.
      deps: earlier layers and system libraries.
      test_deps: what only the tests need.
      apart: as for sources_of_folder.
    """
    later = LAYERS[LAYERS.index(name) + 1:]
    cc_library(
        name = name,
        srcs = sources_of_folder(name, apart),
        hdrs = native.glob(["*.h"]),
        deps = deps,
        visibility = ["//lib:__pkg__", "//tools/fuzz:__pkg__"] + ["//lib/{}:__pkg__".format(f) for f in later + ["testing"]],
    )
    native.filegroup(name = "headers", srcs = native.glob(["*.h"]), visibility = ["//lib:__pkg__"])
    for source in native.glob(["*_test.cc"], allow_empty = True):
        cc_test(
            name = source[:-len(".cc")],
            srcs = [source],
            deps = [name, "//lib/testing"] + test_deps,
        )
