load("//tools/build:parts.bzl", "recharm_part")

recharm_part(
    name = "double_tag",
    optimisation = "least",
    deps = ["//lib/base"],
)
