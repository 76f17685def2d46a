load("//tools/build:cc.bzl", "cc_library")
load("//tools/build:suites.bzl", "joined_tests")
load(":parts.bzl", "PARTS")

# The whole library. Its public headers are included as "recharm/fit.h". Those of the parts are private.
cc_library(
    name = "lib",
    hdrs = glob(["include/recharm/*.h"]),
    strip_include_prefix = "include",
    visibility = ["//visibility:public"],
    deps = PARTS,
)

filegroup(
    name = "headers",
    srcs = glob(["include/recharm/*.h"]) + [part + ":headers" for part in PARTS],
    visibility = ["//docs:__pkg__"],
)

# Each command's job, done through the public headers alone.
joined_tests(
    name = "tests",
    srcs = glob(
        ["public_*_test.cc"],
        allow_empty = True,
    ),
    data = ["//docs/example:kpi0_munu.yaml"],
    deps = [
        ":lib",
        "//:recharm_papers",
        "//lib/testing",
        "//lib/testing:fit_models",
        "@nlohmann_json",
    ],
)
