load("//tools/build:cc.bzl", "recharm_layer")

recharm_layer(
    name = "kinematics",
    deps = [
        "//lib/formula",
        "//lib/io",
        "//lib/numerics",
        "@fmt",
    ],
)
