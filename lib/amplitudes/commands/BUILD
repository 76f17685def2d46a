load("//tools/build:parts.bzl", "recharm_part")

recharm_part(
    name = "commands",
    optimisation = "least",
    deps = ["//lib/amplitudes/studies"],
)
