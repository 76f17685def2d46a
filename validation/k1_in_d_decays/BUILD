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
    paper = "//analyses/k1_in_d_decays",
    deps = [":by_hand"],
)
