"""Binds the headers of Python and of nanobind, which the environment of the build names."""

_BUILD = """\
load("@rules_cc//cc:cc_library.bzl", "cc_library")

cc_library(
    name = "python_headers",
    hdrs = glob(["include/**/*.h"]),
    includes = {includes},
    visibility = ["//visibility:public"],
)
"""

def _python_headers_impl(ctx):
    folders = ctx.os.environ.get("RECHARM_PYTHON_HEADERS")
    if not folders:
        fail("\n\nThe Python module is built by 'pip install .' or by tools/wheel.\n")
    includes = []
    for folder in folders.split(":"):
        includes.append("include/%d" % len(includes))
        ctx.symlink(folder, includes[-1])
    ctx.file("BUILD", _BUILD.format(includes = repr(includes)))

python_headers = repository_rule(implementation = _python_headers_impl, environ = ["RECHARM_PYTHON_HEADERS"])
