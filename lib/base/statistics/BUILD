load("//tools/build:parts.bzl", "recharm_part")

recharm_part(
    name = "statistics",
    deps = [
        "//lib/base/minimise",
        "//lib/base/numbers",
        "@gsl",
    ],
)
