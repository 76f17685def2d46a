load("//tools/build:cc.bzl", "recharm_layer")

recharm_layer(
    name = "kinematics",
    deps = [
        "//lib/io",
        "//lib/numerics",
        "@fmt",
    ],
)
