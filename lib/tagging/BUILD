load("//tools/build:cc.bzl", "recharm_layer")

recharm_layer(
    name = "tagging",
    deps = [
        "//lib/fit",
        "//lib/io",
        "//lib/numerics",
        "//lib/statistics",
        "@fmt",
    ],
)
