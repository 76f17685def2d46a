load("//tools/build:embed.bzl", "embedded_file")
load("//tools/build:parts.bzl", "recharm_part")

embedded_file(
    name = "ampgen_yaml",
    src = "//reference_values:ampgen.yaml",
)

embedded_file(
    name = "line_shapes_yaml",
    src = "//reference_values:line_shapes.yaml",
)

recharm_part(
    name = "files",
    optimisation = "least",
    deps = [
        ":ampgen_yaml",
        ":line_shapes_yaml",
        "//lib/amplitudes/semileptonic",
        "@yaml_cpp",
    ],
)
