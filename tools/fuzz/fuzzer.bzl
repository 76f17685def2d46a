"""The targets of one fuzzer."""

load("//tools/build:cc.bzl", "cc_binary", "cc_library")

def fuzzer(name, deps):
    """NAME.cc as a library, which every build compiles and lints, and as a libFuzzer program.

    Args:
      name: the stem of the source file, and the folder of its seeds.
      deps: the layers that it calls.
    """
    cc_library(
        name = name + "_harness",
        srcs = [name + ".cc"],
        deps = deps + [":harness"],
        alwayslink = True,
    )

    # It links only with --config=fuzz.
    cc_binary(
        name = name,
        linkopts = ["-fsanitize=fuzzer"],
        tags = ["manual"],
        deps = [name + "_harness"],
    )
