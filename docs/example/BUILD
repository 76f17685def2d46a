load("//:defs.bzl", "recharm_cc_binary")

exports_files(["kpi0_munu.yaml"])

# The program of docs/library.md. tools/checks/manual.py runs it, and compares it with the page.
recharm_cc_binary(
    name = "example",
    srcs = ["example.cc"],
    deps = [
        "//:recharm_papers",
        "@fmt",
    ],
)
