load("//tools/build:parts.bzl", "recharm_part")

recharm_part(
    name = "commands",
    optimisation = "least",
    deps = [
        "//lib/verdicts/averages",
        "//lib/verdicts/formulas",
        "//lib/verdicts/hepdata",
        "//lib/verdicts/relations",
        "//lib/verdicts/reports",
        "@yaml_cpp",
    ],
)
