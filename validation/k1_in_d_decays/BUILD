load("//:defs.bzl", "recharm_validation")

recharm_validation(paper = "//analyses/k1_in_d_decays")
