load("//tools/build:cc.bzl", "recharm_layer")

recharm_layer(
    name = "model",
    deps = [
        "//lib/formula",
        "//lib/io",
        "//lib/kinematics",
        "//lib/numerics",
        "@fmt",
    ],
)
