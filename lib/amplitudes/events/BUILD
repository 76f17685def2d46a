load("//tools/build:parts.bzl", "recharm_part")

recharm_part(
    name = "events",
    deps = ["//lib/amplitudes/kinematics"],
)
