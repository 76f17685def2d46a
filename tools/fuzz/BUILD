load("//tools/build:cc.bzl", "cc_library")
load(":fuzzer.bzl", "fuzzer")

cc_library(
    name = "harness",
    srcs = ["harness.cc"],
    hdrs = ["harness.h"],
    deps = ["//lib/base/io"],
)

fuzzer(
    name = "printed_number",
    deps = ["//lib/base/numbers"],
)

fuzzer(
    name = "decay_chain",
    deps = ["//lib/base/particles"],
)

fuzzer(
    name = "latex",
    deps = ["//lib/verdicts/commands"],
)

fuzzer(
    name = "manuscript",
    deps = ["//lib/verdicts/formulas"],
)

fuzzer(
    name = "event_table",
    deps = ["//lib/amplitudes/events"],
)
