load("//tools/build:parts.bzl", "recharm_part")

recharm_part(
    name = "io",
    test_deps = ["//lib/base/columns"],
    deps = [
        "@fmt",
        "@yaml_cpp",
        "@zlib",
    ],
)
