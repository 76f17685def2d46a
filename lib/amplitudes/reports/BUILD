load("//tools/build:parts.bzl", "recharm_part")

recharm_part(
    name = "reports",
    optimisation = "least",
    deps = ["//lib/amplitudes/commands"],
)
