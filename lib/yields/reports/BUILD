load("//tools/build:parts.bzl", "recharm_part")

recharm_part(
    name = "reports",
    deps = ["//lib/yields/commands"],
)
