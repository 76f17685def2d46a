load("//analyses:papers.bzl", "PAPERS")
load(":site.bzl", "site")

exports_files(["tutorial.md"])

# What a package holds of the manual.
filegroup(
    name = "manual",
    srcs = glob([
        "*.md",
        "images/*",
    ]) + ["//docs/example:kpi0_munu.yaml"],
    visibility = ["//:__pkg__"],
)

# Manual, so that `bazel test //...` needs no Doxygen.
site(
    name = "site",
    srcs = glob([
        "*.md",
        "images/*",
        "papers/*.md",
    ]) + [
        "Doxyfile",
        "mathjax.js",
        "site.css",
        "site.js",
        "//lib:headers",
        "//validation:validation.h",
    ] + ["//analyses/{}:sources".format(paper) for paper in PAPERS] + [
        "//validation/{}:pages".format(paper)
        for paper in PAPERS
    ],
    program = "//tools/site:pages",
    script = "render.sh",
    tags = ["manual"],
)
