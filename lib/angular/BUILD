load("//tools/build:parts.bzl", "recharm_part")

recharm_part(
    name = "angular",
    optimisation = "some",
    deps = ["//lib/base"],
)
