load("//tools/build:cc.bzl", "recharm_layer")

recharm_layer(
    name = "fit",
    deps = [
        "//lib/io",
        "//lib/numerics",
        "//lib/statistics",
        "@ceres",
        "@eigen",
        "@fmt",
        "@gsl",
    ],
)
