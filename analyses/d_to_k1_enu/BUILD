load("//:defs.bzl", "recharm_paper")

recharm_paper(
    name = "d_to_k1_enu",
    srcs = [
        "couplings.cc",
        "couplings.h",
        "simulated_samples.h",
    ],
    joined = True,
    models = {
        "d0": "d0.yaml",
        "dp": "dp.yaml",
    },
    reference = "//reference_values:d_to_k1_enu.yaml",
    results = [
        "angular_claims",
        "angular_errors",
        "branching_fractions",
        "d0_fractions",
        "expected_errors",
        "fit_systematics",
        "isospin_couplings",
        "k1_1400_limits",
        "k1_branching_fractions",
        "k1_decays",
        "longitudinal_fraction",
        "pion_pair_cut",
        "radius",
        "systematics",
        "tags",
    ],
)
