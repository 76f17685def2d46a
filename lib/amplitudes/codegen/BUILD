load("//tools/build:parts.bzl", "recharm_part")

recharm_part(
    name = "codegen",
    # Highway includes its file once for each instruction set, and Xbyak is slow to compile.
    apart = [
        "kernels.cc",
        "machine_code.cc",
    ],
    test_deps = ["//lib/testing:instruction_sets"],
    deps = [
        "//lib/base",
        "@highway",
        "@xbyak",
    ],
)
