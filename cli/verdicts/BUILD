load("//tools/build:parts.bzl", "recharm_part")

recharm_part(
    name = "verdicts",
    test_data = ["//docs/example:kpi0_munu.yaml"],
    test_deps = [
        "//:recharm_papers",
        "//cli:testing",
    ],
    deps = ["//cli/base"],
)
