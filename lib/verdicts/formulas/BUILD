load("//tools/build:embed.bzl", "embedded_file")
load("//tools/build:parts.bzl", "recharm_part")

embedded_file(
    name = "starter_yaml",
    src = "starter.yaml",
)

embedded_file(
    name = "sub_decays_yaml",
    src = "//reference_values:sub_decays.yaml",
)

recharm_part(
    name = "formulas",
    optimisation = "some",
    test_deps = ["//lib/testing:draft"],
    deps = [
        ":starter_yaml",
        ":sub_decays_yaml",
        "//lib/verdicts/ledger",
        "@muparser",
    ],
)
