load("//tools/build:parts.bzl", "recharm_part")

recharm_part(
    name = "averages",
    optimisation = "least",
    deps = ["//lib/verdicts/formulas"],
)
