load("//tools/build:cc.bzl", "recharm_layer")

recharm_layer(
    name = "dynamics",
    deps = [
        "//lib/formula",
        "//lib/io",
        "//lib/kinematics",
        "//lib/numerics",
        "@fmt",
    ],
)
