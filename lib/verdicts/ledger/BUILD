load("//tools/build:parts.bzl", "recharm_part")

recharm_part(
    name = "ledger",
    optimisation = "some",
    test_deps = ["//lib/testing:test_paper"],
    deps = ["//lib/base"],
)
