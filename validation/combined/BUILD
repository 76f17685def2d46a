load("//:defs.bzl", "recharm_validation")

recharm_validation(
    joined = True,
    paper = "//analyses/combined",
    uses = [
        "//analyses/d_to_k1_enu",
        "//analyses/dp_to_k3pi",
        "//analyses/k1_in_d_decays",
    ],
)
