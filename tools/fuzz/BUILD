load("//tools/build:cc.bzl", "cc_library")
load(":fuzzer.bzl", "fuzzer")

cc_library(
    name = "harness",
    srcs = ["harness.cc"],
    hdrs = ["harness.h"],
    deps = ["//lib/io"],
)

fuzzer(
    name = "printed_number",
    deps = ["//lib/statistics"],
)

fuzzer(
    name = "decay_chain",
    deps = ["//lib/particles"],
)

fuzzer(
    name = "manuscript",
    deps = ["//lib/manuscript"],
)

fuzzer(
    name = "event_table",
    deps = ["//lib/kinematics"],
)
