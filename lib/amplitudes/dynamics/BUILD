load("//tools/build:parts.bzl", "recharm_part")

recharm_part(
    name = "dynamics",
    optimisation = "some",
    deps = ["//lib/amplitudes/kinematics"],
)
