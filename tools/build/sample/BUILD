load("//tools/build:cc.bzl", "cc_test")
load("//tools/build:papers.bzl", "recharm_paper")

# A made-up paper, on which the macro is tested.
recharm_paper(
    name = "sample",
    models = {
        "": "model.txt",
        "empty": "empty.txt",
    },
    reference = "reference.yaml",
    results = ["model_size"],
)

cc_test(
    name = "embedding_test",
    srcs = ["embedding_test.cc"],
    deps = [
        ":program_papers",
        "//lib",
        "//lib/testing",
    ],
)
