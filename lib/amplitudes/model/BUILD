load("//tools/build:parts.bzl", "recharm_part")

recharm_part(
    name = "model",
    deps = ["//lib/amplitudes/events"],
)
