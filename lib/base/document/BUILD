load("//tools/build:parts.bzl", "recharm_part")

recharm_part(
    name = "document",
    optimisation = "least",
    deps = [
        "//lib/base/columns",
        "//lib/base/minimise",
        "//lib/base/numbers",
        "@nlohmann_json",
    ],
)
