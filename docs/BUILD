load("//analyses:papers.bzl", "PAPERS")
load(":site.bzl", "site")

exports_files(["tutorial.md"])

# Manual, so that `bazel test //...` needs no Doxygen.
site(
    name = "site",
    srcs = glob([
        "*.md",
        "images/*",
    ]) + [
        "Doxyfile",
        "literate.awk",
        "site.css",
        "//:README.md",
        "//lib:headers",
    ] + ["//analyses/{}:sources".format(paper) for paper in PAPERS] + [
        "//validation/{}:pages".format(paper)
        for paper in PAPERS
    ],
    papers = PAPERS,
    program = "//:recharm",
    script = "render.sh",
    tags = ["manual"],
)
