load("//tools/build:parts.bzl", "recharm_part")

recharm_part(
    name = "angular",
    optimisation = "least",
    deps = ["//lib/base"],
)
