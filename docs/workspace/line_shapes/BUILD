load("@recharm//:defs.bzl", "recharm_cc_library", "recharm_cc_test")

recharm_cc_library(
    name = "gaussian",
    srcs = ["gaussian.cc"],
    visibility = ["//visibility:public"],
)

recharm_cc_test(
    name = "gaussian_test",
    srcs = ["gaussian_test.cc"],
    deps = [":gaussian"],
)
