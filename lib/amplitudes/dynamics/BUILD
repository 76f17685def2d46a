load("//tools/build:parts.bzl", "recharm_part")

recharm_part(
    name = "dynamics",
    deps = ["//lib/amplitudes/kinematics"],
)
