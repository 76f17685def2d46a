load("//tools/build:papers.bzl", "recharm_paper")

recharm_paper(
    name = "d0_to_kpi0_munu",
    models = {"": "model.yaml"},
    reference = "//reference_values:d0_to_kpi0_munu.yaml",
    results = [
        "branching_fraction",
        "components",
        "fit_systematics",
        "implied",
        "lepton_universality",
        "s_wave_fraction",
        "st_yield",
        "systematics",
        "theory_comparison",
    ],
)
