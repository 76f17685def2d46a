load("@recharm//:defs.bzl", "recharm_paper")

recharm_paper(
    name = "my_paper",
    models = {"": "model.yaml"},
    reference = "my_paper.yaml",
    results = ["produced"],
    deps = ["//line_shapes:gaussian"],
)
