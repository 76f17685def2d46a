load("//tools/build:cc.bzl", "LEAST_OPTIMISATION", "cc_binary", "cc_library")
load("//tools/build:embed.bzl", "embedded_file")
load("//tools/build:suites.bzl", "joined_tests")
load("//tools/build:unit.bzl", "unit")

[embedded_file(
    name = name + "_yaml",
    src = name + ".yaml",
) for name in [
    "splined_wave",
    "workload",
]]

cc_library(
    name = "peer",
    srcs = ["peer.cc"],
    hdrs = ["peer.h"],
    deps = ["//lib"],
)

joined_tests(
    name = "tests",
    srcs = ["peer_test.cc"],
    deps = [
        ":peer",
        "//lib/testing",
    ],
)

unit(
    name = "benchmark_unit",
    srcs = glob(
        ["*.cc"],
        exclude = ["peer*"],
    ),
)

# bazel run //tools/benchmark -- [--format json] [--times N] [--100-chains] [--peer FILE]... [STAGE...]
cc_binary(
    name = "benchmark",
    srcs = ["benchmark_unit"] + glob(
        ["*.h"],
        exclude = ["peer.h"],
    ),
    copts = LEAST_OPTIMISATION,
    data = ["//:recharm"],
    deps = [
        ":peer",
        ":splined_wave_yaml",
        ":workload_yaml",
        "//:recharm_papers",
        "//lib",
        "@fmt",
        "@nlohmann_json",
    ],
)
