load("//tools/build:parts.bzl", "recharm_part")

recharm_part(
    name = "fit",
    deps = ["//lib/yields/shapes"],
)
