load("//tools/build:cc.bzl", "recharm_layer")

recharm_layer(
    name = "formula",
    # Highway includes its file once for each instruction set, and Xbyak is slow to compile.
    apart = [
        "kernels.cc",
        "machine_code.cc",
    ],
    deps = [
        "//lib/numerics",
        "@highway",
        "@xbyak",
    ],
    test_deps = ["@highway"],
)
