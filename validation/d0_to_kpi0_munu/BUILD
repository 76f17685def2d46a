load("//:defs.bzl", "recharm_validation")
load("//tools/build:cc.bzl", "cc_library")

cc_library(
    name = "by_hand",
    testonly = True,
    hdrs = ["by_hand.h"],
    deps = ["//validation:by_hand"],
)

recharm_validation(
    joined = True,
    paper = "//analyses/d0_to_kpi0_munu",
    deps = [":by_hand"],
)
