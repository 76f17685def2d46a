load("//tools/build:parts.bzl", "recharm_part")

recharm_part(
    name = "io",
    deps = [
        "@fmt",
        "@yaml_cpp",
        "@zlib",
    ],
)
