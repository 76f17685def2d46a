load("//tools/build:parts.bzl", "recharm_part")

recharm_part(
    name = "base",
    optimisation = "least",
    deps = ["//lib"],
)
