load("//tools/build:embed.bzl", "embedded_file")
load("//tools/build:parts.bzl", "recharm_part")

embedded_file(
    name = "bibliography_yaml",
    src = "//reference_values:bibliography.yaml",
)

recharm_part(
    name = "reports",
    optimisation = "least",
    deps = [
        ":bibliography_yaml",
        "//lib/verdicts/formulas",
    ],
)
