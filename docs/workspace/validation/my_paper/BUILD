load("@recharm//:defs.bzl", "recharm_validation")

recharm_validation(paper = "//analyses/my_paper")
