load("//analyses:papers.bzl", "PAPERS")
load("//tools/build:papers.bzl", "recharm_binary")

exports_files([
    ".clang-tidy",
    "README.md",
])

recharm_binary(
    name = "recharm",
    papers = ["//analyses/" + paper for paper in PAPERS],
    visibility = ["//visibility:public"],
)

recharm_binary(
    name = "recharm_mpi",
    mpi = True,
    papers = ["//analyses/" + paper for paper in PAPERS],
    visibility = ["//visibility:public"],
)
