load("//tools/build:parts.bzl", "recharm_part")

recharm_part(
    name = "studies",
    optimisation = "some",
    test_deps = ["//lib/testing:fit_models"],
    deps = ["//lib/amplitudes/likelihood"],
)
