load("//:defs.bzl", "recharm_paper")

recharm_paper(
    name = "k1_in_d_decays",
    srcs = [
        "factorisation.cc",
        "factorisation.h",
    ],
    joined = True,
    reference = "//reference_values:k1_in_d_decays.yaml",
    results = [
        "cleo_branching_fractions",
        "eta",
        "finite_width",
        "hierarchy",
        "interference",
        "isospin_factors",
        "k1_1270_rate",
        "k1_1400_rates",
        "lhcb_yield",
        "puzzle",
        "relations",
        "thresholds",
    ],
)
