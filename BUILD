load("//:defs.bzl", "RECHARM_PAPERS", "recharm_binary")

exports_files([".clang-tidy"])

recharm_binary(
    name = "recharm",
    papers = RECHARM_PAPERS,
    visibility = ["//visibility:public"],
)

recharm_binary(
    name = "recharm_mpi",
    mpi = True,
    papers = RECHARM_PAPERS,
    visibility = ["//visibility:public"],
)

filegroup(
    name = "documents",
    srcs = [
        "CHANGELOG.md",
        "CITATION.cff",
        "LICENSE",
        "README.md",
        "//docs:manual",
    ],
)

# Manual, so that `bazel test //...` needs none of Debian's tools.
[genrule(
    name = name,
    # Not as tools: Bazel would compile the program a second time, for the host.
    srcs = [
        "LICENSE",
        ":documents",
        ":recharm",
        "//tools/package:copyright",
        "//tools/package:manual_page.sh",
        "//tools/package:package.sh",
        "//tools/package:recharm.1.in",
    ],
    outs = [output],
    cmd = "$(location //tools/package:package.sh) $@ $(location :recharm) $$(dirname $(location LICENSE)) $(locations :documents)",
    tags = ["manual"],
    visibility = ["//visibility:public"],
) for name, output in [
    ("deb", "recharm.deb"),
    ("tarball", "recharm.tar.gz"),
]]
