load("//tools/build:parts.bzl", "recharm_part")

recharm_part(
    name = "commands",
    deps = ["//lib/yields/double_tag"],
)
