load("//tools/build:cc.bzl", "cc_library")

package(
    default_testonly = True,
    default_visibility = ["//visibility:public"],
)

exports_files(["validation.h"])

# What the test of one result links: the assertions, and two cases that guard them.
cc_library(
    name = "pins",
    srcs = [
        "guards.cc",
        "pins.cc",
        "subject.cc",
        "subject.h",
    ],
    hdrs = ["validation.h"],
    include_prefix = "recharm",
    deps = [
        "//lib",
        "//lib/testing:checks",
        "@fmt",
    ],
    alwayslink = True,
)

# What the tests calculate with when they check a number without the library. It depends on nothing.
cc_library(
    name = "by_hand",
    hdrs = ["by_hand.h"],
)

cc_library(
    name = "audit",
    srcs = ["audit.cc"],
    deps = [
        "//lib",
        "//lib/testing",
    ],
    alwayslink = True,
)
