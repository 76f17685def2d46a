load("//tools/build:parts.bzl", "recharm_part")

recharm_part(
    name = "numbers",
    optimisation = "some",
    test_deps = ["//lib/base/statistics"],
    deps = ["//lib/base/numerics"],
)
