load("//tools/build:parts.bzl", "recharm_part")

recharm_part(
    name = "files",
    deps = [
        "//lib/amplitudes/semileptonic",
        "@yaml_cpp",
    ],
)
