load("//:defs.bzl", "recharm_validation")

recharm_validation(
    joined = True,
    paper = "//analyses/dp_to_k3pi",
)
