load("//lib:parts.bzl", "BASE")
load("//tools/build:cc.bzl", "cc_library")

cc_library(
    name = "base",
    visibility = ["//lib:__subpackages__"],
    deps = BASE,
)
