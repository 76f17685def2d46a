load("//tools/build:parts.bzl", "recharm_part")

recharm_part(
    name = "latex",
    deps = [
        "//lib/base",
        "@libarchive",
    ],
)
