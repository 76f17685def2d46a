load("//tools/build:cc.bzl", "recharm_layer")
load("//tools/build:embed.bzl", "embedded_file")

embedded_file(
    name = "bibliography_yaml",
    src = "//reference_values:bibliography.yaml",
)

recharm_layer(
    name = "report",
    deps = [
        ":bibliography_yaml",
        "//lib/fit",
        "//lib/io",
        "//lib/ledger",
        "//lib/likelihood",
        "//lib/manuscript",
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
