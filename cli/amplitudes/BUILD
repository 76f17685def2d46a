load("//tools/build:parts.bzl", "recharm_part")

recharm_part(
    name = "amplitudes",
    optimisation = "least",
    test_data = ["//docs:tutorial.md"],
    test_deps = [
        "//:recharm_papers",
        "//cli:testing",
        "//lib/testing:fit_models",
    ],
    deps = ["//cli/base"],
)
