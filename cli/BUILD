load("//tools/build:cc.bzl", "cc_library", "cc_test", "sources_of_folder")
load("//tools/build:commit.bzl", "commit_source")

cc_library(
    name = "cli",
    srcs = sources_of_folder(
        "cli",
        apart = ["command_line.cc"],
        exclude = ["main.cc"],
    ) + glob(
        ["*.h"],
        exclude = [
            "command_line.h",
            "commands.h",
            "commit.h",
            "exit_status.h",
            "process.h",
            "team.h",
            "testing.h",
        ],
    ),
    hdrs = [
        "command_line.h",
        "commands.h",
        "exit_status.h",
        "process.h",
        "team.h",
    ],
    visibility = ["//cli/mpi:__pkg__"],
    deps = [
        "//lib",
        "@cli11",
        "@fmt",
    ],
)

commit_source(name = "commit_source")

cc_library(
    name = "commit",
    srcs = ["commit_source"],
    hdrs = ["commit.h"],
    visibility = ["//cli/mpi:__pkg__"],
)

cc_library(
    name = "main",
    srcs = ["main.cc"],
    visibility = ["//visibility:public"],
    deps = [
        ":cli",
        ":commit",
    ],
    alwayslink = True,
)

cc_library(
    name = "testing",
    testonly = True,
    hdrs = ["testing.h"],
    visibility = ["//compatibility:__pkg__"],
    deps = [
        ":cli",
        "//lib/testing",
        "@nlohmann_json",
    ],
)

[cc_test(
    name = source[:-len(".cc")],
    size = "medium",
    timeout = "long",
    srcs = [source],
    data = {
        "check_test.cc": ["//docs/example:kpi0_munu.yaml"],
        "fault_test.cc": ["//:recharm"],
        "tutorial_test.cc": ["//docs:tutorial.md"],
    }.get(source, []),
    deps = [
        ":testing",
        "//:recharm_papers",
        "//lib/testing:fit_models",
    ],
) for source in glob(["*_test.cc"])]
