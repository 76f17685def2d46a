load("//tools/build:embed.bzl", "embedded_file")
load("//tools/build:parts.bzl", "recharm_part")

PUBLISHED_MODELS = [
    "lhcb_d0_to_kkpipi",
    "lhcb_d0_to_kpipipi",
    "lhcb_d0_to_pikpipi",
]

[embedded_file(
    name = model,
    src = "//reference_values:models/{}.yaml".format(model),
) for model in PUBLISHED_MODELS]

recharm_part(
    name = "papers",
    optimisation = "some",
    test_deps = ["//lib/testing:fit_models"],
    deps = PUBLISHED_MODELS + [
        "//lib/amplitudes/studies",
        "//lib/verdicts/ledger",
    ],
)
