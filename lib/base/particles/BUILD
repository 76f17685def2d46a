load("//tools/build:embed.bzl", "embedded_file")
load("//tools/build:parts.bzl", "recharm_part")

embedded_file(
    name = "particles_yaml",
    src = "//reference_values:particles.yaml",
)

recharm_part(
    name = "particles",
    optimisation = "some",
    deps = [
        ":particles_yaml",
        "//lib/base/numbers",
        "@gsl",
    ],
)
