load("//tools/build:parts.bzl", "recharm_part")

recharm_part(
    name = "relations",
    optimisation = "some",
    deps = [
        "//lib/verdicts/latex",
        "@yaml_cpp",
    ],
)
