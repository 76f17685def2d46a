load("//tools/build:parts.bzl", "recharm_part")

recharm_part(
    name = "averages",
    optimisation = "some",
    deps = ["//lib/verdicts/formulas"],
)
