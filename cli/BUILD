load("//tools/build:cc.bzl", "LEAST_OPTIMISATION", "cc_library")
load("//tools/build:commit.bzl", "commit_source")
load("//tools/build:suites.bzl", "joined_tests")

cc_library(
    name = "cli",
    srcs = ["command_line.cc"],
    hdrs = ["command_line.h"],
    copts = LEAST_OPTIMISATION,
    visibility = [
        "//cli/mpi:__pkg__",
        "//python:__pkg__",
    ],
    deps = [
        "//cli/amplitudes",
        "//cli/angular",
        "//cli/verdicts",
        "//cli/yields",
        "@cli11",
    ],
)

commit_source(name = "commit_source")

cc_library(
    name = "commit",
    srcs = ["commit_source"],
    hdrs = ["commit.h"],
    visibility = [
        "//cli/mpi:__pkg__",
        "//python:__pkg__",
    ],
)

cc_library(
    name = "main",
    srcs = ["main.cc"],
    visibility = ["//visibility:public"],
    deps = [
        ":cli",
        ":commit",
    ],
    alwayslink = True,
)

cc_library(
    name = "testing",
    testonly = True,
    hdrs = ["testing.h"],
    visibility = [
        "//cli:__subpackages__",
        "//compatibility:__pkg__",
    ],
    deps = [
        ":cli",
        "//lib/testing",
        "@nlohmann_json",
    ],
)

joined_tests(
    name = "tests",
    srcs = glob(["*_test.cc"]),
    data = ["//:recharm"],
    deps = [
        ":testing",
        "//:recharm_papers",
        "//lib/testing:fit_models",
    ],
)
