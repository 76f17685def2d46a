load("//tools/build:parts.bzl", "recharm_part")

recharm_part(
    name = "studies",
    optimisation = "least",
    test_deps = ["//lib/testing:fit_models"],
    deps = ["//lib/amplitudes/likelihood"],
)
