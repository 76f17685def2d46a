load("//:defs.bzl", "recharm_cc_test")
load("//tools/build:cc.bzl", "cc_test")

cc_test(
    name = "program_test",
    size = "medium",
    srcs = [
        "names_test.cc",
        "stored_files_test.cc",
    ],
    data = glob([
        "released/*",
        "stored/*",
    ]),
    deps = [
        "//:recharm_papers",
        "//cli:testing",
        "//lib",
    ],
)

recharm_cc_test(
    name = "library_test",
    srcs = ["library_test.cc"],
    deps = ["//:recharm_papers"],
)
