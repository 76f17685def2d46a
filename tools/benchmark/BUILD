load("//tools/build:cc.bzl", "cc_binary")
load("//tools/build:embed.bzl", "embedded_file")

embedded_file(
    name = "workload_yaml",
    src = "workload.yaml",
)

# bazel run //tools/benchmark -- [--format json]
cc_binary(
    name = "benchmark",
    srcs = ["main.cc"],
    deps = [
        ":workload_yaml",
        "//:recharm_papers",
        "//lib",
        "@fmt",
    ],
)
