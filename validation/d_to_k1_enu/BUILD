load("//:defs.bzl", "recharm_validation")

recharm_validation(paper = "//analyses/d_to_k1_enu")
