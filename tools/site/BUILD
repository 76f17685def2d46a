load("//tools/build:cc.bzl", "cc_binary")

# Writes the pages and figures that //docs:site hands to Doxygen.
cc_binary(
    name = "pages",
    srcs = glob([
        "*.cc",
        "*.h",
    ]),
    visibility = ["//docs:__pkg__"],
    deps = [
        "//:recharm_papers",
        "//lib",
        "@fmt",
        "@nlohmann_json",
    ],
)
