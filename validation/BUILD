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

cc_library(
    name = "audit",
    srcs = ["audit.cc"],
    deps = [
        "//lib",
        "//lib/testing",
    ],
    alwayslink = True,
)
