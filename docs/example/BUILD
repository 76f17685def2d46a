load("//tools/build:cc.bzl", "cc_binary")

exports_files(["kpi0_munu.yaml"])

# The program of docs/library.md. tools/checks/manual.py runs it, and compares it with the page.
cc_binary(
    name = "example",
    srcs = ["example.cc"],
    deps = [
        "//:recharm_papers",
        "//lib",
        "@fmt",
    ],
)
