load("//:defs.bzl", "recharm_paper")

recharm_paper(
    name = "dp_to_k3pi",
    srcs = [
        "predictions.cc",
        "predictions.h",
        "simulated_sample.cc",
        "simulated_sample.h",
    ],
    joined = True,
    models = {"": "model.yaml"},
    reference = "//reference_values:dp_to_k3pi.yaml",
    results = [
        "branching_fraction",
        "cabibbo_ratio",
        "component_branching_fractions",
        "disputed_rows",
        "expected_errors",
        "fit_systematics",
        "fraction_sums",
        "helicity_amplitudes",
        "interference",
        "longitudinal_fractions",
        "radii",
        "resonant_branching_fractions",
        "vv_totals",
        "without_omega",
    ],
)
