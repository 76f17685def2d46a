load("//tools/build:cc.bzl", "cc_library")

package(
    default_testonly = True,
    default_visibility = ["//visibility:public"],
)

cc_library(
    name = "checks",
    srcs = [
        "checks.cc",
        "scratch.cc",
    ],
    hdrs = [
        "chance.h",
        "checks.h",
        "gzip.h",
        "scratch.h",
    ],
    deps = [
        "@boost_test",
        "@fmt",
        "@zlib",
    ],
)

# What a unit test needs: the checks and a main().
cc_library(
    name = "testing",
    srcs = ["main.cc"],
    deps = [":checks"],
)

cc_library(
    name = "instruction_sets",
    srcs = ["instruction_sets.cc"],
    hdrs = ["instruction_sets.h"],
    copts = ["-O0"],
    deps = [
        "//lib/amplitudes/codegen",
        "@boost_test",
    ],
)

cc_library(
    name = "test_paper",
    hdrs = ["test_paper.h"],
    deps = ["//lib/verdicts/ledger"],
)

cc_library(
    name = "hadronic_models",
    hdrs = ["hadronic_models.h"],
    deps = ["//lib/amplitudes/hadronic"],
)

cc_library(
    name = "semileptonic_models",
    hdrs = ["semileptonic_models.h"],
    deps = [
        ":checks",
        ":hadronic_models",
        "//lib/amplitudes/semileptonic",
        "@fmt",
    ],
)

cc_library(
    name = "fit_models",
    hdrs = ["fit_models.h"],
    deps = ["//lib/amplitudes/likelihood"],
)

cc_library(
    name = "draft",
    hdrs = ["draft.h"],
    deps = ["//lib/verdicts/formulas"],
)
