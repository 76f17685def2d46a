load("//:defs.bzl", "recharm_validation")

recharm_validation(
    joined = True,
    paper = "//analyses/k1_in_d_decays",
)
