load("//tools/build:cc.bzl", "recharm_layer")

recharm_layer(
    name = "studies",
    test_deps = ["//lib/testing:fit_models"],
    deps = [
        "//lib/fit",
        "//lib/formula",
        "//lib/io",
        "//lib/kinematics",
        "//lib/likelihood",
        "//lib/model",
        "//lib/model_file",
        "//lib/numerics",
        "//lib/statistics",
        "@fmt",
    ],
)
