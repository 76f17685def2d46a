load("//tools/build:parts.bzl", "recharm_part")

recharm_part(
    name = "semileptonic",
    optimisation = "some",
    test_deps = ["//lib/testing:semileptonic_models"],
    deps = ["//lib/amplitudes/hadronic"],
)
