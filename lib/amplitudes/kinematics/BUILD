load("//tools/build:parts.bzl", "recharm_part")

recharm_part(
    name = "kinematics",
    deps = ["//lib/amplitudes/codegen"],
)
