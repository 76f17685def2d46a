load("//tools/build:cc.bzl", "recharm_layer")

recharm_layer(
    name = "model_file",
    deps = [
        "//lib/hadronic",
        "//lib/io",
        "//lib/ledger",
        "//lib/model",
        "//lib/particles",
        "//lib/semileptonic",
        "//lib/statistics",
        "@fmt",
    ],
)
