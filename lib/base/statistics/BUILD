load("//tools/build:parts.bzl", "recharm_part")

recharm_part(
    name = "statistics",
    optimisation = "some",
    deps = [
        "//lib/base/minimise",
        "//lib/base/numbers",
        "@gsl",
    ],
)
