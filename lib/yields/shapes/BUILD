load("//tools/build:parts.bzl", "recharm_part")

recharm_part(
    name = "shapes",
    deps = ["//lib/base"],
)
