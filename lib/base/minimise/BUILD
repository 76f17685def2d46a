load("//tools/build:parts.bzl", "recharm_part")

recharm_part(
    name = "minimise",
    deps = [
        "//lib/base/columns",
        "//lib/base/numbers",
        "//lib/base/numerics",
        "@ceres",
        "@eigen",
    ],
)
