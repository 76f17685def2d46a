load("//tools/build:cc.bzl", "cc_binary", "cc_library", "cc_test")

# All are manual, so that `bazel test //...` needs no MPI. tools/test and tools/lint name them.
cc_library(
    name = "ranks",
    srcs = [
        "ranks.cc",
        "world.cc",
    ],
    hdrs = [
        "ranks.h",
        "world.h",
    ],
    tags = ["manual"],
    deps = [
        "//cli",
        "//lib",
        "@fmt",
        "@mpi",
    ],
)

cc_library(
    name = "main",
    srcs = ["main.cc"],
    tags = ["manual"],
    visibility = ["//visibility:public"],
    deps = [
        ":ranks",
        "//cli",
        "//cli:commit",
    ],
    alwayslink = True,
)

cc_binary(
    name = "probe",
    testonly = True,
    srcs = ["probe.cc"],
    tags = ["manual"],
    deps = [
        ":ranks",
        "//lib",
        "@fmt",
        "@highway",
    ],
)

cc_test(
    name = "ranks_test",
    size = "medium",
    timeout = "long",
    srcs = ["ranks_test.cc"],
    data = [
        ":probe",
        "//:recharm",
        "//:recharm_mpi",
    ],
    tags = ["manual"],
    deps = [
        "//lib",
        "//lib/testing",
        "//lib/testing:fit_models",
        "@fmt",
    ],
)
