load("//tools/build:cc.bzl", "LAYERS", "cc_library")

# The whole library. Its public headers are included as "recharm/fit.h". Those of the layers are private.
cc_library(
    name = "lib",
    hdrs = glob(["include/recharm/*.h"]),
    strip_include_prefix = "include",
    visibility = ["//visibility:public"],
    deps = ["//lib/" + layer for layer in LAYERS],
)

filegroup(
    name = "headers",
    srcs = glob(["include/recharm/*.h"]) + ["//lib/{}:headers".format(layer) for layer in LAYERS],
    visibility = ["//docs:__pkg__"],
)
