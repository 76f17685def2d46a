load("//tools/build:parts.bzl", "recharm_part")

recharm_part(
    name = "numerics",
    deps = [
        "//lib/base/io",
        "@gsl",
        "@random123",
        "@tbb",
    ],
)
