load("//tools/build:cc.bzl", "recharm_layer")

recharm_layer(
    name = "report",
    deps = [
        "//lib/fit",
        "//lib/io",
        "//lib/ledger",
        "//lib/likelihood",
        "//lib/model",
        "//lib/particles",
        "//lib/semileptonic",
        "//lib/statistics",
        "//lib/studies",
        "//lib/tagging",
        "@fmt",
        "@nlohmann_json",
    ],
)
