load("//tools/build:parts.bzl", "recharm_part")

recharm_part(
    name = "latex",
    optimisation = "some",
    deps = [
        "//lib/base",
        "@libarchive",
    ],
)
