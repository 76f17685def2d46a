load("//:defs.bzl", "recharm_paper")

recharm_paper(
    name = "combined",
    joined = True,
    reference = "//reference_values:combined.yaml",
    results = [
        "b1",
        "eta",
        "eta_average",
        "k1_pi0",
    ],
    uses = [
        "//analyses/d_to_k1_enu",
        "//analyses/dp_to_k3pi",
        "//analyses/k1_in_d_decays",
    ],
)
