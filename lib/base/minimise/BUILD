load("//tools/build:parts.bzl", "recharm_part")

recharm_part(
    name = "minimise",
    deps = [
        "//lib/base/numerics",
        "@ceres",
        "@eigen",
        "@gsl",
    ],
)
