load("//:defs.bzl", "recharm_validation")

recharm_validation(
    joined = True,
    paper = "//analyses/d0_to_kpi0_munu",
)
