load("//tools/build:parts.bzl", "recharm_part")

recharm_part(
    name = "columns",
    deps = [
        "//lib/base/io",
        "//lib/base/numerics",
        "@muparser",
    ],
)
