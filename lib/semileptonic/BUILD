load("//tools/build:cc.bzl", "recharm_layer")

recharm_layer(
    name = "semileptonic",
    deps = [
        "//lib/formula",
        "//lib/hadronic",
        "//lib/io",
        "//lib/kinematics",
        "//lib/model",
        "//lib/numerics",
        "//lib/particles",
        "@fmt",
    ],
    test_deps = ["//lib/testing:semileptonic_models"],
)
