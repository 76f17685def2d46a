load("//tools/build:cc.bzl", "recharm_layer")

recharm_layer(
    name = "numerics",
    deps = [
        "//lib/io",
        "@fmt",
        "@gsl",
        "@random123",
        "@tbb",
    ],
)
