load("//tools/build:parts.bzl", "recharm_part")

recharm_part(
    name = "hepdata",
    optimisation = "least",
    deps = [
        "//lib/verdicts/latex",
        "//lib/verdicts/ledger",
        "@yaml_cpp",
    ],
)
