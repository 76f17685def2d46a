load("//tools/build:cc.bzl", "recharm_layer")

recharm_layer(
    name = "hadronic",
    deps = [
        "//lib/dynamics",
        "//lib/formula",
        "//lib/io",
        "//lib/kinematics",
        "//lib/model",
        "//lib/numerics",
        "//lib/particles",
        "//lib/statistics",
        "@fmt",
    ],
    test_deps = ["//lib/testing:hadronic_models"],
)
