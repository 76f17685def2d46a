load("//tools/build:cc.bzl", "cc_binary")
load("//tools/build:embed.bzl", "embedded_file")

embedded_file(
    name = "workload_yaml",
    src = "workload.yaml",
)

# bazel run //tools/benchmark -- [--format json] [STAGE...]
cc_binary(
    name = "benchmark",
    srcs = glob([
        "*.cc",
        "*.h",
    ]),
    deps = [
        ":workload_yaml",
        "//:recharm_papers",
        "//lib",
        "@fmt",
        "@nlohmann_json",
    ],
)
