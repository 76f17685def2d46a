load("//:defs.bzl", "recharm_validation")

recharm_validation(paper = "//analyses/dp_to_k3pi")
