load("//tools/build:parts.bzl", "recharm_part")

recharm_part(
    name = "yields",
    optimisation = "least",
    test_deps = [
        "//:recharm_papers",
        "//cli:testing",
    ],
    deps = ["//cli/base"],
)
