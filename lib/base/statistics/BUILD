load("//tools/build:parts.bzl", "recharm_part")

recharm_part(
    name = "statistics",
    optimisation = "least",
    deps = [
        "//lib/base/minimise",
        "//lib/base/numbers",
        "@gsl",
    ],
)
