load("//tools/build:parts.bzl", "recharm_part")

recharm_part(
    name = "relations",
    deps = [
        "//lib/verdicts/latex",
        "@yaml_cpp",
    ],
)
