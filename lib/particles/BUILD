load("//tools/build:cc.bzl", "recharm_layer")
load("//tools/build:embed.bzl", "embedded_file")

embedded_file(
    name = "particles_yaml",
    src = "//reference_values:particles.yaml",
)

recharm_layer(
    name = "particles",
    deps = [
        ":particles_yaml",
        "//lib/io",
        "//lib/numerics",
        "//lib/statistics",
        "@fmt",
        "@gsl",
    ],
)
