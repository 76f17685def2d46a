load("//:defs.bzl", "recharm_paper")

recharm_paper(
    name = "d0_to_kpi0_munu",
    srcs = ["simulated_sample.h"],
    joined = True,
    models = {
        "": "model.yaml",
        "electron": "electron.yaml",
    },
    reference = "//reference_values:d0_to_kpi0_munu.yaml",
    results = [
        "branching_fraction",
        "components",
        "expected_errors",
        "fit_systematics",
        "implied",
        "lepton_universality",
        "pole_masses",
        "s_wave_fraction",
        "st_yield",
        "systematics",
        "theory_comparison",
    ],
)
