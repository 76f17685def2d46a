load("//tools/build:parts.bzl", "recharm_part")

recharm_part(
    name = "hadronic",
    optimisation = "some",
    test_deps = ["//lib/testing:hadronic_models"],
    deps = [
        "//lib/amplitudes/dynamics",
        "//lib/amplitudes/model",
    ],
)
