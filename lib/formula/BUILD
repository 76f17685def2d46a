load("//tools/build:cc.bzl", "recharm_layer")

recharm_layer(
    name = "formula",
    deps = [
        "//lib/numerics",
        "@highway",
        "@xbyak",
    ],
    test_deps = ["@highway"],
)
