load("//tools/build:cc.bzl", "recharm_layer")

recharm_layer(
    name = "report",
    deps = [
        "//lib/fit",
        "//lib/io",
        "//lib/ledger",
        "//lib/model",
        "//lib/statistics",
        "@fmt",
        "@nlohmann_json",
    ],
)
