load("@recharm//:defs.bzl", "RECHARM_PAPERS", "recharm_binary")

# The whole program, with one more paper and its line shape.
recharm_binary(
    name = "my_recharm",
    papers = RECHARM_PAPERS + ["//analyses/my_paper"],
)
