load("//:defs.bzl", "recharm_validation")

recharm_validation(
    joined = True,
    paper = "//analyses/d_to_k1_enu",
    deps = ["//validation:by_hand"],
)
