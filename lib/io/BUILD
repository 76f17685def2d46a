load("//tools/build:cc.bzl", "recharm_layer")

recharm_layer(
    name = "io",
    deps = [
        "@fmt",
        "@yaml_cpp",
        "@zlib",
    ],
)
