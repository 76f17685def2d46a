load("//tools/build:cc.bzl", "cc_library", "cc_test")

cc_library(
    name = "cli",
    srcs = [
        "angular_fit.cc",
        "average.cc",
        "command_line.cc",
        "commands.h",
        "evaluate.cc",
        "explain.cc",
        "fractions.cc",
        "generate.cc",
        "list.cc",
        "model.cc",
        "observables.cc",
        "reproduce.cc",
        "requested.cc",
        "requested.h",
        "spectrum.cc",
        "variables.cc",
    ],
    hdrs = ["command_line.h"],
    deps = [
        "//lib",
        "@cli11",
        "@fmt",
    ],
)

cc_library(
    name = "main",
    srcs = ["main.cc"],
    visibility = ["//visibility:public"],
    deps = [":cli"],
    alwayslink = True,
)

[cc_test(
    name = name,
    size = "medium",
    srcs = [
        name + ".cc",
        "testing.h",
    ],
    deps = [
        ":cli",
        "//:recharm_papers",
        "//lib/testing",
        "@nlohmann_json",
    ],
) for name in [
    "angular_fit_test",
    "command_line_test",
    "model_commands_test",
]]
